// Builds a fix from edits to the source as it is written. One doubtful edit spoils the whole fix.
#pragma once

#include "checks/analysis/Unit.h"

namespace stringent {

enum class Safety : std::uint8_t { Safe, Unsafe };

class Rewrite {
public:
  Rewrite(Unit &U, std::string Title, Safety How)
      : U(U), Made{std::move(Title), How == Safety::Safe, {}} {}

  /// The text of a range, which may be whole macro invocations but not lie inside one.
  std::string text(SourceRange Range);
  std::string text(const Expr *E) { return text(E->getSourceRange()); }
  /// In parentheses unless it binds as tightly as a call.
  std::string operand(const Expr *E);
  /// The white space that starts the line of a place.
  std::string indentation(SourceLocation Where);

  Rewrite &replace(SourceRange Range, const llvm::Twine &Text);
  Rewrite &replace(const Expr *E, const llvm::Twine &Text) {
    return replace(E->getSourceRange(), Text);
  }
  Rewrite &insertBefore(SourceLocation Token, const llvm::Twine &Text);
  Rewrite &insertAfter(SourceLocation Token, const llvm::Twine &Text);
  /// With the blanks after it.
  Rewrite &removeWord(SourceLocation Token);
  /// With its line, if it has one to itself. Where the grammar needs a statement, an empty one
  /// stays.
  Rewrite &removeStatement(const Body &Code, const Expr *Statement);
  /// Puts a declaration before a statement, with braces around both if they are needed.
  Rewrite &declareBefore(const Body &Code, const Stmt *Statement, const llvm::Twine &Declaration);
  /// Adds `#include <Header>` to the file of a place, unless that file has it.
  Rewrite &include(llvm::StringRef Header, SourceLocation Where);
  void abandon() { Spoiled = true; }

  std::optional<Fix> finish();

private:
  struct Span {
    FileID File;
    unsigned Begin = 0;
    unsigned End = 0;
  };
  std::optional<Span> spanOf(SourceRange Range);
  void edit(std::optional<Span> Where, std::string Text);
  /// The semicolon or brace that ends a statement.
  SourceLocation endOf(const Stmt *Statement);

  Unit &U;
  Fix Made;
  bool Spoiled = false;
};

/// Puts Text in the place of {0}, and Second in that of {1}.
std::string fillIn(llvm::StringRef Pattern, llvm::StringRef Text, llvm::StringRef Second = {});

} // namespace stringent
