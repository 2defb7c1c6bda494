// Whether a library template could, with the arguments that it has, come to instantiate a template
// of the project.
//
// Library code gets at the project only through its arguments' types: their members, what those
// return, the functions in their namespaces, and specialisations for them. It can use only the
// names that it spells.
#pragma once

#include "checks/support/FileOwners.h"

#include "clang/AST/DeclTemplate.h"
#include "clang/Lex/Token.h"

namespace stringent {

class Reach {
public:
  explicit Reach(FileOwners &Owners) : Owners(Owners) {}

  void noteLibraryToken(const clang::Token &Next);
  void noteDeclaration(const clang::Decl *Top);
  /// Call before asking, if anything has been noted since.
  void reconsider();

  bool leadsToTemplate(const clang::FunctionDecl *Function);
  bool isTemplateName(const clang::IdentifierInfo *Name) const { return Templates.contains(Name); }

private:
  using Steps = llvm::SmallVectorImpl<const clang::Decl *>;

  bool isProjects(const clang::Decl *One) { return !Owners.isLibrary(One->getLocation()); }
  void attach(const clang::NamedDecl *Entrance);
  /// Adds what library code can get from a declaration. Whether it is a template of the project.
  bool expand(const clang::Decl *One, Steps &Next);
  void expandClass(const clang::CXXRecordDecl &Class, Steps &Next);

  FileOwners &Owners;
  /// The names that libraries use as members, and those that they call with no qualifier.
  llvm::DenseSet<const clang::IdentifierInfo *> Members;
  llvm::DenseSet<const clang::IdentifierInfo *> Calls;
  clang::tok::TokenKind Last = clang::tok::unknown;
  /// A name that is called if arguments follow.
  const clang::IdentifierInfo *Callee = nullptr;
  llvm::DenseSet<const clang::IdentifierInfo *> Templates;
  /// The project's functions and specialisations at namespace scope.
  std::vector<const clang::NamedDecl *> Entrances;
  /// Those that a class or a namespace opens the way to.
  llvm::DenseMap<const clang::Decl *, llvm::SmallVector<const clang::Decl *, 1>> Attached;
  /// Whether one is open to any library code.
  bool Everywhere = false;
  /// The first global template that needs no type of the project, which later libraries can see.
  clang::SourceLocation FirstGlobal;
  llvm::DenseMap<const clang::Decl *, bool> Known;
};

} // namespace stringent
