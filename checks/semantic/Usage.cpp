// The part of Usage that follows a value through the expressions of one function.
#include "checks/semantic/Usage.h"

#include "checks/semantic/Graph.h"
#include "checks/semantic/Values.h"

namespace stringent {

Usage &Usage::follow(const Expr *E, Via How) {
  next({}, E, How);
  run();
  return *this;
}

Usage &Usage::follow(const ValueDecl *Variable, Via How) {
  alias({.How = How}, Variable);
  run();
  return *this;
}

void Usage::run() {
  while (!Pending.empty()) {
    const Value V = Pending.pop_back_val();
    Labels |= Use::Read;
    if (Code.spend())
      step(V);
    else
      lose(V, Use::Unknown);
  }
  // Two positions in the same storage compare alike wherever that lies.
  for (const auto &[Test, Side] : std::exchange(Comparisons, {}))
    if (!reaches(Test->getLHS()) || !reaches(Test->getRHS()))
      mark(Side, Use::Identified, Test);
}

llvm::SmallVector<const Expr *, 2> Usage::placesOf(Flags<Use> Any) const {
  llvm::SmallVector<const Expr *, 2> Places;
  for (const Access &Touch : Accesses)
    if (Touch.What.has(Any) && !Touch.Gate.Of)
      Places.push_back(Touch.Where);
  return Places;
}

void Usage::next(Value V, const Expr *E, Via How) {
  V.E = E;
  V.How = How;
  if (Met.insert(E).second)
    Pending.push_back(V);
}

void Usage::alias(const Value &V, const ValueDecl *Variable) {
  if (!Variable || !Names.insert(Variable))
    return;
  for (const Expr *Reference : Code.references(Variable))
    next(V, Reference, V.How);
  if (const auto *Decomposed = dyn_cast<DecompositionDecl>(Variable))
    for (const BindingDecl *Part : Decomposed->bindings())
      alias(V, Part);
  if (!Variable->getIdentifier() || !Code.isFunction())
    return;
  const Flags<Hiding> Hidden =
      Code.unit().Hidden.mentionsOf(Variable->getName(), Code.owner()->getSourceRange());
  Labels.addIf(!Hidden.empty(), Use::Doubted).addIf(Hidden.has(Hiding::Dropped), Use::Hidden);
}

bool Usage::isReadOnly(const Value &V) const {
  const QualType Type = V.E->getType();
  if (V.How == Via::Object)
    return isConstObject(Type);
  if (Type->isObjCObjectPointerType())
    return Code.kindOf(Type) == Kind::Handle;
  if (Type->isPointerType())
    return isConstObject(Type->getPointeeType());
  return V.ReadOnly || Code.kindOf(Type) == Kind::View;
}

void Usage::mark(const Value &V, Flags<Use> What, const Expr *Where) {
  if (Pointers == Loaded::Subject && !V.Inner)
    What = What & (Use::Unknown | Use::Kept | Use::Returned);
  if (What.empty())
    return;
  if (!V.Gate.Of)
    Labels |= What;
  Accesses.push_back({What, Where ? Where : V.E, V.Gate});
}

void Usage::lose(const Value &V, Flags<Use> What) {
  mark(V, What.addIf(!isReadOnly(V), Use::Written));
}

/// Whether the function assigns the static again later, so that the address was only lent.
static bool isTakenBack(Function &Code, const Expr *Target) {
  const Path *Static = Code.paths().of(Target);
  return llvm::any_of(Code.paths().changesOfShape(*Static), [&](const Change *Later) {
    return Later->How == Change::Kind::Set && !Code.contains(Later->Site, Target) &&
           Code.graph().canFollow(Target, Later->Site);
  });
}

bool isScratch(Function &Code, const VarDecl &Static) {
  if (!Static.isStaticLocal() || !Static.getType()->isPointerType())
    return false;
  const auto Changes = Code.paths().changesOfShape(*Code.paths().of(&Static));
  return llvm::all_of(Code.references(&Static), [&](const Expr *Name) {
    return llvm::any_of(Changes, [&](const Change *Store) {
      const Assignment Fresh = assignmentOf(Store->Site);
      return Code.spend() && Fresh.Plain &&
             (bare(Fresh.Target) == Name ||
              (!Code.contains(Store->Site, Name) && Code.graph().dominates(Store->Site, Name)));
    });
  });
}

/// The field that E names, if its record is a local that is only ever used by its fields.
static const FieldDecl *fieldOfPlainLocal(Function &Code, const Expr *E) {
  const auto *Member = as<MemberExpr>(E);
  const VarDecl *Record = Member && !Member->isArrow() ? variableOf(Member->getBase()) : nullptr;
  const auto IsFieldAccess = [&](const Expr *Name) {
    const auto *Access = dyn_cast_or_null<MemberExpr>(Code.consumer(Name));
    return Code.spend() && Access && isa<FieldDecl>(Access->getMemberDecl());
  };
  return isLocal(Record) && Record->getType()->isStructureType() &&
                 !Record->getType().isDestructedType() &&
                 llvm::all_of(Code.references(Record), IsFieldAccess)
             ? dyn_cast<FieldDecl>(Member->getMemberDecl())
             : nullptr;
}

void Usage::store(const Value &V, const ValueDecl *Variable, const Expr *Target) {
  if (Variable && V.How == Via::Object && !Variable->getType()->isReferenceType())
    return;
  const auto *Local = dyn_cast_or_null<VarDecl>(Variable);
  const bool IsDefault = Local && Local == Code.owner();
  if (isAutomatic(Local) && !IsDefault && (!Target || !Local->getType()->isReferenceType())) {
    if (!isReadOnly(V) && !Local->isImplicit() && !Local->getType()->getContainedAutoType())
      mark(V, Use::Mutable);
    return alias(V, Local);
  }
  if (const FieldDecl *Field = fieldOfPlainLocal(Code, Target)) {
    mark(V, Flags(Use::Doubted).addIf(!isReadOnly(V), Use::Mutable));
    return alias(V, Field);
  }
  lose(V, Use::Kept);
  const VarDecl *Home = Target ? storageOf(Target) : nullptr;
  if (isStatic(Home) && !V.Gate.Of && !V.Guessed && Code.paths().of(Target) &&
      !isTakenBack(Code, Target) && !isScratch(Code, *Home))
    Stashes.push_back({V.E, Home});
}

void Usage::stepCast(const Value &V, const CastExpr &Cast) {
  switch (Cast.getCastKind()) {
  case CK_ArrayToPointerDecay:
    if (!isa_and_nonnull<ArraySubscriptExpr>(Code.parent(&Cast)))
      mark(V, Use::Addressed);
    return next(V, &Cast, Via::Pointer);
  case CK_LValueToRValue:
    if (V.How == Via::Pointer)
      return next(V, &Cast, Via::Pointer);
    if (Pointers != Loaded::Elsewhere && Cast.getType()->isPointerType()) {
      Value Part = V;
      Part.Inner = true;
      next(Part, &Cast, Via::Pointer);
    }
    return;
  case CK_ToVoid:
  case CK_PointerToBoolean:
    return;
  case CK_PointerToIntegral:
    return lose(V, Use::Unknown);
  case CK_BitCast:
    // A block is aligned for any type, and may be larger than its text. A literal is neither.
    if (isCharacters(V.E->getType()) && !isCharacters(Cast.getType()) &&
        !Cast.getType()->isVoidPointerType())
      mark(V, Use::Overread | Use::Doubted);
    return next(V, &Cast, V.How);
  default:
    return next(V, &Cast, V.How);
  }
}

void Usage::stepOperator(const Value &V, const Expr &Outer) {
  const bool IsPointer = V.How == Via::Pointer;
  if (const Assignment Store = assignmentOf(&Outer)) {
    if (Store.Target == V.E && !IsPointer)
      mark(V, Use::Written);
    else if (Store.Target == V.E && !Store.Plain)
      mark(V, Use::Overread);
    else if (Store.Target != V.E && IsPointer)
      store(V, namedBy(Store.Target), Store.Target);
    if (Store.Target == V.E ? Outer.isGLValue() || (IsPointer && !Store.Plain) : IsPointer)
      next(V, &Outer, V.How);
    return;
  }
  if (const auto *Unary = dyn_cast<UnaryOperator>(&Outer)) {
    if (Unary->getOpcode() == UO_Deref) {
      mark(V, Use::Overread);
      next(V, Unary, Via::Object);
    } else if (Unary->getOpcode() == UO_AddrOf) {
      mark(V, Use::Addressed);
      IsPointer ? lose(V, Use::Unknown) : next(V, Unary, Via::Pointer);
    } else if (Unary->getOpcode() == UO_Extension) {
      next(V, Unary, V.How);
    }
    return;
  }
  const auto &Binary = cast<BinaryOperator>(Outer);
  if (Binary.isComparisonOp() && !isNull(Binary.getLHS(), Code.context()) &&
      !isNull(Binary.getRHS(), Code.context()))
    Comparisons.emplace_back(&Binary, V);
  else if (Binary.isPtrMemOp())
    lose(V, Use::Unknown);
  else if (Binary.isCommaOp() ? Binary.getRHS() == V.E : Binary.getType()->isPointerType())
    next(V, &Binary, V.How);
  if (Binary.isAdditiveOp() && Binary.getType()->isPointerType())
    mark(V, Use::Overread);
}

void Usage::stepStatement(const Value &V, const Stmt &Outer) {
  const auto *Block = dyn_cast<CompoundStmt>(&Outer);
  const auto *Enclosing = dyn_cast_or_null<StmtExpr>(Code.parent(&Outer));
  if (isa<ReturnStmt>(Outer) && Code.isInClosure(&Outer))
    lose(V, Use::Kept);
  else if (isa<ReturnStmt>(Outer))
    mark(V, Flags(Use::Returned).addIf(!isReadOnly(V), Use::Mutable));
  else if (Block && Enclosing && Block->body_back() == V.E)
    next(V, Enclosing, V.How);
  else if (isa<AsmStmt, CoreturnStmt, ObjCAtThrowStmt>(Outer))
    lose(V, Use::Unknown);
}

void Usage::step(const Value &V) {
  if (const ValueDecl *Variable = Code.initialised(V.E))
    return store(V, Variable, nullptr);
  const Stmt *Around = Code.parent(V.E);
  const auto *Outer = dyn_cast_or_null<Expr>(Around);
  if (!Outer)
    return Around ? stepStatement(V, *Around) : lose(V, Use::Unknown);
  if (Outer->isTypeDependent())
    return lose(V, Use::Unknown);
  if (const auto *Cast = dyn_cast<CastExpr>(Outer))
    return stepCast(V, *Cast);
  if (unwrap(Outer) == V.E)
    return next(V, Outer, V.How);
  if (const Body::Operand Given = Code.operandOf(V.E); Given.Of)
    return pass(V, *Given.Of, Given.Number);
  if (isa<UnaryOperator, BinaryOperator>(Outer))
    return stepOperator(V, *Outer);
  if (const auto *Member = dyn_cast<MemberExpr>(Outer))
    return next(V, Outer, Member->isArrow() ? Via::Object : V.How);
  if (isa<ArraySubscriptExpr, ObjCIvarRefExpr>(Outer)) {
    mark(V, Use::Overread);
    return next(V, Outer, Via::Object);
  }
  if (const auto *Choice = dyn_cast<AbstractConditionalOperator>(Outer))
    return Choice->getCond() == V.E ? void() : next(V, Outer, V.How);
  if (isa<CXXDeleteExpr>(Outer))
    return mark(V, Use::Freed, Outer);
  if (isa<InitListExpr>(Outer))
    return lose(V, Use::Kept);
  // A lambda's body names the captured variable itself, and is followed from there.
  if (!isa<LambdaExpr, PseudoObjectExpr, ArrayInitLoopExpr, UnaryExprOrTypeTraitExpr, CXXTypeidExpr,
           CXXNoexceptExpr>(Outer))
    lose(V, Use::Unknown);
}

} // namespace stringent
