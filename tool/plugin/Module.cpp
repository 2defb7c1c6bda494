#include "tool/plugin/Module.h"

#include "checks/core/Analyser.h"
#include "checks/core/Catalogue.h"
#include "checks/core/Suppressions.h"
#include "checks/program/SavedSummaries.h"
#include "checks/support/Compat.h"
#include "checks/support/Files.h"

#include "clang-tidy/ClangTidyCheck.h"
#include "clang-tidy/ClangTidyModule.h"
#include "clang-tidy/GlobList.h"
#if CLANG_VERSION_MAJOR < 22
#include "clang-tidy/ClangTidyModuleRegistry.h"
#endif

using namespace clang;
using namespace clang::tidy;

namespace stringent {
namespace {

/// Empty in clang-tidy.
std::function<void(HostedAnalysis)> &editor() {
  static std::function<void(HostedAnalysis)> Listener;
  return Listener;
}

/// `stringent_check` has to enable all of our checks by name, and adds this to have them chosen as
/// the command line would choose them.
constexpr StringRef AsConfigured = ",stringent-*,-stringent-unless-configured";

bool isConfiguredOff(StringRef Check, const ClangTidyContext &Context) {
  const std::string Written = Context.getOptions().Checks.value_or("");
  StringRef Globs = Written;
  if (!Globs.consume_back(AsConfigured))
    return false;
  Globs.consume_back(",-*");
  return !GlobList(withDefaultChecksFor(Context.getCurrentFile(), Globs)).contains(Check);
}

/// The one analysis of a translation unit, which all of its checks share.
class Session {
public:
  static std::shared_ptr<Session> of(Preprocessor &PP, StringRef BuildDirectory) {
    static thread_local std::weak_ptr<Session> Latest;
    std::shared_ptr<Session> Shared = Latest.lock();
    if (!Shared || Shared->PP != &PP || Shared->Found)
      Latest = Shared = std::make_shared<Session>(PP, BuildDirectory);
    return Shared;
  }

  Session(Preprocessor &PP, StringRef BuildDirectory) : PP(&PP) {
    const SourceManager &Sources = PP.getSourceManager();
    const OptionalFileEntryRef Main = Sources.getFileEntryRefForID(Sources.getMainFileID());
    SmallString<256> Path(Main ? Main->getName() : "");
    Sources.getFileManager().makeAbsolutePath(Path);
    Source = realPath(Path);
    Build = BuildDirectory.empty() ? "" : realPath(BuildDirectory);
    if (llvm::Error Failure = knowledgeFor(Source, Build).moveInto(Known))
      Problem = MistakeInConfiguration.str() + toString(std::move(Failure));
    if (Known)
      Checks.emplace(Known->Owner, PP);
  }

  void enable(StringRef Check) { Enabled.add(*findCheck(Check)); }

  ArrayRef<Finding> findings(ASTContext &Context) {
    if (!Found && Checks && Known) {
      Summary Facts =
          Checks->run(Context, Context.getTraversalScope(), {Enabled, Analyser::LoneSource});
      const std::vector<const Summary *> Valid = stillValid(Known->Owner, *Known->Saved);
      Found = findingsIn(Facts, Known->Owner, Valid);
      if (editor())
        editor()({Source, Build, *Known, Valid.size(), std::move(Facts), *Found});
    }
    return Found ? ArrayRef<Finding>(*Found) : ArrayRef<Finding>();
  }

  /// Invalid for a file that this translation unit does not include.
  SourceLocation locate(const std::string &Name, unsigned Offset) {
    SourceManager &Sources = PP->getSourceManager();
    const auto [Entry, New] = Files.try_emplace(Name);
    if (New && Known)
      if (const auto File = Sources.getFileManager().getOptionalFileRef(Known->Owner.pathOf(Name)))
        Entry->second = Sources.translateFile(*File);
    return Entry->second.isValid() ? Sources.getComposedLoc(Entry->second, Offset)
                                   : SourceLocation();
  }

  /// The host sees the finding where the macro is used, and so misses a NOLINT at its definition.
  bool isSilencedInMacro(const Finding &One) {
    return llvm::any_of(One.InMacros, [&](const Place &Where) {
      const SourceLocation Start = locate(Where.File, 0);
      const SourceManager &Sources = PP->getSourceManager();
      return Start.isValid() &&
             !Comments.try_emplace(Where.File, Sources.getBufferData(Sources.getFileID(Start)))
                  .first->second.silencing(One.Check, Where.Offset)
                  .empty();
    });
  }

