// What the code around a comparison of addresses says it is for.
#pragma once

#include "checks/analysis/Origins.h"
#include "checks/identity/Verdict.h"

namespace stringent {

/// Whether the addresses are what is meant: it guards a free or a copy, goes before a comparison
/// of the text, or relates two positions.
bool isAboutAddresses(Unit &U, const Body &Code, const Expr *Comparison, const Expr *Left,
                      const Expr *Right, bool Equal);

/// Whether E is a private `const char *` field, which may serve as a tag that callers choose.
bool mayBeTag(const Expr *E);
/// Records the uses that show such a field to be something else.
void recordTagUses(Unit &U, const Body &Code);

/// For the judge. Use is the comparison or the search.
Operand operandOf(Unit &U, const Body &Code, const Expr *E, const Expr *Use);

} // namespace stringent
