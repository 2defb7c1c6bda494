// Compile commands in, summaries out: scheduling, parsing and the cache.
#pragma once

#include "checks/Analyser.h"
#include "checks/Project.h"
#include "checks/Summary.h"

#include <chrono>
#include <functional>
#include <map>
#include <memory>

namespace stringent {

/// One way to compile one source, cleaned so that Clang accepts it and writes nothing.
struct Command {
  /// Absolute and real.
  std::string Source;
  std::string Directory;
  std::vector<std::string> Arguments;
};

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
  /// Every command of the database; the same as Selected when flags were given.
  std::vector<Command> All;
  /// Where the database lies, or empty.
  std::string BuildDirectory;
  /// Things to tell the user, such as that a file borrowed another's flags.
  std::vector<std::string> Remarks;
};

llvm::Expected<Workload> loadCommands(const CommandRequest &Request);

struct EngineOptions {
  /// Zero for one worker on each core.
  unsigned Jobs = 0;
  bool FullParse = false;
  /// Empty for no cache.
  std::string CacheDirectory;
  std::chrono::seconds TimeLimit{120};
  /// Contents that stand in for files, by real path. Such a run neither reads nor fills the cache.
  std::map<std::string, std::string> Overlay;
  std::function<void(std::size_t Done, std::size_t Total, llvm::StringRef Source)> OnProgress;
  Timings *Clock = nullptr;
};

struct Outcome {
  enum class State : std::uint8_t { Analysed, Cached, Failed };
  State Result = State::Failed;
  /// For a failure: Clang's errors as it prints them, or that it crashed or ran out of time.
  std::string Errors;
  /// The source's summary, then those of precompiled headers, which outcomes share.
  std::vector<std::shared_ptr<const Summary>> Summaries;
};

/// One outcome for each command, in their order. Every worker has been waited for on return.
std::vector<Outcome> analyse(const Project &Owner, llvm::ArrayRef<Command> Commands,
                             const EngineOptions &Options);

} // namespace stringent
