// An object keeps its own data in a static, which all objects share.
#include "checks/core/Matchers.h"
#include "checks/program/Buffers.h"
#include "checks/semantic/Values.h"

namespace stringent {

namespace {

using Arc = CallGraph::Arc;

/// Another method takes the static for its object's own, and no destructor puts it back.
struct IsReadAsOwn {
  Key Static = 0;
  Key Writer = 0;
  /// Empty if no reader is needed.
  std::vector<Key> Methods;
  Key Destructor = 0;

  void transfer(auto &Stream) { Stream(Static, Writer, Methods, Destructor); }

  bool decide(Ruling &Verdict) const {
    CallGraph &Calls = Verdict.Facts.calls();
    const Route Writes{.Last = Link::Writes, .MaxLength = 1};
    if (Verdict.exempt("the destructor puts it back", Calls.leads(Destructor, Static, Writes)))
      return false;
    const Key Shared = Verdict.Facts.symbols().resolve(Static);
    for (const Key Method : Methods)
      for (const Arc &Step : Calls.from(Method)) {
        // A method that fills it first, or that only the writer calls, uses it as scratch space.
        const auto IsFromWriter = [&](const Arc *Call) {
          return Call->From == Verdict.Facts.symbols().resolve(Writer);
        };
        const auto Fills = [&](const Arc &Other) {
          return Other.To == Shared && Other.What.has(Link::Writes) && Other.First < Step.First;
        };
        if (Step.To == Shared && Step.What.has(Link::Reads) &&
            llvm::none_of(Calls.from(Method), Fills) &&
            (Calls.into(Method).empty() || !llvm::all_of(Calls.into(Method), IsFromWriter)))
          return Verdict.show(
              Note{Step.note().Where, "another method reads it as if it were this object's"});
      }
    return !Verdict.lacks("that another method reads it", !Methods.empty());
  }
};

struct HasSeveralObjects {
  Key Class = 0;
  /// Whether users out of sight may make them.
  bool IsOffered = false;

  void transfer(auto &Stream) { Stream(Class, IsOffered); }

