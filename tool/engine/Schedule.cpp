#include "tool/engine/Schedule.h"

#include "tool/engine/layers/Kinship.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace stringent {

/// Work on the highest layer goes first, so that few are in memory at a time. Within that, the
/// biggest goes first, so that no worker is left alone with it at the end.
static std::uint64_t priorityOf(unsigned Depth, bool IsLayer, std::uint64_t Size) {
  return std::uint64_t{Depth} << 56 | std::uint64_t{IsLayer} << 55 | Size;
}

Schedule::Schedule(ParseSetting &Setting, Cache &Store, WorkerLimits Limits,
                   std::function<void(const Command &, Outcome)> Finished)
    : Setting(Setting), Store(Store), Finished(std::move(Finished)),
      Pool(Limits, [&Setting](Channel &Link, const std::string &Request) {
        return encode(stringent::parse(Setting, Link, *decode<ParseRequest>(Request)));
      }) {}

void Schedule::add(const Group &Sources) { plan(Sources, 0); }

void Schedule::plan(const Group &Sources, unsigned Number) {
  Round &Planned = Rounds.emplace_back(Round{.Unsettled = Sources.size(), .Number = Number});
  planLayers(Sources, Number != 0, Planned.Layers);
  proceed(Planned, nullptr, Sources, nullptr);
}

void Schedule::proceed(Round &Planned, const Layer *Done, const Group &Sources, const Ground &On) {
  MapVector<const Layer *, Group> Above;
  for (PlannedSource *Source : Sources) {
    const Layer *Next = Source->Top;
    while (Next != Done && Next->Base != Done)
      Next = Next->Base;
    if (Next == Done || (Next->IsOpening && !On))
      parse(Planned, *Source, On, Setting.Options.FullParse);
    else
      Above[Next].push_back(Source);
  }
  for (auto &[Next, Users] : Above)
    build(Planned, {Next, Next->Directives, std::move(Users)}, On);
}

Parsed Schedule::receive(Reply &Answer, double &Elapsed) const {
  Parsed Result =
      Answer.Result ? *decode<Parsed>(*Answer.Result) : Parsed{.Errors = Answer.Failure};
  if (!Answer.Result)
    Result.Laps.push_back({"parsing, abandoned: " + Answer.Failure, 0});
  if (Timings *Clock = Setting.Options.Clock) {
    for (const Lap &One : Result.Laps) {
      (*Clock)[One.Name] += static_cast<double>(One.Nanoseconds) / 1e9;
      Elapsed += static_cast<double>(One.Nanoseconds) / 1e9;
    }
    *Setting.Options.CriticalPath = std::max(*Setting.Options.CriticalPath, Elapsed);
  }
  return Result;
}

Outcome Schedule::outcomeOf(Analysed Result, const Ground &On) const {
  Outcome Whole{Outcome::State::Analysed};
  addToOutcome(std::move(Result), Setting.Owner, Setting.Options, Whole);
  if (On)
    addToOutcome(On->Result, Whole);
  return Whole;
}

void Schedule::build(Round &Planned, Building Next, const Ground &On) {
  const ParseRequest Request{
      Next.Planned->IsOpening ? ParseRequest::Kind::Opening : ParseRequest::Kind::Layer,
      static_cast<std::size_t>(Next.Planned->Flags - Setting.Commands.data()),
      Next.Directives,
      {},
      Next.Planned->MoreFlags};
  const std::uint64_t Priority = priorityOf(On ? On->Depth : 0, true, Next.Users.size());
  auto Done = [this, &Planned, Next = std::move(Next), On](Reply Answer) mutable {
    constexpr int MaxAttempts = 3;
    Next.Elapsed = std::max(Next.Elapsed, On ? On->Elapsed : 0);
    Parsed Result = receive(Answer, Next.Elapsed);
    if (Result.Succeeded) {
      Result.Result.Base = On ? On->CacheKey : 0;
      const std::uint64_t Key = Store.storeShared(Result.Result);
      proceed(Planned, Next.Planned, Next.Users,
              std::make_shared<Built>(
                  Built{On, Answer.Stayed, On ? On->Depth + 1 : 1, Next.Directives,
                        outcomeOf(std::move(Result.Result), On), Key, Next.Elapsed}));
    } else if (!Next.Planned->IsOpening && (Result.Misfit == 0 || !On) && !Result.Lines.empty() &&
               ++Next.Attempts < MaxAttempts) {
      // It does without the headers that do not compile, or cannot be shared.
      for (const unsigned Line : Result.Lines)
        if (Line <= Next.Directives.size())
          Next.Directives[Line - 1].clear();
      build(Planned, std::move(Next), On);
    } else {
      proceed(Planned, Next.Planned, Next.Users, On);
    }
  };
  Pool.add(
      {encode(Request), On ? On->Process : nullptr, /*MayStay=*/true, Priority, std::move(Done)});
}

