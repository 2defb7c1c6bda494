#pragma once

#include "llvm/ADT/StringRef.h"

namespace stringent {

/// Such as "1.2.3".
llvm::StringRef version();

/// A hash of the tool's sources and of the LLVM version. Summaries made by one build mean nothing
/// to another.
llvm::StringRef buildId();

} // namespace stringent
