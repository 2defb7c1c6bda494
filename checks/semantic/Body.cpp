#include "checks/semantic/Body.h"

#include "clang/AST/ASTLambda.h"
#include "clang/AST/DeclTemplate.h"

namespace stringent {

/// The code that a declaration brings with it, or null.
static const Stmt *codeOf(const NamedDecl *Owner) {
  if (const auto *Parameter = dyn_cast<ParmVarDecl>(Owner))
    return Parameter->getInit();
  if (const auto *Variable = dyn_cast<VarDecl>(Owner))
    return Variable->getInit();
  if (const auto *Field = dyn_cast<FieldDecl>(Owner))
    return Field->getInClassInitializer();
  return Owner->getBody();
}

Body::Body(const NamedDecl *Owner, Library &Models)
    : Owner(Owner), Context(Owner->getASTContext()), Broken(Owner->isInvalidDecl()) {
  Callables.push_back({Owner, codeOf(Owner)});
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(Owner))
    for (const CXXCtorInitializer *Initialiser : Constructor->inits())
      if (Initialiser->isWritten())
        add(Initialiser->getInit(), Initialiser->getAnyMember(), Models);
  add(codeOf(Owner), isFunction() ? nullptr : dyn_cast<ValueDecl>(Owner), Models);
}

static bool leavesOperandAlone(const Stmt *S) {
  const auto *Typeid = dyn_cast<CXXTypeidExpr>(S);
  return isa<UnaryExprOrTypeTraitExpr, CXXNoexceptExpr>(S) ||
         (Typeid && !Typeid->isPotentiallyEvaluated());
}

void Body::add(const Stmt *Root, const ValueDecl *Target, Library &Models) {
  if (const auto *Value = dyn_cast_or_null<Expr>(Root); Value && Target)
    Initialised[Value] = cast<ValueDecl>(Target->getCanonicalDecl());
  constexpr unsigned NoParent = ~0U;
  const std::size_t First = Nodes.size();
  llvm::SmallVector<unsigned, 64> Parents;
  // Not recursive: generated code has operator chains thousands deep.
  llvm::SmallVector<std::pair<const Stmt *, unsigned>, 32> Pending{{Root, NoParent}};
  llvm::SmallVector<const Stmt *, 16> Children;
  while (!Pending.empty()) {
    const auto [S, Parent] = Pending.pop_back_val();
    const auto Number = static_cast<unsigned>(Nodes.size());
    if (!S || !Index.try_emplace(S, Number).second)
      continue;
    Links Own = Parent == NoParent ? Links() : Shape[Parent];
    Own.Parent = Parent == NoParent ? nullptr : Nodes[Parent];
    if (!isa<Expr>(S) || !isa_and_nonnull<Expr>(Own.Parent))
      Own.Statement = S;
    if (isa_and_nonnull<LambdaExpr, BlockExpr>(Own.Parent) && !isa<Expr>(S))
      Own.Closure = ClosureNumbers.lookup(S);
    Own.Evaluated &= !Own.Parent || !leavesOperandAlone(Own.Parent);
    Own.End = Number + 1;
    Own.FirstCall = Calls.size();
    Depth = std::max(Depth, ++Own.Depth);
    Nodes.push_back(S);
    Shape.push_back(Own);
    Parents.push_back(Parent);
    note(S, Models);
    Children.clear();
    addChildren(S, Children);
    for (const Stmt *Child : llvm::reverse(Children))
      Pending.emplace_back(Child, Number);
  }
  for (std::size_t At = Nodes.size(); At > First + 1; --At) {
    unsigned &End = Shape[Parents[At - 1 - First]].End;
    End = std::max(End, Shape[At - 1].End);
  }
}

