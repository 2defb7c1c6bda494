// The part of Loop that knows how many passes it can make.
#include "checks/semantic/Loops.h"

#include "llvm/ADT/SetOperations.h"

namespace stringent {

static constexpr std::uint64_t FewPasses = 16;

static bool holds(std::int64_t Left, BinaryOperatorKind Operator, std::int64_t Right) {
  switch (Operator) {
  case BO_LT:
    return Left < Right;
  case BO_LE:
    return Left <= Right;
  case BO_GT:
    return Left > Right;
  case BO_GE:
    return Left >= Right;
  default:
    return (Left == Right) == (Operator == BO_EQ);
  }
}

/// Whether the store gives a variable the value that ends the loop, for good.
bool Loop::endsLoop(const Change &Store) {
  const auto Value = Code.numberOf(Store.Value);
  const auto Fails = [&](const Relation &GoesOn) {
    if (Code.paths().of(GoesOn.Left) != Store.Target)
      return false;
    const auto Bound = GoesOn.Right ? integerValue(GoesOn.Right, Code.context()) : 0;
    if (Value && Bound)
      return !holds(*Value, GoesOn.Operator, *Bound);
    return (GoesOn.Operator == BO_LT || GoesOn.Operator == BO_NE) &&
           isSame(GoesOn.Right, Store.Value, Code.context());
  };
  const auto *Test = llvm::find_if(conditions(), [&](const Guard &GoesOn) {
    return Code.spend() && !GoesOn.Case &&
           (Fails(relationOf(GoesOn)) || Fails(relationOf(GoesOn).mirrored())) &&
           alwaysRuns(GoesOn.Test);
  });
  if (Test == conditions().end())
    return false;
  bool Undone = false;
  Code.graph().walkAfter(Store.Site, [&](const Stmt *S) {
    for (const Change *Later : Code.paths().changesAt(S))
      Undone |= Later->Target == Store.Target && Later->How != Change::Kind::Step &&
                !isSame(Later->Value, Store.Value, Code.context());
    return S == Test->Test || !contains(S) ? Walk::EndPath : Walk::GoOn;
  });
  // A counter that is set to its bound only moves further past it.
  const Motion Moves = motionOf(Store.Target);
  return !Undone && (!Moves.steps() || (!Value && !Moves.Down && !Moves.Along));
}

void Loop::findLastPasses() {
  if (!Ring || std::exchange(KnowsLastPasses, true))
    return;
  const Graph &Flow = Code.graph();
  llvm::DenseSet<const Block *> Final;
  llvm::SmallPtrSet<const Path *, 4> Tested;
  for (const Guard &GoesOn : conditions())
    for (const Expr *Side : {relationOf(GoesOn).Left, relationOf(GoesOn).Right})
      if (const Path *Flag = Code.paths().of(Side); Flag && Tested.insert(Flag).second)
        for (const Change *Store : changesOfShape(*Flag))
          if (Store->How == Change::Kind::Set && !Store->Declares && endsLoop(*Store))
            Final.insert(&Flow.blockOf(standIn(Store->Site)));
  if (Final.empty())
    return;
  // A block can run again if it lies on a way round that passes none of those.
  const auto Flood = [&](llvm::SmallVector<Block *, 2> Block::*Edges) {
    llvm::DenseSet<const Block *> Met;
    for (llvm::SmallVector<const Block *> Pending{Ring->Header}; !Pending.empty();)
      for (const Block *Neighbour : Pending.pop_back_val()->*Edges)
        if (Ring->contains(*Neighbour) && !Final.contains(Neighbour) &&
            Met.insert(Neighbour).second)
          Pending.push_back(Neighbour);
    return Met;
  };
  Recurring = Flood(&Block::Next);
  llvm::set_intersect(*Recurring, Flood(&Block::Previous));
  if (Final.contains(Ring->Header))
    Recurring->clear();
}

/// The value that a counter has when the loop is entered.
std::optional<std::int64_t> Loop::startOf(const Path &Counter) {
  const auto Repeated = changesOf(Counter);
  std::optional<std::int64_t> Start;
  for (const Change *Last : Code.values().reaching(Counter, Repeated.front()->Site).Changes) {
    if (llvm::is_contained(Repeated, Last))
      continue;
    const bool IsSet = Last && Last->How == Change::Kind::Set && Last->Target == &Counter;
    const auto Value = IsSet ? Code.numberOf(Last->Value) : std::nullopt;
    if (!Value || Start.value_or(*Value) != *Value)
      return std::nullopt;
    Start = Value;
  }
  return Start;
}

std::optional<std::uint64_t> Loop::passesAllowedBy(const Relation &Holds) {
  const Path *Counter = Holds.Left && Holds.Left->getType()->isIntegralOrEnumerationType()
                            ? Code.paths().of(Holds.Left)
                            : nullptr;
  const Motion Moves = motionOf(Counter);
  if (!Moves.advances() || Moves.Jumps || Moves.Along)
    return std::nullopt;
  // A number that each pass divides or doubles is used up within the bits that it has. Its digits
  // are taken to be few.
  if (Moves.Scales)
    return Moves.Up || Moves.Down ? std::nullopt : std::optional(FewPasses);
  const auto Bound = Holds.Right ? Code.numberOf(Holds.Right) : 0;
  const auto Start = Bound && Moves.Up != Moves.Down ? startOf(*Counter) : std::nullopt;
  const auto Outgrown =
      Moves.Up ? std::array{BO_LT, BO_LE, BO_NE} : std::array{BO_GT, BO_GE, BO_NE};
  if (!Start || !llvm::is_contained(Outgrown, Holds.Operator))
    return std::nullopt;
  const bool Inclusive = Holds.Operator == BO_LE || Holds.Operator == BO_GE;
  return llvm::SaturatingAdd<std::uint64_t>(
      static_cast<std::uint64_t>(std::max(*Bound, *Start)) -
          static_cast<std::uint64_t>(std::min(*Bound, *Start)),
      Inclusive);
}

/// The number of elements, if the type tells it.
static std::optional<std::uint64_t> lengthOf(Function &Code, const Expr *Range) {
  Range = strip(Range);
  if (const auto *List = dyn_cast<CXXStdInitializerListExpr>(Range))
    Range = strip(List->getSubExpr());
  const QualType Type = Range->getType();
  if (const ConstantArrayType *Array = Code.context().getAsConstantArrayType(Type))
    return Array->getSize().getLimitedValue();
  const std::uint64_t Element = sizeOf(typeArgument(Type, 0, Code.context()), Code.context());
  return Code.kindOf(Type) == Kind::Array && Element != 0
             ? std::optional(sizeOf(Type, Code.context()) / Element)
             : std::nullopt;
}

std::optional<std::uint64_t> Loop::maxPasses() {
  if (Limit)
    return *Limit;
  Limit.emplace(range() ? lengthOf(Code, range()) : std::nullopt);
  for (const Guard &GoesOn : Ring ? conditions() : llvm::ArrayRef<Guard>()) {
    if (GoesOn.Case || !alwaysRuns(GoesOn.Test))
      continue;
    for (const Relation &Holds : {relationOf(GoesOn), relationOf(GoesOn).mirrored()})
      if (const auto Passes = passesAllowedBy(Holds); Passes && (!*Limit || Passes < *Limit))
        Limit.emplace(Passes);
  }
  return *Limit;
}

bool Loop::isShort() { return maxPasses().value_or(FewPasses + 1) <= FewPasses; }

} // namespace stringent
