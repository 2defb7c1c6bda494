// A file as its directives, and the passages of text between them.
#pragma once

#include "clang/Basic/LangOptions.h"
#include "clang/Lex/DependencyDirectivesScanner.h"

#include <vector>

namespace stringent {

/// The tokens between two directives. Other pragmas than those that the preprocessor obeys are
/// text, and so are #error and #line.
struct Passage {
  unsigned Begin = 0;
  unsigned End = 0;
  /// Of the tokens' spellings.
  std::uint64_t Hash = 0;
};

/// Clang's own scanner will not do: it drops a condition that holds no other directive.
class Outline {
public:
  /// A null must follow the text.
  Outline(llvm::StringRef Text, const clang::LangOptions &Language);
  Outline(const Outline &) = delete;

  /// In the form that makes Clang's lexer pass over everything else.
  llvm::ArrayRef<clang::dependency_directives_scan::Directive> directives() const {
    return Directives;
  }
  llvm::ArrayRef<Passage> passages() const { return Passages; }

private:
  std::vector<clang::dependency_directives_scan::Token> Tokens;
  std::vector<clang::dependency_directives_scan::Directive> Directives;
  std::vector<Passage> Passages;
};

bool opensCondition(const clang::dependency_directives_scan::Directive &One);
/// #if and #elif, in all their forms.
bool testsCondition(const clang::dependency_directives_scan::Directive &One);
bool includesFile(const clang::dependency_directives_scan::Directive &One);

} // namespace stringent
