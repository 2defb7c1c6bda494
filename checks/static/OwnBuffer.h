// Gives the result of a call storage of its own.
#pragma once

#include "checks/core/FixPlan.h"

namespace stringent {

/// By the library's reentrant variant, or else by a copy of the text.
std::optional<FixPlan> giveOwnBuffer(Function &Code, const Call &Maker);

} // namespace stringent
