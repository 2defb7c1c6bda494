// Decides, from the origins of two strings, whether equal text can lie at different addresses.
#pragma once

#include "checks/program/Origins.h"
#include "checks/program/Question.h"

namespace stringent {

/// One side of a comparison.
struct Operand {
  /// What the code shows of it, besides its origins.
  enum class Trait : std::uint8_t {
    /// It was made in this function, and has not been handed to anything yet.
    Unshared,
    /// It lies in this call's own storage, and the other side was there before the call.
    Younger,
    Parameter,
    /// The other operand is the same field or method of another object, or in the same array.
    Twin,
    /// A test asserts that the two are the same, which is as often about addresses as about text.
    Asserted,
    /// It cannot be written through, so the comparison guards no copy.
    ReadOnly,
    /// It is an Objective-C string, which libraries copy as they please.
    Object,
  };

  Node<Origin> Of;
  Flags<Trait> Traits;

  void transfer(auto &Stream) { Stream(Of, Traits); }
};

/// If they can, adds the evidence to the finding.
bool canDiffer(Ruling &Verdict, Operand Left, Operand Right);

} // namespace stringent
