// Hashes that are the same in every run and on every machine.
#pragma once

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/xxhash.h"

#include <bit>
#include <cstdint>

namespace stringent {

inline std::uint64_t contentHash(llvm::StringRef Bytes) {
  return llvm::xxh3_64bits(llvm::ArrayRef(Bytes.bytes_begin(), Bytes.size()));
}

/// One hash for several numbers, in their order.
template <typename... Numbers> constexpr std::uint64_t mix(Numbers... Parts) {
  std::uint64_t Hash = 0x9E3779B97F4A7C15;
  for (const std::uint64_t Part : {static_cast<std::uint64_t>(Parts)...}) {
    Hash = (std::rotl(Hash, 23) ^ Part) * 0xBF58476D1CE4E5B9;
    Hash = (Hash ^ Hash >> 31) * 0x94D049BB133111EB;
    Hash ^= Hash >> 29;
  }
  return Hash;
}

} // namespace stringent
