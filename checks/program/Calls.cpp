#include "checks/program/Calls.h"

#include "checks/program/Summarise.h"
#include "checks/semantic/Actions.h"
#include "checks/semantic/Graph.h"
#include "checks/semantic/Occasions.h"

#include "clang/AST/StmtOpenMP.h"

namespace stringent {

Key destructionOf(const CXXRecordDecl &Class, Facts &Out) {
  return mix(Out.symbolOf(&Class), '~') & SymbolMask;
}

llvm::SmallVector<const CXXRecordDecl *, 1> classesDestroyedWith(Unit &U, QualType Type) {
  llvm::SmallVector<const CXXRecordDecl *, 1> Classes;
  const CXXRecordDecl *Class = Type->isReferenceType() ? nullptr : classOf(Type);
  if (!Class || Class->hasTrivialDestructor() || Class->isLambda())
    return Classes;
  if (!U.Models.owns(Class))
    return {Class};
  // The later arguments of a container are its comparator and its allocator.
  const auto Arguments = typeArgumentsOf(Class);
  for (const QualType Held :
       llvm::ArrayRef(Arguments).take_front(U.kindOf(Type) == Kind::Sequence ? 1 : 2))
    if (U.Models.involvesProject(Held))
      Classes.append(classesDestroyedWith(U, Held));
  return Classes;
}

/// An array or a container may hold any number of objects.
static Flags<Circumstance> multitudeOf(Unit &U, QualType Type) {
  return Flags<Circumstance>().addIf(Type->isArrayType() || isValue(U.kindOf(Type)),
                                     Circumstance::InLoop);
}

namespace {

class CallLister {
public:
  CallLister(Function &Code, Facts &Out) : Code(Code), Out(Out), U(Code.unit()), Edges(Code, Out) {}

  void run() {
    for (const Stmt *S : Code.nodes())
      list(S);
    for (const Callable &Closure : Code.callables().drop_front())
      listClosure(Closure);
    if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(Code.owner());
        Constructor && !Constructor->isDelegatingConstructor())
      for (const CXXBaseSpecifier &Base : Constructor->getParent()->bases())
        build(Code.callables().front().Root, Base.getType());
    if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(Code.owner());
        Constructor && Code.callables().front().Root)
      constructParts(Code.callables().front().Root, *Constructor);
    addStatics(Code, Edges, Out);
    Edges.finish();
  }

private:
  void destroy(const Stmt *Site, QualType Type) {
    for (const CXXRecordDecl *Class : classesDestroyedWith(U, Type))
      Edges.add(
          Site, destructionOf(*Class, Out), Link::Calls,
          [&] { return "the destructor of " + quoted(Class); }, multitudeOf(U, Type));
  }

  /// Only a class with methods can mistake a static for its object's own.
  void build(const Stmt *Site, QualType Type) {
    const CXXRecordDecl *Class = classOf(Type);
    const auto IsOrdinary = [](const CXXMethodDecl *Method) {
      return Method->isUserProvided() && Method->getIdentifier();
    };
    if (Site && Class && !U.Models.owns(Class) && llvm::any_of(Class->methods(), IsOrdinary))
      Edges.add(Site, Class, Link::Builds,
                Flags<Circumstance>().addIf(Type->isArrayType(), Circumstance::InLoop));
  }

  /// The constructors of bases and members that no code names.
  void constructParts(const Stmt *Site, const CXXConstructorDecl &Whole) {
    for (const CXXCtorInitializer *Part : Whole.inits()) {
      const auto *Construct = Part->isWritten() ? nullptr : as<CXXConstructExpr>(Part->getInit());
      const CXXConstructorDecl *Constructor = Construct ? Construct->getConstructor() : nullptr;
      if (!Constructor || Constructor->isTrivial() || U.Models.owns(Constructor) || !Code.spend())
        continue;
      if (Constructor->isUserProvided())
        Edges.add(Site, Constructor, Link::Calls);
      else
        constructParts(Site, *Constructor);
    }
  }

  /// A library builds objects out of sight, as make_unique and emplace do.
  void listForwarding(const Call &Invocation) {
    const FunctionDecl *Target = Invocation.function();
    if (!Target || !Target->getPrimaryTemplate() ||
        !(Invocation.has(Trait::Duplicates) || Invocation.has(Trait::Stores)))
      return;
    const Expr *Holder = Invocation.Object ? Invocation.Object : Invocation.Site;
    const CXXRecordDecl *Class = classOf(elementOf(Holder->getType(), U.Context));
    if (!Class || U.Models.owns(Class))
      return;
    Edges.add(Invocation.Site, Class, Link::Builds);
    for (const CXXConstructorDecl *Constructor : Class->ctors())
      if (Constructor->isUserProvided() && !Constructor->isCopyOrMoveConstructor())
        Edges.add(Invocation.Site, Constructor, Link::Dispatches);
  }

