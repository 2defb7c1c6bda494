// The things that code can do with storage.
#pragma once

#include "checks/support/Flags.h"

namespace stringent {

enum class Use : std::uint8_t {
  /// It goes to code of which nothing is known.
  Unknown,
  Read,
  Written,
  Freed,
  /// Its address outlives the use.
  Kept,
  /// Its address is kept in static storage. The detail stands for that storage.
  Stashed,
  Returned,
  /// A string object is copied into something that is not a local variable.
  Copied,
  /// A map is read with the operator that adds missing keys.
  Inserted,
  /// It is reached through a type that is not const, although nothing writes there.
  Mutable,
  /// Its address is needed for more than indexing.
  Addressed,
  /// Its address is compared with that of something else.
  Identified,
  /// It is read by position or by size, and so perhaps past a terminator.
  Overread,
  /// It seems only to be read, but that is not proved. This costs a fix its safety, and never
  /// silences a finding.
  Doubted,
  /// Code that the compiler dropped names it.
  Hidden,
};

/// The uses after which other code may have the address.
constexpr Flags<Use> Leaks = Use::Kept | Use::Stashed;
/// All that storage which is only read must lack.
constexpr Flags<Use> Escapes = Use::Unknown | Use::Written | Use::Freed | Use::Kept | Use::Stashed |
                               Use::Returned | Use::Copied;

} // namespace stringent
