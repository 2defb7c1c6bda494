// Rewrites a comparison of addresses as one of text.
#pragma once

#include "checks/core/FixPlan.h"

namespace stringent {

/// Null stays equal to null, and an operand with effects is evaluated once.
std::optional<FixPlan> compareText(Function &Code, const BinaryOperator &Comparison);

} // namespace stringent
