#include "checks/semantic/Syntax.h"

#include "clang/AST/ASTContext.h"
#include "clang/Basic/Builtins.h"

namespace stringent {

const Expr *unwrap(const Expr *E) {
  switch (E->getStmtClass()) {
  case Stmt::ParenExprClass:
    return cast<ParenExpr>(E)->getSubExpr();
  case Stmt::ImplicitCastExprClass:
    return cast<CastExpr>(E)->getSubExpr();
  case Stmt::ExprWithCleanupsClass:
  case Stmt::ConstantExprClass:
    return cast<FullExpr>(E)->getSubExpr();
  case Stmt::MaterializeTemporaryExprClass:
    return cast<MaterializeTemporaryExpr>(E)->getSubExpr();
  case Stmt::CXXBindTemporaryExprClass:
    return cast<CXXBindTemporaryExpr>(E)->getSubExpr();
  case Stmt::SubstNonTypeTemplateParmExprClass:
    return cast<SubstNonTypeTemplateParmExpr>(E)->getReplacement();
  case Stmt::OpaqueValueExprClass:
    return cast<OpaqueValueExpr>(E)->getSourceExpr();
  case Stmt::PseudoObjectExprClass:
    return cast<PseudoObjectExpr>(E)->getResultExpr();
  case Stmt::CXXRewrittenBinaryOperatorClass:
    return cast<CXXRewrittenBinaryOperator>(E)->getSemanticForm();
  case Stmt::CXXConstructExprClass: {
    const auto *Construct = cast<CXXConstructExpr>(E);
    return Construct->isElidable() ? Construct->getArg(0) : nullptr;
  }
  default:
    return nullptr;
  }
}

const Expr *strip(const Expr *E) {
  while (const Expr *Inner = E ? unwrap(E) : nullptr)
    E = Inner;
  return E;
}

const Expr *bare(const Expr *E) {
  E = strip(E);
  while (const auto *Cast = dyn_cast_or_null<ExplicitCastExpr>(E))
    E = strip(Cast->getSubExpr());
  return E;
}

const ValueDecl *namedBy(const Expr *E) {
  E = bare(E);
  const ValueDecl *Named = nullptr;
  if (const auto *Reference = dyn_cast_or_null<DeclRefExpr>(E))
    Named = Reference->getDecl();
  else if (const auto *Member = dyn_cast_or_null<MemberExpr>(E))
    Named = Member->getMemberDecl();
  else if (const auto *Variable = dyn_cast_or_null<ObjCIvarRefExpr>(E))
    Named = Variable->getDecl();
  return isa_and_nonnull<VarDecl, FieldDecl, BindingDecl>(Named)
             ? cast<ValueDecl>(Named->getCanonicalDecl())
             : nullptr;
}

const VarDecl *variableOf(const Expr *E) { return dyn_cast_or_null<VarDecl>(namedBy(E)); }

const Expr *innerOf(const Expr *E) {
  E = bare(E);
  if (!E)
    return nullptr;
  if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(E))
    return Subscript->getBase();
  if (const auto *Unary = dyn_cast<UnaryOperator>(E))
    return Unary->getOpcode() == UO_Deref || Unary->getOpcode() == UO_AddrOf ||
                   Unary->isIncrementDecrementOp()
               ? Unary->getSubExpr()
               : nullptr;
  if (const auto *Binary = dyn_cast<BinaryOperator>(E);
      Binary && Binary->isAdditiveOp() && Binary->getType()->isPointerType())
    return Binary->getLHS()->getType()->isPointerType() ? Binary->getLHS() : Binary->getRHS();
  if (const auto *Operator = dyn_cast<CXXOperatorCallExpr>(E))
    if (llvm::is_contained({OO_Subscript, OO_Arrow, OO_PlusPlus, OO_MinusMinus},
                           Operator->getOperator()) ||
        (Operator->getOperator() == OO_Star && Operator->getNumArgs() == 1))
      return Operator->getArg(0);
  return nullptr;
}

