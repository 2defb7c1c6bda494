#include "tool/engine/LayerGuard.h"

#include "checks/Archive.h"

using namespace clang;
using namespace llvm;

namespace stringent {

static std::uint32_t hashOf(StringRef Identifier) {
  return static_cast<std::uint32_t>(contentHash(Identifier));
}

LayerGuard::LayerGuard(Preprocessor &PP, FileOwners &Owners, const Layer *Base, std::string &Misfit)
    : PP(PP), Owners(Owners), Base(Base), Misfit(Misfit) {
  if (!Base)
    return;
  Files = Base->Contents.Files;
  Included.resize(Files.size());
  for (const auto &[Index, File] : enumerate(Files))
    ByPath[File.RealPath] = Index;
  if (any_of(Files, [](const LayerFile &File) { return File.InProject; }))
    PP.setTokenWatcher(
        [this](const Token &Next) { OpenBraces += Next.is(tok::l_brace) - Next.is(tok::r_brace); });
}

void LayerGuard::reject(const Twine &Reason) {
  if (!Misfit.empty())
    return;
  Misfit = Reason.str();
  // A fatal error stops includes and instantiations, so the parse ends soon.
  DiagnosticsEngine &Diagnostics = PP.getDiagnostics();
  Diagnostics.Report(Diagnostics.getCustomDiagID(DiagnosticsEngine::Fatal, "%0")) << Misfit;
}

unsigned LayerGuard::indexOf(FileEntryRef File) {
  const auto [Known, New] = ByEntry.try_emplace(&File.getFileEntry());
  if (New) {
    const auto [Named, Unseen] = ByPath.try_emplace(Owners.realPathOf(File), Files.size());
    if (Unseen)
      Files.push_back({Named->first().str(), false, {}});
    Known->second = Named->second;
  }
  return Known->second;
}

void LayerGuard::reveal(unsigned File, SourceLocation Directive) {
  if (File >= Included.size() || Included[File])
    return;
  Included[File] = true;
  Recent.emplace_back(File, Directive);
  if (!Changed.empty())
    reject("the macro " + Changed + " is changed before " + Files[File].RealPath);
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

void LayerGuard::InclusionDirective(SourceLocation Hash, const Token & /*Keyword*/,
                                    StringRef /*Name*/, bool /*Angled*/, CharSourceRange /*Range*/,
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
  if (const auto Includer = Sources.getFileEntryRefForID(From);
      Includer && From != Sources.getMainFileID()) {
    const unsigned Parent = indexOf(*Includer);
    Files[Parent].Includes.push_back(Index);
  }
  reveal(Index, Hash);
}

void LayerGuard::noteChange(const Token &Name) {
  const StringRef Text = Name.getIdentifierInfo()->getName();
  // Since C++11, __STDC_LIMIT_MACROS and its kin have no effect, though old code defines them.
  const bool Obsolete =
      Text.starts_with("__STDC_") && Text.ends_with("_MACROS") && PP.getLangOpts().CPlusPlus11;
  if (Base && !Obsolete && !Owners.isLibrary(Name.getLocation()) &&
      std::ranges::binary_search(Base->Contents.Identifiers, hashOf(Text)))
    Changed = Text;
}

void LayerGuard::MacroDefined(const Token &Name, const MacroDirective *Directive) {
  const MacroDirective *Previous = Directive->getPrevious();
  if (!Previous || !Previous->isDefined() || !isVisible(Previous->getLocation()) ||
      !Previous->getMacroInfo()->isIdenticalTo(*Directive->getMacroInfo(), PP, true))
    noteChange(Name);
}

void LayerGuard::MacroUndefined(const Token &Name, const MacroDefinition &Old,
                                const MacroDirective * /*Directive*/) {
  if (Old)
    noteChange(Name);
}

void LayerGuard::checkMacro(const Token &Name, const MacroDefinition &Macro) {
  if (!Base || !Macro || Owners.isLibrary(PP.getSourceManager().getSpellingLoc(Name.getLocation())))
    return;
  // Several library headers define some macros alike, and any one of them will do.
  for (const MacroDirective *Directive = Macro.getLocalDirective(); Directive;
       Directive = Directive->getPrevious())
    if (isa<DefMacroDirective>(Directive) && isVisible(Directive->getLocation()))
      return;
  reject("the macro " + Name.getIdentifierInfo()->getName() + " is not included");
}

void LayerGuard::MacroExpands(const Token &Name, const MacroDefinition &Macro,
                              SourceRange /*Range*/, const MacroArgs * /*Arguments*/) {
  checkMacro(Name, Macro);
}

void LayerGuard::Defined(const Token &Name, const MacroDefinition &Macro, SourceRange /*Range*/) {
  checkMacro(Name, Macro);
}

void LayerGuard::Ifdef(SourceLocation /*Where*/, const Token &Name, const MacroDefinition &Macro) {
  checkMacro(Name, Macro);
}

void LayerGuard::Ifndef(SourceLocation /*Where*/, const Token &Name, const MacroDefinition &Macro) {
  checkMacro(Name, Macro);
}

void LayerGuard::checkAllIncluded() {
  for (const auto &[File, Seen] : zip(Files, Included))
    if (File.InProject && !Seen)
      reject(File.RealPath + " is not included");
}

LayerContents LayerGuard::contents() {
  LayerContents All{Files, Base ? Base->Contents.Identifiers : std::vector<std::uint32_t>()};
  for (const auto &Identifier : PP.getIdentifierTable())
    All.Identifiers.push_back(hashOf(Identifier.getKey()));
  sort(All.Identifiers);
  All.Identifiers.erase(std::ranges::unique(All.Identifiers).begin(), All.Identifiers.end());
  return All;
}

} // namespace stringent
