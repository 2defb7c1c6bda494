// Decides which library code a parse can do without. No verdict reads a library function's body,
// so a body matters only if it could instantiate one of the project's templates.
#pragma once

#include "tool/engine/Reach.h"

#include "clang/Sema/Sema.h"

namespace stringent {

class Pruner {
public:
  /// Watches the preprocessor, and takes its last word at the end of the source.
  Pruner(clang::Sema &Semantics, FileOwners &Owners);

  bool canSkipBody(const clang::Decl *Function);
  /// Call with each token that the parser gets.
  void see(const clang::Token &Next) {
    if (InLibrary)
      Ways.noteLibraryToken(Next);
  }
  void see(const clang::Decl *Top) { Ways.noteDeclaration(Top); }
  /// Call when Clang has queued a function for instantiation.
  void postpone(clang::FunctionDecl *Function);
  /// Instantiates what is needed so far, for the end of a layer.
  void catchUp();
  /// Whether a skipped body may have named one of the project's templates, through a macro.
  bool mayHaveMissed() const;

private:
  class Watcher;
  class EndOfSource;
  using Instantiation = clang::Sema::PendingImplicitInstantiation;

  /// Takes those that matter out of Postponed. From now on, each is judged as it comes.
  std::vector<Instantiation> release();

  clang::Sema &Semantics;
  FileOwners &Owners;
  Reach Ways;
  bool InLibrary = false;
  /// Whether all the declarations that the judgement depends on are in.
  bool Judging = false;
  std::vector<Instantiation> Postponed;
  std::vector<Instantiation> Queued;
  /// The project's macros that library code has expanded.
  llvm::DenseSet<const clang::MacroInfo *> Lent;
};

} // namespace stringent
