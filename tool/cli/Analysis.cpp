#include "tool/cli/Analysis.h"

#include "checks/support/Files.h"
#include "tool/cli/Accounting.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

using namespace llvm;

namespace stringent {

std::vector<std::string> sourcesOf(ArrayRef<Command> Commands) {
  std::vector<std::string> Paths;
  for (const Command &One : Commands)
    Paths.push_back(One.Source);
  return Paths;
}

Expected<Analysis> prepare(const Workload &Work) {
  for (const std::string &Remark : Work.Remarks)
    errs() << "stringent: " << Remark << '\n';
  auto Owner = findProject(Work);
  if (!Owner)
    return Owner.takeError();
  std::vector<Command> Others;
  std::ranges::set_difference(Work.All, Work.Selected, std::back_inserter(Others));
  return Analysis{std::move(*Owner),
                  sourcesOf(Work.Selected),
                  {},
                  !Work.All.empty() && std::ranges::includes(Work.Selected, Work.All),
                  Work.Scope,
                  Work.Skipped,
                  sourcesOf(Others)};
}

EngineOptions engineOptions(const Options &Given, const Project &Owner) {
  EngineOptions Engine;
  Engine.Jobs = Given.Jobs;
  Engine.FullParse = Given.FullParse;
  Engine.TimeLimit = std::chrono::seconds(Given.TimeLimit);
  if (!Given.NoCache)
    Engine.CacheDirectory = Given.CacheDirectory.empty() ? Owner.pathOf(".stringent/cache")
                                                         : realPath(Given.CacheDirectory);
  if (sys::Process::StandardErrIsDisplayed())
    Engine.OnProgress = [](std::size_t Done, std::size_t Total, StringRef Source) {
      errs() << "\r\x1b[K";
      if (Done != Total)
        errs() << '[' << Done << '/' << Total << "] " << sys::path::filename(Source);
    };
  return Engine;
}

Status listFailures(const Analysis &Done) {
  Status Result = Status::Clean;
  for (const auto &[Source, One] : zip(Done.MainSources, Done.Outcomes))
    if (One.failed()) {
      const StringRef Errors = StringRef(One.Errors).rtrim();
      errs() << "stringent: error: " << shorten(Source, realPath("."))
             << " could not be analysed:" << (Errors.contains('\n') ? "\n" : " ") << Errors << '\n';
      Result = Status::Incomplete;
    }
  return Result;
}

Status analyseInto(Analysis &Done, ArrayRef<Command> Commands, EngineOptions Engine,
                   const Options &Given) {
  Timings Clock;
  Engine.Clock = Given.ShowTimings ? &Clock : nullptr;
  Done.MainSources = sourcesOf(Commands);
  Done.Outcomes = analyse(Done.Owner, Commands, Engine);
  std::vector<std::pair<std::string, double>> Slowest(Clock.begin(), Clock.end());
  sort(Slowest, [](const auto &A, const auto &B) { return A.second > B.second; });
  for (const auto &[Name, Seconds] : Slowest)
    errs() << format("%9.3f s  ", Seconds) << Name << '\n';
  return listFailures(Done);
}

std::vector<const Summary *> summariesOf(ArrayRef<Outcome> Outcomes) {
  SetVector<const Summary *, std::vector<const Summary *>> Distinct;
  for (const Outcome &One : Outcomes)
    for (const auto &Facts : One.Summaries)
      Distinct.insert(Facts.get());
  return Distinct.takeVector();
}

} // namespace stringent
