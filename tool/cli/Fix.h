// --fix and --diff.
#pragma once

#include "tool/cli/Audit.h"

namespace stringent {

/// Fixes in rounds until nothing changes. Then prints the diff, or writes the files and reports
/// what remains.
llvm::Expected<Status> fix(const Analysis &Done, const Workload &Work, const Audit &Judge,
                           const Options &Given);

} // namespace stringent
