#include "tool/cli/TidyOptions.h"

#include "checks/support/Files.h"
#include "tool/cli/Accounting.h"

#include "clang-tidy/ClangTidyOptions.h"
#include "clang-tidy/GlobList.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;
namespace tidy = clang::tidy;

namespace stringent {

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

/// Holder becomes the directory of the nearest file that is not empty.
static Expected<tidy::ClangTidyOptions> readOptions(std::string &Holder) {
  Holder = findUpwards(Holder, ".clang-tidy");
  if (Holder.empty())
    return tidy::ClangTidyOptions();
  const std::string Path = joinPath(Holder, ".clang-tidy");
  std::string Above = sys::path::parent_path(Holder).str();
  auto Text = readFile(Path);
  if (!Text)
    return Text.takeError();
  if (Text->empty())
    return readOptions(Holder = Above);
  // Every file that clang-tidy dumped up to version 17 has this key, which later ones reject.
  *Text = Regex("^AnalyzeTemporaryDtors:", Regex::Newline).sub("#", *Text);
  std::string Cause;
  const auto Parsed =
      tidy::parseConfigurationWithDiags({*Text, Path}, [&](const SMDiagnostic &Problem) {
        if (Cause.empty() && Problem.getKind() == SourceMgr::DK_Error)
          Cause = (Twine(Problem.getLineNo()) + ": " + Problem.getMessage()).str();
      });
  if (!Parsed && StringRef(*Text).contains("stringent"))
    return failure(Path + ":" + Cause);
  if (!Parsed) {
    if (static StringSet<> Named; Named.insert(Path).second)
      remark(Path + ":" + Cause + "; the file is ignored, as clang-tidy ignores it");
    return readOptions(Holder = Above);
  }
  if (Error Problem = checkNames(Parsed->Checks.value_or(""), Path, /*OnlyOurs=*/false))
    return Problem;
  if (!Parsed->InheritParentConfig.value_or(false))
    return *Parsed;
  auto Inherited = readOptions(Above);
  if (Inherited)
    Inherited->mergeWith(*Parsed, 1);
  return Inherited;
}

Expected<TidyOptions> tidyOptionsFor(StringRef Directory, const Project &Owner) {
  std::string Holder = Directory.str();
  auto Read = readOptions(Holder);
  if (!Read)
    return Read.takeError();
  const bool IsNested = Holder != Owner.root() && isWithin(Holder, Owner.root());
  return TidyOptions{withDefaultChecks(Read->Checks.value_or(""), IsNested),
                     Read->ExtraArgsBefore.value_or(std::vector<std::string>()),
                     Read->ExtraArgs.value_or(std::vector<std::string>())};
}

} // namespace stringent