  void listCall(const Call &Invocation) {
    const FunctionDecl *Target = Invocation.function();
    if (const auto *Construct = dyn_cast<CXXConstructExpr>(Invocation.Site);
        Construct && Construct->getConstructionKind() == CXXConstructionKind::Complete &&
        !Construct->getConstructor()->isCopyOrMoveConstructor())
      build(Construct, Construct->getType());
    if (Invocation.isLibrary()) {
      listForwarding(Invocation);
      // A model speaks for it, but its body still runs.
      if (Target && !U.Models.owns(Target))
        Edges.add(Invocation.Site, Target, Link::Dispatches);
    } else if (Invocation.isOwn() && !(Target && Target->isTrivial())) {
      Edges.add(Invocation.Site, Out.calleeOf(Code, Invocation),
                Invocation.isDirect() ? Link::Calls : Link::Dispatches,
                [&] { return Invocation.name(); });
      if (const auto *Constructor = dyn_cast_or_null<CXXConstructorDecl>(Target);
          Constructor && !Constructor->isUserProvided())
        constructParts(Invocation.Site, *Constructor);
    }
  }

  void listMention(const DeclRefExpr &Name, const FunctionDecl *Named) {
    const Expr *Whole = &Name;
    if (const auto *Address = dyn_cast_or_null<UnaryOperator>(Code.consumer(Whole)))
      Whole = Address;
    const auto *Outer = dyn_cast_or_null<CallExpr>(Code.consumer(Whole));
    if (!(Outer && Code.contains(Outer->getCallee(), &Name)))
      hand(Code.operandOf(Code.withCasts(Whole)).Of, &Name, Named);
  }

  /// For a function or a closure that is given to a call, or that is only named if that is null.
  void hand(const Call *Taker, const Stmt *Site, const Decl *Given) {
    const auto Name = [&] {
      return isa<NamedDecl>(Given) ? quoted(cast<NamedDecl>(Given)) : "the block";
    };
    const Key Symbol = Out.symbolOf(Given);
    if (Taker && startsThread(Code, *Taker))
      Edges.add(Taker->Site, Symbol,
                Flags(Link::Spawns).addIf(Taker->has(Trait::Repeats), Link::Dispatches), Name,
                Flags<Circumstance>().addIf(Taker->has(Trait::Repeats), Circumstance::InLoop));
    else if (Taker && Taker->has(Trait::Once))
      Edges.add(Taker->Site, Symbol, Link::Dispatches, Name,
                Circumstance::Once | Circumstance::Locked);
    else if (Taker && Taker->has(Trait::Repeats))
      Edges.add(Taker->Site, Symbol, Link::Dispatches, Name,
                Circumstance::InLoop | Circumstance::Conditional);
    else
      Edges.add(Site, Symbol, Link::Mentions, Name);
  }

  void listClosure(const Callable &Closure) {
    const auto Uses = Code.usesOf(Closure);
    if (Uses.empty())
      hand(nullptr, Closure.Creation, Closure.Owner);
    for (const Body::Operand &Use : Uses)
      if (Use.Number != Receiver || !Use.Of->isDirect())
        hand(Use.Of, Closure.Creation, Closure.Owner);
  }

  void list(const Stmt *S) {
    if (const Call *Invocation = Code.callAt(S)) {
      listCall(*Invocation);
    } else if (const auto *Name = dyn_cast<DeclRefExpr>(S)) {
      if (const auto *Named = dyn_cast<FunctionDecl>(Name->getDecl());
          Named && !U.Models.owns(Named))
        listMention(*Name, Named);
    } else if (const auto *Group = dyn_cast<DeclStmt>(S)) {
      for (const Decl *Declared : Group->decls())
        if (const auto *Local = dyn_cast<VarDecl>(Declared); isLocal(Local))
          destroy(S, Local->getType());
    } else if (const auto *List = dyn_cast<InitListExpr>(S);
               List && List->getType()->isRecordType() && !List->isTransparent()) {
      build(List, List->getType());
    } else if (const auto *Temporary = dyn_cast<CXXBindTemporaryExpr>(S)) {
      destroy(S, Temporary->getType());
    } else if (const auto *Delete = dyn_cast<CXXDeleteExpr>(S);
               Delete && !Delete->getDestroyedType().isNull()) {
      destroy(S, Delete->getDestroyedType());
    } else if (const auto *Directive = dyn_cast<OMPExecutableDirective>(S);
               Directive && isOpenMPParallelDirective(Directive->getDirectiveKind())) {
      Edges.add(
          S, callerAt(Code, Directive->getAssociatedStmt(), Out), Link::Spawns | Link::Dispatches,
          [] { return "this parallel region"; }, Circumstance::InLoop);
    }
  }

