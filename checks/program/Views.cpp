#include "checks/program/Views.h"

#include "checks/program/Summarise.h"
#include "checks/semantic/Constants.h"
#include "checks/semantic/Effects.h"
#include "checks/semantic/Occasions.h"
#include "checks/semantic/Values.h"

namespace stringent {

bool isStandardString(Unit &U, QualType Type) {
  const auto IsStandard = [](QualType Part) {
    return Part->getAsCXXRecordDecl() && Part->getAsCXXRecordDecl()->isInStdNamespace();
  };
  return IsStandard(Type.getNonReferenceType()) && U.kindOf(Type) == Kind::String &&
         U.Context.hasSameType(typeArgument(Type, 0, U.Context), U.Context.CharTy) &&
         IsStandard(typeArgument(Type, 1, U.Context)) &&
         typeArgument(Type, 2, U.Context)->isRecordType() &&
         typeArgument(Type, 2, U.Context)->getAsCXXRecordDecl()->isInStdNamespace();
}

/// A string may be read at its size, where its terminator is; a view may not.
static bool staysBelowSize(Function &Code, const Call &Subscript) {
  const auto IsSize = [&](const Expr *E) {
    const Call *Count = Code.callOf(E);
    return Count && Count->has(Trait::Counts) &&
           isSame(Count->Object, Subscript.Object, Code.context());
  };
  const Expr *Index = Subscript.argument(0);
  const auto Bounds = [&](const Guard &Known) {
    const Relation Holds = relationOf(Known);
    return Holds.Operator == BO_LT && IsSize(Holds.Right) &&
           Code.values().areEqual(Holds.Left, Index);
  };
  const auto *Remainder = as<BinaryOperator>(Index);
  return (Remainder && Remainder->getOpcode() == BO_Rem && IsSize(Remainder->getRHS())) ||
         Code.graph().anyGuard(Subscript.Site, Bounds);
}

bool hasRivalOperator(Function &Code, const Call &Operator) {
  Unit &U = Code.unit();
  const auto IsOwnType = [&](const ParmVarDecl *Given) {
    const TagDecl *Tag = Given->getType().getNonReferenceType()->getAsTagDecl();
    return Tag && !U.Models.owns(Tag);
  };
  const auto TakesText = [&](const ParmVarDecl *Given) {
    return isCharacters(Given->getType().getNonReferenceType()) ||
           U.kindOf(Given->getType()) == Kind::View;
  };
  const auto IsRival = [&](const NamedDecl *Found) {
    const FunctionDecl *Other = Found->getUnderlyingDecl()->getAsFunction();
    return Other && !U.Models.owns(Other) && llvm::none_of(Other->parameters(), IsOwnType) &&
           llvm::any_of(Other->parameters(), TakesText);
  };
  if (!isa<CXXOperatorCallExpr>(Operator.Site))
    return false;
  for (const DeclContext *Scope = Code.owner()->getDeclContext(); Scope; Scope = Scope->getParent())
    if (Scope->isFileContext() &&
        llvm::any_of(Scope->lookup(Operator.Callee->getDeclName()), IsRival))
      return true;
  return false;
}

bool acceptsView(Function &Code, const Expr *Use) {
  Unit &U = Code.unit();
  if (Code.isInstantiation() || Code.owner()->isTemplated() || Code.isInClosure(Use) ||
      !Code.isEvaluated(Use))
    return false;
  if (const ValueDecl *Range = Code.initialised(Code.wrapped(Use)); Range && Range->isImplicit()) {
    const auto *For =
        dyn_cast_or_null<CXXForRangeStmt>(Code.parent(Code.declarationOf(cast<VarDecl>(Range))));
    return For && (!For->getLoopVariable()->getType()->isReferenceType() ||
                   isConstObject(For->getLoopVariable()->getType()));
  }
  const auto [Taker, Number] = Code.operandOf(Use);
  if (!Taker || !Taker->isLibrary())
    return false;
  if (Number == Receiver) {
    if (isa<CXXConversionDecl>(Taker->Callee))
      return U.kindOf(Taker->Site->getType()) == Kind::View;
    const bool IsCopied = !Taker->Site->isGLValue() || !Code.wrapped(Taker->Site)->isGLValue();
    return Taker->has(Trait::OnView) && IsCopied &&
           (!isa<CXXOperatorCallExpr>(Taker->Site) || staysBelowSize(Code, *Taker));
  }
  // The other operand must be one that the standard pairs with a view. A stream of the project's
  // may have operators of its own.
  const auto IsStandard = [&](const Expr *Other) {
    const QualType Type = bare(Other)->getType();
    return !Type->isRecordType() || isStandardString(U, Type) || U.kindOf(Type) == Kind::View ||
           U.kindOf(Type) == Kind::Stream;
  };
  return Taker->has(Trait::TakesView) && llvm::all_of(Taker->Arguments, IsStandard) &&
         !hasRivalOperator(Code, *Taker) &&
         (!Taker->Object || isStandardString(U, bare(Taker->Object)->getType()));
}

static bool isRetypable(Unit &U, QualType Type) {
  return Type->isLValueReferenceType() && isConstObject(Type) && isStandardString(U, Type);
}

static bool hasOverloads(const FunctionDecl &Declared) {
  std::size_t Count = 0;
  for (const DeclContext *Scope = Declared.getDeclContext(); Scope;
       Scope = isa<CXXMethodDecl>(Declared) ? nullptr : Scope->getParent())
    if (!Scope->isTransparentContext() && !Scope->isFunctionOrMethod())
      Count += llvm::count_if(Scope->lookup(Declared.getDeclName()), [&](const NamedDecl *Other) {
        return !declaresSameEntity(Other, &Declared);
      });
  return Count != 0;
}

static void noteDeclarations(const FunctionDecl &Declared, Node<Retyping> Part, Retyping Label,
                             Facts &Out) {
  for (const FunctionDecl *Version : Declared.redecls()) {
    // The definition is edited with its own function, and only its own source sees it.
    if (Version->isThisDeclarationADefinition())
      continue;
    const Place Where = Out.unit().placeOf(Version);
    Out.add(Part, Label, mix(contentHash(Where.File), Where.Offset));
  }
}

void planSignatureChange(Function &Code, Node<Retyping> Part, Facts &Out, FixPlan &Plan) {
  const FunctionDecl &Declared = *Code.function();
  const auto *Method = dyn_cast<CXXMethodDecl>(&Declared);
  const bool IsInSource = Code.unit().isInMainFile(&Declared);
  Plan.ruleOutIf(!Code.unit().language().CPlusPlus17 || !Declared.getIdentifier() ||
                 Code.isInstantiation() || Declared.isFunctionTemplateSpecialization() ||
                 (Method && Method->isVirtual()) || Declared.isExternC() ||
                 ((IsInSource || Method) && hasOverloads(Declared)));
  Plan.safeUnless({Hazard::maybeIf(Code.unit().Hidden.liesWithin(Declared.getSourceRange()),
                                   "the function differs in another configuration"),
                   IsInSource ? hasUnseenUses(Code, Declared)
                              : Hazard::maybe("programs out of sight may include this header")});
  noteDeclarations(Declared, Part, Retyping::EditedAt, Out);
}

static void offerView(Function &Code, const ParmVarDecl &Parameter, Facts &Out) {
  FixPlan Plan(Code, "");
  Offer Change{Out.parameter<Retyping>(Parameter).Id};
  for (const Expr *Name : Code.references(&Parameter)) {
    const auto [Taker, Number] = Code.operandOf(Name);
    if (acceptsView(Code, Name))
      continue;
    if (!Taker || Number == Receiver || Taker->parameterType(Number).isNull() ||
        !isRetypable(Code.unit(), Taker->parameterType(Number)) || Code.isInClosure(Name))
      return;
    if (Taker->isConstruction() && isOnErrorPath(Code, Name))
      Plan.replace(Name, "std::string(" + Plan.text(Name) + ")");
    else if (Taker->isDirect())
      Change.Needs.push_back(Out.node<Retyping>(Code, *Taker, Number).Id);
    else
      return;
  }
  planSignatureChange(Code, {Change.Id}, Out, Plan);
  for (const FunctionDecl *Version : Code.function()->redecls()) {
    const ParmVarDecl *Same = Version->getParamDecl(Parameter.getFunctionScopeIndex());
    const SourceLocation End = Same->getIdentifier()
                                   ? Same->getLocation()
                                   : Same->getTypeSourceInfo()->getTypeLoc().getEndLoc();
    Plan.ruleOutIf(Same->hasDefaultArg() || Same->hasAttrs() ||
                   Same->getType()->isTypedefNameType())
        .replace({Same->getBeginLoc(), End},
                 "std::string_view" + (Same->getIdentifier() ? " " + Same->getName().str() : ""));
  }
  Plan.include("string_view", Code.function()->getFirstDecl()->getLocation())
      .beware(hasUnseenUses(Code, Parameter));
  if (const auto Edits = Plan.finish()) {
    Change.Edits = Edits->Edits;
    Change.Doubt = Edits->Doubt;
    Out.summary().Offers.push_back(std::move(Change));
  }
}

static Flags<Retyping> objectionsTo(Function &Code, const Call &Invocation, int Number) {
  const Expr *Argument = Invocation.Arguments[Number];
  const Expr *Written = Argument->IgnoreUnlessSpelledInSource();
  const Call *Conversion = Code.callAt(strip(Argument));
  const bool IsListed = isa<InitListExpr>(Written) ||
                        (Conversion && Conversion->isConstruction() &&
                         !isa<CXXTemporaryObjectExpr>(Conversion->Site) &&
                         cast<CXXConstructExpr>(Conversion->Site)->isListInitialization());
  if (IsListed ||
      !(isCharacters(Written->getType()) || isStandardString(Code.unit(), Written->getType())))
    return Retyping::Blocked;
  if (constantText(Code, Argument) || (Written->isPRValue() && Written->getType()->isRecordType()))
    return {};
  const auto HasEffects = [&](const Expr *Other) {
    if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(Other))
      return !as<CXXConstructExpr>(Default->getExpr()) && Other->HasSideEffects(Code.context());
    return Other != Argument && !constantText(Code, Other) && Other->HasSideEffects(Code.context());
  };
  return Flags(Retyping::Borrows)
      .addIf(llvm::any_of(Invocation.Arguments, HasEffects), Retyping::Doubted);
}

