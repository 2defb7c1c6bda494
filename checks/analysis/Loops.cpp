#include "checks/analysis/Loops.h"

#include "checks/analysis/Flow.h"

#include "clang/AST/Attr.h"

namespace stringent {

static constexpr std::int64_t FewPasses = 16;

const Expr *Loop::condition() const {
  if (const auto *For = dyn_cast<ForStmt>(Whole))
    return For->getCond();
  if (const auto *While = dyn_cast<WhileStmt>(Whole))
    return While->getCond();
  const auto *Do = dyn_cast<DoStmt>(Whole);
  return Do ? Do->getCond() : nullptr;
}

const Expr *Loop::range() const {
  if (const auto *For = dyn_cast<CXXForRangeStmt>(Whole))
    return For->getRangeInit();
  return Driver && !isRecursion() ? Driver->argument(0) : nullptr;
}

bool Loop::repeats(const Stmt *S) const {
  if (const auto *For = dyn_cast<CXXForRangeStmt>(Whole))
    return Code->contains(For->getBody(), S) || Code->contains(For->getLoopVarStmt(), S) ||
           Code->contains(For->getInc(), S);
  if (const auto *Each = dyn_cast<ObjCForCollectionStmt>(Whole))
    return Code->contains(Whole, S) && !Code->contains(Each->getCollection(), S);
  const auto *For = dyn_cast<ForStmt>(Whole);
  return Code->contains(Whole, S) && !(For && Code->contains(For->getInit(), S));
}

static bool boundsToFew(const Body &Code, const Loop &Repeat, const Expr *Condition) {
  const auto *Binary = as<BinaryOperator>(Condition);
  if (Binary && Binary->getOpcode() == BO_LAnd)
    return boundsToFew(Code, Repeat, Binary->getLHS()) ||
           boundsToFew(Code, Repeat, Binary->getRHS());
  if (!Binary || !Binary->isComparisonOp())
    return false;
  const VarDecl *Counter = dyn_cast_or_null<VarDecl>(holderOf(Binary->getLHS()));
  const auto Bound = integerValue(Code.valueOf(Binary->getRHS()), Code.context());
  if (!Bound || !Counter || !Counter->getType()->isIntegerType())
    return false;
  const Expr *Start = isa<ParmVarDecl>(Counter) ? nullptr : Counter->getInit();
  const auto All = Code.changes(Counter);
  const auto *After = partition_point(All, [&](const Expr *Change) {
    return !Repeat.repeats(Change) && Code.order(Change) < Code.order(Condition);
  });
  if (After != All.begin())
    Start = assignmentOf(After[-1]).Plain ? assignmentOf(After[-1]).Value : nullptr;
  const auto First = integerValue(Start, Code.context());
  return First && *Bound - FewPasses <= *First && *First <= *Bound + FewPasses &&
         llvm::none_of(Repeat.changes(Counter),
                       [](const Expr *Change) { return assignmentOf(Change).Plain; }) &&
         !Repeat.changes(Counter).empty();
}

bool Loop::isShort() const {
  if (const Expr *Range = strip(range())) {
    if (const auto *List = dyn_cast<CXXStdInitializerListExpr>(Range))
      Range = strip(List->getSubExpr());
    const ConstantArrayType *Array = Code->context().getAsConstantArrayType(Range->getType());
    return Array && Array->getSize().ule(FewPasses);
  }
  return condition() && (integerValue(condition(), Code->context()) == 0 ||
                         boundsToFew(*Code, *this, condition()));
}

/// The loop or switch that a break or continue belongs to.
static const Stmt *targetOf(const Body &Code, const Stmt *Jump) {
  const Stmt *Outer = Code.parent(Jump);
  while (Outer && !isLoop(Outer) && !(isa<BreakStmt>(Jump) && isa<SwitchStmt>(Outer)))
    Outer = Code.parent(Outer);
  return Outer;
}

static bool exitsLoop(const Body &Code, const Stmt *Whole, const Stmt *S) {
  if (const auto *Goto = dyn_cast<GotoStmt>(S))
    return !Code.contains(Whole, Goto->getLabel()->getStmt()) &&
           Code.order(Goto->getLabel()->getStmt()) > Code.order(S);
  if (isa<BreakStmt>(S))
    return targetOf(Code, S) == Whole;
  return !isa<CompoundStmt, IfStmt, SwitchCase, ContinueStmt>(S) && leaves(Code, S) &&
         Code.closureAround(S) == Code.closureAround(Whole);
}

/// Whether the statement gives a variable the value that fails the condition.
static bool fails(const Expr *Condition, const Stmt *S, const ASTContext &Context) {
  const Assignment Change = isa<Expr>(S) ? assignmentOf(strip(cast<Expr>(S))) : Assignment();
  if (!Change.Plain || !Condition)
    return false;
  const auto IsTarget = [&](const Expr *E) { return isSame(E, Change.Target, Context); };
  const auto Value = integerValue(Change.Value, Context);
  if (const auto *Not = as<UnaryOperator>(Condition); Not && Not->getOpcode() == UO_LNot)
    return IsTarget(Not->getSubExpr()) && Value.value_or(0) != 0;
  const auto *Binary = as<BinaryOperator>(Condition);
  if (!Binary)
    return IsTarget(Condition) && Value == 0;
  if (Binary->getOpcode() == BO_LAnd)
    return fails(Binary->getLHS(), S, Context) || fails(Binary->getRHS(), S, Context);
  return (Binary->getOpcode() == BO_LT || Binary->getOpcode() == BO_NE) &&
         IsTarget(Binary->getLHS()) && isSame(Binary->getRHS(), Change.Value, Context);
}

bool Loop::endsAfter(const Stmt *S) const {
  if (Driver)
    return isRecursion() &&
           (Code->order(S) < Code->order(Driver->Site)
                ? areExclusive(*Code, S, Driver->Site)
                : !Code->contains(Driver->Site, S) && areExclusive(*Code, Driver->Site, S));
  const auto EndsIt = [this](const Stmt *One) {
    if (!fails(condition(), One, Code->context()))
      return false;
    const Expr *Store = strip(cast<Expr>(One));
    return llvm::all_of(changes(namedBy(assignmentOf(Store).Target)), [&](const Expr *Other) {
      return Code->order(Other) <= Code->order(Store) || areExclusive(*Code, Store, Other);
    });
  };
  for (; S != Whole; S = Code->parent(S)) {
    if (exitsLoop(*Code, Whole, S))
      return true;
    const auto Later = Code->following(S);
    if (llvm::any_of(Later, EndsIt))
      return true;
    const auto *Jump = llvm::find_if(
        Later, [this](const Stmt *One) { return !isa<SwitchCase>(One) && leaves(*Code, One); });
    if (Jump != Later.end())
      return exitsLoop(*Code, Whole, *Jump) &&
             std::all_of(Later.begin(), Jump,
                         [this](const Stmt *One) { return Code->all<ContinueStmt>(One).empty(); });
  }
  return false;
}

llvm::SmallVector<const Expr *> Loop::exits() const {
  llvm::SmallVector<const Expr *> Conditions;
  if (condition())
    Conditions.push_back(condition());
  for (const Stmt *S : Code->within(Whole)) {
    const auto *Return = dyn_cast<ReturnStmt>(S);
    if (Driver ? !Return : isa<Expr>(S) || !exitsLoop(*Code, Whole, S))
      continue;
    if (Driver && Return->getRetValue())
      Conditions.push_back(Return->getRetValue());
    for (const Expr *Guard = guardOf(*Code, S, Whole); Guard;
         Guard = guardOf(*Code, Code->parent(Guard), Whole))
      Conditions.push_back(Guard);
  }
  return Conditions;
}

bool Loop::declares(const ValueDecl *Variable) const {
  if (const auto *Part = dyn_cast<BindingDecl>(Variable))
    Variable = Part->getDecomposedDecl();
  if (const auto *Parameter = dyn_cast_or_null<ParmVarDecl>(Variable)) {
    const auto Uses = Code->references(Parameter);
    if (Parameter->getDeclContext() != dyn_cast<DeclContext>(Code->owner()))
      return !Uses.empty() && Code->contains(Whole, Code->closureAround(Uses.front()));
    return isRecursion() &&
           variableOf(Driver->argument(static_cast<int>(Parameter->getFunctionScopeIndex()))) !=
               Parameter;
  }
  return isAutomatic(Variable) && repeats(Code->declarationOf(cast<VarDecl>(Variable)));
}

llvm::SmallVector<const Expr *> Loop::changes(const ValueDecl *Variable) const {
  llvm::SmallVector<const Expr *> Repeated;
  const auto All = Code->changes(Variable);
  for (const auto *At = partition_point(
           All, [this](const Expr *One) { return Code->order(One) < Code->order(Whole); });
       At != All.end() && Code->contains(Whole, *At); ++At)
    if (repeats(*At))
      Repeated.push_back(*At);
  return Repeated;
}

bool Loop::steps(const ValueDecl *Variable) const {
  const auto All = changes(Variable);
  return !All.empty() && Variable->getType()->isIntegerType() &&
         llvm::all_of(All, [](const Expr *Change) {
           return assignmentOf(Change) && !assignmentOf(Change).Value;
         });
}

/// Whether equal arguments give an equal result, as far as its declaration tells.
static bool isAccessor(const Call &One) {
  return One.isPure() || One.leavesObject() || isa<CXXConstructExpr>(One.Site) ||
         One.returns("characters") || One.returns("element") || One.returns("argument") ||
         (isa<CXXOperatorCallExpr>(One.Site) && !One.Object && !assignmentOf(One.Site));
}

bool Loop::varies(const Expr *E) const { return varies(E, 0); }

bool Loop::varies(const Expr *E, int Depth) const {
  constexpr int MaxDepth = 6;
  if (!repeats(E))
    return false;
  if (Depth > MaxDepth || !llvm::all_of(Code->callsWithin(E), isAccessor))
    return true;
  return llvm::any_of(Code->within(E), [&](const Stmt *S) {
    const ValueDecl *Named =
        isa<DeclRefExpr, MemberExpr, ObjCIvarRefExpr>(S) ? namedBy(cast<Expr>(S)) : nullptr;
    if (!Named)
      return false;
    if (declares(Named)) {
      const Expr *Value = Code->valueOf(cast<Expr>(S));
      return Value == S || varies(Value, Depth + 1);
    }
    // An object that is edited in place is still the same one; an iterator that is moved is not.
    const CXXRecordDecl *Class = Named->getType().getNonReferenceType()->getAsCXXRecordDecl();
    const bool Owns = Class && Class->hasDefinition() && !Class->hasTrivialDestructor();
    return llvm::any_of(changes(Named), [&](const Expr *Change) {
      const Call *Editor = Code->callAt(Change);
      if (isa<UnaryOperator>(Change) && !assignmentOf(Change) && Named->getType()->isRecordType())
        return !Code->contains(E, Change);
      return !Owns || !Editor || assignmentOf(Change).Plain || namedBy(Editor->Object) != Named ||
             Editor->size() == 0;
    });
  });
}

static const Call *algorithmRunning(const Body &Code, const Expr *Lambda) {
  const Expr *Passed = Lambda;
  if (const ValueDecl *Name = Code.initialised(Code.wrapped(Lambda));
      Name && !Code.references(Name).empty())
    Passed = Code.references(Name).front();
  const Call *Taker = Code.callTaking(Passed).first;
  if (Taker && isa<CXXConstructExpr>(Taker->Site))
    Taker = Code.callTaking(Taker->Site).first;
  return Taker && (*Taker)->has(Trait::Repeats) ? Taker : nullptr;
}

/// Whether a function calls itself with just the arguments that it was given.
static bool isRetry(const Body &Code, const Call &Itself) {
  return Itself.size() != 0 && llvm::equal(Itself.Arguments, Code.function()->parameters(),
                                           [&](const Expr *Argument, const ParmVarDecl *Parameter) {
                                             return variableOf(Argument) == Parameter &&
                                                    Code.changes(Parameter).empty();
                                           });
}

static std::optional<Loop> loopAt(const Body &Code, const Stmt *S) {
  if (isLoop(S))
    return Loop(Code, S);
  if (const Call *Algorithm =
          isa<LambdaExpr, BlockExpr>(S) ? algorithmRunning(Code, cast<Expr>(S)) : nullptr)
    return Loop(Code, S, Algorithm);
  if (Code.function() && S == Code.function()->getBody())
    if (const Call *Itself = Code.recursiveCall(); Itself && !isRetry(Code, *Itself))
      return Loop(Code, S, Itself);
  return std::nullopt;
}

llvm::SmallVector<Loop, 2> loopsAround(const Body &Code, const Stmt *S) {
  llvm::SmallVector<Loop, 2> Loops;
  for (const Stmt *Outer = Code.parent(S); Outer; Outer = Code.parent(Outer))
    if (const auto Found = loopAt(Code, Outer);
        Found && Found->repeats(S) && !Found->isShort() && !Found->endsAfter(S))
      Loops.push_back(*Found);
  return Loops;
}

llvm::SmallVector<Loop, 2> loopsIn(const Body &Code) {
  llvm::SmallVector<Loop, 2> Loops;
  for (const Stmt *S : Code.nodes())
    if (const auto Found = loopAt(Code, S); Found && !Found->isShort())
      Loops.push_back(*Found);
  return Loops;
}

} // namespace stringent
