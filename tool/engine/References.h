// The declarations that a piece of code depends on.
#pragma once

#include "clang/AST/Decl.h"

namespace stringent {

struct Reference {
  /// What a name was found to be; null where a definition is needed.
  const clang::NamedDecl *Found = nullptr;
  /// Any one of these will do.
  llvm::ArrayRef<const clang::NamedDecl *> Declarations;
  clang::SourceLocation Where;
  /// The namespace in which the name is sought, and then outwards; null if it is qualified.
  const clang::Decl *From = nullptr;
};

void forEachReference(clang::Decl *Top, llvm::function_ref<void(const Reference &)> Visit);

/// The declarations at namespace scope that Top is or holds.
void forEachMember(const clang::Decl *Top,
                   llvm::function_ref<void(const clang::NamedDecl *)> Visit);

/// The innermost namespace around it that is not inline, or the translation unit.
const clang::Decl *namespaceOf(const clang::Decl *One);

/// The classes and enumerations that a type names, also as template arguments.
void forEachTag(clang::QualType Type, llvm::function_ref<void(const clang::NamedDecl *)> Visit);

} // namespace stringent
