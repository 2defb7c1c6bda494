// Whether a string is used as a tag: a field that callers choose, or a static that marks places.
#pragma once

#include "checks/semantic/Syntax.h"

namespace stringent {

enum class Tagging : std::uint8_t {
  Unknown,
  /// It is used other than by being set from a parameter and compared with one.
  MoreThanATag,
  SetByCaller,
  /// For a static: its address is stored through a pointer, and so may turn up anywhere.
  Scattered,
};

/// Whether E is a private `const char *` field.
bool mayBeTag(const Expr *E);

} // namespace stringent
