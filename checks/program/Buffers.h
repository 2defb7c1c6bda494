// Which static storage a function returns its result in.
#pragma once

#include "checks/program/Facts.h"
#include "checks/semantic/Paths.h"

namespace stringent {

/// The detail of each is a StaticResult.
enum class Buffer : std::uint8_t {
  Unknown,
  /// Each call writes it anew.
  Refilled,
  /// The same, but only when the function has no stored text to return.
  LastResort,
  /// Beside those, with no detail: some calls return something else, such as what they were given.
  Bypassed,
};

struct StaticResult {
  /// The symbol of the storage, as the call graph has it.
  Key Storage = 0;
  /// How many calls it takes to come back to the same place.
  unsigned Slots = 1;

  static StaticResult from(std::uint64_t Detail) {
    return {Detail & SymbolMask, static_cast<unsigned>(Detail & ~SymbolMask)};
  }
  std::uint64_t detail() const { return Storage | std::min<Key>(Slots, ~SymbolMask); }
  void transfer(auto &Stream) { Stream(Storage, Slots); }
};

/// For a place in a static. Each text in a record is storage of its own.
Key storageKeyOf(const Path &Place, Facts &Out);
/// Whether a constant argument may choose what the callee does.
bool isSteered(const Call &Invocation);
/// By the model of a library call; nothing if it returns no static storage.
std::optional<StaticResult> staticResultOf(const Call &Invocation);
/// The static storage that a library call writes, whatever its arguments.
llvm::SmallVector<Key, 2> buffersWrittenBy(const Call &Invocation);
/// Whether a static flag keeps the write from running more than once.
bool isGuardedByFlag(Function &Code, const Stmt *Write);

} // namespace stringent
