// The part of Usage that follows a value through the expressions of one body.

#include "checks/analysis/Uses.h"

namespace stringent {

Usage &Usage::follow(const Expr *E, Via How) {
  Pending.push_back({E, How});
  run();
  return *this;
}

Usage &Usage::follow(const ValueDecl *Variable, Via How) {
  alias({nullptr, How}, Variable);
  run();
  return *this;
}

void Usage::run() {
  while (!Pending.empty()) {
    Labels |= use::Used;
    step(Pending.pop_back_val());
  }
}

void Usage::alias(const Value &V, const ValueDecl *Variable) {
  if (!Variable || !Followed.insert(Variable).second)
    return;
  for (const Expr *Reference : Code.references(Variable))
    next(V, Reference, V.How);
  if (const auto *Decomposed = dyn_cast<DecompositionDecl>(Variable))
    for (const BindingDecl *Part : Decomposed->bindings())
      alias(V, Part);
}

bool Usage::isReadOnly(const Value &V) const {
  const QualType Type = V.E->getType();
  if (V.How == Via::Object)
    return isConstObject(Type, U.Context);
  if (Type->isObjCObjectPointerType())
    return U.kindOf(Type) == Kind::Handle;
  if (Type->isPointerType())
    return isConstObject(Type->getPointeeType(), U.Context);
  return V.ReadOnly || U.kindOf(Type) == Kind::View;
}

void Usage::mark(const Value &V, LabelSet Kinds) {
  if (V.Gate != 0) {
    Gated.emplace_back(V.Gate, Kinds);
    return;
  }
  Labels |= Kinds;
  if ((Kinds & use::Written) != 0)
    Writes.push_back(V.E);
}

void Usage::lose(const Value &V, LabelSet Kinds) {
  mark(V, isReadOnly(V) ? Kinds : Kinds | use::Written);
}

void Usage::store(const Value &V, const ValueDecl *Variable, const Expr *Target) {
  const auto *Local = dyn_cast_or_null<VarDecl>(Variable);
  if (Variable && V.How == Via::Object && !Variable->getType()->isReferenceType())
    return;
  if (isAutomatic(Local) && (!Target || !Local->getType()->isReferenceType())) {
    if (!isReadOnly(V) && !Local->isImplicit() && !Local->getType()->getContainedAutoType())
      mark(V, use::Mutable);
    alias(V, Local);
    return;
  }
  lose(V, use::Kept);
  if (const VarDecl *Home = Target ? storageOf(Target) : nullptr;
      isStatic(Home) && V.Gate == 0 && !V.Guessed) {
    // A function that assigns the static again later only lends it the address.
    const auto Restores = [&](const Expr *Change) {
      return Code.order(Change) > Code.order(V.E) && assignmentOf(Change).Plain;
    };
    if (llvm::none_of(Code.changes(Variable), Restores))
      Stashes.emplace_back(V.E, Home);
  }
}

void Usage::stepCast(const Value &V, const CastExpr &Cast) {
  switch (Cast.getCastKind()) {
  case CK_ArrayToPointerDecay:
    if (!isa_and_nonnull<ArraySubscriptExpr>(Code.parent(&Cast)))
      mark(V, use::Addressed);
    return next(V, &Cast, Via::Pointer);
  case CK_LValueToRValue:
    if (V.How == Via::Pointer || (Owning && Cast.getType()->isPointerType()))
      next(V, &Cast, Via::Pointer);
    return;
  case CK_ToVoid:
  case CK_PointerToBoolean:
    return;
  case CK_PointerToIntegral:
    return lose(V, Unknown);
  default:
    return next(V, &Cast, V.How);
  }
}

void Usage::stepOperator(const Value &V, const Expr &Outer) {
  const bool Pointer = V.How == Via::Pointer;
  if (const Assignment Change = assignmentOf(&Outer)) {
    if (Change.Target != V.E) {
      if (Pointer) {
        store(V, namedBy(Change.Target), Change.Target);
        next(V, &Outer, V.How);
      }
    } else if (!Pointer) {
      mark(V, use::Written);
    } else if (!Change.Plain) {
      next(V, &Outer, V.How);
    }
    return;
  }
  if (const auto *Unary = dyn_cast<UnaryOperator>(&Outer)) {
    if (Unary->getOpcode() == UO_Deref)
      return next(V, Unary, Via::Object);
    if (Unary->getOpcode() == UO_Extension)
      return next(V, Unary, V.How);
    if (Unary->getOpcode() != UO_AddrOf)
      return;
    mark(V, use::Addressed);
    return Pointer ? lose(V, Unknown) : next(V, Unary, Via::Pointer);
  }
  const auto &Binary = cast<BinaryOperator>(Outer);
  if (Binary.isEqualityOp() && !isNull(Binary.getLHS(), U.Context) &&
      !isNull(Binary.getRHS(), U.Context))
    mark(V, use::Identified);
  else if (Binary.isPtrMemOp())
    lose(V, Unknown);
  else if (Binary.isCommaOp() ? Binary.getRHS() == V.E : Binary.getType()->isPointerType())
    next(V, &Binary, V.How);
}

void Usage::step(const Value &V) {
  if (const ValueDecl *Variable = Code.initialised(V.E))
    return store(V, Variable, nullptr);
  const Stmt *Outer = Code.parent(V.E);
  if (!Outer)
    return;
  const auto *E = dyn_cast<Expr>(Outer);
  if (E && E->isTypeDependent())
    return lose(V, Unknown);
  if (const auto *Cast = dyn_cast<CastExpr>(Outer))
    return stepCast(V, *Cast);
  if (E && unwrap(E) == V.E)
    return next(V, E, V.How);
  if (const auto [Taker, Number] = Code.callTaking(V.E); Taker)
    return pass(V, *Taker, Number);
  if (isa<UnaryOperator, BinaryOperator>(Outer))
    return stepOperator(V, *E);
  if (isa<MemberExpr, ArraySubscriptExpr>(Outer))
    return next(V, E,
                V.How == Via::Pointer && isa<MemberExpr>(E) && !cast<MemberExpr>(E)->isArrow()
                    ? V.How
                    : Via::Object);
  if (const auto *Choice = dyn_cast<AbstractConditionalOperator>(Outer))
    return Choice->getCond() == V.E ? void() : next(V, E, V.How);
  if (isa<ReturnStmt>(Outer))
    return Code.closureAround(Outer)
               ? lose(V, use::Kept)
               : mark(V, isReadOnly(V) ? use::Returned : use::Returned | use::Mutable);
  if (isa<UnaryExprOrTypeTraitExpr, CXXTypeidExpr, CXXNoexceptExpr>(Outer))
    return mark(V, use::Identified);
  if (isa<CXXDeleteExpr>(Outer)) {
    Frees.push_back(E);
    return mark(V, use::Freed);
  }
  // A lambda's body names the captured variable itself, and is followed from there.
  const bool IsResult = isa_and_nonnull<StmtExpr>(Code.parent(Outer)) &&
                        cast<CompoundStmt>(Outer)->body_back() == V.E;
  if (IsResult)
    next(V, cast<Expr>(Code.parent(Outer)), V.How);
  else if (isa<InitListExpr>(Outer))
    lose(V, use::Kept);
  else if ((E && !isa<LambdaExpr, PseudoObjectExpr, ArrayInitLoopExpr>(E)) ||
           isa<AsmStmt, CoreturnStmt>(Outer))
    lose(V, Unknown);
}

Key Usage::record(Key Node) const {
  U.fact(Node, Labels);
  for (const auto &[Where, Home] : Stashes)
    U.fact(Node, use::Stashed, detailFor(Home),
           U.because(Where, "the address is kept in " + quoted(Home) + " here"));
  for (const auto &[Gate, Kinds] : Gated)
    for (LabelSet Rest = Kinds; Rest != 0; Rest &= Rest - 1)
      U.flow({.From = Gate, .To = Node, .Kinds = use::Returned | Unknown, .Becomes = Rest & -Rest});
  return recordCallees(Node);
}

Key Usage::recordCallees(Key Node) const {
  for (const Callee &One : Callees) {
    Flow Edge{.From = One.Parameter,
              .To = Node,
              .Kinds = ~(use::Returned | (One.Guessed ? use::Stashed : 0)),
              .Gate = One.Gate,
              .GateKinds = use::Returned | Unknown};
    U.flow(Edge);
    Edge.Kinds = Unknown;
    Edge.Becomes = use::Written;
    if (!One.ReadOnly)
      U.flow(Edge);
  }
  return Node;
}

} // namespace stringent
