// Decides, from the origins of two strings, whether equal text can lie at different addresses.
#pragma once

#include "checks/program/Program.h"

namespace stringent {

/// What the code shows of one operand, besides its origins.
namespace operand {
/// It was made in this function, and has not been handed to anything yet.
constexpr std::uint64_t Unshared = 1U << 0;
constexpr std::uint64_t Parameter = 1U << 1;
/// The other operand is the same field or method of another object, or in the same array.
constexpr std::uint64_t Twin = 1U << 2;
/// A test asserts that the two are the same, which is as often about addresses as about text.
constexpr std::uint64_t Asserted = 1U << 3;
/// It cannot be written through, so the comparison guards no copy.
constexpr std::uint64_t ReadOnly = 1U << 4;
} // namespace operand

struct Operand {
  Key Node = 0;
  std::uint64_t Traits = 0;
};

/// If they can, adds the evidence to the finding.
bool canDiffer(Program &Facts, Operand Left, Operand Right, Finding &Found);

/// Adds the evidence for one of those origins, before the finding's advice. Returns true.
bool showOrigin(Program &Facts, Key Node, LabelSet Kinds, Finding &Found,
                std::optional<std::uint64_t> Detail = {});

} // namespace stringent