  bool decide(Ruling &Verdict) const {
    CallGraph::Chain Makers;
    for (const Arc *Step : Verdict.Facts.calls().into(Class)) {
      const Frequency Runs = Verdict.Facts.frequencyOf(Step->From);
      if (!Step->What.has(Link::Builds) || Runs.How == Frequency::Kind::InTests)
        continue;
      if (!Makers.empty() &&
          !Verdict.Facts.linkage().mayBeLinked(Makers.front()->File->Source, Step->File->Source))
        continue;
      Makers.push_back(Step);
      if (Makers.size() > 1 || Step->Count > 1 || Step->When.has(Circumstance::InLoop) ||
          Runs.How == Frequency::Kind::InLoop || Runs.Count > 1)
        return Verdict.show(Makers);
    }
    Verdict.Result.Level = Impact::Medium;
    const bool IsLibrary = IsOffered && Makers.empty() && !Verdict.Facts.linkage().hasMain() &&
                           Verdict.Facts.isWhole();
    return !Verdict.lacks("that the class has several objects", !IsLibrary);
  }
};

} // namespace

static HasSeveralObjects objectsOf(const CXXRecordDecl &Class, Suspect &Case) {
  const auto IsPublic = [](const CXXConstructorDecl *Constructor) {
    return Constructor->getAccess() == AS_public && !Constructor->isCopyOrMoveConstructor();
  };
  return {Case.Out.symbolOf(&Class),
          !Case.U.isInMainFile(&Class) &&
              (Class.needsImplicitDefaultConstructor() || llvm::any_of(Class.ctors(), IsPublic))};
}

static bool constructs(const Decl *Owner) {
  const auto *Method = dyn_cast<ObjCMethodDecl>(Owner);
  return isa<CXXConstructorDecl>(Owner) || (Method && Method->getMethodFamily() == OMF_init);
}

static bool isThisObject(const Function &Code, const Expr *E) {
  const auto *Method = dyn_cast<ObjCMethodDecl>(Code.owner());
  return isa<CXXThisExpr>(E) || (Method && variableOf(E) == Method->getSelfDecl());
}

/// Whether E is worked out from what the object holds, and is not just the way to it.
static bool isObjectData(Function &Code, const Expr *E) {
  const Path *Target = E->getType()->isPointerType() ? Code.paths().pointee(E) : nullptr;
  if (isThisObject(Code, bare(E)) || (Target && addressedBy(E)))
    return false;
  return Code.values().dependsOn(E, [&](const Expr *Part) {
    const auto *Member = dyn_cast_or_null<MemberExpr>(Code.consumer(Part));
    return isThisObject(Code, Part) && (!Member || Member->getMemberDecl()->isCXXInstanceMember());
  });
}

/// Whether the change replaces what a static holds.
static bool overwritesStatic(Function &Code, const Change &Write) {
  const VarDecl *Static = Write.Target->variable();
  const bool Replaces = Write.How == Change::Kind::Set || (Write.By && Write.By->has(Trait::Into));
  // An element that a subscript chooses is an entry of a table.
  const bool IsWhole =
      Write.Target == Write.Target->Shape && !Write.Target->Indirect &&
      !isContainer(Code.kindOf(Static ? Static->getType() : Code.context().VoidTy));
  return Replaces && isStatic(Static) && IsWhole && !Code.unit().Models.owns(Static) &&
         !Code.isInClosure(Write.Site) &&
         !(Write.Value && Code.values().dependsOn(Write.Value, [&](const Expr *Part) {
           return namedBy(Part) == Static;
         }));
}

/// Whether the method says which object the statics are about, as a singleton or a cache does.
static bool registersObject(Function &Code) {
  return llvm::any_of(Code.paths().changes(), [&](const Change &Write) {
    return Write.Value && isThisObject(Code, bare(Write.Value)) &&
           isStatic(Write.Target->variable());
  });
}

/// Whether some method compares the static with its object's data, to see which object is current.
static bool namesCurrentObject(Unit &U, const VarDecl &Static) {
  return llvm::any_of(U.referencesTo(&Static), [](const Unit::Reference &Named) {
    const auto *Test = dyn_cast_or_null<BinaryOperator>(Named.Code->consumer(Named.Name));
    return Test && Test->isEqualityOp() && !Named.Code->all<CXXThisExpr>(Test).empty();
  });
}

static IsReadAsOwn readersOf(Function &Code, const VarDecl &Static, Facts &Out) {
  IsReadAsOwn Question{Out.symbolOf(&Static), Out.symbolOf(Code.owner())};
  for (const Decl *Member : Code.owner()->getDeclContext()->decls()) {
    const auto *Method = dyn_cast<CXXMethodDecl>(Member);
    const auto *Message = dyn_cast<ObjCMethodDecl>(Member);
    if (isa<CXXDestructorDecl>(Member) || (Message && Message->getMethodFamily() == OMF_dealloc))
      Question.Destructor = Out.symbolOf(Member);
    else if ((Method ? Method->isInstance() : Message && Message->isInstanceMethod()) &&
             !constructs(Member) && !declaresSameEntity(Member, Code.owner()))
      Question.Methods.push_back(Out.symbolOf(Member));
  }
  // No method at all is no reader either.
  if (Question.Methods.empty())
    Question.Methods.push_back(Question.Destructor);
  return Question;
}

static void checkConstructor(const Change &Write, const VarDecl &Static, Suspect &Case) {
  Function &Code = Case.Code;
  const auto IsThis = [](const Expr *Input) { return isa<CXXThisExpr>(Input); };
  if (!Code.values().inputOf(cast<Expr>(Write.Site), IsThis) ||
      Case.exempt("the class has one object", Code.owner()->getAccess() == AS_private))
    return;
  IsReadAsOwn Question = readersOf(Code, Static, Case.Out);
  if (Usage(Code).follow(&Static, Via::Object).has(Use::Kept))
    Question.Methods.clear();
  Case.report(Write.Site, Impact::High,
              "each new object overwrites the static " + quoted(&Static) +
                  " with its own data, so all of them see the last one's")
      .note(&Static, "there is one " + quoted(&Static) + " for the whole program")
      .ask(Question)
      .file("make it an ordinary member");
}

static bool isPutBack(Function &Code, const Change &Write) {
  return llvm::any_of(Code.paths().changesOfShape(*Write.Target), [&](const Change *Later) {
    return Code.paths().restores(*Later, *Write.Target) &&
           Code.graph().canFollow(Write.Site, Later->Site);
  });
}

static void checkMethod(const Change &Write, const VarDecl &Static, Suspect &Case) {
  Function &Code = Case.Code;
  const auto *Method = dyn_cast<CXXMethodDecl>(Code.owner());
  if (!Method || !isObjectData(Code, Write.Value ? Write.Value : Write.By->Site) ||
      Case.exempt("it says which object is current", namesCurrentObject(Case.U, Static)) ||
      Case.exempt("the method puts the old value back", isPutBack(Code, Write)))
    return;
  Case.report(Write.Site, Impact::High,
              quoted(Method) + " stores its object's data in the static " + quoted(&Static) +
                  ", which all objects share")
      .note(&Static, "there is one " + quoted(&Static) + " for the whole program")
      .ask(readersOf(Code, Static, Case.Out))
      .ask(objectsOf(*Method->getParent(), Case))
      .file("make it an ordinary member");
}

/// A method leaves its object's data in a local static, for its next call.
static void checkLocalStatic(const Change &Write, const VarDecl &Static, Suspect &Case) {
  Function &Code = Case.Code;
  const auto *Method = dyn_cast<CXXMethodDecl>(Code.owner());
  // What a call is given belongs to its object too, if it goes from the static into a member.
  const auto IsStatic = [&](const Expr *Part) { return namedBy(Part) == &Static; };
  const auto FillsMember = [&](const Change &Store) {
    return Store.Value && !Store.Target->variable() && Code.spend() &&
           Code.values().dependsOn(Store.Value, IsStatic);
  };
  const Expr *Stored = Write.Value ? Write.Value : Write.By->Site;
  if (!Method || !(isObjectData(Code, Stored) ||
                   (Static.getType()->isArithmeticType() && Code.values().inputOf(Stored) &&
                    llvm::any_of(Code.paths().changes(), FillsMember))))
    return;
  const auto SeesEarlierCall = [&](const Expr *Use) {
    return !Code.contains(Write.Site, Use) && !assignmentOf(Code.consumer(Use)).Plain &&
           llvm::is_contained(Code.values().reaching(*Write.Target, Use).Changes, nullptr);
  };
  const auto IsRecord = [&](const Guard &Known) {
    return BinaryOperator::isRelationalOp(relationOf(Known).Operator) &&
           Code.mentions(Known.Test, &Static);
  };
  const auto IsKeyed = [&](const Guard &Known) {
    return llvm::any_of(Code.all<DeclRefExpr>(Known.Test), [&](const DeclRefExpr *Name) {
      const VarDecl *Other = variableOf(Name);
      return Other && Other != &Static && Other->isStaticLocal() &&
             !isConstObject(Other->getType());
    });
  };
  const auto IsKey = [&](const Change &Other) {
    return &Other != &Write && Other.Target->variable() != &Static &&
           isStatic(Other.Target->variable()) && Code.spend() &&
           Code.graph().anyGuard(
               Other.Site, [&](const Guard &Known) { return Code.mentions(Known.Test, &Static); });
  };
  const auto Uses = Code.references(&Static);
  const auto *Reader = llvm::find_if(Uses, SeesEarlierCall);
  if (Case.lacks("a read of what an earlier call left", Reader == Uses.end()) ||
      Case.exempt("it is filled once, for all objects", isGuardedByFlag(Code, Write.Site)) ||
      Case.exempt("it is the highest or lowest value of all objects",
                  Code.graph().anyGuard(Write.Site, IsRecord) &&
                      llvm::none_of(Code.paths().changes(), FillsMember)) ||
      Case.exempt("it is a cache that knows what it is for",
                  Code.graph().anyGuard(Write.Site, IsKeyed) ||
                      llvm::any_of(Code.paths().changes(), IsKey)))
    return;
  Case.report(Static, Impact::High,
              quoted(Method) + " keeps its object's data in the static " + quoted(&Static) +
                  ", so one object gets another's")
      .note(Write.Site, "one object's data is stored here")
      .note(*Reader, "a later call reads it here, on any object")
      .ask(objectsOf(*Method->getParent(), Case))
      .file("make it a member");
}

static void checkWrites(const NamedDecl &Method, Suspect &Case) {
  Function &Code = Case.Code;
  const auto NamesStatic = [](const Expr *E) {
    return isa<DeclRefExpr, MemberExpr>(E) && isStatic(namedBy(E)) && !isConstObject(E->getType());
  };
  if (llvm::none_of(Code.all<Expr>(), NamesStatic) ||
      Case.exempt("the method registers its object", registersObject(Code)))
    return;
  llvm::SmallPtrSet<const VarDecl *, 4> Seen;
  for (const Change &Write : Code.paths().changes()) {
    const VarDecl *Static = Write.Target->variable();
    if (!overwritesStatic(Code, Write) || !(Write.Value || Write.By))
      continue;
    if (Static->isStaticLocal() && !constructs(&Method))
      checkLocalStatic(Write, *Static, Case);
    else if (!Case.exempt("it is written only under a condition", !Code.alwaysRuns(Write.Site)) &&
             (constructs(&Method) || Seen.insert(Static).second))
      constructs(&Method) ? checkConstructor(Write, *Static, Case)
                          : checkMethod(Write, *Static, Case);
  }
}

void registerSharedState(Matchers &M) {
  M.add(namedDecl(anyOf(cxxMethodDecl(unless(anyOf(isStaticStorageClass(), cxxDestructorDecl()))),
                        objcMethodDecl(isInstanceMethod()))),
        checkWrites);
}

} // namespace stringent
