// Tells the user which sources could not be analysed, and what would help.
#pragma once

#include "tool/cli/Analysis.h"

namespace stringent {

/// Those that leave the run incomplete, sorted, each once.
std::vector<FailedSource> failuresOf(const Analysis &Done);

/// Prints each cause once, to standard error. A source that the run can do without gets a remark.
Status listFailures(const Analysis &Done);

} // namespace stringent
