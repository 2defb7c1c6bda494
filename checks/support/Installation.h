// Finds the other parts of stringent, wherever it has been put.
#pragma once

#include "llvm/ADT/StringRef.h"

#include <string>

namespace stringent {

/// The path of a file of the installation, such as "bin/stringent".
std::string installedFile(llvm::StringRef Name);

/// Clang's resource directory: the one that a package brings, or else that of the LLVM that this
/// was built with.
const std::string &builtinHeaders();

} // namespace stringent
