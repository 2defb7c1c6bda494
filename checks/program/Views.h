// Whether a string can become a view with none of its uses changing meaning.
#pragma once

#include "checks/core/FixPlan.h"
#include "checks/program/Question.h"
#include "checks/program/Uses.h"

namespace stringent {

/// What the callers of a function say of a parameter, or of the result, becoming a view.
enum class Retyping : std::uint8_t {
  Unknown,
  /// Some use would no longer compile, or would mean something else.
  Blocked,
  /// Some argument is no constant, so the view would see it change.
  Borrows,
  /// Another argument of such a call has effects, or the function has overloads.
  Doubted,
  /// A caller sees a declaration of the function. The detail stands for its place.
  DeclaredAt,
  /// The edits cover that declaration.
  EditedAt,
};

/// Whether it is std::string itself, of which views and plain literals are the cheap forms.
bool isStandardString(Unit &U, QualType Type);
/// Whether the project has an operator that would take a view or a literal in the library's place.
bool hasRivalOperator(Function &Code, const Call &Operator);

/// Whether the use of a string does the same when given a view.
bool acceptsView(Function &Code, const Expr *Use);
/// Adds the obligations of any change to the signature, and notes which declarations it covers.
void planSignatureChange(Function &Code, Node<Retyping> Part, Facts &Out, FixPlan &Plan);

/// Completes a fix that gives a part of a function's signature the type of a view, with what its
/// callers and callees need. If that cannot be done, the finding keeps the fix that it has.
struct BecomesView {
  Node<Retyping> Part;
  /// For a result, all the edits. For a parameter, those besides its Offer.
  Fix Own;
  Node<Naming> Name;

  void transfer(auto &Stream) { Stream(Part, Own, Name); }
  bool decide(Ruling &Verdict) const;
};

} // namespace stringent
