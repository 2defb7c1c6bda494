#include "checks/program/Solver.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"

#include <map>
#include <set>

using namespace llvm;

namespace stringent {

/// How many nodes a search for a path may visit.
static constexpr std::size_t MaxVisits = 2000;
static constexpr LabelBits Unknown = 1;

static Key topicOf(Key Id) { return (Id & ~SymbolMask) >> 7; }

Solver::Solver(const Symbols &Names) : Names(Names) {
  for (const Summary *File : Names.summaries())
    for (const Binding &Bound : File->Bindings) {
      const Key Target = Names.resolve(Bound.Target);
      Targets[Bound.Slot].push_back(Target);
      Slots[Target].push_back(Bound.Slot);
    }
}

void Solver::index(Key Topic) {
  Indexed |= 1U << Topic;
  const auto Target = [&](Key Id) -> State & {
    for (const Key Rival : Names.rivalsOf(Id))
      state(Rival | (Id & ~SymbolMask)).Tainted = true;
    return state(Names.resolve(Id));
  };
  for (const Summary *File : Names.summaries()) {
    for (const Fact &Known : File->Facts)
      if (topicOf(Known.Id) == Topic)
        Target(Known.Id).Facts.push_back({&Known, File});
    for (const Flow &Passing : File->Flows)
      if (topicOf(Passing.To) == Topic)
        Target(Passing.To).Incoming.push_back({&Passing, File});
  }
}

Solver::State &Solver::state(Key Resolved) {
  if ((Indexed & 1U << topicOf(Resolved)) == 0)
    index(topicOf(Resolved));
  State *&Node = Nodes[Resolved];
  if (!Node)
    Node = new (Storage.Allocate()) State;
  return *Node;
}

bool Solver::add(State &Node, Label New, bool Capped) {
  auto *At = lower_bound(Node.Labels, New);
  if (At != Node.Labels.end() && *At == New)
    return false;
  const auto Same = std::ranges::equal_range(Node.Labels, New.Kind, {}, &Label::Kind);
  Node.Kinds |= New.Kind;
  if (!Capped || Same.size() < MaxDetails) {
    Node.Labels.insert(At, New);
    return true;
  }
  if (At == Same.end())
    return false;
  std::move_backward(At, Same.end() - 1, Same.end());
  *At = New;
  return true;
}

void Solver::seed(Key Resolved, State &Node) {
  for (const Sourced<Fact> &Known : Node.Facts)
    for (LabelBits Rest = Known->Labels; Rest != 0; Rest &= Rest - 1)
      add(Node, {Rest & -Rest, Known->Detail}, /*Capped=*/false);
  bool Answered = !Node.Facts.empty() || !Node.Incoming.empty();
  // Where programs define a name more than once, only what all the definitions agree on holds.
  if (const ArrayRef<Key> Rivals = Names.rivalsOf(Resolved); !Rivals.empty()) {
    const auto Twin = [&](Key Symbol) { return labels(Symbol | (Resolved & ~SymbolMask)).vec(); };
    const std::vector<Label> First = Twin(Rivals.front());
    Answered = all_of(Rivals, [&](Key Symbol) { return Twin(Symbol) == First; });
    for (const Label &Agreed : Answered ? ArrayRef(First) : ArrayRef<Label>())
      add(Node, Agreed, /*Capped=*/false);
  }
  if (!Answered || Node.Tainted)
    add(Node, {Unknown, 0}, /*Capped=*/false);
}

bool Solver::isOpen(const Flow &Passing) {
  return Passing.Gate == 0 ||
         (state(Names.resolve(Passing.Gate)).Kinds & (Use::Returned | Use::Unknown).bits()) != 0;
}

bool Solver::lets(const Flow &Passing, Label Before) {
  return (Before.Kind & Passing.Only) != 0 &&
         (Passing.OnlyDetail == 0 || Passing.OnlyDetail == Before.Detail);
}

static Solver::Label passed(const Flow &Passing, Solver::Label Before) {
  return {Passing.Becomes != 0 ? Passing.Becomes : Before.Kind,
          Passing.Detail != 0 ? Passing.Detail : Before.Detail};
}

/// A slot does what its targets do, and a target is given what its slots are.
void Solver::bind(Key Resolved, State &Node) {
  const auto &Links = isFromCallers(Resolved) ? Slots : Targets;
  if (const auto Entry = Links.find(Resolved & SymbolMask); Entry != Links.end())
    for (const Key Other : Entry->second)
      Node.Incoming.push_back({&Dispatched.emplace_back(
          Flow{Other | (Resolved & ~SymbolMask), Resolved, ~LabelBits{0}})});
}

void Solver::solve(Key Root) {
  std::vector<const Flow *> Pending;
  std::vector<Key> Asked{Root};
  state(Root).Demanded = true;
  for (std::size_t Next = 0; Next < Asked.size(); ++Next) {
    bind(Asked[Next], state(Asked[Next]));
    for (const Sourced<Flow> &Passing : state(Asked[Next]).Incoming) {
      Pending.push_back(Passing.Item);
      for (const Key Input : {Passing->From, Passing->Gate}) {
        if (Input == 0)
          continue;
        State &Source = state(Names.resolve(Input));
        Source.Dependents.push_back(Passing.Item);
        if (!std::exchange(Source.Demanded, true))
          Asked.push_back(Names.resolve(Input));
      }
    }
  }
  for (const Key Id : Asked)
    seed(Id, state(Id));

  DenseSet<const Flow *> Queued(Pending.begin(), Pending.end());
  std::ranges::reverse(Pending);
  for (std::size_t Next = 0; Next < Pending.size(); ++Next) {
    const Flow &Passing = *Pending[Next];
    Queued.erase(&Passing);
    if (!isOpen(Passing))
      continue;
    State &To = state(Names.resolve(Passing.To));
    bool Changed = false;
    for (const Label Before : to_vector<8>(state(Names.resolve(Passing.From)).Labels))
      if (lets(Passing, Before))
        Changed |=
            add(To, passed(Passing, Before), /*Capped=*/topicOf(Passing.To) == TopicOf<Origin>);
    for (const Flow *Dependent : Changed ? ArrayRef(To.Dependents) : ArrayRef<const Flow *>())
      if (Queued.insert(Dependent).second)
        Pending.push_back(Dependent);
  }
}

const Solver::State &Solver::settled(Key Id) {
  const Key Resolved = Names.resolve(Id);
  if (!state(Resolved).Demanded)
    solve(Resolved);
  return state(Resolved);
}

bool Solver::isShared(Key Id) { return Names.resolve(Id) != Id || !settled(Id).Incoming.empty(); }

static std::vector<Note> extended(std::vector<Note> Notes, const Evidence &Why,
                                  const Summary *File) {
  if (Why)
    Notes.push_back(File->noteOf(Why));
  return Notes;
}

namespace {

/// A step of a search that goes back from a node to the source of its label.
struct Goal {
  Key Node = 0;
  Solver::Label Wanted;
  /// The calls that the search has gone into by their results, the innermost first.
  std::array<std::uint32_t, 4> Inside{};

