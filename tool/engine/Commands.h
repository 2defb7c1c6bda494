// Reads the compilation database and picks the commands that a run needs.
#pragma once

#include "llvm/Support/Error.h"
#include "llvm/Support/Path.h"

#include <optional>
#include <string>
#include <vector>

namespace stringent {

/// One way to compile one source.
struct Command {
  /// Absolute and real.
  std::string Source;
  /// As the command spells it; quoted includes are sought beside this.
  std::string Spelling;
  std::string Directory;
  /// The compiler and its flags, without inputs and outputs, cleaned so that Clang accepts them.
  std::vector<std::string> Flags;
  /// For one that stands for several: the macros on which they disagree.
  std::vector<std::string> Disputed;

  auto operator<=>(const Command &) const = default;
  /// Equal for commands that differ in nothing but the source.
  std::string configuration() const;
};

void transfer(auto &Stream, Command &C) { Stream(C.Source, C.Spelling, C.Directory, C.Flags); }

struct CommandRequest {
  /// Files or directories, as typed. None means the whole database.
  std::vector<std::string> Paths;
  /// -p, as typed, or empty to search for the database.
  std::string Database;
  /// The flags after `--`, which replace the database.
  std::optional<std::vector<std::string>> Flags;
};

/// The part of a project that the user has named.
struct Selection {
  /// Real paths; none for all of it.
  std::vector<std::string> Paths;
  /// Whether a header is among them. Any source may include that.
  bool HasHeader = false;

  bool contains(llvm::StringRef RealPath) const;
  /// Whether the run is about this source, and does not merely learn from it.
  bool concerns(llvm::StringRef Source) const { return HasHeader || contains(Source); }
};

struct Workload {
  /// Sorted, distinct and never empty. It is the whole database even if paths were named, since
  /// a finding in one file may rest on any other.
  std::vector<Command> Commands;
  /// The real paths of the database's sources; none when flags were given.
  std::vector<std::string> Listed;
  Selection Wanted;
  /// The database's other files, such as assembler and CUDA, under the requested paths.
  std::vector<std::string> Skipped;
  /// The real path of the database, or empty.
  std::string Database;
  /// Things to tell the user, such as that a file borrowed another's flags.
  std::vector<std::string> Remarks;

  llvm::StringRef databaseDirectory() const { return llvm::sys::path::parent_path(Database); }
};

llvm::Expected<Workload> loadCommands(const CommandRequest &Request);

} // namespace stringent
