#include "checks/program/Settle.h"

#include "checks/program/Question.h"
#include "checks/support/Sorted.h"

#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace stringent {
namespace {

/// A finding as one source, configuration or instantiation sees it.
struct Opinion {
  Finding Result;
  const Summary *Source = nullptr;
  const Candidate *Draft = nullptr;
};

class Settlement {
public:
  Settlement(ArrayRef<const Summary *> Fresh, const Coverage &Seen)
      : Fresh(Fresh), Seen(Seen), All(withSaved(Fresh, Seen)), Facts(All, Seen.Whole) {}

  std::vector<Finding> findings() {
    std::vector<Opinion> Opinions;
    for (const Summary *Source : Fresh)
      for (const Candidate &Draft : Source->Candidates) {
        Ruling Verdict(Facts, *Source, {});
        if (!decideAll(Draft, Verdict))
          continue;
        Opinions.push_back({std::move(Verdict.Result), Source, &Draft});
        for (Finding &Other : Verdict.Others)
          Opinions.push_back({std::move(Other), Source, &Draft});
      }
    std::ranges::sort(Opinions, {}, &Opinion::Result);
    std::vector<Finding> Distinct;
    for (MutableArrayRef<Opinion> Rest = Opinions; !Rest.empty();) {
      const auto Same = Rest.take_while([&](const Opinion &Next) {
        return Next.Result.Where == Rest.front().Result.Where &&
               Next.Result.Check == Rest.front().Result.Check;
      });
      Rest = Rest.drop_front(Same.size());
      Distinct.push_back(merge(Same));
    }
    return Distinct;
  }

  std::vector<Silence> silences(const Place &Line) {
    std::vector<Silence> Reasons;
    for (const Summary *Source : Fresh) {
      append_range(Reasons, Source->Silences);
      for (const Candidate &Draft : Source->Candidates) {
        const Place &Where = Draft.Draft.Where;
        if (Where.File != Line.File || (Where.Line != Line.Line && Draft.MatchedLine != Line.Line))
          continue;
        if (Ruling Verdict(Facts, *Source, {}); !decideAll(Draft, Verdict))
          Reasons.push_back({Where, Draft.Draft.Check, Verdict.silence()});
      }
    }
    sortUnique(Reasons);
    return Reasons;
  }

private:
  static std::vector<const Summary *> withSaved(ArrayRef<const Summary *> Fresh,
                                                const Coverage &Seen) {
    std::vector<const Summary *> Both = Fresh;
    StringSet<> FreshSources;
    for (const Summary *Parsed : Fresh)
      FreshSources.insert(Parsed->Source);
    copy_if(Seen.Saved, std::back_inserter(Both), [&](const Summary *Old) {
      return Old->Source.empty() || !FreshSources.contains(Old->Source);
    });
    return Both;
  }

  bool decideAll(const Candidate &Draft, Ruling &Verdict) {
    Facts.takeDependsOnRun();
    Verdict.Result = Draft.Draft;
    const bool Holds = all_of(Draft.Questions,
                              [&](const EncodedQuestion &Asked) { return decide(Asked, Verdict); });
    Verdict.Result.NeedsWholeRun |= Facts.takeDependsOnRun();
    return Holds;
  }

  unsigned sightingsOf(std::uint32_t Declaration) {
    if (Sightings.empty()) {
      for (const Summary *Source : Fresh)
        append_range(Sightings, Source->Sightings);
      sort(Sightings);
    }
    return std::ranges::equal_range(Sightings, Declaration).size();
  }

  /// Why sources outside the run may see the edited text differently; empty if none can.
  StringRef doubtAbout(const Edit &Change, const Summary &Source) {
    if (Seen.Whole)
      return "";
    if (Change.File != Source.Source)
      return "sources outside this run may see the edited file differently";
    const auto IsOther = [&](StringRef Reader) { return Reader != Source.Source; };
    const bool IsIncluded = any_of(Facts.sourcesSeeing(Change.File), IsOther) ||
                            (Seen.MayBeIncluded && Seen.MayBeIncluded(Change.File));
    return IsIncluded ? "a source outside this run includes this one" : "";
  }

  /// A fix must suit all who see the code, also those who find nothing wrong with it.
  Finding merge(MutableArrayRef<Opinion> Same) {
    Finding Merged = Same.front().Result;
    std::vector<std::pair<const Summary *, unsigned>> Consenting;
    for (const Opinion &Next : Same) {
      if (Next.Result.Level > Merged.Level)
        Merged = Next.Result;
      Consenting.emplace_back(Next.Source, Next.Draft->Version);
    }
    sortUnique(Consenting);
    const auto Agrees = [&](const Opinion &Next) {
      return Next.Result.Remedy && Next.Result.Remedy->Edits == Merged.Remedy->Edits;
    };
    if (Merged.Remedy &&
        (!all_of(Same, Agrees) || Consenting.size() < sightingsOf(Same.front().Draft->Sighting)))
      Merged.Remedy.reset();
    for (const Opinion &Next : Same) {
      if (Merged.Remedy && Merged.Remedy->isSafe())
        Merged.Remedy->Doubt = Next.Result.Remedy->Doubt;
      for (const Edit &Change : Merged.Remedy ? ArrayRef(Merged.Remedy->Edits) : ArrayRef<Edit>())
        if (Merged.Remedy->isSafe())
          Merged.Remedy->Doubt = doubtAbout(Change, *Next.Source);
    }
    return Merged;
  }

  ArrayRef<const Summary *> Fresh;
  const Coverage &Seen;
  std::vector<const Summary *> All;
  Program Facts;
  std::vector<std::uint32_t> Sightings;
};

} // namespace

std::vector<Finding> settle(ArrayRef<const Summary *> Fresh, const Coverage &Seen) {
  return Settlement(Fresh, Seen).findings();
}

std::vector<Silence> explainSilence(ArrayRef<const Summary *> Fresh, const Coverage &Seen,
                                    const Place &Line) {
  return Settlement(Fresh, Seen).silences(Line);
}

} // namespace stringent
