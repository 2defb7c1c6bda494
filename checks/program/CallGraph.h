// Who calls whom, and who touches which static, over all files.
#pragma once

#include "checks/program/Symbols.h"

#include <map>

namespace stringent {

/// Which edges a search may take.
struct Route {
  /// For the edge that comes to the goal.
  Flags<Link> Last = AnyCall;
  /// For those before it.
  Flags<Link> Via = AnyCall;
  /// Edges of Via under any of these are not taken.
  Flags<Circumstance> Avoids;
  /// The same for the last edge.
  Flags<Circumstance> LastAvoids;
  unsigned MaxLength = ~0U;

  auto key() const {
    return std::tuple(Last.bits(), Via.bits(), Avoids.bits(), LastAvoids.bits(), MaxLength);
  }
};

class CallGraph {
public:
  /// An edge whose ends are resolved.
  struct Arc : Edge {
    const Summary *File = nullptr;

    /// Such as "'name' is called here".
    Note note() const;
    /// That of To, in quotes.
    const std::string &name() const { return File->Texts[Where.Text]; }
  };
  using Chain = llvm::SmallVector<const Arc *, 4>;

  explicit CallGraph(const Symbols &Names);

  llvm::ArrayRef<Arc> arcs() const { return Arcs; }
  /// Those that start threads.
  llvm::ArrayRef<const Arc *> spawns() const { return Spawns; }
  llvm::ArrayRef<Arc> from(Key Symbol) const;
  llvm::ArrayRef<const Arc *> into(Key Symbol) const;

  /// The shortest; empty if there is none.
  Chain chain(Key From, Key Goal, const Route &How);
  bool leads(Key From, Key Goal, const Route &How) {
    return toward(Goal, How).contains(Names.resolve(From));
  }
  /// Each function that leads to the goal, with its first edge on the way.
  const llvm::DenseMap<Key, const Arc *> &toward(Key Goal, const Route &How);

  /// Visits each edge of the functions that From leads to, nearest first, with the chain that ends
  /// in it, until Visit returns true. Only edges for which Takes holds are followed.
  bool search(Key From, llvm::function_ref<bool(const Arc &)> Takes,
              llvm::function_ref<bool(const Arc &, llvm::function_ref<Chain()>)> Visit) const;

  /// Those of the function and of all that it calls.
  Flags<Effect> effectsOf(Key Function);

private:
  const Symbols &Names;
  /// Sorted by From, and then so that no order of files matters.
  std::vector<Arc> Arcs;
  /// Sorted by To.
  std::vector<const Arc *> Reversed;
  std::vector<const Arc *> Spawns;
  std::map<std::pair<Key, decltype(Route().key())>, llvm::DenseMap<Key, const Arc *>> Searches;
  llvm::DenseMap<Key, Flags<Effect>> Effects;
};

} // namespace stringent
