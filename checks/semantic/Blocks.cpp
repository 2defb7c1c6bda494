#include "checks/semantic/Blocks.h"

#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/Support/GenericDomTreeConstruction.h"

using stringent::Block;

template <> struct llvm::GraphTraits<Block *> {
  using NodeRef = Block *;
  using ChildIteratorType = Block **;
  // NOLINTBEGIN(readability-identifier-naming)
  static NodeRef getEntryNode(Block *Start) { return Start; }
  static ChildIteratorType child_begin(NodeRef From) { return From->Next.begin(); }
  static ChildIteratorType child_end(NodeRef From) { return From->Next.end(); }
};

template <> struct llvm::GraphTraits<llvm::Inverse<Block *>> : GraphTraits<Block *> {
  static ChildIteratorType child_begin(NodeRef To) { return To->Previous.begin(); }
  static ChildIteratorType child_end(NodeRef To) { return To->Previous.end(); }
};

template <> struct llvm::GraphTraits<stringent::BlockGraph *> : GraphTraits<Block *> {
  using nodes_iterator =
      pointer_iterator<pointee_iterator<std::vector<std::unique_ptr<Block>>::iterator>>;
  static NodeRef getEntryNode(stringent::BlockGraph *Whole) { return &Whole->front(); }
  static nodes_iterator nodes_begin(stringent::BlockGraph *Whole) {
    return nodes_iterator(Whole->Blocks.begin());
  }
  static nodes_iterator nodes_end(stringent::BlockGraph *Whole) {
    return nodes_iterator(Whole->Blocks.end());
  }
  // NOLINTEND(readability-identifier-naming)
};

namespace stringent {

Guard Block::guardTo(const Block &Successor) const {
  if (!Test || Next.size() < 2)
    return {};
  if (IfTrue)
    return {Test, &Successor == IfTrue};
  const auto *Case = dyn_cast_or_null<SwitchCase>(Successor.Label);
  return Case ? Guard{Test, isa<CaseStmt>(Case), Case} : Guard();
}

const Block *Block::onlyEntry() const {
  const Block *Entry = nullptr;
  for (const Block *From : Previous) {
    const bool ComesRound = From->First >= First && From->First <= Last;
    if (From->Reachable && !ComesRound && std::exchange(Entry, From))
      return nullptr;
  }
  return Entry;
}

Block &BlockGraph::add() {
  Block &Added = *Blocks.emplace_back(std::make_unique<Block>());
  Added.Owner = this;
  Added.Number = Blocks.size() - 1;
  return Added;
}

void BlockGraph::join(Block &From, Block &To) {
  From.Next.push_back(&To);
  To.Previous.push_back(&From);
}

static void findDominators(BlockGraph &Shape) {
  llvm::DomTreeBase<Block> Tree;
  Tree.recalculate(Shape);
  Tree.updateDFSNumbers();
  llvm::SmallVector<Block *> TopDown;
  for (llvm::SmallVector<const llvm::DomTreeNodeBase<Block> *> Pending{Tree.getRootNode()};
       !Pending.empty();) {
    const auto *Node = Pending.pop_back_val();
    Block &Member = *TopDown.emplace_back(Node->getBlock());
    Member.Reachable = true;
    Member.Dominator = Node->getIDom() ? Node->getIDom()->getBlock() : nullptr;
    Member.First = Node->getDFSNumIn();
    Member.Last = Node->getDFSNumOut();
    Pending.append(Node->begin(), Node->end());
  }
  for (Block *Member : llvm::drop_begin(TopDown)) {
    const Block *Entry = Member->onlyEntry();
    Member->Guarded = Entry && Entry->guardTo(*Member).Test ? Member : Member->Dominator->Guarded;
  }
}

namespace {

/// Havlak's method: each block that a descendant in a depth-first search leads back to heads a
/// cycle. It needs no dominance, so a jump into a loop does not hide the loop.
class CycleFinder {
public:
  explicit CycleFinder(BlockGraph &Shape)
      : Shape(Shape), Spans(Shape.Blocks.size()), Outermost(Shape.Blocks.size()) {}

