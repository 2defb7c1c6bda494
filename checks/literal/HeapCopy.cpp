// A local owns a heap copy of constant text, and only reads it.
#include "checks/core/Matchers.h"
#include "checks/literal/OwnedCopy.h"
#include "checks/program/Making.h"
#include "checks/program/Uses.h"
#include "checks/semantic/Effects.h"
#include "checks/semantic/Occasions.h"

namespace stringent {

static constexpr StringRef MoreThanRead = "the copy is changed, kept or handed on";
static constexpr StringRef NamedUnseen = "code that is not compiled names it";

static Report draftFor(Suspect &Case, const VarDecl &Local, std::uint64_t Bytes) {
  const Stmt *Site = Case.Code.declarationOf(&Local);
  Report Draft = Case.report(Local, Impact::Medium,
                             quoted(&Local) + " copies " + llvm::Twine(Bytes) +
                                 " bytes of constant text to the heap " +
                                 wordsFor(occasionOf(Case.Code, Site)) + ", and is only read");
  Draft.costs(1, Bytes);
  return Draft;
}

static void checkString(const VarDecl &Local, Suspect &Case) {
  Function &Code = Case.Code;
  const ConstantText Text = *constantText(Code, Local.getInit());
  const std::uint64_t Bytes = heapBytes(Case.U, Local.getType(), Text);
  const Call *Builder = Code.callOf(Local.getInit());
  // A class that has a constant form gets that advice, whatever becomes of the string.
  if (!Builder || Builder->has(Trait::Constant) || Code.references(&Local).empty() ||
      Case.exempt("the text fits inside the string object", Bytes == 0))
    return;
  Usage Uses(Code);
  Uses.follow(&Local, Via::Object);
  if (Case.exempt(MoreThanRead, Uses.has(Escapes)) ||
      Case.exempt(NamedUnseen, Uses.has(Use::Hidden) && !isConstObject(Local.getType())))
    return;
  llvm::SmallVector<Unit::Reference> Names;
  for (const Expr *Name : Code.references(&Local))
    Names.push_back({&Code, Name});
  const bool IsInBlock = isa_and_nonnull<CompoundStmt>(Code.parent(Code.declarationOf(&Local)));
  std::optional<FixPlan> Plan = IsInBlock ? retypeVariable(Code, Local, Text, Names) : std::nullopt;
  if (Plan)
    Plan->beware(isSubjectTo(Uses, UnfitForLiteral, "its text"));
  else if (IsInBlock)
    Plan = makeStaticConst(Code, Local, Uses);
  draftFor(Case, Local, Bytes)
      .unless(MoreThanRead, record(Uses, Case.Out.node<Use>(&Local), Case.Out), Escapes)
      .paidAt(Local.getInit())
      .fix(Plan)
      .file("make it a view of the literal or a pointer to it; if it must stay a string, make it "
            "static const");
}

static void checkPointer(const VarDecl &Local, Suspect &Case) {
  Function &Code = Case.Code;
  const std::optional<OwnedCopy> Copy = ownedCopyIn(Code, Local);
  if (Case.lacks("that it holds a copy of constant text", !Copy))
    return;
  Usage Uses(Code, isCharacters(Local.getType()) ? Loaded::Elsewhere : Loaded::Parts);
  for (const Expr *Name : Code.references(&Local))
    if (!Copy->Filler || !Code.contains(Copy->Filler->Site, Name))
      Uses.follow(Name, Local.getType()->isRecordType() ? Via::Object : Via::Pointer);
  if (Copy->Filler && Copy->Filler->returns("argument"))
    Uses.follow(Copy->Filler->Site, Via::Pointer);
  constexpr Flags<Use> Needs = Escapes - Use::Freed;
  const Flags<Hiding> Hidden =
      Case.U.Hidden.mentionsOf(Local.getName(), Code.owner()->getSourceRange());
  if (!Uses.has(Use::Read) || Case.exempt(MoreThanRead, Uses.has(Needs)) ||
      Case.exempt(NamedUnseen, Uses.has(Use::Hidden) || Hidden.has(Hiding::Dropped)) ||
      Case.exempt("the block is larger than its text, and is read by size",
                  Copy->IsPadded && Uses.has(Use::Overread)))
    return;
  Report Draft = draftFor(Case, Local, Copy->Text.Units + 1);
  if (Copy->Wrapper)
    Draft.needs("that the function copies its argument", Case.Out.node<Making>(Copy->Wrapper),
                Making::Duplicates);
  // A callee that frees it is no obstacle to the finding, but cannot be edited away.
  Draft.unless(MoreThanRead, record(Uses, Case.Out.node<Use>(&Local), Case.Out), Needs)
      .paidAt(Code.declarationOf(&Local))
      .fix(pointAtLiteral(Code, Local, *Copy, Uses))
      .noFixIf(recordCallees(Uses, Case.Out.node<Use>(Code, Code.declarationOf(&Local)), Case.Out),
               Use::Freed)
      .file("use the literal itself, and drop what frees the copy");
}

/// The local record to whose address a call adds what it is given; or null.
static const VarDecl *listFilledBy(const Call &Adder) {
  for (const Expr *Argument : Adder.Arguments)
    if (const VarDecl *List = variableOf(addressedBy(Argument));
        isLocal(List) && List->getType()->isRecordType() && !destructorOf(List->getType()))
      return List;
  return nullptr;
}

/// A copy that goes straight to a function, and that nothing will ever write or free.
static void checkLeakedCopy(const Call &Copier, Suspect &Case) {
  Function &Code = Case.Code;
  const auto Text = Copier.size() == 1 && isCharacters(Copier.Site->getType())
                        ? constantText(Code, Copier.argument(Trait::Duplicates))
                        : std::nullopt;
  const auto [Taker, Number] = Code.operandOf(Code.withCasts(Copier.Site));
  if (!Text || !Taker || !Taker->isDirect() || Number == Receiver ||
      Taker->parameterType(Number).isNull() || givesWriteAccess(Taker->parameterType(Number)))
    return;
  const VarDecl *List = listFilledBy(*Taker);
  Usage Entries(Code, Loaded::Subject);
  const auto GoesElsewhere = [&](const Expr *Name) {
    const Call *Other = Code.operandOf(dyn_cast_or_null<UnaryOperator>(Code.consumer(Name))
                                           ? cast<Expr>(Code.consumer(Name))
                                           : Name)
                            .Of;
    return Other && Other->Callee != Taker->Callee;
  };
  if (Case.exempt(MoreThanRead, List && (Entries.follow(List, Via::Object).has(Escapes) ||
                                         llvm::any_of(Code.references(List), GoesElsewhere))))
    return;
  Case.report(Copier.Site, Impact::Medium,
              Copier.name() + " copies " + llvm::Twine(Text->Units + 1) +
                  " bytes of constant text to the heap " + wordsFor(occasionOf(Code, Copier.Site)) +
                  ", and nothing writes or frees the copy")
      .costs(1, Text->Units + 1)
      .unless(MoreThanRead, Case.Out.node<Use>(Code, *Taker, Number),
              Escapes - Flags<Use>().addIf(List != nullptr, Use::Kept))
      .unless(MoreThanRead, record(Entries, Case.Out.node<Use>(Code, Copier.Site), Case.Out),
              Escapes)
      .paidAt(Copier.Site)
      .fix(FixPlan(Code, "pass the literal itself")
               .replace(Copier.Site, FixPlan(Code, "").text(Copier.argument(0)))
               .unsafeBecause("the callee may tell strings apart by address"))
      .file("pass the literal itself");
}

void registerHeapCopy(Matchers &M) {
  const auto Local = varDecl(hasLocalStorage(), unless(parmVarDecl()), isOwnCode());
  const auto ReadOnlyOrValue =
      qualType(anyOf(unless(referenceType()), references(isConstQualified())));
  M.add(varDecl(Local, hasType(qualType(isOfKind(Kind::String), ReadOnlyOrValue)),
                hasInitializer(isConstantText())),
        checkString);
  M.add(varDecl(Local, hasType(qualType(anyOf(isAnyPointer(), allOf(isOfKind(Kind::Owner),
                                                                    unless(referenceType())))))),
        checkPointer);
  M.add(expr(hasModel(Trait::Duplicates)), checkLeakedCopy);
}

} // namespace stringent
