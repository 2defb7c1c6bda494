// The command line.
#pragma once

#include "tool/engine/Engine.h"
#include "tool/report/Report.h"

namespace stringent {

enum class Task : std::uint8_t { Check, Merge, List, Explain, Infer, Init, PrintPlugin };

struct Shard {
  /// From 1.
  unsigned Index = 0;
  unsigned Count = 0;
};

struct Options {
  Task What = Task::Check;
  /// Its Paths are also the shards of `merge`, and the check of `explain`.
  CommandRequest Request;
  std::vector<std::string> ExtraArgs;
  std::vector<std::string> RemoveArgs;
  unsigned Jobs = 0;
  unsigned TimeLimit = 0;
  bool FullParse = false;
  bool NoCache = false;
  std::string CacheDirectory;
  bool ShowTimings = false;
  std::optional<Shard> Part;

  std::string Checks;
  std::optional<Impact> MinImpact;
  std::optional<Impact> FailOn;
  bool UnusedSuppressions = false;
  std::string ProfilePath;
  std::string BaselinePath;
  std::string NewBaselinePath;
  std::string Since;
  /// Its file is as it was typed.
  std::optional<Place> WhyNot;

  void (*Write)(const Results &, llvm::raw_ostream &) = writeText;
  std::string Output;
  bool Fix = false;
  bool UnsafeFixes = false;
  bool Diff = false;
  std::string ExportPath;
  TypedCommand Typed;
};

/// In quotes, if a shell would not take it as it is.
std::string shellWord(llvm::StringRef Word);

/// Prints the help or the version and exits, if asked to.
llvm::Expected<Options> parseOptions(llvm::ArrayRef<const char *> Words);

} // namespace stringent
