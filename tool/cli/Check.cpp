// The subcommands that analyse or report: check, merge and infer.

#include "checks/Files.h"
#include "checks/SavedSummaries.h"
#include "tool/cli/Audit.h"
#include "tool/cli/Tasks.h"
#include "tool/fix/Fixer.h"
#include "tool/report/Diff.h"

#include "clang/Driver/Types.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

using namespace llvm;

namespace stringent {

static std::vector<std::string> sourcesOf(ArrayRef<Command> Commands) {
  std::vector<std::string> Paths;
  for (const Command &One : Commands)
    Paths.push_back(One.Source);
  return Paths;
}

/// An analysis that has its sources, and no outcomes yet.
static Expected<Analysis> prepare(const Workload &Work) {
  for (const std::string &Remark : Work.Remarks)
    errs() << "stringent: " << Remark << '\n';
  // The whole database decides the root, so that a partial run agrees with a whole one.
  auto Owner = Project::find(sourcesOf(Work.All.empty() ? Work.Selected : Work.All), realPath("."),
                             Work.BuildDirectory);
  if (!Owner)
    return Owner.takeError();
  return Analysis{std::move(*Owner),
                  sourcesOf(Work.Selected),
                  {},
                  !Work.All.empty() && std::ranges::includes(Work.Selected, Work.All),
                  Work.Scope};
}

static EngineOptions engineOptions(const Options &Given, const Project &Owner) {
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

static Status listFailures(const Analysis &Done) {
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

static Status run(Analysis &Done, ArrayRef<Command> Commands, const Options &Given) {
  Timings Clock;
  EngineOptions Engine = engineOptions(Given, Done.Owner);
  Engine.Clock = Given.ShowTimings ? &Clock : nullptr;
  Done.MainSources = sourcesOf(Commands);
  Done.Outcomes = analyse(Done.Owner, Commands, Engine);
  std::vector<std::pair<std::string, double>> Slowest(Clock.begin(), Clock.end());
  sort(Slowest, [](const auto &A, const auto &B) { return A.second > B.second; });
  for (const auto &[Name, Seconds] : Slowest)
    errs() << format("%9.3f s  ", Seconds) << Name << '\n';
  return listFailures(Done);
}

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

static Error protectInputs(const Analysis &Done, const Options &Given) {
  namespace types = clang::driver::types;
  std::vector<std::string> Inputs = Done.MainSources;
  append_range(Inputs, Given.Request.Paths);
  Inputs.insert(Inputs.end(), {Given.BaselinePath, Given.Request.Database});
  for (const std::string &Path : {Given.Output, Given.ExportPath}) {
    if (!sys::fs::is_regular_file(Path))
      continue;
    const std::string Real = realPath(Path);
    const types::ID Type = types::lookupTypeForExtension(sys::path::extension(Real).substr(1));
    if ((Type != types::TY_INVALID && types::isDerivedFromC(Type)) ||
        is_contained({"compile_commands.json", "stringent.yaml", ".clang-tidy", ".clang-format"},
                     sys::path::filename(Real)) ||
        any_of(Inputs,
               [&](const std::string &Input) { return sys::fs::equivalent(Input, Real); }) ||
        any_of(Done.Outcomes, [&](const Outcome &One) { return One.saw(Done.Owner.nameOf(Real)); }))
      return failure(Path + " is an input, and will not be overwritten");
  }
  return Error::success();
}

static Error emit(StringRef Path, function_ref<void(raw_ostream &)> Write) {
  if (Path.empty() || Path == "-") {
    outs().enable_colors(outs().has_colors() && !sys::Process::GetEnv("NO_COLOR"));
    Write(outs());
    return Error::success();
  }
  std::string Text;
  raw_string_ostream Out(Text);
  Write(Out);
  return writeFile(Path, Text);
}

static Status statusOf(const Report &Result, const Options &Given) {
  if (Result.Files.Failed != 0)
    return Status::Incomplete;
  return any_of(Result.Findings, [&](const Finding &One) { return One.Level >= Given.FailOn; })
             ? Status::Findings
             : Status::Clean;
}

static Expected<Status> publish(const Report &Result, const Options &Given) {
  if (!Given.ExportPath.empty())
    if (Error Problem = emit(Given.ExportPath, [&](raw_ostream &Out) {
          writeExportedFixes(Result, Given.UnsafeFixes, Out);
        }))
      return Problem;
  if (Error Problem = emit(Given.Output, [&](raw_ostream &Out) { Given.Write(Result, Out); }))
    return Problem;
  return statusOf(Result, Given);
}

static Expected<Status> conclude(const Analysis &Done, const Audit &Judge, const Options &Given) {
  if (!Given.NewBaselinePath.empty()) {
    if (Error Problem = Judge.writeBaseline())
      return Problem;
    return Status::Clean;
  }
  Sources Text(Done.Owner);
  Judge.listStaleEntries(Text);
  return publish(Judge.report(Done.Outcomes, Text), Given);
}

static void writeDiff(const Revisions &Files, const Sources &Text, raw_ostream &Out) {
  for (const auto &[Name, File] : Files) {
    std::vector<Edit> Edits;
    for (const clang::tooling::Replacement &One : File.Changes)
      Edits.push_back({Name, One.getOffset(), One.getLength(), One.getReplacementText().str()});
    Out << unifiedDiff(Text.shownPath(Name), File.Original, Edits);
  }
}

static Expected<Status> fix(const Analysis &Done, const Workload &Work, const Audit &Judge,
                            const Options &Given) {
  std::vector<Command> Commands = Work.Selected;
  std::ranges::set_difference(Work.All, Work.Selected, std::back_inserter(Commands));
  Fixer Repairs(Done.Owner, std::move(Commands), Done.Outcomes, engineOptions(Given, Done.Owner));
  // One fix can make room for another, or reveal one.
  constexpr int MaxRounds = 10;
  unsigned Fixed = 0;
  for (int Round = 0; Round < MaxRounds; ++Round) {
    Sources Text(Done.Owner, Repairs.contents());
    const std::size_t Refusals = Repairs.refusals().size();
    const unsigned Applied =
        Repairs.apply(Judge.report(Repairs.outcomes(), Text).Findings, Given.UnsafeFixes);
    if (Applied == 0 && Repairs.refusals().size() == Refusals)
      break;
    Fixed += Applied;
  }
  for (const std::string &Refusal : Repairs.refusals())
    errs() << "stringent: " << Refusal << '\n';

  if (Given.Diff) {
    Sources Text(Done.Owner);
    if (Error Problem = emit(Given.Output,
                             [&](raw_ostream &Out) { writeDiff(Repairs.revisions(), Text, Out); }))
      return Problem;
    return statusOf(Judge.report(Done.Outcomes, Text), Given);
  }
  if (Error Problem = writeRevisions(Done.Owner, Repairs.revisions()))
    return Problem;
  Sources Text(Done.Owner);
  Report Result = Judge.report(Repairs.outcomes(), Text);
  Result.Fixed = Fixed;
  for (Finding &One : Result.Findings)
    if (Repairs.refused(One))
      One.Remedy.reset();
  return publish(Result, Given);
}

Expected<Status> check(const Options &Given) {
  auto Work = loadCommands(Given.Request);
  auto Done = Work ? prepare(*Work) : Work.takeError();
  auto Judge = Done ? Audit::create(*Done, Given) : Done.takeError();
  if (!Judge)
    return Judge.takeError();
  const Status Parsing =
      run(*Done, Given.Part ? takeShard(Work->Selected, *Given.Part) : Work->Selected, Given);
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
  const Status Parsing = run(*Done, Work->Selected, Given);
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
