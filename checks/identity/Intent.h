// What the code around a comparison of addresses says it is for.
#pragma once

#include "checks/identity/Verdict.h"

namespace stringent {

/// Whether it depends on the comparison that one side is freed, retained or replaced.
bool guardsOwnership(Function &Code, const BinaryOperator &Comparison);
/// Whether the function also compares or copies the two texts, or relates the two as positions.
bool meetElsewhere(Function &Code, const BinaryOperator &Comparison);
/// Whether one side is what a pool or a translation has made of the other.
bool isDerivedFromOther(Function &Code, const Expr *Left, const Expr *Right);
/// Whether both are elements of one list, so that the question is which element it is.
bool areFromOneList(Function &Code, const Expr *Left, const Expr *Right);

/// Use is the comparison or the search, and Other the other side, if that is an expression.
Operand operandOf(Function &Code, Facts &Out, const Expr *E, const Expr *Use,
                  const Expr *Other = nullptr);
/// Whether the characters lie in storage of this call, and Other was there before it.
bool isYounger(Function &Code, const Expr *E, const Expr *Other);

} // namespace stringent
