// Recognises values that are the same on every run: text, and tables of constants.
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

struct ConstantTable {
  /// Those of the outermost list that are written out.
  std::uint64_t Elements = 0;
  /// Equal for equal contents.
  std::uint64_t Hash = 0;
};
/// For an initialiser of constants alone, with no effect but to build its value.
std::optional<ConstantTable> constantTable(Unit &U, const Body &Code, const Expr *Initialiser);

/// The type's name for a message: its class, or "table".
std::string nounFor(Unit &U, QualType Type);

} // namespace stringent
