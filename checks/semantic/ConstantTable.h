// Recognises tables, containers and patterns that are built from constants alone.
#pragma once

#include "checks/semantic/Function.h"

namespace stringent {

/// For an initialiser of constants alone, with no effect but to build its value: how many elements
/// its outermost list spells out.
std::optional<std::uint64_t> constantElements(Function &Code, const Expr *Initialiser);

struct BuildCost {
  std::uint64_t Allocations = 0;
  std::uint64_t Bytes = 0;
};

/// For a constant array, container or pattern that is large enough for rebuilding it to matter.
std::optional<BuildCost> costOfConstant(Function &Code, QualType Type, const Expr *Initialiser);

/// For a message: "map", "pattern", "table" and the like.
std::string nounFor(Unit &U, QualType Type);

} // namespace stringent
