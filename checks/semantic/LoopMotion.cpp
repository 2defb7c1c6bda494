// The part of Loop that knows what changes from one pass to the next.
#include "checks/semantic/Loops.h"

namespace stringent {

static void addStepBy(BinaryOperatorKind Operator, std::optional<std::int64_t> Amount,
                      Motion &Total) {
  if (Operator == BO_Add || Operator == BO_Sub)
    ((Operator == BO_Add) == (Amount.value_or(1) >= 0) ? Total.Up : Total.Down) = true;
  else if (BinaryOperator::isMultiplicativeOp(Operator) || BinaryOperator::isShiftOp(Operator))
    (Operator == BO_Rem ? Total.Along : Total.Scales) = true;
  else
    Total.Along = true;
  Total.Strides |= Amount != 1 && Amount != -1;
}

/// The arithmetic of `++`, `+=` and their like.
static BinaryOperatorKind operatorOf(const Stmt *Step) {
  if (const auto *Unary = dyn_cast<UnaryOperator>(Step))
    return Unary->isIncrementOp() ? BO_Add : BO_Sub;
  if (const auto *Compound = dyn_cast<CompoundAssignOperator>(Step))
    return BinaryOperator::getOpForCompoundAssignment(Compound->getOpcode());
  const OverloadedOperatorKind Which = cast<CXXOperatorCallExpr>(Step)->getOperator();
  if (Which == OO_PlusPlus || Which == OO_PlusEqual)
    return BO_Add;
  return Which == OO_MinusMinus || Which == OO_MinusEqual ? BO_Sub : BO_Comma;
}

void Loop::addMotion(const Change &Repeated, Motion &Total) {
  if (Repeated.How == Change::Kind::Step)
    return addStepBy(operatorOf(Repeated.Site), Repeated.Value ? Code.numberOf(Repeated.Value) : 1,
                     Total);
  // A reader such as getline gives its pointer new text, and does not move it along the old.
  if (Repeated.By && Repeated.By->has(Trait::Unbounded) && Repeated.By->has(Trait::Into) &&
      Code.paths().referent(Repeated.By->argument(Trait::Into)) == Repeated.Target) {
    Total.Restarts = true;
    return;
  }
  if (Repeated.How != Change::Kind::Set)
    return addStepBy(BO_Comma, std::nullopt, Total);
  const auto IsItself = [&](const Expr *E) {
    return E == bare(E) && contains(E) && Code.paths().of(E) == Repeated.Target;
  };
  const auto *Sum = as<BinaryOperator>(Repeated.Value);
  if (Sum && !Sum->isAssignmentOp() && IsItself(bare(Sum->getLHS())))
    return addStepBy(Sum->getOpcode(), Code.numberOf(Sum->getRHS()), Total);
  // Only what this pass works out counts: a local that was set before the loop is a fixed value.
  llvm::SmallPtrSet<const Expr *, 8> Seen;
  for (llvm::SmallVector<const Expr *> Pending{Repeated.Value}; !Pending.empty();)
    for (const Expr *Part : Code.all<Expr>(Pending.pop_back_val())) {
      if (!Code.spend() || Repeated.Declares)
        break;
      if (IsItself(Part))
        return addStepBy(BO_Comma, std::nullopt, Total);
      if (!isa<DeclRefExpr>(Part) || !isAutomatic(variableOf(Part)))
        continue;
      for (const Change *Last : Code.values().reaching(Part).Changes)
        if (const auto *Maker = Last ? dyn_cast<Expr>(Last->Site) : nullptr;
            Maker && contains(Maker) && Seen.insert(Maker).second)
          Pending.push_back(Maker);
    }
  (alwaysRuns(Repeated.Site) ? Total.Restarts : Total.Jumps) = true;
}

Motion Loop::motionOf(const Path *Storage) {
  if (!Storage)
    return {};
  if (const auto Entry = Motions.find(Storage); Entry != Motions.end())
    return Entry->second;
  Motion Total{.Restarts = declares(Storage->variable())};
  const auto Repeated = changesOf(*Storage);
  for (const Change *Listed : Repeated) {
    if (Listed->Target->Shape == Storage->Shape)
      addMotion(*Listed, Total);
    else if (Listed->How == Change::Kind::Set || Listed->How == Change::Kind::Step)
      Total.Restarts = true;
    else
      Total.Jumps = true;
  }
  // The counter of an inner loop starts afresh, even where only some passes come to that loop.
  const auto *Start = llvm::find_if(
      Repeated, [&](const Change *Listed) { return Listed->How == Change::Kind::Set && Ring; });
  if (Total.Jumps && Start != Repeated.end())
    Total.Restarts |= llvm::all_of(Repeated,
                                   [&](const Change *Listed) {
                                     return Listed == *Start ||
                                            Code.graph().dominates((*Start)->Site, Listed->Site);
                                   }) &&
                      Repeated.size() > 1;
  for (const Path *Part = Storage; Part; Part = Part->Parent)
    Total.Restarts |= subscriptVaries(*Part);
  return Motions[Storage] = Total;
}

/// Whether equal arguments give an equal result, as far as its declaration tells.
static bool isAccessor(const Call &Access) {
  return Access.isPure() || Access.leavesObject() || Access.isConstruction() ||
         Access.returns("characters") || Access.returns("element") || Access.returns("argument") ||
         (isa<CXXOperatorCallExpr>(Access.Site) && !Access.Object && !assignmentOf(Access.Site));
}

bool Loop::nameVaries(const Expr *Name) {
  const auto *Variable = variableOf(Name);
  if (declares(Variable) && Variable->getType()->isReferenceType())
    return !Variable->hasInit() || isa<ParmVarDecl>(Variable) || varies(Variable->getInit());
  const Path *Storage = Code.paths().of(Name);
  if (!Storage)
    return false;
  const auto Repeated = changesOf(*Storage);
  if (Repeated.empty() && !declares(Storage->variable()))
    return false;
  // A local that is given the same value in each pass is as good as that value.
  if (const Expr *Value = Code.valueOf(Name); Value != Name && Code.indexOf(Value))
    return varies(Value);
  // An object that is edited in place is still the same one; an iterator that is moved is not.
  const auto KeepsIdentity = [&](const Change *Listed) {
    return Listed->How != Change::Kind::Set && Listed->By && Listed->By->size() != 0 &&
           destructorOf(Name->getType()) && Listed->By->Object &&
           Code.paths().referent(Listed->By->Object) == Listed->Target;
  };
  return declares(Storage->variable()) || !llvm::all_of(Repeated, KeepsIdentity);
}

bool Loop::subscriptVaries(const Path &Element) {
  // A path keeps the first place where its subscript is written, which may be in another loop.
  if (!Element.Index || contains(Element.Index))
    return varies(Element.Index);
  return llvm::any_of(Code.all<Expr>(Element.Index), [&](const Expr *Name) {
    return isa<DeclRefExpr, MemberExpr>(Name) && motionOf(Name).changes();
  });
}

bool Loop::varies(const Expr *E) {
  if (!contains(E))
    return false;
  // The entry comes first, since a value may be worked out from itself.
  if (const auto [Entry, New] = Varying.try_emplace(E, true); !New)
    return Entry->second;
  const auto Varies = [&](const Stmt *S) {
    const auto *Part = dyn_cast<Expr>(S);
    if (!Code.spend())
      return true;
    if (!Part || Part != bare(Part) || !Code.isEvaluated(Part))
      return false;
    if (const Call *Access = Code.callAt(Part))
      return !isAccessor(*Access);
    if (namedBy(Part))
      return nameVaries(Part);
    // A pointer or a number that is loaded from a slot which the loop stores to.
    const Path *Slot =
        Part->isGLValue() && Code.wrapped(Part)->isPRValue() && !Part->getType()->isArrayType()
            ? Code.paths().of(Part)
            : nullptr;
    return Slot && !changesOfShape(*Slot).empty();
  };
  const bool Differs = llvm::any_of(Code.within(E), Varies);
  return Varying[E] = Differs;
}

} // namespace stringent
