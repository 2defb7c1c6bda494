// `==` on string pointers compares addresses, which is right only within one pool.
#include "checks/core/Matchers.h"
#include "checks/identity/CompareFix.h"
#include "checks/identity/Intent.h"
#include "checks/program/Tags.h"
#include "checks/semantic/Strings.h"

namespace stringent {
namespace {

struct AddressesDiffer {
  Operand Left;
  Operand Right;
  /// Set if one side is a private field and the other a parameter.
  Node<Tagging> Tag;

  void transfer(auto &Stream) { Stream(Left, Right, Tag); }
  bool decide(Ruling &Verdict) const {
    // With no caller in sight, a field that is only set and compared still shows that callers name
    // things by text.
    Program &Facts = Verdict.Facts;
    if (Tag && Facts.labels(Tag) == Tagging::SetByCaller &&
        (Facts.labels(Left.Of) | Facts.labels(Right.Of)) == Origin::Unknown)
      return Verdict.show(Tag, Tagging::SetByCaller);
    return canDiffer(Verdict, Left, Right);
  }
};

} // namespace

static bool isLiteral(const Function &Code, const Expr *E) {
  const Call *Maker = Code.callOf(E);
  return as<StringLiteral>(E) || as<ObjCStringLiteral>(E) || (Maker && Maker->returns("constant"));
}

static bool areArrays(const Expr *Left, const Expr *Right) {
  return bare(Left)->getType()->isArrayType() && bare(Right)->getType()->isArrayType();
}

static bool areTwins(const Function &Code, const Expr *Left, const Expr *Right) {
  const Call *First = Code.callOf(Left);
  const Call *Second = Code.callOf(Right);
  if (First && Second)
    return First->Callee == Second->Callee && First->Object && First->size() == 0;
  if (as<ArraySubscriptExpr>(Left) && as<ArraySubscriptExpr>(Right))
    return holderOf(Left) && holderOf(Left) == holderOf(Right);
  return isa_and_nonnull<FieldDecl>(namedBy(Left)) && namedBy(Left) == namedBy(Right);
}

static bool comparesStrings(Unit &U, const Expr *Left, const Expr *Right) {
  const auto IsString = [&](const Expr *E) { return isStringPointer(U, strip(E)->getType()); };
  const auto MayBeString = [&](const Expr *E) {
    return (IsString(E) || strip(E)->getType()->isObjCIdType()) && !isNull(E, U.Context);
  };
  return (IsString(Left) || IsString(Right)) && MayBeString(Left) && MayBeString(Right) &&
         !isSame(Left, Right, U.Context);
}

static void compare(Suspect &Case, const Expr *Site, const Expr *Left, const Expr *Right,
                    Flags<Operand::Trait> Traits = {}) {
  Function &Code = Case.Code;
  if (!comparesStrings(Case.U, Left, Right))
    return;
  const auto *Binary = dyn_cast<BinaryOperator>(Site);
  // No intent can make sense of two addresses that always differ.
  const bool AreNeverEqual = Case.U.Models.of(Left->getType()).text(Trait::Returns) == "fresh" ||
                             (areArrays(Left, Right) && namedBy(Left) && namedBy(Right) &&
                              namedBy(Left) != namedBy(Right));
  if (!AreNeverEqual &&
      (Case.exempt("one side is what a pool or a translation made of the other",
                   isDerivedFromOther(Code, Left, Right)) ||
       Case.exempt("it asks which element of a list this is", areFromOneList(Code, Left, Right))))
    return;
  if (Binary && !AreNeverEqual &&
      (Case.exempt("it guards a free or a copy", guardsOwnership(Code, *Binary)) ||
       Case.exempt("the function also relates the two by their text or position",
                   meetElsewhere(Code, *Binary))))
    return;
  const std::string First = Code.describe(Left);
  const std::string Second = Code.describe(Right);
  Report Draft =
      Case.report(Binary ? Site : Left, Impact::High,
                  (First == Second ? "two values of " + First : First + " and " + Second) +
                      " are compared by address, so equal text can compare unequal");
  if (!AreNeverEqual && !areArrays(Left, Right) && !isLiteral(Code, Left) &&
      !isLiteral(Code, Right)) {
    AddressesDiffer Question{operandOf(Code, Case.Out, Left, Site, Right),
                             operandOf(Code, Case.Out, Right, Site, Left)};
    Traits.addIf(areTwins(Code, Left, Right), Operand::Trait::Twin);
    Question.Left.Traits |= Traits;
    Question.Right.Traits |= Traits;
    if (const Expr *Field = mayBeTag(Left) ? Left : Right;
        mayBeTag(Field) &&
        (Question.Left.Traits | Question.Right.Traits).has(Operand::Trait::Parameter))
      Question.Tag = Case.Out.node<Tagging>(namedBy(Field));
    for (const VarDecl *Named : {variableOf(Left), variableOf(Right)})
      if (isStatic(Named))
        Draft.unless("the constant marks places in a list", Case.Out.node<Tagging>(Named),
                     Tagging::Scattered);
    Draft.ask(Question);
  }
  Draft.fix(Binary ? compareText(Code, *Binary) : std::nullopt)
      .file("compare the text, or take both strings from one pool");
}

static void checkOperator(const BinaryOperator &Comparison, Suspect &Case) {
  if (!Case.exempt("a library's macro makes the comparison",
                   Case.U.isLibraryText(Comparison.getOperatorLoc())))
    compare(Case, &Comparison, Comparison.getLHS(), Comparison.getRHS());
}

/// `std::tie(a, b) == std::tie(c, d)` compares a with c, and b with d.
static void checkTuples(const CXXOperatorCallExpr &Comparison, Suspect &Case) {
  const Call *Left = Case.Code.callOf(Comparison.getArg(0));
  const Call *Right = Case.Code.callOf(Comparison.getArg(1));
  if (Left && Right && Left->returns("tuple") && Right->returns("tuple"))
    for (const auto &[First, Second] : llvm::zip(Left->Arguments, Right->Arguments))
      compare(Case, &Comparison, First, Second);
}

static void checkAssertion(const Call &Assertion, Suspect &Case) {
  const auto Sides = Assertion.model().numbers(Trait::AssertsSame);
  if (Sides.size() == 2 && Assertion.argument(Sides[0]) && Assertion.argument(Sides[1]))
    compare(Case, Assertion.Site, Assertion.argument(Sides[0]), Assertion.argument(Sides[1]),
            Operand::Trait::Asserted);
}

static void checkDefaulted(const CXXRecordDecl &Class, Suspect &Case) {
  for (const Decl *Member : Class.decls()) {
    const auto *Friend = dyn_cast<FriendDecl>(Member);
    const auto *Operator =
        dyn_cast_or_null<FunctionDecl>(Friend ? Friend->getFriendDecl() : Member);
    if (!Operator || !Operator->isDefaulted() || Operator->isImplicit() ||
        !llvm::is_contained({OO_EqualEqual, OO_Spaceship}, Operator->getOverloadedOperator()))
      continue;
    for (const FieldDecl *Field : Class.fields())
      if (const Operand Each{Case.Out.node<Origin>(Field), Operand::Trait::Twin};
          Field->getType()->isPointerType() && isCharacters(Field->getType()))
        Case.report(*Operator, Impact::High,
                    "the defaulted comparison compares " + quoted(Field) +
                        " by address, so equal text can compare unequal")
            .ask(AddressesDiffer{Each, Each})
            .file("make " + quoted(Field) + " a string or a view, or write the comparison out");
  }
}

void registerIdentityCompare(Matchers &M) {
  const auto String = ignoringParenImpCasts(expr(hasType(isStringAddress())));
  M.add(binaryOperator(hasAnyOperatorName("==", "!="), hasEitherOperand(String), isEvaluated()),
        checkOperator);
  M.add(cxxOperatorCallExpr(argumentCountIs(2), hasAnyOverloadedOperatorName("==", "!="),
                            isLibraryCall(), isEvaluated()),
        checkTuples);
  M.add(expr(hasModel(Trait::AssertsSame), isEvaluated()), checkAssertion);
  M.add(cxxRecordDecl(isDefinition()), checkDefaulted);
}

} // namespace stringent
