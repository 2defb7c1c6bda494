#include "checks/analysis/Draft.h"
#include "checks/identity/CompareFix.h"
#include "checks/identity/Intent.h"

#include "clang/AST/DeclFriend.h"

namespace stringent {

static constexpr StringRef Advice = "compare the text, or take both strings from one pool";

static bool isLiteral(const Body &Code, const Expr *E) {
  const Call *Made = Code.callOf(E);
  return as<StringLiteral>(E) || as<ObjCStringLiteral>(E) || (Made && Made->returns("constant"));
}

/// Whether the comparison is wrong whatever the origins are.
static bool isPlainlyWrong(Unit &U, const Body &Code, const Expr *Left, const Expr *Right) {
  const auto IsArray = [](const Expr *E) { return bare(E)->getType()->isArrayType(); };
  // A translation function hands its argument back when it has no translation.
  const auto HandsBack = [&](const Expr *Side, const Expr *Other) {
    const Call *Made = Code.callOf(Code.valueOf(Side));
    return Made &&
           llvm::any_of(Made->Arguments,
                        [&](const Expr *Argument) { return isSame(Argument, Other, U.Context); }) &&
           !Made->returns("interned") && !Made->returns("fresh");
  };
  if (HandsBack(Left, Right) || HandsBack(Right, Left))
    return false;
  return isLiteral(Code, Left) || isLiteral(Code, Right) || (IsArray(Left) && IsArray(Right)) ||
         U.Models.of(Left->getType()).text(Trait::Returns) == "fresh";
}

static bool areTwins(const Body &Code, const Expr *Left, const Expr *Right) {
  const Call *First = Code.callOf(Left);
  const Call *Second = Code.callOf(Right);
  if (First && Second)
    return First->Callee == Second->Callee && First->Object && First->size() == 0;
  if (as<ArraySubscriptExpr>(Left) && as<ArraySubscriptExpr>(Right))
    return holderOf(Left) && holderOf(Left) == holderOf(Right);
  return isa_and_nonnull<FieldDecl>(namedBy(Left)) && namedBy(Left) == namedBy(Right);
}

static void compare(Unit &U, const Body &Code, const Expr *Site, const Expr *Left,
                    const Expr *Right, std::uint64_t Traits = 0) {
  const auto IsString = [&](const Expr *E) { return isStringPointer(U, strip(E)->getType()); };
  const auto IsStringOrId = [&](const Expr *E) {
    return IsString(E) || strip(E)->getType()->isObjCIdType();
  };
  if (!(IsString(Left) || IsString(Right)) || !IsStringOrId(Left) || !IsStringOrId(Right) ||
      isNull(Left, U.Context) || isNull(Right, U.Context) || isSame(Left, Right, U.Context) ||
      !Code.isEvaluated(Site))
    return;
  const auto *Binary = dyn_cast<BinaryOperator>(Site);
  const bool Certain = isPlainlyWrong(U, Code, Left, Right);
  const bool NeverEqual = U.Models.of(Left->getType()).text(Trait::Returns) == "fresh";
  if (Binary && !NeverEqual &&
      isAboutAddresses(U, Code, Site, Left, Right, Binary->getOpcode() == BO_EQ))
    return;
  Draft Found(U, Code.owner(), Binary ? Site : Left, Impact::High,
              U.describe(Left) + " and " + U.describe(Right) +
                  " are compared by address, so equal text can compare unequal");
  if (!Certain) {
    const Operand First = operandOf(U, Code, Left, Site);
    const Operand Second = operandOf(U, Code, Right, Site);
    Traits |= areTwins(Code, Left, Right) ? operand::Twin : 0;
    Found.judgedOn({First.Node, First.Traits | Traits, Second.Node, Second.Traits | Traits});
    if (const Expr *Tag = mayBeTag(Left) ? Left : Right;
        mayBeTag(Tag) && ((First.Traits | Second.Traits) & operand::Parameter) != 0)
      Found.judgedOn(U.node(Question::Access, namedBy(Tag)));
  }
  Found.fix(Binary ? compareText(U, Code, *Binary) : std::nullopt).advise(Advice);
}

/// `std::tie(a, b) == std::tie(c, d)` compares a with c, and b with d.
static void compareTuples(Unit &U, const Body &Code, const CXXOperatorCallExpr &Operator) {
  const Call *Left = Code.callOf(Operator.getArg(0));
  const Call *Right = Code.callOf(Operator.getArg(1));
  if (Left && Right && Left->returns("tuple") && Right->returns("tuple"))
    for (const auto &[First, Second] : llvm::zip(Left->Arguments, Right->Arguments))
      compare(U, Code, &Operator, First, Second);
}

static void run(Unit &U, const Body &Code) {
  recordTagUses(U, Code);
  for (const BinaryOperator *Binary : Code.all<BinaryOperator>())
    if (Binary->isEqualityOp() && Binary->getLHS()->getType()->isAnyPointerType() &&
        !U.isLibraryText(Binary->getOperatorLoc()))
      compare(U, Code, Binary, Binary->getLHS(), Binary->getRHS());
  for (const Call &One : Code.calls()) {
    const auto *Operator = dyn_cast<CXXOperatorCallExpr>(One.Site);
    if (Operator && Operator->getNumArgs() == 2 &&
        (Operator->getOperator() == OO_EqualEqual || Operator->getOperator() == OO_ExclaimEqual))
      compareTuples(U, Code, *Operator);
    if (const auto Sides = One->numbers(Trait::AssertsSame);
        Sides.size() == 2 && One.argument(Sides[0]) && One.argument(Sides[1]))
      compare(U, Code, One.Site, One.argument(Sides[0]), One.argument(Sides[1]), operand::Asserted);
  }
}

static void runOnClass(Unit &U, const CXXRecordDecl &Class) {
  for (const Decl *Member : Class.decls()) {
    const auto *Friend = dyn_cast<FriendDecl>(Member);
    const auto *Operator =
        dyn_cast_or_null<FunctionDecl>(Friend ? Friend->getFriendDecl() : Member);
    if (!Operator || !Operator->isDefaulted() || Operator->isImplicit() ||
        (Operator->getOverloadedOperator() != OO_EqualEqual &&
         Operator->getOverloadedOperator() != OO_Spaceship))
      continue;
    for (const FieldDecl *Field : Class.fields())
      if (Field->getType()->isPointerType() && isCharacters(Field->getType()))
        Draft(U, Operator, Impact::High,
              "the defaulted comparison compares " + quoted(Field) +
                  " by address, so equal text can compare unequal")
            .judgedOn({U.node(Question::Origin, Field), operand::Twin,
                       U.node(Question::Origin, Field), operand::Twin})
            .advise("make " + quoted(Field) + " a string or a view, or write the comparison out");
  }
}

static bool judge(Program &Facts, llvm::ArrayRef<std::uint64_t> Subjects, Finding &Found) {
  // With no caller in sight, a field that is only set and compared still shows that callers name
  // things by text.
  if (Subjects.size() > 4 && Facts.kinds(Subjects[4]) == access::SetByCaller &&
      (Facts.kinds(Subjects[0]) | Facts.kinds(Subjects[2])) == Unknown)
    return showOrigin(Facts, Subjects[4], access::SetByCaller, Found);
  return canDiffer(Facts, {Subjects[0], Subjects[1]}, {Subjects[2], Subjects[3]}, Found);
}

extern const Check IdentityCompare{.OnBody = run, .OnClass = runOnClass, .Judge = judge};

} // namespace stringent
