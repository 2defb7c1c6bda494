#include "checks/core/Matchers.h"

#include "checks/semantic/Constants.h"
#include "checks/semantic/Loops.h"
#include "checks/semantic/Strings.h"

using clang::ast_matchers::internal::ASTMatchFinder;
using clang::ast_matchers::internal::BoundNodesTreeBuilder;
using clang::ast_matchers::internal::DynTypedMatcher;

namespace stringent {
namespace {

/// Answers the matchers' questions about the tree from the function's own index. Clang's finder
/// would build a map of parents for the whole translation unit.
class FunctionFinder final : public ASTMatchFinder {
public:
  explicit FunctionFinder(Function &Code) : Code(Code) {}

  template <typename Node> bool matches(const Matcher<Node> &Pattern, const Node &Candidate) {
    BoundNodesTreeBuilder Unused;
    return Pattern.matches(Candidate, this, &Unused);
  }

  ASTContext &getASTContext() const override { return Code.context(); }
  bool IsMatchingInASTNodeNotSpelledInSource() const override { return false; }
  bool IsMatchingInASTNodeNotAsIs() const override { return false; }

  bool classIsDerivedFrom(const CXXRecordDecl *Class, const Matcher<NamedDecl> &Base,
                          BoundNodesTreeBuilder *Bound, bool Directly) override {
    return Class->hasDefinition() &&
           llvm::any_of(Class->bases(), [&](const CXXBaseSpecifier &Specifier) {
             const CXXRecordDecl *Parent = classOf(Specifier.getType());
             return Parent && (Base.matches(*Parent, this, Bound) ||
                               (!Directly && classIsDerivedFrom(Parent, Base, Bound, false)));
           });
  }

  bool objcClassIsDerivedFrom(const ObjCInterfaceDecl *Class, const Matcher<NamedDecl> &Base,
                              BoundNodesTreeBuilder *Bound, bool Directly) override {
    const ObjCInterfaceDecl *Parent = Class->getSuperClass();
    return Parent && (Base.matches(*Parent, this, Bound) ||
                      (!Directly && objcClassIsDerivedFrom(Parent, Base, Bound, false)));
  }

  Function &Code;

private:
  bool matchesAny(llvm::ArrayRef<const Stmt *> Nodes, const DynTypedMatcher &Pattern,
                  BoundNodesTreeBuilder *Bound) {
    return llvm::any_of(Nodes, [&](const Stmt *S) {
      return S && Pattern.matches(DynTypedNode::create(*S), this, Bound);
    });
  }

  bool matchesChildOf(const DynTypedNode &Node, ASTContext & /*Context*/,
                      const DynTypedMatcher &Pattern, BoundNodesTreeBuilder *Bound,
                      BindKind /*Which*/) override {
    return Node.get<Stmt>() &&
           matchesAny(llvm::to_vector(Node.get<Stmt>()->children()), Pattern, Bound);
  }

  bool matchesDescendantOf(const DynTypedNode &Node, ASTContext & /*Context*/,
                           const DynTypedMatcher &Pattern, BoundNodesTreeBuilder *Bound,
                           BindKind /*Which*/) override {
    const auto All = Code.within(Node.get<Stmt>());
    return !All.empty() && matchesAny(All.drop_front(), Pattern, Bound);
  }

  bool matchesAncestorOf(const DynTypedNode &Node, ASTContext & /*Context*/,
                         const DynTypedMatcher &Pattern, BoundNodesTreeBuilder *Bound,
                         AncestorMatchMode Mode) override {
    for (const Stmt *Outer = Code.parent(Node.get<Stmt>()); Outer;
         Outer = Mode == AMM_All ? Code.parent(Outer) : nullptr)
      if (matchesAny(Outer, Pattern, Bound))
        return true;
    return false;
  }

  bool isMatchingChildrenNotSpelledInSource() const override { return InImplicitChildren; }
  void setMatchingChildrenNotSpelledInSource(bool Now) override { InImplicitChildren = Now; }

  bool InImplicitChildren = false;
};

template <typename Node, typename Test>
class FunctionMatcher final : public ast_matchers::internal::MatcherInterface<Node> {
public:
  explicit FunctionMatcher(Test Holds) : Holds(Holds) {}