  /// Why nothing can be analysed. It is told once.
  std::string takeProblem() { return std::exchange(Problem, {}); }

private:
  Preprocessor *PP;
  std::string Source;
  std::string Build;
  std::optional<Knowledge> Known;
  std::string Problem;
  std::optional<Analyser> Checks;
  CheckSet Enabled;
  std::optional<std::vector<Finding>> Found;
  llvm::StringMap<FileID> Files;
  llvm::StringMap<Suppressions> Comments;
};

class CatalogueCheck : public ClangTidyCheck {
public:
  CatalogueCheck(StringRef Name, ClangTidyContext *Context)
      : ClangTidyCheck(Name, Context), Name(Name),
        BuildDirectory(Context->getCurrentBuildDirectory()),
        UnsafeFixes(Options.getLocalOrGlobal("StringentUnsafeFixes", editor() != nullptr)),
        IsOff(isConfiguredOff(Name, *Context)) {}

  void storeOptions(ClangTidyOptions::OptionMap &Stored) override {
    Options.store(Stored, "StringentUnsafeFixes", UnsafeFixes);
  }

  void registerPPCallbacks(const SourceManager & /*Sources*/, Preprocessor *PP,
                           Preprocessor * /*ModuleExpander*/) override {
    Shared = Session::of(*PP, BuildDirectory);
    if (!IsOff)
      Shared->enable(Name);
  }

  void registerMatchers(ast_matchers::MatchFinder *Finder) override {
    Finder->addMatcher(ast_matchers::translationUnitDecl(), this);
  }

  void check(const ast_matchers::MatchFinder::MatchResult &Result) override {
    const SourceManager &Sources = *Result.SourceManager;
    if (const std::string Problem = Shared->takeProblem(); !Problem.empty())
      diag(Sources.getLocForStartOfFile(Sources.getMainFileID()), "%0", DiagnosticIDs::Error)
          << Problem;
    for (const Finding &One : Shared->findings(*Result.Context))
      if (One.Check == Name && !Shared->isSilencedInMacro(One))
        emit(One);
  }

private:
  CharSourceRange rangeOf(const std::string &File, unsigned Offset, unsigned Length) {
    return CharSourceRange::getCharRange(Shared->locate(File, Offset),
                                         Shared->locate(File, Offset + Length));
  }

  void emit(const Finding &One) {
    std::vector<FixItHint> Hints;
    for (const Edit &Change : One.Remedy ? ArrayRef(One.Remedy->Edits) : ArrayRef<Edit>())
      Hints.push_back(FixItHint::CreateReplacement(
          rangeOf(Change.File, Change.Offset, Change.Length), Change.Text));
    // A part of a fix would break the code, and the host can edit only what this source includes.
    const bool HasFix = One.Remedy && llvm::all_of(Hints, [](const FixItHint &Hint) {
                          return Hint.RemoveRange.isValid();
                        });
    const bool Safe = HasFix && One.Remedy->isSafe();
    const CharSourceRange Range = rangeOf(One.Where.File, One.Where.Offset, One.Where.Length);
    diag(Range.getBegin(), "%0") << One.Message << Range
                                 << (Safe && !editor() ? ArrayRef(Hints) : ArrayRef<FixItHint>());
    for (const Note &Step : One.Notes) {
      if (const SourceLocation Where = Shared->locate(Step.Where.File, Step.Where.Offset);
          Where.isValid())
        diag(Where, "%0", DiagnosticIDs::Note) << Step.Message;
      else
        diag(Range.getBegin(), "%0:%1: %2", DiagnosticIDs::Note)
            << Step.Where.File << Step.Where.Line << Step.Message;
    }
    // The editor takes a note's text for the title of its fix.
    if (Safe && editor())
      diag(Range.getBegin(), "safe fix: %0", DiagnosticIDs::Note)
          << One.Remedy->Title << ArrayRef(Hints);
    if (HasFix && !Safe && UnsafeFixes)
      diag(Range.getBegin(), "unsafe fix: %0 (%1)", DiagnosticIDs::Note)
          << One.Remedy->Title << One.Remedy->Doubt << ArrayRef(Hints);
  }

  std::string Name;
  std::string BuildDirectory;
  /// Off in clang-tidy unless asked for, because run-clang-tidy applies the fixes of notes.
  bool UnsafeFixes;
  bool IsOff;
  std::shared_ptr<Session> Shared;
};

class CatalogueModule : public ClangTidyModule {
public:
  void addCheckFactories(ClangTidyCheckFactories &Factories) override {
    for (const CatalogueEntry &One : catalogue())
      Factories.registerCheck<CatalogueCheck>(One.Name);
  }
};

} // namespace

void registerModule(std::function<void(HostedAnalysis)> Editor) {
  editor() = std::move(Editor);
  static const ClangTidyModuleRegistry::Add<CatalogueModule> Entry("stringent",
                                                                   "String and storage faults");
}

} // namespace stringent
