#include "tool/cli/Filter.h"

#include "checks/support/Files.h"
#include "tool/cli/TidyOptions.h"

#include "clang-tidy/GlobList.h"

using namespace llvm;

namespace stringent {

static std::string withPrefixes(StringRef Globs) {
  std::string Result;
  for (const StringRef Glob : splitGlobs(Globs)) {
    const StringRef Name = Glob.ltrim("- ");
    Result +=
        ((Glob.starts_with("-") ? ",-" : ",") +
         Twine(Name.starts_with("stringent") || Name.starts_with("*") ? "" : "stringent-") + Name)
            .str();
  }
  return Result;
}

Expected<Filter> Filter::create(const Analysis &Done, const Options &Given) {
  const std::string Typed = withPrefixes(Given.Checks);
  if (Error Problem = checkNames(Typed, "--checks", /*OnlyOurs=*/true))
    return Problem;
  Filter Result(Done, Given);
  for (const std::string &Source : Done.MainSources) {
    const auto [Known, New] = Result.Enabled.try_emplace(sys::path::parent_path(Source));
    if (!New)
      continue;
    auto Configured = tidyOptionsFor(Known->first(), Done.Owner);
    if (!Configured)
      return Configured.takeError();
    const clang::tidy::GlobList Globs(Configured->Checks + Typed);
    for (const CatalogueEntry &One : catalogue())
      if (Globs.contains(One.Name))
        Known->second.add(One);
    Result.Anywhere.add(Known->second);
  }
  if (!Done.MainSources.empty() && Result.Anywhere.empty())
    return failure("no check is enabled; see --checks and .clang-tidy");
  return Result;
}

Filter Filter::everywhere() const {
  Filter Result = *this;
  Result.Wanted = {};
  return Result;
}

StringMap<CheckSet> Filter::checksByFile(ArrayRef<Outcome> Outcomes) const {
  StringMap<CheckSet> ByFile;
  for (const Outcome &One : Outcomes) {
    if (One.failed())
      continue;
    const std::string Source = Done->Owner.pathOf(One.Summaries.front()->Source);
    // A source that has since been deleted may be the last of its directory.
    const auto Known = Enabled.find(sys::path::parent_path(Source));
    // A named source brings its headers with it.
    const bool BringsAll =
        !Wanted.HasHeader && (Wanted.contains(Source) || !sys::fs::exists(Source));
    for (const SeenFile &File : One.files())
      if (File.Own && (BringsAll || Wanted.contains(Done->Owner.pathOf(File.Name))))
        ByFile[File.Name].add(Known == Enabled.end() ? Anywhere : Known->second);
  }
  return ByFile;
}

std::optional<Impact> Filter::askedFor(StringRef File) const {
  return Given->MinImpact ? Given->MinImpact : Done->Owner.settingsFor(File).MinImpact;
}

Impact Filter::shownFrom(StringRef File) const {
  return askedFor(File).value_or(
      std::min(DefaultMinImpact, Given->FailOn.value_or(DefaultMinImpact)));
}

} // namespace stringent
