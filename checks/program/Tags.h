// Whether a class uses a string field only as a tag that its callers choose.
#pragma once

#include "checks/semantic/Syntax.h"

namespace stringent {

enum class Tagging : std::uint8_t {
  Unknown,
  /// It is used other than by being set from a parameter and compared with one.
  MoreThanATag,
  SetByCaller,
};

/// Whether E is a private `const char *` field.
bool mayBeTag(const Expr *E);

} // namespace stringent
