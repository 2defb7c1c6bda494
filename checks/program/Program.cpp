#include "checks/program/Program.h"

#include "llvm/ADT/DenseSet.h"

#include <map>
#include <set>

using namespace llvm;

namespace stringent {

/// How many nodes a search for a path may visit.
static constexpr std::size_t MaxVisits = 2000;

Program::Program(ArrayRef<const Summary *> Summaries, bool Whole)
    : Summaries(Summaries), Whole(Whole) {
  for (const Summary *File : Summaries)
    for (const Definition &One : File->Definitions)
      if (auto &Symbols = Definers[One.Name]; !is_contained(Symbols, One.Symbol))
        Symbols.push_back(One.Symbol);
  const auto Target = [&](Key Node) -> State & {
    const Key Resolved = resolve(Node);
    if (const auto Several = Definers.find(Resolved & SymbolMask); Several != Definers.end())
      for (const Key Symbol : Several->second)
        state(Symbol | (Node & ~SymbolMask)).Tainted = true;
    return state(Resolved);
  };
  for (const Summary *File : Summaries) {
    for (const Fact &One : File->Facts)
      Target(One.Node).Facts.push_back({&One, File});
    for (const Flow &One : File->Flows)
      Target(One.To).Incoming.push_back({&One, File});
  }
}

Key Program::resolve(Key Node) const {
  const auto Found = Definers.find(Node & SymbolMask);
  return Found != Definers.end() && Found->second.size() == 1
             ? Found->second.front() | (Node & ~SymbolMask)
             : Node;
}

Program::State &Program::state(Key Resolved) {
  State *&Found = Nodes[Resolved];
  if (!Found)
    Found = new (Storage.Allocate()) State;
  return *Found;
}

bool Program::add(State &Node, Label New, bool Capped) {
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

void Program::seed(Key Resolved, State &Node) {
  for (const auto &[Known, File] : Node.Facts)
    for (LabelSet Rest = Known->Kind; Rest != 0; Rest &= Rest - 1)
      add(Node, {Rest & -Rest, Known->Detail}, /*Capped=*/false);
  bool Answered = Resolved == PartialRun ? Whole : !Node.Facts.empty() || !Node.Incoming.empty();
  // Where programs define a name more than once, only what all the definitions agree on holds.
  if (const auto Several = Definers.find(Resolved & SymbolMask); Several != Definers.end()) {
    const auto Twin = [&](Key Symbol) { return labels(Symbol | (Resolved & ~SymbolMask)).vec(); };
    const std::vector<Label> First = Twin(Several->second.front());
    Answered = all_of(Several->second, [&](Key Symbol) { return Twin(Symbol) == First; });
    for (const Label &One : Answered ? ArrayRef(First) : ArrayRef<Label>())
      add(Node, One, /*Capped=*/false);
  }
  if (!Answered || Node.Tainted)
    add(Node, {Unknown, 0}, /*Capped=*/false);
}

bool Program::isOpen(const Flow &Edge) {
  return Edge.Gate == 0 || (state(resolve(Edge.Gate)).Kinds & Edge.GateKinds) != 0;
}

static Label passed(const Flow &Edge, Label Before) {
  return {Edge.Becomes != 0 ? Edge.Becomes : Before.Kind,
          Edge.Detail != 0 ? Edge.Detail : Before.Detail};
}

void Program::solve(Key Root) {
  // Only what a finding asks about is worked out, which is a small part of the graph.
  std::vector<const Flow *> Pending;
  std::vector<Key> Found{Root};
  state(Root).Demanded = true;
  for (std::size_t Next = 0; Next < Found.size(); ++Next)
    for (const auto &[Edge, File] : state(Found[Next]).Incoming) {
      Pending.push_back(Edge);
      for (const Key Input : {Edge->From, Edge->Gate}) {
        if (Input == 0)
          continue;
        State &Source = state(resolve(Input));
        Source.Dependents.push_back(Edge);
        if (!std::exchange(Source.Demanded, true))
          Found.push_back(resolve(Input));
      }
    }
  for (const Key Node : Found)
    seed(Node, state(Node));

  DenseSet<const Flow *> Queued(Pending.begin(), Pending.end());
  std::ranges::reverse(Pending);
  for (std::size_t Next = 0; Next < Pending.size(); ++Next) {
    const Flow &Edge = *Pending[Next];
    Queued.erase(&Edge);
    if (!isOpen(Edge))
      continue;
    State &To = state(resolve(Edge.To));
    bool Changed = false;
    for (const Label One : to_vector<8>(state(resolve(Edge.From)).Labels))
      if ((One.Kind & Edge.Kinds) != 0)
        Changed |= add(To, passed(Edge, One), /*Capped=*/true);
    for (const Flow *Dependent : Changed ? ArrayRef(To.Dependents) : ArrayRef<const Flow *>())
      if (Queued.insert(Dependent).second)
        Pending.push_back(Dependent);
  }
}

const Program::State &Program::settled(Key Node) {
  const Key Resolved = resolve(Node);
  if (!state(Resolved).Demanded)
    solve(Resolved);
  DependsOnRun |= Node == PartialRun || Resolved != Node || !state(Resolved).Incoming.empty();
  return state(Resolved);
}

LabelSet Program::kinds(Key Node) { return settled(Node).Kinds; }

ArrayRef<Label> Program::labels(Key Node) { return settled(Node).Labels; }

SmallVector<std::uint64_t> Program::details(Key Node, LabelSet Kinds) {
  SmallVector<std::uint64_t> Details;
  for (const Label &One : labels(Node))
    if ((One.Kind & Kinds) != 0)
      Details.push_back(One.Detail);
  return Details;
}

static std::vector<Note> extended(std::vector<Note> Chain, const Evidence &Why,
                                  const Summary &File) {
  if (Why.Text != 0)
    Chain.push_back({{File.Texts[Why.File], Why.Line, Why.Column, Why.Offset, Why.Length},
                     File.Texts[Why.Text]});
  return Chain;
}

std::vector<Note> Program::evidence(Key Node, LabelSet Kinds, std::optional<std::uint64_t> Detail) {
  using Goal = std::pair<Key, Label>;
  // Breadth first, keeping the least chain to each goal, so that the order of files cannot matter.
  std::map<Goal, std::vector<Note>> Level;
  for (const Label &One : labels(Node))
    if ((One.Kind & Kinds) != 0 && Detail.value_or(One.Detail) == One.Detail)
      Level[{resolve(Node), One}];
  std::set<Goal> Seen;
  while (!Level.empty() && Seen.size() < MaxVisits) {
    std::set<std::vector<Note>> Complete;
    for (const auto &[Wanted, Chain] : Level) {
      Seen.insert(Wanted);
      for (const auto &[Known, File] : state(Wanted.first).Facts)
        if ((Known->Kind & Wanted.second.Kind) != 0 && Known->Detail == Wanted.second.Detail)
          Complete.insert(extended(Chain, Known->Why, *File));
    }
    if (!Complete.empty())
      return *Complete.begin();
    for (const auto &[Wanted, Chain] : std::exchange(Level, {}))
      for (const auto &[Edge, File] : state(Wanted.first).Incoming)
        for (const Label &One : isOpen(*Edge) ? labels(Edge->From) : ArrayRef<Label>()) {
          const Goal Earlier{resolve(Edge->From), One};
          if ((One.Kind & Edge->Kinds) == 0 || passed(*Edge, One) != Wanted.second ||
              Seen.contains(Earlier))
            continue;
          std::vector<Note> Longer = extended(Chain, Edge->Why, *File);
          if (const auto [Known, New] = Level.try_emplace(Earlier, Longer); !New)
            Known->second = std::min(Known->second, Longer);
        }
  }
  return {};
}

bool Program::reaches(Key From, Key To) {
  DenseSet<Key> Seen;
  for (std::vector<Key> Pending{resolve(To)}; !Pending.empty();) {
    const Key Node = Pending.back();
    Pending.pop_back();
    for (const auto &[Edge, File] : state(Node).Incoming) {
      const Key Source = resolve(Edge->From);
      if (Source == resolve(From) || Seen.size() > MaxVisits)
        return true;
      if (Seen.insert(Source).second)
        Pending.push_back(Source);
    }
  }
  return false;
}

ArrayRef<std::uint64_t> Program::sourcesSeeing(StringRef File) {
  if (Readers.empty())
    for (const Summary *One : Summaries)
      for (const SeenFile &Seen : One->Source.empty() ? ArrayRef<SeenFile>() : ArrayRef(One->Files))
        Readers[Seen.Name].push_back(contentHash(One->Source));
  DependsOnRun = true;
  return Readers[File];
}

bool Program::hasRival(std::uint64_t Source) {
  if (!Rivals) {
    Rivals.emplace();
    const auto IsShared = [&](const Definition &One) { return Definers[One.Name].size() > 1; };
    for (const Summary *File : Summaries)
      if (any_of(File->Definitions, IsShared))
        Rivals->insert(contentHash(File->Source));
  }
  return Rivals->contains(Source);
}

} // namespace stringent