void Body::note(const Stmt *S, Library &Models) {
  if (isa<DeclRefExpr, MemberExpr, ObjCIvarRefExpr>(S)) {
    if (const ValueDecl *Named = namedBy(cast<Expr>(S)))
      References[Named].push_back(cast<Expr>(S));
  } else if (const auto *Return = dyn_cast<ReturnStmt>(S); Return && Return->getRetValue()) {
    Callables[Shape.back().Closure].Results.push_back(Return->getRetValue());
  } else if (const auto *Group = dyn_cast<DeclStmt>(S)) {
    for (const Decl *Declared : Group->decls()) {
      Broken |= Declared->isInvalidDecl();
      if (const auto *Variable = dyn_cast<VarDecl>(Declared))
        declare(Variable, Group);
    }
  } else if (const auto Invocation = Call::from(S, Models)) {
    Calls.push_back(*Invocation);
  }
  Broken |= isa<RecoveryExpr>(S);
  const auto *Binary = dyn_cast<BinaryOperator>(S);
  Branches |= isa<Expr>(S)
                  ? isa<AbstractConditionalOperator>(S) || (Binary && Binary->isLogicalOp())
                  : !isa<CompoundStmt, DeclStmt, ReturnStmt, NullStmt>(S);
}

void Body::declare(const VarDecl *Variable, const DeclStmt *Group) {
  if (Variable->isLocalExternDecl())
    return;
  Locals.push_back(Variable);
  Declarations[Variable] = Group;
  if (Variable->hasInit())
    Initialised[Variable->getInit()] = Variable;
}

void Body::addClosure(const Decl *Closure, const Expr *Creation,
                      llvm::SmallVectorImpl<const Stmt *> &Children) {
  const Stmt *Root = Closure->getBody();
  if (!Root)
    return;
  ClosureNumbers[Root] = Callables.size();
  ClosureNumbers[Closure] = Callables.size();
  Callables.push_back({Closure, Root, Creation});
  Children.push_back(Root);
}

void Body::addClosures(const LambdaExpr &Lambda, llvm::SmallVectorImpl<const Stmt *> &Children) {
  append_range(Children, Lambda.capture_inits());
  for (const LambdaCapture &Capture : Lambda.captures())
    if (const auto *Variable =
            Lambda.isInitCapture(&Capture) ? dyn_cast<VarDecl>(Capture.getCapturedVar()) : nullptr)
      Initialised[Variable->getInit()] = Variable;
  const FunctionTemplateDecl *Generic = Lambda.getDependentCallOperator();
  if (!Generic || Owner->isTemplated())
    return addClosure(Lambda.getCallOperator(), &Lambda, Children);
  for (const FunctionDecl *Special : Generic->specializations())
    addClosure(Special, &Lambda, Children);
}

void Body::addChildren(const Stmt *S, llvm::SmallVectorImpl<const Stmt *> &Children) {
  if (const auto *Pseudo = dyn_cast<PseudoObjectExpr>(S)) {
    append_range(Children, Pseudo->semantics());
  } else if (const auto *Opaque = dyn_cast<OpaqueValueExpr>(S)) {
    Children.push_back(Opaque->getSourceExpr());
  } else if (const auto *Block = dyn_cast<BlockExpr>(S)) {
    addClosure(Block->getBlockDecl(), Block, Children);
  } else if (const auto *Lambda = dyn_cast<LambdaExpr>(S)) {
    addClosures(*Lambda, Children);
  } else if (const auto *Region = dyn_cast<CapturedStmt>(S)) {
    Children.push_back(Region->getCapturedStmt());
  } else if (isa<InitListExpr>(S)) {
    copy_if(S->children(), std::back_inserter(Children), [](const Stmt *Child) {
      return Child && !isa<IntegerLiteral, FloatingLiteral>(cast<Expr>(Child)->IgnoreImpCasts());
    });
  } else {
    append_range(Children, S->children());
  }
}

