#include "checks/analysis/Constants.h"

namespace stringent {

static const StringLiteral *asLiteral(const Expr *E) {
  const auto *Object = as<ObjCStringLiteral>(E);
  return Object ? Object->getString() : as<StringLiteral>(E);
}

/// The initialiser of a variable that cannot change; null for anything else.
static const Expr *fixedValue(const Body &Code, const Expr *E) {
  const VarDecl *Variable = variableOf(E);
  if (!Variable || isa<ParmVarDecl>(Variable))
    return nullptr;
  if (isConstObject(Variable->getType(), Code.context()))
    return Variable->getAnyInitializer();
  return Variable->getType()->isAnyPointerType() && Code.valueOf(E) != bare(E) ? Code.valueOf(E)
                                                                               : nullptr;
}

const StringLiteral *literalOf(const Body &Code, const Expr *E) {
  const StringLiteral *Direct = asLiteral(E);
  return Direct ? Direct : asLiteral(fixedValue(Code, E));
}

const StringLiteral *ConstantText::literal(std::size_t Index) const {
  return asLiteral(Pieces[Index]);
}

static std::uint64_t unitsBeforeNul(const StringLiteral &Literal) {
  std::uint64_t Units = 0;
  while (Units < Literal.getLength() && Literal.getCodeUnit(Units) != 0)
    ++Units;
  return Units;
}

static std::optional<ConstantText> combine(std::optional<ConstantText> First,
                                           const std::optional<ConstantText> &Second, bool Joined) {
  if (!First || !Second)
    return std::nullopt;
  First->Pieces.append(Second->Pieces);
  First->Units = Joined ? First->Units + Second->Units : std::max(First->Units, Second->Units);
  First->Plain &= Joined && Second->Plain;
  return First;
}

static std::optional<ConstantText> textOf(Unit &U, const Body &Code, const Expr *E, int Depth) {
  constexpr int MaxDepth = 64;
  if (!E || Depth > MaxDepth)
    return std::nullopt;
  const auto Inner = [&](const Expr *Part) { return textOf(U, Code, Part, Depth + 1); };
  if (const StringLiteral *Literal = asLiteral(E))
    return ConstantText{
        {bare(E)}, unitsBeforeNul(*Literal), unitsBeforeNul(*Literal) == Literal->getLength()};
  if (const auto *Choice = as<ConditionalOperator>(E))
    return isCharacters(Choice->getType()) || Choice->getType()->isObjCObjectPointerType()
               ? combine(Inner(Choice->getTrueExpr()), Inner(Choice->getFalseExpr()), false)
               : std::nullopt;
  // A named constant is as good as its literal, if it lasts as long.
  if (const VarDecl *Variable = variableOf(E); Variable && isCharacters(Variable->getType())) {
    auto Text = Variable->getType()->isPointerType() || isStatic(Variable)
                    ? Inner(asLiteral(fixedValue(Code, E)))
                    : std::nullopt;
    if (Text)
      Text->Plain = false;
    return Text;
  }
  const Call *Made = Code.callOf(E);
  if (!Made || Made->size() == 0 || U.kindOf(Made->Site->getType()) != Kind::String)
    return std::nullopt;
  if (const auto *Operator = dyn_cast<CXXOperatorCallExpr>(Made->Site))
    return Operator->getOperator() == OO_Plus && Operator->getNumArgs() == 2
               ? combine(Inner(Operator->getArg(0)), Inner(Operator->getArg(1)), true)
               : std::nullopt;
  auto Text = isa<CXXConstructExpr, UserDefinedLiteral>(Made->Site) ? Inner(Made->argument(0))
                                                                    : std::nullopt;
  if (!Text || Made->size() == 1 || isa<CXXDefaultArgExpr>(Made->argument(1)))
    return Text;
  const auto Length = integerValue(Made->argument(1), U.Context);
  if (!Length || *Length < 0)
    return std::nullopt;
  Text->Plain &= std::cmp_equal(*Length, Text->Units);
  Text->Units = *Length;
  return Text;
}

std::optional<ConstantText> constantText(Unit &U, const Body &Code, const Expr *E) {
  return textOf(U, Code, E, 0);
}

std::uint64_t heapBytes(Unit &U, QualType StringType, const ConstantText &Text) {
  StringType = StringType.getNonReferenceType();
  std::uint64_t Width = Text.literal()->getCharByteWidth();
  std::uint64_t Room = 0;
  if (const auto Stated = U.Models.of(StringType).number(Trait::SmallBuffer)) {
    Room = *Stated;
  } else if (const QualType Character = typeArgument(StringType, 0, U.Context);
             isCharacter(Character)) {
    // The object's size tells the standard libraries apart: libc++ uses all of it but a byte,
    // libstdc++ and Microsoft's have 16 bytes, and the old libstdc++ string is one pointer.
    const std::uint64_t Pointer = sizeOf(U.Context.VoidPtrTy, U.Context);
    const std::uint64_t Size = sizeOf(StringType, U.Context);
    const std::uint64_t Inline = Size == 3 * Pointer ? Size - 1 : 16;
    Width = sizeOf(Character, U.Context);
    Room = Size <= Pointer ? 0 : (Inline / Width) - 1;
  } else {
    return 0;
  }
  return Text.Units > Room ? (Text.Units + 1) * Width : 0;
}

} // namespace stringent
