// A set of the enumerators of one scoped enumeration, which cannot be mixed with another's.
#pragma once

#include <cstdint>
#include <type_traits>

namespace stringent {

template <typename E>
concept ScopedEnum = std::is_enum_v<E> && !std::is_convertible_v<E, int>;

template <ScopedEnum E> class Flags {
public:
  constexpr Flags() = default;
  constexpr Flags(E Member) : Bits(std::uint32_t{1} << static_cast<unsigned>(Member)) {}

  static constexpr Flags fromBits(std::uint32_t Bits) {
    Flags Set;
    Set.Bits = Bits;
    return Set;
  }
  static constexpr Flags all() { return ~Flags(); }

  constexpr std::uint32_t bits() const { return Bits; }
  constexpr bool empty() const { return Bits == 0; }
  /// Whether it has any of them.
  constexpr bool has(Flags Others) const { return (Bits & Others.Bits) != 0; }
  /// Whether it has some of them, and nothing else.
  constexpr bool hasOnly(Flags Others) const { return !empty() && !has(~Others); }

  constexpr Flags &operator|=(Flags Others) { return *this = *this | Others; }
  constexpr Flags &addIf(bool Holds, Flags Others) { return Holds ? *this |= Others : *this; }
  constexpr Flags operator~() const { return fromBits(~Bits); }
  friend constexpr Flags operator|(Flags A, Flags B) { return fromBits(A.Bits | B.Bits); }
  friend constexpr Flags operator&(Flags A, Flags B) { return fromBits(A.Bits & B.Bits); }
  friend constexpr Flags operator-(Flags A, Flags B) { return A & ~B; }
  friend constexpr bool operator==(Flags, Flags) = default;

  void transfer(auto &Stream) { Stream(Bits); }

private:
  std::uint32_t Bits = 0;
};

template <ScopedEnum E> constexpr Flags<E> operator|(E A, E B) { return Flags(A) | B; }

} // namespace stringent
