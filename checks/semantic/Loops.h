// Every way of repeating code, and what changes from one pass to the next.
#pragma once

#include "checks/semantic/Values.h"

namespace stringent {

/// What a loop does to a number, a pointer or an iterator.
struct Motion {
  bool Up = false;
  bool Down = false;
  /// It is worked out from itself in some other way, as by `p = next(p)`.
  bool Along = false;
  /// It is multiplied, divided or shifted.
  bool Scales = false;
  /// Some step is by more than one, or by an amount that is not known.
  bool Strides = false;
  /// Some passes set it outright.
  bool Jumps = false;
  /// Each pass sets it afresh, or has its own.
  bool Restarts = false;

  bool steps() const { return Up || Down || Along || Scales; }
  bool changes() const { return steps() || Jumps || Restarts; }
  /// Whether each pass takes it up where the last one left it.
  bool advances() const { return steps() && !Restarts; }
};

/// A cycle in the graph, a closure that an algorithm runs, or a function that calls itself.
class Loop {
public:
  Loop(Function &Code, const Cycle &Ring);
  Loop(Function &Code, const Callable &Closure, const Call &Algorithm);
  Loop(Function &Code, llvm::ArrayRef<const Call *> SelfCalls);

  /// The loop statement, the label that a goto leads back to, the lambda or the function's body.
  const Stmt *statement() const { return Whole; }
  /// The algorithm, or a recursive call.
  const Call *driver() const { return Driver; }
  bool isRecursion() const { return !SelfCalls.empty(); }
  /// The block with which each pass of a cycle starts; null for any other loop.
  const Block *header() const { return Ring ? Ring->Header : nullptr; }
  /// Whether it is a cycle within another.
  bool isNested() const { return Ring && Ring->Outer; }
  /// What a range-for or an algorithm goes through, or null.
  const Expr *range() const;

  /// Whether S is in the part that is repeated. Code that always leaves the loop is not.
  bool contains(const Stmt *S);
  /// Whether S can run again in a later pass.
  bool repeats(const Stmt *S);
  /// Whether every pass that goes on to another has run S.
  bool alwaysRuns(const Stmt *S);
  /// All that is repeated, each expression after its operands.
  llvm::ArrayRef<const Stmt *> steps();
  /// The plain tests that can end it, each with the outcome that lets it go on.
  llvm::ArrayRef<Guard> conditions();
  /// The one of those that E is a part of, or null.
  const Guard *conditionAround(const Expr *E);
  /// The tests within a pass on which it depends whether S runs, the nearest first.
  bool anyGuard(const Stmt *S, llvm::function_ref<bool(const Guard &)> Visit);

  /// A limit that holds whatever the input.
  std::optional<std::uint64_t> maxPasses();
  /// Whether it makes no more than a few passes.
  bool isShort();

  /// The repeated changes whose target has this shape.
  llvm::ArrayRef<const Change *> changesOfShape(const Path &Shape);
  llvm::SmallVector<const Change *> changesOf(const Path &Storage);
  /// Whether each pass has a variable of its own.
  bool declares(const VarDecl *Variable);
  Motion motionOf(const Path *Storage);
  Motion motionOf(const Expr *E) { return motionOf(Code.paths().of(E)); }
  /// Whether E may have another value, or name another object, in the next pass.
  bool varies(const Expr *E);
  /// The same for the subscript of a path's last step.
  bool subscriptVaries(const Path &Element);

private:
  void gather();
  void gatherRecursion();
  void addStep(const Stmt *S);
  void findConditions();
  void findLastPasses();
  bool endsLoop(const Change &Store);
  std::optional<std::uint64_t> passesAllowedBy(const Relation &Holds);
  std::optional<std::int64_t> startOf(const Path &Counter);
  void addMotion(const Change &Repeated, Motion &Total);
  bool nameVaries(const Expr *Name);
  /// S itself, or the call or expression through which this loop's callable comes to it.
  const Stmt *standIn(const Stmt *S);

  Function &Code;
  const Stmt *Whole = nullptr;
  const Callable *Home = nullptr;
  const Cycle *Ring = nullptr;
  const Call *Driver = nullptr;
  llvm::SmallVector<const Call *, 1> SelfCalls;

  bool Gathered = false;
  std::vector<const Stmt *> Steps;
  /// For a recursion: the steps, to look them up.
  llvm::DenseSet<const Stmt *> OnTheWay;
  std::vector<Guard> Conditions;
  llvm::DenseMap<const Expr *, unsigned> ConditionNumbers;
  /// What a recursive call does to the parameters.
  std::deque<Change> Passed;
  llvm::DenseMap<const Path *, llvm::SmallVector<const Change *, 2>> ByShape;
  /// The blocks that can run again, if a flag rules some out.
  std::optional<llvm::DenseSet<const Block *>> Recurring;
  bool KnowsLastPasses = false;
  std::optional<std::optional<std::uint64_t>> Limit;
  llvm::DenseMap<const Path *, Motion> Motions;
  llvm::DenseMap<const Expr *, bool> Varying;
};

class Loops {
public:
  explicit Loops(Function &Code);

  /// Short ones too.
  std::deque<Loop> &all() { return All; }
  /// The loops that run S again and again, from the inside out. Short ones are left out.
  llvm::SmallVector<Loop *, 2> around(const Stmt *S);
  /// The same with the short ones.
  llvm::SmallVector<Loop *, 2> allAround(const Stmt *S);
  /// Whether a loop other than a recursion runs S again and again.
  bool isRepeated(const Stmt *S);
  /// Where a closure is taken to run: at a call of it, or else where it is made.
  const Stmt *anchorOf(const Callable &Closure);

private:
  Function &Code;
  std::deque<Loop> All;
  llvm::DenseMap<const void *, Loop *> ByCycleOrCallable;
};

} // namespace stringent