  Function &Code;
  Facts &Out;
  Unit &U;
  EdgeWriter Edges;
};

} // namespace

static Flags<Role> rolesOf(Function &Code) {
  const auto Has = [&](Trait Which) {
    return llvm::any_of(Code.calls(),
                        [&](const Call &Invocation) { return Invocation.has(Which); });
  };
  const FunctionDecl *Declared = Code.function();
  const bool MayFail =
      !Code.all<CXXThrowExpr>().empty() || llvm::any_of(Code.calls(), [](const Call &Invocation) {
        return Invocation.function() && Invocation.function()->isNoReturn();
      });
  return Flags<Role>()
      .addIf(Declared && Declared->isMain(), Role::Main)
      .addIf(isTest(Code), Role::Test)
      .addIf(Declared && !Declared->isInlined() && !Declared->isTemplateInstantiation(),
             Role::Single)
      .addIf(Declared && Declared->hasAttr<ConstructorAttr>(), Role::StartsUp)
      .addIf(Has(Trait::Locks) && !Has(Trait::Unlocks), Role::Locks)
      .addIf(Has(Trait::Waits), Role::Waits)
      .addIf(MayFail && !Code.graph().entryOf(Code.callables().front()).CanSucceed, Role::Fails);
}

/// Whether another configuration may have another body for it.
static bool hasOtherVersion(const Function &Code) {
  const NamedDecl *Declared = Code.owner();
  return Declared->getIdentifier() &&
         Code.unit()
             .Hidden.mentionsInFileOf(Declared->getName(), Declared->getLocation())
             .has(Hiding::Defined);
}

void summariseCalls(Function &Code, Facts &Out) {
  CallLister(Code, Out).run();
  addBindings(Code, Out);
  for (const Callable &Part : Code.callables().drop_front(Code.isFunction() ? 0 : 1)) {
    Flags<Effect> Effects = Flags<Effect>().addIf(
        hasOtherVersion(Code) || Part.Owner->isWeakImported() || Part.Owner->hasAttr<WeakAttr>(),
        Effect::Unknown);
    if (Part.Root && Effects.empty())
      forEachAction(Code, Part.Root, [&](const Action &Done) { Effects |= Done.Does; });
    Out.define(Part.Owner, Part.Creation ? Flags<Role>() : rolesOf(Code), Effects);
  }
}

void summariseClass(const CXXRecordDecl &Class, Facts &Out) {
  if (Class.hasTrivialDestructor())
    return;
  Unit &U = Out.unit();
  const Key Whole = destructionOf(Class, Out);
  const auto Add = [&](Key To, const Decl *Where, const std::string &Name,
                       Flags<Circumstance> When) {
    Out.summary().Edges.push_back(
        {Whole, To, Link::Calls, When, 1, 0, 0, Out.because(U.placeOf(Where), Name)});
  };
  const auto AddPart = [&](QualType Type, const Decl *Where) {
    for (const CXXRecordDecl *Part : classesDestroyedWith(U, Type))
      Add(destructionOf(*Part, Out), Where, "the destructor of " + quoted(Part),
          multitudeOf(U, Type));
  };
  if (const CXXDestructorDecl *Own =
          Class.hasUserDeclaredDestructor() ? Class.getDestructor() : nullptr) {
    Add(Out.symbolOf(Own), Own, quoted(Own), {});
    // A base's destructor may be all that anybody names.
    if (Own->isVirtual())
      Out.summary().Edges.push_back({Out.slotOf(Own), Whole, Link::Mentions});
  }
  for (const FieldDecl *Field : Class.fields())
    AddPart(Field->getType(), Field);
  for (const CXXBaseSpecifier &Base : Class.bases())
    AddPart(Base.getType(), &Class);
}

} // namespace stringent
