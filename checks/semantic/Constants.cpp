#include "checks/semantic/Constants.h"

namespace stringent {

static const StringLiteral *asLiteral(const Expr *E) {
  if (const auto *Object = as<ObjCStringLiteral>(E))
    return Object->getString();
  const auto *Name = as<PredefinedExpr>(E);
  return Name ? Name->getFunctionName() : as<StringLiteral>(E);
}

/// The initialiser of a constant, or what a local pointer holds there; null for anything else.
static const Expr *heldBy(Function &Code, const Expr *E) {
  const VarDecl *Variable = variableOf(E);
  if (!Variable || isa<ParmVarDecl>(Variable))
    return nullptr;
  if (isConstObject(Variable->getType()))
    return Code.initialiserOf(*Variable);
  return Variable->getType()->isAnyPointerType() ? Code.valueOf(E) : nullptr;
}

const StringLiteral *literalOf(Function &Code, const Expr *E) {
  const StringLiteral *Direct = asLiteral(E);
  return Direct ? Direct : asLiteral(heldBy(Code, E));
}

const StringLiteral *literalOfMacro(Function &Code, const Call &Builder) {
  Unit &U = Code.unit();
  const SourceLocation End = Builder.Site->getEndLoc();
  const bool IsWhole = End.isMacroID() && Builder.Site->getBeginLoc().isMacroID() &&
                       Code.kindOf(Builder.Site->getType()) == Kind::String;
  if (!IsWhole || U.Models.named(Lexer::getImmediateMacroName(End, U.Sources, U.language()))
                          .text(Trait::Returns) != "constant")
    return nullptr;
  const auto Literals = Code.all<StringLiteral>(Builder.Site);
  return Literals.empty() ? nullptr : *Literals.begin();
}

const StringLiteral *ConstantText::literal(std::size_t Index) const {
  return asLiteral(Pieces[Index]);
}

static ConstantText textOfLiteral(Unit &U, const Expr *E) {
  const StringLiteral &Literal = *asLiteral(E);
  // __FILE__ is as long as the build spells it. Its name in the project is the same everywhere.
  const SourceLocation Where = Literal.getBeginLoc();
  if (Where.isMacroID() &&
      Lexer::getImmediateMacroName(Where, U.Sources, U.language()) == "__FILE__")
    return {{bare(E)}, U.Owners.of(Where).Name.size()};
  std::uint64_t Units = 0;
  while (Units < Literal.getLength() && Literal.getCodeUnit(Units) != 0)
    ++Units;
  return {{bare(E)}, Units, Units == Literal.getLength() && !as<PredefinedExpr>(E)};
}

static std::optional<ConstantText> combine(Function &Code, const Expr *Left, const Expr *Right,
                                           bool Joined) {
  const auto Second = constantText(Code, Right);
  auto First = Second ? constantText(Code, Left) : std::nullopt;
  if (!First)
    return std::nullopt;
  First->Pieces.append(Second->Pieces);
  First->Units = Joined ? First->Units + Second->Units : std::max(First->Units, Second->Units);
  First->Plain &= Joined && Second->Plain;
  return First;
}

static std::optional<ConstantText> textOfObject(Function &Code, const Call &Builder) {
  if (Builder.isOperator(OO_Plus) && Builder.size() == 2)
    return combine(Code, Builder.Arguments[0], Builder.Arguments[1], /*Joined=*/true);
  if (!isa<CXXConstructExpr, UserDefinedLiteral>(Builder.Site) || Builder.returns("constant"))
    return std::nullopt;
  auto Text = constantText(Code, Builder.argument(0));
  if (!Text || Builder.written() == 1)
    return Text;
  const auto Length = integerValue(Builder.argument(1), Code.context());
  // After a string object, the number is a position.
  if (!Length || *Length < 0 || Builder.argument(0)->getType()->isRecordType())
    return std::nullopt;
  Text->Plain &= std::cmp_equal(*Length, Text->Units);
  Text->Units = *Length;
  return Text;
}

std::optional<ConstantText> constantText(Function &Code, const Expr *E) {
  if (!E || !Code.spend())
    return std::nullopt;
  if (asLiteral(E))
    return textOfLiteral(Code.unit(), E);
  if (const auto *Choice = as<ConditionalOperator>(E))
    return isCharacters(Choice->getType()) || Choice->getType()->isObjCObjectPointerType()
               ? combine(Code, Choice->getTrueExpr(), Choice->getFalseExpr(), /*Joined=*/false)
               : std::nullopt;
  // A named constant is as good as its literal, if it lasts as long.
  if (const VarDecl *Variable = variableOf(E); Variable && isCharacters(Variable->getType())) {
    const bool Lasts = Variable->getType()->isPointerType() || isStatic(Variable);
    auto Text = constantText(Code, Lasts ? asLiteral(heldBy(Code, E)) : nullptr);
    if (Text)
      Text->Plain = false;
    return Text;
  }
  const Call *Builder = Code.callOf(E);
  return Builder && Code.kindOf(Builder->Site->getType()) == Kind::String
             ? textOfObject(Code, *Builder)
             : std::nullopt;
}

std::optional<std::uint64_t> smallBufferOf(Unit &U, QualType StringType) {
  StringType = U.Models.stringBaseOf(StringType.getNonReferenceType());
  if (const auto Stated = U.Models.of(StringType).number(Trait::SmallBuffer))
    return *Stated;
  const QualType Character = typeArgument(StringType, 0, U.Context);
  if (!isCharacter(Character))
    return std::nullopt;
  // The object's size tells the standard libraries apart: libc++ uses all of it but a byte,
  // libstdc++ and Microsoft's have 16 bytes, and the old libstdc++ string is one pointer.
  const std::uint64_t Pointer = sizeOf(U.Context.VoidPtrTy, U.Context);
  const std::uint64_t Size = sizeOf(StringType, U.Context);
  const std::uint64_t Inline = Size == 3 * Pointer ? Size - 1 : 16;
  return Size <= Pointer ? 0 : (Inline / sizeOf(Character, U.Context)) - 1;
}

std::uint64_t heapBytes(Unit &U, QualType StringType, const ConstantText &Text) {
  const auto Room = smallBufferOf(U, StringType);
  return Room && Text.Units > *Room ? (Text.Units + 1) * Text.literal()->getCharByteWidth() : 0;
}

} // namespace stringent
