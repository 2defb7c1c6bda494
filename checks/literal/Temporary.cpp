// A string is allocated from a literal only to be read.
#include "checks/core/Matchers.h"
#include "checks/core/Retyping.h"
#include "checks/program/Making.h"
#include "checks/program/Views.h"
#include "checks/semantic/Effects.h"
#include "checks/semantic/Occasions.h"

namespace stringent {
namespace {

constexpr StringRef MoreThanRead = "the string is changed, kept or handed on";

/// Whether the constructor of the project's own string class allocates for so long a text.
struct Allocates {
  Node<Making> Constructor;
  std::uint64_t Units = 0;

  void transfer(auto &Stream) { Stream(Constructor, Units); }
  bool decide(Ruling &Verdict) const {
    const auto Rooms = Verdict.Facts.details(Constructor, Making::Builds);
    return !Verdict.lacks("that the constructor allocates",
                          Rooms.empty() || Units <= Rooms.front()) &&
           Verdict.show(Constructor, Making::Builds, Rooms.front());
  }
};

} // namespace

static std::optional<FixPlan> useLiteral(Function &Code, const Expr *Temporary,
                                         const ConstantText &Text, const Usage &Uses) {
  Unit &U = Code.unit();
  const auto [Taker, Number] = Code.operandOf(Temporary);
  if (!Text.Plain || Code.isInstantiation(Temporary) || !isStandardString(U, Temporary->getType()))
    return std::nullopt;
  FixPlan Plan(Code, "use the literal itself");
  Plan.safeUnless({isSubjectTo(Uses, UnfitForLiteral, "its text")});
  if (const Call *Access = charactersOf(Code, Temporary)) {
    // A literal is an array, which a reference or sizeof tells from a pointer.
    const bool StaysPointer = !Code.wrapped(Access->Site)->isGLValue() &&
                              !isa_and_nonnull<BinaryOperator>(Code.consumer(Access->Site));
    return StaysPointer ? std::optional(Plan.replace(Access->Site, spell(Plan, Text)))
                        : std::nullopt;
  }
  // Something else must make it a comparison of text, and the arguments after it may change
  // meaning. A stream of the project's may have an operator of its own for literals.
  const auto IsObject = [&](const Expr *Other) {
    return Other && Other != Code.wrapped(Temporary) && !constantText(Code, Other) &&
           (isStandardString(U, bare(Other)->getType()) ||
            U.kindOf(bare(Other)->getType()) == Kind::Stream);
  };
  const bool IsLast = isa<CXXOperatorCallExpr>(Taker->Site) || Number + 1 == Taker->written();
  if (Number == Receiver || !Taker->has(Trait::TakesView) || !IsLast ||
      hasRivalOperator(Code, *Taker) ||
      !(IsObject(Taker->Object) || llvm::any_of(Taker->Arguments, IsObject)))
    return std::nullopt;
  return Plan.replace(Temporary, spell(Plan, Text));
}

/// Such as `content_type` for "Content-Type: text/plain".
static std::string nameFor(const ConstantText &Text) {
  constexpr std::size_t Words = 3;
  llvm::SmallVector<std::string> Parts;
  for (StringRef Rest = Text.literal()->getCharByteWidth() == 1 ? Text.literal()->getString() : "";
       !Rest.empty() && Parts.size() < Words;) {
    Rest = Rest.drop_until(llvm::isAlpha);
    if (const StringRef Word = Rest.take_while(llvm::isAlnum); !Word.empty())
      Parts.push_back(Word.take_front(16).lower());
    Rest = Rest.drop_while(llvm::isAlnum);
  }
  Parts.push_back("text");
  return llvm::join(Parts, "_");
}

static std::optional<FixPlan> buildOnce(Function &Code, const Expr *Temporary,
                                        const ConstantText &Text) {
  const auto [Taker, Number] = Code.operandOf(Temporary);
  const bool IsOnlyRead = Number == Receiver ? Taker->leavesObject() : !Taker->mayWrite(Number);
  const bool IsCopied = Number != Receiver && !Taker->parameterType(Number)->isReferenceType();
  if (!Text.Plain || !IsOnlyRead || IsCopied ||
      !isStandardString(Code.unit(), Temporary->getType()))
    return std::nullopt;
  FixPlan Spelling(Code, "");
  const std::string Literal = spell(Spelling, Text);
  return keepInStatic(Code, Temporary, "std::string", Literal.empty() ? "" : " = " + Literal,
                      nameFor(Text));
}

static void offerView(Report &Draft, Suspect &Case, const Expr *Temporary,
                      const ConstantText &Text) {
  Function &Code = Case.Code;
  const auto [Taker, Number] = Code.operandOf(Temporary);
  BecomesView Question{Case.Out.node<Retyping>(Code, *Taker, Number),
                       {"take a view"},
                       Node<Naming>::named(Taker->Callee->getNameAsString())};
  // A string that the caller spells out would still be built.
  if (!isCharacters(Temporary->IgnoreUnlessSpelledInSource()->getType())) {
    FixPlan Plan(Code, Question.Own.Title);
    const auto Edits =
        Plan.ruleOutIf(!Text.Plain).replace(Temporary, spell(Plan, Text)).safeUnless({}).finish();
    if (!Edits)
      return;
    Question.Own = *Edits;
  }
  Draft.ask(Question);
}

static void checkTemporary(const Call &Builder, Suspect &Case) {
  Function &Code = Case.Code;
  const Expr *Temporary = Code.withCasts(Builder.Site);
  const auto [Taker, Number] = Code.operandOf(Temporary);
  const bool IsOwnClass = Code.kindOf(Builder.Site->getType()) != Kind::String;
  const auto Text = constantText(Code, IsOwnClass ? Builder.argument(0) : Builder.Site);
  // A part of a larger constant is reported with the whole.
  if (!Text || !Taker || Builder.has(Trait::Constant) || constantText(Code, Taker->Site) ||
      Case.U.isLibraryText(Temporary->getBeginLoc()))
    return;
  const std::uint64_t Bytes =
      IsOwnClass ? Text->Units + 1 : heapBytes(Case.U, Builder.Site->getType(), *Text);
  const QualType Parameter = Taker->parameterType(Number);
  const bool IsTakenOver =
      Number != Receiver && (Parameter.isNull() || Parameter->isRValueReferenceType() ||
                             (!Taker->isLibrary() && !Parameter->isReferenceType() &&
                              (IsOwnClass || !Taker->isDirect())));
  const bool IsBuiltUpon =
      Taker->has(Trait::Stores) || (Taker->isConstruction() && Taker->isLibrary() &&
                                    Code.kindOf(Taker->Site->getType()) != Kind::View);
  Usage Uses(Code);
  if (Case.exempt("the text fits inside the string object", Bytes == 0) ||
      (IsOwnClass && (Number == Receiver || !Taker->isDirect() || Text->Units == 0)) ||
      Case.exempt(MoreThanRead,
                  IsTakenOver || IsBuiltUpon || Uses.follow(Temporary, Via::Object).has(Escapes)))
    return;
  Report Draft = Case.report(
      Temporary, Impact::Medium,
      "a temporary string copies " + llvm::Twine(Bytes) + " bytes of constant text to the heap " +
          wordsFor(occasionOf(Code, Temporary)) + ", only for " + Taker->name() + " to read them");
  if (IsOwnClass)
    Draft.ask(Allocates{Case.Out.node<Making>(Builder.Callee), Text->Units});
  Draft.costs(1, Bytes)
      .unless(MoreThanRead, record(Uses, Case.Out.node<Use>(Code, Temporary), Case.Out), Escapes)
      .paidAt(Temporary);
  if (Taker->isDirect() && Number != Receiver) {
    const ParmVarDecl *Declared = parametersOf(Taker->Callee->getCanonicalDecl())[Number];
    Draft.note(Declared, "this parameter is only read")
        .sharesCause(mix(Case.Out.nameOf(Taker->Callee), Number))
        .fix(buildOnce(Code, Temporary, *Text));
    offerView(Draft, Case, Temporary, *Text);
    return Draft.file("make the parameter a view or a pointer");
  }
  const std::optional<FixPlan> Plan = useLiteral(Code, Temporary, *Text, Uses);
  Draft.fix(Plan || !Taker->has(Trait::Looks) ? Plan : buildOnce(Code, Temporary, *Text))
      .file(Taker->has(Trait::Looks)
                ? "give the container a transparent comparator, or keep the key in a static const"
                : "use the literal itself, or a view of it");
}

static void checkRebuilt(const Call &Builder, Suspect &Case) {
  Function &Code = Case.Code;
  const auto Text = constantText(Code, Builder.argument(Trait::Builds));
  // The runtimes keep strings of one character.
  if (Case.lacks("that the text is constant",
                 !Text || Text->Units < 2 || Text->Pieces.size() != 1) ||
      occasionOf(Code, Builder.Site) != Occasion::EachPass ||
      Case.exempt("the object is kept for later passes",
                  isStatic(holderOf(assignmentOf(Code.consumer(Builder.Site)).Target))))
    return;
  Case.report(Builder.Site, Impact::Medium,
              Builder.name() +
                  " builds the same string object from constant text on every iteration")
      .costs(1, Text->Units + 1)
      .paidAt(Builder.Site)
      .file("build it once, before the loop");
}

void registerTemporary(Matchers &M) {
  const auto OfOwnClass = cxxConstructExpr(
      isOwnCall(), hasDeclaration(cxxConstructorDecl(unless(isExplicit()))),
      hasArgument(0, expr(hasType(qualType(isStringAddress())), isConstantText())));
  M.add(expr(anyOf(expr(hasType(qualType(isOfKind(Kind::String))), isConstantText()), OfOwnClass),
             isEvaluated()),
        checkTemporary);
  M.addRepeated(expr(hasModel(Trait::Builds), unless(hasModel(Trait::Class))), checkRebuilt);
}

} // namespace stringent
