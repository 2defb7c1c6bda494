// An index of the syntax of one function or initialiser, with the lambdas and blocks in it.
#pragma once

#include "checks/semantic/Call.h"

namespace stringent {

/// The function itself, or one of its lambdas or blocks.
struct Callable {
  const Decl *Owner = nullptr;
  /// Null for a declaration that has no code.
  const Stmt *Root = nullptr;
  /// The expression that makes the closure; null for the function itself.
  const Expr *Creation = nullptr;
  /// The values that it returns.
  llvm::SmallVector<const Expr *, 2> Results;
};

class Body {
public:
  /// Owner is a function, a method, a variable, a parameter or a field.
  Body(const NamedDecl *Owner, Library &Models);
  Body(const Body &) = delete;
  Body &operator=(const Body &) = delete;

  const NamedDecl *owner() const { return Owner; }
  const FunctionDecl *function() const { return dyn_cast<FunctionDecl>(Owner); }
  bool isFunction() const { return isa<FunctionDecl, ObjCMethodDecl>(Owner); }
  ASTContext &context() const { return Context; }
  /// Whether the code is half typed, so that nothing can be said of it.
  bool hasErrors() const { return Broken; }
  /// Whether one text stands for several types, so that an edit may not depend on types.
  bool isInstantiation(const Stmt *Around = nullptr) const;
  /// Whether all of it runs in order, so that no graph is needed to tell what does.
  bool isStraight() const { return !Branches; }
  /// Of the syntax tree.
  unsigned depth() const { return Depth; }

  /// In source order, each before its children. Number literals in lists are left out.
  llvm::ArrayRef<const Stmt *> nodes() const { return Nodes; }
  /// The node and all below it.
  llvm::ArrayRef<const Stmt *> within(const Stmt *S) const;
  template <typename T> auto all() const { return only<T>(nodes()); }
  template <typename T> auto all(const Stmt *S) const { return only<T>(within(S)); }
  template <typename T> static auto only(llvm::ArrayRef<const Stmt *> Part) {
    return llvm::map_range(llvm::make_filter_range(Part, llvm::IsaPred<T>),
                           [](const Stmt *Node) { return cast<T>(Node); });
  }
  /// Its place in nodes(); nothing if it is not a part of this body.
  std::optional<unsigned> indexOf(const Stmt *S) const;
  bool contains(const Stmt *Outer, const Stmt *Inner) const;
  const Stmt *parent(const Stmt *S) const { return linksOf(S).Parent; }
  /// The outermost expression that S is a part of; S itself if there is none.
  const Stmt *statementOf(const Stmt *S) const { return linksOf(S).Statement; }
  bool isEvaluated(const Stmt *S) const { return linksOf(S).Evaluated; }
  /// The outermost expression that strip() would turn into E.
  const Expr *wrapped(const Expr *E) const;
  /// The outermost written cast around E, or E itself.
  const Expr *withCasts(const Expr *E) const;
  /// What takes the value of E, past anything that only wraps it.
  const Stmt *consumer(const Expr *E) const { return parent(wrapped(E)); }
  /// The variable or field whose whole initialiser this is.
  const ValueDecl *initialised(const Expr *E) const { return Initialised.lookup(E); }

  /// The function itself comes first.
  llvm::ArrayRef<Callable> callables() const { return Callables; }
  const Callable &callableOf(const Stmt *S) const { return Callables[linksOf(S).Closure]; }
  /// Null unless the declaration is the function or one of its closures.
  const Callable *callableFor(const Decl *Declared) const;
  bool isInClosure(const Stmt *S) const { return linksOf(S).Closure != 0; }
  llvm::ArrayRef<const Expr *> results() const { return Callables.front().Results; }

  llvm::ArrayRef<Call> calls() const { return Calls; }
  llvm::ArrayRef<Call> callsWithin(const Stmt *S) const;
  const Call *callAt(const Stmt *S) const;
  /// The call that E is, past casts.
  const Call *callOf(const Expr *E) const { return callAt(bare(E)); }
  /// An expression as the argument of a call.
  struct Operand {
    const Call *Of = nullptr;
    int Number = 0;
  };
  Operand operandOf(const Expr *E) const;

  /// Variables declared in the body, parameters aside.
  llvm::ArrayRef<const VarDecl *> locals() const { return Locals; }
  const DeclStmt *declarationOf(const VarDecl *Local) const { return Declarations.lookup(Local); }
  /// The expressions that name a variable or a field, in source order.
  llvm::ArrayRef<const Expr *> references(const ValueDecl *Declared) const;
  bool mentions(const Stmt *S, const ValueDecl *Declared) const;

private:
  struct Links {
    const Stmt *Parent = nullptr;
    const Stmt *Statement = nullptr;
    unsigned End = 0;
    unsigned Depth = 0;
    /// The number of calls that come before it.
    unsigned FirstCall = 0;
    /// Indexes Callables.
    unsigned Closure = 0;
    bool Evaluated = true;
  };

  const Links &linksOf(const Stmt *S) const;
  void add(const Stmt *Root, const ValueDecl *Target, Library &Models);
  void note(const Stmt *S, Library &Models);
  void addChildren(const Stmt *S, llvm::SmallVectorImpl<const Stmt *> &Children);
  void addClosures(const LambdaExpr &Lambda, llvm::SmallVectorImpl<const Stmt *> &Children);
  void addClosure(const Decl *Closure, const Expr *Creation,
                  llvm::SmallVectorImpl<const Stmt *> &Children);
  void declare(const VarDecl *Variable, const DeclStmt *Group);

  const NamedDecl *Owner;
  ASTContext &Context;
  bool Broken = false;
  bool Branches = false;
  unsigned Depth = 0;
  std::vector<const Stmt *> Nodes;
  std::vector<Links> Shape;
  llvm::DenseMap<const Stmt *, unsigned> Index;
  llvm::SmallVector<Callable, 1> Callables;
  /// Indexes of Callables, by the closure's body and by its declaration.
  llvm::DenseMap<const void *, unsigned> ClosureNumbers;
  std::vector<Call> Calls;
  std::vector<const VarDecl *> Locals;
  llvm::SmallDenseMap<const VarDecl *, const DeclStmt *, 8> Declarations;
  llvm::SmallDenseMap<const Expr *, const ValueDecl *, 8> Initialised;
  llvm::SmallDenseMap<const ValueDecl *, llvm::SmallVector<const Expr *, 2>, 8> References;
};

} // namespace stringent
