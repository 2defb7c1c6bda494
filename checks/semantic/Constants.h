// Recognises text that is the same on every run.
#pragma once

#include "checks/semantic/Function.h"

namespace stringent {

struct ConstantText {
  /// The literals as they are written: several if they are joined, or if one of them is chosen.
  llvm::SmallVector<const Expr *, 1> Pieces;
  /// The code units of the text; for a choice, of the longest.
  std::uint64_t Units = 0;
  /// Whether the pieces, written side by side, are a literal that means the same.
  bool Plain = true;

  const StringLiteral *literal(std::size_t Index = 0) const;
};

/// The literal that E is, or that a constant or a local holds there; or null.
const StringLiteral *literalOf(Function &Code, const Expr *E);
/// The literal of which a library's macro makes a string object, or null. QStringLiteral is a
/// lambda or a call, by version.
const StringLiteral *literalOfMacro(Function &Code, const Call &Builder);
/// For a literal, a choice of literals, or a string object made from literals alone.
std::optional<ConstantText> constantText(Function &Code, const Expr *E);
/// The heap bytes that a string of this class needs for the text; zero if it fits the object.
std::uint64_t heapBytes(Unit &U, QualType StringType, const ConstantText &Text);
/// The longest text that a string of this class holds with no allocation, if that is known.
std::optional<std::uint64_t> smallBufferOf(Unit &U, QualType StringType);

} // namespace stringent
