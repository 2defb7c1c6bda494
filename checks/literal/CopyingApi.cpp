// An API copies or formats a literal, although it has a form that uses the literal in place.
#include "checks/core/Matchers.h"
#include "checks/core/Retyping.h"
#include "checks/literal/Unloading.h"
#include "checks/semantic/Effects.h"
#include "checks/semantic/Occasions.h"
#include "checks/semantic/Strings.h"

namespace stringent {

/// Whether the message goes to the class that it names, and not to one that a variable holds.
static bool hasKnownReceiver(const Call &Message) {
  const auto *Allocation = as<ObjCMessageExpr>(Message.Object);
  const auto *Sent = Allocation ? Allocation : dyn_cast<ObjCMessageExpr>(Message.Site);
  return Sent && Sent->getReceiverKind() == ObjCMessageExpr::Class &&
         Sent->getReceiverInterface() && Sent->getMethodDecl() && Message.Callee &&
         cast<ObjCMethodDecl>(Message.Callee)->getClassInterface() == Sent->getReceiverInterface();
}

/// For a message that makes an immutable string: the constant that it equals.
static std::optional<FixPlan> useConstantObject(Function &Code, const Call &Maker,
                                                const Expr *Argument) {
  const auto *Object = as<ObjCStringLiteral>(Argument);
  const StringLiteral *Literal = Object ? Object->getString() : as<StringLiteral>(Argument);
  if (!Literal || (!Object && Literal->containsNonAsciiOrNull()) || Maker.has(Trait::Owned) ||
      !hasKnownReceiver(Maker))
    return std::nullopt;
  FixPlan Plan(Code, "use the constant");
  std::string Text = Plan.text(bare(Argument));
  if (Maker.has(Trait::Format)) {
    Plan.ruleOutIf(StringRef(Text).count('%') != Literal->getBytes().count('%') ||
                   Maker.size() > 1);
    Text = llvm::join(llvm::split(Text, "%%"), "%");
  }
  Usage Uses(Code);
  return Plan.replace(Maker.Site, Object ? Text : fillIn(Maker.model().text(Trait::Constant), Text))
      .safeUnless({Hazard::maybeIf(Uses.follow(Maker.Site, Via::Pointer).has(Use::Identified),
                                   "the string is told apart by its address")});
}

/// Wraps the literal that a string is built from in its class's constant form.
static std::optional<FixPlan> useConstantForm(Function &Code, const Call &Builder,
                                              const StringLiteral &Text) {
  if (Text.containsNonAsciiOrNull() || !Text.isOrdinary() || Builder.written() != 1)
    return std::nullopt;
  FixPlan Plan(Code, "use the constant form");
  const std::string Constant = fillIn(Builder.model().text(Trait::Constant), Plan.text(&Text));
  const Expr *Whole = Code.withCasts(Builder.Site);
  const bool IsWritten = !Builder.isConstruction() || isa<CXXTemporaryObjectExpr>(Builder.Site) ||
                         isa<CXXFunctionalCastExpr>(Whole);
  // A new type of argument could pick another overload of whatever takes it.
  const Call *Taker = IsWritten ? nullptr : Code.operandOf(Builder.Site).Of;
  const bool MayBeOverloaded = Taker && Taker->Callee && !Taker->isLibrary() &&
                               !Taker->Callee->getDeclContext()
                                    ->getRedeclContext()
                                    ->lookup(Taker->Callee->getDeclName())
                                    .isSingleResult();
  Plan.replace(IsWritten ? (isa<CXXFunctionalCastExpr>(Whole) ? Whole : Builder.Site) : &Text,
               Constant)
      .safeUnless({Hazard::maybeIf(MayBeOverloaded, "the call could pick another overload")});
  // The bytes of the constant form are read-only, whatever a cast says.
  llvm::SmallVector<const Expr *> Names{Whole};
  llvm::append_range(Names, Code.references(Code.initialised(Code.wrapped(Whole))));
  for (const Expr *Name : Names)
    if (const Call *Access = charactersOf(Code, Name))
      Plan.beware(
          isSubjectTo(Usage(Code).follow(Access->Site, Via::Pointer), UnfitForLiteral, "its text"));
  return Plan;
}

static bool hasConversion(const StringLiteral &Format) {
  return llvm::join(llvm::split(Format.getBytes(), "%%"), "").find('%') != std::string::npos;
}

/// Whether the argument that says "copy it" does: it is neither null nor a function that frees.
static bool asksForCopy(Unit &U, const Expr *Flag) {
  return Flag && !isNull(Flag, U.Context) && integerValue(bare(Flag), U.Context);
}

/// Whether a macro makes the call for whatever text it is given.
static bool isSharedByMacro(Unit &U, const Expr *Site, const Expr *Text) {
  const SourceLocation End = Site->getEndLoc();
  return End.isMacroID() && Text->getBeginLoc().isMacroID() &&
         U.Sources.getSpellingLoc(End) != U.Sources.getFileLoc(End) &&
         U.Sources.getSpellingLoc(Text->getBeginLoc()) == U.Sources.getFileLoc(Text->getBeginLoc());
}

/// The constant that the call copies, or null.
static const Expr *copiedText(const Function &Code, const Call &Copier) {
  const Expr *Argument = Copier.argument(Trait::Copies);
  // Freezing a copy that was made mutable for nothing. A plain copy of a constant is free.
  if (const Call *Inner = Code.callOf(Argument);
      Inner && Inner->has(Trait::Duplicates) && isa<ObjCMessageExpr>(Inner->Site))
    return Inner->argument(Trait::Duplicates);
  // Qt takes its bytes as a view.
  if (Argument && Code.kindOf(Argument->getType()) == Kind::View && !Copier.isConstruction())
    Argument = stringOf(Code, Argument);
  return Argument && Argument != Copier.Object && !Argument->getType()->isRecordType() ? Argument
                                                                                       : nullptr;
}

static void addFix(Report &Draft, Function &Code, const Call &Copier, const Expr *Argument,
                   const ConstantText &Text) {
  const Model &Described = Copier.model();
  FixPlan Plan(Code, "use the form that does not copy");
  const auto *Plain = dyn_cast<CallExpr>(Copier.Site);
  if (Copier.has(Trait::CopyFlag))
    Draft.fix(Plan.replace(Copier.argument(Trait::CopyFlag), Described.text(Trait::Constant))
                  .safeUnless({mayDiffer(Code, Argument)}));
  else if (Copier.has(Trait::Instead) && Plain && Plain->getCallee()->getBeginLoc().isFileID())
    Draft.fix(Plan.replace(Plain->getCallee(), Described.text(Trait::Instead))
                  .safeUnless({mayDiffer(Code, Argument)}));
  else if (Code.kindOf(Copier.Site->getType()) == Kind::String)
    Draft.fix(useConstantForm(Code, Copier, *Text.literal()));
  else if (isa<ObjCMessageExpr>(Copier.Site) && Argument == Copier.argument(Trait::Copies))
    Draft.fix(useConstantObject(Code, Copier, Argument));
}

static void checkCall(const Call &Copier, Suspect &Case) {
  Function &Code = Case.Code;
  const Model &Described = Copier.model();
  const Expr *Argument = copiedText(Code, Copier);
  const auto Text = constantText(Code, Argument);
  const bool IsString = Code.kindOf(Copier.Site->getType()) == Kind::String;
  if (Case.lacks("that the text is constant",
                 !Text || Text->Units == 0 || (IsString && !as<StringLiteral>(Argument))) ||
      (Copier.has(Trait::Format) &&
       (Text->Pieces.size() != 1 || hasConversion(*Text->literal()))) ||
      (Copier.has(Trait::CopyFlag) && !asksForCopy(Case.U, Copier.argument(Trait::CopyFlag))) ||
      (IsString && Copier.has(Trait::Latin1) && Text->literal()->containsNonAscii()))
    return;
  const Call *Taker = Code.operandOf(Copier.Site).Of;
  const bool IsPooled = Copier.has(Trait::Pool);
  if (Case.exempt("a macro makes the call for any text",
                  Case.U.isLibraryText(Argument->getBeginLoc()) ||
                      isSharedByMacro(Case.U, Copier.Site, Argument)) ||
      Case.exempt("the string is then changed",
                  IsString && Usage(Code)
                                  .follow(Code.initialised(Code.wrapped(Copier.Site)), Via::Object)
                                  .has(Use::Written)) ||
      Case.exempt("another finding covers the pattern",
                  Taker && Taker->isConstruction() &&
                      Code.kindOf(Taker->Site->getType()) == Kind::Pattern) ||
      Case.exempt("it initialises a global", (IsPooled || IsString) && isa<VarDecl>(Code.owner())))
    return;
  // A pool copies a text the first time only. Qt code has such strings on most lines, and those
  // outside loops would drown the findings that matter.
  const Occasion When = occasionOf(Code, Copier.Site);
  Report Draft = Case.report(
      Copier.Site,
      IsPooled || (IsString && When != Occasion::EachPass) ? Impact::Low : Impact::Medium,
      Copier.name() + " copies constant text to the heap " + (IsPooled ? "once" : wordsFor(When)) +
          ", although a constant form exists");
  Draft.costs(1, Text->Units + 1).paidAt(Copier.Site);
  const std::string &File = Case.U.Owners.of(Code.owner()->getLocation()).Name;
  if (IsString)
    Draft.sharesCause(contentHash(File));
  addFix(Draft, Code, Copier, Argument, *Text);
  if (!isa<ObjCMessageExpr>(Copier.Site) && !Copier.has(Trait::Owned))
    Draft.ask(LiteralLasts{moduleOf(File)});
  if (Copier.has(Trait::CopyFlag))
    Draft.file("pass " + Described.text(Trait::Constant));
  else if (Copier.has(Trait::Instead))
    Draft.file("call " + quoted(Described.text(Trait::Instead)));
  else
    Draft.file("write " + fillIn(Described.text(Trait::Constant), "\"...\""));
}

void registerCopyingApi(Matchers &M) {
  M.add(expr(hasModel(Trait::Copies), anyOf(hasModel(Trait::Instead), hasModel(Trait::Constant)),
             isEvaluated()),
        checkCall);
}

} // namespace stringent
