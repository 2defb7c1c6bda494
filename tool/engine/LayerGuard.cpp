#include "tool/engine/LayerGuard.h"

#include "checks/Sorted.h"

#include "llvm/ADT/SetVector.h"

using namespace clang;
using namespace llvm;

namespace stringent {

LayerGuard::LayerGuard(Preprocessor &PP, FileOwners &Owners, const Layer *Base,
                       GuardLessons &Lessons, Misfit &Verdict)
    : PP(PP), Owners(Owners), Base(Base), Lessons(Lessons), Verdict(Verdict) {
  if (!Base)
    return;
  Files = Base->Contents.Files;
  Included.resize(Files.size());
  for (const auto &[Index, File] : enumerate(Files))
    ByPath[File.RealPath] = Index;
  // Clang does not enter a forced header again if the layer has it.
  for (const auto &[Index, File] : enumerate(Files))
    if (File.Forced)
      reveal(Index, {});
  Recent.clear();
  if (any_of(Files, [](const LayerFile &File) { return File.InProject; }))
    PP.setTokenWatcher(
        [this](const Token &Next) { OpenBraces += Next.is(tok::l_brace) - Next.is(tok::r_brace); });
}

void LayerGuard::reject(const Twine &Reason) {
  if (!Verdict.Reason.empty())
    return;
  Verdict.Reason = Reason.str();
  // A fatal error stops includes and instantiations, so the parse ends soon.
  DiagnosticsEngine &Diagnostics = PP.getDiagnostics();
  Diagnostics.Report(Diagnostics.getCustomDiagID(DiagnosticsEngine::Fatal, "%0")) << Verdict.Reason;
}

void LayerGuard::blame(unsigned File, const Twine &Reason) {
  if (!Verdict.Reason.empty())
    return;
  reject(Reason);
  const std::vector<LayerFile> &All = Base->Contents.Files;
  SetVector<unsigned> Includers;
  Includers.insert(File);
  for (std::size_t Next = 0; Next < Includers.size(); ++Next)
    for (const auto &[Index, One] : enumerate(All))
      if (is_contained(One.Includes, Includers[Next]))
        Includers.insert(Index);
  for (const unsigned Index : Includers)
    if (!All[Index].Directive.empty() && !All[Index].InProject)
      Verdict.Culprits.push_back(All[Index].Directive);
}

unsigned LayerGuard::indexOf(FileEntryRef File) {
  const auto [Known, New] = ByEntry.try_emplace(&File.getFileEntry());
  if (New) {
    const auto [Named, Unseen] = ByPath.try_emplace(Owners.realPathOf(File), Files.size());
    if (Unseen)
      Files.push_back({.RealPath = Named->first().str()});
    Known->second = Named->second;
  }
  return Known->second;
}

void LayerGuard::reveal(unsigned File, SourceLocation Directive) {
  if (File >= Included.size() || Included[File])
    return;
  Included[File] = true;
  Recent.emplace_back(File, Directive);
  revealMacros(File);
  if (OpenBraces != 0 && Files[File].InProject)
    reject(Files[File].RealPath + " is included between braces");
  for (const unsigned Next : Base->Contents.Files[File].Includes)
    reveal(Next, Directive);
}

bool LayerGuard::isVisible(SourceLocation Where) {
  const SourceManager &Sources = PP.getSourceManager();
  if (Where.isInvalid() || !Sources.isLoadedSourceLocation(Where))
    return true;
  const OptionalFileEntryRef File =
      Sources.getFileEntryRefForID(Sources.getFileID(Sources.getExpansionLoc(Where)));
  if (!File)
    return true;
  const unsigned Index = indexOf(*File);
  return Index >= Included.size() || Included[Index];
}

void LayerGuard::InclusionDirective(SourceLocation Hash, const Token & /*Keyword*/, StringRef Name,
                                    bool Angled, CharSourceRange /*Range*/,
                                    OptionalFileEntryRef File, StringRef /*SearchPath*/,
                                    StringRef /*RelativePath*/, const clang::Module * /*Suggested*/,
                                    bool /*Imported*/, SrcMgr::CharacteristicKind Kind) {
  if (!File)
    return;
  const unsigned Index = indexOf(*File);
  if (Index >= Included.size())
    Files[Index].InProject = !SrcMgr::isSystem(Kind) && !Owners.isLibrary(*File);
  const SourceManager &Sources = PP.getSourceManager();
  const FileID From = Sources.getFileID(Hash);
  if (const auto Includer = Sources.getFileEntryRefForID(From); !Includer) {
    Files[Index].Forced = true;
  } else if (From != Sources.getMainFileID()) {
    const unsigned Parent = indexOf(*Includer);
    Files[Parent].Includes.push_back(Index);
  } else if (PP.TUKind == TU_Prefix && Files[Index].Directive.empty()) {
    Files[Index].Directive = includeDirective(Name, Angled);
  }
  reveal(Index, Hash);
}

void LayerGuard::checkAllIncluded() {
  for (const auto &[File, Seen] : zip(Files, Included))
    if (File.InProject && !Seen)
      reject(File.RealPath + " is not included");
}

LayerContents LayerGuard::contents() {
  LayerContents All{Files, {}, MacroUses};
  for (const auto &Identifier : PP.getIdentifierTable())
    All.Identifiers.push_back(wordOf(Identifier.getKey()));
  if (Base) {
    append_range(All.Identifiers, Base->Contents.Identifiers);
    append_range(All.MacroUses, Base->Contents.MacroUses);
  }
  sortUnique(All.Identifiers);
  sortUnique(All.MacroUses);
  return All;
}

} // namespace stringent
