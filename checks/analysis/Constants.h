// Recognises text that is the same on every run.
#pragma once

#include "checks/analysis/Unit.h"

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

/// The literal that E is, or that a constant or an unchanged local holds; or null.
const StringLiteral *literalOf(const Body &Code, const Expr *E);
/// For a literal, a choice of literals, or a string object made from literals alone.
std::optional<ConstantText> constantText(Unit &U, const Body &Code, const Expr *E);
/// The heap bytes that a string of this class needs for the text; zero if it fits the object.
std::uint64_t heapBytes(Unit &U, QualType StringType, const ConstantText &Text);

} // namespace stringent
