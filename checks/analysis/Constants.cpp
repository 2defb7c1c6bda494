#include "checks/analysis/Constants.h"

#include "clang/Basic/CharInfo.h"
#include "clang/Lex/Lexer.h"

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

static bool isConstantName(Unit &U, const ValueDecl *Named) {
  if (isa<EnumConstantDecl, FunctionDecl>(Named))
    return true;
  const auto *Variable = dyn_cast<VarDecl>(Named);
  const VarDecl *Defined = nullptr;
  const Expr *Value =
      Variable && !isa<ParmVarDecl>(Variable) ? Variable->getAnyInitializer(Defined) : nullptr;
  // The address of a local constant differs from call to call, so only its value will do.
  return Value && !Value->isValueDependent() && isConstObject(Variable->getType(), U.Context) &&
         (isStatic(Variable) || Variable->getType()->isArithmeticType() ||
          Variable->getType()->isEnumeralType()) &&
         Defined->evaluateValue();
}

static bool onlyBuilds(Unit &U, const Call &One) {
  const FunctionDecl *Function = One.function();
  if (!Function)
    return false;
  if (Function->isConstexpr() || Function->isTrivial() || One->has(Trait::Pure) ||
      One->has(Trait::Copies))
    return true;
  const Kind What = U.kindOf(One.Site->getType());
  return One.InLibrary && isa<CXXConstructExpr, UserDefinedLiteral>(One.Site) &&
         What != Kind::None && What != Kind::Owner && What != Kind::Stream;
}

/// A library container runs the constructors of its elements where no body shows it.
static bool hasPlainElements(Unit &U, QualType Type) {
  const CXXRecordDecl *Class = Type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  if (!Class || !Class->hasDefinition())
    return true;
  if (!U.Models.owns(Class))
    return !Class->hasMutableFields() && !Class->hasUserDeclaredDestructor() &&
           !Class->hasUserDeclaredCopyConstructor() && (Class->isAggregate() || Class->isLiteral());
  return U.kindOf(Type) == Kind::None || U.kindOf(Type) == Kind::String ||
         (hasPlainElements(U, typeArgument(Type, 0, U.Context)) &&
          hasPlainElements(U, typeArgument(Type, 1, U.Context)));
}

static std::uint64_t countElements(const Expr *E) {
  E = bare(E);
  if (const auto *Literal = dyn_cast<StringLiteral>(E))
    return Literal->getLength();
  if (const auto *List = dyn_cast<CXXStdInitializerListExpr>(E))
    return countElements(List->getSubExpr());
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(E))
    return Construct->getNumArgs() != 0 && (as<CXXStdInitializerListExpr>(Construct->getArg(0)) ||
                                            as<StringLiteral>(Construct->getArg(0)))
               ? countElements(Construct->getArg(0))
               : 0;
  const auto *List = dyn_cast<InitListExpr>(E);
  if (List && List->getNumInits() == 1 &&
      (List->isStringLiteralInit() || List->getType()->isRecordType()))
    return countElements(List->getInit(0));
  return List ? llvm::count_if(
                    List->inits(),
                    [](const Expr *One) { return One && !isa<ImplicitValueInitExpr>(One); })
              : 0;
}

std::optional<ConstantTable> constantTable(Unit &U, const Body &Code, const Expr *Initialiser) {
  if (!Initialiser || !hasPlainElements(U, Initialiser->getType()))
    return std::nullopt;
  const llvm::ArrayRef<const Stmt *> Parts = Code.within(Initialiser);
  std::uint64_t Hash = 0;
  for (std::size_t At = 0; At < Parts.size(); ++At) {
    const Stmt *S = Parts[At];
    const auto *Reference = dyn_cast<DeclRefExpr>(S);
    const Call *Made = Code.callAt(S);
    // QStringLiteral is a lambda or a call, by version, that its macro fills with a literal.
    const bool FromLibrary =
        Made && Made->InLibrary && S->getBeginLoc().isMacroID() &&
        U.isLibraryText(S->getBeginLoc()) && U.kindOf(Made->Site->getType()) == Kind::String &&
        !Code.all<StringLiteral>(S).empty() && Code.all<CXXThisExpr>(S).empty() &&
        llvm::none_of(Code.all<DeclRefExpr>(S),
                      [](const DeclRefExpr *One) { return variableOf(One); });
    const auto *Default = dyn_cast<CXXDefaultInitExpr>(S);
    if (FromLibrary || isa<UnaryExprOrTypeTraitExpr>(S))
      At += Code.within(S).size() - 1;
    else if ((Reference && !isConstantName(U, Reference->getDecl())) ||
             (Made && !onlyBuilds(U, *Made)) ||
             (Default && Default->getExpr()->HasSideEffects(U.Context)) ||
             isa<CXXThisExpr, CXXNewExpr, CXXThrowExpr, LambdaExpr, BlockExpr, StmtExpr,
                 CompoundLiteralExpr, AddrLabelExpr, VAArgExpr, ObjCArrayLiteral,
                 ObjCDictionaryLiteral, ObjCBoxedExpr>(S))
      return std::nullopt;
  }
  const auto *Braces = dyn_cast<CXXConstructExpr>(strip(Initialiser));
  const SourceRange Written = Braces && Braces->getParenOrBraceRange().isValid()
                                  ? Braces->getParenOrBraceRange()
                                  : Initialiser->getSourceRange();
  for (const char Next :
       Lexer::getSourceText(U.Sources.getExpansionRange(Written), U.Sources, U.language()))
    if (!isWhitespace(Next))
      Hash = (Hash * 131) + static_cast<unsigned char>(Next);
  return ConstantTable{countElements(Initialiser), Hash};
}

std::string nounFor(Unit &U, QualType Type) {
  switch (U.kindOf(Type)) {
  case Kind::String:
    return "string";
  case Kind::Map:
    return "map";
  case Kind::Set:
    return "set";
  case Kind::Sequence:
    return "list";
  case Kind::Pattern:
    return "pattern";
  default:
    return isCharacters(Type) &&
                   !Type->getPointeeOrArrayElementType()->isSpecificBuiltinType(BuiltinType::UChar)
               ? "string"
               : "table";
  }
}

} // namespace stringent
