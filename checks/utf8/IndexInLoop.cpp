// A character offset into UTF-8 is a walk from the first byte, and a loop repeats it.
#include "checks/semantic/Strings.h"
#include "checks/utf8/LoopFixes.h"

namespace stringent {

static constexpr StringRef KeepCursor =
    "keep a cursor or an iterator and move it along, or decode the text once";

/// Whether the value stays small whatever the input, as `i % 8` does.
static bool isSmall(Function &Code, const Expr *Amount) {
  constexpr std::int64_t Small = 64;
  return llvm::all_of(Code.values().sourcesOf(Amount), [&](const Expr *Value) {
    const auto *Binary = dyn_cast<BinaryOperator>(Value);
    const bool Wraps = Binary && (Binary->getOpcode() == BO_Rem || Binary->getOpcode() == BO_And);
    const auto Most = integerValue(Wraps ? Binary->getRHS() : Value, Code.context());
    return Value->getType()->isBooleanType() || (Most && *Most <= Small);
  });
}

/// Whether the amount is worked out from anything that the loop changes.
static bool moves(Function &Code, const Expr *Amount, Loop &Repeat) {
  return Repeat.varies(Amount) &&
         llvm::any_of(Code.all<Expr>(Code.valueOf(Amount)), [&](const Expr *Part) {
           const Call *Asked = Code.callAt(Part);
           return (namedBy(Part) && Repeat.varies(Part)) ||
                  (Asked && (Asked->Object || Asked->size() != 0) && !Asked->isPure());
         });
}

static bool isCounterOfShortLoop(Function &Code, const Work &Walk, const Loop &Repeat) {
  for (Loop *Inner : Code.loops().allAround(Walk.Site)) {
    if (Inner == &Repeat)
      break;
    if (Inner->isShort() && Inner->varies(Walk.Amount))
      return true;
  }
  return false;
}

/// Whether the amount goes to and fro and has no say in when the loop ends.
static bool wanders(Function &Code, const Expr *Amount, Loop &Repeat) {
  const Motion Moves = Repeat.motionOf(Amount);
  const auto Tests = [&](const Guard &GoesOn) {
    return Repeat.alwaysRuns(GoesOn.Test) && Code.mentions(GoesOn.Test, namedBy(Amount));
  };
  return Moves.Up && Moves.Down && llvm::none_of(Repeat.conditions(), Tests);
}

static bool goesBackwards(Function &Code, const Expr *Amount, Loop &Repeat) {
  return llvm::any_of(Code.all<DeclRefExpr>(Amount),
                      [&](const DeclRefExpr *Name) { return Repeat.motionOf(Name).Down; });
}

/// The value that a cursor is set back to in each pass, or null.
static const Expr *restartOf(Function &Code, const Work &Walk, Loop &Repeat) {
  const Path *Cursor = Code.paths().of(stringOf(Code, Walk.Cursor));
  const Expr *Start = nullptr;
  for (const Change *Edit :
       Cursor ? Repeat.changesOfShape(*Cursor) : llvm::ArrayRef<const Change *>())
    if (Edit->How == Change::Kind::Set && !Code.contains(Walk.Site, Edit->Site) &&
        Code.graph().dominates(Edit->Site, Walk.Cursor))
      Start = Edit->Value;
  return Start && !Repeat.varies(Start) ? Start : nullptr;
}

static bool judgeWalk(const Work &Walk, Loop &Repeat, Suspect &Case) {
  Function &Code = Case.Code;
  const Expr *String = stringOf(Code, Walk.Text);
  if (Walk.Cursor) {
    const Expr *Start = restartOf(Code, Walk, Repeat);
    if (Case.lacks("that each pass sets the cursor back", !Start))
      return false;
    if (holderOf(String) == holderOf(stringOf(Code, Walk.Cursor)))
      String = stringOf(Code, Start);
  }
  const Expr *From = Walk.By ? Walk.By->argument(Trait::Limit) : nullptr;
  if (Case.exempt("each pass walks from another place",
                  Repeat.varies(String) || (From && Repeat.varies(From))) ||
      Case.lacks("that the offset changes from pass to pass", !moves(Code, Walk.Amount, Repeat)) ||
      Case.exempt("the text is short", isShort(Code, String)) ||
      Case.exempt("each pass puts new text in the buffer", isRefilled(Code, String, Repeat)) ||
      Case.exempt("the offset stays small",
                  isSmall(Code, Walk.Amount) || isCounterOfShortLoop(Code, Walk, Repeat)) ||
      Case.exempt("the offset is a caret that moves both ways",
                  wanders(Code, Walk.Amount, Repeat)) ||
      Case.exempt("the string remembers its last position",
                  Walk.Described->has(Trait::Remembers) &&
                      !goesBackwards(Code, Walk.Amount, Repeat)))
    return false;
  reportQuadratic(Case, Walk, Repeat, "walks " + Code.describe(String) + " from its start", String)
      .fix(keepCursor(Code, Walk, Repeat))
      .file(KeepCursor);
  return true;
}

static bool judgePrefixCount(const Work &Count, Loop &Repeat, Suspect &Case) {
  Function &Code = Case.Code;
  const Expr *String = stringOf(Code, Count.Text);
  const auto Tracks = [&](const Expr *Part) {
    return namedBy(Part) && tracksLoop(Code, Part, Repeat);
  };
  if (Case.lacks("that it counts characters",
                 !Count.If.Of && !Count.Described->has(Trait::Decodes)) ||
      Case.exempt("each pass walks from another place", Repeat.varies(String)) ||
      Case.lacks("that the part grows from pass to pass",
                 llvm::none_of(Code.all<Expr>(Code.valueOf(Count.Amount)), Tracks) &&
                     !Tracks(Count.Amount)) ||
      Case.exempt("the text is short", isShort(Code, String)))
    return false;
  reportQuadratic(Case, Count, Repeat, "recounts a growing part of " + Code.describe(String),
                  String)
      .file("keep a running count, and add only what the loop has passed since");
  return true;
}

static void checkCall(const Call &Invocation, Suspect &Case) {
  judgeRepeated(Case, Invocation, Cost::WalksTo, judgeWalk);
  judgeRepeated(Case, Invocation, Cost::CountsTo, judgePrefixCount);
  judgeRepeated(
      Case, Invocation, Cost::WalksToField, [](const Work &Walk, Loop &Repeat, Suspect &Same) {
        return judgeFieldCursor(Walk, Repeat, Same, "walks its text from the start", KeepCursor);
      });
}

static void checkMacros(const Decl &Owner, Suspect &Case) {
  if (&Owner != Case.Code.owner() || Case.U.Hidden.macros().empty())
    return;
  for (const Stmt *S : Case.Code.nodes())
    if (const auto Walk = walkOfMacro(Case.Code, S)) {
      Suspect Expansion = Case.at(S->getBeginLoc());
      judgeRepeated(Expansion, *Walk, judgeWalk);
    }
}

void registerIndexInLoop(Matchers &M) {
  M.addRepeated(
      expr(anyOf(isOwnCall(), hasModel(Trait::Walks), hasModel(Trait::Scans)), isEvaluated()),
      checkCall);
  M.add(decl(), checkMacros);
}

} // namespace stringent
