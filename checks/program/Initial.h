// What the members of a class start with, over all of its constructors.
#pragma once

#include <cstdint>

namespace stringent {

/// A constructor's own node has no label; it is Unknown if no file has its body.
enum class Initial : std::uint8_t {
  Unknown,
  /// The detail's high half stands for the constant, and its low half is the size.
  Constant,
};

} // namespace stringent
