#include "tool/cli/Fix.h"

#include "tool/cli/Outputs.h"
#include "tool/fix/Fixer.h"
#include "tool/report/Diff.h"

using namespace llvm;

namespace stringent {

static std::vector<Edit> editsOf(const std::string &Name, const Revision &File) {
  std::vector<Edit> Edits;
  for (const clang::tooling::Replacement &One : File.Changes)
    Edits.push_back({Name, One.getOffset(), One.getLength(), One.getReplacementText().str()});
  return Edits;
}

static void writeDiff(const Revisions &Files, Sources &Text, raw_ostream &Out) {
  for (const auto &[Name, File] : Files)
    Out << unifiedDiff(Text.shownPath(Name), File.Original, editsOf(Name, File));
}

/// Files holds the edits that are still to be made.
static Error exportFixes(const Results &Result, const Revisions &Files, const Options &Given) {
  if (Given.ExportPath.empty())
    return Error::success();
  std::vector<Edit> Edits;
  for (const auto &[Name, File] : Files)
    append_range(Edits, editsOf(Name, File));
  return emit(Given.ExportPath, [&](raw_ostream &Out) { writeExportedFixes(Result, Edits, Out); });
}

Expected<Status> fix(const Analysis &Done, const Workload &Work, const Audit &Judge,
                     const Options &Given) {
  EngineOptions Engine = engineOptions(Given, Done.Owner);
  Engine.Checks = Judge.checks();
  Fixer Repairs(Done.Owner, Work.Commands, Done.Outcomes, std::move(Engine));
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
  std::string Refusals;
  for (const std::string &Refusal : Repairs.refusals())
    Refusals += "stringent: " + Refusal + '\n';
  errs() << Refusals;

  if (Given.Diff || !Given.Fix) {
    Sources Text(Done.Owner);
    const Results Unfixed = Judge.report(Done.Outcomes, Text);
    if (Error Problem = exportFixes(Unfixed, Repairs.revisions(), Given))
      return Problem;
    if (!Given.Diff)
      return publish(Done, Judge, Given);
    if (Error Problem = emit(Given.Output,
                             [&](raw_ostream &Out) { writeDiff(Repairs.revisions(), Text, Out); }))
      return Problem;
    return statusOf(Unfixed, Given);
  }
  if (Error Problem = writeRevisions(Done.Owner, Repairs.revisions()))
    return Problem;
  Sources Text(Done.Owner);
  Audit::Leftovers Rest;
  Results Result = Judge.report(Repairs.outcomes(), Text, &Rest);
  Result.Fixed = Fixed;
  for (Finding &One : Result.Findings)
    if (Repairs.refused(One))
      One.Remedy.reset();
  if (Error Problem = exportFixes(Result, {}, Given))
    return Problem;
  return publish(Result, Judge.review(Repairs.outcomes(), Rest), Given);
}

} // namespace stringent
