// The files that `check --shard` writes and `merge` reads.
#pragma once

#include "tool/cli/Options.h"

namespace stringent {

/// The analysis of some sources: all that a report is made from.
struct Analysis {
  Project Owner;
  /// The real path of each outcome's source.
  std::vector<std::string> MainSources;
  std::vector<Outcome> Outcomes;
  /// Whether they are the whole database.
  bool Everything = false;
  /// As Workload::Scope.
  std::vector<std::string> Scope;
};

/// The commands of one shard. Neighbours stay together, because they share headers.
std::vector<Command> takeShard(llvm::ArrayRef<Command> Commands, Shard Part);

/// All is what the shards together cover.
llvm::Error writeShard(const Analysis &Done, llvm::ArrayRef<Command> All, Shard Part,
                       llvm::StringRef Path);

/// Fails unless they are exactly the shards of one run on the sources as they are now.
llvm::Expected<Analysis> mergeShards(llvm::ArrayRef<std::string> Paths);

} // namespace stringent
