// Questions that only the source text can answer, for deciding whether and how to edit it.
#pragma once

#include "checks/analysis/Unit.h"

namespace stringent {

/// Whether the function's text names a local more often than its AST does: in an inactive branch, a
/// discarded macro argument or a decltype.
bool hasUnseenUses(Unit &U, const Body &Code, const VarDecl *Local);
/// Whether a statement holds preprocessor conditions or discarded code.
bool hasUnseenCode(Unit &U, const Body &Code, const Stmt *Statement);
/// A name like Wanted that means nothing yet in the function. Each site gets its own.
std::string freshName(Unit &U, const Body &Code, llvm::StringRef Wanted, const Stmt *Site);
/// The keyword among a declaration's specifiers, or an invalid location.
SourceLocation findSpecifier(Unit &U, const DeclaratorDecl *Declared, llvm::StringRef Keyword);
/// Whether other variables are declared in the same statement.
bool sharesDeclaration(Unit &U, const DeclaratorDecl *Declared);

} // namespace stringent
