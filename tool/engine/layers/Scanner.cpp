// The quick look at a source's includes that the planner works from. It is only an estimate: the
// parse checks that a layer fits.

#include "checks/support/FileOwners.h"
#include "checks/support/Files.h"
#include "tool/engine/layers/Kinship.h"
#include "tool/engine/layers/Opening.h"

#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendActions.h"
#include "clang/Lex/DependencyDirectivesScanner.h"
#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/StringSaver.h"

using namespace clang;
using namespace llvm;

namespace stringent {
namespace {

class DirectivesDisk : public Disk {
public:
  DirectivesDisk(const Project &Owner, const EngineOptions &Options)
      : Disk(Owner, Options.Overlay), Owner(Owner) {}

  /// What its text alone says of a header.
  ProjectHeader describe(StringRef RealPath) const { return Headers.lookup(RealPath); }

protected:
  bool wants(StringRef RealPath) override { return isWithin(RealPath, Owner.root()); }

  StringRef view(StringRef RealPath, StringRef Contents) override {
    SmallVector<dependency_directives_scan::Token, 0> Tokens;
    SmallVector<dependency_directives_scan::Directive, 0> Directives;
    // A preamble leaves out comments at its end, unless a directive follows them.
    const unsigned Preamble =
        Lexer::ComputePreamble(Contents.str() + "\n#endif\n", LangOptions()).Size;
    Headers[RealPath] = {.Bytes = Contents.size(), .Declares = Preamble < Contents.size()};
    if (scanSourceForDependencyDirectives(Contents, Tokens, Directives))
      return Contents;
    std::string Text;
    // Clang's printer for these would drop the space in `#define A (1)`.
    for (const auto &[Parts, Kind] : Directives)
      Text += Parts.empty()
                  ? (Kind == dependency_directives_scan::pp_eof ? "" : ";\n")
                  : Contents.slice(Parts.front().Offset, Parts.back().getEnd()).str() + "\n";
    return StringSaver(Storage).save(Text);
  }

private:
  const Project &Owner;
  BumpPtrAllocator Storage;
  StringMap<ProjectHeader> Headers;
};

class IncludeWatcher : public PPCallbacks {
public:
  IncludeWatcher(Preprocessor &PP, const Project &Owner, const DirectivesDisk &Files,
                 const Command &How, Includes &Found)
      : PP(PP), Owners(Owner, PP.getSourceManager()), Files(Files), Definitions(macrosOf(How)),
        Found(Found) {}

  void InclusionDirective(SourceLocation Hash, const Token & /*Keyword*/, StringRef Name,
                          bool Angled, CharSourceRange /*Range*/, OptionalFileEntryRef File,
                          StringRef /*SearchPath*/, StringRef /*RelativePath*/,
                          const clang::Module * /*Suggested*/, bool /*Imported*/,
                          SrcMgr::CharacteristicKind Kind) override {
    endPrologue(Hash);
    if (!File || Owners.isLibrary(Hash) || !Seen.insert(&File->getFileEntry()).second)
      return;
    const std::string Path = Owners.realPathOf(*File);
    if (SrcMgr::isSystem(Kind) || Owners.isLibrary(*File)) {
      Found.Libraries.push_back(includeDirective(Name, Angled));
      return;
    }
    const SourceManager &Sources = PP.getSourceManager();
    const OptionalFileEntryRef Includer = Sources.getFileEntryRefForID(Sources.getFileID(Hash));
    ProjectHeader &Header = Found.Headers.emplace_back(Files.describe(Path));
    Header.RealPath = Path;
    SmallString<256> Absolute(File->getName());
    Sources.getFileManager().makeAbsolutePath(Absolute);
    Header.Path = Absolute.str();
    Header.Includer = Includer ? Owners.realPathOf(*Includer) : "";
    Header.Leading = Found.Libraries.empty();
    Entered.push_back(*File);
  }

