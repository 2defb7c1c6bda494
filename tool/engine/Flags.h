// Turns a build's command line, which may be GCC's, into flags that Clang accepts.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

#include <string>
#include <vector>

namespace stringent {

/// The compiler and its flags, with response files expanded. Launchers, inputs, outputs, flags that
/// write files and flags that Clang does not know are left out.
llvm::Expected<std::vector<std::string>> cleanFlags(llvm::ArrayRef<std::string> Words,
                                                    llvm::StringRef Directory);

/// The value of the last -x among cleaned flags, or empty.
llvm::StringRef forcedLanguage(llvm::ArrayRef<std::string> Flags);

} // namespace stringent
