// Traces a function's cursors and counters back to the parameters that they start from.
#pragma once

#include "checks/semantic/Paths.h"

namespace stringent {

class ParameterTracer {
public:
  explicit ParameterTracer(Function &Code) : Code(Code), Parameters(parametersOf(Code.owner())) {}

  /// Nothing unless it is one of the parameters that a summary can speak of.
  std::optional<int> numberOf(const ValueDecl *Variable) const;
  /// The operand that a path starts from: a parameter, the object or the statics.
  std::optional<int> operandOf(const Path *Storage) const;
  /// The operand from whose very start E, a string or a cursor, sets out.
  std::optional<int> sourceOf(const Expr *E) const;
  /// The integer parameter that E is, give or take arithmetic.
  std::optional<int> amountOf(const Expr *E) const;
  /// The field of an operand, or the static, that E is, give or take arithmetic; or null.
  const Path *fieldOf(const Expr *E) const;
  /// The first name that the number E is made of, through locals, for which Test holds.
  const Expr *findTerm(const Expr *E, llvm::function_ref<bool(const Expr *)> Test) const;

  Function &Code;
  llvm::ArrayRef<const ParmVarDecl *> Parameters;

private:
  /// The value that a local has before anything moves it; null for anything else.
  const Expr *startOf(const Expr *Name) const;
};

} // namespace stringent
