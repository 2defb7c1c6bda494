// Traces a function's cursors and counters back to the parameters that they start from.
#pragma once

#include "checks/analysis/Body.h"

namespace stringent {

class ParameterTracer {
public:
  explicit ParameterTracer(const Body &Code) : Code(Code), Parameters(parametersOf(Code.owner())) {}

  /// Nothing unless it is one of the parameters that a summary can speak of.
  std::optional<int> numberOf(const ValueDecl *Variable) const;
  /// The parameter from whose very start E, a string or a cursor, sets out.
  std::optional<int> sourceOf(const Expr *E, int Depth = 0) const;
  /// The integer parameter that E is, give or take arithmetic.
  std::optional<int> amountOf(const Expr *E, int Depth = 0) const;

  const Body &Code;
  llvm::ArrayRef<const ParmVarDecl *> Parameters;

private:
  /// The value that a local has before anything moves it.
  const Expr *startOf(const VarDecl *Local) const;
};

} // namespace stringent
