#include "checks/analysis/Body.h"

#include "clang/AST/DeclObjC.h"
#include "clang/AST/DeclTemplate.h"

namespace stringent {

bool isLoop(const Stmt *S) {
  return isa<ForStmt, WhileStmt, DoStmt, CXXForRangeStmt, ObjCForCollectionStmt>(S);
}

Body::Body(const Decl *Owner, Library &Models) : Owner(cast<NamedDecl>(Owner)) {
  Broken = Owner->isInvalidDecl();
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(Owner))
    for (const CXXCtorInitializer *One : Constructor->inits())
      if (One->isWritten())
        add(One->getInit(), One->getAnyMember());
  if (const auto *Variable = dyn_cast<VarDecl>(Owner))
    add(Variable->getInit(), Variable);
  else if (const auto *Field = dyn_cast<FieldDecl>(Owner))
    add(Field->getInClassInitializer(), Field);
  else
    add(Owner->getBody(), nullptr);

  for (std::size_t At = Nodes.size(); At-- > 0;)
    if (Shape[At].Parent) {
      unsigned &End = Shape[order(Shape[At].Parent)].End;
      End = std::max(End, Shape[At].End);
    }
  for (const Stmt *S : Nodes) {
    if (isa<DeclRefExpr, MemberExpr, ObjCIvarRefExpr>(S)) {
      if (const ValueDecl *Named = namedBy(cast<Expr>(S)))
        References[Named].push_back(cast<Expr>(S));
    } else if (auto Made = Call::from(S, Models)) {
      Calls.push_back(*Made);
    }
  }
  for (const Call &One : Calls)
    if (declaresSameEntity(One.Callee, Owner) && (!One.Object || as<CXXThisExpr>(One.Object)))
      Recursive = &One;
}

void Body::pushChildren(const Stmt *S, llvm::SmallVectorImpl<const Stmt *> &Children) {
  if (const auto *Pseudo = dyn_cast<PseudoObjectExpr>(S)) {
    append_range(Children, Pseudo->semantics());
  } else if (const auto *Opaque = dyn_cast<OpaqueValueExpr>(S)) {
    Children.push_back(Opaque->getSourceExpr());
  } else if (const auto *Block = dyn_cast<BlockExpr>(S)) {
    Children.push_back(Block->getBody());
  } else if (const auto *Lambda = dyn_cast<LambdaExpr>(S)) {
    append_range(Children, Lambda->capture_inits());
    for (const LambdaCapture &Capture : Lambda->captures())
      if (const auto *Variable = Lambda->isInitCapture(&Capture)
                                     ? dyn_cast<VarDecl>(Capture.getCapturedVar())
                                     : nullptr)
        Initialised[Variable->getInit()] = Variable;
    const FunctionTemplateDecl *Generic = Lambda->getDependentCallOperator();
    if (!Generic || Owner->isTemplated())
      Children.push_back(Lambda->getBody());
    else
      for (const FunctionDecl *Special : Generic->specializations())
        Children.push_back(Special->getBody());
  } else if (isa<InitListExpr>(S)) {
    copy_if(S->children(), std::back_inserter(Children), [](const Stmt *Child) {
      return Child && !isa<IntegerLiteral, FloatingLiteral>(cast<Expr>(Child)->IgnoreImpCasts());
    });
  } else {
    append_range(Children, S->children());
  }
  if (const auto *Group = dyn_cast<DeclStmt>(S))
    for (const Decl *One : Group->decls()) {
      Broken |= One->isInvalidDecl();
      if (const auto *Variable = dyn_cast<VarDecl>(One);
          Variable && !Variable->isLocalExternDecl()) {
        Locals.push_back(Variable);
        Declarations[Variable] = Group;
        if (Variable->hasInit())
          Initialised[Variable->getInit()] = Variable;
      }
    }
}

void Body::add(const Stmt *Root, const ValueDecl *Target) {
  if (Root && Target)
    Initialised[cast<Expr>(Root)] = cast<ValueDecl>(Target->getCanonicalDecl());
  // Not recursive: generated code has operator chains thousands deep.
  llvm::SmallVector<std::pair<const Stmt *, const Stmt *>, 32> Pending{{Root, nullptr}};
  llvm::SmallVector<const Stmt *, 16> Children;
  while (!Pending.empty()) {
    const auto [S, Parent] = Pending.pop_back_val();
    if (!S || !Index.try_emplace(S, Nodes.size()).second)
      continue;
    Nodes.push_back(S);
    Shape.push_back({Parent, static_cast<unsigned>(Nodes.size())});
    Broken |= isa<RecoveryExpr>(S);
    Labelled |= isa<LabelStmt>(S);
    Children.clear();
    pushChildren(S, Children);
    for (const Stmt *Child : llvm::reverse(Children))
      Pending.emplace_back(Child, S);
  }
}

