#include "checks/static/HeldResult.h"

#include "checks/semantic/Actions.h"
#include "checks/semantic/Loops.h"
#include "checks/semantic/Strings.h"
#include "checks/semantic/Values.h"

#include "llvm/ADT/SetVector.h"

namespace stringent {

namespace {

/// The reads of each variable, by the store whose value they may see.
class Reads {
public:
  explicit Reads(Function &Code) : Code(Code) {}

  /// In the order of the code. Store is null for a reference.
  llvm::SmallVector<const Expr *> of(const ValueDecl &Named, const Change *Store) {
    const Path *Place = Store ? Store->Target : nullptr;
    const auto [Entry, New] = Known.try_emplace({&Named, Place});
    for (const Expr *Name : New ? Code.references(&Named) : llvm::ArrayRef<const Expr *>())
      add(Name, Place, Entry->second);
    llvm::SmallVector<const Expr *> All;
    std::ranges::set_union(
        Entry->second[Store], Entry->second[nullptr], std::back_inserter(All), {},
        [this](const Expr *Read) { return Code.indexOf(Read); },
        [this](const Expr *Read) { return Code.indexOf(Read); });
    return All;
  }

private:
  /// Those under null may see any store.
  using ByStore = std::map<const Change *, llvm::SmallVector<const Expr *, 2>>;

  void add(const Expr *Read, const Path *Place, ByStore &Into) {
    while (Place && Read && Code.paths().of(Read) != Place)
      Read = dyn_cast_or_null<ArraySubscriptExpr>(Code.consumer(Read));
    const Assignment Store = Read ? assignmentOf(Code.consumer(Read)) : Assignment();
    if (!Read || !Code.spend() || !Code.isEvaluated(Read) ||
        (Store.Plain && Store.Target == Code.wrapped(Read)))
      return;
    if (!Place)
      return Into[nullptr].push_back(Read);
    // A pointer that has been stepped is still in the same buffer.
    llvm::SmallSetVector<const Change *, 4> Before;
    const auto Add = [&](const Definitions &More) {
      Before.insert(More.Changes.begin(), More.Changes.end());
    };
    Add(Code.values().reaching(Read));
    for (std::size_t Next = 0; Next < Before.size() && Code.spend(); ++Next)
      if (const Change *Last = Before[Next]; Last && Last->How == Change::Kind::Step)
        Add(Code.values().reaching(*Place, assignmentOf(Last->Site).Target));
      else if (Last)
        Into[Last].push_back(Read);
  }

  Function &Code;
  std::map<std::pair<const ValueDecl *, const Path *>, ByStore> Known;
};

class ResultFollower {
public:
  ResultFollower(Function &Code, const Call &Maker, llvm::function_ref<bool(const Call &)> Matters)
      : Code(Code), Maker(Maker), Matters(Matters) {}

  HeldResult run() {
    if (const Stmt *Use = follow(Maker.Site); Use && Code.callAt(Use))
      for (const Call &Other : Code.callsWithin(Use))
        if (Code.spend() && Code.indexOf(Other.Site) > Code.indexOf(Maker.Site) &&
            !Code.contains(Maker.Site, Other.Site) &&
            Code.graph().canFollow(Maker.Site, Other.Site) && !isInOtherArm(Other.Site, Use))
          add(Other, Use, 1);
    while (!Holders.empty())
      followHolder(Holders.pop_back_val());
    llvm::sort(Result.Interruptions,
               [](const Interruption &A, const Interruption &B) { return A.By < B.By; });
    return std::move(Result);
  }

private:
  /// Where the pointer is kept, and from when on.
  struct Holder {
    const Stmt *Since = nullptr;
    const ValueDecl *Named = nullptr;
    /// Null for a reference.
    const Change *Store = nullptr;
  };

  /// Only a later pass of a loop could run both.
  bool isInOtherArm(const Expr *Site, const Stmt *Whole) const {
    return llvm::any_of(Code.all<ConditionalOperator>(Whole), [&](const auto *Choice) {
      return Code.contains(Choice->getTrueExpr(), Maker.Site) &&
             Code.contains(Choice->getFalseExpr(), Site);
    });
  }

  bool refers(const Expr *E) const {
    return E->getType()->isPointerType() || E->getType()->isArrayType() ||
           Code.kindOf(E->getType()) == Kind::View;
  }