  auto operator<=>(const Goal &) const = default;

  /// Returns false if the flow comes from another caller.
  bool cross(const Brackets &Calls) {
    if (Calls.PassedAt == Brackets::Stored) {
      Inside = {};
    } else if (Calls.PassedAt != 0 && Inside.front() != 0) {
      if (Inside.front() != Calls.PassedAt)
        return false;
      *std::shift_left(Inside.begin(), Inside.end(), 1) = 0;
    }
    if (Calls.ReturnedAt != 0) {
      std::shift_right(Inside.begin(), Inside.end(), 1);
      Inside.front() = Calls.ReturnedAt;
    }
    return true;
  }
};

} // namespace

Trail Solver::trail(Key Id, LabelBits Kinds, std::optional<std::uint64_t> Detail,
                    function_ref<bool(Key)> Avoids) {
  // Breadth first, keeping the least notes for each goal, so that the order of files cannot matter.
  std::map<Goal, std::vector<Note>> Level;
  for (const Label &Held : labels(Id))
    if ((Held.Kind & Kinds) != 0 && Detail.value_or(Held.Detail) == Held.Detail)
      Level[{Names.resolve(Id), Held}];
  std::set<Goal> Seen;
  while (!Level.empty() && Seen.size() < MaxVisits) {
    std::map<std::pair<std::vector<Note>, std::string>, const Summary *> Complete;
    std::erase_if(Level, [&](const auto &Entry) { return Avoids && Avoids(Entry.first.Node); });
    for (const auto &[Step, Notes] : Level) {
      Seen.insert(Step);
      // A flow has made the label of something unknown, and so is its source.
      if (Step.Wanted.Kind == Unknown && (Kinds & Unknown) == 0)
        Complete[{Notes, ""}];
      for (const auto &[Known, File] : state(Step.Node).Facts)
        if ((Known->Labels & Step.Wanted.Kind) != 0 && Known->Detail == Step.Wanted.Detail)
          Complete[{extended(Notes, Known->Why, File), File->Source}] = File;
    }
    if (!Complete.empty())
      return {Complete.begin()->first.first, Complete.begin()->second, /*Found=*/true};
    for (const auto &[Step, Notes] : std::exchange(Level, {}))
      for (const auto &[Passing, File] : state(Step.Node).Incoming)
        for (const Label &Before : isOpen(*Passing) ? labels(Passing->From) : ArrayRef<Label>()) {
          Goal Earlier{Names.resolve(Passing->From), Before, Step.Inside};
          if (!lets(*Passing, Before) || passed(*Passing, Before) != Step.Wanted ||
              !Earlier.cross(Passing->Calls) || Seen.contains(Earlier))
            continue;
          std::vector<Note> Longer = extended(Notes, Passing->Why, File);
          if (const auto [Known, New] = Level.try_emplace(Earlier, Longer); !New)
            Known->second = std::min(Known->second, Longer);
        }
  }
  return {};
}

bool Solver::reaches(Key From, Key To) {
  settled(To);
  DenseSet<Key> Seen;
  for (std::vector<Key> Pending{Names.resolve(To)}; !Pending.empty();) {
    const Key Id = Pending.back();
    Pending.pop_back();
    for (const Sourced<Flow> &Passing : state(Id).Incoming) {
      const Key Source = Names.resolve(Passing->From);
      if (Source == Names.resolve(From) || Seen.size() > MaxVisits)
        return true;
      if (Seen.insert(Source).second)
        Pending.push_back(Source);
    }
  }
  return false;
}

} // namespace stringent
