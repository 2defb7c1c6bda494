#include "tool/cli/Audit.h"

#include "checks/Files.h"
#include "checks/SavedSummaries.h"
#include "checks/Settle.h"
#include "tool/cli/History.h"

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace stringent {

Expected<Audit> Audit::create(const Analysis &Done, const Options &Given) {
  auto Wanted = Filter::create(Done.Owner, Given, Done.MainSources);
  if (!Wanted)
    return Wanted.takeError();
  Audit Result(Done, Given, std::move(*Wanted));
  if (!Done.Everything)
    Result.Saved = loadSummaries(Done.Owner);
  if (!Given.BaselinePath.empty() && Given.NewBaselinePath.empty())
    if (Error Problem = Baseline::read(Given.BaselinePath).moveInto(Result.Accepted))
      return Problem;
  return Result;
}

bool Audit::isWhole(ArrayRef<Outcome> Outcomes) const {
  return Done.Everything && none_of(Outcomes, std::mem_fn(&Outcome::failed));
}

std::vector<Finding> Audit::findings(ArrayRef<Outcome> Outcomes, Sources &Text) const {
  std::vector<Finding> Found =
      settle(summariesOf(Outcomes), isWhole(Outcomes) ? Coverage::Whole : Coverage::Partial,
             stillValid(Done.Owner, Saved));
  erase_if(Found, [&](const Finding &One) {
    const std::string Path = Done.Owner.pathOf(One.Where.File);
    return !Done.Scope.empty() &&
           none_of(Done.Scope, [&](StringRef S) { return isWithin(Path, S); });
  });
  Wanted.apply(Found, Outcomes, Text);
  return Found;
}

Error Audit::compareWithHistory(ArrayRef<Command> Commands, EngineOptions Engine) {
  const Project &Owner = Done.Owner;
  const auto Matters = [&](const std::string &Name) {
    return !sys::fs::exists(Owner.pathOf(Name)) ||
           any_of(Done.Outcomes, [&](const Outcome &One) { return One.saw(Name); });
  };
  auto Old = changesSince(Owner, Given.Since, Matters);
  if (!Old)
    return Old.takeError();
  for (const auto &[Name, Text] : Old->Before)
    Engine.Overlay[Owner.pathOf(Name)] = Text;

  std::vector<Outcome> Before;
  std::vector<Command> Changed;
  for (const auto &[How, Now] : zip(Commands, Done.Outcomes)) {
    if (Old->Added.contains(Owner.nameOf(How.Source)))
      continue;
    if (any_of(Old->Before, [&Now = Now](const auto &File) { return Now.saw(File.first); }))
      Changed.push_back(How);
    else
      Before.push_back(Now);
  }
  // What no longer compiles with today's flags is left out, so its findings count as new.
  for (const std::vector<Outcome> Again = analyse(Owner, Changed, Engine);
       const auto &[How, Then] : zip(Changed, Again)) {
    if (Then.failed())
      errs() << "stringent: " << Owner.nameOf(How.Source) << " as of " << Given.Since
             << " does not compile with today's flags, so all of its findings count as new\n";
    else
      Before.push_back(Then);
  }
  Sources Text(Owner, Old->Before);
  Historic.emplace(findings(Before, Text), Text);
  return Error::success();
}

static LiteralCensus censusOf(ArrayRef<Outcome> Outcomes) {
  LiteralCensus Total;
  StringSet<> Counted;
  for (const Outcome &One : Outcomes)
    for (const SeenFile &File : One.files())
      if (File.Own && Counted.insert(File.Name).second) {
        Total.Ascii += File.Literals.Ascii;
        Total.Latin1 += File.Literals.Latin1;
        Total.Wider += File.Literals.Wider;
        Total.Bytes += File.Literals.Bytes;
        Total.SavableBytes += File.Literals.SavableBytes;
      }
  return Total;
}

static FileCounts countFiles(const Analysis &Done) {
  // A source with several commands counts once, by the worst that happened to it.
  std::map<StringRef, std::set<Outcome::State>> States;
  for (const auto &[Source, One] : zip(Done.MainSources, Done.Outcomes))
    States[Source].insert(One.Result);
  FileCounts Counts;
  for (const auto &[Source, Seen] : States)
    if (Seen.contains(Outcome::State::Failed))
      ++Counts.Failed;
    else
      ++(Seen.contains(Outcome::State::Analysed) ? Counts.Analysed : Counts.Cached);
  return Counts;
}

Report Audit::report(ArrayRef<Outcome> Outcomes, Sources &Text,
                     Baseline::Entries *Unmatched) const {
  Report Result{Text, findings(Outcomes, Text), countFiles(Done), censusOf(Outcomes)};
  Result.Typed = Given.Typed;
  // Each baseline is matched against all findings, since the two may well hold the same ones.
  BitVector Known(Result.Findings.size());
  if (Accepted) {
    Baseline::Match Matched = Accepted->match(Result.Findings, Text);
    Known |= Matched.Known;
    if (Unmatched)
      *Unmatched = std::move(Matched.Left);
  }
  if (Historic)
    Known |= Historic->match(Result.Findings, Text).Known;
  Result.Baselined = Known.count();
  for (auto [Index, One] : enumerate(std::exchange(Result.Findings, {})))
    if (!Known.test(Index))
      Result.Findings.push_back(std::move(One));
  return Result;
}

void Audit::listStale(const Baseline::Entries &Unmatched) const {
  for (const auto &[Which, Known] : Unmatched)
    if (covers(Which, Known))
      errs() << "stringent: stale entry in " << Given.BaselinePath << ": " << Which.File << ": "
             << Which.Check << " at " << Which.Code << "; --write-baseline drops it\n";
}

bool Audit::covers(const Baseline::Identity &Which, const Baseline::Entry &Known) const {
  if (!Wanted.enables(Which.Check) || Given.MinImpact > Done.Owner.minImpact())
    return false;
  if (!Done.Scope.empty())
    return false;
  if (isWhole(Done.Outcomes))
    return true;
  const std::string Path = Done.Owner.pathOf(Which.File);
  return !Known.NeedsWholeRun && any_of(zip(Done.MainSources, Done.Outcomes), [&](const auto &One) {
    return std::get<0>(One) == Path && !std::get<1>(One).failed();
  });
}

Error Audit::writeBaseline() const {
  const std::string &Path = Given.NewBaselinePath;
  if (any_of(Done.Outcomes, std::mem_fn(&Outcome::failed)))
    return failure(Path + " was not written, because some sources could not be analysed");
  Sources Text(Done.Owner);
  const std::vector<Finding> Found = findings(Done.Outcomes, Text);
  Baseline Fresh(Found, Text);
  if (std::uint64_t Size = 0; !sys::fs::file_size(Path, Size) && Size != 0) {
    auto Old = Baseline::read(Path);
    if (!Old)
      return failure(toString(Old.takeError()) + "; it was left as it is");
    for (const auto &[Which, Known] : Old->entries())
      if (!covers(Which, Known))
        Fresh.keep(Which, Known);
  }
  if (Error Problem = Fresh.write(Path))
    return Problem;
  errs() << "stringent: accepted " << counted(Found.size(), "finding") << " in " << Path << '\n';
  return Error::success();
}

} // namespace stringent
