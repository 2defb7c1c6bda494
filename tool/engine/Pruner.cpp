#include "tool/engine/Pruner.h"

#include "clang/Sema/ExternalSemaSource.h"

using namespace clang;

namespace stringent {

class Pruner::Watcher : public PPCallbacks {
public:
  explicit Watcher(Pruner &Owner) : Owner(Owner) {}

  void LexedFileChanged(FileID File, LexedFileChangeReason /*Reason*/,
                        SrcMgr::CharacteristicKind Kind, FileID /*Previous*/,
                        SourceLocation /*Where*/) override {
    Owner.InLibrary = SrcMgr::isSystem(Kind) || Owner.Owners.of(File).Owner == Ownership::Library;
  }

  void MacroExpands(const Token & /*Name*/, const MacroDefinition &Macro, SourceRange /*Range*/,
                    const MacroArgs * /*Arguments*/) override {
    const MacroInfo *Info = Macro.getMacroInfo();
    if (Owner.InLibrary && !Info->tokens_empty() && Seen.insert(Info).second &&
        (!Owner.Owners.isLibrary(Info->getDefinitionLoc()) ||
         Owner.Owners.of(Info->getDefinitionLoc()).Name.empty()))
      Owner.Lent.insert(Info);
  }

private:
  Pruner &Owner;
  llvm::DenseSet<const MacroInfo *> Seen;
};

/// Clang asks its external sources for more instantiations just before it makes the last ones.
class Pruner::EndOfSource : public ExternalSemaSource {
public:
  explicit EndOfSource(Pruner &Owner) : Owner(Owner) {}

  void ReadPendingInstantiations(SmallVectorImpl<Instantiation> &More) override {
    llvm::append_range(More, Owner.release());
  }

private:
  Pruner &Owner;
};

Pruner::Pruner(Sema &Semantics, FileOwners &Owners)
    : Semantics(Semantics), Owners(Owners), Ways(Owners) {
  Semantics.getPreprocessor().addPPCallbacks(std::make_unique<Watcher>(*this));
  Semantics.addExternalSource(new EndOfSource(*this));
}

bool Pruner::canSkipBody(const Decl *Function) {
  const FunctionDecl *Declared = Function->getAsFunction();
  return Owners.isLibrary(Function->getLocation()) && !Function->isTemplated() &&
         !(Declared && Declared->isTemplateInstantiation());
}

void Pruner::postpone(FunctionDecl *Function) {
  auto &Pending = Semantics.PendingInstantiations;
  if (Pending.empty() || Pending.back().first != Function)
    return;
  const FunctionDecl *Pattern = Function->getTemplateInstantiationPattern();
  if (!Pattern || !Owners.isLibrary(Pattern->getLocation()) ||
      (Judging && Ways.leadsToTemplate(Function))) {
    Queued.push_back(Pending.back());
    return;
  }
  Postponed.push_back(Pending.back());
  Pending.pop_back();
  Function->setHasSkippedBody(); // Otherwise it would be used but never defined.
}

std::vector<Pruner::Instantiation> Pruner::release() {
  Judging = true;
  Ways.reconsider();
  std::vector<Instantiation> Needed;
  llvm::erase_if(Postponed, [&](const Instantiation &One) {
    auto *Function = cast<FunctionDecl>(One.first);
    if (!Ways.leadsToTemplate(Function))
      return false;
    Function->setHasSkippedBody(false);
    Needed.push_back(One);
    return true;
  });
  return Needed;
}

void Pruner::catchUp() {
  const std::vector<Instantiation> Needed = release();
  llvm::append_range(Semantics.PendingInstantiations, Needed);
  llvm::append_range(Queued, Needed);
  Semantics.DefineUsedVTables();
  Semantics.PerformPendingInstantiations();
  // A source may yet define the templates that have no body so far.
  llvm::erase_if(
      Queued, [](const Instantiation &One) { return cast<FunctionDecl>(One.first)->isDefined(); });
  llvm::append_range(Semantics.PendingInstantiations, Queued);
  Judging = false;
}

bool Pruner::mayHaveMissed() const {
  return llvm::any_of(Lent, [&](const MacroInfo *Macro) {
    return llvm::any_of(Macro->tokens(), [&](const Token &Part) {
      return Part.is(tok::identifier) && Ways.isTemplateName(Part.getIdentifierInfo());
    });
  });
}

} // namespace stringent
