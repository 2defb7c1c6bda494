// One translation unit under analysis.
#pragma once

#include "checks/core/Finding.h"
#include "checks/semantic/HiddenCode.h"
#include "checks/semantic/Library.h"
#include "checks/semantic/Spelling.h"

#include "clang/AST/ASTContext.h"

namespace stringent {

class Function;

class Unit {
public:
  Unit(const Project &Owner, ASTContext &Context, Preprocessor &PP, const HiddenCode &Hidden);
  ~Unit();

  ASTContext &Context;
  const SourceManager &Sources;
  Preprocessor &PP;
  const HiddenCode &Hidden;
  FileOwners Owners;
  Library Models;
  Spelling Text;

  const LangOptions &language() const { return Context.getLangOpts(); }
  Kind kindOf(QualType Type) { return Models.kindOf(Type); }

  /// The analysis of a definition, made on first use.
  Function &functionOf(const NamedDecl *Definition);

  struct Reference {
    Function *Code = nullptr;
    const Expr *Name = nullptr;
  };
  /// Makes the code's references to functions and statics known to referencesTo().
  void listReferences(Function &Code);
  /// Complete for a local, and for what isPrivate().
  llvm::ArrayRef<Reference> referencesTo(const ValueDecl *Declared) const;

  bool isInMainFile(const Decl *Declared) const {
    return Sources.isWrittenInMainFile(Sources.getExpansionLoc(Declared->getLocation()));
  }
  /// Whether only the main file can name it.
  bool isPrivate(const NamedDecl *Declared) const;
  /// Whether the token comes from the text of a library's macro.
  bool isLibraryText(SourceLocation Where);

  Place placeOf(SourceRange Range);
  /// All of an expression; the first token of a statement.
  Place placeOf(const Stmt *S);
  Place placeOf(const Decl *Declared) { return placeOf(Declared->getLocation()); }
  /// The expression as it is written, in quotes and cut to a readable length.
  std::string describe(const Expr *E);

private:
  llvm::DenseMap<const Decl *, std::unique_ptr<Function>> Functions;
  llvm::DenseMap<const Decl *, llvm::SmallVector<Reference, 1>> References;
};

} // namespace stringent
