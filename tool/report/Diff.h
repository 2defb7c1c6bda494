// Edits as a unified diff.
#pragma once

#include "checks/core/Finding.h"

#include "llvm/ADT/ArrayRef.h"

namespace stringent {

/// A diff that `git apply` and `patch -p1` take. The edits are sorted and do not overlap.
/// FirstLine, if it is known, is that of the first edit.
std::string unifiedDiff(llvm::StringRef Path, llvm::StringRef Before, llvm::ArrayRef<Edit> Edits,
                        unsigned ContextLines = 3, std::optional<unsigned> FirstLine = {});

} // namespace stringent
