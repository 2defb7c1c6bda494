// Which sources are linked into the same program.
#pragma once

#include "checks/program/CallGraph.h"

#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/StringMap.h"

namespace stringent {

/// A program is a source that defines `main`, with the sources that a linker would take for it.
class Linkage {
public:
  Linkage(const Symbols &Names, const CallGraph &Calls);

  bool hasMain() const { return Programs != 0; }
  /// False only if the two are certainly in different programs. Sources go by name.
  bool mayBeLinked(llvm::StringRef First, llvm::StringRef Second) const;
  /// Whether every program that takes User takes Source too, as far as the calls show.
  bool isAlwaysWith(llvm::StringRef Source, llvm::StringRef User) const;
  /// The most of these that one program has.
  std::size_t mostInOneProgram(llvm::ArrayRef<llvm::StringRef> Sources) const;
  /// Whether programs out of sight may call the source's exported functions: no program here takes
  /// it, or several do, as they take a library.
  bool isLibrary(llvm::StringRef Source) const;

private:
  struct Member {
    std::vector<Member *> Needs;
    llvm::BitVector Programs;
    /// The names that it shares with another source, which no program has too.
    std::vector<Key> Contested;
  };

  const Member &memberOf(llvm::StringRef Source) const;

  llvm::StringMap<Member> Members;
  unsigned Programs = 0;
};

} // namespace stringent
