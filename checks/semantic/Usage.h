// What a function does with some storage: reads, writes, keeps or frees it, under any name.
#pragma once

#include "checks/semantic/Function.h"
#include "checks/semantic/Use.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace stringent {

/// How an expression relates to the storage of interest.
enum class Via : std::uint8_t {
  /// It is the object, or a part of it.
  Object,
  /// It points to the object, or is an iterator or a view of it.
  Pointer,
};

/// What pointers that are loaded from the object lead to.
enum class Loaded : std::uint8_t {
  Elsewhere,
  /// More of it, as the characters of a `GString` are.
  Parts,
  /// The very storage of interest; the object only lists it.
  Subject,
};

class Usage {
public:
  /// A call of the project's that is given the storage.
  struct Handoff {
    Function *In = nullptr;
    Body::Operand Given;
    /// If set, the storage comes here only if that earlier call returns its argument.
    Body::Operand Gate;
    bool ReadOnly = false;
    /// Whether the argument is only taken for an alias, because nothing says that it is not.
    bool Guessed = false;
  };
  struct Access {
    Flags<Use> What;
    const Expr *Where = nullptr;
    Body::Operand Gate;
  };
  /// The address is put in a static, or given to a library that keeps it for good.
  struct Stash {
    const Expr *Where = nullptr;
    const VarDecl *Static = nullptr;
    const Call *Keeper = nullptr;
  };

  explicit Usage(Function &Code, Loaded Pointers = Loaded::Elsewhere)
      : Code(Code), Pointers(Pointers) {}

  /// Follows the value of one expression.
  Usage &follow(const Expr *E, Via How);
  /// Follows every reference to a variable or a field.
  Usage &follow(const ValueDecl *Variable, Via How);

  Function &code() const { return Code; }
  /// What this function alone shows.
  Flags<Use> labels() const { return Labels; }
  bool has(Flags<Use> Any) const { return Labels.has(Any); }
  /// All but plain reads.
  llvm::ArrayRef<Access> accesses() const { return Accesses; }
  llvm::SmallVector<const Expr *, 2> placesOf(Flags<Use> Any) const;
  llvm::ArrayRef<Handoff> handoffs() const { return Handoffs; }
  llvm::ArrayRef<Stash> stashes() const { return Stashes; }
  /// The variables that were followed, those that it started from too.
  llvm::ArrayRef<const ValueDecl *> names() const { return Names.getArrayRef(); }
  /// Whether the expression is, or points to, the storage.
  bool reaches(const Expr *E) const { return Met.contains(E); }

private:
  struct Value {
    const Expr *E = nullptr;
    Via How = Via::Object;
    /// For an iterator, whose type does not show it.
    bool ReadOnly = false;
    Body::Operand Gate;
    bool Guessed = false;
    /// Whether it has been loaded from the object.
    bool Inner = false;
  };

  void run();
  void step(const Value &V);
  void stepCast(const Value &V, const CastExpr &Cast);
  void stepOperator(const Value &V, const Expr &Outer);
  void stepStatement(const Value &V, const Stmt &Outer);
  void store(const Value &V, const ValueDecl *Variable, const Expr *Target);
  void pass(const Value &V, const Call &Callee, int Number);
  bool passByModel(const Value &V, const Call &Callee, int Number);
  void passToLibrary(const Value &V, const Call &Callee, int Number);
  void callLibraryMethod(const Value &V, const Call &Method);
  bool isUnderstood(const Value &V, const Call &Callee, int Number) const;
  void followResult(const Value &V, const Call &Callee, Body::Operand Gate = {});
  void alias(const Value &V, const ValueDecl *Variable);
  void next(Value V, const Expr *E, Via How);
  bool isReadOnly(const Value &V) const;
  void mark(const Value &V, Flags<Use> What, const Expr *Where = nullptr);
  /// Marks a use that could go on to write it, unless it is const.
  void lose(const Value &V, Flags<Use> What);

  Function &Code;
  Loaded Pointers;
  Flags<Use> Labels;
  llvm::SmallVector<Value, 8> Pending;
  llvm::SmallSetVector<const ValueDecl *, 4> Names;
  llvm::SmallPtrSet<const Expr *, 16> Met;
  llvm::SmallVector<Access, 4> Accesses;
  llvm::SmallVector<Handoff, 2> Handoffs;
  llvm::SmallVector<Stash, 1> Stashes;
  /// Each with the side that is the storage.
  llvm::SmallVector<std::pair<const BinaryOperator *, Value>, 0> Comparisons;
};

/// Whether a local static is set before each use, so that no call sees what an earlier one left.
bool isScratch(Function &Code, const VarDecl &Static);

} // namespace stringent
