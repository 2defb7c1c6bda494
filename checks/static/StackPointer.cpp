#include "checks/analysis/Draft.h"
#include "checks/analysis/Flow.h"
#include "checks/analysis/Loops.h"
#include "checks/program/Program.h"
#include "checks/static/Effects.h"

#include "clang/AST/Attr.h"

namespace stringent {

/// Looking further from each store would take quadratic time.
static constexpr std::size_t Horizon = 4000;

namespace {
/// The places of a draft's subjects. The effects of the functions that run after the store come
/// last.
enum Subject : std::uint8_t {
  KeptBy,
  KeptIn,
  RestoredElsewhere,
  ReadInFunction,
  KeeperEffects,
  CallsBeforeExit,
  LaterEffects
};
} // namespace

/// The local into whose storage, or characters, a pointer points; or null.
static const VarDecl *pointee(Unit &U, const Body &Code, const Expr *Pointer, int Depth = 0) {
  constexpr int MaxDepth = 4;
  if (!Pointer)
    return nullptr;
  const Expr *Value = isa_and_nonnull<ParmVarDecl>(namedBy(Pointer)) ||
                              U.kindOf(bare(Pointer)->getType()) == Kind::String
                          ? bare(Pointer)
                          : Code.valueOf(Pointer);
  const Expr *Object = Value->getType()->isArrayType() ? Value : nullptr;
  const Call *Made = Code.callAt(Value);
  if (const auto *Address = dyn_cast<UnaryOperator>(Value);
      Address && Address->getOpcode() == UO_AddrOf)
    Object = Address->getSubExpr();
  else if (Made && Made->Object && U.kindOf(Made->Object->getType()) == Kind::String &&
           (Value->getType()->isPointerType() || U.kindOf(Value->getType()) == Kind::View))
    Object = Made->Object;
  else if (Made && U.kindOf(Value->getType()) == Kind::View && Made->size() != 0 &&
           isa<CXXConstructExpr>(Value) && Depth < MaxDepth)
    return pointee(U, Code, Made->argument(0), Depth + 1);
  else if (isa<BinaryOperator>(Value) && innerOf(Value) && Depth < MaxDepth)
    return pointee(U, Code, innerOf(Value), Depth + 1);
  const VarDecl *Local = Object ? storageOf(Object) : nullptr;
  return isAutomatic(Local) ? Local : nullptr;
}

static llvm::ArrayRef<const Stmt *> after(const Body &Code, const Stmt *S) {
  return Code.nodes().drop_front(Code.order(S) + Code.within(S).size());
}

/// The effects of the project's functions that the nodes call or name, in order, the keeper aside.
static std::vector<Key> effectsIn(Unit &U, const Body &Code, llvm::ArrayRef<const Stmt *> Nodes,
                                  const Call *Keeper) {
  llvm::SmallPtrSet<const Decl *, 8> Seen{Keeper ? Keeper->Callee : nullptr};
  std::vector<Key> Effects;
  for (const Stmt *S : Nodes) {
    const auto *Reference = dyn_cast<DeclRefExpr>(S);
    const NamedDecl *Function = Reference ? dyn_cast<FunctionDecl>(Reference->getDecl()) : nullptr;
    if (const Call *Made = Code.callAt(S))
      Function = Made->summarised();
    if (Function && !U.Models.owns(Function) && Seen.insert(Function).second)
      Effects.push_back(U.node(Question::Effects, Function));
  }
  return Effects;
}

/// Whether the exit is taken on the setter's own result, which may say that it kept nothing.
static bool isOnFailure(const Body &Code, const Expr *Store, const Stmt *Exit) {
  const Expr *Guard = guardOf(Code, Exit);
  return Guard && Code.callAt(Store) &&
         (Code.contains(Guard, Store) ||
          llvm::any_of(Code.all<DeclRefExpr>(Guard),
                       [&](const DeclRefExpr *Use) { return Code.valueOf(Use) == Store; }));
}

/// The first way out of the function after Store that passes no restoring step; or null.
static const Stmt *firstBareExit(const Body &Code, const Expr *Store,
                                 llvm::function_ref<bool(const Stmt *)> Restores) {
  const Stmt *Whole = Code.owner()->getBody();
  for (const Stmt *Outer = Store; Outer; Outer = Code.parent(Outer))
    if (isa<ReturnStmt>(Outer))
      return Outer;
  llvm::SmallVector<const Stmt *> Restorers;
  const auto IsBare = [&](const Stmt *Exit) {
    return llvm::none_of(Restorers, [&](const Stmt *One) {
      return !areExclusive(Code, One, Exit == Whole ? nullptr : Exit);
    });
  };

  const auto Rest = after(Code, Store);
  for (const Stmt *S : Rest.take_front(Horizon)) {
    if (Restores(S))
      Restorers.push_back(S);
    else if (isa<ReturnStmt>(S) && !Code.closureAround(S) && !areExclusive(Code, Store, S) &&
             !isOnFailure(Code, Store, S) && IsBare(S) && llvm::none_of(Code.within(S), Restores))
      return S;
  }
  const auto *Block = dyn_cast<CompoundStmt>(Whole);
  const Stmt *Last = Block ? Block->body_back() : nullptr;
  const bool Endless = Last && isLoop(Last) && !Loop(Code, Last).range() &&
                       llvm::all_of(Loop(Code, Last).exits(), [&](const Expr *Test) {
                         return integerValue(Test, Code.context()) > 0;
                       });
  return Rest.size() > Horizon || leaves(Code, Whole) || Endless ||
                 areExclusive(Code, Store, nullptr) || !IsBare(Whole)
             ? nullptr
             : Whole;
}

/// An object of the project's with a destructor may be a guard that takes the address back.
static bool hasGuard(Unit &U, const Body &Code) {
  return llvm::any_of(Code.locals(), [&](const VarDecl *Local) {
    const CXXRecordDecl *Class = Local->getType()->getAsCXXRecordDecl();
    return Local->hasAttr<CleanupAttr>() ||
           (Class && Class->hasDefinition() && Class->hasUserDeclaredDestructor() &&
            (!U.Models.owns(Class) || !Code.all<LambdaExpr>(Local->getInit()).empty() ||
             llvm::any_of(Code.all<DeclRefExpr>(Local->getInit()),
                          [](const DeclRefExpr *Use) { return isStatic(namedBy(Use)); })));
  });
}

static void report(Unit &U, const Body &Code, const Expr *Store, const VarDecl *Local,
                   const VarDecl *Static, const Call *Keeper, int Number) {
  const auto Restores = [&](const Stmt *S) {
    const Call *Made = Code.callAt(S);
    if (!Static && (*Keeper)->has(Trait::Stores))
      return Made && namedBy(Made->Object) == namedBy(Keeper->Object) && !Made->leavesObject() &&
             !(*Made)->has(Trait::Stores);
    if (!Static)
      return Made && Made->Callee == Keeper->Callee && Made->argument(Number) &&
             !pointee(U, Code, Made->argument(Number));
    const Assignment Change = assignmentOf(S);
    // A store to the same field through a pointer may well be to the same object.
    if (Change.Plain && !storageOf(Change.Target) &&
        isa_and_nonnull<FieldDecl>(namedBy(Change.Target)) &&
        namedBy(Change.Target) == namedBy(assignmentOf(Store).Target))
      return !pointee(U, Code, Change.Value);
    return (Change.Plain && storageOf(Change.Target) == Static &&
            (namedBy(Change.Target) == Static ||
             holderOf(Change.Target) == holderOf(assignmentOf(Store).Target))) ||
           (Made && Made->InLibrary && Made->size() != 0 && (*Made)->has(Trait::Writes) &&
            holderOf(Made->argument(0)) == Static);
  };
  const Stmt *Exit = firstBareExit(Code, Store, Restores);
  if (!Exit || hasGuard(U, Code))
    return;
  const bool AtEnd = Exit == Code.owner()->getBody();
  Draft Found(U, Code.owner(), Store, Impact::High,
              (Static ? "the static " + quoted(Static) + " still points at "
                      : Keeper->name() + " keeps the address of ") +
                  quoted(Local) + " after " + quoted(Code.owner()) + " returns");
  Found.note(U.placeOf(SourceRange(AtEnd ? Exit->getEndLoc() : Exit->getBeginLoc())),
             quoted(Local) + " is gone from here on");
  const Key Parameter =
      Keeper && Keeper->summarised() ? U.node(Question::Use, Keeper->Callee, Number) : 0;
  if (Parameter != 0)
    Found.ifShows(Parameter, use::Stashed);
  if (Static || Parameter != 0) {
    const auto Later = after(Code, Store).take_front(Horizon);
    // A function that takes the address back on another path knows that it must.
    const bool Forgot = llvm::any_of(Later, [&](const Stmt *S) {
      return Restores(S) && !areExclusive(Code, Store, S) &&
             !(Static && pointee(U, Code, assignmentOf(S).Value));
    });
    const bool ReadHere = llvm::any_of(Later, [&](const Stmt *S) {
      return Static && isa<DeclRefExpr>(S) && variableOf(cast<Expr>(S)) == Static &&
             readsPointer(Code, cast<Expr>(S));
    });
    const auto BeforeExit = Later.take_front(after(Code, Store).size() - after(Code, Exit).size());
    Found
        .judgedOn({Parameter, Static ? detailFor(Static) : 0, Forgot, ReadHere,
                   Keeper ? U.node(Question::Effects, Keeper->Callee) : 0,
                   effectsIn(U, Code, BeforeExit, Keeper).size()})
        .judgedOn(effectsIn(U, Code, Later, Keeper));
  }
  Found.advise("copy the data to storage that lasts, or take the address back on every way out");
}

static bool addsToStatic(Unit &U, const Call &One, int Number) {
  return One->number(Trait::Stores) == Number && isStatic(namedBy(One.Object)) &&
         elementOf(One.Object->getType(), U.Context)->isPointerType();
}

static void run(Unit &U, const Body &Code) {
  if (!Code.isFunction() || runsOnce(Code))
    return;
  for (const Expr *E : Code.all<Expr>()) {
    const Assignment Change = assignmentOf(E);
    const VarDecl *Static = Change.Plain ? storageOf(Change.Target) : nullptr;
    if (isStatic(Static) && (Change.Target->getType()->isPointerType() ||
                             U.kindOf(Change.Target->getType()) == Kind::View))
      if (const VarDecl *Local = pointee(U, Code, Change.Value); Local && !Code.closureAround(E))
        report(U, Code, E, Local, Static, nullptr, 0);
  }
  for (const Call &One : Code.calls())
    for (int Number = 0; Number < One.size(); ++Number)
      if ((One->lists(Trait::Keeps, Number) || addsToStatic(U, One, Number) || One.summarised()) &&
          One.argument(Number)->getType()->isPointerType() && !isa<CXXConstructExpr>(One.Site))
        if (const VarDecl *Local = pointee(U, Code, One.argument(Number));
            Local && !Code.closureAround(One.Site))
          report(U, Code, One.Site, Local, nullptr, &One, Number);
}

static bool judge(Program &Facts, llvm::ArrayRef<std::uint64_t> Subjects, Finding &Found) {
  auto Statics = Subjects[KeptBy] != 0 ? Facts.details(Subjects[KeptBy], use::Stashed)
                                       : llvm::SmallVector<std::uint64_t>{Subjects[KeptIn]};
  for (const Key Later : Subjects.slice(LaterEffects, Subjects[CallsBeforeExit])) {
    const auto Reset = Facts.details(Later, effect::Resets);
    llvm::erase_if(Statics, [&](std::uint64_t One) {
      return Reset.size() >= Program::MaxDetails || llvm::is_contained(Reset, One);
    });
  }
  if (Subjects[RestoredElsewhere] != 0)
    return !Statics.empty();
  // A static that is read while the local lives, as by a callback of qsort, may be set before each
  // use. If the function that sets it leads to the read, that is plainly all it is for.
  llvm::erase_if(Statics, [&](std::uint64_t Static) {
    return Subjects[KeeperEffects] != 0 &&
           Facts.reaches(readersOf(Static), Subjects[KeeperEffects]);
  });
  const auto IsReadInTime = [&](std::uint64_t Static) {
    return Subjects[ReadInFunction] != 0 ||
           llvm::any_of(Subjects.drop_front(LaterEffects), [&](Key Effects) {
             return Facts.reaches(readersOf(Static), Effects) ||
                    Facts.reaches(IndirectCalls, Effects);
           });
  };
  if (llvm::all_of(Statics, IsReadInTime) ||
      (Subjects[KeeperEffects] != 0 && Facts.reaches(IndirectCalls, Subjects[KeeperEffects])))
    Found.Level = Impact::Low;
  return !Statics.empty();
}

extern const Check StackPointer{.OnBody = run, .Judge = judge};

} // namespace stringent
