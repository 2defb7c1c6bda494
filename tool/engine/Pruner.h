// Decides which library code a parse can do without. No verdict reads a library function's body,
// so a body matters only if it could instantiate one of the project's templates.
#pragma once

#include "checks/FileOwners.h"

#include "clang/AST/DeclTemplate.h"

namespace stringent {

class Pruner {
public:
  explicit Pruner(FileOwners &Owners) : Owners(Owners) {}

  bool canSkipBody(const clang::Decl *Function);
  bool canSkipInstantiation(const clang::FunctionDecl *Function);

private:
  bool leadsToTemplate(clang::QualType Type);
  bool leadsToTemplate(llvm::ArrayRef<clang::TemplateArgument> Arguments);
  bool leadsToTemplate(const clang::DeclContext *Scope);
  bool holdsTemplate(const clang::CXXRecordDecl *Class);

  FileOwners &Owners;
  llvm::DenseMap<const clang::DeclContext *, bool> Known;
};

} // namespace stringent
