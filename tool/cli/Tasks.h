// The subcommands. Each returns the exit status; an error means status 2.
#pragma once

#include "tool/cli/Options.h"

namespace stringent {

enum class Status : std::uint8_t { Clean, Findings, Incomplete };

llvm::Expected<Status> check(const Options &Given);
llvm::Expected<Status> merge(const Options &Given);
llvm::Expected<Status> infer(const Options &Given);
llvm::Expected<Status> init();

} // namespace stringent