bool Body::isInstantiation(const Stmt *Around) const {
  if (const auto *Variable = dyn_cast<VarDecl>(Owner);
      Variable && Variable->getTemplateInstantiationPattern())
    return true;
  const Decl *Innermost = callableOf(Around).Owner;
  const auto *Scope = dyn_cast<DeclContext>(Innermost);
  for (Scope = Scope ? Scope : Innermost->getDeclContext(); Scope; Scope = Scope->getParent()) {
    const auto *Function = dyn_cast<FunctionDecl>(Scope);
    const auto *Class = dyn_cast<CXXRecordDecl>(Scope);
    if ((Function && Function->isTemplateInstantiation()) ||
        (Class && Class->getTemplateInstantiationPattern()))
      return true;
  }
  return false;
}

std::optional<unsigned> Body::indexOf(const Stmt *S) const {
  const auto Entry = Index.find(S);
  return Entry == Index.end() ? std::nullopt : std::optional(Entry->second);
}

const Body::Links &Body::linksOf(const Stmt *S) const {
  static constexpr Links Outside;
  const auto At = indexOf(S);
  return At ? Shape[*At] : Outside;
}

llvm::ArrayRef<const Stmt *> Body::within(const Stmt *S) const {
  const auto At = indexOf(S);
  return At ? nodes().slice(*At, Shape[*At].End - *At) : llvm::ArrayRef<const Stmt *>();
}

bool Body::contains(const Stmt *Outer, const Stmt *Inner) const {
  const auto First = indexOf(Outer);
  const auto At = indexOf(Inner);
  return First && At && *At >= *First && *At < Shape[*First].End;
}

const Expr *Body::wrapped(const Expr *E) const {
  for (;;) {
    const auto *Outer = dyn_cast_or_null<Expr>(parent(E));
    if (!Outer || unwrap(Outer) != E)
      return E;
    E = Outer;
  }
}

const Expr *Body::withCasts(const Expr *E) const {
  while (const auto *Cast = dyn_cast_or_null<ExplicitCastExpr>(consumer(E)))
    E = Cast;
  return E;
}

const Callable *Body::callableFor(const Decl *Declared) const {
  if (declaresSameEntity(Declared, Owner))
    return &Callables.front();
  const unsigned Number = ClosureNumbers.lookup(Declared);
  return Number == 0 ? nullptr : &Callables[Number];
}

llvm::ArrayRef<Call> Body::callsWithin(const Stmt *S) const {
  const Links &Own = linksOf(S);
  if (Own.End == 0)
    return {};
  const std::size_t End = Own.End < Shape.size() ? Shape[Own.End].FirstCall : Calls.size();
  return calls().slice(Own.FirstCall, End - Own.FirstCall);
}

const Call *Body::callAt(const Stmt *S) const {
  if (!isa_and_nonnull<CallExpr, CXXConstructExpr, ObjCMessageExpr>(S))
    return nullptr;
  const unsigned Next = linksOf(S).FirstCall;
  return Next < Calls.size() && Calls[Next].Site == S ? &Calls[Next] : nullptr;
}

Body::Operand Body::operandOf(const Expr *E) const {
  E = wrapped(E);
  const Stmt *Outer = parent(E);
  if (const auto *Member = dyn_cast_or_null<MemberExpr>(Outer);
      Member && isa<CXXMethodDecl>(Member->getMemberDecl()))
    Outer = consumer(Member);
  const Call *Invocation = callAt(Outer);
  const auto Number = Invocation ? Invocation->numberOf(E) : std::nullopt;
  return Number ? Operand{Invocation, *Number} : Operand();
}

llvm::ArrayRef<const Expr *> Body::references(const ValueDecl *Declared) const {
  const auto Entry =
      Declared ? References.find(cast<ValueDecl>(Declared->getCanonicalDecl())) : References.end();
  return Entry == References.end() ? llvm::ArrayRef<const Expr *>() : Entry->second;
}

bool Body::mentions(const Stmt *S, const ValueDecl *Declared) const {
  const auto All = references(Declared);
  const auto *First =
      partition_point(All, [&](const Expr *Reference) { return indexOf(Reference) < indexOf(S); });
  return First != All.end() && contains(S, *First);
}

} // namespace stringent
