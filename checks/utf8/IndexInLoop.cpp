#include "checks/analysis/Strings.h"
#include "checks/utf8/LoopFixes.h"

namespace stringent {

/// Whether the value stays small whatever the input, as `i % 8` does.
static bool isSmall(const Body &Code, const Expr *E) {
  constexpr std::int64_t Small = 64;
  E = Code.valueOf(E);
  if (const auto *Choice = dyn_cast<ConditionalOperator>(E))
    return isSmall(Code, Choice->getTrueExpr()) && isSmall(Code, Choice->getFalseExpr());
  const auto *Binary = dyn_cast<BinaryOperator>(E);
  const bool Wraps = Binary && (Binary->getOpcode() == BO_Rem || Binary->getOpcode() == BO_And);
  const auto Value = integerValue(Wraps ? Binary->getRHS() : E, Code.context());
  return E->getType()->isBooleanType() || (Value && *Value <= Small);
}

/// Whether the amount is a counter of a short loop inside this one.
static bool isShortCount(const Body &Code, const Read &Walk, const Loop &Repeat) {
  for (const Stmt *Outer = Code.parent(Walk.Site); Outer != Repeat.statement();
       Outer = Code.parent(Outer))
    if (const Loop Inner(Code, Outer);
        isLoop(Outer) && Inner.isShort() && Inner.varies(Walk.Amount))
      return true;
  return false;
}

/// Whether the amount goes to and fro and has no say in when the loop ends, as the caret in an
/// editor's event loop does.
static bool wanders(const Body &Code, const Read &Walk, const Loop &Repeat) {
  const ValueDecl *Offset = namedBy(Walk.Amount);
  const auto GoesUp = [](const Expr *Change) {
    const auto *Unary = dyn_cast<UnaryOperator>(Change);
    return Unary && Unary->isIncrementOp();
  };
  return Offset && goesBackwards(Code, Walk.Amount, Repeat) &&
         llvm::any_of(Repeat.changes(Offset), GoesUp) && !Code.mentions(Repeat.condition(), Offset);
}

/// The value that a cursor is set back to in each pass, or null.
static const Expr *restartOf(const Body &Code, const Read &Walk, const Loop &Repeat) {
  const VarDecl *Cursor = dyn_cast_or_null<VarDecl>(holderOf(stringOf(Code, Walk.Cursor)));
  if (!Cursor)
    return nullptr;
  const Expr *Start =
      Repeat.declares(Cursor) && !isa<ParmVarDecl>(Cursor) ? Cursor->getInit() : nullptr;
  for (const Expr *Change : Repeat.changes(Cursor))
    if (assignmentOf(Change).Plain && Code.order(Change) < Code.order(Walk.Site))
      Start = assignmentOf(Change).Value;
  return Start && !Repeat.varies(Start) ? Start : nullptr;
}

static void run(Unit &U, const Body &Code) {
  forEachRead(U, Code, Reach::ToOffset, [&](Read Walk, const Loop &Repeat) {
    if (Walk.Cursor) {
      const Expr *Start = restartOf(Code, Walk, Repeat);
      if (!Start)
        return false;
      if (holderOf(Walk.String) == holderOf(stringOf(Code, Walk.Cursor)))
        Walk.String = stringOf(Code, Start);
    }
    const Expr *From = Walk.Made ? Walk.Made->argument(Trait::Limit) : nullptr;
    if (Repeat.varies(Walk.String) || !Repeat.varies(Walk.Amount) ||
        (From && Repeat.varies(From)) || isRefilled(Code, Walk.String, Repeat) ||
        isSmall(Code, Walk.Amount) || isShortCount(Code, Walk, Repeat) ||
        wanders(Code, Walk, Repeat) ||
        (Walk.Known->has(Trait::Remembers) && !goesBackwards(Code, Walk.Amount, Repeat)))
      return false;
    draftFor(U, Code, Walk, Repeat, "walks " + U.describe(Walk.String) + " from its start")
        .fix(keepCursor(U, Code, Walk, Repeat))
        .advise("keep a cursor or an iterator and move it along, or decode the text once");
    return true;
  });
  forEachRead(U, Code, Reach::ToLimit, [&](const Read &Count, const Loop &Repeat) {
    const auto Moves = [&](const DeclRefExpr *Use) {
      return advances(Code, Repeat, namedBy(Use)) ||
             (Code.valueOf(Use) != Use &&
              llvm::any_of(Code.all<DeclRefExpr>(Code.valueOf(Use)), [&](const DeclRefExpr *Inner) {
                return advances(Code, Repeat, namedBy(Inner));
              }));
    };
    if (Repeat.varies(Count.String) || llvm::none_of(Code.all<DeclRefExpr>(Count.Amount), Moves) ||
        (Count.Needs == 0 && !Count.Known->has(Trait::Decodes)))
      return false;
    draftFor(U, Code, Count, Repeat, "recounts a growing part of " + U.describe(Count.String))
        .advise("keep a running count, and add only what the loop has passed since");
    return true;
  });
}

extern const Check IndexInLoop{.OnBody = run};

} // namespace stringent
