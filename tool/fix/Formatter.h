// Formats the lines that fixes have changed, as the project's .clang-format says.
#pragma once

#include "clang/Tooling/Core/Replacement.h"

namespace stringent {

/// Changes to Code, with what the formatter adds if a .clang-format governs Path.
llvm::Expected<clang::tooling::Replacements>
formatted(llvm::StringRef Code, const clang::tooling::Replacements &Changes, llvm::StringRef Path);

} // namespace stringent
