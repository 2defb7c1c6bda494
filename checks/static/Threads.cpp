#include "checks/static/Threads.h"

namespace stringent {

namespace {

using Arc = CallGraph::Arc;
using Chain = CallGraph::Chain;

class RaceFinder {
public:
  RaceFinder(const IsWrittenByThreads &Asked, Ruling &Verdict)
      : Asked(Asked), Verdict(Verdict), Names(Verdict.Facts.symbols()),
        Calls(Verdict.Facts.calls()), Storage(Names.resolve(Asked.Storage)),
        Unlocked{
            .Last = Asked.Writes, .Avoids = Safe, .LastAvoids = Safe, .MaxLength = LongestChain} {}

  bool run() {
    llvm::SmallVector<Chain> Threads;
    for (const Arc *Start : Calls.spawns())
      if (Chain Steps = writeThrough(*Start); !Steps.empty())
        Threads.push_back(std::move(Steps));
    for (const Chain &First : Threads) {
      if (Asked.Writer != 0 && First.back()->From != Names.resolve(Asked.Writer))
        continue;
      const Arc *Rival = rivalOf(*First.front(), Threads);
      if (!Rival || Verdict.exempt("it is filled before the threads start",
                                   First.back()->What.has(Link::FillsLazily) &&
                                       isFilledBefore(*First.front())))
        continue;
      Verdict.show(First);
      Note Second = Rival->note();
      Second.Message = Rival == First.front()
                           ? "several of these threads run at once"
                           : Second.Message + ", while the first thread may be running";
      return Verdict.show(Second);
    }
    if (Verdict.silence().empty())
      Verdict.lacks("two threads that write it with no lock", true);
    return false;
  }

private:
  static constexpr Flags<Circumstance> Safe =
      Circumstance::Locked | Circumstance::OnFailure | Circumstance::Once;
  static constexpr unsigned LongestChain = 6;

  /// Whether its function has called one of the project's that returns with a lock.
  bool followsLock(const Arc &Step) const {
    const auto Locks = [&](const Arc &Other) {
      return Other.What.has(Link::Calls) && Names.rolesOf(Other.To).has(Role::Locks);
    };
    return llvm::any_of(Calls.from(Step.From), [&](const Arc &Other) {
      return Other.First <= Step.Last && Other.What.has(Link::Calls) &&
             (Locks(Other) || llvm::any_of(Calls.from(Other.To), Locks));
    });
  }

  /// From that step to a write with no lock; empty if there is none.
  Chain writeThrough(const Arc &First) {
    Chain Steps = First.To == Storage ? Chain() : Calls.chain(First.To, Storage, Unlocked);
    if (First.To == Storage ? !First.What.has(Asked.Writes)
                            : Steps.empty() || !First.What.has(AnyCall | Link::Spawns))
      return {};
    Steps.insert(Steps.begin(), &First);
    const auto Run = llvm::drop_begin(Steps, First.What.has(Link::Spawns) ? 1 : 0);
    const bool IsLocked = llvm::any_of(
        Run, [&](const Arc *Step) { return Step->When.has(Safe) || followsLock(*Step); });
    return Verdict.exempt("a lock is held", IsLocked) ? Chain() : Steps;
  }

  /// What else comes to a write while the thread runs: another start, this one again, or a step of
  /// the function that started it. Null if nothing does.
  const Arc *rivalOf(const Arc &Start, llvm::ArrayRef<Chain> Threads) {
    const auto Outlives = [&](const Arc &Step) {
      return !Names.rolesOf(Step.From).has(Role::Waits);
    };
    // A parallel region or algorithm is over when the function goes on.
    const bool IsParallel = Start.What.has(Link::Dispatches);
    const bool Repeats = Start.Count > 1 || Start.When.has(Circumstance::InLoop);
    if (IsParallel || (Repeats && Start.When.has(Circumstance::AmongThreads)) ||
        (Outlives(Start) && Verdict.Facts.frequencyOf(Start.From).How == Frequency::Kind::InLoop))
      return &Start;
    for (const Arc &Step : Calls.from(Start.From))
      if (&Step != &Start && Step.When.has(Circumstance::AmongThreads) && Step.Last > Start.First &&
          !writeThrough(Step).empty())
        return &Step;
    for (const Chain &Other : Threads)
      if (const Arc &Step = *Other.front();
          Step.From != Start.From && Outlives(Start) && Outlives(Step) &&
          !Step.What.has(Link::Dispatches) &&
          Verdict.Facts.linkage().mayBeLinked(Start.File->Source, Step.File->Source))
        return &Step;
    return nullptr;
  }

  /// Whether the function that starts the thread, or one that leads there, comes to the fill first.
  bool isFilledBefore(const Arc &Start) {
    const auto &Fillers = Calls.toward(Storage, {.Last = Link::FillsLazily});
    const auto &Callers = Calls.toward(Start.From, {});
    const auto Fills = [&](const Arc &Step, unsigned Before) {
      return Step.First < Before && !Step.What.has(Link::Spawns) &&
             !Step.When.has(Circumstance::AmongThreads) && Step.To != Start.From &&
             (Step.To == Storage ? Step.What.has(Link::FillsLazily)
                                 : Fillers.contains(Step.To) && !Callers.contains(Step.To));
    };
    const auto FillsBefore = [&](const Arc &Later) {
      return llvm::any_of(Calls.from(Later.From),
                          [&](const Arc &Step) { return Fills(Step, Later.First); });
    };
    return FillsBefore(Start) ||
           llvm::any_of(Callers, [&](const auto &Entry) { return FillsBefore(*Entry.second); }) ||
           llvm::any_of(Fillers, [&](const auto &Entry) {
             return Names.rolesOf(Entry.first).has(Role::StartsUp);
           });
  }

  const IsWrittenByThreads &Asked;
  Ruling &Verdict;
  const Symbols &Names;
  CallGraph &Calls;
  Key Storage;
  Route Unlocked;
};

} // namespace

bool IsWrittenByThreads::decide(Ruling &Verdict) const { return RaceFinder(*this, Verdict).run(); }

} // namespace stringent
