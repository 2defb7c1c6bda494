#include "tool/cli/Fix.h"

#include "tool/cli/Outputs.h"
#include "tool/fix/Fixer.h"
#include "tool/report/Diff.h"

using namespace llvm;

namespace stringent {

static void writeDiff(const Revisions &Files, const Sources &Text, raw_ostream &Out) {
  for (const auto &[Name, File] : Files) {
    std::vector<Edit> Edits;
    for (const clang::tooling::Replacement &One : File.Changes)
      Edits.push_back({Name, One.getOffset(), One.getLength(), One.getReplacementText().str()});
    Out << unifiedDiff(Text.shownPath(Name), File.Original, Edits);
  }
}

Expected<Status> fix(const Analysis &Done, const Workload &Work, const Audit &Judge,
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

} // namespace stringent
