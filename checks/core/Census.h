// Counts a file's string literals by how wide their characters need to be.
#pragma once

#include "checks/program/Summary.h"
#include "checks/semantic/Unit.h"

namespace stringent {

/// Counts the literals as they are written, so those in macros and inactive branches once each.
LiteralCensus countLiterals(Unit &U, FileID File);

} // namespace stringent