  void MacroDefined(const Token &Name, const MacroDirective *Directive) override {
    if (!Found.Libraries.empty() || Owners.isLibrary(Name.getLocation()))
      return;
    const MacroInfo &Macro = *Directive->getMacroInfo();
    const StringRef Text = Name.getIdentifierInfo()->getName();
    if (!Macro.tokens_empty() && !Found.Headers.empty())
      markConfiguring(Name.getLocation());
    const bool IsFeature =
        Text.starts_with("_") && (Text.ends_with("_SOURCE") || Text.ends_with("_BITS"));
    if (!IsFeature && !(InPrologue && isInSource(Name.getLocation()) && Macro.isObjectLike()))
      return;
    std::string Line = "#define " + Text.str();
    for (const Token &Part : Macro.tokens())
      Line += (Part.hasLeadingSpace() || &Part == Macro.tokens_begin() ? " " : "") +
              PP.getSpelling(Part);
    (IsFeature ? Found.Features : Found.Prologue).push_back(Line);
  }

  void If(SourceLocation Where, SourceRange /*Condition*/, ConditionValueKind /*Value*/) override {
    endPrologue(Where);
  }
  void Ifdef(SourceLocation Where, const Token & /*Name*/,
             const MacroDefinition & /*Macro*/) override {
    endPrologue(Where);
  }
  void Ifndef(SourceLocation Where, const Token & /*Name*/,
              const MacroDefinition & /*Macro*/) override {
    endPrologue(Where);
  }

  void EndOfMainFile() override {
    for (const StringRef Definition : Definitions)
      if (const MacroInfo *Macro = PP.getMacroInfo(PP.getIdentifierInfo(macroNameIn(Definition)));
          Macro && Macro->isUsed())
        Found.Settings.push_back(Definition.str());
    sort(Found.Settings);
    for (auto [Header, File] : zip(Found.Headers, Entered))
      Header.Guarded = PP.getHeaderSearchInfo().isFileMultipleIncludeGuarded(File);
  }

private:
  void markConfiguring(SourceLocation Where) {
    const SourceManager &Sources = PP.getSourceManager();
    const OptionalFileEntryRef Definer = Sources.getFileEntryRefForID(Sources.getFileID(Where));
    for (auto [Header, File] : zip(Found.Headers, Entered))
      Header.Configures |= Definer == File;
  }
  bool isInSource(SourceLocation Where) const {
    return PP.getSourceManager().isWrittenInMainFile(Where);
  }
  void endPrologue(SourceLocation Directive) { InPrologue &= !isInSource(Directive); }

  Preprocessor &PP;
  FileOwners Owners;
  const DirectivesDisk &Files;
  std::vector<StringRef> Definitions;
  Includes &Found;
  DenseSet<const FileEntry *> Seen;
  std::vector<FileEntryRef> Entered;
  bool InPrologue = true;
};

class ScanAction : public PreprocessOnlyAction {
public:
  ScanAction(const Project &Owner, const DirectivesDisk &Files, const Command &How, Includes &Found)
      : Owner(Owner), Files(Files), How(How), Found(Found) {}

protected:
  bool BeginSourceFileAction(CompilerInstance &Instance) override {
    Preprocessor &PP = Instance.getPreprocessor();
    PP.SetSuppressIncludeNotFoundError(true);
    PP.addPPCallbacks(std::make_unique<IncludeWatcher>(PP, Owner, Files, How, Found));
    Instance.getDiagnostics().setSuppressAllDiagnostics(true);
    // Done here and now, since Clang would next spend as long again on its built-in functions.
    ExecuteAction();
    PP.EndSourceFile();
    return false;
  }

private:
  const Project &Owner;
  const DirectivesDisk &Files;
  const Command &How;
  Includes &Found;
};

} // namespace

Compiler scanningCompiler(const Project &Owner, const EngineOptions &Options) {
  return Compiler(makeIntrusiveRefCnt<DirectivesDisk>(Owner, Options));
}

Includes scanIncludes(Compiler &Scanner, const Project &Owner, const Command &How) {
  Includes Found;
  IgnoringDiagConsumer Ignored;
  const auto Settings = expectedToOptional(Scanner.prepare(How, How.Spelling));
  if (!Settings)
    return Found;
  auto &Files = static_cast<DirectivesDisk &>(Scanner.files());
  Scanner.run(*Settings, std::make_unique<ScanAction>(Owner, Files, How, Found), Ignored);
  for (OpeningLine &Line : openingOf(readFileOrNothing(How.Source), (*Settings)->getLangOpts()))
    Found.Opening.push_back(std::move(Line.Directive));
  return Found;
}

} // namespace stringent
