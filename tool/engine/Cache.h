// Keeps each command's summary, for as long as everything that its parse read stays the same.
#pragma once

#include "tool/engine/Disk.h"
#include "tool/engine/Engine.h"

namespace stringent {

/// The result of one parse: of a source, or of headers that several sources share.
struct Analysed {
  std::vector<Input> Inputs;
  Summary Facts;
  /// The cache's name for the shared headers that it builds on, or zero.
  std::uint64_t Base = 0;
  /// Those that ran.
  CheckSet Checks;
  /// Whether it came to one of its command's disputed macros, and so stopped.
  bool TwinsDiffer = false;
};

/// Adds the parse to an outcome, after any that build on it.
void addToOutcome(Analysed Part, const Project &Owner, const EngineOptions &Options, Outcome &Into);
/// Adds the shared headers that a source builds on.
void addToOutcome(const Outcome &Base, Outcome &Into);

void transfer(auto &Stream, Analysed &A) {
  Stream(A.Inputs, A.Facts, A.Base, A.Checks, A.TwinsDiffer);
}

/// Entries are replaced atomically and checked when read, so runs may share a directory.
class Cache {
public:
  Cache(const Project &Owner, const EngineOptions &Options);

  /// A failed outcome on a miss.
  Outcome find(const Command &How);
  void store(const Command &How, Analysed &Result);
  /// Returns the name to put in Analysed::Base.
  std::uint64_t storeShared(Analysed &Result);
  /// Deletes the oldest entries if this run has made the cache too large.
  void trim() const;

private:
  std::uint64_t keyOf(const Command &How);
  std::string pathOf(std::uint64_t Key) const;
  Outcome load(std::uint64_t Key);
  std::string pack(Analysed &Result) const;
  void write(std::uint64_t Key, llvm::StringRef Bytes);

  const Project &Owner;
  const EngineOptions &Options;
  /// Empty when there is no cache.
  std::string Directory;
  std::string Salt;
  bool Written = false;
  llvm::StringMap<std::uint64_t> Hashes;
  RealPaths Resolver;
  /// By the flags that the driver acts on.
  llvm::StringMap<std::string> Toolchains;
  std::map<std::uint64_t, Outcome> Shared;
};

} // namespace stringent
