// The cures for repeated work on a text, and what compilers cure by themselves.
#pragma once

#include "checks/utf8/Quadratic.h"

namespace stringent {

std::optional<FixPlan> countOnce(Function &Code, const Work &Count, Loop &Repeat);
std::optional<FixPlan> keepCursor(Function &Code, const Work &Walk, Loop &Repeat);
/// `s += x` for `s = s + x`.
std::optional<FixPlan> appendInPlace(Function &Code, const Work &Rebuild);

/// Makes the finding low if both GCC and Clang, at the command's own level, count only once.
void lowerIfHoisted(Report &Draft, Suspect &Case, const Work &Count, Loop &Repeat);

} // namespace stringent
