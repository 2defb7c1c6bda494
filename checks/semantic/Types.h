// Small questions about types and declarations, which need nothing but the AST.
#pragma once

#include "clang/AST/DeclCXX.h"

namespace stringent {

using namespace clang;

/// Also for the typedefs that C has for wide characters.
bool isCharacter(QualType Type);
/// A pointer to, or an array of, any character type.
bool isCharacters(QualType Type);
bool isConstObject(QualType Type);
/// Whether it is a pointer or a reference through which its target may be written.
bool givesWriteAccess(QualType Type);
/// The class of an object, of an array's elements or of what is referred to, if it is complete.
const CXXRecordDecl *classOf(QualType Type);
/// Null if objects of the type have none that does anything.
const CXXDestructorDecl *destructorOf(QualType Type);

/// A type argument of a class template's specialisation; void if there is none. References are
/// ignored.
QualType typeArgument(QualType Type, std::size_t Index, const ASTContext &Context);
/// All the type arguments of a specialisation of a class or a function.
llvm::SmallVector<QualType, 4> typeArgumentsOf(const Decl *Special);
/// What a pointer points to or an array holds; else the first type argument.
QualType elementOf(QualType Type, const ASTContext &Context);
/// Zero if it is not known.
std::uint64_t sizeOf(QualType Type, const ASTContext &Context);

bool isAutomatic(const ValueDecl *Declared);
/// An automatic variable that is no parameter.
bool isLocal(const ValueDecl *Declared);
bool isStatic(const ValueDecl *Declared);

/// The parameters of a function, a method or a block.
llvm::ArrayRef<const ParmVarDecl *> parametersOf(const Decl *Callable);
/// For a function or a method; else null.
QualType resultTypeOf(const Decl *Callable);

/// In quotes, for a message.
std::string quoted(const NamedDecl *Named);
std::string quoted(llvm::StringRef Text);

} // namespace stringent
