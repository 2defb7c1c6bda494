#include "checks/analysis/Constants.h"
#include "checks/analysis/Draft.h"
#include "checks/analysis/Loops.h"
#include "checks/analysis/Strings.h"

#include "llvm/Support/ConvertUTF.h"

namespace stringent {

static bool isMultibyteUtf8(const StringLiteral &Literal) {
  const auto *Start = Literal.getBytes().bytes_begin();
  return Literal.getCharByteWidth() == 1 && Literal.containsNonAscii() &&
         llvm::isLegalUTF8String(&Start, Literal.getBytes().bytes_end());
}

static const StringLiteral *findUtf8(const Stmt *Initialiser, const FieldDecl *Field) {
  if (!Initialiser)
    return nullptr;
  if (const auto *Literal = dyn_cast<StringLiteral>(Initialiser))
    return !Field && isMultibyteUtf8(*Literal) ? Literal : nullptr;
  // In a table of records, only the field that is read counts.
  if (const auto *Row = dyn_cast<InitListExpr>(Initialiser);
      Row && Field && declaresSameEntity(Row->getType()->getAsRecordDecl(), Field->getParent()))
    return Field->getFieldIndex() < Row->getNumInits()
               ? findUtf8(Row->getInit(Field->getFieldIndex()), nullptr)
               : nullptr;
  if (isa<CallExpr>(Initialiser) && !isa<UserDefinedLiteral>(Initialiser))
    return nullptr;
  for (const Stmt *Part : Initialiser->children())
    if (const StringLiteral *Found = findUtf8(Part, Field))
      return Found;
  return nullptr;
}

/// The UTF-8 that E can be: a literal, an entry of a constant table, or an encoder's result.
static const Expr *utf8Behind(Unit &U, const Body &Code, const Expr *E, int Depth = 0) {
  constexpr int MaxDepth = 4;
  E = bare(E);
  const Call *Encoder = Code.callAt(E);
  if (Encoder && (*Encoder)->has(Trait::Narrows))
    return E;
  if (Depth == MaxDepth)
    return nullptr;
  for (const Expr *Simpler :
       {Encoder && Encoder->Object && Encoder->InLibrary && Encoder->size() == 0
            ? Encoder->Object
            : stringOf(Code, E),
        Code.valueOf(E)})
    if (Simpler != E)
      return utf8Behind(U, Code, Simpler, Depth + 1);
  if (isa<StringLiteral, ConditionalOperator>(E))
    return findUtf8(E, nullptr);
  const VarDecl *Table = variableOf(baseOf(E));
  if (const auto *For =
          Table && Table->isCXXForRangeDecl()
              ? dyn_cast_or_null<CXXForRangeStmt>(Code.parent(Code.declarationOf(Table)))
              : nullptr)
    Table = variableOf(For->getRangeInit());
  if (!Table || isa<ParmVarDecl>(Table) ||
      !(isConstObject(Table->getType(), U.Context) ||
        (Table->getType()->isArrayType() && !isCharacters(Table->getType()))))
    return nullptr;
  const Expr *Contents = Table->getAnyInitializer();
  const auto *Subscript = dyn_cast<ArraySubscriptExpr>(E);
  const auto Index = Subscript ? integerValue(Subscript->getIdx(), U.Context) : std::nullopt;
  if (const auto *List = as<InitListExpr>(Contents); List && Index)
    Contents = *Index >= 0 && *Index < List->getNumInits() ? List->getInit(*Index) : nullptr;
  return findUtf8(Contents, dyn_cast_or_null<FieldDecl>(holderOf(E)));
}

static bool namesLatin1(Unit &U, const Body &Code, const Call &Made) {
  if (!Made->has(Trait::Encoding))
    return true;
  const Expr *Argument = Made.argument(Trait::Encoding);
  const StringLiteral *Literal = Argument ? literalOf(Code, Argument) : nullptr;
  if (!Argument || isa<CXXDefaultArgExpr>(Argument) ||
      (Literal && Literal->getCharByteWidth() != 1))
    return false;
  const std::string Name =
      Literal ? Literal->getString().str() : StringRef(U.describe(Argument)).trim('\'').str();
  return llvm::any_of(Made->words(Trait::Encodings),
                      [&](StringRef Known) { return Known.equals_insensitive(Name); });
}

static void checkDecoder(Unit &U, const Body &Code, const Call &Made) {
  const Expr *Argument = Made.argument(Trait::Latin1);
  const Expr *Source =
      Argument && namesLatin1(U, Code, Made) ? utf8Behind(U, Code, Argument) : nullptr;
  if (!Source)
    return;
  Draft Found(
      U, Code.owner(), Made.Site, Impact::High,
      Made.name() +
          " reads UTF-8 as Latin-1, so each accented character becomes two or more wrong ones");
  if (Source != bare(Argument))
    Found.note(Source, "this is UTF-8");
  Found.advise("decode it as UTF-8");
}

static bool isKnownAscii(Unit &U, const Body &Code, const Expr *Bytes) {
  const Expr *Value = Code.valueOf(Bytes);
  const Call *Made = Code.callAt(Value);
  const auto Text = constantText(U, Code, Value);
  return Text ? !Text->literal()->containsNonAscii()
              : Made && Made->InLibrary && !Made->Object && Made->size() == 1 &&
                    Made->argument(0)->getType()->isArithmeticType();
}

/// Whether a function of the project has answered a question about the bytes before S, which may
/// well have been how many of them are ASCII.
static bool wasExamined(const Body &Code, const Expr *Bytes, const Stmt *S) {
  return llvm::any_of(Code.references(holderOf(Bytes)), [&](const Expr *Use) {
    for (const Stmt *Outer = Use; isa_and_nonnull<Expr>(Outer) && Code.order(Use) < Code.order(S);
         Outer = Code.parent(Outer))
      if (const Call *Made = Code.callAt(Outer); Made && Made->summarised())
        return Made->Site->getType()->isIntegerType();
    return false;
  });
}

/// The bytes of which a loop appends one after another, with no test of any; or null.
static const Expr *appendedBytes(Unit &U, const Body &Code, const Call &Made) {
  const Expr *Byte = Made.size() == 1 && isCharacter(Made.argument(0)->getType())
                         ? Code.valueOf(Made.argument(0))
                         : nullptr;
  const auto Loops = Byte && Byte->getType()->isCharType() && innerOf(Byte)
                         ? loopsAround(Code, Made.Site)
                         : llvm::SmallVector<Loop, 2>();
  if (Loops.empty() || Loops.front().driver() ||
      !Code.all<IfStmt>(Loops.front().statement()).empty() || !Loops.front().varies(Byte))
    return nullptr;
  const Expr *Bytes = Loops.front().range() ? Loops.front().range() : innerOf(Byte);
  // A cast to unsigned char makes it a correct decoder of Latin-1, so the text must show the fault.
  if (isa<ExplicitCastExpr>(strip(Made.argument(0))) &&
      strip(Made.argument(0))->getType()->isSpecificBuiltinType(BuiltinType::UChar) &&
      !utf8Behind(U, Code, Bytes))
    return nullptr;
  const QualType Element = elementOf(bare(Bytes)->getType(), U.Context);
  return U.Context.hasSameUnqualifiedType(Element, U.Context.CharTy) && !isStatic(holderOf(Bytes))
             ? Bytes
             : nullptr;
}

/// The bytes that two neighbouring arguments are the ends of, or null.
static const Expr *rangeOfBytes(Unit &U, const Body &Code, const Call &Made) {
  for (const auto &[First, Last] : llvm::zip(Made.Arguments, Made.Arguments.drop_front())) {
    const Expr *Bytes = stringOf(Code, First);
    const QualType Element = elementOf(Bytes->getType(), U.Context);
    if (U.Context.hasSameUnqualifiedType(First->getType(), Last->getType()) &&
        (U.Context.hasSameUnqualifiedType(Element, U.Context.CharTy) || Element->isChar8Type()))
      return Bytes;
  }
  return nullptr;
}

/// A wide string that is filled from bytes.
static void checkWidening(Unit &U, const Body &Code, const Call &Made) {
  const QualType Target = Made.Object ? Made.Object->getType() : Made.Site->getType();
  if (Made.size() == 0 || !Made.InLibrary || !(Made.Object || isa<CXXConstructExpr>(Made.Site)) ||
      U.kindOf(Target) != Kind::String || sizeOf(elementOf(Target, U.Context), U.Context) < 2)
    return;
  const Expr *Bytes = Made.size() == 1 && !Made.leavesObject() ? appendedBytes(U, Code, Made)
                                                               : rangeOfBytes(U, Code, Made);
  if (Bytes && !isKnownAscii(U, Code, Bytes) && !wasExamined(Code, Bytes, Made.Site))
    Draft(U, Code.owner(), Made.Site, Impact::High,
          "each byte of " + U.describe(Bytes) +
              " becomes a wide character, so anything past ASCII is garbled")
        .advise("decode it as UTF-8");
}

static void run(Unit &U, const Body &Code) {
  for (const Call &One : Code.calls())
    One->has(Trait::Latin1) ? checkDecoder(U, Code, One) : checkWidening(U, Code, One);
}

extern const Check Latin1Mismatch{.OnBody = run};

} // namespace stringent