void Schedule::parse(Round &Planned, PlannedSource &Source, const Ground &On, bool Full,
                     const Reparsing &Again) {
  const ParseRequest Request{Full ? ParseRequest::Kind::FullSource : ParseRequest::Kind::Source,
                             static_cast<std::size_t>(Source.How - Setting.Commands.data()),
                             {},
                             Again.Passages};
  std::uint64_t Bytes = 0;
  std::ignore = sys::fs::file_size(Source.How->Source, Bytes);
  auto Done = [this, &Planned, &Source, On, Full, Again](Reply Answer) {
    Source.Elapsed = std::max(Source.Elapsed, On ? On->Elapsed : 0);
    Parsed Result = receive(Answer, Source.Elapsed);
    if (!Result.Succeeded && !Full && !Answer.TimedOut && (On || Answer.Result))
      return retry(Planned, Source, On, Result, Again);
    Outcome Whole;
    if (Result.Succeeded) {
      Result.Result.Base = On ? On->CacheKey : 0;
      Store.store(*Source.How, Result.Result);
      Whole = outcomeOf(std::move(Result.Result), On);
    }
    Whole.Errors = std::move(Result.Errors);
    Whole.Complaints = std::move(Result.Complaints);
    Finished(*Source.How, std::move(Whole));
    settle(Planned);
  };
  Pool.add({encode(Request), On ? On->Process : nullptr, /*MayStay=*/false,
            priorityOf(On ? On->Depth : 0, false, Bytes), std::move(Done)});
}

void Schedule::retry(Round &Planned, PlannedSource &Source, const Ground &On, const Parsed &Failure,
                     Reparsing Again) {
  constexpr std::size_t FewPassages = 8;
  constexpr unsigned LastRound = 2;
  // An error after a passage was parsed again is most likely the fault of that.
  if (Failure.Misfit != 0)
    std::tie(Again.Misfit, Again.Lines) = std::tie(Failure.Misfit, Failure.Lines);
  if (Failure.ParseAgain && Again.Passages.size() < FewPassages) {
    Again.Passages.push_back(*Failure.ParseAgain);
    return parse(Planned, Source, On, /*Full=*/false, Again);
  }
  // Another error may come from any layer, or from a shortcut.
  if (Again.Misfit == 0)
    return parse(Planned, Source, On ? On->Base : nullptr, /*Full=*/!On);
  Ground Faulty = On;
  while (Faulty->Depth > Again.Misfit)
    Faulty = Faulty->Base;
  if (Faulty->Base || Planned.Number == LastRound)
    return parse(Planned, Source, Faulty->Base, /*Full=*/false);
  for (const unsigned Line : Again.Lines)
    Source.Culprits.push_back(Faulty->Directives.at(Line - 1));
  Planned.Waiting.push_back(&Source);
  settle(Planned);
}

void Schedule::settle(Round &Planned) {
  if (--Planned.Unsettled != 0 || Planned.Waiting.empty())
    return;
  // The plan must not depend on which worker was quicker.
  sort(Planned.Waiting);
  std::map<std::vector<StringRef>, Group> ByMacros;
  for (PlannedSource *Source : Planned.Waiting)
    ByMacros[macrosOf(*Source->How)].push_back(Source);
  for (const Group &Alike : make_second_range(ByMacros))
    plan(Alike, Planned.Number + 1);
}

} // namespace stringent
