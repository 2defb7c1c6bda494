// Edits that change where a variable lives, and whether it may be written.
#pragma once

#include "checks/core/FixPlan.h"

namespace stringent {

/// Makes the variable itself const, which for an array of pointers is not the same as its type.
void addConst(FixPlan &Plan, Unit &U, const VarDecl &Variable, llvm::StringRef Before = "");
/// Makes what a pointer, or a parameter that is spelt as an array, leads to const.
void addConstToTarget(FixPlan &Plan, Unit &U, const VarDecl &Pointer);
/// For a local whose initialiser is constant.
std::optional<FixPlan> makeStaticConst(Function &Code, const VarDecl &Local, const Usage &Uses);

} // namespace stringent
