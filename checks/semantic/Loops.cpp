// Finds the loops of a function, and what lies in each.
#include "checks/semantic/Loops.h"

namespace stringent {

static bool callsItself(const Function &Code, const Call &Invocation) {
  return Invocation.isOwn() && declaresSameEntity(Invocation.Callee, Code.owner()) &&
         (!Invocation.Object || as<CXXThisExpr>(Invocation.Object)) &&
         !Code.isInClosure(Invocation.Site);
}

/// Whether a function calls itself with just the arguments that it was given.
static bool isRetry(Function &Code, const Call &Itself) {
  const auto IsHandedOn = [&](const Expr *Argument, const ParmVarDecl *Parameter) {
    return variableOf(Argument) == Parameter && Code.paths().isFixed(Parameter);
  };
  return Itself.size() != 0 &&
         llvm::equal(Itself.Arguments, parametersOf(Code.owner()), IsHandedOn);
}

static bool mayLeadBack(const Stmt *S) {
  return isa<ForStmt, WhileStmt, DoStmt, CXXForRangeStmt, ObjCForCollectionStmt, LabelStmt>(S);
}

Loops::Loops(Function &Code) : Code(Code) {
  if (llvm::any_of(Code.nodes(), mayLeadBack))
    for (const Block *Member : Code.graph().blocksInCycles())
      if (Member->InCycle->Header == Member)
        ByCycleOrCallable[Member->InCycle] = &All.emplace_back(Code, *Member->InCycle);
  for (const Callable &Closure : Code.callables().drop_front())
    for (const Body::Operand &Use : Code.usesOf(Closure))
      if (Use.Of->has(Trait::Repeats) && !ByCycleOrCallable.contains(&Closure))
        ByCycleOrCallable[&Closure] = &All.emplace_back(Code, Closure, *Use.Of);
  llvm::SmallVector<const Call *> SelfCalls;
  for (const Call &Invocation : Code.calls())
    if (callsItself(Code, Invocation) && !isRetry(Code, Invocation))
      SelfCalls.push_back(&Invocation);
  if (!SelfCalls.empty())
    ByCycleOrCallable[&Code.callables().front()] = &All.emplace_back(Code, SelfCalls);
}

const Stmt *Loops::anchorOf(const Callable &Closure) {
  const Stmt *Anchor = Closure.Creation;
  for (const Body::Operand &Use : Code.usesOf(Closure))
    if (&Code.callableOf(Use.Of->Site) == &Code.callableOf(Closure.Creation) &&
        (Anchor == Closure.Creation || Code.graph().blockOf(Use.Of->Site).InCycle))
      Anchor = Use.Of->Site;
  return Anchor;
}

llvm::SmallVector<Loop *, 2> Loops::allAround(const Stmt *S) {
  llvm::SmallVector<Loop *, 2> Around;
  const auto Add = [&](const void *Key, const Stmt *Inside) {
    if (Loop *Repeat = ByCycleOrCallable.lookup(Key); Repeat && Repeat->repeats(Inside))
      Around.push_back(Repeat);
  };
  for (; S && !All.empty(); S = anchorOf(Code.callableOf(S))) {
    for (const Cycle *Ring = Code.graph().blockOf(S).InCycle; Ring; Ring = Ring->Outer) {
      // The answer must not shrink when the budget ends: callers rely on an earlier one.
      Code.spend();
      Add(Ring, S);
    }
    Add(&Code.callableOf(S), S);
  }
  return Around;
}

llvm::SmallVector<Loop *, 2> Loops::around(const Stmt *S) {
  llvm::SmallVector<Loop *, 2> Around = allAround(S);
  llvm::erase_if(Around, std::mem_fn(&Loop::isShort));
  return Around;
}

bool Loops::isRepeated(const Stmt *S) {
  return llvm::any_of(around(S), [](const Loop *Repeat) { return !Repeat->isRecursion(); });
}

/// The outermost loop statement that leads back within the cycle itself; else its label.
static const Stmt *statementOf(Function &Code, const Cycle &Ring) {
  const Stmt *Statement = nullptr;
  for (const Block *Latch : Ring.Latches)
    if (Latch->Repeats && (!Statement || Code.contains(Latch->Repeats, Statement)))
      Statement = Latch->Repeats;
  if (Statement || isa_and_nonnull<LabelStmt>(Ring.Header->Label))
    return Statement ? Statement : Ring.Header->Label;
  // A jump into a loop can make any of its blocks the first.
  for (const Block *Member : Code.graph().blocksOf(Ring))
    if (Member->InCycle == &Ring && (Member->Repeats || isa_and_nonnull<LabelStmt>(Member->Label)))
      return Member->Repeats ? Member->Repeats : Member->Label;
  return Code.callables().front().Root;
}

Loop::Loop(Function &Code, const Cycle &Ring)
    : Code(Code), Whole(statementOf(Code, Ring)), Home(&Code.callableOf(Whole)), Ring(&Ring) {}

Loop::Loop(Function &Code, const Callable &Closure, const Call &Algorithm)
    : Code(Code), Whole(Closure.Creation), Home(&Closure), Driver(&Algorithm) {}

Loop::Loop(Function &Code, llvm::ArrayRef<const Call *> SelfCalls)
    : Code(Code), Whole(Code.callables().front().Root), Home(&Code.callables().front()),
      Driver(SelfCalls.back()), SelfCalls(SelfCalls) {}

const Expr *Loop::range() const {
  if (const auto *For = dyn_cast<CXXForRangeStmt>(Whole))
    return For->getRangeInit();
  return Driver && !isRecursion() ? Driver->argument(Driver->Object ? Receiver : 0) : nullptr;
}

const Stmt *Loop::standIn(const Stmt *S) {
  while (S && &Code.callableOf(S) != Home)
    S = Code.loops().anchorOf(Code.callableOf(S));
  return S;
}

bool Loop::contains(const Stmt *S) {
  S = Code.indexOf(S) ? standIn(S) : nullptr;
  if (!S)
    return false;
  if (Ring)
    return Ring->contains(Code.graph().blockOf(S));
  if (!isRecursion())
    return true;
  gather();
  const Point At = Code.graph().pointOf(S);
  return !At.In->Steps.empty() && OnTheWay.contains(At.In->Steps[At.Step]);
}

bool Loop::repeats(const Stmt *S) {
  if (!contains(S))
    return false;
  findLastPasses();
  return !Recurring || Recurring->contains(&Code.graph().blockOf(standIn(S)));
}

bool Loop::alwaysRuns(const Stmt *S) {
  if (!contains(S))
    return false;
  const Graph &Flow = Code.graph();
  if (standIn(S) != S && !Flow.alwaysRuns(S))
    return false;
  S = standIn(S);
  const Block &Own = Flow.blockOf(S);
  if (Ring)
    return llvm::all_of(Ring->Latches,
                        [&](const Block *Latch) { return Flow.dominates(Own, *Latch); });
  if (!isRecursion())
    return Flow.alwaysRuns(S);
  return llvm::all_of(SelfCalls, [&](const Call *Itself) {
    return Flow.dominates(Own, Flow.blockOf(Itself->Site));
  });
}

void Loop::addStep(const Stmt *S) {
  Steps.push_back(S);
  for (const Change *Repeated : Code.paths().changesAt(S))
    ByShape[Repeated->Target->Shape].push_back(Repeated);
}

void Loop::gatherRecursion() {
  const auto Add = [this](const Stmt *S) {
    if (!OnTheWay.insert(S).second)
      return Walk::EndPath;
    addStep(S);
    return Walk::GoOn;
  };
  for (const Call *Itself : SelfCalls) {
    Code.graph().walkBefore(Itself->Site, Add);
    for (const auto &[Argument, Parameter] :
         llvm::zip(Itself->Arguments, parametersOf(Code.owner())))
      if (variableOf(Argument) != Parameter) {
        const Path *Target = Code.paths().of(Parameter);
        ByShape[Target].push_back(
            &Passed.emplace_back(Change{Change::Kind::Set, Itself->Site, Target, Argument}));
      }
  }
  std::ranges::reverse(Steps);
  for (const Call *Itself : SelfCalls) {
    Add(Itself->Site);
    Code.graph().walkAfter(Itself->Site, Add);
  }
}

void Loop::gather() {
  if (std::exchange(Gathered, true))
    return;
  const Graph &Flow = Code.graph();
  const auto AddAll = [&](const Callable &Part) {
    Flow.walkFrom(Flow.entryOf(Part), [this](const Stmt *S) {
      addStep(S);
      return Walk::GoOn;
    });
  };
  if (isRecursion())
    gatherRecursion();
  else if (!Ring)
    AddAll(*Home);
  for (const Block *Member : Ring ? Flow.blocksOf(*Ring) : llvm::ArrayRef<const Block *>())
    if (Code.spend(Member->Steps.size() + Code.callables().size()))
      for (const Stmt *S : Member->Steps)
        addStep(S);
  for (const Callable &Closure : Code.callables().drop_front())
    if (&Closure != Home && contains(Closure.Root))
      AddAll(Closure);
  findConditions();
}

void Loop::findConditions() {
  const auto Add = [this](Guard Whole) {
    for (const Guard &Plain : splitGuard(Whole))
      if (ConditionNumbers.try_emplace(bare(Plain.Test), Conditions.size()).second)
        Conditions.push_back(Plain);
    return false;
  };
  if (!Ring) {
    for (const Call *Itself : SelfCalls)
      Code.graph().anyGuard(Itself->Site, Add);
    for (const Expr *Result : isRecursion() ? llvm::ArrayRef<const Expr *>() : Home->Results)
      Add({Result, false});
    return;
  }
  const auto Stays = [this](const Block *To) { return Ring->contains(*To); };
  for (const Block *Member : Code.graph().blocksOf(*Ring))
    if (Member->Test && !llvm::all_of(Member->Next, Stays)) {
      const Guard GoesOn = Member->guardTo(**llvm::find_if(Member->Next, Stays));
      Add(GoesOn.Test ? GoesOn : Guard{Member->Test});
    }
}

llvm::ArrayRef<const Stmt *> Loop::steps() {
  gather();
  return Steps;
}

llvm::ArrayRef<Guard> Loop::conditions() {
  gather();
  return Conditions;
}

const Guard *Loop::conditionAround(const Expr *E) {
  gather();
  for (; E; E = dyn_cast_or_null<Expr>(Code.parent(E)))
    if (const auto Entry = ConditionNumbers.find(E); Entry != ConditionNumbers.end())
      return &Conditions[Entry->second];
  return nullptr;
}

bool Loop::anyGuard(const Stmt *S, llvm::function_ref<bool(const Guard &)> Visit) {
  bool Holds = false;
  Code.graph().anyGuard(S, [&](const Guard &Known) {
    if (!contains(Known.Test))
      return true;
    return Holds = !conditionAround(bare(Known.Test)) && Visit(Known);
  });
  return Holds;
}

llvm::ArrayRef<const Change *> Loop::changesOfShape(const Path &Shape) {
  gather();
  const auto Entry = ByShape.find(Shape.Shape);
  return Entry == ByShape.end() ? llvm::ArrayRef<const Change *>() : Entry->second;
}

llvm::SmallVector<const Change *> Loop::changesOf(const Path &Storage) {
  llvm::SmallVector<const Change *> Bearing;
  for (const Path *Part = &Storage; Part; Part = Part->Parent)
    for (const Change *Repeated : changesOfShape(*Part))
      if (Code.spend() && Repeated->bearsOn(Storage))
        Bearing.push_back(Repeated);
  return Bearing;
}

bool Loop::declares(const VarDecl *Variable) {
  if (!isAutomatic(Variable))
    return false;
  if (isLocal(Variable))
    return contains(Variable->hasInit() ? static_cast<const Stmt *>(Variable->getInit())
                                        : Code.declarationOf(Variable));
  const Callable *Closure = Code.callableFor(dyn_cast<Decl>(Variable->getDeclContext()));
  return Closure && Closure->Creation && (Closure != Home || !Ring) && contains(Closure->Root);
}

} // namespace stringent
