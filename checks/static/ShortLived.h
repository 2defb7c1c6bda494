// Storage that ends before the program does, and the ways on which its address is left behind.
#pragma once

#include "checks/semantic/Function.h"

namespace stringent {

/// A local variable or a temporary.
struct ShortLived {
  /// Null for a temporary.
  const VarDecl *Local = nullptr;
  /// The block or the whole expression with which it ends.
  const Stmt *Scope = nullptr;

  explicit operator bool() const { return Scope != nullptr; }
  std::string name() const { return Local ? quoted(Local) : "a temporary"; }
};

/// What a pointer, a view or an argument that is bound to a reference may lead to.
ShortLived shortLivedBehind(Function &Code, const Expr *Address);

/// A way out of the function after Store that passes none of the Restorers: a return, or the body
/// for its end. Null if there is none.
const Stmt *bareExitAfter(Function &Code, const Expr *Store,
                          const llvm::SmallPtrSetImpl<const Stmt *> &Restorers);

/// Whether the function has an object whose destructor may take an address back.
bool hasGuardObject(Function &Code);

} // namespace stringent
