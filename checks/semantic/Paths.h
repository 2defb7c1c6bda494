// Names storage by the way that leads to it, such as `state.name`, `this->cursor` or `*table`.
#pragma once

#include "checks/semantic/Function.h"

#include <deque>

namespace stringent {

/// Within a function, the same way is the same object.
struct Path {
  enum class Step : std::uint8_t {
    Variable,
    This,
    /// A field, or what a getter returns.
    Member,
    /// A part of an array, a string or a container.
    Element,
    /// What a pointer, an iterator or a view leads to.
    Pointee,
  };

  Step Last = Step::Variable;
  const Path *Parent = nullptr;
  /// The variable, field or getter of the last step.
  const NamedDecl *Named = nullptr;
  /// The subscript of the last step, unless there is none or it is zero.
  const Expr *Index = nullptr;
  /// The same way without its subscripts.
  const Path *Shape = nullptr;
  const Path *Root = nullptr;
  /// Whether a pointer or a reference leads there, so that it may have other names.
  bool Indirect = false;

  /// Null for `this`.
  const VarDecl *variable() const { return dyn_cast_or_null<VarDecl>(Root->Named); }
  /// Whether it lies in the function's own frame.
  bool isAutomatic() const { return !Indirect && stringent::isAutomatic(variable()); }
  /// Whether it is, or is reached through, a path of Outer's shape.
  bool startsWith(const Path &Outer) const;
  /// The last field on the way, or null.
  const FieldDecl *field() const;
};

/// Something that the function itself does to storage.
struct Change {
  enum class Kind : std::uint8_t {
    /// It gets a new value, or is declared.
    Set,
    /// A number, a pointer or an iterator is stepped, as by `++` or `+=`.
    Step,
    /// A library changes it in place.
    Edit,
    /// Other code gets its address, and may change it.
    Lend,
  };

  Kind How = Kind::Set;
  const Stmt *Site = nullptr;
  const Path *Target = nullptr;
  /// The new value, or the size of the step; null if no expression gives it.
  const Expr *Value = nullptr;
  /// The call that makes it, if any.
  const Call *By = nullptr;
  bool Declares = false;

  /// Whether it is likely to change Inner, which starts with its target. A call that is given a
  /// whole object by pointer seldom changes any one field.
  bool bearsOn(const Path &Inner) const;
};

class Paths {
public:
  explicit Paths(Function &Code);

  /// The storage that an expression is, or is loaded from; null if it has no name.
  const Path *of(const Expr *E);
  const Path *of(const ValueDecl *Variable);
  /// The storage that a pointer leads to; null if it has no name.
  const Path *pointee(const Expr *Pointer);
  /// The object that an operand of a call is, or points to.
  const Path *referent(const Expr *Operand);
  /// The characters or elements of a pointer, an array or an object, as Change::Target has them.
  llvm::SmallVector<const Path *, 3> contentsOf(const Path &Holder);

  /// In source order.
  llvm::ArrayRef<Change> changes() const { return Changes; }
  llvm::ArrayRef<const Change *> changesAt(const Stmt *Site) const;
  /// Those whose target has this shape.
  llvm::ArrayRef<const Change *> changesOfShape(const Path &Shape) const;
  /// Those that bear on the path.
  llvm::SmallVector<const Change *> changesOf(const Path &Storage);
  /// Whether a variable keeps the value that it starts with, whatever happens.
  bool isFixed(const ValueDecl *Variable);
  /// Whether the change stores a local that was initialised from Storage.
  bool restores(const Change &Edit, const Path &Storage);

private:
  const Path *extend(const Path *Parent, Path::Step Last, const NamedDecl *Named,
                     const Expr *Index = nullptr);
  const Path *ofCall(const Call &Access);
  /// The element that the hidden iterator of a range-for is at; null for any other expression.
  const Path *elementAt(const Expr *Iterator);
  const Path *aliasOf(const VarDecl *Pointer);
  void add(Change::Kind How, const Stmt *Site, const Path *Target, const Expr *Value = nullptr);
  void addAssignment(const Expr *Site, const Assignment &Store);
  void addCall(const Call &Invocation);
  void addExposure(const Expr *Address);

  Function &Code;
  std::deque<Path> All;
  llvm::DenseMap<std::tuple<const Path *, const void *, std::uint64_t>, const Path *> Known;
  /// What a reference, or a pointer that is never assigned, stands for.
  llvm::DenseMap<const ValueDecl *, const Path *> Aliases;
  std::vector<Change> Changes;
  llvm::DenseMap<const Path *, llvm::SmallVector<const Change *, 2>> ByShape;
  llvm::DenseMap<const Stmt *, llvm::SmallVector<const Change *, 1>> BySite;
};

} // namespace stringent
