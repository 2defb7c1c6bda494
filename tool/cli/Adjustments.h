// Changes the build's commands as the user and the toolchain require.
#pragma once

#include "tool/cli/Options.h"

namespace stringent {

/// Applies stringent.yaml, .clang-tidy and the options, and adds the headers of cross compilers.
/// The commands stay sorted.
llvm::Error adjustCommands(std::vector<Command> &Commands, const Project &Owner,
                           const Options &Given);

} // namespace stringent
