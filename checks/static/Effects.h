// What code does to static storage, for the checks that follow it through calls.
#pragma once

#include "checks/analysis/Unit.h"

namespace stringent {

/// The details of effect::Overwrites that a library call has.
llvm::SmallVector<std::uint64_t, 2> overwrittenBy(const Call &Made);
/// Whether the expression names a static that may hold a pointer, other than to assign it.
bool readsPointer(const Body &Code, const Expr *Use);

/// The node that reaches the Question::Effects of each function that reads such a static, itself or
/// through calls. Static is by detailFor.
Key readersOf(std::uint64_t Static);

/// Adds to a node what the body does, itself and through calls. Lambdas that it only makes do
/// nothing.
void recordEffects(Unit &U, const Body &Code, Key Node);

} // namespace stringent
