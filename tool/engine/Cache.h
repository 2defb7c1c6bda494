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
};

void transfer(auto &Stream, Analysed &A) { Stream(A.Inputs, A.Facts, A.Base); }

/// Entries are replaced atomically and checked when read, so runs may share a directory.
class Cache {
public:
  Cache(const Project &Owner, const EngineOptions &Options);

  /// The summaries for Outcome::Summaries; none on a miss.
  std::vector<std::shared_ptr<const Summary>> find(const Command &How);
  void store(const Command &How, Analysed &Result);
  /// Returns the name to put in Analysed::Base.
  std::uint64_t storeShared(Analysed &Result);
  /// Deletes the oldest entries if this run has made the cache too large.
  void trim() const;

private:
  using Chain = std::vector<std::shared_ptr<const Summary>>;

  std::uint64_t keyOf(const Command &How) const;
  std::string pathOf(std::uint64_t Key) const;
  Chain load(std::uint64_t Key);
  std::string pack(Analysed &Result) const;
  void write(std::uint64_t Key, llvm::StringRef Bytes);

  const Project &Owner;
  /// Empty when there is no cache.
  std::string Directory;
  std::string Salt;
  bool Written = false;
  llvm::StringMap<std::uint64_t> Hashes;
  std::map<std::uint64_t, Chain> Shared;
};

} // namespace stringent
