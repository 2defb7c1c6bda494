#include "checks/program/Views.h"
#include "checks/support/Sorted.h"

namespace stringent {
namespace {

/// Gathers the edits for a part of a signature, and for all that it is passed on to.
class ViewFix {
public:
  ViewFix(Program &Facts, Fix Own) : Facts(Facts), Whole(std::move(Own)) {}

  /// Returns false if that part cannot change.
  bool add(Node<Retyping> Part, bool NeedsOffer) {
    if (!Seen.insert(Facts.symbols().resolve(Part.Id)).second)
      return true;
    const Flags<Retyping> Objections = Facts.labels(Part);
    const auto Edited = Facts.details(Part, Retyping::EditedAt);
    const auto IsEdited = [&](std::uint64_t Where) { return llvm::is_contained(Edited, Where); };
    const auto Offers = Facts.offersFor(Part);
    const auto Versions = Facts.symbols().definitionsOf(Part.symbol());
    if (Objections.has(Retyping::Blocked) ||
        !llvm::all_of(Facts.details(Part, Retyping::DeclaredAt), IsEdited) || Versions.empty() ||
        (NeedsOffer && Offers.size() < Versions.size()))
      return false;
    doubtIf(Objections.has(Retyping::Doubted),
            "a call may pick an overload, or change the string after the view is taken");
    doubtIf(Objections.has(Retyping::Borrows) &&
                Facts.calls().effectsOf(Part.symbol()).has(Effect::Unknown | Effect::WritesText),
            "the function may change a string while it views it");
    if (Versions.front()->Name != 0) {
      doubtIf(!Facts.isWhole() || Facts.linkage().isLibrary(Versions.front().File->Source),
              "code out of sight may call the function");
      IsExported = true;
    }
    for (const Offer *Change : Offers) {
      if (Change->Edits != Offers.front()->Edits ||
          !llvm::all_of(Change->Needs, [this](Key Next) { return add({Next}, true); }))
        return false;
      doubtIf(!Change->Doubt.empty(), Change->Doubt);
      llvm::append_range(Whole.Edits, Change->Edits);
    }
    return true;
  }

  void doubtIf(bool Holds, llvm::StringRef Reason) {
    if (Holds && Whole.isSafe())
      Whole.Doubt = Reason;
  }

  Program &Facts;
  Fix Whole;
  bool IsExported = false;

private:
  llvm::DenseSet<Key> Seen;
};

} // namespace

bool BecomesView::decide(Ruling &Verdict) const {
  const bool DependedOnRun = Verdict.Facts.takeDependsOnRun();
  ViewFix Gathered(Verdict.Facts, Own);
  if (Gathered.add(Part, /*NeedsOffer=*/Part != Node<Retyping>::of(Part.symbol(), part::Result))) {
    Gathered.doubtIf(Gathered.IsExported && Verdict.Facts.has(Name, Naming::InCode),
                     "code that is not compiled names the function");
    sortUnique(Gathered.Whole.Edits);
    Verdict.Result.Remedy = std::move(Gathered.Whole);
  }
  Verdict.Facts.takeDependsOnRun();
  Verdict.Result.NeedsWholeRun |= DependedOnRun;
  return true;
}

} // namespace stringent
