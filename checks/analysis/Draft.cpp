#include "checks/analysis/Draft.h"

namespace stringent {

Draft::Draft(Unit &U, const Decl *Scope, SourceLocation At, Place Where, Impact Level,
             const llvm::Twine &Message)
    : U(U), Own(At.isValid() && U.Owners.of(At).Owner == Ownership::Own &&
                U.Owners.of(At).Name == Where.File) {
  Made.Draft.Where = std::move(Where);
  Made.Draft.Check = U.CurrentCheck;
  Made.Draft.Message = Message.str();
  Made.Draft.Level = Level;
  if (const auto *Named = dyn_cast_or_null<NamedDecl>(Scope))
    Made.Draft.Scope = modelName(Named);
  if (Scope && !isa<TranslationUnitDecl>(Scope))
    holdIn(Scope);
}

void Draft::holdIn(const Decl *Holder) {
  const Place Whole = U.placeOf(Holder->getSourceRange());
  const Place &Text = Whole.File == Made.Draft.Where.File ? Whole : Made.Draft.Where;
  Made.Draft.Holder = {Text.Offset, Text.Length};
}

Draft &Draft::note(Place Where, const llvm::Twine &Text) {
  if (!Where.File.empty())
    Made.Draft.Notes.push_back({std::move(Where), Text.str()});
  return *this;
}

Draft &Draft::costs(std::uint64_t Allocations, std::uint64_t Bytes) {
  Made.Draft.Cost = {Allocations, Bytes};
  return *this;
}

Draft &Draft::ifAllUsesSeen(const NamedDecl *Declared) {
  if (U.isPrivate(Declared) || Declared->getParentFunctionOrMethod()) {
    Own &= !U.isMentionedUnseen(Declared);
    return *this;
  }
  return ifLacks(PartialRun, Unknown)
      .ifLacks(nodeNamed(Question::Hidden, Declared->getNameAsString()), Yes);
}

Draft &Draft::judgedOn(llvm::ArrayRef<std::uint64_t> Subjects) {
  llvm::append_range(Made.Subjects, Subjects);
  return *this;
}

Draft &Draft::fix(std::optional<Fix> Remedy) {
  // Sources outside the run may see a header differently.
  if (Remedy &&
      llvm::any_of(Remedy->Edits, [this](const Edit &One) { return One.File != U.Out.Source; }))
    safeIf({PartialRun, Unknown, Condition::Test::Lacks});
  Made.Draft.Remedy = std::move(Remedy);
  return *this;
}

void Draft::advise(const llvm::Twine &Text) {
  note(Made.Draft.Where, Text);
  if (Own)
    U.Out.Candidates.push_back(std::move(Made));
}

} // namespace stringent
