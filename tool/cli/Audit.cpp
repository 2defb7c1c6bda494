#include "tool/cli/Audit.h"

#include "checks/program/SavedSummaries.h"
#include "checks/program/Settle.h"
#include "checks/support/Files.h"
#include "checks/support/Sorted.h"
#include "tool/cli/Accounting.h"
#include "tool/cli/Failures.h"
#include "tool/cli/Since.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace stringent {

Expected<Audit> Audit::create(const Analysis &Done, const Options &Given) {
  auto Wanted = Filter::create(Done, Given);
  if (!Wanted)
    return Wanted.takeError();
  Audit Result(Done, Given, std::move(*Wanted));
  if (!Done.Everything)
    Result.Saved = loadSummaries(Done.Owner);
  if (!Given.BaselinePath.empty() && Given.NewBaselinePath.empty())
    if (Error Problem = Baseline::read(Given.BaselinePath).moveInto(Result.Accepted))
      return Problem;
  if (!Given.ProfilePath.empty())
    if (Error Problem = Profile::read(Given.ProfilePath).moveInto(Result.Measured))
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
  std::vector<std::string> Unread;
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
           any_of(Shown,
                  [&](const Finding &Kept) {
                    return Kept.Where == Raised.Where && Kept.Check == Raised.Check;
                  })
               ? "it is reported"
           : Raised.Level < Wanted.shownFrom(Line.File)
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

std::vector<Finding> Audit::findings(ArrayRef<Outcome> Outcomes, const Coverage &Seen,
                                     NoLint &Comments) const {
  std::vector<Finding> Found = settle(summariesOf(Outcomes), Seen);
  const StringMap<CheckSet> ByFile = Wanted.checksByFile(Outcomes);
  erase_if(Found, [&](const Finding &One) {
    return !ByFile.lookup(One.Where.File).contains(*findCheck(One.Check)) || Comments.silences(One);
  });
  const auto IsElsewhere = [&](const Edit &Change) {
    return !Done.Wanted.contains(Done.Owner.pathOf(Change.File));
  };
  for (Finding &One : Found)
    if (One.Remedy && One.Remedy->isSafe() && any_of(One.Remedy->Edits, IsElsewhere))
      One.Remedy->Doubt = "it edits a file that was not named";
  return Found;
}

std::vector<Finding> Audit::findings(ArrayRef<Outcome> Outcomes, Sources &Text) const {
  NoLint Comments(Text);
  return findings(Outcomes, coverageOf(Outcomes), Comments);
}

Error Audit::compareWithHistory(const Workload &Work, const EngineOptions &Engine) {
  auto Old = analysePast(Done, Work, Given.Since, Engine);
  if (!Old)
    return Old.takeError();
  Sources Text(Done.Owner, Old->Texts);
  // A function may have come to a named file from any other.
  const SaveAndRestore Widened(Wanted, Wanted.everywhere());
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
    return Read.contains(Which.File)
               ? !binary_search(Scopes, scopeKey(Which.File, Which.Scope, Which.Overload))
               : !sys::fs::exists(Done.Owner.pathOf(Which.File));
  });
}

static LiteralCensus censusOf(ArrayRef<Outcome> Outcomes, const StringMap<CheckSet> &Reported) {
  LiteralCensus Total;
  StringSet<> Counted;
  for (const Outcome &One : Outcomes)
    for (const SeenFile &File : One.files())
      if (Reported.contains(File.Name) && Counted.insert(File.Name).second) {
        Total.Ascii += File.Literals.Ascii;
        Total.Latin1 += File.Literals.Latin1;
        Total.Wider += File.Literals.Wider;
        Total.Bytes += File.Literals.Bytes;
        Total.SavableBytes += File.Literals.SavableBytes;
      }
  return Total;
}

Results Audit::report(ArrayRef<Outcome> Outcomes, Sources &Text, Leftovers *Rest) const {
  Leftovers Unwanted;
  Leftovers &Kept = Rest ? *Rest : Unwanted;
  std::vector<Finding> Found =
      findings(Outcomes, coverageOf(Outcomes), Kept.Comments.emplace(Text));
  Results Result{Text, {}, countFiles(Done), censusOf(Outcomes, Wanted.checksByFile(Outcomes))};
  Result.Typed = Given.Typed;
  Result.Omitted = omissionsOf(Done);
  Result.Failures = failuresOf(Done);
  Result.IsProfiled = Measured.has_value();
  // Each baseline is matched against all findings, since the two may well hold the same ones.
  BitVector Known(Found.size());
  if (Accepted) {
    Baseline::Match Matched = match(*Accepted, Found, Outcomes, Text);
    Known |= Matched.Known;
    Kept.Unmatched = std::move(Matched.Left);
  }
  if (Historic)
    Known |= match(*Historic, Found, Outcomes, Text).Known;
  for (auto [Index, One] : enumerate(Found)) {
    if (Measured)
      Measured->measure(One, Text);
    if (Known.test(Index))
      ++Result.Baselined;
    else if (One.Level < Wanted.shownFrom(One.Where.File))
      ++Result.Hidden[One.Level];
    else
      Result.Findings.push_back(std::move(One));
  }
  return Result;
}