bool Body::isInstantiation() const {
  if (const auto *Variable = dyn_cast<VarDecl>(Owner);
      Variable && Variable->getTemplateInstantiationPattern())
    return true;
  const auto *Scope = isFunction() ? cast<DeclContext>(Owner) : Owner->getDeclContext();
  for (; Scope; Scope = Scope->getParent()) {
    const auto *Function = dyn_cast<FunctionDecl>(Scope);
    const auto *Class = dyn_cast<CXXRecordDecl>(Scope);
    if ((Function && Function->isTemplateInstantiation()) ||
        (Class && Class->getTemplateInstantiationPattern()))
      return true;
  }
  return false;
}

llvm::ArrayRef<const Stmt *> Body::within(const Stmt *S) const {
  const auto Found = Index.find(S);
  if (Found == Index.end())
    return {};
  return nodes().slice(Found->second, Shape[Found->second].End - Found->second);
}

bool Body::contains(const Stmt *Outer, const Stmt *Inner) const {
  const auto Found = Index.find(Inner);
  return Outer && Found != Index.end() && Found->second >= order(Outer) &&
         Found->second - order(Outer) < within(Outer).size();
}

const Stmt *Body::parent(const Stmt *S) const {
  const auto Found = Index.find(S);
  return Found == Index.end() ? nullptr : Shape[Found->second].Parent;
}

llvm::ArrayRef<const Stmt *> Body::following(const Stmt *S) const {
  constexpr std::size_t Nearby = 48;
  const auto *Block = dyn_cast_or_null<CompoundStmt>(parent(S));
  const llvm::ArrayRef<const Stmt *> All =
      Block ? llvm::ArrayRef<const Stmt *>(Block->body_begin(), Block->size())
            : llvm::ArrayRef<const Stmt *>();
  return llvm::ArrayRef(
             partition_point(All, [&](const Stmt *One) { return order(One) <= order(S); }),
             All.end())
      .take_front(Nearby);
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

const Expr *Body::closureAround(const Stmt *S) const {
  for (const Stmt *Outer = parent(S); Outer; S = std::exchange(Outer, parent(Outer)))
    if (isa<LambdaExpr, BlockExpr>(Outer) && !isa<Expr>(S))
      return cast<Expr>(Outer);
  return nullptr;
}

bool Body::isEvaluated(const Stmt *S) const {
  for (; isa_and_nonnull<Expr>(S); S = parent(S))
    if (const auto *Typeid = dyn_cast<CXXTypeidExpr>(S);
        isa<UnaryExprOrTypeTraitExpr, CXXNoexceptExpr>(S) ||
        (Typeid && !Typeid->isPotentiallyEvaluated()))
      return false;
  return true;
}

llvm::ArrayRef<Call> Body::callsWithin(const Stmt *S) const {
  const auto From = [this](std::size_t At) {
    return partition_point(calls(), [&](const Call &One) { return order(One.Site) < At; });
  };
  return {From(order(S)), From(order(S) + within(S).size())};
}

const Call *Body::callAt(const Stmt *S) const {
  if (!isa_and_nonnull<CallExpr, CXXConstructExpr, ObjCMessageExpr>(S))
    return nullptr;
  const llvm::ArrayRef<Call> Found = callsWithin(S);
  return !Found.empty() && Found.front().Site == S ? &Found.front() : nullptr;
}

std::pair<const Call *, int> Body::callTaking(const Expr *E) const {
  E = wrapped(E);
  const Stmt *Outer = parent(E);
  if (const auto *Member = dyn_cast_or_null<MemberExpr>(Outer);
      Member && isa<CXXMethodDecl>(Member->getMemberDecl()))
    Outer = consumer(Member);
  const Call *Taker = callAt(Outer);
  const auto Number = Taker ? Taker->numberOf(E) : std::nullopt;
  return {Number ? Taker : nullptr, Number.value_or(0)};
}

llvm::ArrayRef<const Expr *> Body::references(const ValueDecl *Declared) const {
  const auto Found =
      Declared ? References.find(cast<ValueDecl>(Declared->getCanonicalDecl())) : References.end();
  return Found == References.end() ? llvm::ArrayRef<const Expr *>() : Found->second;
}

bool Body::mentions(const Stmt *S, const ValueDecl *Declared) const {
  const auto All = references(Declared);
  const auto *First = partition_point(All, [&](const Expr *One) { return order(One) < order(S); });
  return First != All.end() && contains(S, *First);
}

llvm::SmallVector<const Expr *> Body::results() const {
  llvm::SmallVector<const Expr *> Values;
  for (const ReturnStmt *Return : all<ReturnStmt>())
    if (Return->getRetValue() && !closureAround(Return))
      Values.push_back(Return->getRetValue());
  return Values;
}

} // namespace stringent
