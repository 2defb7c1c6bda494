#include "checks/utf8/ParameterTracer.h"

#include "checks/analysis/Strings.h"

namespace stringent {

std::optional<int> ParameterTracer::numberOf(const ValueDecl *Variable) const {
  const auto *Found = llvm::find(Parameters, Variable);
  if (Found == Parameters.end() || Found - Parameters.begin() >= cost::MaxArguments)
    return std::nullopt;
  return static_cast<int>(Found - Parameters.begin());
}

const Expr *ParameterTracer::startOf(const VarDecl *Local) const {
  if (Local->hasInit() && !isa<ParmVarDecl>(Local) && !isNull(Local->getInit(), Code.context()))
    return Local->getInit();
  const auto All = Code.changes(Local);
  return !isa<ParmVarDecl>(Local) && !All.empty() && assignmentOf(All.front()).Plain
             ? assignmentOf(All.front()).Value
             : nullptr;
}

std::optional<int> ParameterTracer::sourceOf(const Expr *E, int Depth) const {
  constexpr int MaxDepth = 6;
  E = stringOf(Code, E);
  if (const auto *Member = dyn_cast<MemberExpr>(E))
    return sourceOf(Member->getBase(), Depth);
  if (const auto *Unary = dyn_cast<UnaryOperator>(E);
      Unary && (Unary->isIncrementDecrementOp() || Unary->getType()->isRecordType()))
    return sourceOf(Unary->getSubExpr(), Depth);
  if (isa<CXXThisExpr>(E))
    return Receiver;
  const VarDecl *Variable = variableOf(E);
  if (!isAutomatic(Variable) || Depth == MaxDepth)
    return std::nullopt;
  return startOf(Variable) ? sourceOf(startOf(Variable), Depth + 1) : numberOf(Variable);
}

std::optional<int> ParameterTracer::amountOf(const Expr *E, int Depth) const {
  constexpr int MaxDepth = 6;
  E = bare(E);
  if (!E || Depth == MaxDepth)
    return std::nullopt;
  if (const auto *Unary = dyn_cast<UnaryOperator>(E); Unary && Unary->getOpcode() != UO_Deref)
    return amountOf(Unary->getSubExpr(), Depth + 1);
  if (const auto *Binary = dyn_cast<BinaryOperator>(E); Binary && Binary->isAdditiveOp()) {
    const auto Left = amountOf(Binary->getLHS(), Depth + 1);
    return Left ? Left : amountOf(Binary->getRHS(), Depth + 1);
  }
  const VarDecl *Variable = variableOf(E);
  if (!isAutomatic(Variable))
    return std::nullopt;
  if (startOf(Variable))
    return amountOf(startOf(Variable), Depth + 1);
  return Variable->getType()->isIntegerType() && !isCharacter(Variable->getType())
             ? numberOf(Variable)
             : std::nullopt;
}

} // namespace stringent
