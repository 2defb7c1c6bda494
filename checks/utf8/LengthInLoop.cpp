// Measuring a string reads all of it, and a loop over that string repeats it.
#include "checks/program/Growth.h"
#include "checks/semantic/Strings.h"
#include "checks/utf8/LoopFixes.h"
#include "checks/utf8/Tails.h"

namespace stringent {

/// Whether it is a field of a record that the loop hands to the project's functions, as a lexer's
/// position is.
static bool isMovedByHelper(Function &Code, const Expr *Position, Loop &Repeat) {
  const Path *Field = as<MemberExpr>(Position) ? Code.paths().of(Position) : nullptr;
  return Field && Field->Parent &&
         llvm::any_of(Repeat.changesOfShape(*Field->Parent), [](const Change *Loan) {
           return Loan->How == Change::Kind::Lend && Loan->By && Loan->By->isOwn();
         });
}

/// Whether the number is a buffer's size: it grows by steps that double, or by calls that know
/// nothing of the text.
static bool isRoom(Function &Code, const Expr *Number, const Expr *Count, Loop &Repeat) {
  const auto IsBlind = [&](const Change *Edit) {
    if (Edit->How == Change::Kind::Step)
      return Repeat.motionOf(Edit->Value).Scales;
    return Edit->How == Change::Kind::Lend && Edit->By &&
           llvm::none_of(Code.all<DeclRefExpr>(Count), [&](const DeclRefExpr *Name) {
             return variableOf(Name) && Code.mentions(Edit->By->Site, Name->getDecl());
           });
  };
  const Path *Place = variableOf(Number) ? Code.paths().of(Number) : nullptr;
  return Place && !Repeat.changesOfShape(*Place).empty() &&
         llvm::all_of(Repeat.changesOfShape(*Place), IsBlind);
}

/// Whether the count is the bound that a counter or a cursor of the loop runs up to.
static bool boundsLoop(Function &Code, const Expr *Count, Loop &Repeat) {
  // The count may be kept in a local for the pass.
  const Guard *Around = Repeat.conditionAround(Count);
  const Change *Kept = Around ? nullptr : Code.values().storeOf(Count);
  const auto Holds = [&](const Expr *Side) {
    return Code.contains(Side, Count) || (Kept && isLocal(Kept->Target->variable()) &&
                                          Code.mentions(Side, Kept->Target->variable()));
  };
  const auto IsBound = [&](const Guard &GoesOn) {
    Relation Test = relationOf(GoesOn);
    if (!Test.Right || (!Holds(Test.Left) && !Holds(Test.Right)))
      return false;
    Test = Holds(Test.Left) ? Test.mirrored() : Test;
    const auto *Rest = as<BinaryOperator>(Test.Right);
    const bool IsSubtracted = Rest && Rest->getOpcode() == BO_Sub && Holds(Rest->getRHS());
    // A loop that comes down to the count makes fewer passes for a longer string.
    const bool IsFloor =
        (Test.Operator == BO_GT || Test.Operator == BO_GE) && Repeat.motionOf(Test.Left).Down;
    const bool IsArithmetic = llvm::all_of(Code.callsWithin(Test.Right), [&](const Call &Part) {
      return !Code.contains(Part.Site, Count) || Part.Site == Count;
    });
    return !IsSubtracted && !IsFloor && IsArithmetic && !isRoom(Code, Test.Left, Count, Repeat) &&
           (tracksLoop(Code, Test.Left, Repeat) ||
            (Around && Test.Operator == BO_LT && isMovedByHelper(Code, Test.Left, Repeat)));
  };
  return Around ? IsBound(*Around)
                : Kept && Code.spend(Repeat.conditions().size()) &&
                      llvm::any_of(Repeat.conditions(), IsBound);
}

/// Whether the length of a short string is a bound too, so that the loop makes few passes.
static bool hasShortBound(Function &Code, Loop &Repeat) {
  const auto IsShortBound = [&](const Call &Count) {
    const Expr *Counted =
        Count.isDirect() && Count.size() == 1 ? Count.argument(0) : Count.argument(Trait::Scans);
    return Counted && Repeat.alwaysRuns(Count.Site) && isShort(Code, stringOf(Code, Counted)) &&
           !Repeat.varies(Counted) && boundsLoop(Code, Count.Site, Repeat);
  };
  return Code.spend(Repeat.conditions().size()) &&
         llvm::any_of(Repeat.conditions(), [&](const Guard &GoesOn) {
           return llvm::any_of(Code.callsWithin(GoesOn.Test), IsShortBound);
         });
}

/// Compilers turn such a length into a test of the first byte; GCC does so even at -O0.
static bool onlyTestsForEmpty(Function &Code, const Work &Count) {
  const FunctionDecl *Counter = Count.By->function();
  if (!Counter || !Counter->getIdentifier() || Counter->getBuiltinID() == 0 ||
      !Count.Described->has(Trait::Counts))
    return false;
  const Expr *Length = Code.withCasts(Count.By->Site);
  const Stmt *Consumer = Code.consumer(Length);
  const auto *Test = dyn_cast_or_null<BinaryOperator>(Consumer);
  if (!Test || !Test->isComparisonOp())
    return Code.wrapped(Length)->getType()->isBooleanType() ||
           Code.graph().blockOf(Length).Test == Code.wrapped(Length) ||
           (isa_and_nonnull<UnaryOperator>(Consumer) &&
            cast<UnaryOperator>(Consumer)->getOpcode() == UO_LNot);
  const Relation Holds =
      Code.contains(Test->getLHS(), Length) ? relationOf({Test}) : relationOf({Test}).mirrored();
  return integerValue(Holds.Right, Code.context()) ==
         (Holds.Operator == BO_LT || Holds.Operator == BO_GE ? 1 : 0);
}

/// Whether it is made only while a variable has the value that stands for "not known", and is then
/// kept there.
static bool isKeptOnceKnown(Function &Code, const Work &Count, Loop &Repeat) {
  const Change *Store = Code.values().storeOf(Count.By->Site);
  const auto IsUnknownSoFar = [&](const Guard &Known) {
    const Relation Holds = relationOf(Known);
    return (Holds.Operator == BO_EQ || Holds.Operator == BO_LT) &&
           Code.paths().of(Holds.Left) == Store->Target &&
           (!Holds.Right ||
            (!Holds.Right->isValueDependent() && Holds.Right->isEvaluatable(Code.context())));
  };
  const auto Forgets = [&](const Change *Other) {
    return Other->How == Change::Kind::Set && !Code.callOf(Other->Value);
  };
  return Store && llvm::none_of(Repeat.changesOfShape(*Store->Target), Forgets) &&
         Code.graph().anyGuard(Count.Site, IsUnknownSoFar);
}

/// Whether it only begins a copy that the pass goes on to change.
static bool startsOwnCopy(Function &Code, const Work &Count) {
  const ValueDecl *Copy =
      Count.By->isConstruction() ? Code.initialised(Code.wrapped(Count.By->Site)) : nullptr;
  return isLocal(Copy) && Code.kindOf(Copy->getType()) == Kind::String &&
         llvm::any_of(Code.paths().contentsOf(*Code.paths().of(Copy)), [&](const Path *Part) {
           return llvm::any_of(Code.paths().changesOfShape(*Part),
                               [](const Change *Edit) { return !Edit->Declares; });
         });
}

/// As in `i = strlen(s) - 1`.
static bool sendsCounterToEnd(Function &Code, const Work &Count, Loop &Repeat) {
  const Assignment Store = assignmentOf(Code.statementOf(Count.Site));
  const auto *Sum = as<BinaryOperator>(Store.Value);
  const Expr *Length =
      Sum && integerValue(Sum->getRHS(), Code.context()) ? Sum->getLHS() : Store.Value;
  return Store.Plain && bare(Length) == Count.Site && Repeat.motionOf(Store.Target).Up &&
         !Repeat.motionOf(Store.Target).Restarts;
}

static bool judgeCount(const Work &Count, Loop &Repeat, Suspect &Case) {
  Function &Code = Case.Code;
  const Expr *String = stringOf(Code, Count.Text);
  const bool IsMeasure = Count.By->Site->getType()->isIntegerType();
  if ((Count.If.Of && !IsMeasure) || Count.Text == Count.By->argument(Trait::Appends) ||
      (Count.Amount && Repeat.varies(Count.Amount)))
    return false;
  if (Case.exempt("the text is short", isShort(Code, String) || hasShortBound(Code, Repeat)) ||
      Case.exempt("it only asks whether the text is empty", onlyTestsForEmpty(Code, Count)) ||
      Case.exempt("the count is kept for later passes", isKeptOnceKnown(Code, Count, Repeat)))
    return false;
  if (Repeat.varies(String))
    return (!Count.Amount || !Count.Amount->getType()->isIntegerType()) &&
           judgeTail(Count, Repeat, Case);
  if (Case.exempt("each pass needs a copy of its own", startsOwnCopy(Code, Count)) ||
      Case.exempt("it sends the counter to the end", sendsCounterToEnd(Code, Count, Repeat)))
    return false;
  if (!boundsLoop(Code, Count.By->Site, Repeat) &&
      (Case.lacks("that the loop goes through this text", !goesThrough(Code, String, Repeat)) ||
       Case.exempt("each pass puts new text in the buffer", isRefilled(Code, String, Repeat))))
    return false;
  Report Draft = reportQuadratic(Case, Count, Repeat, "rescans " + Code.describe(String), String);
  lowerIfHoisted(Draft, Case, Count, Repeat);
  const std::optional<FixPlan> Plan = countOnce(Code, Count, Repeat);
  const bool IsUnchanged = Plan && Plan->risk().Level == Answer::No &&
                           Plan->risk().Callees.empty() && Plan->risk().Arguments.empty();
  Draft.fix(Plan).file(
      IsUnchanged
          ? "nothing in the loop changes " + Code.describe(String) + "; count once, before the loop"
          : "count once, before the loop, and again only if " + Code.describe(String) + " changes");
  return true;
}

namespace {

/// One pointer to the end cures all that a loop appends to a buffer.
struct Appended {
  explicit Appended(const Function & /*Code*/) {}

