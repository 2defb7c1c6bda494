// The files that `check --shard` writes and `merge` reads.
#pragma once

#include "tool/cli/Analysis.h"

namespace stringent {

/// The commands of one shard. Neighbours stay together, because they share headers.
std::vector<Command> takeShard(llvm::ArrayRef<Command> Commands, Shard Part);

/// All is what the shards together cover.
llvm::Error writeShard(const Analysis &Done, llvm::ArrayRef<Command> All, Shard Part,
                       llvm::StringRef Path);

/// Fails unless they are exactly the shards of one run on the sources as they are now.
llvm::Expected<Analysis> mergeShards(llvm::ArrayRef<std::string> Paths);

} // namespace stringent