  /// The expression around E that leads into the same storage, or null.
  const Expr *widen(const Expr *E) const {
    const auto *Outer = dyn_cast_or_null<Expr>(Code.parent(E));
    if (const auto [Taker, Number] = Code.operandOf(E); Taker) {
      const bool PointsInto =
          Taker->returns("position") || Taker->returns("argument") || Taker->returns("characters");
      const bool Views = Code.kindOf(Taker->Site->getType()) == Kind::View && Number <= 0;
      return Taker->isLibrary() && ((PointsInto && Taker->source() == E) || Views) ? Taker->Site
                                                                                   : nullptr;
    }
    const auto *Choice = dyn_cast_or_null<AbstractConditionalOperator>(Outer);
    if (Choice ? Choice->getCond() == E
               : !isa_and_nonnull<CastExpr, MemberExpr>(Outer) && !(Outer && innerOf(Outer) == E))
      return nullptr;
    // A pointer in a library's static record leads to more of its static storage.
    const bool IsPart =
        !isa<MemberExpr>(Outer) || !Outer->getType()->isPointerType() || Maker.isLibrary();
    return IsPart && (refers(Outer) ||
                      (Outer->isGLValue() && !Outer->getType()->isArithmeticType()) ||
                      addressedBy(dyn_cast_or_null<Expr>(Code.consumer(Outer))))
               ? Outer
               : nullptr;
  }

  /// Returns the code that reads through E; null if it is only stored, tested or compared.
  const Stmt *follow(const Expr *E) {
    for (E = Code.wrapped(E); refers(E) || E->isGLValue(); E = Code.wrapped(widen(E)))
      if (!widen(E))
        break;
    if (!refers(E) && !E->isGLValue())
      return E->getType()->isBooleanType() ? nullptr : E;
    if (hold(E))
      return nullptr;
    const Stmt *Outer = Code.parent(E);
    const auto *Unary = dyn_cast_or_null<UnaryOperator>(Outer);
    const bool IsTested =
        isa_and_nonnull<BinaryOperator, AbstractConditionalOperator, CastExpr>(Outer) ||
        (Unary && Unary->getOpcode() == UO_LNot);
    return !IsTested && isa_and_nonnull<Expr, ReturnStmt>(Outer)
               ? Code.operandOf(E).Of ? Code.operandOf(E).Of->Site : Outer
               : nullptr;
  }

  /// Returns whether E is stored.
  bool hold(const Expr *E) {
    if (const ValueDecl *Reference = Code.initialised(E);
        isLocal(Reference) && Reference->getType()->isReferenceType()) {
      if (Seen.insert(E).second && !Reference->isImplicit())
        Holders.push_back({E, Reference});
      return true;
    }
    const auto [Taker, Number] = Code.operandOf(E);
    if (Taker && Taker->lists(Trait::Stores, Number) && refers(E)) {
      const Expr *List = Taker->Object ? Taker->Object : Taker->argument(Trait::Container);
      const QualType Element =
          Taker->Object ? elementOf(List->getType(), Code.context()) : Code.context().VoidPtrTy;
      if (List && (Element->isPointerType() || Code.kindOf(Element) == Kind::View) &&
          loopWithMaker(Taker->Site) && !loopWithMaker(Taker->Site)->varies(List))
        Result.Filed = Taker->Site;
    }
    const Change *Store = refers(E) ? Code.values().storeOf(E) : nullptr;
    const Expr *Target = Store ? assignmentOf(Store->Site).Target : nullptr;
    const auto *Named = Store ? dyn_cast_or_null<ValueDecl>(Store->Target->Named) : nullptr;
    if (!Store || !(Target ? refers(Target)
                           : Named && (Named->getType()->isPointerType() ||
                                       Code.kindOf(Named->getType()) == Kind::View)))
      return false;
    if (Target && isOneOfMany(*Store, Target))
      Result.Filed = cast<Expr>(Store->Site);
    if (Target && !Named)
      Named = holderOf(Target);
    if (Named && Seen.insert(Store->Site).second)
      Holders.push_back({Store->Site, Named, Store});
    return true;
  }

  Loop *loopWithMaker(const Stmt *S) const {
    for (Loop *Repeat : Code.loops().allAround(S))
      if (!Repeat->isRecursion() && Repeat->repeats(S) && Repeat->contains(Maker.Site))
        return Repeat;
    return nullptr;
  }

