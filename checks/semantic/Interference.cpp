// The part of Effects that tells whether some code can change what a call returns.
#include "checks/semantic/Constants.h"
#include "checks/semantic/Effects.h"
#include "checks/semantic/Strings.h"

namespace stringent {

namespace {

/// Whether some code can change what a call reads: the text, and all that says where the text is.
class Interference {
public:
  Interference(Function &Code, const Stmt *Region, const Call &Reading, const Expr *Except)
      : Code(Code), Storage(Code.paths()), Region(Region), Reading(Reading), Except(Except) {
    for (const int Number : Reading.operands())
      if (const Expr *Operand = Reading.argument(Number);
          Operand && !Operand->getType()->isArithmeticType())
        Texts.push_back(positionOf(Code, Operand).String);
    Subject = Texts.empty() ? "the text" : Code.describe(Texts.front());
  }

  Hazard find() {
    Hazard Risk = changesInputs();
    if (Reading.isOwn())
      Risk.Callees.push_back({Reading.Callee, Flags<Effect>::all()});
    const std::optional<Hazard> Private = ReadsMemory ? std::nullopt : changesPrivateText();
    if (Private) {
      Risk |= *Private;
      Risk |= Hazard::maybeIf(Code.unit().Hidden.liesWithin(Region->getSourceRange()),
                              "code of another configuration may change " + Subject);
      return Risk;
    }
    const bool IsPunned = llvm::any_of(Texts, [this](const Expr *Text) { return isPunned(Text); });
    const Flags<Effect> Harmful =
        ReadsMemory || IsPunned ? AnyWrite : Effect::Unknown | Effect::WritesText;
    forEachAction(Code, Region, [&](const Action &Done) {
      if (Done.Own)
        Risk |= sharesStorage(*Done.Own);
      else if (!Code.contains(Reading.Site, Done.Site) && (IsPunned || !isOtherField(Done)))
        Risk |= hazardOf(Code, Done, Harmful, "may change " + Subject);
    });
    return Risk;
  }

private:
  bool isInRegion(const Stmt *S) const { return Code.contains(Region, S) || Code.isInClosure(S); }

  /// Whether the text is the bytes of something else, which a store of any type may change.
  bool isPunned(const Expr *Text) {
    const auto Puns = [](const CastExpr *Cast) {
      const QualType From = Cast->getSubExpr()->getType();
      return Cast->getCastKind() == CK_BitCast && !isCharacters(From) && !From->isVoidPointerType();
    };
    const auto HasPun = [&](const Expr *Value) {
      return llvm::any_of(Code.all<CastExpr>(Value), Puns);
    };
    const VarDecl *Pointer = variableOf(Text);
    return HasPun(Reading.Site) ||
           (Pointer && llvm::any_of(Storage.changesOfShape(*Storage.of(Pointer)),
                                    [&](const Change *Store) { return HasPun(Store->Value); }));
  }

  /// Whether the change moves the end of the text, rather than one character of it.
  bool changesLength(const Change &Edit) const {
    return Edit.How == Change::Kind::Edit || Edit.Target->Named ||
           (Edit.How == Change::Kind::Set && integerValue(Edit.Value, Code.context()) == 0);
  }

  Hazard changesInputs() {
    Hazard Risk;
    for (const Expr *Part : Code.all<Expr>(Reading.Site)) {
      if (Part == Reading.Site || Code.contains(Except, Part))
        continue;
      const Path *Input = Part == bare(Part) && Part->isGLValue() ? Storage.of(Part) : nullptr;
      if (const Call *Inner = Code.callAt(Part); Inner) {
        ReadsMemory |= !Inner->isLibrary() || !isText(Code.unit(), Part->getType());
        Risk |= Hazard::maybeIf(!Inner->isLibrary() && !Inner->isDirect(),
                                Inner->name() + " is not known");
        if (Inner->isDirect())
          Risk.Callees.push_back({Inner->Callee, Flags<Effect>::all()});
        else if (Inner->isLibrary())
          Risk |= hasEffect(Code, Part);
      }
      Risk |= Hazard::maybeIf(isa<CXXDefaultArgExpr>(Part) && Reading.isOwn() &&
                                  !Part->isEvaluatable(Code.context()),
                              "a default argument may change");
      Risk |= Hazard::yesIf(bool(assignmentOf(Part)), "its arguments have effects");
      Risk |= Hazard::maybeIf(Part->getType().isVolatileQualified(), Subject + " is volatile");
      if (Input)
        Risk |= changesInput(*Input, Part);
    }
    ReadsMemory |= Reading.isOwn() && llvm::any_of(Texts, [&](const Expr *Text) {
                     return !isText(Code.unit(), Text->getType());
                   });
    return Risk;
  }

