// Records what functions do to statics, as edges of the call graph.
#include "checks/program/Buffers.h"
#include "checks/program/Calls.h"
#include "checks/program/Summarise.h"
#include "checks/program/Uses.h"
#include "checks/semantic/Strings.h"
#include "checks/semantic/Values.h"

#include "llvm/ADT/SetVector.h"

namespace stringent {

bool needsValue(const Function &Code, const Expr *Use) {
  const Expr *Whole = Code.wrapped(Use);
  const Stmt *Outer = Code.parent(Whole);
  const bool IsLoaded = Whole->isPRValue() && !Use->getType()->isArrayType();
  if (const Body::Operand Given = Code.operandOf(Whole); Given.Of) {
    const auto *Constructor = dyn_cast_or_null<CXXConstructorDecl>(Given.Of->Callee);
    return Given.Number == Receiver || IsLoaded ||
           (Constructor && Constructor->isCopyConstructor()) ||
           (Given.Of->isLibrary() && !Given.Of->returns("argument"));
  }
  if (isa_and_nonnull<MemberExpr, ArraySubscriptExpr>(Outer))
    return needsValue(Code, cast<Expr>(Outer));
  const ValueDecl *Range = Code.initialised(Whole);
  return IsLoaded || assignmentOf(Outer) || (Range && Range->isImplicit());
}

/// Whether the name is there for anything but to be assigned or cast to void.
static bool isRead(const Function &Code, const Expr *Use) {
  const Stmt *Outer = Code.consumer(Use);
  while (isa_and_nonnull<MemberExpr, ArraySubscriptExpr>(Outer) && storageOf(cast<Expr>(Outer)))
    Outer = Code.consumer(Use = cast<Expr>(Outer));
  const auto *Cast = dyn_cast_or_null<CastExpr>(Outer);
  const Assignment Store = assignmentOf(Outer);
  return !(Cast && Cast->getCastKind() == CK_ToVoid) && !(Store.Plain && bare(Store.Target) == Use);
}

bool isGuardedByFlag(Function &Code, const Stmt *Write) {
  const auto NamesStatic = [](const DeclRefExpr *Name) {
    return isStatic(namedBy(Name)) && !isConstObject(Name->getType());
  };
  return !Code.isStraight() && Code.graph().anyGuard(Write, [&](const Guard &Known) {
    const Relation Holds = relationOf(Known);
    // The flag is still unset, or the same function goes on to set it.
    const Path *Flag = Code.paths().of(Holds.Left);
    const bool IsUnset =
        Holds.Operator == BO_EQ && (!Holds.Right || isNull(Holds.Right, Code.context()));
    const bool IsSetHere = Flag && !Code.paths().changesOfShape(*Flag).empty() &&
                           (!Holds.Right || integerValue(Holds.Right, Code.context()));
    return (IsUnset || IsSetHere || Code.callOf(Holds.Left)) &&
           llvm::any_of(Code.all<DeclRefExpr>(Known.Test), NamesStatic) &&
           !Code.values().inputOf(Known.Test);
  });
}

static void addWrite(Function &Code, EdgeWriter &Edges, const Stmt *Site, const VarDecl *Static,
                     Flags<Link> Also) {
  const bool IsLazy = isGuardedByFlag(Code, Site);
  Edges.add(Site, Static, IsLazy ? Link::FillsLazily : Also | Link::Writes);
}

static void addWrites(Function &Code, EdgeWriter &Edges, Facts &Out,
                      const llvm::SmallSetVector<const VarDecl *, 8> &Mutable) {
  for (const Change &Write : Code.paths().changes()) {
    const VarDecl *Static = Write.Target->variable();
    if (!Mutable.contains(Static))
      continue;
    const bool IsSet = Write.How == Change::Kind::Set && !Write.Target->Indirect;
    const bool IsPointer = Write.Value && !Write.Value->getType()->isArithmeticType();
    const auto IsGiven = [&] {
      return isa_and_nonnull<ParmVarDecl>(namedBy(Code.valueOf(stringOf(Code, Write.Value))));
    };
    const Call *Filler = Write.How == Change::Kind::Edit ? Write.By : nullptr;
    addWrite(
        Code, Edges, Write.Site, Static,
        Flags<Link>()
            .addIf((IsSet && IsPointer) || (Filler && Filler->has(Trait::Writes)), Link::Resets)
            .addIf(IsSet && Write.Value &&
                       (IsGiven() || integerValue(Write.Value, Code.context()) ||
                        as<UnaryOperator>(Write.Value) ||
                        as<StringLiteral>(stringOf(Code, Write.Value))),
                   Link::Configures));
    if (const Key Text = storageKeyOf(*Write.Target, Out);
        Text != Out.identityOf(Static) && !isGuardedByFlag(Code, Write.Site))
      Edges.add(Write.Site, Text, Link::Writes, [&] { return quoted(Write.Target->field()); });
  }
  // A cursor into an array writes it under another name.
  for (const VarDecl *Static : Mutable)
    if (Static->getType()->isArrayType())
      for (const Expr *Write : Usage(Code).follow(Static, Via::Object).placesOf(Use::Written))
        if (const Path *Target = Code.paths().referent(Write);
            Target && Target->variable() != Static)
          addWrite(Code, Edges, Write, Static, {});
}

void addStatics(Function &Code, EdgeWriter &Edges, Facts &Out) {
  Unit &U = Code.unit();
  llvm::SmallSetVector<const VarDecl *, 8> Mutable;
  for (const Stmt *S : Code.nodes()) {
    if (const Call *Invocation = Code.callAt(S))
      for (const Key Storage : buffersWrittenBy(*Invocation))
        Edges.add(S, Storage, Link::Writes,
                  [&] { return "the static result of " + Invocation->name(); });
    const VarDecl *Static = isa<DeclRefExpr, MemberExpr>(S) ? variableOf(cast<Expr>(S)) : nullptr;
    if (!isStatic(Static) || (Static->isConstexpr() && Static->getType()->isScalarType()) ||
        U.Models.owns(Static))
      continue;
    if (!isConstObject(Static->getType()))
      Mutable.insert(Static);
    if (const auto What =
            Flags<Link>()
                .addIf(isRead(Code, cast<Expr>(S)), Link::Reads)
                .addIf(U.language().CPlusPlus && needsValue(Code, cast<Expr>(S)), Link::Needs);
        !What.empty())
      Edges.add(S, Static, What);
  }
  if (!Mutable.empty())
    addWrites(Code, Edges, Out, Mutable);
}

bool isInitialisedInTurn(Unit &U, const VarDecl &Global) {
  const Expr *Value = Global.getInit();
  const auto *Construct = dyn_cast_or_null<CXXConstructExpr>(Value);
  // A header's variable is initialised in each source that sees it, before that source's own.
  const bool IsOrdered = Global.isStaticLocal() || Global.getTLSKind() != VarDecl::TLS_None ||
                         Global.hasAttr<InitPriorityAttr>() ||
                         Global.getTemplateInstantiationPattern() || !U.isInMainFile(&Global);
  if (IsOrdered || !U.language().CPlusPlus || !Value || Value->isValueDependent() ||
      Value->containsErrors())
    return false;
  return !Global.hasConstantInitialization() &&
         !(Construct && Construct->getConstructor()->isTrivial() && Construct->getNumArgs() == 0) &&
         !Global.evaluateValue();
}

/// An empty destructor, or one that is only virtual, leaves the object as good as it was.
static bool releasesAnything(Unit &U, QualType Type) {
  const CXXDestructorDecl *Destructor = destructorOf(Type);
  if (!Destructor)
    return false;
  const CXXRecordDecl *Class = Destructor->getParent();
  if (U.Models.owns(Class))
    return !Class->field_empty() || Class->getNumBases() != 0;
  return (Destructor->isUserProvided() && !Destructor->hasTrivialBody()) ||
         llvm::any_of(
             Class->fields(),
             [&](const FieldDecl *Field) { return releasesAnything(U, Field->getType()); }) ||
         llvm::any_of(Class->bases(), [&](const CXXBaseSpecifier &Base) {
           return releasesAnything(U, Base.getType());
         });
}

static bool ownsMemory(Unit &U, QualType Type) {
  const CXXDestructorDecl *Destructor = destructorOf(Type);
  if (!Destructor)
    return false;
  const CXXRecordDecl *Class = Destructor->getParent();
  if (U.Models.owns(Class))
    return U.kindOf(Type) != Kind::None;
  const auto Owns = [&](const FieldDecl *Field) {
    return (Field->getType()->isPointerType() && Class->hasUserDeclaredDestructor()) ||
           ownsMemory(U, Field->getType());
  };
  return llvm::any_of(Class->fields(), Owns) ||
         llvm::any_of(Class->bases(),
                      [&](const CXXBaseSpecifier &Base) { return ownsMemory(U, Base.getType()); });
}

void summariseStatic(const VarDecl &Static, Facts &Out) {
  Unit &U = Out.unit();
  const QualType Type = Static.getType();
  if (Static.isConstexpr() && Type->isScalarType())
    return;
  const bool IsDestroyed = destructorOf(Type) && Static.getTLSKind() == VarDecl::TLS_None &&
                           !Static.isNoDestroy(U.Context);
  Out.define(&Static, Flags(Role::StartsUp)
                          .addIf(Static.isStaticLocal(), Role::OnFirstUse)
                          .addIf(isInitialisedInTurn(U, Static), Role::Dynamic)
                          .addIf(IsDestroyed && releasesAnything(U, Type), Role::Destructible)
                          .addIf(IsDestroyed && ownsMemory(U, Type), Role::Owning));
  for (const CXXRecordDecl *Class :
       IsDestroyed ? classesDestroyedWith(U, Type) : llvm::SmallVector<const CXXRecordDecl *, 1>())
    Out.summary().Edges.push_back(
        {Out.symbolOf(&Static), destructionOf(*Class, Out), Link::Destroys,
         Flags<Circumstance>().addIf(Class != classOf(Type), Circumstance::InLoop), 1});
}

} // namespace stringent
