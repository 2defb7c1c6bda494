// One view of every form of call: functions, methods, operators, constructors and messages.
#pragma once

#include "checks/semantic/Library.h"

#include "llvm/ADT/Sequence.h"

namespace stringent {

struct Call {
  /// Who knows what the call does.
  enum class Target : std::uint8_t {
    /// A model, or nobody.
    Library,
    /// The summary of the project's function.
    Direct,
    /// The summaries of whatever overrides the method, or is stored in the function pointer.
    Indirect,
    /// Nobody: the function is worked out by an expression.
    Computed,
  };

  const Expr *Site = nullptr;
  /// A function or a method; or the variable or field that holds a function pointer; or null.
  const NamedDecl *Callee = nullptr;
  const Expr *Object = nullptr;
  llvm::ArrayRef<const Expr *> Arguments;
  const Model *Described = nullptr;
  Target Reaches = Target::Computed;

  static std::optional<Call> from(const Stmt *S, Library &Models);

  bool has(Trait Which) const { return Described->has(Which); }
  const Model &model() const { return *Described; }
  const FunctionDecl *function() const { return dyn_cast_or_null<FunctionDecl>(Callee); }
  bool isLibrary() const { return Reaches == Target::Library; }
  bool isDirect() const { return Reaches == Target::Direct; }
  /// Whether summaries may tell what it does.
  bool isOwn() const { return isDirect() || Reaches == Target::Indirect; }
  bool isConstruction() const { return isa<CXXConstructExpr>(Site); }
  bool isOperator(OverloadedOperatorKind Which) const;

  int size() const { return static_cast<int>(Arguments.size()); }
  /// The number of arguments before the first that is left to its default.
  int written() const;
  /// The numbers of the object, if there is one, and of the arguments.
  auto operands() const { return llvm::seq(Object ? Receiver : 0, size()); }
  /// Null if there is none of that number, or it is left to its default.
  const Expr *argument(std::optional<int> Number) const;
  /// The argument that a trait names, or null.
  const Expr *argument(Trait Which) const { return argument(Described->number(Which)); }
  /// Whether the trait names that argument. The first variadic number stands for the rest.
  bool lists(Trait Which, int Number) const;
  /// Null for a variadic argument.
  QualType parameterType(int Number) const;
  /// The number of the argument that is this expression.
  std::optional<int> numberOf(const Stmt *Child) const;
  /// The argument, or else the object, of which the result is a part or a copy.
  const Expr *source() const { return has(Trait::From) ? argument(Trait::From) : Object; }

  bool returns(llvm::StringRef What) const { return Described->text(Trait::Returns) == What; }
  /// Whether it is a method that is const, or that has a const twin and so only gives access.
  bool leavesObject() const;
  /// Whether a model or an attribute says that it only works out its result.
  bool isPure() const;
  /// Whether it takes a format, and only reads the arguments that follow.
  bool prints() const;
  /// Whether it may change that argument, or what that points to, by all that its declaration and
  /// its model tell.
  bool mayWrite(int Number) const;
  /// In quotes.
  std::string name() const;

private:
  void describe(Library &Models);
  bool meetsConditions(Library &Models) const;
  Target target(Library &Models) const;
};

} // namespace stringent
