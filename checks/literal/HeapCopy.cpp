#include "checks/analysis/Draft.h"
#include "checks/analysis/Flow.h"
#include "checks/analysis/Spelling.h"
#include "checks/analysis/Uses.h"
#include "checks/literal/Retyping.h"

namespace stringent {

static Draft draftFor(Unit &U, const Body &Code, const VarDecl &Local, std::uint64_t Bytes) {
  const Frequency How = frequencyOf(U, Code, Code.declarationOf(&Local));
  Draft Found(U, &Local, How.Level,
              quoted(&Local) + " copies " + llvm::Twine(Bytes) +
                  " bytes of constant text to the heap " + How.Words + ", and is only read");
  Found.costs(1, Bytes);
  return Found;
}

static void checkString(Unit &U, const Body &Code, const VarDecl &Local) {
  const auto Text = constantText(U, Code, Local.getInit());
  const std::uint64_t Bytes = Text ? heapBytes(U, Local.getType(), *Text) : 0;
  const Call *Builder = Code.callOf(Local.getInit());
  // A class that has a constant form gets that advice, whatever becomes of the string.
  if (Bytes == 0 || !Builder || (*Builder)->has(Trait::Constant))
    return;
  Usage Uses(U, Code);
  if ((Uses.follow(&Local, Via::Object).labels() & use::Escapes) != 0 ||
      (hasUnseenUses(U, Code, &Local) && !isConstObject(Local.getType(), U.Context)))
    return;

  draftFor(U, Code, Local, Bytes)
      .ifLacks(Uses.record(U.node(Question::Use, &Local)), use::Escapes)
      .fix(hasUnseenUses(U, Code, &Local) ||
                   !isa_and_nonnull<CompoundStmt>(Code.parent(Code.declarationOf(&Local)))
               ? std::nullopt
               : retypeVariable(U, Local, *Text, Unit::usesOf(Code, &Local)))
      .advise("make it a view of the literal or a pointer to it; if it must stay a string, make it "
              "static const");
}

namespace {
/// How a pointer comes to own a copy of constant text.
struct Copy {
  ConstantText Text;
  /// The call that fills the block, if that is a step of its own.
  const Call *Filler = nullptr;
  /// The project's function that must turn out to copy its argument.
  const NamedDecl *Wrapper = nullptr;
  /// Whether the pointer is to the characters themselves.
  bool Direct = true;
};
} // namespace

static std::optional<ConstantText> sourceText(Unit &U, const Body &Code, const Call &Made,
                                              Trait Role) {
  auto Text = constantText(U, Code, Made.argument(Role));
  if (!Text || !Made->has(Trait::Format))
    return Text;
  return Text->Pieces.size() == 1 && !Text->literal()->getBytes().contains('%') ? Text
                                                                                : std::nullopt;
}

/// The first use of the block, null tests aside, if it writes the whole of a literal there.
static std::optional<Copy> filledCopy(Unit &U, const Body &Code, const VarDecl &Local) {
  for (const Call &One : Code.calls()) {
    const Expr *Target = One.argument(Trait::Into);
    if (!Target || holderOf(Target) != &Local)
      continue;
    const bool Allocates = One->has(Trait::Duplicates);
    auto Text = sourceText(U, Code, One, Allocates ? Trait::Duplicates : Trait::Copies);
    const Expr *Limit = One.argument(Trait::Limit);
    if (!Text || (!Allocates && variableOf(Target) != &Local) ||
        (Limit && integerValue(Limit, U.Context) <= static_cast<std::int64_t>(Text->Units)))
      return std::nullopt;
    return Copy{*Text, &One, nullptr, !Allocates};
  }
  return std::nullopt;
}

static std::optional<Copy> copyIn(Unit &U, const Body &Code, const VarDecl &Local,
                                  const Expr *Value) {
  const Call *Made = Code.callOf(Value);
  while (Made && Made->returns("argument") && Made->Object)
    Made = Code.callOf(Value = Made->Object);
  const auto *New = as<CXXNewExpr>(Value);
  if (!Value || (New && New->isArray()) || (Made && (*Made)->has(Trait::Allocates)) ||
      isNull(Value, U.Context))
    return isCharacters(Local.getType()) ? filledCopy(U, Code, Local) : std::nullopt;
  if (Made && isa<CXXConstructExpr>(Made->Site) && Made->size() == 1)
    New = as<CXXNewExpr>(Made->argument(0));
  std::optional<ConstantText> Text;
  if (New && U.kindOf(New->getAllocatedType()) == Kind::String)
    Text = constantText(U, Code, New->getInitializer());
  else if (Made && (*Made)->has(Trait::Duplicates) &&
           (Made->size() <= 1 || (*Made)->has(Trait::Format)))
    Text = sourceText(U, Code, *Made, Trait::Duplicates);
  else if (Made && Made->summarised() && Made->size() == 1 && isCharacters(Local.getType()))
    Text = constantText(U, Code, Made->argument(0));
  if (!Text)
    return std::nullopt;
  // make_unique of any class is given arguments; only that of a string copies them.
  if (Local.getType()->isRecordType() &&
      U.kindOf(elementOf(Local.getType(), U.Context)) != Kind::String)
    return std::nullopt;
  return Copy{*Text, nullptr, Made && !New ? Made->summarised() : nullptr,
              isCharacters(Local.getType())};
}

/// The changes to a pointer, less those that only clear it.
static llvm::SmallVector<const Expr *> replacements(Unit &U, const Body &Code,
                                                    const VarDecl &Local) {
  auto Changes = llvm::to_vector(Code.changes(&Local));
  llvm::erase_if(Changes, [&](const Expr *Change) {
    return assignmentOf(Change).Plain && Local.getType()->isAnyPointerType() &&
           isNull(assignmentOf(Change).Value, U.Context);
  });
  return Changes;
}

static std::optional<Fix> pointAtLiteral(Unit &U, const Body &Code, const VarDecl &Local,
                                         const Copy &Made, const Usage &Uses) {
  if (!Made.Direct || !Made.Text.Plain || Made.Wrapper || !Local.hasInit() ||
      !replacements(U, Code, Local).empty() ||
      (Uses.labels() & (use::Mutable | use::Identified)) != 0 || sharesDeclaration(U, &Local) ||
      Local.hasAttrs() || Code.isInstantiation() || !Made.Text.literal()->isOrdinary() ||
      !Local.getType()->getPointeeType()->isCharType() ||
      Local.getType()->getPointeeType()->isUnsignedIntegerType() !=
          U.Context.CharTy->isUnsignedIntegerType() ||
      (Made.Filler &&
       guardOf(Code, Made.Filler->Site) != guardOf(Code, Code.declarationOf(&Local))))
    return std::nullopt;
  Rewrite Edits(U, "point at the literal, and free nothing", Safety::Safe);
  Edits.replace(Local.getSourceRange(),
                "const char *" + Local.getName() + " = " + spell(Edits, Made.Text));
  for (const Expr *Free : Uses.frees())
    Edits.removeStatement(Code, Free);
  if (Made.Filler)
    Edits.removeStatement(Code, Made.Filler->Site);
  // With const, a call could pick another overload, and strchr could give another type.
  for (const Expr *Use : Code.references(&Local))
    if (const Call *Taker = Code.callTaking(Use).first;
        U.language().CPlusPlus && Taker && Taker != Made.Filler && !(*Taker)->has(Trait::Frees) &&
        Taker->Site->getType()->isPointerType() &&
        !Code.wrapped(Use)->getType()->getPointeeType().isConstQualified())
      Edits.abandon();
  return Edits.finish();
}

/// Whether every use of a block larger than its text stops at the terminator.
static bool readsOnlyText(Unit &U, const Body &Code, const VarDecl &Local, const Copy &Made) {
  return llvm::all_of(Code.references(&Local), [&](const Expr *Use) {
    const Call *Taker = Code.callTaking(Use).first;
    if (!Taker)
      return !isa_and_nonnull<ArraySubscriptExpr>(Code.consumer(Use));
    return Taker == Made.Filler || (*Taker)->has(Trait::Format) ||
           llvm::none_of(Taker->Arguments, [&](const Expr *Other) {
             return integerValue(Other, U.Context) > static_cast<std::int64_t>(Made.Text.Units + 1);
           });
  });
}

static void checkPointer(Unit &U, const Body &Code, const VarDecl &Local) {
  const auto Changes = replacements(U, Code, Local);
  const bool Assigned =
      Changes.size() == 1 && assignmentOf(Changes.front()).Plain &&
      !isa_and_nonnull<Expr, ReturnStmt, DeclStmt>(Code.consumer(Changes.front())) &&
      (!Local.hasInit() || isNull(Local.getInit(), U.Context));
  const auto Made =
      copyIn(U, Code, Local, Assigned ? assignmentOf(Changes.front()).Value : Local.getInit());
  if (!Made || Changes.size() > (Assigned || (Made->Filler && !Made->Direct) ? 1U : 0U) ||
      (Made->Filler && !readsOnlyText(U, Code, Local, *Made)))
    return;
  Usage Uses(U, Code, /*Owning=*/!isCharacters(Local.getType()));
  for (const Expr *Use : Code.references(&Local))
    if (!Made->Filler || !Code.contains(Made->Filler->Site, Use))
      Uses.follow(Use, Local.getType()->isRecordType() ? Via::Object : Via::Pointer);
  constexpr LabelSet Escapes = use::Escapes & ~use::Freed;
  if ((Uses.labels() & Escapes) != 0 || (Uses.labels() & use::Used) == 0 ||
      hasUnseenUses(U, Code, &Local))
    return;
  const Key Node = Uses.record(U.node(Question::Use, &Local));
  Draft Found = draftFor(U, Code, Local, Made->Text.Units + 1);
  if (Made->Wrapper)
    Found.ifShows(U.node(Question::Duplicates, Made->Wrapper), Yes);
  // A callee that frees it is no obstacle to the finding, but cannot be edited away.
  Found.ifLacks(Node, Escapes)
      .fix(pointAtLiteral(U, Code, Local, *Made, Uses))
      .fixIfLacks(Uses.recordCallees(U.node(Question::Use, Code, Code.declarationOf(&Local))),
                  use::Freed | use::Identified)
      .advise("use the literal itself, and drop what frees the copy");
}

static void run(Unit &U, const Body &Code) {
  for (const VarDecl *Local : Code.locals()) {
    if (!Local->hasLocalStorage() || Local->isImplicit() || Code.references(Local).empty() ||
        U.isLibraryText(Local->getLocation()))
      continue;
    const Kind What = U.kindOf(Local->getType());
    if (What == Kind::String && Local->hasInit() &&
        (!Local->getType()->isReferenceType() || isConstObject(Local->getType(), U.Context)))
      checkString(U, Code, *Local);
    else if (Local->getType()->isAnyPointerType() ||
             (What == Kind::Owner && !Local->getType()->isReferenceType()))
      checkPointer(U, Code, *Local);
  }
}

extern const Check HeapCopy{.OnBody = run};

} // namespace stringent