void Audit::listWithheld(ArrayRef<Outcome> Outcomes) const {
  Sources Text(Done.Owner);
  NoLint Comments(Text);
  std::map<std::string, int> ByCheck;
  for (const Finding &One : findings(Outcomes, {.Whole = true}, Comments))
    ++ByCheck[One.Check];
  for (const Finding &One : findings(Outcomes, Text))
    --ByCheck[One.Check];
  std::vector<std::string> Counts;
  for (const auto &[Check, Count] : ByCheck)
    if (Count > 0)
      Counts.push_back(itostr(Count) + " of " + Check);
  if (!Counts.empty())
    remark("findings withheld, since they need every source: " + join(Counts, ", "));
  if (!Counts.empty() || countFiles(Done).Failed != 0)
    remark("faults that show only through a source that failed are not found");
}

bool Audit::review(ArrayRef<Outcome> Outcomes, Leftovers &Rest) const {
  std::string Lines;
  for (const auto &[Which, Known] : partByCoverage(Rest.Unmatched).first)
    Lines += "stringent: stale entry in " + Given.BaselinePath + ": " + Which.File + ": " +
             Which.Check + " at " + Which.Code + "; --write-baseline drops it\n";
  errs() << Lines;
  if (Done.Everything && !isWhole(Outcomes))
    listWithheld(Outcomes);
  Rest.Comments->listUnbalanced();
  if (!Given.UnusedSuppressions)
    return false;
  const std::vector<std::string> Unused =
      Rest.Comments->unused(Wanted.checksByFile(Outcomes), countFiles(Done).Failed == 0);
  for_each(Unused, remark);
  return !Unused.empty();
}

std::pair<Baseline::Entries, Baseline::Entries>
Audit::partByCoverage(const Baseline::Entries &Entries) const {
  const bool Whole = isWhole(Done.Outcomes);
  const StringMap<CheckSet> ByFile =
      Entries.empty() ? StringMap<CheckSet>() : Wanted.checksByFile(Done.Outcomes);
  std::pair<Baseline::Entries, Baseline::Entries> Parts;
  for (const auto &[Which, Known] : Entries) {
    const CatalogueEntry *Check = findCheck(Which.Check);
    const bool InSight = ByFile.contains(Which.File) ? Whole || !Known.NeedsWholeRun
                                                     : Whole && Done.Wanted.Paths.empty();
    (Check && checks().contains(*Check) && InSight ? Parts.first : Parts.second)
        .emplace(Which, Known);
  }
  return Parts;
}

Error Audit::writeBaseline() const {
  const std::string &Path = Given.NewBaselinePath;
  if (countFiles(Done).Failed != 0)
    return failure(Path + " was not written, because some sources could not be analysed");
  Sources Text(Done.Owner);
  std::vector<Finding> Found = findings(Done.Outcomes, Text);
  Baseline::Entries Kept;
  BitVector WasKnown(Found.size());
  if (std::uint64_t Size = 0; !sys::fs::file_size(Path, Size) && Size != 0) {
    auto Old = Baseline::read(Path);
    if (!Old)
      return failure(toString(Old.takeError()) + "; it was left as it is");
    const Baseline::Match Matched = match(*Old, Found, Done.Outcomes, Text);
    Kept = partByCoverage(Matched.Left).second;
    WasKnown = Matched.Known;
  }
  // What was accepted stays so, even if this run would not show it.
  for (auto [Index, One] : enumerate(std::exchange(Found, {})))
    if (WasKnown.test(Index) || One.Level >= Wanted.acceptedFrom(One.Where.File))
      Found.push_back(std::move(One));
  Baseline Fresh(Found, Text);
  for (const auto &[Which, Known] : Kept)
    Fresh.add(Which, Known);
  if (Error Problem = Fresh.write(Path))
    return Problem;
  errs() << "stringent: accepted " << counted(Found.size(), "finding") << " in " << Path << '\n';
  return Error::success();
}

} // namespace stringent
