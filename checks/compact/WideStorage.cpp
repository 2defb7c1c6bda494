#include "checks/analysis/Draft.h"
#include "checks/analysis/Spelling.h"

#include "clang/AST/TypeLoc.h"

namespace stringent {

/// Less than this is not worth a finding.
static constexpr std::uint64_t MinSaving = 16;

/// The expression that reads one character through this use, or null if the use does anything else.
static const Expr *characterRead(const Body &Code, const Expr *Use) {
  if (const auto *Range = dyn_cast_or_null<VarDecl>(Code.initialised(Code.wrapped(Use)));
      Range && Range->isImplicit()) {
    const auto *For = dyn_cast_or_null<CXXForRangeStmt>(Code.parent(Code.declarationOf(Range)));
    return For && isCharacter(For->getLoopVariable()->getType()) ? For->getLoopVariable()->getInit()
                                                                 : nullptr;
  }
  while (Use && !isCharacter(Use->getType())) {
    const auto *Outer = dyn_cast_or_null<Expr>(Code.consumer(Use));
    Use = Outer && isa<ArraySubscriptExpr, CXXOperatorCallExpr>(Outer) && innerOf(Outer) &&
                  Code.contains(innerOf(Outer), Use)
              ? Outer
              : nullptr;
  }
  return Use && Code.wrapped(Use)->isPRValue() ? Use : nullptr;
}

static bool isNarrowed(Unit &U, const Body &Code, const Expr *Read) {
  const auto *Outer = dyn_cast_or_null<Expr>(Code.consumer(Read));
  const auto *Binary = dyn_cast_or_null<BinaryOperator>(Outer);
  return (Binary && Binary->isEqualityOp()) ||
         (isa_and_nonnull<ExplicitCastExpr>(Outer) && sizeOf(Outer->getType(), U.Context) == 1);
}

/// Whether the character goes on to something that wants it wide.
static bool staysWide(Unit &U, const Body &Code, const Expr *Read) {
  const QualType Type = Code.wrapped(Read)->getType();
  const auto *Binary = dyn_cast_or_null<BinaryOperator>(Code.consumer(Read));
  return !(Binary && Binary->isComparisonOp()) && !isNarrowed(U, Code, Read) && isCharacter(Type) &&
         sizeOf(Type, U.Context) > 1 && !isAutomatic(Code.initialised(Code.wrapped(Read)));
}

static std::optional<Fix> narrow(Unit &U, const VarDecl &Variable,
                                 llvm::ArrayRef<const StringLiteral *> Literals) {
  if (!Variable.getType()->isArrayType() || sharesDeclaration(U, &Variable))
    return std::nullopt;
  TypeLoc Element = Variable.getTypeSourceInfo()->getTypeLoc().getUnqualifiedLoc();
  while (Element.getAs<ArrayTypeLoc>() || Element.getAs<PointerTypeLoc>())
    Element = Element.getNextTypeLoc().getUnqualifiedLoc();
  Rewrite Edits(U, "store one byte a character", Safety::Safe);
  if (!isCharacter(Element.getType()))
    Edits.abandon();
  Edits.replace(Element.getSourceRange(), "char");
  for (const StringLiteral *Literal : Literals)
    for (const SourceLocation Piece :
         llvm::make_range(Literal->tokloc_begin(), Literal->tokloc_end()))
      Edits.replace(Piece, Piece.isFileID() ? StringRef(Edits.text(Piece)).ltrim("LUu").str()
                                            : (Edits.abandon(), ""));
  return Edits.finish();
}

static void check(Unit &U, const Body &Code, const VarDecl &Variable,
                  llvm::ArrayRef<Unit::Use> Uses) {
  llvm::SmallVector<const StringLiteral *> Literals;
  std::uint32_t Highest = 0;
  std::uint64_t Units = 0;
  for (const Stmt *S : Code.within(Variable.getInit())) {
    const auto *Literal = dyn_cast<StringLiteral>(S);
    if (isa<DeclRefExpr, CharacterLiteral, CallExpr>(S) ||
        (Literal && Literal->getCharByteWidth() == 1))
      return;
    if (!Literal)
      continue;
    Literals.push_back(Literal);
    Units += Literal->getLength() + 1;
    for (std::size_t At = 0; At < Literal->getLength(); ++At)
      Highest = std::max(Highest, Literal->getCodeUnit(At));
  }
  if (Literals.empty() || Highest > 0xFF || Uses.empty())
    return;
  const std::uint64_t Width = Literals.front()->getCharByteWidth();
  if (isCharacter(U.Context.getBaseElementType(Variable.getType())))
    Units = sizeOf(Variable.getType(), U.Context) / Width;
  bool Narrowed = Highest <= 0x7F;
  for (const auto &[User, Use] : Uses) {
    const Expr *Read = characterRead(*User, Use);
    const Call *Measure = User->callTaking(Use).first;
    if (Read ? staysWide(U, *User, Read)
             : User->isEvaluated(Use) &&
                   !(Measure && Measure->Object && (*Measure)->has(Trait::Counts)))
      return;
    Narrowed &= Read && isNarrowed(U, *User, Read);
  }
  const std::uint64_t Saving = Units * (Width - 1);
  if (Saving >= MinSaving)
    Draft(U, &Variable, Impact::Low,
          quoted(&Variable) + " takes " + llvm::Twine(Width) +
              " bytes for each character, although all are " +
              (Highest <= 0x7F ? "ASCII" : "Latin-1") +
              " and nothing needs them wide; one byte each saves " + llvm::Twine(Saving) + " bytes")
        .costs(0, Saving)
        .ifAllUsesSeen(&Variable)
        .fix(Narrowed ? narrow(U, Variable, Literals) : std::nullopt)
        .advise(Highest <= 0x7F
                    ? "store it as char"
                    : "store it as unsigned char, with \\x escapes for the letters past ASCII");
}

static void runOnStatic(Unit &U, const VarDecl &Variable) {
  if (!Variable.isStaticLocal() && Variable.hasInit() && U.isPrivate(&Variable))
    check(U, U.bodyOf(&Variable), Variable, U.usesOf(&Variable));
}

static void run(Unit &U, const Body &Code) {
  const auto IsWide = [](const StringLiteral *Literal) { return Literal->getCharByteWidth() > 1; };
  if (llvm::none_of(Code.all<StringLiteral>(), IsWide))
    return;
  for (const VarDecl *Local : Code.locals())
    if (!Local->isImplicit() && !Code.isInstantiation() &&
        (Local->isStaticLocal() || Local->getType()->isArrayType()))
      check(U, Code, *Local, Unit::usesOf(Code, Local));
}

extern const Check WideStorage{.OnBody = run, .OnStatic = runOnStatic};

} // namespace stringent
