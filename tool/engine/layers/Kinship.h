// Which commands are alike enough to try the same layers.
#pragma once

#include "tool/engine/Commands.h"

namespace stringent {

/// Equal for commands that differ only in what a restart of the preprocessor changes and the guard
/// compares: the search path, and macros that libraries are not known to test.
std::string kindOf(const Command &How);

/// What follows each -D and -U.
std::vector<llvm::StringRef> macrosOf(const Command &How);
inline llvm::StringRef macroNameIn(llvm::StringRef Definition) {
  return Definition.take_front(Definition.find_first_of("=("));
}

/// Whether it is -fPIC or one of its kind, which only set macros as far as a parse goes.
bool choosesRelocation(llvm::StringRef Flag);

/// The flags that add, for How, the directories that only the others search.
std::vector<std::string> missingSearchFlags(const Command &How,
                                            llvm::ArrayRef<const Command *> Others);

} // namespace stringent
