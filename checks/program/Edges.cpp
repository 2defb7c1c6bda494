// Under which circumstances a function calls another, or touches a static.
#include "checks/program/Calls.h"
#include "checks/semantic/Loops.h"
#include "checks/semantic/Occasions.h"

#include "clang/AST/StmtOpenMP.h"

namespace stringent {

/// The innermost OpenMP directive around S that satisfies Test, or null.
static const Stmt *directiveAround(const Function &Code, const Stmt *S,
                                   llvm::function_ref<bool(const OMPExecutableDirective &)> Test) {
  if (!Code.unit().language().OpenMP)
    return nullptr;
  for (const Stmt *Outer = Code.parent(S); Outer; Outer = Code.parent(Outer))
    if (const auto *Directive = dyn_cast<OMPExecutableDirective>(Outer);
        Directive && Test(*Directive))
      return Directive;
  return nullptr;
}

Key callerAt(const Function &Code, const Stmt *S, Facts &Out) {
  const Key Owner = Out.symbolOf(Code.callableOf(S).Owner);
  const Stmt *Region = directiveAround(Code, S, [](const OMPExecutableDirective &Directive) {
    return isOpenMPParallelDirective(Directive.getDirectiveKind());
  });
  return Region && &Code.callableOf(Region) == &Code.callableOf(S)
             ? mix(Owner, *Code.indexOf(Region)) & SymbolMask
             : Owner;
}

bool startsThread(const Function &Code, const Call &Invocation) {
  if (Invocation.has(Trait::Spawns))
    return true;
  // A container builds its thread from the arguments.
  return Invocation.has(Trait::Stores) && Invocation.Object &&
         Code.unit()
             .Models.of(elementOf(Invocation.Object->getType(), Code.context()))
             .has(Trait::Spawns);
}

EdgeWriter::EdgeWriter(Function &Code, Facts &Out) : Code(Code), Out(Out) {
  for (const Call &Invocation : Code.calls()) {
    if (Invocation.has(Trait::Locks) ||
        (Invocation.isConstruction() && Code.kindOf(Invocation.Site->getType()) == Kind::Lock))
      Locks.push_back(&Invocation);
    if (!startsThread(Code, Invocation))
      continue;
    // Threads are mostly joined in a loop, and the way past that loop is not taken.
    const auto Waits = [&](const Stmt *S) {
      return Code.callAt(S) && Code.callAt(S)->has(Trait::Waits);
    };
    llvm::SmallPtrSet<const Stmt *, 16> AfterWait;
    for (const Call &Other : Code.calls())
      if (Waits(Other.Site))
        Code.graph().walkAfter(Other.Site, [&](const Stmt *S) {
          return AfterWait.insert(S).second ? Walk::GoOn : Walk::EndPath;
        });
    Code.graph().walkAfter(Invocation.Site, [&](const Stmt *S) {
      return !Waits(S) && !AfterWait.contains(S) && AmongThreads.insert(S).second ? Walk::GoOn
                                                                                  : Walk::EndPath;
    });
  }
}

bool EdgeWriter::isLocked(const Stmt *Site) {
  const auto Holds = [&](const Call *Lock) {
    if (!Code.spend())
      return true;
    if (Lock->isConstruction() &&
        !Code.contains(Code.parent(Code.parent(Code.statementOf(Lock->Site))), Site))
      return false;
    // A lock under a condition is mostly taken whenever there are threads.
    return Code.graph().canFollow(Lock->Site, Site) || Code.isInClosure(Site);
  };
  return llvm::any_of(Locks, Holds) ||
         directiveAround(Code, Site, [](const OMPExecutableDirective &Directive) {
           return isa<OMPCriticalDirective, OMPAtomicDirective, OMPSingleDirective,
                      OMPMasterDirective, OMPOrderedDirective>(Directive);
         });
}

Flags<Circumstance> EdgeWriter::circumstancesOf(const Stmt *Site, unsigned &Count) {
  Flags<Circumstance> When;
  for (Loop *Repeat : Code.loops().allAround(Site)) {
    When.addIf(!Repeat->isShort(), Circumstance::InLoop);
    Count =
        std::min<std::uint64_t>(Count * (Repeat->isShort() ? *Repeat->maxPasses() : 1), 1U << 16);
  }
  const bool IsInitialiser = !Code.isFunction() && !Code.isInClosure(Site);
  const bool Once = Code.isFunction() && initialisesStatic(Code, Site);
  return When.addIf(!IsInitialiser && !Code.alwaysRuns(Site), Circumstance::Conditional)
      .addIf(isOnErrorPath(Code, Site), Circumstance::OnFailure)
      .addIf(Once, Circumstance::Once)
      .addIf(Once || isLocked(Site), Circumstance::Locked)
      .addIf(AmongThreads.contains(Site), Circumstance::AmongThreads);
}

void EdgeWriter::add(const Stmt *Site, Key To, Flags<Link> What,
                     llvm::function_ref<std::string()> Name, Flags<Circumstance> Also) {
  constexpr Flags<Circumstance> IfAny = Circumstance::InLoop | Circumstance::AmongThreads;
  if (!Code.isEvaluated(Site))
    return;
  const Key From = callerAt(Code, Site, Out);
  const unsigned Order = Code.indexOf(Site).value_or(0);
  unsigned Count = 1;
  const Flags<Circumstance> When = circumstancesOf(Site, Count) | Also;
  const auto [Entry, New] =
      Edges.insert({{From, To, What.bits()}, {From, To, What, When, 0, Order}});
  Edge &Listed = Entry->second;
  // The note points at the place that is most certain to run.
  if (New || !((Listed.When - IfAny) - When).empty())
    Listed.Where = Out.because(Site, Name());
  Listed.When = (Listed.When & When) | ((Listed.When | When) & IfAny);
  Listed.Count += Count;
  Listed.First = std::min(Listed.First, Order);
  Listed.Last = std::max(Listed.Last, Order);
}

void EdgeWriter::finish() { append_range(Out.summary().Edges, llvm::make_second_range(Edges)); }

} // namespace stringent
