// Text is converted only to be converted back.
#include "checks/core/Matchers.h"
#include "checks/semantic/Occasions.h"

namespace stringent {

/// The call that made E, past accessors and a variable that nothing else wants.
static const Call *makerOf(Function &Code, const Expr *E) {
  const VarDecl *Variable = variableOf(E);
  if (!E || (Variable && Code.references(Variable).size() != 1))
    return nullptr;
  const Call *Maker = Code.callOf(Code.valueOf(E));
  const bool IsAccess =
      Maker && Maker->isLibrary() && !Maker->has(Trait::Narrows) && Maker->Object &&
      Maker->size() == 0 &&
      (isCharacters(Maker->Site->getType()) || Code.kindOf(Maker->Site->getType()) == Kind::View);
  const bool IsViewed = Maker && Maker->isConstruction() && Maker->written() == 1 &&
                        Code.kindOf(Maker->Site->getType()) == Kind::View;
  return IsAccess || IsViewed ? makerOf(Code, IsAccess ? Maker->Object : Maker->argument(0))
                              : Maker;
}

/// The UTF-8 that a call decodes, or null.
static const Expr *decodedBy(const Function &Code, const Call &Widen) {
  const Expr *Bytes = Widen.argument(Trait::Widens);
  if (!Bytes || as<StringLiteral>(Bytes))
    return nullptr;
  // A class has one model for all of its constructors.
  const bool IsOtherString =
      Widen.size() == 1 && Code.kindOf(Bytes->getType()) == Kind::String &&
      !Code.context().hasSameUnqualifiedType(Bytes->getType(), Widen.Site->getType());
  return !Widen.isConstruction() || isCharacters(Bytes->getType()) || IsOtherString ? Bytes
                                                                                    : nullptr;
}

static Report draftFor(Suspect &Case, const Call &First, const Call &Second, const Expr *Original,
                       bool IsWidened) {
  Function &Code = Case.Code;
  Report Draft = Case.report(
      Second.Site, Impact::Medium,
      Code.describe(Original) + (IsWidened ? " is widened by " : " is narrowed by ") +
          First.name() + " and at once " + (IsWidened ? "narrowed by " : "widened by ") +
          Second.name() + ", which copies it twice " + wordsFor(occasionOf(Code, Second.Site)));
  if (!Code.contains(Second.Site, First.Site))
    Draft.note(First.Site, IsWidened ? "it is widened here" : "it is narrowed here");
  Draft.costs(2, 0).paidAt(Second.Site);
  return Draft;
}

static std::optional<FixPlan> useOriginal(Function &Code, const Call &First, const Call &Second,
                                          const Expr *Original) {
  // The text of `QString copy(bytes)` includes the variable's name.
  const auto *Construct = dyn_cast<CXXConstructExpr>(Second.Site);
  const bool IsDeclaration = Construct && !isa<CXXTemporaryObjectExpr>(Construct) &&
                             Construct->getParenOrBraceRange().isValid();
  const auto [Taker, Number] = Code.operandOf(Second.Site);
  const bool NeedsOwnCopy =
      Taker &&
      (Taker->mayWrite(Number) || (Number != Receiver && !Taker->parameterType(Number).isNull() &&
                                   Taker->parameterType(Number)->isRValueReferenceType()));
  if (IsDeclaration || NeedsOwnCopy || !Code.contains(Second.Site, First.Site) ||
      !Code.context().hasSameUnqualifiedType(bare(Original)->getType(), Second.Site->getType()))
    return std::nullopt;
  FixPlan Plan(Code, "use the text as it is");
  return Plan.replace(Second.Site, Plan.operand(Original))
      .unsafeBecause("the round trip also replaces malformed text, and may stop at a null");
}

static void checkNarrowing(const Call &Narrow, Suspect &Case) {
  const Call *Widen = makerOf(Case.Code, Narrow.Object);
  const Expr *Bytes = Widen ? decodedBy(Case.Code, *Widen) : nullptr;
  if (!Case.lacks("that the text has just been widened", !Bytes))
    draftFor(Case, *Widen, Narrow, Bytes, /*IsWidened=*/true)
        .fix(useOriginal(Case.Code, *Widen, Narrow, Bytes))
        .file("use the UTF-8 as it is, unless this is meant to replace malformed bytes");
}

static void checkWidening(const Call &Widen, Suspect &Case) {
  Function &Code = Case.Code;
  const Call *Narrow = Widen.written() == 1 ? makerOf(Code, decodedBy(Code, Widen)) : nullptr;
  if (Case.lacks("that the text has just been narrowed",
                 !Narrow || !Narrow->has(Trait::Narrows) || !Narrow->Object) ||
      Case.exempt("it goes from one class to another",
                  classOf(Narrow->Object->getType()) != classOf(Widen.Site->getType()) ||
                      !classOf(Widen.Site->getType())))
    return;
  draftFor(Case, *Narrow, Widen, Narrow->Object, /*IsWidened=*/false)
      .fix(useOriginal(Code, *Narrow, Widen, Narrow->Object))
      .file("use the string as it is");
}

void registerRoundTrip(Matchers &M) {
  M.add(expr(hasModel(Trait::Narrows), isEvaluated()), checkNarrowing);
  M.add(expr(hasModel(Trait::Widens), isEvaluated()), checkWidening);
}

} // namespace stringent
