// The subcommands that analyse or report: check, merge and infer.

#include "checks/Files.h"
#include "checks/SavedSummaries.h"
#include "tool/cli/Fix.h"
#include "tool/cli/Outputs.h"
#include "tool/cli/Shards.h"

using namespace llvm;

namespace stringent {

/// A run that can report on nothing must not pass for a clean one.
static Error requireOwnFiles(const Analysis &Done, const Options &Given) {
  if (Given.Part || any_of(Done.Outcomes, [](const Outcome &One) {
        return One.failed() || any_of(One.files(), std::mem_fn(&SeenFile::Own));
      }))
    return Error::success();
  const std::string Message = "none of these files is the project's own: each is excluded, "
                              "generated, in a submodule or outside " +
                              Done.Owner.root().str();
  // A commit hook names whatever has changed, excluded files too.
  if (Given.Request.Paths.empty() || none_of(Done.MainSources, [&](StringRef Source) {
        return isWithin(Source, Done.Owner.root());
      }))
    return failure(Message);
  errs() << "stringent: " << Message << '\n';
  return Error::success();
}

static Expected<Status> conclude(const Analysis &Done, const Audit &Judge, const Options &Given) {
  if (!Given.NewBaselinePath.empty()) {
    if (Error Problem = Judge.writeBaseline())
      return Problem;
    return Status::Clean;
  }
  Sources Text(Done.Owner);
  Baseline::Entries Unmatched;
  const Report Result = Judge.report(Done.Outcomes, Text, &Unmatched);
  Judge.listStale(Unmatched);
  return publish(Result, Given);
}

Expected<Status> check(const Options &Given) {
  auto Work = loadCommands(Given.Request);
  auto Done = Work ? prepare(*Work) : Work.takeError();
  auto Judge = Done ? Audit::create(*Done, Given) : Done.takeError();
  if (!Judge)
    return Judge.takeError();
  const Status Parsing = analyseInto(
      *Done, Given.Part ? takeShard(Work->Selected, *Given.Part) : Work->Selected, Given);
  if (Error Problem = joinErrors(requireOwnFiles(*Done, Given), protectInputs(*Done, Given)))
    return Problem;
  if (Given.Part) {
    if (Error Problem = writeShard(*Done, Work->Selected, *Given.Part, Given.Output))
      return Problem;
    return Parsing;
  }
  if (!Given.Since.empty())
    if (Error Problem =
            Judge->compareWithHistory(Work->Selected, engineOptions(Given, Done->Owner)))
      return Problem;
  return Given.Fix || Given.Diff ? fix(*Done, *Work, *Judge, Given)
                                 : conclude(*Done, *Judge, Given);
}

Expected<Status> merge(const Options &Given) {
  auto Done = mergeShards(Given.Request.Paths);
  auto Judge = Done ? Audit::create(*Done, Given) : Done.takeError();
  if (!Judge)
    return Judge.takeError();
  listFailures(*Done);
  if (Error Problem = protectInputs(*Done, Given))
    return Problem;
  return conclude(*Done, *Judge, Given);
}

Expected<Status> infer(const Options &Given) {
  auto Work = loadCommands(Given.Request);
  auto Done = Work ? prepare(*Work) : Work.takeError();
  if (!Done)
    return Done.takeError();
  const Status Parsing = analyseInto(*Done, Work->Selected, Given);
  std::vector<const Summary *> Facts = summariesOf(Done->Outcomes);
  const std::vector<Summary> Earlier =
      Done->Everything ? std::vector<Summary>() : loadSummaries(Done->Owner);
  for (const Summary *Old : stillValid(Done->Owner, Earlier))
    if (none_of(Facts, [&](const Summary *New) { return isSameSubject(*New, *Old); }))
      Facts.push_back(Old);
  if (Error Problem = saveSummaries(Done->Owner, Facts))
    return Problem;
  errs() << "stringent: saved what is known of " << counted(Work->Selected.size(), "source")
         << " in " << shorten(savedSummariesPath(Done->Owner), realPath(".")) << '\n';
  return Parsing;
}

} // namespace stringent
