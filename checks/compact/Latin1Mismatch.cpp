// UTF-8 is read as Latin-1.
#include "checks/core/Matchers.h"
#include "checks/program/Contents.h"
#include "checks/semantic/Constants.h"
#include "checks/semantic/Loops.h"
#include "checks/semantic/Strings.h"

namespace stringent {

static constexpr StringRef IsUtf8 = "that the text is UTF-8";

static std::optional<FixPlan> decodeAsUtf8(Function &Code, const Call &Decoder) {
  const StringRef Better = Decoder.model().text(Trait::Decoder);
  const auto *Plain = dyn_cast<CallExpr>(Decoder.Site);
  const Expr *Spelt = Code.withCasts(Decoder.Site);
  FixPlan Plan(Code, "decode it as UTF-8");
  Plan.unsafeBecause("other text that comes here may be Latin-1");
  if (Better.empty() || isa<UserDefinedLiteral>(Decoder.Site) || Decoder.has(Trait::Encoding))
    return std::nullopt;
  if (Plain)
    return Plan.replace(Plain->getCallee(), Better);
  // A view of Latin-1 can become a string only where it was to become one anyway.
  const Call *Taker = Code.operandOf(Spelt).Of;
  const bool BecomesString =
      Taker && Taker->isConstruction() && Code.kindOf(Taker->Site->getType()) == Kind::String;
  return Plan
      .ruleOutIf(!BecomesString || Decoder.written() != 1 || !isa<CXXFunctionalCastExpr>(Spelt))
      .replace(Spelt, Better + "(" + Plan.text(Decoder.argument(0)) + ")");
}

static void checkDecoder(const Call &Decoder, Suspect &Case) {
  Function &Code = Case.Code;
  const Expr *Bytes = Decoder.argument(Trait::Latin1);
  const StringLiteral *Literal = Bytes ? literalOf(Code, Bytes) : nullptr;
  if (!Bytes || !namesLatin1(Code, Decoder) ||
      Case.lacks(IsUtf8,
                 Literal && (Literal->getCharByteWidth() != 1 || !Literal->containsNonAscii())))
    return;
  // A view is reported where it is made.
  if (const Call *Inner = Code.callOf(Bytes); Inner && Inner->has(Trait::Latin1))
    return;
  Case.report(
          Decoder.Site, Impact::High,
          Decoder.name() +
              " reads UTF-8 as Latin-1, so each accented character becomes two or more wrong ones")
      .needs(IsUtf8, Contents(Code, Case.Out).of(Bytes), Content::Utf8)
      .fix(decodeAsUtf8(Code, Decoder))
      .file("decode it as UTF-8");
}

/// Whether a function of the project has answered a question about the bytes before S, which may
/// well have been how many of them are ASCII.
static bool wasExamined(Function &Code, const Expr *Bytes, const Stmt *S) {
  return llvm::any_of(Code.references(holderOf(Bytes)), [&](const Expr *Use) {
    for (const Stmt *Outer = Use; isa_and_nonnull<Expr>(Outer) && Code.spend();
         Outer = Code.parent(Outer))
      if (const Call *Examiner = Code.callAt(Outer); Examiner && Examiner->isOwn())
        return Examiner->Site->getType()->isIntegerType() && Code.graph().dominates(Outer, S);
    return false;
  });
}

static bool isPlainBytes(const Function &Code, const Expr *Bytes) {
  const QualType Element = elementOf(bare(Bytes)->getType(), Code.context());
  return Code.context().hasSameUnqualifiedType(Element, Code.context().CharTy) ||
         Element->isChar8Type();
}

/// The bytes of which a loop appends one after another, with no test of any; or null.
static const Expr *appendedBytes(Function &Code, const Call &Append) {
  const Expr *Byte =
      isCharacter(Append.argument(0)->getType()) ? Code.valueOf(Append.argument(0)) : nullptr;
  const auto Around = Byte && Byte->getType()->isCharType() ? Code.loops().around(Append.Site)
                                                            : llvm::SmallVector<Loop *, 2>();
  if (Around.empty() || Around.front()->driver() || !Around.front()->alwaysRuns(Append.Site))
    return nullptr;
  Loop &Repeat = *Around.front();
  const auto IsChoice = [&](const Stmt *S) { return Code.spend() && !Repeat.alwaysRuns(S); };
  const Expr *Bytes = Repeat.range() ? Repeat.range() : innerOf(Byte);
  return Bytes && Repeat.varies(Byte) && isPlainBytes(Code, Bytes) && !isStatic(holderOf(Bytes)) &&
                 llvm::none_of(Repeat.steps(), IsChoice)
             ? Bytes
             : nullptr;
}

/// The bytes that two neighbouring arguments are the ends of, or null.
static const Expr *rangeOfBytes(const Function &Code, const Call &Filler) {
  for (const auto &[First, Last] : llvm::zip(Filler.Arguments, Filler.Arguments.drop_front()))
    if (Code.context().hasSameUnqualifiedType(First->getType(), Last->getType()) &&
        isPlainBytes(Code, stringOf(Code, First)))
      return stringOf(Code, First);
  return nullptr;
}

namespace {

struct MayNotBeAscii {
  Node<Content> Bytes;

  void transfer(auto &Stream) { Stream(Bytes); }

  bool decide(Ruling &Verdict) const {
    const Flags<Content> Known = Verdict.Facts.labels(Bytes) & (Scripts | Content::Unknown);
    return !Verdict.exempt("the text is ASCII", Known.hasOnly(Content::Ascii)) &&
           (!Known.has(Content::Utf8) || Verdict.show(Bytes, Content::Utf8));
  }
};

} // namespace

/// A wide string is filled from bytes.
static void checkWidening(const Call &Filler, Suspect &Case) {
  Function &Code = Case.Code;
  const QualType Target = Filler.Object ? Filler.Object->getType() : Filler.Site->getType();
  if (Filler.written() == 0 || !(Filler.Object || Filler.isConstruction()) ||
      Code.kindOf(Target) != Kind::String ||
      sizeOf(elementOf(Target, Code.context()), Code.context()) < 2)
    return;
  const bool Appends = Filler.size() == 1 && !Filler.leavesObject();
  const Expr *Bytes = Appends ? appendedBytes(Code, Filler) : rangeOfBytes(Code, Filler);
  if (!Bytes || Case.exempt("a function of the project has examined the bytes",
                            wasExamined(Code, Bytes, Filler.Site)))
    return;
  const Node<Content> Source = Contents(Code, Case.Out).of(Bytes);
  Report Draft = Case.report(Filler.Site, Impact::High,
                             "each byte of " + Code.describe(Bytes) +
                                 " becomes a wide character, so anything past ASCII is garbled");
  // A cast to unsigned char makes it a correct decoder of Latin-1, so the text must show the fault.
  const Expr *Given = strip(Filler.argument(0));
  if (Appends && isa<ExplicitCastExpr>(Given) &&
      Given->getType()->isSpecificBuiltinType(BuiltinType::UChar))
    Draft.needs(IsUtf8, Source, Content::Utf8);
  Draft.ask(MayNotBeAscii{Source}).file("decode it as UTF-8");
}

void registerLatin1Mismatch(Matchers &M) {
  M.add(expr(hasModel(Trait::Latin1), isEvaluated()), checkDecoder);
  const auto String = hasType(qualType(isOfKind(Kind::String)));
  M.add(expr(isLibraryCall(), anyOf(cxxConstructExpr(String), cxxMemberCallExpr(on(String)),
                                    cxxOperatorCallExpr(hasArgument(0, String)))),
        checkWidening);
}

} // namespace stringent
