// Builds a finding, with the conditions that the whole-program step must confirm.
#pragma once

#include "checks/analysis/Rewrite.h"
#include "checks/core/Check.h"

namespace stringent {

class Draft {
public:
  /// Scope is the function or class that holds the code.
  Draft(Unit &U, const Decl *Scope, const Stmt *Where, Impact Level, const llvm::Twine &Message)
      : Draft(U, Scope, Where->getBeginLoc(), U.placeOf(Where), Level, Message) {}
  Draft(Unit &U, const NamedDecl *Named, Impact Level, const llvm::Twine &Message)
      : Draft(U, Decl::castFromDeclContext(Named->getDeclContext()), Named->getLocation(),
              U.placeOf(Named->getLocation()), Level, Message) {
    if (!Named->getParentFunctionOrMethod())
      holdIn(Named);
  }
  Draft(Unit &U, const Decl *Scope, SourceLocation At, Place Where, Impact Level,
        const llvm::Twine &Message);

  Draft &note(Place Where, const llvm::Twine &Text);
  Draft &note(const Stmt *Where, const llvm::Twine &Text) { return note(U.placeOf(Where), Text); }
  Draft &note(const NamedDecl *Where, const llvm::Twine &Text) {
    return note(U.placeOf(Where->getLocation()), Text);
  }
  Draft &costs(std::uint64_t Allocations, std::uint64_t Bytes);

  Draft &ifHas(Key Node, LabelSet Kinds) {
    return test(Made.Holds, {Node, Kinds, Condition::Test::Has});
  }
  Draft &ifLacks(Key Node, LabelSet Kinds) {
    return test(Made.Holds, {Node, Kinds, Condition::Test::Lacks});
  }
  /// As ifHas, and the evidence becomes notes.
  Draft &ifShows(Key Node, LabelSet Kinds) {
    return test(Made.Holds, {Node, Kinds, Condition::Test::Shows});
  }
  /// For a claim about all uses: holds only if none can be out of sight.
  Draft &ifAllUsesSeen(const NamedDecl *Declared);
  Draft &judgedOn(llvm::ArrayRef<std::uint64_t> Subjects);

  Draft &fix(std::optional<Fix> Remedy);
  Draft &fixIfLacks(Key Node, LabelSet Kinds) {
    return test(Made.Fixable, {Node, Kinds, Condition::Test::Lacks});
  }
  Draft &safeIf(Condition Test) { return test(Made.Safe, Test); }

  /// Adds the last note, which says what to do, and files the draft unless the code is not the
  /// project's own.
  void advise(const llvm::Twine &Text);

private:
  void holdIn(const Decl *Holder);
  Draft &test(std::vector<Condition> &List, Condition Test) {
    List.push_back(Test);
    return *this;
  }

  Unit &U;
  bool Own;
  Candidate Made;
};

} // namespace stringent
