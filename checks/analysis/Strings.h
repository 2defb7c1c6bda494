// What counts as a string, and as decoding one.
#pragma once

#include "checks/analysis/Unit.h"

namespace stringent {

/// Characters, a string class, or a record that holds one of those.
bool holdsText(Unit &U, QualType Type);
/// The string that an argument stands for: `&s`, `s.c_str()` and `s.begin()` give s.
const Expr *stringOf(const Body &Code, const Expr *Argument);
/// Whether S itself tells lead bytes from others, by mask, by range, by table or through a model.
bool decodes(const Body &Code, const Stmt *S);

} // namespace stringent
