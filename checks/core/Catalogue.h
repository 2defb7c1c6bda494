// The one list of checks. Registration, `list`, `explain` and SARIF rules all come from it.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <string>
#include <vector>

namespace stringent {

class Matchers;

/// What a check's faults do.
enum class Harm : std::uint8_t {
  WrongResult,
  /// A cost each time that the line runs, which grows with the text.
  Quadratic,
  /// A fixed cost each time that the line runs.
  EachRun,
  /// A cost that does not depend on what runs.
  Memory,
};

struct CatalogueEntry {
  /// Such as "stringent-utf8-index-in-loop".
  llvm::StringRef Name;
  /// What it reports, in one line.
  llvm::StringRef Reports;
  Harm Does = Harm::WrongResult;
  void (*Register)(Matchers &) = nullptr;

  /// Such as "utf8".
  llvm::StringRef family() const;
  /// The check's page in docs/checks, as Markdown.
  llvm::StringRef page() const;
};

llvm::ArrayRef<CatalogueEntry> catalogue();
const CatalogueEntry *findCheck(llvm::StringRef Name);

class CheckSet {
public:
  static CheckSet all() { return CheckSet(~std::uint64_t{0}); }
  CheckSet() = default;

  void add(const CatalogueEntry &One) { Bits |= bitOf(One); }
  void add(CheckSet Others) { Bits |= Others.Bits; }
  bool contains(const CatalogueEntry &One) const { return (Bits & bitOf(One)) != 0; }
  bool contains(CheckSet Others) const { return (Others.Bits & ~Bits) == 0; }
  bool empty() const { return Bits == 0; }

  friend void transfer(auto &Stream, CheckSet &Set) { Stream(Set.Bits); }

private:
  explicit CheckSet(std::uint64_t Bits) : Bits(Bits) {}
  static std::uint64_t bitOf(const CatalogueEntry &One) {
    return std::uint64_t{1} << (&One - catalogue().data());
  }

  std::uint64_t Bits = 0;
};

/// For an error message.
std::string noSuchCheck(llvm::StringRef Name);

/// The items of a clang-tidy check list.
std::vector<llvm::StringRef> splitGlobs(llvm::StringRef Globs);
/// The list as the command line and the editor read it: if it enables no check of ours by name, all
/// of ours are on, less those that it disables other than by `-*`. IsNested says that it comes from
/// a directory below the root, where a list that enables nothing at all turns ours off too.
std::string withDefaultChecks(llvm::StringRef Globs, bool IsNested);

} // namespace stringent
