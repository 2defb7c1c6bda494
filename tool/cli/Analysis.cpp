#include "tool/cli/Analysis.h"

#include "checks/support/Files.h"
#include "tool/cli/Accounting.h"
#include "tool/cli/Adjustments.h"
#include "tool/cli/Failures.h"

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

bool Analysis::needs(StringRef Source) const {
  const Standing Where = Owner.standing(Source);
  return Wanted.concerns(Source) && Where != Standing::Excluded && Where != Standing::Submodule;
}

Expected<Analysis> prepare(Workload &Work, const Options &Given) {
  for (const std::string &Text : Work.Remarks)
    remark(Text);
  auto Owner = findProject(Work);
  if (!Owner)
    return Owner.takeError();
  if (Error Problem = adjustCommands(Work.Commands, *Owner, Given))
    return Problem;
  return Analysis{
      std::move(*Owner), sourcesOf(Work.Commands),      {}, !Work.Listed.empty(), Work.Wanted,
      Work.Skipped,      Work.databaseDirectory().str()};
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

static void printTimings(const Timings &Clock, double CriticalPath) {
  constexpr unsigned ManyCores = 32;
  std::vector<std::pair<std::string, double>> Slowest(Clock.begin(), Clock.end());
  sort(Slowest, [](const auto &A, const auto &B) { return A.second > B.second; });
  double InWorkers = 0;
  for (const auto &[Name, Seconds] : Slowest) {
    errs() << format("%9.3f s  ", Seconds) << Name << '\n';
    InWorkers += Seconds;
  }
  const double Serial = processorSeconds();
  errs() << format(
      "critical path: %.3f s of parses that wait for each other, and %.3f s in the main "
      "process; %u cores would be up to %.1f times as fast as one\n",
      CriticalPath, Serial, ManyCores,
      (Serial + InWorkers) / (Serial + std::max(CriticalPath, InWorkers / ManyCores)));
}

Status analyseInto(Analysis &Done, ArrayRef<Command> Commands, EngineOptions Engine,
                   const Options &Given) {
  Timings Clock;
  double CriticalPath = 0;
  Engine.Clock = Given.ShowTimings ? &Clock : nullptr;
  Engine.CriticalPath = &CriticalPath;
  Done.MainSources = sourcesOf(Commands);
  Done.Outcomes = analyse(Done.Owner, Commands, Engine);
  if (!Clock.empty())
    printTimings(Clock, CriticalPath);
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