  bool matches(const Node &Candidate, ASTMatchFinder *Finder,
               BoundNodesTreeBuilder * /*Bound*/) const override {
    return Holds(Candidate, static_cast<FunctionFinder *>(Finder)->Code);
  }

private:
  Test Holds;
};

/// A matcher from a test that takes the node and its function.
template <typename Node, typename Test> Matcher<Node> matcherFor(Test Holds) {
  return Matcher<Node>(new FunctionMatcher<Node, Test>(Holds));
}

class RepeatedCalls {
public:
  explicit RepeatedCalls(Function &Code) : First(Code.calls().data()) {
    for (const Call &Invocation : Code.calls())
      Repeated.push_back(!Code.loops().around(Invocation.Site).empty());
  }

  bool has(const Call &Invocation) const { return Repeated[&Invocation - First]; }

private:
  const Call *First;
  llvm::SmallVector<bool> Repeated;
};

SourceLocation locationOf(const Decl *Declared) { return Declared->getLocation(); }
SourceLocation locationOf(const Stmt *S) {
  return isa<Expr>(S) ? cast<Expr>(S)->getExprLoc() : S->getBeginLoc();
}

template <typename Test> Matcher<Expr> callMatcherFor(Test Holds) {
  return matcherFor<Expr>([Holds](const Expr &E, Function &Code) {
    const Call *Invocation = Code.callAt(&E);
    return Invocation && Holds(*Invocation);
  });
}

} // namespace

void Matchers::run(const Inquiry &Setting) const {
  Function &Code = Setting.Code;
  FunctionFinder Finder(Code);
  const auto Try = [&](const auto &Listed, const auto *Candidate) {
    if (!Listed.Fits(Candidate) || !Finder.matches(Listed.Pattern, *Candidate))
      return;
    Suspect Case(Setting, locationOf(Candidate));
    Listed.Judge(Candidate, Case);
  };
  for (const Entry<Decl> &Listed : ForDeclarations) {
    // A field is tried with its class, whether or not it has an initialiser.
    if (!isa<FieldDecl>(Code.owner()))
      Try(Listed, static_cast<const Decl *>(Code.owner()));
    if (const auto *Class = dyn_cast<RecordDecl>(Code.owner()))
      for (const Decl *Field : Class->fields())
        Try(Listed, Field);
    for (const Decl *Local : Code.locals())
      Try(Listed, Local);
  }
  for (const Entry<Stmt> &Listed : ForStatements)
    for (const Stmt *S : Code.nodes())
      Try(Listed, S);
  for (const auto &[Pattern, Judge, IsRepeated] : ForCalls)
    for (const Call &Invocation : Code.calls())
      if ((!IsRepeated || Code.indexed<RepeatedCalls>().has(Invocation)) &&
          Finder.matches<Stmt>(Pattern, *Invocation.Site)) {
        Suspect Case(Setting, Invocation.Site->getExprLoc());
        Judge(Invocation, Case);
      }
}

Matcher<Expr> hasModel(Trait Which) {
  return callMatcherFor([Which](const Call &Invocation) { return Invocation.has(Which); });
}

Matcher<Expr> isOwnCall() { return callMatcherFor(std::mem_fn(&Call::isOwn)); }

Matcher<Expr> isLibraryCall() { return callMatcherFor(std::mem_fn(&Call::isLibrary)); }

Matcher<Expr> isConstantText() {
  return matcherFor<Expr>(
      [](const Expr &E, Function &Code) { return constantText(Code, &E).has_value(); });
}

Matcher<StringLiteral> isWideText() {
  return matcherFor<StringLiteral>(
      [](const StringLiteral &Text, Function & /*Code*/) { return Text.getCharByteWidth() > 1; });
}

Matcher<Stmt> isEvaluated() {
  return matcherFor<Stmt>([](const Stmt &S, Function &Code) { return Code.isEvaluated(&S); });
}

Matcher<Decl> isOwnCode() {
  return matcherFor<Decl>([](const Decl &Declared, Function &Code) {
    return !Declared.isImplicit() && !Code.unit().isLibraryText(Declared.getLocation());
  });
}

Matcher<QualType> isOfKind(Flags<Kind> Kinds) {
  return matcherFor<QualType>(
      [Kinds](const QualType &Type, Function &Code) { return Kinds.has(Code.kindOf(Type)); });
}

Matcher<QualType> isStringAddress() {
  return matcherFor<QualType>(
      [](const QualType &Type, Function &Code) { return isStringPointer(Code.unit(), Type); });
}

} // namespace stringent
