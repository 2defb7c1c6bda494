// Recognises tables, containers and patterns that are built from constants alone.
#pragma once

#include "checks/analysis/Unit.h"

namespace stringent {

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
