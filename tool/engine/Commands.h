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

struct Workload {
  /// The commands for the requested paths: sorted, distinct and never empty.
  std::vector<Command> Selected;
  /// Every command of the database; none when flags were given.
  std::vector<Command> All;
  /// If not empty, only findings under these real paths are wanted. A header has no command, so
  /// asking for one selects every source.
  std::vector<std::string> Scope;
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
