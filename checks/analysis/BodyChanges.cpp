// The part of Body that knows what changes a variable, and which value a reference sees.

#include "checks/analysis/Body.h"

namespace stringent {

const Expr *Body::changeAt(const Expr *Reference) const {
  const Expr *Whole = wrapped(Reference);
  if (!Whole->isGLValue() || Whole->getType().isConstQualified())
    return nullptr;
  const auto *Outer = dyn_cast_or_null<Expr>(parent(Whole));
  if (Outer && assignmentOf(Outer).Target == Whole)
    return Outer;
  if (const auto *Unary = dyn_cast_or_null<UnaryOperator>(Outer);
      Unary && Unary->getOpcode() == UO_AddrOf)
    return wrapped(Unary)->getType()->isPointerType() &&
                   wrapped(Unary)->getType()->getPointeeType().isConstQualified()
               ? nullptr
               : Unary;
  if (const auto [Taker, Number] = callTaking(Whole); Taker) {
    const bool Reads = Number == Receiver
                           ? Taker->leavesObject()
                           : (*Taker)->lists(Trait::Reads, Number) || (*Taker)->has(Trait::Pure);
    return Reads ? nullptr : Taker->Site;
  }
  const ValueDecl *Alias = initialised(Whole);
  return Alias && !Alias->isImplicit() ? Whole : nullptr;
}

llvm::ArrayRef<const Expr *> Body::changes(const ValueDecl *Declared) const {
  const auto [Found, New] = Changes.try_emplace(Declared);
  if (!New)
    return Found->second;
  for (const Expr *Reference : references(Declared))
    if (const Expr *Change = changeAt(Reference))
      Found->second.push_back(Change);
  sort(Found->second, [this](const Expr *A, const Expr *B) { return order(A) < order(B); });
  return Found->second;
}

std::optional<const Expr *> Body::lastChange(const Expr *Reference) const {
  Reference = bare(Reference);
  const VarDecl *Variable = variableOf(Reference);
  if (!isAutomatic(Variable))
    return std::nullopt;
  const auto All = changes(Variable);
  if (All.empty())
    return nullptr;
  const auto *Next = partition_point(All, [&](const Expr *One) {
    return order(One) < order(Reference) && !contains(One, Reference);
  });
  const Expr *Last = Next == All.begin() ? nullptr : Next[-1];
  // The change must be a statement of a block that holds the reference, or a condition before it.
  const Stmt *Scope = Last;
  for (const Stmt *Child = nullptr; isa_and_nonnull<Expr>(Scope);
       Child = std::exchange(Scope, parent(Scope)))
    if (const auto *Binary = dyn_cast<BinaryOperator>(Scope);
        Child && (isa<AbstractConditionalOperator>(Scope) ||
                  (Binary && Binary->isLogicalOp() && Child == Binary->getRHS())))
      return std::nullopt;
  if (const auto *If = dyn_cast_or_null<IfStmt>(Scope); If && contains(If->getCond(), Last))
    Scope = parent(If);
  else if (const auto *While = dyn_cast_or_null<WhileStmt>(Scope);
           Last && !isa_and_nonnull<CompoundStmt>(Scope) &&
           !(While && contains(While->getCond(), Last)))
    return std::nullopt;
  if (Last && !contains(Scope, Reference))
    return std::nullopt;
  const Stmt *Start = Last ? static_cast<const Stmt *>(Last) : declarationOf(Variable);
  for (const Stmt *Outer = parent(Reference); Outer && Next != All.end(); Outer = parent(Outer)) {
    const auto *For = dyn_cast<ForStmt>(Outer);
    if (contains(Outer, Start) && !(For && contains(For->getInit(), Start)))
      break;
    if (isa<LambdaExpr, BlockExpr>(Outer) || (isLoop(Outer) && contains(Outer, *Next)))
      return std::nullopt;
  }
  return Last;
}

const Expr *Body::valueOf(const Expr *E) const {
  constexpr int MaxSteps = 8;
  for (int Step = 0; Step < MaxSteps; ++Step) {
    const auto Change = lastChange(E);
    const VarDecl *Variable = variableOf(E);
    const Expr *Value = nullptr;
    if (Change && *Change && assignmentOf(*Change).Plain)
      Value = assignmentOf(*Change).Value;
    else if (Change && !*Change && !isa<ParmVarDecl>(Variable) &&
             !Variable->getType()->isArrayType())
      Value = Variable->getInit();
    // A variable may be initialised from itself.
    if (!Value || contains(Value, E))
      break;
    E = Value;
  }
  return bare(E);
}

} // namespace stringent
