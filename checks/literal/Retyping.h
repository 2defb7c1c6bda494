// Whether a string can become a view or a pointer without any of its uses changing meaning.
#pragma once

#include "checks/analysis/Constants.h"
#include "checks/analysis/Rewrite.h"

namespace stringent {

/// Whether it is std::string itself, of which views and plain literals are the cheap forms.
bool isStandardString(Unit &U, QualType Type);
/// Whether the use of a string does the same when given a view.
bool acceptsView(Unit &U, const Body &Code, const Expr *Use);
/// The call of c_str() or the like that is made on this string, or null.
const Call *charactersOf(const Body &Code, const Expr *Use);
/// The pieces as they are written, side by side.
std::string spell(Rewrite &Edits, const ConstantText &Text);

/// Makes a string variable a pointer or a view of its literal, if all of these uses allow it.
std::optional<Fix> retypeVariable(Unit &U, const VarDecl &Variable, const ConstantText &Text,
                                  llvm::ArrayRef<Unit::Use> Uses);
/// Wraps the literal that a string is built from in its class's constant form, if it has one.
std::optional<Fix> useConstantForm(Unit &U, const Body &Code, const Call &Builder,
                                   const StringLiteral &Text);
/// Whether a function's declarations and callers are all in the main file, and it has no overload.
bool canChangeSignature(Unit &U, const FunctionDecl &Function);

} // namespace stringent
