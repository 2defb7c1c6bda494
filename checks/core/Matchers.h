// A check is AST matchers, each with a function that judges what it has matched.
#pragma once

#include "checks/core/Suspect.h"

#include "clang/ASTMatchers/ASTMatchers.h"

namespace stringent {

using namespace clang::ast_matchers;
using clang::ast_matchers::internal::Matcher;

/// The matchers of one check. They are tried on the project's own code only, node by node, so that
/// neither the libraries' declarations nor a host's traversal scope cost anything.
class Matchers {
public:
  /// For the function or declaration itself, its local variables and its fields.
  template <std::derived_from<Decl> T>
  void add(const DeclarationMatcher &Pattern, void (*Judge)(const T &, Suspect &)) {
    ForDeclarations.push_back(
        {Pattern, llvm::IsaPred<T>,
         [Judge](const Decl *Matched, Suspect &Case) { Judge(*cast<T>(Matched), Case); }});
  }
  template <std::derived_from<Stmt> T>
  void add(const StatementMatcher &Pattern, void (*Judge)(const T &, Suspect &)) {
    ForStatements.push_back(
        {Pattern, llvm::IsaPred<T>,
         [Judge](const Stmt *Matched, Suspect &Case) { Judge(*cast<T>(Matched), Case); }});
  }
  /// For every form of call: functions, methods, operators, constructors and messages.
  void add(const StatementMatcher &Pattern, void (*Judge)(const Call &, Suspect &)) {
    ForCalls.push_back({Pattern, Judge});
  }
  /// Only for calls that a loop of more than a few passes, or a recursion, runs again and again.
  void addRepeated(const StatementMatcher &Pattern, void (*Judge)(const Call &, Suspect &)) {
    ForCalls.push_back({Pattern, Judge, /*IsRepeated=*/true});
  }

  void run(const Inquiry &Setting) const;

private:
  template <typename Node> struct Entry {
    Matcher<Node> Pattern;
    std::function<bool(const Node *)> Fits;
    std::function<void(const Node *, Suspect &)> Judge;
  };

  struct CallEntry {
    StatementMatcher Pattern;
    void (*Judge)(const Call &, Suspect &) = nullptr;
    bool IsRepeated = false;
  };

  std::vector<Entry<Decl>> ForDeclarations;
  std::vector<Entry<Stmt>> ForStatements;
  std::vector<CallEntry> ForCalls;
};

// Matchers of our own.

/// A call whose model has the trait.
Matcher<Expr> hasModel(Trait Which);
/// A call that goes to the project's own code.
Matcher<Expr> isOwnCall();
Matcher<Expr> isLibraryCall();
/// A literal, or a string object that is made from literals alone.
Matcher<Expr> isConstantText();
Matcher<StringLiteral> isWideText();
/// Code that is no part of sizeof or the like.
Matcher<Stmt> isEvaluated();
/// A declaration that no library's macro has written.
Matcher<Decl> isOwnCode();
/// A type, or a reference to one, that a model gives one of these classes.
Matcher<QualType> isOfKind(Flags<Kind> Kinds);
/// Characters or a string object, held by address.
Matcher<QualType> isStringAddress();

} // namespace stringent
