// The subcommands that analyse or report: check, merge and infer.

#include "checks/program/SavedSummaries.h"
#include "checks/support/Files.h"
#include "tool/cli/Accounting.h"
#include "tool/cli/Failures.h"
#include "tool/cli/Fix.h"
#include "tool/cli/IdleSettings.h"
#include "tool/cli/Outputs.h"
#include "tool/cli/Shards.h"
#include "tool/cli/Since.h"

using namespace llvm;

namespace stringent {

static Expected<Status> conclude(const Analysis &Done, const Workload &Work, Audit &Judge,
                                 const Options &Given) {
  if (Error Problem = joinErrors(reviewSettings(Done), Judge.matchProfile()))
    return Problem;
  if (!Given.NewBaselinePath.empty()) {
    if (Error Problem = Judge.writeBaseline())
      return Problem;
    return Status::Clean;
  }
  if (Given.Fix || Given.Diff || !Given.ExportPath.empty())
    return fix(Done, Work, Judge, Given);
  return publish(Done, Judge, Given);
}

/// For the plugin and the editor. A run that is told to keep its cache elsewhere writes nothing
/// here.
static void leaveSummaries(const Analysis &Done, const Options &Given) {
  const auto IsNew = [](const Outcome &One) { return One.Result == Outcome::State::Analysed; };
  if (Done.Everything && !Given.NoCache && Given.CacheDirectory.empty() && !Given.WhyNot &&
      (any_of(Done.Outcomes, IsNew) || !sys::fs::exists(savedSummariesPath(Done.Owner))))
    consumeError(saveSummaries(Done.Owner, summariesOf(Done.Outcomes)));
}

Expected<Status> check(const Options &Given) {
  auto Work = loadCommands(Given.Request);
  auto Done = Work ? prepare(*Work, Given) : Work.takeError();
  auto Judge = Done ? Audit::create(*Done, Given) : Done.takeError();
  if (!Judge)
    return Judge.takeError();
  EngineOptions Engine = engineOptions(Given, Done->Owner);
  if (Given.Part) {
    // With every check, since it is merge that chooses among them.
    const Status Parsing =
        analyseInto(*Done, takeShard(Work->Commands, *Given.Part), Engine, Given);
    if (Error Problem = protectInputs(*Done, Given))
      return Problem;
    if (Error Problem = writeShard(*Done, *Work, Given))
      return Problem;
    return Parsing;
  }
  Engine.Checks = Judge->checks();
  if (!Given.Since.empty())
    Engine.ListInputsIn = revisedDirectories(Done->Owner, *Work);
  if (Given.WhyNot)
    Engine.WhyNot = {Done->Owner.nameOf(realPath(Given.WhyNot->File)), Given.WhyNot->Line};
  const Status Parsing = analyseInto(*Done, Work->Commands, Engine, Given);
  if (Error Problem =
          joinErrors(requireCoverage(*Done, Given.Request.Paths), protectInputs(*Done, Given)))
    return Problem;
  leaveSummaries(*Done, Given);
  if (!Given.Since.empty())
    if (Error Problem = Judge->compareWithHistory(*Work, Engine))
      return Problem;
  if (!Engine.WhyNot)
    return conclude(*Done, *Work, *Judge, Given);
  if (Error Problem = Judge->explainSilence(*Engine.WhyNot))
    return Problem;
  return Parsing;
}

Expected<Status> merge(const Options &Given) {
  auto Whole = mergeShards(Given.Request.Paths);
  auto Judge = Whole ? Audit::create(Whole->Done, Given) : Whole.takeError();
  if (!Judge)
    return Judge.takeError();
  listFailures(Whole->Done);
  if (Error Problem =
          joinErrors(requireCoverage(Whole->Done, Whole->Named), protectInputs(Whole->Done, Given)))
    return Problem;
  return conclude(Whole->Done, Whole->Work, *Judge, Given);
}

Expected<Status> infer(const Options &Given) {
  auto Work = loadCommands(Given.Request);
  auto Done = Work ? prepare(*Work, Given) : Work.takeError();
  if (!Done)
    return Done.takeError();
  const Status Parsing =
      analyseInto(*Done, Work->Commands, engineOptions(Given, Done->Owner), Given);
  std::vector<const Summary *> Facts = summariesOf(Done->Outcomes);
  const std::vector<Summary> Earlier =
      Done->Everything ? std::vector<Summary>() : loadSummaries(Done->Owner);
  for (const Summary *Old : stillValid(Done->Owner, Earlier))
    if (none_of(Facts, [&](const Summary *New) { return isSameSubject(*New, *Old); }))
      Facts.push_back(Old);
  if (Error Problem = saveSummaries(Done->Owner, Facts))
    return Problem;
  errs() << "stringent: saved what is known of " << counted(Work->Commands.size(), "source")
         << " in " << shorten(savedSummariesPath(Done->Owner), realPath(".")) << '\n';
  return Parsing;
}

} // namespace stringent
