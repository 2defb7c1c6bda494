#include "checks/program/Settle.h"

#include "checks/core/Catalogue.h"
#include "checks/core/Check.h"
#include "checks/program/Program.h"

#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace stringent {

static bool allHold(Program &Facts, ArrayRef<Condition> Conditions) {
  return all_of(Conditions, [&](const Condition &One) {
    return ((Facts.kinds(One.Node) & One.Kinds) == 0) == (One.Kind == Condition::Test::Lacks);
  });
}

static std::optional<Finding> decide(Program &Facts, const Candidate &Draft) {
  Facts.takeDependsOnRun();
  if (!allHold(Facts, Draft.Holds))
    return std::nullopt;
  Finding Found = Draft.Draft;
  for (const Condition &One : Draft.Holds)
    if (One.Kind == Condition::Test::Shows) {
      const std::vector<Note> Chain = Facts.evidence(One.Node, One.Kinds);
      Found.Notes.insert(Found.Notes.end() - !Found.Notes.empty(), Chain.begin(), Chain.end());
    }
  if (!Draft.Subjects.empty() &&
      !findCheck(Found.Check)->Logic->Judge(Facts, Draft.Subjects, Found))
    return std::nullopt;
  Found.NeedsWholeRun = Facts.takeDependsOnRun();
  if (!allHold(Facts, Draft.Fixable))
    Found.Remedy.reset();
  if (Found.Remedy && !allHold(Facts, Draft.Safe))
    Found.Remedy->Safe = false;
  return Found;
}

/// The same code is seen by several sources and instantiations. Its fix must suit them all.
static void mergeInto(Finding &Kept, const Finding &Again) {
  Kept.Level = std::max(Kept.Level, Again.Level);
  if (!Again.Remedy || (Kept.Remedy && Kept.Remedy->Edits != Again.Remedy->Edits))
    Kept.Remedy.reset();
  else if (Kept.Remedy)
    Kept.Remedy->Safe &= Again.Remedy->Safe;
}

std::vector<Finding> settle(ArrayRef<const Summary *> Fresh, Coverage Seen,
                            ArrayRef<const Summary *> Saved) {
  std::vector<const Summary *> All = Fresh;
  StringSet<> FreshSources;
  for (const Summary *One : Fresh)
    FreshSources.insert(One->Source);
  copy_if(Saved, std::back_inserter(All), [&](const Summary *Old) {
    return Old->Source.empty() || !FreshSources.contains(Old->Source);
  });
  Program Facts(All, Seen == Coverage::Whole);

  std::vector<Finding> Found;
  for (const Summary *One : Fresh)
    for (const Candidate &Draft : One->Candidates)
      if (auto Settled = decide(Facts, Draft))
        Found.push_back(std::move(*Settled));
  std::ranges::sort(Found);
  std::vector<Finding> Distinct;
  for (Finding &One : Found) {
    if (!Distinct.empty() && Distinct.back().Where == One.Where &&
        Distinct.back().Check == One.Check)
      mergeInto(Distinct.back(), One);
    else
      Distinct.push_back(std::move(One));
  }
  return Distinct;
}

} // namespace stringent