const ValueDecl *holderOf(const Expr *E) {
  while (const Expr *Inner = innerOf(E))
    E = Inner;
  return namedBy(E);
}

const Expr *baseOf(const Expr *E) {
  for (;;) {
    if (const Expr *Inner = innerOf(E))
      E = Inner;
    else if (const auto *Member = as<MemberExpr>(E);
             Member && !isa<VarDecl>(Member->getMemberDecl()))
      E = Member->getBase();
    else if (const auto *Variable = as<ObjCIvarRefExpr>(E))
      E = Variable->getBase();
    else
      return bare(E);
  }
}

const VarDecl *storageOf(const Expr *Lvalue) {
  if (const VarDecl *Variable = variableOf(Lvalue))
    return Variable->getType()->isReferenceType() ? nullptr : Variable;
  if (const auto *Member = as<MemberExpr>(Lvalue))
    return Member->isArrow() || Member->getMemberDecl()->getType()->isReferenceType()
               ? nullptr
               : storageOf(Member->getBase());
  const auto *Subscript = as<ArraySubscriptExpr>(Lvalue);
  return Subscript && strip(Subscript->getBase())->getType()->isArrayType()
             ? storageOf(Subscript->getBase())
             : nullptr;
}

bool isSame(const Expr *A, const Expr *B, const ASTContext &Context) {
  A = bare(A);
  B = bare(B);
  if (!A || !B || A->getStmtClass() != B->getStmtClass())
    return false;
  if (const auto *Named = dyn_cast<DeclRefExpr>(A))
    return declaresSameEntity(Named->getDecl(), cast<DeclRefExpr>(B)->getDecl());
  llvm::FoldingSetNodeID First;
  llvm::FoldingSetNodeID Second;
  A->Profile(First, Context, /*Canonical=*/true);
  B->Profile(Second, Context, /*Canonical=*/true);
  return First == Second;
}

std::optional<std::int64_t> integerValue(const Expr *E, const ASTContext &Context) {
  Expr::EvalResult Value;
  E = strip(E);
  if (!E || E->isValueDependent() || E->containsErrors() ||
      !E->getType()->isIntegralOrEnumerationType() || !E->EvaluateAsInt(Value, Context))
    return std::nullopt;
  return Value.Val.getInt().tryExtValue();
}

bool isNull(const Expr *E, ASTContext &Context) {
  return E && bare(E)->isNullPointerConstant(Context, Expr::NPC_ValueDependentIsNotNull) !=
                  Expr::NPCK_NotNull;
}

Assignment assignmentOf(const Stmt *S) {
  if (!S)
    return {};
  if (const auto *Binary = dyn_cast<BinaryOperator>(S); Binary && Binary->isAssignmentOp())
    return {Binary->getLHS(), Binary->getRHS(), Binary->getOpcode() == BO_Assign};
  if (const auto *Unary = dyn_cast<UnaryOperator>(S); Unary && Unary->isIncrementDecrementOp())
    return {Unary->getSubExpr()};
  const auto *Operator = dyn_cast<CXXOperatorCallExpr>(S);
  if (Operator && Operator->isAssignmentOp() && Operator->getNumArgs() == 2)
    return {Operator->getArg(0), Operator->getArg(1), Operator->getOperator() == OO_Equal};
  if (Operator &&
      (Operator->getOperator() == OO_PlusPlus || Operator->getOperator() == OO_MinusMinus))
    return {Operator->getArg(0)};
  return {};
}

void forEachField(const InitListExpr &List,
                  llvm::function_ref<void(const FieldDecl &, const Expr *)> Visit) {
  const RecordDecl *Record = List.getType()->getAsRecordDecl();
  if (!Record || !List.isSemanticForm() || List.isTransparent())
    return;
  const auto *Class = dyn_cast<CXXRecordDecl>(Record);
  unsigned Index = Class && Class->hasDefinition() ? Class->getNumBases() : 0;
  for (const FieldDecl *Field : Record->fields())
    if (!Field->isUnnamedBitField() &&
        (!Record->isUnion() || Field == List.getInitializedFieldInUnion()) &&
        Index < List.getNumInits())
      if (const Expr *Value = List.getInit(Index++))
        Visit(*Field, Value);
}

