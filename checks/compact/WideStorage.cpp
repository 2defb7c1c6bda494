// A wide constant holds only characters that fit in a byte, and nothing needs them wide.
#include "checks/core/Matchers.h"
#include "checks/semantic/Effects.h"

namespace stringent {

/// The expression that reads one character through this use, or null if the use does anything else.
static const Expr *characterRead(const Function &Code, const Expr *Use) {
  if (const auto *Range = dyn_cast_or_null<VarDecl>(Code.initialised(Code.wrapped(Use)));
      Range && Range->isImplicit()) {
    const auto *For = dyn_cast_or_null<CXXForRangeStmt>(Code.parent(Code.declarationOf(Range)));
    return For && isCharacter(For->getLoopVariable()->getType()) ? For->getLoopVariable()->getInit()
                                                                 : nullptr;
  }
  while (Use && !isCharacter(Use->getType())) {
    const auto *Outer = dyn_cast_or_null<Expr>(Code.consumer(Use));
    const bool Indexes = isa_and_nonnull<ArraySubscriptExpr, CXXOperatorCallExpr>(Outer) &&
                         innerOf(Outer) && Code.contains(innerOf(Outer), Use);
    Use = Indexes ? Outer : nullptr;
  }
  return Use && Code.wrapped(Use)->isPRValue() ? Use : nullptr;
}

static bool isNarrowed(const Function &Code, const Expr *Read) {
  const auto *Outer = dyn_cast_or_null<Expr>(Code.consumer(Read));
  const auto *Binary = dyn_cast_or_null<BinaryOperator>(Outer);
  return (Binary && Binary->isEqualityOp()) || (isa_and_nonnull<ExplicitCastExpr>(Outer) &&
                                                sizeOf(Outer->getType(), Code.context()) == 1);
}

/// Whether the use gives characters to something that wants them wide.
static bool needsWidth(const Unit::Reference &Use) {
  const Function &Code = *Use.Code;
  const Expr *Read = characterRead(Code, Use.Name);
  if (!Read) {
    const Call *Measure = Code.operandOf(Use.Name).Of;
    return Code.isEvaluated(Use.Name) &&
           !(Measure && Measure->Object && Measure->has(Trait::Counts));
  }
  const Expr *Value = Code.wrapped(Read);
  const auto *Binary = dyn_cast_or_null<BinaryOperator>(Code.consumer(Read));
  return !(Binary && Binary->isComparisonOp()) && !isNarrowed(Code, Read) &&
         isCharacter(Value->getType()) && sizeOf(Value->getType(), Code.context()) > 1 &&
         !isAutomatic(Code.initialised(Value));
}

/// Whether the initialiser is literals, in lists or in a string object, and nothing else.
static bool isOnlyWideText(const Stmt *S) {
  if (const auto *Literal = dyn_cast<StringLiteral>(S))
    return Literal->getCharByteWidth() > 1;
  if (const auto *Number = dyn_cast<IntegerLiteral>(S))
    return Number->getValue().isZero();
  return !isa<DeclRefExpr, CharacterLiteral, CallExpr>(S) &&
         llvm::all_of(S->children(),
                      [](const Stmt *Part) { return !Part || isOnlyWideText(Part); });
}

static std::optional<FixPlan> narrow(Function &Code, const VarDecl &Variable,
                                     llvm::ArrayRef<Unit::Reference> Uses) {
  const auto ReadsNarrow = [](const Unit::Reference &Use) {
    const Expr *Read = characterRead(*Use.Code, Use.Name);
    return Read && isNarrowed(*Use.Code, Read) && !Use.Code->isInstantiation();
  };
  if (!Variable.getType()->isArrayType() || Code.unit().Text.sharesDeclaration(Variable) ||
      !llvm::hasSingleElement(Variable.redecls()) || !llvm::all_of(Uses, ReadsNarrow))
    return std::nullopt;
  TypeLoc Element = Variable.getTypeSourceInfo()->getTypeLoc().getUnqualifiedLoc();
  while (Element.getAs<ArrayTypeLoc>() || Element.getAs<PointerTypeLoc>())
    Element = Element.getNextTypeLoc().getUnqualifiedLoc();
  FixPlan Plan(Code, "store one byte a character");
  Plan.ruleOutIf(!isCharacter(Element.getType())).replace(Element.getSourceRange(), "char");
  for (const StringLiteral *Literal : Code.all<StringLiteral>(Variable.getInit()))
    for (const SourceLocation Piece :
         llvm::make_range(Literal->tokloc_begin(), Literal->tokloc_end()))
      Plan.ruleOutIf(!Piece.isFileID()).replace(Piece, StringRef(Plan.text(Piece)).ltrim("LUu"));
  return Plan.safeUnless({hasUnseenUses(Code, Variable), mayDiffer(Code, Variable.getInit())});
}

static void checkVariable(const VarDecl &Variable, Suspect &Case) {
  constexpr std::uint64_t LeastSaving = 16;
  Function &Code = Case.Code;
  const bool IsPlaced = Variable.isLocalVarDecl()
                            ? Variable.isStaticLocal() || Variable.getType()->isArrayType()
                            : Case.U.isPrivate(&Variable);
  if (!IsPlaced || Code.isInstantiation() || !isOnlyWideText(Variable.getInit()))
    return;
  std::uint32_t Highest = 0;
  std::uint64_t Units = 0;
  std::uint64_t Width = 1;
  for (const StringLiteral *Literal : Code.all<StringLiteral>(Variable.getInit())) {
    Width = Literal->getCharByteWidth();
    Units += Literal->getLength() + 1;
    for (std::size_t At = 0; At < Literal->getLength(); ++At)
      Highest = std::max(Highest, Literal->getCodeUnit(At));
  }
  if (isCharacter(Case.U.Context.getBaseElementType(Variable.getType())))
    Units = sizeOf(Variable.getType(), Case.U.Context) / Width;
  llvm::SmallVector<Unit::Reference> Uses(Case.U.referencesTo(&Variable));
  for (const Expr *Name :
       isAutomatic(&Variable) ? Code.references(&Variable) : llvm::ArrayRef<const Expr *>())
    Uses.push_back({&Code, Name});
  const std::uint64_t Saving = Units * (Width - 1);
  const bool IsAscii = Highest <= 0x7F;
  if (Uses.empty() || Case.lacks("that all characters fit in a byte", Highest > 0xFF) ||
      Case.exempt("it would save only a few bytes", Saving < LeastSaving) ||
      Case.exempt("some use needs wide characters", llvm::any_of(Uses, needsWidth)))
    return;
  Case.report(Variable, Impact::Low,
              quoted(&Variable) + " takes " + llvm::Twine(Width) +
                  " bytes for each character, although all are " + (IsAscii ? "ASCII" : "Latin-1") +
                  " and nothing needs them wide; one byte each saves " + llvm::Twine(Saving) +
                  " bytes")
      .costs(0, Saving)
      .needsAllUsesOf(Variable)
      .fix(IsAscii ? narrow(Code, Variable, Uses) : std::nullopt)
      .file(IsAscii ? "store it as char"
                    : "store it as unsigned char, with \\x escapes for the letters past ASCII");
}

void registerWideStorage(Matchers &M) {
  const auto Wide = stringLiteral(isWideText());
  M.add(varDecl(unless(parmVarDecl()), isOwnCode(),
                hasInitializer(expr(anyOf(Wide, hasDescendant(Wide))))),
        checkVariable);
}

} // namespace stringent