static void noteUse(Function &Code, const FunctionDecl &Callee, const Call *Invocation,
                    Facts &Out) {
  Unit &U = Code.unit();
  const auto Add = [&](int Part, Flags<Retyping> Objections) {
    const Node<Retyping> Asked = Out.node<Retyping>(&Callee, Part);
    Objections.addIf(!U.language().CPlusPlus17, Retyping::Blocked);
    if (!Objections.has(Retyping::Blocked) && U.isInMainFile(Code.owner())) {
      Objections.addIf(hasOverloads(Callee), Retyping::Doubted);
      noteDeclarations(Callee, Asked, Retyping::DeclaredAt, Out);
    }
    Out.add(Asked, Objections);
  };
  for (const ParmVarDecl *Parameter : Callee.parameters().take_front(part::MaxParameters - 1))
    if (const int Number = static_cast<int>(Parameter->getFunctionScopeIndex());
        isRetypable(U, Parameter->getType()))
      Add(Number, Invocation && Number < Invocation->size()
                      ? objectionsTo(Code, *Invocation, Number)
                      : Retyping::Blocked);
  if (!Callee.getReturnType()->isReferenceType() && isStandardString(U, Callee.getReturnType()))
    Add(part::Result, Flags<Retyping>().addIf(!Invocation || !acceptsView(Code, Invocation->Site),
                                              Retyping::Blocked));
}

void summariseViews(Function &Code, Facts &Out) {
  Unit &U = Code.unit();
  if (!U.language().CPlusPlus)
    return;
  for (const Stmt *S : Code.nodes()) {
    const Call *Invocation = Code.callAt(S);
    const auto *Name = dyn_cast<DeclRefExpr>(S);
    const auto *Named = Name ? dyn_cast<FunctionDecl>(Name->getDecl()) : nullptr;
    const auto *Outer = Named ? dyn_cast_or_null<CallExpr>(Code.consumer(Name)) : nullptr;
    if (Invocation && Invocation->isDirect() && Invocation->function() &&
        Invocation->function()->getIdentifier())
      noteUse(Code, *Invocation->function(), Invocation, Out);
    else if (Named && !U.Models.owns(Named) && !(Outer && Code.contains(Outer->getCallee(), Name)))
      noteUse(Code, *Named, nullptr, Out);
  }
  if (Code.function() && U.language().CPlusPlus17 && !Code.isInstantiation())
    for (const ParmVarDecl *Parameter :
         Code.function()->parameters().take_front(part::MaxParameters - 1))
      if (isRetypable(U, Parameter->getType()))
        offerView(Code, *Parameter, Out);
}

} // namespace stringent
