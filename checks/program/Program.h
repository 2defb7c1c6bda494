// The facts of all files, closed to a fixed point. Every answer is the same for any order of files.
#pragma once

#include "checks/program/Questions.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Allocator.h"

#include <set>

namespace stringent {

struct Label {
  LabelSet Kind = 0;
  std::uint64_t Detail = 0;

  auto operator<=>(const Label &) const = default;
};

class Program {
public:
  /// A flow brings a node only the smallest details of each kind, which keeps the work linear.
  static constexpr std::size_t MaxDetails = 16;

  Program(llvm::ArrayRef<const Summary *> Summaries, bool Whole);

  /// Unknown if no file answers for the node.
  LabelSet kinds(Key Node);
  llvm::SmallVector<std::uint64_t> details(Key Node, LabelSet Kinds);
  /// Sorted.
  llvm::ArrayRef<Label> labels(Key Node);
  /// The shortest chain of evidence for a label of those kinds, from the node to the source.
  std::vector<Note> evidence(Key Node, LabelSet Kinds, std::optional<std::uint64_t> Detail = {});
  /// Whether a value can flow from one node to the other. A very long way counts as one.
  bool reaches(Key From, Key To);
  /// The hashed names of the sources that read a file.
  llvm::ArrayRef<std::uint64_t> sourcesSeeing(llvm::StringRef File);
  /// Whether another source defines one of the same names, so that the two are in different
  /// programs. Source is a hashed name.
  bool hasRival(std::uint64_t Source);

  /// Whether an answer since the last call drew on the run being whole, or on several sources.
  bool takeDependsOnRun() { return std::exchange(DependsOnRun, false); }
  /// The node that a file means, given the other files' definitions.
  Key resolve(Key Node) const;

private:
  template <typename T> struct From {
    const T *Item;
    const Summary *File;
  };
  struct State {
    llvm::SmallVector<From<Fact>, 1> Facts;
    llvm::SmallVector<From<Flow>, 1> Incoming;
    /// The flows that must run again when this changes. Filled in on demand.
    llvm::SmallVector<const Flow *, 1> Dependents;
    llvm::SmallVector<Label, 1> Labels;
    LabelSet Kinds = 0;
    bool Demanded = false;
    /// Written to under a name that several files define.
    bool Tainted = false;
  };

  State &state(Key Resolved);
  const State &settled(Key Node);
  void solve(Key Root);
  void seed(Key Resolved, State &Node);
  static bool add(State &Node, Label New, bool Capped);
  bool isOpen(const Flow &Edge);

  llvm::ArrayRef<const Summary *> Summaries;
  bool Whole;
  bool DependsOnRun = false;
  /// For each exported name, the symbols that define it.
  llvm::DenseMap<Key, llvm::SmallVector<Key, 1>> Definers;
  llvm::DenseMap<Key, State *> Nodes;
  llvm::SpecificBumpPtrAllocator<State> Storage;
  llvm::StringMap<std::vector<std::uint64_t>> Readers;
  std::optional<std::set<std::uint64_t>> Rivals;
};

} // namespace stringent
