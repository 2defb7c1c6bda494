// The ways that control can take through a function and each of its closures, from Clang's CFG.
#pragma once

#include "checks/semantic/Blocks.h"
#include "checks/semantic/Function.h"

#include "llvm/ADT/BitVector.h"

namespace stringent {

/// Where a statement runs.
struct Point {
  const Block *In = nullptr;
  unsigned Step = 0;
};

/// What a search does after it has looked at a statement.
enum class Walk : std::uint8_t { GoOn, EndPath, Stop };

class Graph {
public:
  explicit Graph(Function &Code);
  ~Graph();

  llvm::ArrayRef<const Block *> blocksInCycles() const { return Shape.ByCycle; }
  llvm::ArrayRef<const Block *> blocksOf(const Cycle &Ring) const {
    return blocksInCycles().slice(Ring.Begin, Ring.End - Ring.Begin);
  }
  const Block &entryOf(const Callable &Part) const { return *endsOf(Part).Entry; }
  /// Where its returns lead. A throw, or a call that never returns, leads nowhere.
  const Block &exitOf(const Callable &Part) const { return *endsOf(Part).Exit; }
  Point pointOf(const Stmt *S) const { return Points[Code.indexOf(S).value_or(0)]; }
  const Block &blockOf(const Stmt *S) const { return *pointOf(S).In; }

  bool isReachable(const Stmt *S) const { return blockOf(S).Reachable; }
  /// Whether every path to Later passes Earlier.
  bool dominates(const Block &Earlier, const Block &Later) const;
  bool dominates(const Stmt *Earlier, const Stmt *Later) const;
  /// Whether every call that returns has run S.
  bool alwaysRuns(const Stmt *S) const;
  /// Whether only some calls come to S, and then always throw or end the program.
  bool leadsToFailure(const Stmt *S) const;

  /// The plain tests whose outcome is known at S, the nearest first, until Visit returns true.
  bool anyGuard(const Stmt *S, llvm::function_ref<bool(const Guard &)> Visit) const;

  using Visitor = llvm::function_ref<Walk(const Stmt *)>;
  using EdgeFilter = llvm::function_ref<bool(const Block &From, const Block &To)>;
  /// Visits each statement that can run after S, once. Returns whether a path came to the exit.
  bool walkAfter(const Stmt *S, Visitor Visit, EdgeFilter Takes = nullptr) const;
  /// The same from the start of a block.
  bool walkFrom(const Block &Start, Visitor Visit, EdgeFilter Takes = nullptr) const;
  /// Visits each statement that can run before one of these.
  void walkBefore(llvm::ArrayRef<const Stmt *> Ends, Visitor Visit) const;
  /// Whether Later can run after Earlier, in one call.
  bool canFollow(const Stmt *Earlier, const Stmt *Later) const;

private:
  struct Ends {
    Block *Entry = nullptr;
    Block *Exit = nullptr;
  };
  class Builder;

  const Ends &endsOf(const Callable &Part) const { return Parts[&Part - Code.callables().data()]; }
  bool walk(Point Start, Visitor Visit, EdgeFilter Takes) const;
  const llvm::BitVector &blocksAfter(const Block &Start) const;

  Function &Code;
  BlockGraph Shape;
  llvm::SmallVector<Ends, 1> Parts;
  /// For each node of the body.
  std::vector<Point> Points;
  mutable llvm::DenseMap<const Block *, llvm::BitVector> Reached;
};

} // namespace stringent
