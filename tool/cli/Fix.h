// --fix, --diff and --export-fixes.
#pragma once

#include "tool/cli/Audit.h"

namespace stringent {

/// Fixes in rounds until nothing changes. Then prints or exports the edits, or writes the files
/// and reports what remains.
llvm::Expected<Status> fix(const Analysis &Done, const Workload &Work, const Audit &Judge,
                           const Options &Given);

} // namespace stringent
