// The one place that answers "does this code change, keep or free that?" with no, maybe or yes.
#pragma once

#include "checks/semantic/Actions.h"
#include "checks/semantic/Hazard.h"

namespace stringent {

/// Could running Region change what the call Reading returns, other than by the argument Except?
Hazard changesResultOf(Function &Code, const Stmt *Region, const Call &Reading,
                       const Expr *Except = nullptr);
/// Could it matter whether, when or how often E is worked out?
Hazard hasEffect(Function &Code, const Expr *E);
/// Could any of these be done to the storage, here or in a callee? Subject names it in the reason.
Hazard isSubjectTo(const Usage &Uses, Flags<Use> Harmful, const llvm::Twine &Subject);
/// Could another configuration, or another path, give a name in E another value?
Hazard mayDiffer(Function &Code, const Expr *E);
/// Could another configuration give the type, or that of its elements, another meaning?
Hazard mayDiffer(Unit &U, QualType Type);

/// Could a use of the variable mean something else once it is const?
Hazard changesOverloads(Function &Code, const VarDecl &Variable);
/// Could code that the analysis has not seen use the variable or function?
Hazard hasUnseenUses(Function &Code, const ValueDecl &Declared);

/// Could the action have one of these effects? Harm ends the reason, as in "may change 'text'".
Hazard hazardOf(const Function &Code, const Action &Done, Flags<Effect> Harmful,
                const llvm::Twine &Harm);
/// Such as "may be written", for the first of those uses.
llvm::StringRef wordsFor(Flags<Use> Harmful);

} // namespace stringent
