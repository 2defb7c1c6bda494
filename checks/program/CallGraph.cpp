#include "checks/program/CallGraph.h"

#include "checks/support/Sorted.h"

#include "llvm/ADT/DenseSet.h"

using namespace llvm;

namespace stringent {

Note CallGraph::Arc::note() const {
  Note Step = File->noteOf(Where);
  if (What.has(Link::Spawns))
    Step.Message = "a thread is started here, to run " + Step.Message;
  else if (What.has(Link::Builds))
    Step.Message = "an object of " + Step.Message + " is made here";
  else if (What.has(AnyCall))
    Step.Message += " is called here";
  else
    Step.Message +=
        What.has(Link::Writes | Link::FillsLazily) ? " is written here" : " is used here";
  return Step;
}

CallGraph::CallGraph(const Symbols &Names) : Names(Names) {
  DenseMap<Key, DenseSet<Key>> Targets;
  for (const Summary *File : Names.summaries()) {
    for (const Edge &Listed : File->Edges) {
      Arc &Added = Arcs.emplace_back(Arc{Listed, File});
      Added.From = Names.resolve(Listed.From);
      Added.To = Names.resolve(Listed.To);
    }
    for (const Binding &Bound : File->Bindings)
      Targets[Bound.Slot].insert(Names.resolve(Bound.Target));
  }
  for (const auto &[Slot, Held] : Targets)
    for (const Key Target : Held)
      Arcs.push_back(
          {{Slot, Target, Link::Dispatches,
            Flags<Circumstance>().addIf(Held.size() > 1, Circumstance::Conditional), 1}});
  // A header's function may have been summarised by many sources.
  sortUnique(Arcs, [](const Arc &Listed) {
    return std::tuple(Listed.From, Listed.First, Listed.To, Listed.What.bits(), Listed.When.bits(),
                      Listed.Where.Offset);
  });
  for (const Arc &Listed : Arcs) {
    Reversed.push_back(&Listed);
    if (Listed.What.has(Link::Spawns))
      Spawns.push_back(&Listed);
  }
  std::ranges::sort(Reversed, {}, [](const Arc *Listed) { return std::pair(Listed->To, Listed); });
}

ArrayRef<CallGraph::Arc> CallGraph::from(Key Symbol) const {
  const auto Range = std::ranges::equal_range(Arcs, Names.resolve(Symbol), {}, &Arc::From);
  return {Range.data(), Range.size()};
}

ArrayRef<const CallGraph::Arc *> CallGraph::into(Key Symbol) const {
  const auto Range = std::ranges::equal_range(Reversed, Names.resolve(Symbol), {}, &Arc::To);
  return {Range.data(), Range.size()};
}

const DenseMap<Key, const CallGraph::Arc *> &CallGraph::toward(Key Goal, const Route &How) {
  const auto [Entry, New] = Searches.try_emplace({Names.resolve(Goal), How.key()});
  DenseMap<Key, const Arc *> &FirstArcs = Entry->second;
  std::vector<Key> Level{Goal};
  for (unsigned Length = 0; New && !Level.empty() && Length < How.MaxLength; ++Length)
    for (const Key Nearer : std::exchange(Level, {}))
      for (const Arc *Step : into(Nearer))
        if (Step->What.has(Length == 0 ? How.Last : How.Via) &&
            !Step->When.has(Length == 0 ? How.LastAvoids : How.Avoids) &&
            FirstArcs.try_emplace(Step->From, Step).second)
          Level.push_back(Step->From);
  return FirstArcs;
}

CallGraph::Chain CallGraph::chain(Key From, Key Goal, const Route &How) {
  const DenseMap<Key, const Arc *> &FirstArcs = toward(Goal, How);
  Chain Steps;
  for (const Arc *Step = FirstArcs.lookup(Names.resolve(From)); Step;
       Step = FirstArcs.lookup(Step->To)) {
    Steps.push_back(Step);
    if (Step->To == Names.resolve(Goal))
      break;
  }
  return Steps;
}

bool CallGraph::search(Key From, function_ref<bool(const Arc &)> Takes,
                       function_ref<bool(const Arc &, function_ref<Chain()>)> Visit) const {
  DenseMap<Key, const Arc *> CameBy{{Names.resolve(From), nullptr}};
  std::vector<Key> Pending{From};
  for (std::size_t Next = 0; Next < Pending.size(); ++Next)
    for (const Arc &Step : from(Pending[Next])) {
      const auto ChainToHere = [&] {
        Chain Steps;
        for (const Arc *Back = &Step; Back; Back = CameBy.lookup(Back->From))
          Steps.push_back(Back);
        std::ranges::reverse(Steps);
        return Steps;
      };
      if (Visit(Step, ChainToHere))
        return true;
      if (Takes(Step) && CameBy.try_emplace(Step.To, &Step).second)
        Pending.push_back(Step.To);
    }
  return false;
}

Flags<Effect> CallGraph::effectsOf(Key Function) {
  const auto [Entry, New] = Effects.try_emplace(Names.resolve(Function));
  if (!New)
    return Entry->second;
  Flags<Effect> Total;
  const auto Add = [&](Key Symbol) {
    Total.addIf(Names.definitionsOf(Symbol).empty(), Effect::Unknown);
    for (const Sourced<Definition> &Defined : Names.definitionsOf(Symbol))
      Total |= Defined->Effects;
    return Total.has(Effect::Unknown);
  };
  const auto IsCall = [](const Arc &Step) { return Step.What.has(Link::Calls); };
  if (!Add(Function))
    search(Function, IsCall, [&](const Arc &Step, auto) { return IsCall(Step) && Add(Step.To); });
  // What is not understood may do anything.
  return Entry->second = Total.has(Effect::Unknown) ? Flags<Effect>::all() : Total;
}

} // namespace stringent
