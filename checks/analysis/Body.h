// An index of one function or initialiser, with the lambdas and blocks in it.
#pragma once

#include "checks/analysis/Call.h"

#include <map>

namespace stringent {

class Body {
public:
  /// Owner is a function, a method, or a variable or field with an initialiser.
  Body(const Decl *Owner, Library &Models);

  const NamedDecl *owner() const { return Owner; }
  const FunctionDecl *function() const { return dyn_cast<FunctionDecl>(Owner); }
  bool isFunction() const { return isa<FunctionDecl, ObjCMethodDecl>(Owner); }
  ASTContext &context() const { return Owner->getASTContext(); }
  /// Whether the code is half typed, so that nothing can be said of it.
  bool hasErrors() const { return Broken; }
  bool hasLabels() const { return Labelled; }
  /// Whether one text stands for several types, so that an edit may not depend on types.
  bool isInstantiation() const;

  /// In source order, each before its children. Number literals in lists are left out.
  llvm::ArrayRef<const Stmt *> nodes() const { return Nodes; }
  /// The node and all below it.
  llvm::ArrayRef<const Stmt *> within(const Stmt *S) const;
  template <typename T> auto all(const Stmt *S = nullptr) const {
    return llvm::map_range(
        llvm::make_filter_range(S ? within(S) : nodes(), [](const Stmt *N) { return isa<T>(N); }),
        [](const Stmt *N) { return cast<T>(N); });
  }
  /// Its place in nodes().
  std::size_t order(const Stmt *S) const { return Index.lookup(S); }
  bool contains(const Stmt *Outer, const Stmt *Inner) const;
  const Stmt *parent(const Stmt *S) const;
  /// The next statements of the block that S is a statement of. Only the first few dozen, which
  /// keeps searches linear in the size of a function.
  llvm::ArrayRef<const Stmt *> following(const Stmt *S) const;
  /// The outermost expression that strip() would turn into E.
  const Expr *wrapped(const Expr *E) const;
  /// The outermost written cast around E, or E itself.
  const Expr *withCasts(const Expr *E) const;
  /// What takes the value of E, past anything that only wraps it.
  const Stmt *consumer(const Expr *E) const { return parent(wrapped(E)); }
  /// The variable or field whose whole initialiser this is.
  const ValueDecl *initialised(const Expr *E) const { return Initialised.lookup(E); }
  /// The innermost lambda or block around it.
  const Expr *closureAround(const Stmt *S) const;
  bool isEvaluated(const Stmt *S) const;

  llvm::ArrayRef<Call> calls() const { return Calls; }
  llvm::ArrayRef<Call> callsWithin(const Stmt *S) const;
  const Call *callAt(const Stmt *S) const;
  /// The last call of the function to itself on the same object, or null.
  const Call *recursiveCall() const { return Recursive; }
  /// The call that E is, past casts.
  const Call *callOf(const Expr *E) const { return callAt(bare(E)); }
  /// The call that E is an argument of, and the argument's number.
  std::pair<const Call *, int> callTaking(const Expr *E) const;

  /// Variables declared in the body, parameters aside.
  llvm::ArrayRef<const VarDecl *> locals() const { return Locals; }
  const DeclStmt *declarationOf(const VarDecl *Local) const { return Declarations.lookup(Local); }
  /// The expressions that name a variable or a field.
  llvm::ArrayRef<const Expr *> references(const ValueDecl *Declared) const;
  bool mentions(const Stmt *S, const ValueDecl *Declared) const;
  /// The returns of the function itself that have a value.
  llvm::SmallVector<const Expr *> results() const;

  /// What may change a variable: an assignment, or the expression that lets its address out.
  llvm::ArrayRef<const Expr *> changes(const ValueDecl *Declared) const;
  /// The one change that a local's reference certainly sees: null for its initial value, nothing if
  /// there may be several.
  std::optional<const Expr *> lastChange(const Expr *Reference) const;
  /// The expression whose value a local holds there; E itself if it is no local or that is unclear.
  const Expr *valueOf(const Expr *E) const;

private:
  void add(const Stmt *Root, const ValueDecl *Target);
  void pushChildren(const Stmt *S, llvm::SmallVectorImpl<const Stmt *> &Children);
  const Expr *changeAt(const Expr *Reference) const;

  const NamedDecl *Owner;
  bool Broken = false;
  bool Labelled = false;
  std::vector<const Stmt *> Nodes;
  struct Links {
    const Stmt *Parent = nullptr;
    unsigned End = 0;
  };
  std::vector<Links> Shape;
  llvm::DenseMap<const Stmt *, unsigned> Index;
  std::vector<Call> Calls;
  const Call *Recursive = nullptr;
  std::vector<const VarDecl *> Locals;
  llvm::DenseMap<const VarDecl *, const DeclStmt *> Declarations;
  llvm::DenseMap<const Expr *, const ValueDecl *> Initialised;
  llvm::DenseMap<const ValueDecl *, llvm::SmallVector<const Expr *, 4>> References;
  mutable std::map<const ValueDecl *, llvm::SmallVector<const Expr *, 2>> Changes;
};

bool isLoop(const Stmt *S);

} // namespace stringent
