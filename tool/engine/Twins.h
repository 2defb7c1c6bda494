// Finds sources that a build compiles more than once, as for a static and a shared library.
#pragma once

#include "tool/engine/Commands.h"

namespace stringent {

struct Twins {
  std::vector<Command> Merged;
  /// For each of those, the commands that it stands for.
  std::vector<std::vector<std::size_t>> Members;
};

/// Of the commands with those indices, joins the ones that differ only in macros. A joined command
/// lists these as disputed.
Twins mergeTwins(llvm::ArrayRef<Command> Commands, llvm::ArrayRef<std::size_t> Indices);

} // namespace stringent
