#include "checks/analysis/Draft.h"
#include "checks/analysis/Flow.h"
#include "checks/analysis/Loops.h"
#include "checks/program/Program.h"
#include "checks/static/Effects.h"

namespace stringent {

static bool mayReturnBuffer(Unit &U, const Call &Made) {
  if (!Made.summarised())
    return Made->has(Trait::Buffer) &&
           !(Made->has(Trait::Into) && !isNull(Made.argument(Trait::Into), U.Context));
  const QualType Type = Made.Site->getType();
  if (Made.Site->isLValue() ? U.kindOf(Type) != Kind::String
                            : !Type->isPointerType() || (Made.size() == 0 && !Made.Object))
    return false;
  const Body *Callee = U.definitionOf(Made.Callee);
  return !Callee || llvm::any_of(Callee->results(), [&](const Expr *Value) {
    const Expr *Source = baseOf(Callee->valueOf(Value));
    if (const VarDecl *Cursor = variableOf(Source);
        isAutomatic(Cursor) && !isa<ParmVarDecl>(Cursor) && Cursor->hasInit())
      Source = baseOf(Cursor->getInit());
    const Call *Inner = Callee->callAt(Source);
    return isStatic(namedBy(Source)) ||
           (Inner && (!Inner->Object || Inner->summarised() || isStatic(namedBy(Inner->Object))));
  });
}

/// Whether the second call has the arguments of the first, and so writes the same result again.
static bool isRepeat(Unit &U, const Body &Code, const Call &First, const Call &Second) {
  const auto Same = [&](const Expr *A, const Expr *B) {
    return isSame(A, B, U.Context) && !A->HasSideEffects(U.Context);
  };
  if (First.Callee != Second.Callee || First->has(Trait::Into) ||
      (First.Object && !isSame(First.Object, Second.Object, U.Context)) ||
      !llvm::equal(First.Arguments, Second.Arguments, Same))
    return false;
  const auto LineOf = [&](const Call &One) {
    return U.Sources.getExpansionLineNumber(One.Site->getBeginLoc());
  };
  // Further apart, what a pointer leads to may have changed in between.
  const auto IsSteady = [&](const DeclRefExpr *Use) {
    const VarDecl *Variable = variableOf(Use);
    return !Variable || (isAutomatic(Variable) && Variable->getType()->isArithmeticType() &&
                         llvm::none_of(Code.changes(Variable), [&](const Expr *Change) {
                           return Code.order(Change) > Code.order(First.Site) &&
                                  Code.order(Change) < Code.order(Second.Site);
                         }));
  };
  return LineOf(First) + 1 >= LineOf(Second) ||
         (!Second.Object && llvm::all_of(Code.all<DeclRefExpr>(Second.Site), IsSteady));
}

static bool mayOverwrite(Unit &U, const Body &Code, const Call &First, const Call &Second) {
  if (&First == &Second || isRepeat(U, Code, First, Second))
    return false;
  if (!Second.summarised())
    return First.summarised()
               ? !overwrittenBy(Second).empty()
               : llvm::is_contained(overwrittenBy(Second), contentHash(First->text(Trait::Buffer)));
  return !First.summarised() || First.Callee == Second.Callee ||
         U.Context.hasSameType(First.Site->getType(), Second.Site->getType());
}

static void report(Unit &U, const Body &Code, const Call &First, const Call &Second,
                   const Expr *Use) {
  Draft Found(U, Code.owner(), Second.Site, Impact::High,
              Second.name() + " overwrites the static result of " +
                  (First.Callee == Second.Callee ? "an earlier call" : First.name()) +
                  " while that is still in use");
  Found.note(First.Site, "this result lies in static storage")
      .note(Use, "it is used here, after both calls");
  if (First.summarised() || Second.summarised())
    Found
        .judgedOn({First.summarised() ? U.node(Question::Buffer, First.Callee) : 0,
                   contentHash(First->text(Trait::Buffer)),
                   Second.summarised() ? U.node(Question::Effects, Second.Callee) : 0})
        .judgedOn(overwrittenBy(Second));
  Found.advise(
      "copy the first result before the second call, or use a variant that takes a buffer");
}

/// The expression that still stands for the call's storage, after casts, choices and c_str().
static const Expr *carrier(const Body &Code, const Expr *E) {
  for (;;) {
    const auto *Outer = dyn_cast_or_null<Expr>(Code.consumer(E));
    const auto [Taker, Number] = Code.callTaking(E);
    const auto *Choice = dyn_cast_or_null<ConditionalOperator>(Outer);
    if (Taker && Number == Receiver && Taker->returns("characters"))
      E = Taker->Site;
    else if (isa_and_nonnull<ExplicitCastExpr>(Outer) ||
             (Choice && !Code.contains(Choice->getCond(), E)))
      E = Outer;
    else
      return Code.wrapped(E);
  }
}

static void checkArguments(Unit &U, const Body &Code, const Call &First, const Expr *Value) {
  const Call *Taker = Code.callTaking(Value).first;
  const auto *Operator = Taker ? dyn_cast<CXXOperatorCallExpr>(Taker->Site) : nullptr;
  // The left operand of << is done with before the right one is worked out.
  if (!Taker ||
      (Operator && (Operator->getOperator() == OO_LessLess || Operator->isAssignmentOp())) ||
      (!Value->isGLValue() && !Value->getType()->isPointerType()))
    return;
  for (const Call &Second : Code.callsWithin(Taker->Site).drop_front())
    if (Code.order(Second.Site) > Code.order(Value) && !Code.contains(Value, Second.Site) &&
        mayOverwrite(U, Code, First, Second))
      return report(U, Code, First, Second, Taker->Site);
}

static void checkVariable(Unit &U, const Body &Code, const Call &First, const Expr *Value) {
  const auto *Outer = dyn_cast_or_null<Expr>(Code.parent(Value));
  const Expr *Store =
      Outer && assignmentOf(Outer).Plain && assignmentOf(Outer).Value == Value ? Outer : nullptr;
  const ValueDecl *Holder = Store ? namedBy(assignmentOf(Store).Target) : Code.initialised(Value);
  if (!isAutomatic(Holder) || Holder->isImplicit() ||
      !(Holder->getType()->isPointerType() || Holder->getType()->isReferenceType()))
    return;
  const auto Reads = [&](const Expr *Use) {
    const Stmt *Taker = Code.consumer(Use);
    const auto *Unary = dyn_cast_or_null<UnaryOperator>(Taker);
    return isa_and_nonnull<Expr, ReturnStmt>(Taker) && !isa<BinaryOperator>(Taker) &&
           !(Unary && Unary->getOpcode() == UO_LNot) &&
           !Code.wrapped(Use)->getType()->isBooleanType() &&
           Code.lastChange(Use) == std::optional(Store);
  };
  constexpr int MaxReports = 3;
  int Reports = 0;
  const Call *Next = &First + 1;
  constexpr std::size_t Nearby = 32;
  const auto Uses = Code.references(Holder);
  const auto *Later = llvm::partition_point(
      Uses, [&](const Expr *Use) { return Code.order(Use) < Code.order(Value); });
  for (const Expr *Use : llvm::ArrayRef(Later, Uses.end()).take_front(Nearby)) {
    if (!Reads(Use))
      continue;
    const Call *Taker = Code.callTaking(Use).first;
    const std::size_t End = Taker && !isa<CXXOperatorCallExpr>(Taker->Site)
                                ? Code.order(Taker->Site) + Code.within(Taker->Site).size()
                                : Code.order(Use);
    for (; Next != Code.calls().end() && Code.order(Next->Site) < End && Reports < MaxReports;
         ++Next) {
      if (Code.contains(Next->Site, Use) || Code.contains(Value, Next->Site) ||
          Code.closureAround(Next->Site) != Code.closureAround(Use) ||
          !mayOverwrite(U, Code, First, *Next) ||
          (Code.order(Next->Site) < Code.order(Use) && areExclusive(Code, Next->Site, Use)))
        continue;
      report(U, Code, First, *Next, Use);
      Reports += First.summarised() || Next->summarised() ? 1 : MaxReports;
    }
  }
}

/// A loop that resumes a hidden scan, as with strtok(NULL, ...), loses its place to a new scan.
static void checkResumption(Unit &U, const Body &Code, const Call &Resume) {
  const auto Loops = loopsAround(Code, Resume.Site);
  const Stmt *Outer = Code.consumer(Resume.Site);
  const ValueDecl *Token =
      Outer && assignmentOf(Outer).Plain ? namedBy(assignmentOf(Outer).Target) : nullptr;
  if (!Token || Loops.empty() || !Loops.front().condition() ||
      !Code.mentions(Loops.front().condition(), Token))
    return;
  for (const Call &Other : Code.callsWithin(Loops.front().statement())) {
    const Stmt *Taker = Code.consumer(Other.Site);
    const bool Restarts = Other.Callee == Resume.Callee &&
                          !isNull(Other.argument(Trait::Resumes), U.Context) &&
                          !(Taker && namedBy(assignmentOf(Taker).Target) == Token &&
                            loopsAround(Code, Other.Site).size() == Loops.size());
    if (!Loops.front().repeats(Other.Site) || Loops.front().endsAfter(Other.Site) ||
        !(Restarts || Other.summarised()))
      continue;
    Draft Found(U, Code.owner(), Other.Site, Impact::High,
                Other.name() +
                    " starts a new scan, so the loop around it loses its place in the first one");
    if (!Restarts)
      Found.judgedOn({0, overwrittenBy(Resume).front(), U.node(Question::Effects, Other.Callee)});
    Found.note(Resume.Site, Resume.name() + " keeps its place in static storage")
        .advise("use the variant that keeps its place in a variable of yours");
  }
}

static void run(Unit &U, const Body &Code) {
  for (const Call &One : Code.calls()) {
    if (const Expr *Start = One.argument(Trait::Resumes);
        Start && isNull(Start, U.Context) && !overwrittenBy(One).empty())
      checkResumption(U, Code, One);
    if (Code.calls().size() < 2 || !mayReturnBuffer(U, One))
      continue;
    const Expr *Value = carrier(Code, One.Site);
    checkArguments(U, Code, One, Value);
    checkVariable(U, Code, One, Value);
  }
}

/// The subjects are the first call's node or buffer, and the second call's node or buffers.
static bool judge(Program &Facts, llvm::ArrayRef<std::uint64_t> Subjects, Finding &Found) {
  const auto Returned = Subjects[0] != 0 ? Facts.details(Subjects[0], Yes)
                                         : llvm::SmallVector<std::uint64_t>{Subjects[1]};
  for (const std::uint64_t Buffer : Returned) {
    if (!llvm::is_contained(Subjects[2] != 0
                                ? llvm::ArrayRef(Facts.details(Subjects[2], effect::Overwrites))
                                : Subjects.drop_front(3),
                            Buffer))
      continue;
    // In a large program, a long enough chain of calls leads from anywhere to anywhere.
    constexpr std::size_t ShortChain = 4;
    if (Subjects[2] != 0 &&
        Facts.evidence(Subjects[2], effect::Overwrites, Buffer).size() > ShortChain)
      continue;
    for (const auto &[Node, Kinds] :
         {std::pair(Subjects[0], Yes), std::pair(Subjects[2], effect::Overwrites)})
      for (const Note &Step : Node != 0 ? Facts.evidence(Node, Kinds, Buffer) : std::vector<Note>())
        Found.Notes.insert(Found.Notes.end() - std::min<long>(2, std::ssize(Found.Notes) - 1),
                           Step);
    return true;
  }
  return false;
}

extern const Check SharedBuffer{.OnBody = run, .Judge = judge};

} // namespace stringent
