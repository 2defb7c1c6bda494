// How often each line ran, from an lcov tracefile.
#pragma once

#include "tool/cli/Analysis.h"

namespace stringent {

class Profile {
public:
  /// Fails unless it is a tracefile.
  static llvm::Expected<Profile> read(llvm::StringRef Path);

  /// Finds the project's files among those of the tracefile, which may have been made in another
  /// checkout. Fails if there is none.
  llvm::Error match(const Analysis &Done);

  /// Gives the finding its runs. A cost is then stated and ranked as it was measured.
  void measure(Finding &One, Sources &Text) const;

private:
  using Counts = std::map<unsigned, std::uint64_t>;

  std::optional<std::uint64_t> runsOf(const Finding &One, Sources &Text) const;

  std::string Path;
  /// By the tracefile's name for each file; after match(), by the project's.
  std::map<std::string, Counts> ByFile;
};

} // namespace stringent
