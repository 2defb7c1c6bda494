// Asks git about the repository that holds a directory.
#pragma once

#include "llvm/Support/Error.h"

#include <string>
#include <vector>

namespace stringent {

/// Git's standard output. No shell is involved.
llvm::Expected<std::string> git(llvm::StringRef Directory, std::vector<llvm::StringRef> Words);

/// The fields of what git prints with -z.
llvm::Expected<std::vector<std::string>> gitFields(llvm::StringRef Directory,
                                                   std::vector<llvm::StringRef> Words);

} // namespace stringent
