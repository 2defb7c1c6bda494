#include "tool/cli/Failures.h"

#include "checks/support/Files.h"
#include "checks/support/Sorted.h"
#include "tool/cli/Accounting.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace stringent {

static constexpr StringRef SourceIsMissing = "the file does not exist";

/// The first error, without its place.
static std::string causeOf(StringRef Source, const Outcome &Failed) {
  if (!sys::fs::exists(Source))
    return SourceIsMissing.str();
  const std::string First = firstError(Failed.Errors);
  StringRef Cause = First;
  Cause.consume_front("error: ");
  return Cause.str();
}

std::vector<FailedSource> failuresOf(const Analysis &Done) {
  std::vector<FailedSource> Failures;
  for (const auto &[Source, One] : zip(Done.MainSources, Done.Outcomes))
    if (One.failed() && Done.needs(Source))
      Failures.push_back({Done.Owner.nameOf(Source), causeOf(Source, One)});
  sortUnique(Failures, &FailedSource::File);
  return Failures;
}

/// The command that makes the file, if the rules of the build show one.
static std::string commandThatMakes(StringRef File, StringRef Build) {
  const std::string Place =
      Build == realPath(".") ? "" : "-C " + shellWord(shorten(Build, realPath("."))) + " ";
  const std::string Ending = ("/" + sys::path::filename(File)).str();
  for (const auto &[Tool, Name, Start] :
       {std::tuple("ninja ", "build.ninja", "build "), {"make ", "Makefile", ""}}) {
    const std::string Rules = readFileOrNothing(joinPath(Build, Name));
    for (StringRef Line : split(Rules, '\n'))
      if (!Line.starts_with("\t") && Line.contains(':') && Line.consume_front(Start))
        for (const StringRef Output : split(Line.split(':').first, ' '))
          if (StringRef("/" + Output.str()).ends_with(Ending) && !Output.contains('$'))
            return Tool + Place + shellWord(Output);
  }
  return {};
}

static std::string adviceFor(StringRef Cause, StringRef Source, StringRef Build) {
  if (Cause.contains("module") || Cause.contains(".pcm") || Cause.ends_with("type name 'import'"))
    return "C++20 modules must have been built first, by Clang " + utostr(LLVM_VERSION_MAJOR) +
           " and with the commands of this database";
  const bool LacksHeader = Cause.starts_with("'") && Cause.contains("' file not found");
  if (!LacksHeader && Cause != SourceIsMissing)
    return {};
  const std::string Maker =
      Build.empty()
          ? ""
          : commandThatMakes(LacksHeader ? Cause.drop_front().split('\'').first : Source, Build);
  return Maker.empty() ? "if the build generates that file, run the build first"
                       : "the build generates that file; run `" + Maker + "` first";
}

static std::string namesOf(ArrayRef<std::string> Sources) {
  constexpr std::size_t FewNames = 10;
  std::vector<std::string> Names;
  for (const std::string &Source : Sources.take_front(FewNames))
    Names.push_back(shorten(Source, realPath(".")).str());
  const std::string List = join(Names, ", ") + (Sources.size() > FewNames ? ", ..." : "");
  return Sources.size() == 1 ? List : counted(Sources.size(), "source") + " (" + List + ")";
}

Status listFailures(const Analysis &Done) {
  struct Group {
    std::vector<std::string> Sources;
    StringRef Errors;
  };
  using Key = std::pair<bool, std::string>;
  MapVector<Key, Group, std::map<Key, unsigned>> ByCause;
  for (const auto &[Source, One] : zip(Done.MainSources, Done.Outcomes)) {
    if (!One.failed())
      continue;
    Group &Same = ByCause.insert({{Done.needs(Source), causeOf(Source, One)}, {{}, One.Errors}})
                      .first->second;
    if (Same.Sources.empty() || Same.Sources.back() != Source)
      Same.Sources.push_back(Source);
  }
  Status Result = Status::Clean;
  for (const auto &[Which, Same] : ByCause) {
    const auto &[IsNeeded, Cause] = Which;
    if (!IsNeeded) {
      remark("going on without " + namesOf(Same.Sources) + ", not reported on anyway: " + Cause);
      continue;
    }
    const StringRef Errors = Cause == SourceIsMissing ? SourceIsMissing : Same.Errors.rtrim();
    errs() << "stringent: error: " << namesOf(Same.Sources)
           << " could not be analysed:" << (Errors.contains('\n') ? "\n" : " ") << Errors << '\n';
    if (const std::string Advice = adviceFor(Cause, Same.Sources.front(), Done.BuildDirectory);
        !Advice.empty())
      remark(Advice);
    Result = Status::Incomplete;
  }
  return Result;
}

} // namespace stringent
