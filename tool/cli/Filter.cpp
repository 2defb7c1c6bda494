#include "tool/cli/Filter.h"

#include "checks/core/Catalogue.h"
#include "checks/support/Files.h"

#include "clang-tidy/ClangTidyOptions.h"
#include "clang-tidy/GlobList.h"
#include "clang-tidy/NoLintDirectiveHandler.h"
#include "clang/Tooling/Core/Diagnostic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;
namespace tidy = clang::tidy;

namespace stringent {
namespace {

/// A name that no check has is a typing error, and would turn the gate off without a word.
Error checkNames(StringRef Globs, StringRef Where, bool OnlyOurs) {
  for (const StringRef Glob : splitGlobs(Globs)) {
    const StringRef Name = Glob.ltrim("- ");
    const tidy::GlobList Pattern(Name);
    if ((OnlyOurs || Name.starts_with("stringent")) &&
        none_of(catalogue(), [&](const CatalogueEntry &One) { return Pattern.contains(One.Name); }))
      return failure(Where + ": " + noSuchCheck(Name));
  }
  return Error::success();
}

/// The Checks that clang-tidy would use for a source in Directory.
Expected<std::string> configuredChecks(StringRef Directory) {
  const std::string Holder = findUpwards(Directory, ".clang-tidy");
  if (Holder.empty())
    return "";
  const std::string Path = joinPath(Holder, ".clang-tidy");
  auto Text = readFile(Path);
  if (!Text)
    return Text.takeError();
  // Every file that clang-tidy dumped up to version 17 has this key, which later ones reject.
  *Text = Regex("^AnalyzeTemporaryDtors:", Regex::Newline).sub("#", *Text);
  std::string Cause;
  const auto Parsed =
      tidy::parseConfigurationWithDiags({*Text, Path}, [&](const SMDiagnostic &Problem) {
        if (Cause.empty() && Problem.getKind() == SourceMgr::DK_Error)
          Cause = (Twine(Problem.getLineNo()) + ": " + Problem.getMessage()).str();
      });
  if (!Parsed)
    return failure(Path + ":" + Cause);
  const std::string Own = Parsed->Checks.value_or("");
  if (Error Problem = checkNames(Own, Path, /*OnlyOurs=*/false))
    return Problem;
  auto Inherited = Parsed->InheritParentConfig.value_or(false)
                       ? configuredChecks(sys::path::parent_path(Holder))
                       : Expected<std::string>("");
  return Inherited ? Expected<std::string>(*Inherited + "," + Own) : Inherited.takeError();
}

/// Asks clang-tidy's own handler, which wants to see a diagnostic in flight.
class NoLintReader : public clang::DiagnosticConsumer {
public:
  bool suppresses(const Finding &One, Sources &Text) {
    const auto [Known, New] = HasComments.try_emplace(One.Where.File);
    if (New)
      Known->second = Text.text(One.Where.File).contains("NOLINT");
    if (!Known->second)
      return false;
    clang::DiagnosticsEngine &Engine = Text.manager().getDiagnostics();
    Engine.setClient(this, /*ShouldOwnClient=*/false);
    Check = One.Check;
    Engine.Report(Text.locate(One.Where.File, One.Where.Offset),
                  Engine.getCustomDiagID(clang::DiagnosticsEngine::Warning, "finding"));
    Engine.setClient(nullptr, /*ShouldOwnClient=*/false);
    return Suppressed;
  }

  void HandleDiagnostic(clang::DiagnosticsEngine::Level Level,
                        const clang::Diagnostic &Info) override {
    SmallVector<clang::tooling::Diagnostic, 1> Unbalanced;
    Suppressed = Handler.shouldSuppress(Level, Info, Check, Unbalanced, /*AllowIO=*/true,
                                        /*EnableNoLintBlocks=*/true);
    for (const auto &Problem : Unbalanced)
      errs() << "stringent: " << Problem.Message.FilePath << ": " << Problem.Message.Message
             << '\n';
  }

private:
  tidy::NoLintDirectiveHandler Handler;
  StringMap<bool> HasComments;
  StringRef Check;
  bool Suppressed = false;
};

} // namespace

Expected<Filter> Filter::create(const Project &Owner, const Options &Given,
                                ArrayRef<std::string> MainSources) {
  if (Error Problem = checkNames(Given.Checks, "--checks", /*OnlyOurs=*/true))
    return Problem;
  Filter Result;
  Result.MinImpact = Given.MinImpact.value_or(Owner.minImpact());
  StringMap<CheckSet> ByDirectory;
  for (const std::string &Source : MainSources) {
    const auto [Known, New] = ByDirectory.try_emplace(sys::path::parent_path(Source));
    if (New) {
      auto Configured = configuredChecks(Known->first());
      if (!Configured)
        return Configured.takeError();
      const tidy::GlobList Globs(withDefaultChecks(*Configured) + "," + Given.Checks);
      for (const CatalogueEntry &One : catalogue())
        if (Globs.contains(One.Name))
          Known->second.add(One);
    }
    Result.Enabled[Owner.nameOf(Source)] = Known->second;
    Result.Anywhere.add(Known->second);
  }
  if (!MainSources.empty() && Result.Anywhere.empty())
    return failure("no check is enabled; see --checks and .clang-tidy");
  return Result;
}

void Filter::apply(std::vector<Finding> &Findings, ArrayRef<Outcome> Outcomes,
                   Sources &Text) const {
  StringMap<CheckSet> ByFile;
  for (const Outcome &One : Outcomes) {
    const CheckSet Checks =
        One.failed() ? CheckSet() : Enabled.lookup(One.Summaries.front()->Source);
    for (const SeenFile &File : One.files())
      ByFile[File.Name].add(Checks);
  }
  NoLintReader Comments;
  erase_if(Findings, [&](const Finding &One) {
    return One.Level < MinImpact || !ByFile[One.Where.File].contains(*findCheck(One.Check)) ||
           Comments.suppresses(One, Text);
  });
}

} // namespace stringent