  std::set<std::pair<const Loop *, const Path *>> Buffers;
};

} // namespace

static bool judgeAppend(const Work &Append, Loop &Repeat, Suspect &Case) {
  constexpr std::uint64_t SmallBuffer = 1024;
  Function &Code = Case.Code;
  const Expr *String = positionOf(Code, Append.Text).String;
  const Path *Buffer = holderOfText(Code, Append.Text);
  const bool IsReadOnly =
      Append.If.Label == Cost::Appends && !Append.By->mayWrite(*Append.By->numberOf(Append.Text));
  if (Repeat.isRecursion() || IsReadOnly || !Buffer)
    return false;
  if (Case.exempt("each pass starts the text afresh",
                  !isCarriedOver(Code, Buffer, Repeat, Append.Site) ||
                      isRefilled(Code, String, Repeat) ||
                      Repeat.varies(positionOf(Code, Append.Text).Offset)) ||
      Case.exempt("the buffer is small",
                  String->getType()->isArrayType() &&
                      sizeOf(String->getType(), Code.context()) <= SmallBuffer))
    return false;
  if (!Append.If.Of &&
      Case.exempt("an earlier finding covers this buffer",
                  !Code.indexed<Appended>()
                       .Buffers.emplace(Code.loops().around(Append.Site).back(), Buffer)
                       .second))
    return true;
  reportQuadratic(Case, Append, Repeat,
                  "looks for the end of " + (isText(Case.U, String->getType())
                                                 ? Code.describe(String)
                                                 : "the text in " + Code.describe(String)),
                  String)
      .sharesCause(mix(Case.Out.siteOf(Code.loops().around(Append.Site).back()->statement()),
                       contentHash(Code.describe(String))))
      .file("keep a pointer to the end, and write there");
  return true;
}

static void checkCall(const Call &Invocation, Suspect &Case) {
  judgeRepeated(Case, Invocation, Cost::Appends, judgeAppend);
  judgeStaticGrowth(Case, Invocation, Cost::Appends, "looks for the end of a static text",
                    "keep its length beside it, and write there");
  judgeRepeated(Case, Invocation, Cost::Scans, judgeCount);
  judgeRepeated(Case, Invocation, Cost::CountsTo, judgeCount);
  judgeRepeated(Case, Invocation, Cost::ScansFromField,
                [](const Work &Scan, Loop &Repeat, Suspect &Same) {
                  return judgeFieldCursor(Scan, Repeat, Same, "rescans the rest of its text",
                                          "use a call that reads no further than it must");
                });
}

void registerLengthInLoop(Matchers &M) {
  const auto Converts = cxxConstructExpr(hasType(qualType(isOfKind(Kind::String | Kind::View))));
  M.addRepeated(expr(anyOf(isOwnCall(), hasModel(Trait::Scans), hasModel(Trait::Finds),
                           hasModel(Trait::Compares), Converts),
                     isEvaluated()),
                checkCall);
}

} // namespace stringent