  Hazard changesInput(const Path &Input, const Expr *Name) {
    Hazard Risk;
    Inputs.push_back(&Input);
    const bool IsLoaded = Code.wrapped(Name)->isPRValue() && !Name->getType()->isArrayType();
    ReadsMemory |= (IsLoaded || isHandle(Code.unit(), Name->getType())) && !Input.isAutomatic();
    const bool IsText = llvm::is_contained(Texts, Name);
    for (const Path *Part :
         IsText ? Storage.contentsOf(Input) : llvm::SmallVector<const Path *, 3>{&Input})
      for (const Change *Listed : Storage.changesOfShape(*Part)) {
        if (!Code.spend())
          return Hazard::maybe("the function is too intricate");
        // Whoever has the address of a local may change it at any time.
        ReadsMemory |= IsLoaded && Part == &Input &&
                       (Listed->How == Change::Kind::Lend || Listed->How == Change::Kind::Edit);
        if (isInRegion(Listed->Site) && Listed->How != Change::Kind::Lend)
          Risk |= changesLength(*Listed) ? Hazard::yes("the loop changes " + Code.describe(Name))
                                         : Hazard::maybe("the loop writes " + Subject);
      }
    return Risk;
  }

  static Usage usesOfStorage(Function &Code, const VarDecl &Local) {
    Usage Uses(Code);
    const bool HoldsBlock = Local.getType()->isPointerType() &&
                            ownerOf(Code, Code.paths().contentsOf(*Code.paths().of(&Local)).back());
    Uses.follow(&Local, HoldsBlock ? Via::Pointer : Via::Object);
    return Uses;
  }

  /// Nothing unless the text is constant, or is this function's own and no other code can reach it.
  std::optional<Hazard> changesPrivateText() {
    Hazard Risk;
    for (const Expr *Text : Texts) {
      if (literalOf(Code, Text) && mayDiffer(Code, Text).Level == Answer::No)
        continue;
      const bool IsObject = Text->getType()->isArrayType() || isValue(Code.kindOf(Text->getType()));
      const VarDecl *Own = ownerOf(Code, IsObject ? Storage.of(Text) : Storage.pointee(Text));
      if (!Own)
        return std::nullopt;
      const Usage Uses = usesOfStorage(Code, *Own);
      Hazard Leaked = isSubjectTo(Uses, Leaks, Subject);
      if (Leaked.Level != Answer::No)
        return std::nullopt;
      for (Hazard::OnArgument &Callee : Leaked.Arguments)
        Callee.Harmful.addIf(isInRegion(Callee.Given.Given.Of->Site), Use::Written | Use::Freed);
      Risk |= Leaked;
      for (const Usage::Access &Touch : Uses.accesses())
        Risk |=
            Hazard::maybeIf(Touch.What.has(Use::Written | Use::Freed) && isInRegion(Touch.Where),
                            "the loop writes " + Subject);
    }
    return Texts.empty() ? std::nullopt : std::optional(Risk);
  }

  /// Whether what is read could lie in a local that the region writes.
  Hazard sharesStorage(const VarDecl &Written) {
    const auto IsOlder = [&](const Expr *Text) {
      const VarDecl *Given = variableOf(Text);
      return isa_and_nonnull<ParmVarDecl>(Given) && Given != &Written && Storage.isFixed(Given) &&
             !Code.isInClosure(Region);
    };
    if (!Examined.insert(&Written).second || (!ReadsMemory && llvm::all_of(Texts, IsOlder)))
      return {};
    const Usage Uses = usesOfStorage(Code, Written);
    if (llvm::any_of(Code.all<Expr>(Reading.Site),
                     [&](const Expr *Part) { return Uses.reaches(Part); }))
      return Hazard::maybe("the loop writes " + quoted(&Written) + ", where " + Subject +
                           " may lie");
    return isSubjectTo(Uses, Leaks, quoted(&Written) + ", which the loop writes,");
  }

  /// Whether it assigns a field or a static that the call does not read.
  bool isOtherField(const Action &Done) const {
    const auto MayBeIt = [&](const Path *Input) {
      return Input->Named == Done.Target->Named || (Input->Indirect && !Input->Parent) ||
             Input->Last == Path::Step::Pointee;
    };
    const auto Calls = Code.callsWithin(Reading.Site);
    return Done.Does == Effect::WritesScalar && llvm::none_of(Inputs, MayBeIt) &&
           llvm::all_of(Calls, std::mem_fn(&Call::isLibrary));
  }

  Function &Code;
  Paths &Storage;
  const Stmt *Region;
  const Call &Reading;
  const Expr *Except;
  llvm::SmallVector<const Expr *, 1> Texts;
  std::string Subject;
  llvm::SmallVector<const Path *> Inputs;
  /// Whether more than the text and the function's own variables decide the result.
  bool ReadsMemory = false;
  llvm::SmallPtrSet<const VarDecl *, 8> Examined;
};

} // namespace

Hazard changesResultOf(Function &Code, const Stmt *Region, const Call &Reading,
                       const Expr *Except) {
  return Interference(Code, Region, Reading, Except).find();
}

} // namespace stringent
