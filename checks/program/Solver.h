// Closes the facts of all files to a fixed point, as far as somebody asks. Every answer is the same
// for any order of files.
#pragma once

#include "checks/program/Symbols.h"

#include "llvm/Support/Allocator.h"

#include <deque>

namespace stringent {

/// How a label came to a node.
struct Trail {
  /// From the node to the label's source.
  std::vector<Note> Notes;
  /// The file that has the source, if any has.
  const Summary *Source = nullptr;
  bool Found = false;
};

class Solver {
public:
  /// A flow brings a node only the smallest details of each origin, since a program has one for
  /// each of its literals. That keeps the work linear.
  static constexpr std::size_t MaxDetails = 16;

  struct Label {
    LabelBits Kind = 0;
    std::uint64_t Detail = 0;

    auto operator<=>(const Label &) const = default;
  };

  explicit Solver(const Symbols &Names);

  /// Sorted.
  llvm::ArrayRef<Label> labels(Key Id) { return settled(Id).Labels; }
  LabelBits kinds(Key Id) { return settled(Id).Kinds; }
  /// The shortest for a label of those kinds, on which each call returns to its own caller.
  Trail trail(Key Id, LabelBits Kinds, std::optional<std::uint64_t> Detail,
              llvm::function_ref<bool(Key)> Avoids);
  /// Whether a value can flow from one node to the other. A very long way counts as one.
  bool reaches(Key From, Key To);
  /// Whether an answer for the node draws on more than the file that asks.
  bool isShared(Key Id);

private:
  struct State {
    llvm::SmallVector<Sourced<Fact>, 1> Facts;
    llvm::SmallVector<Sourced<Flow>, 1> Incoming;
    /// The flows that must run again when this changes. Filled in on demand.
    llvm::SmallVector<const Flow *, 1> Dependents;
    llvm::SmallVector<Label, 1> Labels;
    LabelBits Kinds = 0;
    bool Demanded = false;
    /// Written to under a name that several files define.
    bool Tainted = false;
  };

  void index(Key Topic);
  State &state(Key Resolved);
  const State &settled(Key Id);
  void bind(Key Resolved, State &Node);
  void solve(Key Root);
  void seed(Key Resolved, State &Node);
  static bool add(State &Node, Label New, bool Capped);
  static bool lets(const Flow &Passing, Label Before);
  bool isOpen(const Flow &Passing);

  const Symbols &Names;
  /// A bit for each topic whose facts and flows have been sorted into nodes.
  std::uint32_t Indexed = 0;
  llvm::DenseMap<Key, State *> Nodes;
  llvm::SpecificBumpPtrAllocator<State> Storage;
  llvm::DenseMap<Key, llvm::SmallVector<Key, 1>> Targets;
  llvm::DenseMap<Key, llvm::SmallVector<Key, 1>> Slots;
  /// The flows between slots and their targets.
  std::deque<Flow> Dispatched;
};

} // namespace stringent
