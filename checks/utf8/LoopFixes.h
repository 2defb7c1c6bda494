// The two cures for a repeated walk: count once, and keep a cursor.
#pragma once

#include "checks/utf8/Reads.h"

namespace stringent {

std::optional<Fix> countOnce(Unit &U, const Body &Code, const Read &Count, const Loop &Repeat);
std::optional<Fix> keepCursor(Unit &U, const Body &Code, const Read &Walk, const Loop &Repeat);

} // namespace stringent
