#include "checks/analysis/Flow.h"
#include "checks/analysis/Strings.h"
#include "checks/analysis/Uses.h"
#include "checks/literal/Retyping.h"
#include "checks/literal/Unloading.h"

#include "llvm/ADT/StringExtras.h"

namespace stringent {

/// For a message that makes an immutable string: the constant that it equals.
static std::optional<Fix> useConstantObject(Unit &U, const Call &Made, const Expr *Argument) {
  const auto *Object = as<ObjCStringLiteral>(Argument);
  const StringLiteral *Literal = Object ? Object->getString() : as<StringLiteral>(Argument);
  if (!Literal || (!Object && Literal->containsNonAsciiOrNull()) || !Made->has(Trait::Constant) ||
      Made->has(Trait::Owned))
    return std::nullopt;
  Rewrite Edits(U, "use the constant", Safety::Safe);
  std::string Text = Edits.text(bare(Argument));
  if (Made->has(Trait::Format)) {
    if (StringRef(Text).count('%') != Literal->getBytes().count('%'))
      return std::nullopt;
    Text = llvm::join(llvm::split(Text, "%%"), "%");
  }
  return Edits.replace(Made.Site, Object ? Text : fillIn(Made->text(Trait::Constant), Text))
      .finish();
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
  const SourceLocation End = U.Sources.getSpellingLoc(Site->getEndLoc());
  return Site->getEndLoc().isMacroID() && Text->getBeginLoc().isMacroID() &&
         End != U.Sources.getFileLoc(Site->getEndLoc()) &&
         U.Sources.getSpellingLoc(Text->getBeginLoc()) == U.Sources.getFileLoc(Text->getBeginLoc());
}

static void checkCall(Unit &U, const Body &Code, const Call &Made) {
  const Expr *Argument = Made.argument(Trait::Copies);
  // Qt takes its bytes as a view.
  if (Argument && U.kindOf(Argument->getType()) == Kind::View && Made->has(Trait::Constant) &&
      !isa<CXXConstructExpr>(Made.Site))
    Argument = stringOf(Code, Argument);
  const Call *Inner = Code.callOf(Argument);
  // Freezing a copy that was made mutable for nothing. A plain copy of a constant is free.
  const bool Refrozen =
      Inner && (*Inner)->has(Trait::Duplicates) && isa<ObjCMessageExpr>(Inner->Site);
  if (Made->number(Trait::Copies) == Receiver && !Refrozen)
    return;
  if (Refrozen)
    Argument = Inner->argument(Trait::Duplicates);
  const auto Text = Argument && !Argument->getType()->isRecordType()
                        ? constantText(U, Code, Argument)
                        : std::nullopt;
  if (!Text || Text->Units == 0 || U.isLibraryText(Argument->getBeginLoc()) ||
      isSharedByMacro(U, Made.Site, Argument) ||
      (Made->has(Trait::Format) && (Text->Pieces.size() != 1 || hasConversion(*Text->literal()))) ||
      (Made->has(Trait::CopyFlag) && !asksForCopy(U, Made.argument(Trait::CopyFlag))) ||
      !Code.isEvaluated(Made.Site))
    return;
  const bool IsString = U.kindOf(Made.Site->getType()) == Kind::String;
  const Frequency How = frequencyOf(U, Code, Made.Site);
  if (IsString && (!as<StringLiteral>(Argument) ||
                   (Made->has(Trait::Latin1) && Text->literal()->containsNonAscii())))
    return;
  if (IsString &&
      Usage(U, Code).follow(Code.initialised(Code.wrapped(Made.Site)), Via::Object).labels() &
          use::Written)
    return;
  // The larger fault of a pattern is that it is compiled again.
  if (const Call *Taker = Code.callTaking(Made.Site).first;
      Taker && isa<CXXConstructExpr>(Taker->Site) &&
      U.kindOf(Taker->Site->getType()) == Kind::Pattern)
    return;
  // A pool copies a text the first time only. Qt code has such strings on most lines, and those
  // outside loops would drown the findings that matter.
  const bool Pooled = Made->has(Trait::Pool);
  if ((Pooled && !Code.isFunction()) || (IsString && isa<VarDecl>(Code.owner())))
    return;
  Draft Found(U, Code.owner(), Made.Site,
              Pooled || (IsString && !How.InLoop) ? Impact::Low : How.Level,
              Made.name() + " copies constant text to the heap " + (Pooled ? "once" : How.Words) +
                  ", although a constant form exists");
  Found.costs(1, Text->Units + 1);
  const std::string Title = "use the form that does not copy";
  if (Made->has(Trait::CopyFlag)) {
    Found.fix(Rewrite(U, Title, Safety::Safe)
                  .replace(Made.argument(Trait::CopyFlag), Made->text(Trait::Constant))
                  .finish());
    return Found.advise("pass " + Made->text(Trait::Constant));
  }
  if (Made->has(Trait::Instead)) {
    const auto *Plain = dyn_cast<CallExpr>(Made.Site);
    if (Plain && Plain->getCallee()->getBeginLoc().isFileID())
      Found.fix(Rewrite(U, Title, Safety::Safe)
                    .replace(Plain->getCallee(), Made->text(Trait::Instead))
                    .finish());
    return needsLastingLiteral(U, Code, Found).advise("call " + quoted(Made->text(Trait::Instead)));
  }
  if (IsString)
    needsLastingLiteral(U, Code, Found.fix(useConstantForm(U, Code, Made, *Text->literal())));
  else if (!Refrozen)
    Found.fix(useConstantObject(U, Made, Argument));
  Found.advise("write " + fillIn(Made->text(Trait::Constant), "\"...\""));
}

static void run(Unit &U, const Body &Code) {
  for (const Call &One : Code.calls())
    if (One->has(Trait::Copies) && (One->has(Trait::Instead) || One->has(Trait::Constant)))
      checkCall(U, Code, One);
}

extern const Check CopyingApi{.OnBody = run};

} // namespace stringent
