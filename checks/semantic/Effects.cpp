#include "checks/semantic/Effects.h"

namespace stringent {

llvm::StringRef wordsFor(Flags<Use> Harmful) {
  if (Harmful.has(Use::Written | Use::Inserted))
    return "may be written";
  if (Harmful.has(Use::Freed))
    return "may be freed";
  if (Harmful.has(Leaks | Use::Returned))
    return "may be kept, and used out of sight";
  if (Harmful.has(Use::Identified))
    return "may be told apart by its address";
  if (Harmful.has(Use::Overread))
    return "may be read past its terminator";
  return Harmful.has(Use::Mutable) ? "is reached through a type that is not const"
                                   : "goes to code that is not understood";
}

Hazard isSubjectTo(const Usage &Uses, Flags<Use> Harmful, const llvm::Twine &Subject) {
  Harmful |= Use::Unknown | Use::Doubted;
  Flags<Use> Seen = Uses.labels() & Harmful;
  Hazard Risk;
  for (const Usage::Access &Touch : Uses.accesses())
    if (Touch.Gate.Of && Touch.What.has(Harmful))
      Risk.Arguments.push_back({{&Uses.code(), Touch.Gate}, Use::Returned | Use::Unknown});
  for (const Usage::Handoff &Given : Uses.handoffs())
    Risk.Arguments.push_back({Given, Harmful - Use::Returned});
  Risk |= Hazard::maybeIf(!Seen.empty(), Subject + " " + wordsFor(Seen));
  return Risk;
}

Hazard hazardOf(const Function &Code, const Action &Done, Flags<Effect> Harmful,
                const llvm::Twine &Harm) {
  if (Done.Callee)
    return {.Callees = {{Done.Callee, Harmful}}};
  if (!Done.Does.has(Harmful))
    return {};
  if (!Done.Site)
    return Hazard::maybe("code of another configuration " + Harm);
  if (const Call *Invocation = Code.callAt(Done.Site); Invocation && !assignmentOf(Done.Site))
    return Hazard::maybe(Invocation->name() + " " + Harm);
  const Assignment Store = assignmentOf(Done.Site);
  return Hazard::maybe((Store ? "the store to " + Code.describe(Store.Target) : "other code") +
                       " " + Harm);
}

Hazard hasEffect(Function &Code, const Expr *E) {
  Hazard Risk;
  forEachAction(Code, E, [&](const Action &Done) {
    Risk |= Done.Own ? Hazard::maybe(Code.describe(E) + " assigns " + quoted(Done.Own))
                     : hazardOf(Code, Done, AnyWrite | Effect::Acts, "may have an effect");
  });
  return Risk;
}

/// Only the inactive code around a declaration counts, since code elsewhere merely uses the name.
static Hazard isDeclaredOtherwise(Unit &U, const NamedDecl &Declared) {
  constexpr int Nearby = 400;
  return Hazard::maybeIf(
      !U.Models.owns(&Declared) && Declared.getIdentifier() &&
          !U.Hidden.mentionsNear(Declared.getName(), Declared.getLocation(), Nearby).empty(),
      quoted(&Declared) + " may differ in another configuration");
}

Hazard mayDiffer(Unit &U, QualType Type) {
  Type = U.Context.getBaseElementType(Type);
  Hazard Risk;
  if (const auto *Alias = Type->getAs<TypedefType>())
    Risk |= isDeclaredOtherwise(U, *Alias->getDecl());
  // In C, no member can be mutable or have a constructor.
  if (const CXXRecordDecl *Class = classOf(Type); Class && !U.Models.owns(Class))
    Risk |= Hazard::maybeIf(U.Hidden.liesWithin(Class->getSourceRange()),
                            quoted(Class) + " differs in another configuration");
  return Risk;
}

Hazard mayDiffer(Function &Code, const Expr *E) {
  const HiddenCode &Hidden = Code.unit().Hidden;
  Hazard Risk = Hazard::maybeIf(Hidden.liesWithin(E->getSourceRange()),
                                "a macro differs in another configuration");
  const auto IsIncluded = [](const RawToken &Next) { return Next.Directive == "include"; };
  Risk |= Hazard::maybeIf(llvm::any_of(Code.unit().Text.tokensIn(E->getSourceRange()), IsIncluded),
                          "an included part may differ in another configuration");
  for (const DeclRefExpr *Name : Code.all<DeclRefExpr>(E)) {
    if (const auto *Number = dyn_cast<EnumConstantDecl>(Name->getDecl()))
      Risk |= isDeclaredOtherwise(Code.unit(), *Number);
    const VarDecl *Variable = variableOf(Name);
    if (!Variable || !Variable->getIdentifier() || Code.unit().Models.owns(Variable))
      continue;
    const Flags<Hiding> Mentions =
        isAutomatic(Variable)
            ? Hidden.mentionsOf(Variable->getName(), Code.owner()->getSourceRange())
            : Hidden.mentionsInFileOf(Variable->getName(), Variable->getLocation());
    const bool IsFixed =
        isConstObject(Variable->getType()) || (isLocal(Variable) && Code.paths().isFixed(Variable));
    Risk |= Hazard::maybeIf(!Mentions.empty(),
                            quoted(Variable) + " may differ in another configuration");
    Risk |= Hazard::maybeIf(!IsFixed, quoted(Variable) + " is assigned elsewhere");
    if (isLocal(Variable) && Variable->hasInit() &&
        Code.indexOf(Variable->getInit()) < Code.indexOf(E) &&
        !Code.contains(Variable->getInit(), E))
      Risk |= mayDiffer(Code, Variable->getInit());
  }
  return Risk;
}

/// Whether it is a callback whose parameters take their constness from what it is given.
static bool adaptsToConst(const Expr *Callback) {
  const CXXRecordDecl *Class = classOf(Callback->getType());
  return Class && Class->isGenericLambda() &&
         llvm::any_of(Class->getLambdaCallOperator()->parameters(),
                      [](const ParmVarDecl *Given) { return givesWriteAccess(Given->getType()); });
}

Hazard changesOverloads(Function &Code, const VarDecl &Variable) {
  if (!Code.unit().language().CPlusPlus || isConstObject(Variable.getType()))
    return {};
  Usage Uses(Code);
  Uses.follow(&Variable, Via::Object);
  // The standard library's const and other overloads agree; the project's need not.
  const auto TakesAsWritable = [&](const Call &Invocation) {
    const auto IsWritable = [&](int Number) {
      const Expr *Operand = Invocation.argument(Number);
      return Operand && Uses.reaches(Operand) &&
             (Operand->isGLValue() ? !isConstObject(Operand->getType())
                                   : givesWriteAccess(Operand->getType()));
    };
    const FunctionDecl *Target = Invocation.function();
    if (!Code.spend() || !Target || llvm::none_of(Invocation.operands(), IsWritable))
      return false;
    if (Invocation.isLibrary())
      return llvm::any_of(Invocation.Arguments, adaptsToConst);
    return !Invocation.prints() &&
           (Target->getPrimaryTemplate() || !Target->getDeclContext()
                                                 ->getRedeclContext()
                                                 ->lookup(Target->getDeclName())
                                                 .isSingleResult());
  };
  Hazard Risk =
      Hazard::maybeIf(llvm::any_of(Code.calls(), TakesAsWritable),
                      "a call could pick another overload for a const " + quoted(&Variable));
  for (const ValueDecl *Alias : Uses.names().drop_front())
    if (isLocal(Alias) && !Alias->isImplicit() && Alias->getType()->getContainedAutoType())
      Risk |= hasUnseenUses(Code, *Alias);
  return Risk;
}

Hazard hasUnseenUses(Function &Code, const ValueDecl &Declared) {
  Unit &U = Code.unit();
  if (!Declared.getIdentifier())
    return {};
  llvm::DenseSet<SourceLocation> Seen;
  for (const Decl *Version : Declared.redecls())
    Seen.insert(U.Sources.getSpellingLoc(Version->getLocation()));
  for (const Expr *Name : Code.references(&Declared))
    Seen.insert(U.Sources.getSpellingLoc(Name->getExprLoc()));
  for (const Unit::Reference &Use : U.referencesTo(&Declared))
    Seen.insert(U.Sources.getSpellingLoc(Use.Name->getExprLoc()));
  SourceRange Scope(Declared.getCanonicalDecl()->getLocation(), {});
  if (Declared.getParentFunctionOrMethod()) {
    const Stmt *Block = Code.parent(Code.declarationOf(dyn_cast<VarDecl>(&Declared)));
    Scope.setEnd(Block ? Block->getEndLoc() : Code.owner()->getEndLoc());
  }
  const bool IncludesMore = !Declared.getParentFunctionOrMethod() && isa<VarDecl>(Declared) &&
                            U.Hidden.includesAfter(Declared.getLocation());
  // A template that comes first may still ask about a method.
  if (isa<CXXMethodDecl>(Declared) && Scope.getEnd().isInvalid())
    Scope.setBegin(U.Sources.getLocForStartOfFile(
        U.Sources.getFileID(U.Sources.getExpansionLoc(Scope.getBegin()))));
  const auto IsAccountedFor = [&](SourceLocation Where) {
    return Code.spend() && Seen.contains(Where);
  };
  const Flags<Hiding> Hidden =
      Scope.getEnd().isValid() ? U.Hidden.mentionsOf(Declared.getName(), Scope)
                               : U.Hidden.mentionsInFileOf(Declared.getName(), Scope.getBegin());
  return Hazard::maybeIf(
      !Hidden.empty() || IncludesMore ||
          !llvm::all_of(U.Text.placesOf(Declared.getName(), Scope), IsAccountedFor),
      quoted(&Declared) + " is also named in a type, a macro or an inactive branch");
}

} // namespace stringent
