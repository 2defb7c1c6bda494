#include "checks/program/ParameterTracer.h"

#include "checks/program/Nodes.h"
#include "checks/semantic/Strings.h"

namespace stringent {

std::optional<int> ParameterTracer::numberOf(const ValueDecl *Variable) const {
  const auto *Position = llvm::find(Parameters, Variable);
  if (Position == Parameters.end() || Position - Parameters.begin() >= part::MaxParameters - 1)
    return std::nullopt;
  return static_cast<int>(Position - Parameters.begin());
}

std::optional<int> ParameterTracer::operandOf(const Path *Storage) const {
  if (!Storage)
    return std::nullopt;
  const VarDecl *Root = Storage->variable();
  if (!Root || isa<ImplicitParamDecl>(Root))
    return Receiver;
  return isStatic(Root) ? part::Statics : numberOf(Root);
}

const Expr *ParameterTracer::startOf(const Expr *Name) const {
  const VarDecl *Local = variableOf(Name);
  if (isLocal(Local) && Local->getType()->isReferenceType())
    return Local->getInit();
  const Path *Place = isLocal(Local)         ? Code.paths().of(Local)
                      : as<MemberExpr>(Name) ? Code.paths().of(Name)
                                             : nullptr;
  if (!Place || !Place->isAutomatic() || !isLocal(Place->variable()))
    return nullptr;
  for (const Change *Listed : Code.paths().changesOfShape(*Place))
    if (Listed->How != Change::Kind::Set ||
        (Listed->Value && !(Listed->Declares && isNull(Listed->Value, Code.context()) &&
                            bare(Name)->getType()->isPointerType())))
      return Listed->How == Change::Kind::Set && Code.indexOf(Listed->Value) < Code.indexOf(Name)
                 ? Listed->Value
                 : nullptr;
  return nullptr;
}

std::optional<int> ParameterTracer::sourceOf(const Expr *E) const {
  while (E && Code.spend()) {
    E = stringOf(Code, E);
    const auto *Unary = dyn_cast<UnaryOperator>(E);
    const Call *Getter = Code.callAt(E);
    if (const auto *Member = dyn_cast<MemberExpr>(E); Member && !variableOf(E) && !startOf(E))
      E = Member->getBase();
    else if (const auto *Variable = dyn_cast<ObjCIvarRefExpr>(E))
      E = Variable->getBase();
    else if (Unary && (Unary->isIncrementDecrementOp() || Unary->getType()->isRecordType()))
      E = Unary->getSubExpr();
    else if (Getter && Getter->Object && Getter->size() == 0 && Getter->leavesObject() &&
             !isa<CXXOperatorCallExpr>(E))
      E = Getter->Object;
    else if (isa<CXXThisExpr>(E))
      return Receiver;
    else if (const Expr *Start = startOf(E); Start && !Code.contains(Start, E))
      E = Start;
    else
      return variableOf(E) ? operandOf(Code.paths().of(E)) : std::nullopt;
  }
  return std::nullopt;
}

const Expr *ParameterTracer::findTerm(const Expr *E,
                                      llvm::function_ref<bool(const Expr *)> Test) const {
  E = bare(E);
  if (!E || !Code.spend())
    return nullptr;
  if (const auto *Unary = dyn_cast<UnaryOperator>(E); Unary && Unary->getOpcode() != UO_Deref)
    return findTerm(Unary->getSubExpr(), Test);
  if (const auto *Sum = dyn_cast<BinaryOperator>(E); Sum && Sum->isAdditiveOp()) {
    const Expr *Left = findTerm(Sum->getLHS(), Test);
    return Left ? Left : findTerm(Sum->getRHS(), Test);
  }
  if (const auto *Scaled = dyn_cast<BinaryOperator>(E);
      Scaled && llvm::is_contained({BO_Mul, BO_Div}, Scaled->getOpcode()) &&
      integerValue(Scaled->getRHS(), Code.context()))
    return findTerm(Scaled->getLHS(), Test);
  // A bound that is clamped to the size of the text is still that bound.
  if (const auto *Choice = dyn_cast<ConditionalOperator>(E)) {
    const Expr *First = findTerm(Choice->getTrueExpr(), Test);
    return First ? First : findTerm(Choice->getFalseExpr(), Test);
  }
  if (const Expr *Start = startOf(E); Start && !Code.contains(Start, E))
    return findTerm(Start, Test);
  return namedBy(E) && Test(E) ? E : nullptr;
}

std::optional<int> ParameterTracer::amountOf(const Expr *E) const {
  return numberOf(namedBy(findTerm(E, [&](const Expr *Name) {
    return numberOf(namedBy(Name)) && Name->getType()->isIntegerType() &&
           !isCharacter(Name->getType());
  })));
}

const Path *ParameterTracer::fieldOf(const Expr *E) const {
  return Code.paths().of(findTerm(E, [&](const Expr *Name) {
    return !isAutomatic(namedBy(Name)) && !isConstObject(namedBy(Name)->getType()) &&
           operandOf(Code.paths().of(Name));
  }));
}

} // namespace stringent
