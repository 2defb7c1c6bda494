// What a check reports. These are plain values: no front end needs the AST to show or apply them.
#pragma once

#include "llvm/ADT/StringRef.h"

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace stringent {

enum class Impact : std::uint8_t { Low, Medium, High };

/// Findings below this are hidden unless the user asks for them.
constexpr Impact DefaultMinImpact = Impact::Medium;

llvm::StringRef impactName(Impact Level);
std::optional<Impact> parseImpact(llvm::StringRef Name);

struct Place {
  /// As Project::nameOf spells it: relative to the root when under it, else absolute.
  std::string File;
  unsigned Line = 0;
  /// In bytes, from 1.
  unsigned Column = 0;
  unsigned Offset = 0;
  /// The bytes to underline, from Offset.
  unsigned Length = 0;

  auto operator<=>(const Place &) const = default;
};

/// Bytes of a file.
struct Extent {
  unsigned Offset = 0;
  unsigned Length = 0;

  auto operator<=>(const Extent &) const = default;
};

struct Note {
  Place Where;
  std::string Message;

  auto operator<=>(const Note &) const = default;
};

/// Replaces bytes of a file. Several findings may hold the same edit; it is applied once.
struct Edit {
  std::string File;
  unsigned Offset = 0;
  unsigned Length = 0;
  std::string Text;

  auto operator<=>(const Edit &) const = default;
};

struct Fix {
  /// What the edits do, in the imperative.
  std::string Title;
  /// What could not be proved; empty if the program certainly behaves the same afterwards.
  std::string Doubt;
  std::vector<Edit> Edits;

  bool isSafe() const { return Doubt.empty(); }

  auto operator<=>(const Fix &) const = default;
};

/// What one occurrence of the fault wastes; zero where that is not its cost.
struct Waste {
  std::uint64_t Allocations = 0;
  std::uint64_t Bytes = 0;

  auto operator<=>(const Waste &) const = default;
};

/// Findings order by place, which is the order of every report.
struct Finding {
  Place Where;
  std::string Check;
  std::string Message;
  Impact Level = Impact::Medium;
  /// The evidence in reading order. The last note says what to do.
  std::vector<Note> Notes;
  std::optional<Fix> Remedy;
  Waste Cost;
  /// The function or class that holds it, which tells repeats of the same code apart.
  std::string Scope;
  /// Tells that function from its overloads; empty for anything else.
  std::string Overload;
  /// The text of the function, or else of the declaration, that holds it.
  Extent Holder;
  /// Where the project's macros spell it. A NOLINT there silences it too.
  std::vector<Place> InMacros;
  /// The same, unless it is zero, for findings that one edit or one decision would settle.
  std::uint64_t Cause = 0;
  /// How often a profiled run came to its line.
  std::optional<std::uint64_t> Runs;
  /// Whether a run over fewer sources might not find it.
  bool NeedsWholeRun = false;

  auto operator<=>(const Finding &) const = default;
};

} // namespace stringent
