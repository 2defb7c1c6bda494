// Turns a build's command line, which may be GCC's, into flags that Clang accepts.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

#include <string>
#include <vector>

namespace stringent {

/// The compiler and its flags, with response files expanded. Launchers, inputs, outputs, flags that
/// write files and flags that Clang does not know are left out. Of the flags that name a language,
/// the one that applies to Source stays.
llvm::Expected<std::vector<std::string>> cleanFlags(llvm::ArrayRef<std::string> Words,
                                                    llvm::StringRef Directory,
                                                    llvm::StringRef Source = {});

/// The language that cleaned flags force, as -x names it; or empty.
llvm::StringRef forcedLanguage(llvm::ArrayRef<std::string> Flags);

} // namespace stringent
