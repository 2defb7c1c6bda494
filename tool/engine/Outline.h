// A file as its directives, and the passages of text between them.
#pragma once

#include "clang/Basic/LangOptions.h"
#include "clang/Lex/DependencyDirectivesScanner.h"

#include <deque>
#include <vector>

namespace stringent {

/// The tokens between two directives. Other pragmas than those that the preprocessor obeys are
/// text, and so are #error and #line.
struct Passage {
  unsigned Begin = 0;
  unsigned End = 0;
  /// Of the tokens' spellings.
  std::uint64_t Hash = 0;
  /// Those that it opens, less those that it closes.
  int Parentheses = 0;
  /// Its place among the directives.
  unsigned Slot = 0;
};

/// Clang's own scanner will not do: it drops a condition that holds no other directive.
class Outline {
public:
  /// A null must follow the text. Both arguments must outlive this.
  Outline(llvm::StringRef Text, const clang::LangOptions &Language);
  Outline(const Outline &) = delete;

  /// In the form that makes Clang's lexer pass over everything else.
  llvm::ArrayRef<clang::dependency_directives_scan::Directive> directives() const {
    return Directives;
  }
  llvm::ArrayRef<Passage> passages() const { return Passages; }
  /// Has the lexer read this passage too, or no longer.
  void setRead(std::size_t Index, bool Read);
  bool isRead(const Passage &One) const { return !Directives[One.Slot].Tokens.empty(); }

private:
  llvm::StringRef Text;
  const clang::LangOptions &Language;
  std::vector<clang::dependency_directives_scan::Token> Tokens;
  std::deque<std::vector<clang::dependency_directives_scan::Token>> PassageTokens;
  /// Each passage has one too, which is empty unless it is read.
  std::vector<clang::dependency_directives_scan::Directive> Directives;
  std::vector<Passage> Passages;
};

bool opensCondition(const clang::dependency_directives_scan::Directive &One);
/// #if and #elif, in all their forms.
bool testsCondition(const clang::dependency_directives_scan::Directive &One);
bool includesFile(const clang::dependency_directives_scan::Directive &One);

} // namespace stringent
