// What code does to static storage, for the checks that follow it through calls.
#pragma once

#include "checks/analysis/Unit.h"

namespace stringent {

/// The details of effect::Overwrites that a library call has.
llvm::SmallVector<std::uint64_t, 2> overwrittenBy(const Call &Made);
/// Adds to a node what the body does, itself and through calls. Lambdas that it only makes do
/// nothing.
void recordEffects(Unit &U, const Body &Code, Key Node);

} // namespace stringent