const FieldDecl *fieldInitialisedBy(const InitListExpr &List, const Expr *Value) {
  const FieldDecl *Initialised = nullptr;
  forEachField(List, [&](const FieldDecl &Field, const Expr *Given) {
    Initialised = Given == Value ? &Field : Initialised;
  });
  return Initialised;
}

const Expr *addressedBy(const Expr *E) {
  const auto *Unary = as<UnaryOperator>(E);
  return Unary && Unary->getOpcode() == UO_AddrOf ? Unary->getSubExpr() : nullptr;
}

const Expr *conditionOf(const Stmt *Loop) {
  if (const auto *For = dyn_cast<ForStmt>(Loop))
    return For->getCond();
  if (const auto *While = dyn_cast<WhileStmt>(Loop))
    return While->getCond();
  const auto *Do = dyn_cast<DoStmt>(Loop);
  return Do ? Do->getCond() : nullptr;
}

llvm::SmallVector<Guard, 2> splitGuard(Guard Whole) {
  const auto *Case = dyn_cast_or_null<CaseStmt>(Whole.Case);
  const auto *Truth = Case && bare(Whole.Test)->isKnownToHaveBooleanValue()
                          ? as<IntegerLiteral>(Case->getLHS())
                          : nullptr;
  if (Truth)
    Whole = {Whole.Test, !Truth->getValue().isZero()};
  else if (Whole.Case)
    return {Whole};
  llvm::SmallVector<Guard, 2> Plain;
  for (llvm::SmallVector<Guard, 4> Pending{Whole}; !Pending.empty();) {
    const Guard Next = Pending.pop_back_val();
    const auto *Not = as<UnaryOperator>(Next.Test);
    const auto *Logic = as<BinaryOperator>(Next.Test);
    const auto *Hint = as<CallExpr>(Next.Test);
    if (Not && Not->getOpcode() == UO_LNot)
      Pending.push_back({Not->getSubExpr(), !Next.Holds});
    else if (Logic && Logic->getOpcode() == (Next.Holds ? BO_LAnd : BO_LOr))
      Pending.append({{Logic->getRHS(), Next.Holds}, {Logic->getLHS(), Next.Holds}});
    else if (Hint && Hint->getBuiltinCallee() == Builtin::BI__builtin_expect && Hint->getNumArgs())
      Pending.push_back({Hint->getArg(0), Next.Holds});
    else if (Next.Test)
      Plain.push_back({bare(Next.Test), Next.Holds});
  }
  return Plain;
}

Relation relationOf(const Guard &Plain) {
  if (const auto *Case = dyn_cast_or_null<CaseStmt>(Plain.Case))
    return {Plain.Test, BO_EQ, Case->getLHS()};
  // The default case says no more than that the value is itself.
  if (Plain.Case)
    return {Plain.Test, BO_EQ, Plain.Test};
  Relation Stated{Plain.Test};
  const auto *Binary = as<BinaryOperator>(Plain.Test);
  const auto *Overloaded = as<CXXOperatorCallExpr>(Plain.Test);
  if (Binary && (Binary->isRelationalOp() || Binary->isEqualityOp()))
    Stated = {Binary->getLHS(), Binary->getOpcode(), Binary->getRHS()};
  else if (Overloaded && Overloaded->isComparisonOp() && Overloaded->getOperator() != OO_Spaceship)
    Stated = {Overloaded->getArg(0), BinaryOperator::getOverloadedOpcode(Overloaded->getOperator()),
              Overloaded->getArg(1)};
  if (!Plain.Holds)
    Stated.Operator = BinaryOperator::negateComparisonOp(Stated.Operator);
  return Stated;
}

} // namespace stringent
