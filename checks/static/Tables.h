// What the checks for constant data have in common.
#pragma once

#include "checks/analysis/Constants.h"
#include "checks/analysis/Rewrite.h"
#include "checks/static/ConstantTable.h"

namespace stringent {

/// What building a constant costs.
struct BuildCost {
  std::uint64_t Allocations = 0;
  std::uint64_t Bytes = 0;
  std::uint64_t Hash = 0;
};

/// For a constant array, container or pattern that is large enough for rebuilding it to matter.
std::optional<BuildCost> costOfConstant(Unit &U, const Body &Code, QualType Type,
                                        const Expr *Initialiser);

/// Makes the variable itself const, which for an array of pointers is not the same as its type.
void addConst(Unit &U, Rewrite &Edits, const VarDecl &Variable, llvm::StringRef Before = "");

/// Whether a namespace-scope variable of a header is one that each source has its own copy of.
bool isCopiedPerSource(Unit &U, const VarDecl &Variable);

class Program;
/// How many sources that may be linked together see a header.
std::size_t countCopies(Program &Facts, llvm::ArrayRef<std::uint64_t> Sources);

} // namespace stringent
