#include "checks/core/Storage.h"

#include "checks/semantic/Effects.h"

namespace stringent {

void addConst(FixPlan &Plan, Unit &U, const VarDecl &Variable, StringRef Before) {
  const QualType Element = U.Context.getBaseElementType(Variable.getType());
  const bool IsNeeded = !Element.isConstQualified();
  const bool GoesInDeclarator =
      IsNeeded && Element->isAnyPointerType() && !Element->isTypedefNameType();
  if (GoesInDeclarator) {
    const RawToken *Previous = U.Text.before(Variable.getLocation());
    Plan.ruleOutIf(Element->isFunctionPointerType() || !Previous || Previous->Text == "(")
        .insertBefore(Variable.getQualifierLoc() ? Variable.getQualifierLoc().getBeginLoc()
                                                 : Variable.getLocation(),
                      "const ");
  }
  if (const std::string Text = Before.str() + (IsNeeded && !GoesInDeclarator ? "const " : "");
      !Text.empty())
    Plan.insertBefore(Before.empty() ? Variable.getTypeSpecStartLoc() : Variable.getBeginLoc(),
                      Text);
}

void addConstToTarget(FixPlan &Plan, Unit &U, const VarDecl &Pointer) {
  const TypeLoc Whole = Pointer.getTypeSourceInfo()
                            ? Pointer.getTypeSourceInfo()->getTypeLoc().getUnqualifiedLoc()
                            : TypeLoc();
  const bool IsSpelt = Whole && (Whole.getAs<PointerTypeLoc>() || Whole.getAs<ArrayTypeLoc>() ||
                                 Whole.getAs<LValueReferenceTypeLoc>());
  Plan.ruleOutIf(!IsSpelt || (!isa<ParmVarDecl>(Pointer) && U.Text.sharesDeclaration(Pointer)));
  if (!IsSpelt)
    return;
  const TypeLoc Target = Whole.getNextTypeLoc().getUnqualifiedLoc();
  if (const auto Inner = Target.getAs<PointerTypeLoc>())
    Plan.insertAfter(Inner.getStarLoc(), "const ");
  else
    Plan.ruleOutIf(!Target.getNextTypeLoc().isNull() &&
                   (Target.getAs<ParenTypeLoc>() || Target.getAs<ArrayTypeLoc>()))
        .insertBefore(Pointer.getTypeSpecStartLoc(), "const ");
}

/// Could the initialiser of a local be wrong for a static?
static Hazard isUnfitForStatic(Function &Code, const Expr *Initialiser) {
  Hazard Risk;
  for (const Expr *Part : Code.all<Expr>(Initialiser)) {
    const Call *Maker = Code.callAt(Part);
    const auto *Binary = dyn_cast<BinaryOperator>(Part);
    const bool IsBeyondC = Maker || (Binary && Binary->isCommaOp()) ||
                           (isa<UnaryOperator, ArraySubscriptExpr>(Part) && Part->isLValue());
    if (!Code.isEvaluated(Part))
      continue;
    Risk |= Hazard::maybeIf(IsBeyondC && !Code.unit().language().CPlusPlus,
                            "another compiler may not take the initialiser for a constant");
    if (Maker && Maker->has(Trait::Pure) && Part->getType()->isScalarType() &&
        !Part->isEvaluatable(Code.context()))
      Risk |= Hazard::maybe(Maker->name() + " may depend on the locale");
    if (isa<DeclRefExpr>(Part) && isAutomatic(variableOf(Part)) && Code.wrapped(Part)->isGLValue())
      Risk |= Hazard::maybe("it may keep a reference to " + Code.describe(Part));
  }
  return Risk;
}

std::optional<FixPlan> makeStaticConst(Function &Code, const VarDecl &Local, const Usage &Uses) {
  Unit &U = Code.unit();
  const Stmt *Declaration = Code.declarationOf(&Local);
  const auto *Around = dyn_cast<FunctionDecl>(Code.callableOf(Declaration).Owner);
  const auto IsCaptured = [&](const Expr *Name) {
    return isa_and_nonnull<LambdaExpr>(Code.consumer(Name)) ||
           &Code.callableOf(Name) != &Code.callableOf(Declaration);
  };
  const bool TakesConst = !Uses.has(Use::Mutable);
  // In C, a constant local is no constant expression, and so cannot initialise a static.
  const bool NamesVariable =
      llvm::any_of(Code.all<DeclRefExpr>(Local.getInit()), [&](const DeclRefExpr *Name) {
        return U.language().CPlusPlus
                   ? isAutomatic(variableOf(Name)) && !isConstObject(Name->getType())
                   : variableOf(Name) != nullptr;
      });
  if (Uses.has(Use::Inserted) || (!TakesConst && !Local.getType()->isArrayType()) ||
      (Around && Around->isConstexpr()) || U.Text.sharesDeclaration(Local) || Local.hasAttrs() ||
      Local.getStorageClass() != SC_None || Local.getType()->isReferenceType() ||
      !isa_and_nonnull<CompoundStmt>(Code.parent(Declaration)) ||
      llvm::any_of(Code.references(&Local), IsCaptured) || NamesVariable ||
      U.Models.of(Local.getType()).has(Trait::Stateful) ||
      hasUnseenUses(Code, Local).Level != Answer::No)
    return std::nullopt;
  FixPlan Plan(Code, "build it once");
  if (TakesConst)
    addConst(Plan, U, Local, "static ");
  else
    Plan.insertBefore(Local.getBeginLoc(), "static ")
        .unsafeBecause("it cannot be const, so a later write would last from call to call");
  // Its address no longer tells one call from another. Without const, a use could pick an overload.
  return Plan.safeUnless(
      {Hazard::maybeIf(Local.getType().isDestructedType() != QualType::DK_none,
                       "a static is destroyed at exit, perhaps before its last use"),
       mayDiffer(Code, Local.getInit()), mayDiffer(U, Local.getType()),
       isUnfitForStatic(Code, Local.getInit()),
       Hazard::maybeIf(!U.Hidden.mentionsOf("constexpr", Code.owner()->getSourceRange()).empty(),
                       "the function may be constexpr in another configuration"),
       isSubjectTo(Uses, Use::Written | Use::Identified | Leaks, quoted(&Local)),
       Hazard::maybeIf(Code.isInstantiation(Declaration),
                       "other instantiations of the template may differ"),
       changesOverloads(Code, Local)});
}

} // namespace stringent
