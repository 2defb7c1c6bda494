// Asks a cross compiler where its headers are, which Clang can only guess.
#pragma once

#include "tool/engine/Commands.h"

#include "llvm/ADT/StringMap.h"

namespace stringent {

/// The target that a compiler's name implies, as in arm-none-eabi-g++; or empty.
std::string impliedTarget(llvm::StringRef CompilerName);

class CrossCompilers {
public:
  /// No program under the root is run: a checkout can name any of its files as the compiler.
  explicit CrossCompilers(llvm::StringRef Root) : Root(Root) {}

  /// The flags that give a command its toolchain's headers; none if it is for this machine.
  const std::vector<std::string> &flagsFor(const Command &How);

private:
  std::vector<std::string> ask(const Command &How, llvm::ArrayRef<llvm::StringRef> Words) const;

  std::string Root;
  llvm::StringMap<std::vector<std::string>> Answers;
};

} // namespace stringent
