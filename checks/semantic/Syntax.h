// Small questions about expressions, which need nothing but the AST.
#pragma once

#include "checks/semantic/Types.h"

#include "clang/AST/ExprCXX.h"
#include "clang/AST/ExprObjC.h"
#include "clang/AST/StmtCXX.h"
#include "clang/AST/StmtObjC.h"

namespace stringent {

/// The expression that this one only wraps, in a way that the source does not show; or null.
const Expr *unwrap(const Expr *E);
/// Without parentheses, implicit conversions and temporaries.
const Expr *strip(const Expr *E);
/// Also without written casts.
const Expr *bare(const Expr *E);
template <typename T> const T *as(const Expr *E) { return E ? dyn_cast<T>(bare(E)) : nullptr; }

/// The variable or field that the expression names, or null.
const ValueDecl *namedBy(const Expr *E);
const VarDecl *variableOf(const Expr *E);
/// What the expression indexes, dereferences, offsets or takes the address of; or null.
const Expr *innerOf(const Expr *E);
/// The last variable or field that is named: `a.b[i]` gives b.
const ValueDecl *holderOf(const Expr *E);
/// The expression that a path starts from: `a.b[i]` gives a.
const Expr *baseOf(const Expr *E);
/// The variable in whose own storage an lvalue lies; null if a pointer leads there.
const VarDecl *storageOf(const Expr *Lvalue);

bool isSame(const Expr *A, const Expr *B, const ASTContext &Context);
std::optional<std::int64_t> integerValue(const Expr *E, const ASTContext &Context);
bool isNull(const Expr *E, ASTContext &Context);

/// What an assignment, an increment or their overloads change, and with what.
struct Assignment {
  const Expr *Target = nullptr;
  /// Null for an increment or a decrement.
  const Expr *Value = nullptr;
  /// Whether the old value is dropped.
  bool Plain = false;

  explicit operator bool() const { return Target != nullptr; }
};
Assignment assignmentOf(const Stmt *S);

/// Visits each field of a record that a list initialises, with its value.
void forEachField(const InitListExpr &List,
                  llvm::function_ref<void(const FieldDecl &, const Expr *)> Visit);
const FieldDecl *fieldInitialisedBy(const InitListExpr &List, const Expr *Value);

/// What `&` is applied to, if E is such an expression; else null.
const Expr *addressedBy(const Expr *E);

/// That of a for, a while or a do; null for anything else.
const Expr *conditionOf(const Stmt *Loop);

/// A condition, and which way it went.
struct Guard {
  const Expr *Test = nullptr;
  bool Holds = true;
  /// For a switch, the case that was taken; its test then "holds" if the case is not the default.
  const SwitchCase *Case = nullptr;
};
/// The plain tests that follow from a guard, without `!`, `&&` that held or `||` that failed.
llvm::SmallVector<Guard, 2> splitGuard(Guard Whole);

/// A comparison that is known to hold.
struct Relation {
  const Expr *Left = nullptr;
  BinaryOperatorKind Operator = BO_NE;
  /// Null stands for zero.
  const Expr *Right = nullptr;

  Relation mirrored() const { return {Right, BinaryOperator::reverseComparisonOp(Operator), Left}; }
};
/// What a plain test says: `x` gives `x != 0`, and a failed `a < b` gives `a >= b`.
Relation relationOf(const Guard &Plain);

} // namespace stringent
