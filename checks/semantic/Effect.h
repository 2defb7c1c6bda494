// What a call of a function can do that its caller could notice.
#pragma once

#include "checks/support/Flags.h"

namespace stringent {

enum class Effect : std::uint8_t {
  /// It runs code of which nothing is known.
  Unknown,
  /// It writes memory that is not its own, and that could hold text.
  WritesText,
  /// It assigns a number or a pointer that is a field or a static.
  WritesScalar,
  /// It does input or output, or allocates.
  Acts,
  /// It reads a static that is not constant.
  ReadsState,
};

constexpr Flags<Effect> AnyWrite = Effect::Unknown | Effect::WritesText | Effect::WritesScalar;

} // namespace stringent
