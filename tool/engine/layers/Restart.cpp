#include "tool/engine/layers/Restart.h"

#include "checks/support/Compat.h"

#include "clang/Lex/HeaderSearch.h"

using namespace clang;

namespace stringent {

bool allowsLayers(const CompilerInvocation &Settings) {
  const LangOptions &Language = Settings.getLangOpts();
  const HeaderSearchOptions &Search = Settings.getHeaderSearchOpts();
  // C++20 turns modules on, whether or not there is one to import.
  const bool MayImport =
      Language.ImplicitModules || (Language.Modules && !Language.CPlusPlusModules) ||
      !Search.PrebuiltModuleFiles.empty() || !Search.PrebuiltModulePaths.empty() ||
      !Settings.getFrontendOpts().ModuleFiles.empty();
  return Settings.getPreprocessorOpts().MacroIncludes.empty() && !Language.DelayedTemplateParsing &&
         !MayImport && !Language.CUDA && !Language.OpenCL &&
         !Settings.getFrontendOpts().Inputs.front().isPreprocessed();
}

namespace {

void forgetPushedMacros(Preprocessor &PP);

/// The stacks of `#pragma push_macro` are private, and only an explicit instantiation may name
/// them.
template <auto Stacks> struct Clearer {
  friend void forgetPushedMacros(Preprocessor &PP) { (PP.*Stacks).clear(); }
};

template struct Clearer<&Preprocessor::PragmaPushMacroInfo>;

} // namespace

void forgetFiles(Preprocessor &PP) {
  forgetPushedMacros(PP);
  std::vector<IdentifierInfo *> Names;
  for (const auto &[Name, State] : PP.macros())
    if (const MacroInfo *Macro = PP.getMacroInfo(Name); Macro && !Macro->isBuiltinMacro())
      Names.push_back(const_cast<IdentifierInfo *>(Name));
  const SourceManager &Sources = PP.getSourceManager();
  const SourceLocation Where = Sources.getLocForStartOfFile(Sources.getMainFileID());
  for (IdentifierInfo *Name : Names)
    PP.appendMacroDirective(Name, new (PP.getPreprocessorAllocator()) UndefMacroDirective(Where));
  PP.getIncludedFiles().clear();
  PP.getHeaderSearchInfo().ClearFileInfo();
  PP.setCounterValue(0);
}

void useSearchPath(Preprocessor &PP, CompilerInvocation &Settings) {
  HeaderSearch &Search = PP.getHeaderSearchInfo();
  const HeaderSearchOptions &Wanted = Settings.getHeaderSearchOpts();
  const auto Same = [](const auto &A, const auto &B) {
    return A.Path == B.Path && A.Group == B.Group;
  };
  if (llvm::equal(Search.getHeaderSearchOpts().UserEntries, Wanted.UserEntries, Same))
    return;
  // Nothing else makes it forget where it has found each name.
  std::destroy_at(&Search);
  std::construct_at(&Search, compat::searchOptions(Settings), PP.getSourceManager(),
                    PP.getDiagnostics(), PP.getLangOpts(), &PP.getTargetInfo());
  ApplyHeaderSearchOptions(Search, Wanted, PP.getLangOpts(), PP.getTargetInfo().getTriple());
}

void restart(CompilerInstance &Instance, CompilerInvocation &Settings, FileID File,
             SourceLocation Where) {
  Preprocessor &PP = Instance.getPreprocessor();
  Instance.getLangOpts().PICLevel = Settings.getLangOpts().PICLevel;
  Instance.getLangOpts().PIE = Settings.getLangOpts().PIE;
  InitializePreprocessor(PP, Settings.getPreprocessorOpts(), Instance.getPCHContainerReader(),
                         Settings.getFrontendOpts(), Settings.getCodeGenOpts());
  const FileID Definitions = PP.getSourceManager().createFileID(
      llvm::MemoryBuffer::getMemBufferCopy(PP.getPredefines(), "<built-in>"), SrcMgr::C_User, 0, 0,
      Where);
  PP.EnterSourceFile(File, nullptr, Where);
  PP.EnterSourceFile(Definitions, nullptr, Where);
}

} // namespace stringent
