// Every way of repeating code, and what changes from one pass to the next.
#pragma once

#include "checks/analysis/Body.h"

namespace stringent {

/// A loop statement, a lambda given to an algorithm, or a function that calls itself.
class Loop {
public:
  Loop(const Body &Code, const Stmt *Whole, const Call *Driver = nullptr)
      : Code(&Code), Whole(Whole), Driver(Driver) {}

  /// The loop statement, the lambda, or the function's body.
  const Stmt *statement() const { return Whole; }
  /// The algorithm, or the recursive call.
  const Call *driver() const { return Driver; }
  bool isRecursion() const { return Driver && !isa<LambdaExpr, BlockExpr>(Whole); }
  /// Null if it has none.
  const Expr *condition() const;
  /// What a range-for or an algorithm goes through, or null.
  const Expr *range() const;
  /// Whether S is in the part that is repeated.
  bool repeats(const Stmt *S) const;
  /// Whether it makes no more than a few passes, whatever the input.
  bool isShort() const;
  /// Whether the loop is left, on every path, after S has run.
  bool endsAfter(const Stmt *S) const;
  /// Its condition, and those under which it is left early.
  llvm::SmallVector<const Expr *> exits() const;

  /// Whether each pass has its own.
  bool declares(const ValueDecl *Variable) const;
  /// The repeated changes to a variable or field; see Body::changes.
  llvm::SmallVector<const Expr *> changes(const ValueDecl *Variable) const;
  /// Whether the loop changes an integer, and only ever with ++ or --.
  bool steps(const ValueDecl *Variable) const;
  /// Whether E may have another value, or name another object, in the next pass.
  bool varies(const Expr *E) const;

private:
  bool varies(const Expr *E, int Depth) const;

  const Body *Code;
  const Stmt *Whole;
  const Call *Driver;
};

/// The loops that run S again and again, from the inside out. Short ones are left out.
llvm::SmallVector<Loop, 2> loopsAround(const Body &Code, const Stmt *S);
llvm::SmallVector<Loop, 2> loopsIn(const Body &Code);

} // namespace stringent
