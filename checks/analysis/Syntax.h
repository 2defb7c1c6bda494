// Small questions about expressions and types, which need nothing but the AST.
#pragma once

#include "clang/AST/ExprCXX.h"
#include "clang/AST/ExprObjC.h"
#include "clang/AST/StmtCXX.h"
#include "clang/AST/StmtObjC.h"

namespace stringent {

using namespace clang;

/// The expression that this one only wraps, in a way that the source does not show; or null.
const Expr *unwrap(const Expr *E);
/// Without parentheses, implicit conversions and temporaries.
const Expr *strip(const Expr *E);
/// Also without written casts.
const Expr *bare(const Expr *E);
template <typename T> const T *as(const Expr *E) { return E ? dyn_cast<T>(bare(E)) : nullptr; }

/// The variable or field that the expression names, or null.
const ValueDecl *namedBy(const Expr *E);
const VarDecl *variableOf(const Expr *E);
/// What the expression indexes, dereferences, offsets or takes the address of; or null.
const Expr *innerOf(const Expr *E);
/// The last variable or field that is named: `a.b[i]` gives b.
const ValueDecl *holderOf(const Expr *E);
/// The expression that a path starts from: `a.b[i]` gives a.
const Expr *baseOf(const Expr *E);
/// The variable in whose own storage an lvalue lies; null if a pointer leads there.
const VarDecl *storageOf(const Expr *Lvalue);

bool isSame(const Expr *A, const Expr *B, const ASTContext &Context);
std::optional<std::int64_t> integerValue(const Expr *E, const ASTContext &Context);
bool isNull(const Expr *E, ASTContext &Context);

/// What an assignment, an increment or their overloads change, and with what.
struct Assignment {
  const Expr *Target = nullptr;
  /// Null for an increment or a decrement.
  const Expr *Value = nullptr;
  /// Whether the old value is dropped.
  bool Plain = false;

  explicit operator bool() const { return Target != nullptr; }
};
Assignment assignmentOf(const Stmt *S);

/// A pointer to, or an array of, any character type.
bool isCharacters(QualType Type);
/// Also for the typedefs that C has for wide characters.
bool isCharacter(QualType Type);
bool isConstObject(QualType Type, const ASTContext &Context);
/// A type argument of a class template's specialisation; void if there is none. References are
/// ignored.
QualType typeArgument(QualType Type, std::size_t Index, const ASTContext &Context);
/// What a pointer points to or an array holds; else the first type argument.
QualType elementOf(QualType Type, const ASTContext &Context);
/// Zero if it is not known.
std::uint64_t sizeOf(QualType Type, const ASTContext &Context);
bool isAutomatic(const ValueDecl *Declared);
bool isStatic(const ValueDecl *Declared);

/// In quotes, for a message.
std::string quoted(const NamedDecl *Named);
std::string quoted(llvm::StringRef Text);

} // namespace stringent
