#include "tool/cli/Audit.h"

#include "checks/program/SavedSummaries.h"
#include "checks/program/Settle.h"
#include "checks/support/Files.h"
#include "checks/support/Sorted.h"
#include "tool/cli/Accounting.h"
#include "tool/cli/Since.h"

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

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

/// The last parts of the names that these files include.
static StringSet<> includedBy(ArrayRef<std::string> Paths) {
  StringSet<> Names;
  const Regex Directive(R"(^[ \t]*#[ \t]*(include|import)[ \t]*["<]([^">]+))");
  for (const std::string &Path : Paths) {
    const std::string Text = expectedToOptional(readFile(Path)).value_or("");
    for (const StringRef Line : split(Text, '\n'))
      if (SmallVector<StringRef, 3> Parts;
          Line.ltrim().starts_with("#") && Directive.match(Line, &Parts))
        Names.insert(sys::path::filename(Parts[2]));
  }
  return Names;
}

Coverage Audit::coverageOf(ArrayRef<Outcome> Outcomes) const {
  std::vector<std::string> Unread = Done.Others;
  for (const auto &[Source, Result] : zip(Done.MainSources, Outcomes))
    if (Result.failed())
      Unread.push_back(Source);
  return {
      isWhole(Outcomes), stillValid(Done.Owner, Saved),
      [Unread = std::move(Unread), Names = std::optional<StringSet<>>()](StringRef Source) mutable {
        return (Names ? *Names : Names.emplace(includedBy(Unread)))
            .contains(sys::path::filename(Source));
      }};
}

Error Audit::explainSilence(const Place &Line) const {
  const auto IsThere = [&](const Place &Where) {
    return Where.File == Line.File && Where.Line == Line.Line;
  };
  if (none_of(Done.Outcomes, [&](const Outcome &Parse) { return Parse.saw(Line.File); }))
    return failure("--why-not: no analysed source reads " + Line.File);
  Sources Text(Done.Owner);
  const std::vector<const Summary *> Summaries = summariesOf(Done.Outcomes);
  const std::vector<Finding> Shown = report(Done.Outcomes, Text).Findings;
  std::vector<Silence> Answers =
      stringent::explainSilence(Summaries, coverageOf(Done.Outcomes), Line);
  for (const Finding &Raised : settle(Summaries, coverageOf(Done.Outcomes)))
    if (IsThere(Raised.Where))
      Answers.push_back(
          {Raised.Where, Raised.Check,
           is_contained(Shown, Raised) ? "it is reported"
           : Raised.Level < Wanted.minImpact()
               ? "its impact is " + impactName(Raised.Level).str() + "; --min-impact shows it"
               : "NOLINT, a baseline or the configuration hides it"});
  sortUnique(Answers);
  for (const Silence &Answer : Answers)
    outs() << Text.shownPath(Answer.Where.File) << ':' << Answer.Where.Line << ':'
           << Answer.Where.Column << ": " << Answer.Check << ": " << Answer.Reason << '\n';
  if (Answers.empty())
    outs() << Text.shownPath(Line.File) << ':' << Line.Line
           << ": no check matches any code on this line\n";
  return Error::success();
}

std::vector<Finding> Audit::findings(ArrayRef<Outcome> Outcomes, Sources &Text) const {
  std::vector<Finding> Found = settle(summariesOf(Outcomes), coverageOf(Outcomes));
  erase_if(Found, [&](const Finding &One) {
    const std::string Path = Done.Owner.pathOf(One.Where.File);
    return !Done.Scope.empty() &&
           none_of(Done.Scope, [&](StringRef S) { return isWithin(Path, S); });
  });
  Wanted.apply(Found, Outcomes, Text);
  return Found;
}

Error Audit::compareWithHistory(const Workload &Work, const EngineOptions &Engine) {
  auto Old = analysePast(Done, Work, Given.Since, Engine);
  if (!Old)
    return Old.takeError();
  Sources Text(Done.Owner, Old->Texts);
  std::vector<Finding> Found = findings(Old->Outcomes, Text);
  const std::size_t Doubtful =
      std::erase_if(Found, [&](const Finding &One) { return Old->Unsure.cover(One, Text); });
  if (Doubtful != 0)
    errs() << "stringent: the build has changed since " << Given.Since << ", and "
           << counted(Doubtful, "finding")
           << " in code that depends on it cannot be shown to be old\n";
  Historic.emplace(Found, Text);
  return Error::success();
}

Baseline::Match Audit::match(const Baseline &Known, ArrayRef<Finding> Findings,
                             ArrayRef<Outcome> Outcomes, Sources &Text) const {
  std::vector<std::uint32_t> Scopes;
  StringSet<> Read;
  for (const Summary *One : summariesOf(Outcomes)) {
    append_range(Scopes, One->Scopes);
    for (const SeenFile &File : One->Files)
      Read.insert(File.Name);
  }
  sort(Scopes);
  return Known.match(Findings, Text, [&](const Baseline::Identity &Which) {
    return Read.contains(Which.File) ? !binary_search(Scopes, scopeKey(Which.File, Which.Scope))
                                     : !sys::fs::exists(Done.Owner.pathOf(Which.File));
  });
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

Results Audit::report(ArrayRef<Outcome> Outcomes, Sources &Text,
                      Baseline::Entries *Unmatched) const {
  Results Result{Text, findings(Outcomes, Text), countFiles(Done), censusOf(Outcomes)};
  Result.Typed = Given.Typed;
  Result.Omitted = omissionsOf(Done);
  // Each baseline is matched against all findings, since the two may well hold the same ones.
  BitVector Known(Result.Findings.size());
  if (Accepted) {
    Baseline::Match Matched = match(*Accepted, Result.Findings, Outcomes, Text);
    Known |= Matched.Known;
    if (Unmatched)
      *Unmatched = std::move(Matched.Left);
  }
  if (Historic)
    Known |= match(*Historic, Result.Findings, Outcomes, Text).Known;
  Result.Baselined = Known.count();
  for (auto [Index, One] : enumerate(std::exchange(Result.Findings, {})))
    if (!Known.test(Index))
      Result.Findings.push_back(std::move(One));
  return Result;
}

void Audit::listStale(const Baseline::Entries &Unmatched) const {
  std::string Lines;
  for (const auto &[Which, Known] : partByCoverage(Unmatched).first)
    Lines += "stringent: stale entry in " + Given.BaselinePath + ": " + Which.File + ": " +
             Which.Check + " at " + Which.Code + "; --write-baseline drops it\n";
  errs() << Lines;
}

std::pair<Baseline::Entries, Baseline::Entries>
Audit::partByCoverage(const Baseline::Entries &Entries) const {
  const bool Narrowed = Given.MinImpact > Done.Owner.minImpact() || !Done.Scope.empty();
  const bool Whole = isWhole(Done.Outcomes);
  StringSet<> Analysed;
  for (const auto &[Source, One] : zip(Done.MainSources, Done.Outcomes))
    if (!One.failed())
      Analysed.insert(Source);
  std::pair<Baseline::Entries, Baseline::Entries> Parts;
  for (const auto &[Which, Known] : Entries) {
    const CatalogueEntry *Check = findCheck(Which.Check);
    const bool Sought = !Narrowed && Check && checks().contains(*Check);
    const bool InSight =
        Whole || (!Known.NeedsWholeRun && Analysed.contains(Done.Owner.pathOf(Which.File)));
    (Sought && InSight ? Parts.first : Parts.second).emplace(Which, Known);
  }
  return Parts;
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
    for (const auto &[Which, Known] :
         partByCoverage(match(*Old, Found, Done.Outcomes, Text).Left).second)
      Fresh.add(Which, Known);
  }
  if (Error Problem = Fresh.write(Path))
    return Problem;
  errs() << "stringent: accepted " << counted(Found.size(), "finding") << " in " << Path << '\n';
  return Error::success();
}

} // namespace stringent
