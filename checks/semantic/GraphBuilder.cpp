// The part of Graph that takes its blocks from Clang's CFG.
#include "checks/semantic/Graph.h"

#include "clang/Analysis/CFG.h"

namespace stringent {

class Graph::Builder {
public:
  explicit Builder(Graph &Out) : Out(Out), Code(Out.Code), Shape(Out.Shape) {}

  void run() {
    Out.Points.resize(std::max<std::size_t>(Code.nodes().size(), 1));
    Block &Root = Shape.add();
    llvm::SmallVector<Block *> Exits;
    for (const Callable &Part : Code.callables()) {
      const std::unique_ptr<CFG> Flow = build(Part);
      const Ends &Added = Out.Parts.emplace_back(Flow ? copy(*Flow) : straightLine(Part));
      BlockGraph::join(Root, *Added.Entry);
      Exits.push_back(Added.Exit);
    }
    placeTheRest();
    joinHandlers();
    Shape.analyse(Exits);
  }

private:
  std::unique_ptr<CFG> build(const Callable &Part) const {
    CFG::BuildOptions Options;
    Options.setAllAlwaysAdd().AddInitializers = true;
    if (!Part.Root || Code.hasErrors() || Part.Owner->isTemplated())
      return nullptr;
    return CFG::buildCFG(Part.Owner, const_cast<Stmt *>(Part.Root), &Code.context(), Options);
  }

  void addStep(Block &To, const Stmt *S) {
    const auto Index = Code.indexOf(S);
    if (!Index || Out.Points[*Index].In)
      return;
    Out.Points[*Index] = {&To, static_cast<unsigned>(To.Steps.size())};
    To.Steps.push_back(S);
  }

  static bool neverReturns(const CFGBlock &Source, const Block &Copy) {
    return Source.hasNoReturnElement() ||
           (!Copy.Steps.empty() && isa<CXXThrowExpr, ObjCAtThrowStmt>(Copy.Steps.back()));
  }

  void copySteps(const CFGBlock &Source, Block &Copy) {
    for (const CFGElement &Element : Source) {
      const auto Step = Element.getAs<CFGStmt>();
      if (!Step)
        continue;
      // Clang has no step for an initialiser that is in parentheses or has temporaries.
      if (const auto *Declaration = dyn_cast<DeclStmt>(Step->getStmt()))
        if (const auto *Local = dyn_cast<VarDecl>(*Declaration->decl_begin()); isLocal(Local))
          addStep(Copy, Local->getInit());
      addStep(Copy, Step->getStmt());
    }
    Copy.Terminator = Source.getTerminatorStmt();
    Copy.Label = Source.getLabel();
    Copy.Repeats = Source.getLoopTarget();
    if (isa_and_nonnull<GotoStmt, BreakStmt, ContinueStmt>(Copy.Terminator))
      addStep(Copy, Copy.Terminator);
    if (Source.getTerminatorCondition() && !isa<IndirectGotoStmt>(Copy.Terminator))
      Copy.Test = isa<SwitchStmt>(Copy.Terminator) ? cast<SwitchStmt>(Copy.Terminator)->getCond()
                                                   : Source.getLastCondition();
  }

  Ends copy(const CFG &Flow) {
    const std::size_t Base = Shape.Blocks.size();
    for (unsigned Count = Flow.getNumBlockIDs(); Count != 0; --Count)
      Shape.add();
    const auto CopyOf = [&](const CFGBlock &Source) -> Block & {
      return *Shape.Blocks[Base + Source.getBlockID()];
    };
    for (const CFGBlock *Source : Flow) {
      Block &Copy = CopyOf(*Source);
      copySteps(*Source, Copy);
      const bool Dispatches = isa_and_nonnull<CXXTryStmt, ObjCAtTryStmt>(Copy.Terminator);
      if (Dispatches)
        Dispatchers.push_back(&Copy);
      for (const CFGBlock *Successor : Source->succs())
        if (Successor &&
            !(Successor == &Flow.getExit() && (Dispatches || neverReturns(*Source, Copy))))
          BlockGraph::join(Copy, CopyOf(*Successor));
      if (Copy.Test && Copy.Next.size() == 2 && !isa<SwitchStmt>(Copy.Terminator))
        Copy.IfTrue = Copy.Next.front();
    }
    return {&CopyOf(Flow.getEntry()), &CopyOf(Flow.getExit())};
  }

  /// For code of which Clang makes no graph. No fix is proved from a graph, so this is harmless.
  Ends straightLine(const Callable &Part) {
    const Ends Added{&Shape.add(), &Shape.add()};
    BlockGraph::join(*Added.Entry, *Added.Exit);
    llvm::SmallVector<const Stmt *> Open;
    for (const Stmt *S : Code.within(Part.Root)) {
      while (!Open.empty() && !Code.contains(Open.back(), S))
        addStep(*Added.Entry, Open.pop_back_val());
      if (&Code.callableOf(S) == &Part)
        Open.push_back(S);
    }
    for (const Stmt *S : llvm::reverse(Open))
      addStep(*Added.Entry, S);
    return Added;
  }

  /// An expression that is no step of its own runs when its last operand has, and a statement
  /// when its first part does.
  void placeTheRest() {
    const auto Nodes = Code.nodes();
    std::vector<bool> Exact(Nodes.size());
    for (std::size_t At = 0; At < Nodes.size(); ++At)
      Exact[At] = Out.Points[At].In != nullptr;
    for (std::size_t At = Nodes.size(); At-- > 0;) {
      const Stmt *Outer = Code.parent(Nodes[At]);
      const auto Parent = Code.indexOf(Outer);
      if (!Parent || Exact[*Parent] || !Out.Points[At].In || isa<LambdaExpr, BlockExpr>(Outer))
        continue;
      if (!Out.Points[*Parent].In || !isa<Expr, DeclStmt>(Outer))
        Out.Points[*Parent] = Out.Points[At];
    }
    for (std::size_t At = 0; At < Out.Points.size(); ++At) {
      const Stmt *S = At < Nodes.size() ? Nodes[At] : nullptr;
      const Stmt *Outer = Code.parent(S);
      if (!Out.Points[At].In)
        Out.Points[At] = Outer && &Code.callableOf(Outer) == &Code.callableOf(S)
                             ? Out.pointOf(Outer)
                             : Point{&Out.entryOf(Code.callableOf(S)), 0};
    }
  }

  /// Any call in a try block may lead to its handlers.
  void joinHandlers() {
    for (Block *Dispatcher : Dispatchers) {
      const Stmt *Guarded = *Dispatcher->Terminator->child_begin();
      llvm::SmallPtrSet<const Block *, 8> Joined(Dispatcher->Previous.begin(),
                                                 Dispatcher->Previous.end());
      for (const Call &Invocation : Code.callsWithin(Guarded)) {
        const Block &From = Out.blockOf(Invocation.Site);
        if (&Code.callableOf(Invocation.Site) == &Code.callableOf(Guarded) &&
            Joined.insert(&From).second)
          BlockGraph::join(*Shape.Blocks[From.Number], *Dispatcher);
      }
    }
  }

  Graph &Out;
  Function &Code;
  BlockGraph &Shape;
  llvm::SmallVector<Block *> Dispatchers;
};

Graph::Graph(Function &Code) : Code(Code) { Builder(*this).run(); }

Graph::~Graph() = default;

} // namespace stringent
