#include "checks/analysis/Syntax.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"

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
  while (const Expr *Inner = E ? innerOf(E) : nullptr)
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
  if (isa<DeclRefExpr>(A))
    return namedBy(A) == namedBy(B);
  llvm::FoldingSetNodeID First;
  llvm::FoldingSetNodeID Second;
  A->Profile(First, Context, /*Canonical=*/true);
  B->Profile(Second, Context, /*Canonical=*/true);
  return First == Second;
}

std::optional<std::int64_t> integerValue(const Expr *E, const ASTContext &Context) {
  Expr::EvalResult Value;
  E = strip(E);
  if (!E || E->isValueDependent() || !E->getType()->isIntegralOrEnumerationType() ||
      !E->EvaluateAsInt(Value, Context))
    return std::nullopt;
  return Value.Val.getInt().tryExtValue();
}

bool isNull(const Expr *E, ASTContext &Context) {
  return bare(E)->isNullPointerConstant(Context, Expr::NPC_ValueDependentIsNotNull) !=
         Expr::NPCK_NotNull;
}

Assignment assignmentOf(const Stmt *S) {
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

bool isCharacter(QualType Type) {
  if (Type->isAnyCharacterType())
    return true;
  for (const auto *Alias = Type->getAs<TypedefType>(); Alias;
       Alias = Alias->desugar()->getAs<TypedefType>())
    if (llvm::is_contained({"wchar_t", "char16_t", "char32_t"}, Alias->getDecl()->getName()))
      return true;
  return false;
}

bool isCharacters(QualType Type) {
  Type = Type.getNonReferenceType();
  if (const ArrayType *Array = Type->getAsArrayTypeUnsafe())
    return isCharacter(Array->getElementType());
  return Type->isPointerType() && isCharacter(Type->getPointeeType());
}

bool isConstObject(QualType Type, const ASTContext &Context) {
  return Context.getBaseElementType(Type.getNonReferenceType()).isConstQualified();
}

QualType typeArgument(QualType Type, std::size_t Index, const ASTContext &Context) {
  const auto *Class = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
      Type.getNonReferenceType()->getAsCXXRecordDecl());
  const auto Arguments =
      Class ? Class->getTemplateArgs().asArray() : llvm::ArrayRef<TemplateArgument>();
  return Index < Arguments.size() && Arguments[Index].getKind() == TemplateArgument::Type
             ? Arguments[Index].getAsType()
             : Context.VoidTy;
}

QualType elementOf(QualType Type, const ASTContext &Context) {
  Type = Type.getNonReferenceType();
  if (const ArrayType *Array = Context.getAsArrayType(Type))
    return Array->getElementType();
  return Type->isPointerType() ? Type->getPointeeType() : typeArgument(Type, 0, Context);
}

std::uint64_t sizeOf(QualType Type, const ASTContext &Context) {
  const TagDecl *Tag = Type->getBaseElementTypeUnsafe()->getAsTagDecl();
  if (Type->isDependentType() || Type->isIncompleteType() || Type->isUndeducedType() ||
      !Type->isConstantSizeType() || (Tag && Tag->isInvalidDecl()))
    return 0;
  return Context.getTypeSizeInChars(Type).getQuantity();
}

bool isAutomatic(const ValueDecl *Declared) {
  const auto *Variable = dyn_cast_or_null<VarDecl>(Declared);
  return Variable && Variable->hasLocalStorage();
}

bool isStatic(const ValueDecl *Declared) {
  const auto *Variable = dyn_cast_or_null<VarDecl>(Declared);
  return Variable && Variable->hasGlobalStorage();
}

std::string quoted(const NamedDecl *Named) { return quoted(Named->getNameAsString()); }

std::string quoted(llvm::StringRef Text) { return "'" + Text.str() + "'"; }

} // namespace stringent
