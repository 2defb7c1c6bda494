// Watches the preprocessor for what the AST lacks: inactive branches, discarded macro arguments and
// the macros that models describe.
#pragma once

#include "checks/models/Model.h"
#include "checks/support/FileOwners.h"

#include "clang/Lex/PPCallbacks.h"
#include "llvm/ADT/StringSet.h"

namespace stringent {

class HiddenCode {
public:
  static std::shared_ptr<HiddenCode> watch(const Project &Owner, clang::Preprocessor &PP);

  /// The identifiers in dropped code, by the file that holds it.
  const llvm::DenseMap<clang::FileID, llvm::StringSet<>> &names() const { return Names; }
  /// The project's files that the preprocessor entered.
  llvm::ArrayRef<clang::FileID> files() const { return Files; }
  void forgetFiles() {
    Names.clear();
    Files.clear();
    FirstEntries.clear();
  }

  struct Expansion {
    clang::SourceRange Where;
    llvm::StringRef Name;
    const Model *Known = nullptr;
    std::vector<clang::SourceRange> Arguments;
  };
  /// By where they start.
  const llvm::DenseMap<clang::SourceLocation, Expansion> &macros() const { return Macros; }

private:
  class Watcher;

  llvm::DenseMap<clang::FileID, llvm::StringSet<>> Names;
  std::vector<clang::FileID> Files;
  llvm::DenseMap<const clang::FileEntry *, clang::FileID> FirstEntries;
  llvm::DenseMap<clang::SourceLocation, Expansion> Macros;
};

/// Lexes a part of a file without preprocessing it, until Visit returns false.
void forEachToken(clang::FileID File, unsigned Begin, unsigned End,
                  const clang::SourceManager &Sources, const clang::LangOptions &Language,
                  llvm::function_ref<bool(const clang::Token &)> Visit);

} // namespace stringent
