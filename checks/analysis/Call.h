// One view of every form of call: functions, methods, operators, constructors and messages.
#pragma once

#include "checks/analysis/Library.h"

namespace stringent {

struct Call {
  const Expr *Site = nullptr;
  /// A function or a method; or the variable or field that holds a function pointer; or null.
  const NamedDecl *Callee = nullptr;
  const Expr *Object = nullptr;
  llvm::ArrayRef<const Expr *> Arguments;
  const Model *Known = nullptr;
  bool InLibrary = false;

  static std::optional<Call> from(const Stmt *S, Library &Models);

  const Model *operator->() const { return Known; }
  const FunctionDecl *function() const { return dyn_cast_or_null<FunctionDecl>(Callee); }
  /// The project's function or method, if no model speaks for it and it cannot be overridden.
  const NamedDecl *summarised() const;
  int size() const { return static_cast<int>(Arguments.size()); }
  /// Null if there is none of that number.
  const Expr *argument(std::optional<int> Number) const;
  /// The argument that a trait names, or null.
  const Expr *argument(Trait Which) const { return argument(Known->number(Which)); }
  /// Null for a variadic argument.
  QualType parameterType(int Number) const;
  /// The number of the argument that is this expression.
  std::optional<int> numberOf(const Stmt *Child) const;
  bool returns(llvm::StringRef What) const { return Known->text(Trait::Returns) == What; }
  /// Whether it is a method that is const, or that has a const twin and so only gives access.
  bool leavesObject() const;
  /// Whether a model or an attribute says that it only works out its result.
  bool isPure() const;
  /// In quotes.
  std::string name() const;

private:
  bool meetsConditions(Library &Models) const;
};

/// The parameters of a function, a method or a block.
llvm::ArrayRef<const ParmVarDecl *> parametersOf(const Decl *Function);

} // namespace stringent
