#include "checks/analysis/Draft.h"
#include "checks/analysis/Flow.h"
#include "checks/analysis/Spelling.h"
#include "checks/analysis/Uses.h"
#include "checks/literal/Retyping.h"

namespace stringent {

static std::optional<Fix> useLiteral(Unit &U, const Body &Code, const Expr *Temporary,
                                     const ConstantText &Text) {
  const auto [Taker, Number] = Code.callTaking(Temporary);
  if (!Text.Plain || Code.isInstantiation() || !isStandardString(U, Temporary->getType()))
    return std::nullopt;
  Rewrite Edits(U, "use the literal itself", Safety::Safe);
  if (const Call *Characters = charactersOf(Code, Temporary))
    return isa_and_nonnull<BinaryOperator>(Code.consumer(Characters->Site)) ||
                   (Code.callTaking(Characters->Site).first &&
                    Code.wrapped(Characters->Site)->isGLValue())
               ? std::nullopt
               : Edits.replace(Characters->Site, spell(Edits, Text)).finish();
  // Something else must make it a comparison of text, and the arguments after it may change
  // meaning.
  const auto IsObject = [&](const Expr *Other) {
    return Other && Other != Code.wrapped(Temporary) && !constantText(U, Code, Other) &&
           (isStandardString(U, Other->getType()) || U.kindOf(Other->getType()) == Kind::Stream);
  };
  const bool IsLast = isa<CXXOperatorCallExpr>(Taker->Site) || Number + 1 == Taker->size() ||
                      isa<CXXDefaultArgExpr>(Taker->argument(Number + 1));
  if (Number == Receiver || !(*Taker)->has(Trait::TakesView) || !IsLast ||
      !(IsObject(Taker->Object) || llvm::any_of(Taker->Arguments, IsObject)))
    return std::nullopt;
  return Edits.replace(Temporary, spell(Edits, Text)).finish();
}

/// One edit for each parameter, the same for all of its callers.
static std::optional<Fix> takeView(Unit &U, const Call &Taker, int Number) {
  const Body *Callee = U.definitionOf(Taker.Callee);
  if (!Callee || !canChangeSignature(U, *Callee->function()))
    return std::nullopt;
  const ParmVarDecl *Parameter = Callee->function()->getParamDecl(Number);
  if (!isStandardString(U, Parameter->getType()) || hasUnseenUses(U, *Callee, Parameter) ||
      hasUnseenCode(U, *Callee, Callee->function()->getBody()) ||
      !llvm::all_of(Callee->references(Parameter),
                    [&](const Expr *Use) { return acceptsView(U, *Callee, Use); }))
    return std::nullopt;
  // A reference sees its string change during the call; a view would dangle.
  const bool Quiet = llvm::none_of(Callee->calls(), [&](const Call &One) {
    return !One.InLibrary || (One.Object && U.kindOf(One.Object->getType()) != Kind::Stream &&
                              !One.leavesObject() && !isAutomatic(storageOf(One.Object)));
  });
  Rewrite Edits(U, "take a view", Quiet ? Safety::Safe : Safety::Unsafe);
  for (const auto &[Code, Use] : U.usesOf(Callee->function())) {
    const Expr *Argument = Code->callAt(Code->consumer(Use))->argument(Number);
    const Call *Conversion = Code->callAt(strip(Argument));
    if (Conversion && isa<CXXConstructExpr>(Conversion->Site) &&
        cast<CXXConstructExpr>(Conversion->Site)->isListInitialization())
      Edits.abandon();
  }
  for (const FunctionDecl *Version : Callee->function()->redecls()) {
    const ParmVarDecl *One = Version->getParamDecl(Number);
    if (One->hasDefaultArg() || !One->getIdentifier())
      Edits.abandon();
    Edits.replace({One->getBeginLoc(), One->getLocation()}, "std::string_view " + One->getName());
  }
  return Edits.include("string_view", Parameter->getLocation()).finish();
}

static void checkTemporary(Unit &U, const Body &Code, const Call &Builder) {
  const Expr *Temporary = Code.withCasts(Builder.Site);
  const auto [Taker, Number] = Code.callTaking(Temporary);
  const auto Text =
      Taker && !Builder->has(Trait::Constant) ? constantText(U, Code, Builder.Site) : std::nullopt;
  const std::uint64_t Bytes = Text ? heapBytes(U, Builder.Site->getType(), *Text) : 0;
  // A part of a larger constant is reported with the whole.
  if (Bytes == 0 || constantText(U, Code, Taker->Site) || !Code.isEvaluated(Temporary) ||
      U.isLibraryText(Temporary->getBeginLoc()) ||
      (Number != Receiver && (Taker->parameterType(Number).isNull() ||
                              Taker->parameterType(Number)->isRValueReferenceType())))
    return;
  Usage Uses(U, Code);
  if (!Taker->InLibrary && Number != Receiver && !Taker->parameterType(Number)->isReferenceType())
    return;
  if ((Uses.follow(Temporary, Via::Object).labels() & use::Escapes) != 0 ||
      (*Taker)->has(Trait::Stores) ||
      (isa<CXXConstructExpr>(Taker->Site) && Taker->InLibrary &&
       U.kindOf(Taker->Site->getType()) != Kind::View))
    return;
  const Frequency How = frequencyOf(U, Code, Temporary);
  Draft Found(U, Code.owner(), Temporary, How.Level,
              "a temporary string copies " + llvm::Twine(Bytes) +
                  " bytes of constant text to the heap " + How.Words + ", only for " +
                  Taker->name() + " to read them");
  Found.costs(1, Bytes).ifLacks(Uses.record(U.node(Question::Use, Code, Temporary)), use::Escapes);
  if (Taker->summarised() && Number != Receiver)
    return Found
        .note(parametersOf(Taker->Callee->getCanonicalDecl())[Number],
              "this parameter is only read")
        .fix(takeView(U, *Taker, Number))
        .advise("make the parameter a view or a pointer");
  Found.fix(useLiteral(U, Code, Temporary, *Text))
      .advise((*Taker)->has(Trait::Looks)
                  ? "give the container a transparent comparator, or keep the key in a static const"
                  : "use the literal itself, or a view of it");
}

static void checkRebuilt(Unit &U, const Body &Code, const Call &Builder) {
  const auto Text = constantText(U, Code, Builder.argument(Trait::Builds));
  const Frequency How = Text ? frequencyOf(U, Code, Builder.Site) : Frequency();
  if (!Text || !How.InLoop || Text->Units < 2 || Text->Pieces.size() != 1 ||
      isStatic(holderOf(assignmentOf(Code.consumer(Builder.Site)).Target)))
    return;
  Draft(U, Code.owner(), Builder.Site, How.Level,
        Builder.name() + " builds the same string object from constant text on every iteration")
      .costs(1, Text->Units + 1)
      .advise("build it once, before the loop");
}

static void run(Unit &U, const Body &Code) {
  for (const Call &One : Code.calls()) {
    if (One->has(Trait::Builds))
      checkRebuilt(U, Code, One);
    else if (One.InLibrary && One.Site->isPRValue() &&
             U.kindOf(One.Site->getType()) == Kind::String)
      checkTemporary(U, Code, One);
  }
}

extern const Check Temporary{.OnBody = run};

} // namespace stringent
