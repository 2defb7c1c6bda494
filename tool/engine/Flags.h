// Turns a build's command line, which may be GCC's, into flags that Clang accepts.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/GlobPattern.h"

#include <string>
#include <vector>

namespace stringent {

/// A part of the path of the headers that GCC brings with it.
constexpr llvm::StringRef GccDirectory = "/lib/gcc";

/// The words of the compiler's own command, without the launchers and the other commands of a shell
/// line. Empty if the line runs no compiler.
llvm::ArrayRef<std::string> compilerCommand(llvm::ArrayRef<std::string> Words);

/// The compiler and its flags, with response files expanded. Inputs, outputs, flags that write
/// files, flags that Clang does not know and those that match Removed are left out. Of the flags
/// that name a language, the one that applies to Source stays.
llvm::Expected<std::vector<std::string>> cleanFlags(llvm::ArrayRef<std::string> Words,
                                                    llvm::StringRef Directory,
                                                    llvm::StringRef Source = {},
                                                    llvm::ArrayRef<llvm::GlobPattern> Removed = {});

/// The language that cleaned flags force, as -x names it; or empty.
llvm::StringRef forcedLanguage(llvm::ArrayRef<std::string> Flags);

} // namespace stringent
