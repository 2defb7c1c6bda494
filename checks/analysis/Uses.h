// What code does with a value: reads, writes, keeps or frees it, through aliases and callees.
#pragma once

#include "checks/analysis/Unit.h"

namespace stringent {

/// How an expression relates to the object of interest.
enum class Via : std::uint8_t {
  /// It is the object, or a part of it.
  Object,
  /// It points to the object, or is an iterator or a view of it.
  Pointer,
};

class Usage {
public:
  /// Owning says that pointers loaded from the object lead to parts of it.
  Usage(Unit &U, const Body &Code, bool Owning = false) : U(U), Code(Code), Owning(Owning) {}

  /// Follows the value of one expression.
  Usage &follow(const Expr *E, Via How);
  /// Follows every reference to a variable.
  Usage &follow(const ValueDecl *Variable, Via How);

  /// The labels of `use` that this body alone shows.
  LabelSet labels() const { return Labels; }
  /// The calls and deletes that free it.
  llvm::ArrayRef<const Expr *> frees() const { return Frees; }
  /// The expressions that write it.
  llvm::ArrayRef<const Expr *> writes() const { return Writes; }
  /// Adds what it found to a node, and returns the node.
  Key record(Key Node) const;
  /// The same for only what the callees do.
  Key recordCallees(Key Node) const;

private:
  struct Value {
    const Expr *E = nullptr;
    Via How = Via::Object;
    /// For an iterator, whose type does not show it.
    bool ReadOnly = false;
    /// If not zero, it is the result of a call, and an alias only if this parameter is returned.
    Key Gate = 0;
    /// Whether it is only taken for an alias, because nothing says that it is not.
    bool Guessed = false;
  };
  struct Callee {
    Key Parameter = 0;
    Key Gate = 0;
    bool ReadOnly = false;
    bool Guessed = false;
  };

  void run();
  void step(const Value &V);
  void stepCast(const Value &V, const CastExpr &Cast);
  void stepOperator(const Value &V, const Expr &Outer);
  void store(const Value &V, const ValueDecl *Variable, const Expr *Target);
  void pass(const Value &V, const Call &Taker, int Number);
  void passToLibrary(const Value &V, const Call &Taker, int Number);
  void followResult(const Value &V, const Call &Taker, Key Gate = 0);
  void alias(const Value &V, const ValueDecl *Variable);
  void next(const Value &V, const Expr *E, Via How) {
    Pending.push_back({E, How, V.ReadOnly, V.Gate, V.Guessed});
  }
  bool isReadOnly(const Value &V) const;
  void mark(const Value &V, LabelSet Kinds);
  /// Marks a use that could go on to write it, unless it is const.
  void lose(const Value &V, LabelSet Kinds);

  Unit &U;
  const Body &Code;
  bool Owning;
  LabelSet Labels = 0;
  llvm::SmallVector<Value, 8> Pending;
  llvm::SmallPtrSet<const ValueDecl *, 4> Followed;
  llvm::SmallVector<Callee, 2> Callees;
  llvm::SmallVector<std::pair<Key, LabelSet>, 1> Gated;
  llvm::SmallVector<std::pair<const Expr *, const VarDecl *>, 1> Stashes;
  llvm::SmallVector<const Expr *, 2> Frees;
  llvm::SmallVector<const Expr *, 2> Writes;
};

/// Whether the checks may ask who writes a variable or field of this type.
bool isTableLike(Unit &U, QualType Type);

} // namespace stringent
