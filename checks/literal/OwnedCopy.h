// How a local pointer comes to own a copy of constant text, and how to do without the copy.
#pragma once

#include "checks/core/Retyping.h"
#include "checks/core/Storage.h"

namespace stringent {

struct OwnedCopy {
  ConstantText Text;
  /// The call that fills the block, if that is a step of its own.
  const Call *Filler = nullptr;
  /// The project's function that must turn out to copy its argument.
  const NamedDecl *Wrapper = nullptr;
  /// Whether the pointer is to the characters themselves, and its initialiser makes the block.
  bool IsDirect = true;
  /// Whether the block may be larger than the text.
  bool IsPadded = false;
};

/// Nothing unless that is the only value that the pointer ever has, null aside.
std::optional<OwnedCopy> ownedCopyIn(Function &Code, const VarDecl &Local);
std::optional<FixPlan> pointAtLiteral(Function &Code, const VarDecl &Local, const OwnedCopy &Copy,
                                      const Usage &Uses);

} // namespace stringent
