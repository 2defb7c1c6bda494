// Rewrites a comparison of addresses as one of text.
#pragma once

#include "checks/analysis/Rewrite.h"

namespace stringent {

/// Null stays equal to null, and an operand with effects is evaluated once.
std::optional<Fix> compareText(Unit &U, const Body &Code, const BinaryOperator &Comparison);

} // namespace stringent
