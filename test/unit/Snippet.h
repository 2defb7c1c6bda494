// Parses a few lines of C++ in memory, for tests of the analysis. A comment such as /*a*/ marks the
// statement or expression that follows it.
#pragma once

#include "checks/semantic/Function.h"

#include <functional>

namespace stringent {

/// The function called `f`.
struct Snippet {
  Function &Code;

  /// The outermost node that starts at the mark, without what only wraps it.
  const Stmt *at(llvm::StringRef Mark) const;
  const Expr *value(llvm::StringRef Mark) const { return cast<Expr>(at(Mark)); }
  const Call &call(llvm::StringRef Mark) const { return *Code.callAt(at(Mark)); }
  /// A parameter or a local.
  const VarDecl *variable(llvm::StringRef Name) const;
};

/// The text may use a few functions of the C library, and `unknown`, of which nothing is known.
void inspect(llvm::StringRef Text, const std::function<void(const Snippet &)> &Test);

} // namespace stringent
