// The files that `check --shard` writes and `merge` reads.
#pragma once

#include "tool/cli/Analysis.h"

namespace stringent {

/// The commands of one shard. Neighbours stay together, because they share headers.
std::vector<Command> takeShard(llvm::ArrayRef<Command> Commands, Shard Part);

/// Done is the part of Work that Given.Part names.
llvm::Error writeShard(const Analysis &Done, const Workload &Work, const Options &Given);

/// What one run would have had.
struct MergedRun {
  Analysis Done;
  Workload Work;
  /// The paths that the user named.
  std::vector<std::string> Named;
};

/// Fails unless they are exactly the shards of one run on the sources as they are now.
llvm::Expected<MergedRun> mergeShards(llvm::ArrayRef<std::string> Paths);

} // namespace stringent
