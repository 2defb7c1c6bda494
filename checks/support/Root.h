// Decides where a project begins, and which of its directories a build has made.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

#include <string>

namespace stringent {

constexpr llvm::StringRef ConfigurationName = "stringent.yaml";

/// The directory of the nearest stringent.yaml from Start upwards; else the git top level; else
/// empty.
std::string markedRoot(llvm::StringRef Start);

/// Whether a build tool's own files show that it made the directory.
bool isBuildDirectory(llvm::StringRef Directory);

/// All paths are absolute and real. DatabaseDirectory may be empty. Fails if the sources lie far
/// apart and nothing says which of them are the project's.
llvm::Expected<std::string> findRoot(llvm::ArrayRef<std::string> Sources,
                                     llvm::StringRef WorkingDirectory,
                                     llvm::StringRef DatabaseDirectory);

/// The directory, at or above Place, that holds a copy of the sources under Root and none of the
/// sources themselves; or empty.
std::string findOtherCheckout(llvm::ArrayRef<std::string> Sources, llvm::StringRef Root,
                              llvm::StringRef Place);

} // namespace stringent
