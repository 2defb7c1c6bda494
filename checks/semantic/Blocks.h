// A graph of basic blocks, with its dominators and its cycles.
#pragma once

#include "checks/semantic/Syntax.h"

namespace stringent {

struct BlockGraph;
struct Cycle;

struct Block {
  BlockGraph *Owner = nullptr;
  unsigned Number = 0;
  /// In the order in which they run, each expression after its operands.
  llvm::SmallVector<const Stmt *, 8> Steps;
  llvm::SmallVector<Block *, 2> Next;
  llvm::SmallVector<Block *, 2> Previous;
  /// What decides between the next blocks, if anything.
  const Expr *Test = nullptr;
  /// The next block if the test holds; null for a switch.
  const Block *IfTrue = nullptr;
  const Stmt *Terminator = nullptr;
  /// The label, case or handler that it starts with.
  const Stmt *Label = nullptr;
  /// The loop statement to whose start it leads back.
  const Stmt *Repeats = nullptr;

  bool Reachable = false;
  /// Whether it can come to an exit, or to a loop that may go on for ever.
  bool CanSucceed = false;
  const Block *Dominator = nullptr;
  /// The nearest block, this one or a dominator, that only one outcome of a test leads to.
  const Block *Guarded = nullptr;
  /// The blocks that it dominates have their First between these.
  unsigned First = 0;
  unsigned Last = 0;
  /// The innermost.
  Cycle *InCycle = nullptr;
  /// Its place in BlockGraph::ByCycle.
  unsigned CyclePosition = 0;

  /// What is known on the way to one of the next blocks; it has no test if nothing is.
  Guard guardTo(const Block &Successor) const;
  /// The one block from which it is entered, other than round a loop; or null.
  const Block *onlyEntry() const;

  // For LLVM's dominator tree.
  BlockGraph *getParent() const { return Owner; }
  void printAsOperand(llvm::raw_ostream &Out, bool /*WithType*/) const { Out << Number; }
};

/// Blocks that can run again and again, whether a loop statement or a goto joins them.
struct Cycle {
  const Block *Header = nullptr;
  const Cycle *Outer = nullptr;
  /// The blocks that lead back to the header.
  llvm::SmallVector<const Block *, 2> Latches;
  /// Its blocks in BlockGraph::ByCycle, those of inner cycles too.
  unsigned Begin = 0;
  unsigned End = 0;

  bool contains(const Block &Member) const {
    return Member.InCycle && Member.CyclePosition >= Begin && Member.CyclePosition < End;
  }
};

struct BlockGraph {
  /// The first leads to the entry of the function, and to that of each closure.
  std::vector<std::unique_ptr<Block>> Blocks;
  /// Inner ones come first.
  std::vector<std::unique_ptr<Cycle>> Cycles;
  std::vector<const Block *> ByCycle;

  Block &add();
  static void join(Block &From, Block &To);
  /// Call once all edges are there.
  void analyse(llvm::ArrayRef<Block *> Exits);

  Block &front() const { return *Blocks.front(); }
};

} // namespace stringent
