// Edits that put a literal, a pointer or a view in the place of a string object.
#pragma once

#include "checks/core/FixPlan.h"
#include "checks/semantic/Constants.h"

namespace stringent {

/// What must not happen to text that becomes a literal: that is read-only, and may be merged.
constexpr Flags<Use> UnfitForLiteral = Use::Written | Use::Identified | Use::Returned | Leaks;

/// The call of c_str() or the like that is made on this string, or null.
const Call *charactersOf(const Function &Code, const Expr *Use);
/// The pieces as they are written, side by side.
std::string spell(FixPlan &Plan, const ConstantText &Text);
/// Makes a string variable a pointer or a view of its literal, if all of these uses allow it. What
/// becomes of its characters is for the caller to prove.
std::optional<FixPlan> retypeVariable(Function &Code, const VarDecl &Variable,
                                      const ConstantText &Text,
                                      llvm::ArrayRef<Unit::Reference> Uses);
/// Builds a temporary once, as a static before its statement. Type spells its class.
std::optional<FixPlan> keepInStatic(Function &Code, const Expr *Temporary, llvm::StringRef Type,
                                    llvm::StringRef Initialiser, llvm::StringRef Name);

} // namespace stringent
