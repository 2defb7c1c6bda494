#include "checks/semantic/Graph.h"

namespace stringent {

bool Graph::dominates(const Block &Earlier, const Block &Later) const {
  return Earlier.Reachable && Later.Reachable && Later.First >= Earlier.First &&
         Later.First <= Earlier.Last;
}

bool Graph::dominates(const Stmt *Earlier, const Stmt *Later) const {
  const Point First = pointOf(Earlier);
  const Point Second = pointOf(Later);
  return First.In == Second.In ? First.Step < Second.Step : dominates(*First.In, *Second.In);
}

bool Graph::alwaysRuns(const Stmt *S) const {
  const Block &Exit = exitOf(Code.callableOf(S));
  return Exit.Reachable ? dominates(blockOf(S), Exit) : isReachable(S) && !blockOf(S).Guarded;
}

bool Graph::leadsToFailure(const Stmt *S) const {
  if (blockOf(S).CanSucceed)
    return false;
  // The end of a function that always exits is no failure; a way out that a test chose is.
  for (const Block *Chosen = blockOf(S).Guarded; Chosen && Code.spend();
       Chosen = Chosen->Dominator->Guarded) {
    const Block &Decider = *Chosen->onlyEntry();
    if (Decider.CanSucceed)
      return !Decider.InCycle || exitOf(Code.callableOf(S)).Reachable ||
             !isa_and_nonnull<ForStmt, WhileStmt, DoStmt, CXXForRangeStmt>(Decider.Terminator);
  }
  return false;
}

bool Graph::anyGuard(const Stmt *S, llvm::function_ref<bool(const Guard &)> Visit) const {
  // Each loop or early return leaves a guard on all that follows, and the far ones tell nothing.
  int Nearest = 200;
  for (const Block *Chosen = blockOf(S).Guarded; Chosen && Nearest-- != 0 && Code.spend();
       Chosen = Chosen->Dominator->Guarded)
    if (llvm::any_of(splitGuard(Chosen->onlyEntry()->guardTo(*Chosen)), Visit))
      return true;
  return false;
}

bool Graph::walk(Point Start, Visitor Visit, EdgeFilter Takes) const {
  llvm::SmallPtrSet<const Block *, 16> Entered;
  if (Start.Step == 0)
    Entered.insert(Start.In);
  llvm::SmallVector<Point> Pending{Start};
  bool Returns = false;
  for (std::size_t Next = 0; Next < Pending.size(); ++Next) {
    const auto [Current, First] = Pending[Next];
    // On the way round to the start, the rest of its block has been seen.
    const bool ComesRound = Current == Start.In && Next != 0;
    const std::size_t End = ComesRound ? Start.Step : Current->Steps.size();
    Walk Decision = Code.spend(1 + Current->Next.size()) ? Walk::GoOn : Walk::Stop;
    for (std::size_t At = First; At < End && Decision == Walk::GoOn; ++At)
      Decision = Code.spend() ? Visit(Current->Steps[At]) : Walk::Stop;
    if (Decision == Walk::Stop)
      break;
    if (Decision == Walk::EndPath || ComesRound)
      continue;
    Returns |= Current->Next.empty() && Current->CanSucceed;
    for (const Block *Successor : Current->Next)
      if ((!Takes || Takes(*Current, *Successor)) && Entered.insert(Successor).second)
        Pending.push_back({Successor, 0});
  }
  return Returns;
}

bool Graph::walkAfter(const Stmt *S, Visitor Visit, EdgeFilter Takes) const {
  const Point At = pointOf(S);
  return walk({At.In, std::min<unsigned>(At.Step + 1, At.In->Steps.size())}, Visit, Takes);
}

bool Graph::walkFrom(const Block &Start, Visitor Visit, EdgeFilter Takes) const {
  return walk({&Start, 0}, Visit, Takes);
}

void Graph::walkBefore(llvm::ArrayRef<const Stmt *> Ends, Visitor Visit) const {
  llvm::SmallPtrSet<const Block *, 16> Entered;
  llvm::SmallPtrSet<const Stmt *, 32> Seen;
  llvm::SmallVector<Point> Pending;
  for (const Stmt *End : Ends)
    Pending.push_back(pointOf(End));
  while (!Pending.empty()) {
    const auto [Current, End] = Pending.pop_back_val();
    Walk Decision = Code.spend(1 + Current->Previous.size()) ? Walk::GoOn : Walk::Stop;
    for (std::size_t At = End; At-- > 0 && Decision == Walk::GoOn;) {
      const Stmt *S = Current->Steps[At];
      if (!Seen.insert(S).second)
        Decision = Walk::EndPath;
      else
        Decision = Code.spend() ? Visit(S) : Walk::Stop;
    }
    if (Decision == Walk::Stop)
      return;
    if (Decision == Walk::GoOn && Entered.insert(Current).second)
      for (const Block *From : Current->Previous)
        Pending.push_back({From, static_cast<unsigned>(From->Steps.size())});
  }
}

const llvm::BitVector &Graph::blocksAfter(const Block &Start) const {
  const auto [Entry, New] = Reached.try_emplace(&Start);
  llvm::BitVector &After = Entry->second;
  if (!New)
    return After;
  After.resize(Shape.Blocks.size());
  for (llvm::SmallVector<const Block *> Pending{&Start}; !Pending.empty();)
    for (const Block *Successor : Pending.pop_back_val()->Next)
      if (!After.test(Successor->Number)) {
        After.set(Successor->Number);
        Pending.push_back(Successor);
      }
  return After;
}

bool Graph::canFollow(const Stmt *Earlier, const Stmt *Later) const {
  const Block &Start = blockOf(Earlier);
  if (dominates(Earlier, Later))
    return true;
  return (Reached.contains(&Start) || Code.spend(Shape.Blocks.size())) &&
         blocksAfter(Start).test(blockOf(Later).Number);
}

} // namespace stringent