  bool isOneOfMany(const Change &Store, const Expr *Target) const {
    const Path &Place = *Store.Target;
    if (!Place.Parent)
      return false;
    if (Loop *Repeat = loopWithMaker(Store.Site);
        Repeat && Place.variable() && (Place.Indirect || !Repeat->declares(Place.variable())))
      for (const Path *Step = &Place; Step; Step = Step->Parent)
        if (Step->Index
                ? Repeat->subscriptVaries(*Step)
                : Step->Last == Path::Step::Pointee && Repeat->motionOf(Step->Parent).changes())
          return true;
    // Each new object would get the same pointer.
    return isa<MemberExpr>(bare(Target)) && Place.Indirect &&
           (Place.variable() ? ownerOf(Code, &Place) != nullptr
                             : isa<CXXConstructorDecl>(Code.owner()));
  }

  /// A function that takes its own result again, to add to it, knows where that lies.
  bool isHandedBack(const Stmt *Use) const { return Maker.isOwn() && Use == Maker.Site; }

  void followHolder(const Holder &Held) {
    llvm::SmallVector<const Stmt *> Uses;
    for (const Expr *Read : Code.indexed<Reads>().of(*Held.Named, Held.Store))
      if (Code.spend() && &Code.callableOf(Read) == &Code.callableOf(Held.Since))
        if (const Stmt *Use = follow(Read); Use && !isHandedBack(Use))
          Uses.push_back(Use);
    if (!Uses.empty())
      findInterruptions(Held, Uses);
  }

  /// The calls that lie on a way from the store to a use on which the holder keeps its value.
  void findInterruptions(const Holder &Held, llvm::ArrayRef<const Stmt *> Uses) {
    const auto Replaces = [&](const Stmt *S) {
      return S == Held.Since ||
             (Held.Store && llvm::any_of(Code.paths().changesAt(S), [&](const Change *Other) {
                return Other->How != Change::Kind::Step &&
                       (Other->Target == Held.Store->Target ||
                        (Other->Target == Other->Target->Shape &&
                         Held.Store->Target->startsWith(*Other->Target) &&
                         Other->bearsOn(*Held.Store->Target)));
              }));
    };
    llvm::SmallPtrSet<const Stmt *, 16> Live;
    Code.graph().walkBefore(Uses, [&](const Stmt *S) {
      if (Replaces(S))
        return Walk::EndPath;
      Live.insert(S);
      return Walk::GoOn;
    });
    const auto IsFeasible = [&](const Block &From, const Block &To) {
      return Code.values().agreesWithGuardsOf(Held.Since, From, To);
    };
    Code.graph().walkAfter(
        Held.Since,
        [&](const Stmt *S) {
          if (!Live.contains(S))
            return Walk::EndPath;
          if (const Call *Other = Code.callAt(S); Other && Matters(*Other)) {
            const auto *Next = llvm::partition_point(Uses, [&](const Stmt *Use) {
              return Code.indexOf(Use) <= Code.indexOf(S) && (Use == S || !Code.contains(Use, S));
            });
            const Stmt *Use = Next == Uses.end() ? Uses.front() : *Next;
            add(*Other, Use, timesBetween(Held.Since, S, Use));
          }
          return Walk::GoOn;
        },
        IsFeasible);
  }

  unsigned timesBetween(const Stmt *Start, const Stmt *S, const Stmt *Use) const {
    constexpr std::uint64_t Many = 1U << 12;
    std::uint64_t Times = 0;
    for (Loop *Repeat : Code.loops().allAround(S))
      if (!Repeat->contains(Start) && !Repeat->isRecursion())
        Times = std::min(Many, std::max<std::uint64_t>(Times, 1) *
                                   std::min(Many, Repeat->maxPasses().value_or(Many)));
    // Calls in different branches do not add up.
    return Times != 0 ? Times : Code.graph().dominates(S, Use);
  }

  void add(const Call &Other, const Stmt *Use, unsigned Times) {
    if (Other.Site != Use && Matters(Other) && Listed.insert(&Other).second)
      Result.Interruptions.push_back({&Other, Use, Times});
  }

  Function &Code;
  const Call &Maker;
  llvm::function_ref<bool(const Call &)> Matters;
  HeldResult Result;
  llvm::SmallVector<Holder, 2> Holders;
  llvm::SmallPtrSet<const Stmt *, 4> Seen;
  llvm::SmallPtrSet<const Call *, 8> Listed;
};

} // namespace

HeldResult followResult(Function &Code, const Call &Maker,
                        llvm::function_ref<bool(const Call &)> Matters) {
  return ResultFollower(Code, Maker, Matters).run();
}

} // namespace stringent