  void run() {
    search();
    for (Block *Header : llvm::reverse(Preorder))
      collect(*Header);
    for (const auto &Top : Shape.Cycles)
      if (!Top->Outer)
        layOut(*Top);
  }

private:
  struct Span {
    unsigned First = ~0U;
    unsigned Last = 0;
  };

  void search() {
    llvm::SmallVector<std::pair<Block *, unsigned>> Stack;
    const auto Enter = [&](Block &Member) {
      Spans[Member.Number].First = Preorder.size();
      Outermost[Member.Number] = &Member;
      Preorder.push_back(&Member);
      Stack.emplace_back(&Member, 0);
    };
    for (Enter(Shape.front()); !Stack.empty();) {
      auto &[Member, Done] = Stack.back();
      if (Done == Member->Next.size())
        Spans[Stack.pop_back_val().first->Number].Last = Preorder.size();
      else if (Block &Successor = *Member->Next[Done++]; !Outermost[Successor.Number])
        Enter(Successor);
    }
  }

  bool isBelow(const Block &Member, const Block &Header) const {
    const unsigned At = Spans[Member.Number].First;
    return At >= Spans[Header.Number].First && At < Spans[Header.Number].Last;
  }

  /// The header of the outermost cycle that has been found around the block; else the block.
  Block *representative(Block *Member) {
    while (Outermost[Member->Number] != Member)
      Member = Outermost[Member->Number] = Outermost[Outermost[Member->Number]->Number];
    return Member;
  }

  void collect(Block &Header) {
    llvm::SmallVector<Block *> Pending;
    llvm::copy_if(Header.Previous, std::back_inserter(Pending),
                  [&](const Block *From) { return isBelow(*From, Header); });
    if (Pending.empty())
      return;
    Cycle &Ring = *Shape.Cycles.emplace_back(std::make_unique<Cycle>());
    Ring.Header = &Header;
    Ring.Latches.assign(Pending.begin(), Pending.end());
    Header.InCycle = &Ring;
    Parts[&Ring].push_back(&Header);
    while (!Pending.empty()) {
      Block *Member = representative(Pending.pop_back_val());
      if (Member == &Header)
        continue;
      Outermost[Member->Number] = &Header;
      Parts[&Ring].push_back(Member);
      if (Member->InCycle)
        Member->InCycle->Outer = &Ring;
      else
        Member->InCycle = &Ring;
      llvm::copy_if(Member->Previous, std::back_inserter(Pending),
                    [&](const Block *From) { return isBelow(*From, Header); });
    }
  }

  void layOut(Cycle &Ring) {
    Ring.Begin = Shape.ByCycle.size();
    llvm::SmallVector<Block *> Members = Parts.lookup(&Ring);
    llvm::sort(Members, [this](const Block *A, const Block *B) {
      return Spans[A->Number].First < Spans[B->Number].First;
    });
    for (Block *Member : Members) {
      if (Member->InCycle != &Ring) {
        layOut(*Member->InCycle);
        continue;
      }
      Member->CyclePosition = Shape.ByCycle.size();
      Shape.ByCycle.push_back(Member);
    }
    Ring.End = Shape.ByCycle.size();
  }

  BlockGraph &Shape;
  std::vector<Span> Spans;
  std::vector<Block *> Outermost;
  std::vector<Block *> Preorder;
  /// A cycle's own blocks, and the headers of the cycles right inside it.
  llvm::DenseMap<const Cycle *, llvm::SmallVector<Block *>> Parts;
};

} // namespace

void BlockGraph::analyse(llvm::ArrayRef<Block *> Exits) {
  findDominators(*this);
  CycleFinder(*this).run();
  llvm::SmallVector<Block *> Pending(Exits);
  for (const auto &Ring : Cycles)
    Pending.push_back(Blocks[Ring->Header->Number].get());
  while (!Pending.empty())
    if (Block *Member = Pending.pop_back_val(); !std::exchange(Member->CanSucceed, true))
      append_range(Pending, Member->Previous);
}

} // namespace stringent
