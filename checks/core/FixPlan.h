// Builds a fix from edits to the source as it is written, and from the obligations that it must
// meet to be safe. One edit that cannot be made spoils the whole fix.
#pragma once

#include "checks/semantic/Hazard.h"

namespace stringent {

class FixPlan {
public:
  /// The title says what the edits do, in the imperative. The fix is unsafe until safeUnless().
  FixPlan(Function &Code, std::string Title)
      : Code(&Code), U(&Code.unit()), Title(std::move(Title)) {}

  /// Claims that nothing but these could change what the program does. If one of them certainly
  /// would, there is no fix.
  FixPlan &safeUnless(std::initializer_list<Hazard> Hazards);
  /// One more of those.
  FixPlan &beware(Hazard More);
  /// For a fix that changes behaviour on purpose, or that nothing could prove.
  FixPlan &unsafeBecause(const llvm::Twine &Reason) { return beware(Hazard::maybe(Reason)); }
  /// For a fix that is known to be wrong, or that cannot be written.
  FixPlan &ruleOutIf(bool Wrong);

  /// The text of a range, which may be whole macro invocations but not lie inside one.
  std::string text(SourceRange Range);
  std::string text(const Expr *E) { return text(E->getSourceRange()); }
  /// In parentheses unless it binds as tightly as a call.
  std::string operand(const Expr *E);

  FixPlan &replace(SourceRange Range, const llvm::Twine &Text);
  FixPlan &replace(const Expr *E, const llvm::Twine &Text) {
    return replace(E->getSourceRange(), Text);
  }
  FixPlan &insertBefore(SourceLocation Token, const llvm::Twine &Text);
  FixPlan &insertAfter(SourceLocation Token, const llvm::Twine &Text);
  /// With the blanks after it.
  FixPlan &removeWord(SourceLocation Token);
  /// With its line, if it has one to itself. Where the grammar needs a statement, an empty one
  /// stays.
  FixPlan &removeStatement(const Expr *Statement);
  /// Puts a declaration where every way into a statement passes it, with braces if they are needed.
  FixPlan &declareBefore(const Stmt *Statement, const llvm::Twine &Declaration);
  /// Adds `#include <Header>` to the file of a place, unless that file has it.
  FixPlan &include(llvm::StringRef Header, SourceLocation Where);
  /// The white space that starts the line of a place.
  std::string indentation(SourceLocation Where) const;

  /// Nothing if it is spoiled. It is safe only if the callees of risk() turn out harmless too.
  std::optional<Fix> finish() const;
  const Hazard &risk() const { return Risk; }

private:
  struct Span {
    FileID File;
    unsigned Begin = 0;
    unsigned End = 0;
  };

  std::optional<Span> spanOf(SourceRange Range);
  void edit(std::optional<Span> Where, std::string Text);
  /// The semicolon or brace that ends a statement.
  SourceLocation endOf(const Stmt *Statement) const;
  bool isEnteredMidway(const Stmt *Statement) const;
  bool mayHavePragma(const Stmt *Statement) const;

  Function *Code;
  Unit *U;
  std::string Title;
  std::vector<Edit> Edits;
  Hazard Risk;
  bool HasProof = false;
  bool Spoiled = false;
};

/// Puts Text in the place of {0}, and Second in that of {1}.
std::string fillIn(llvm::StringRef Pattern, llvm::StringRef Text, llvm::StringRef Second = {});
/// Whether the file of a place has `#include <Header>` outside any condition.
bool includes(Unit &U, llvm::StringRef Header, SourceLocation Where);

} // namespace stringent
