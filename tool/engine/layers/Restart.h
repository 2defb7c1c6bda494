// Makes a preprocessor that has read a layer start afresh, while the parser keeps its declarations.
#pragma once

#include "clang/Frontend/CompilerInstance.h"

namespace stringent {

/// The text that ends a layer. The parser completes the first declaration and looks at the second.
/// It would take a semicolon that starts no line for a part of the one before.
constexpr llvm::StringRef EndOfLayer = "\n;\n;\n";

/// Whether sources with these settings can be parsed on layers.
bool allowsLayers(const clang::CompilerInvocation &Settings);

/// Forgets the macros, and which files were included.
void forgetFiles(clang::Preprocessor &PP);

/// Settings must outlive the preprocessor.
void useSearchPath(clang::Preprocessor &PP, clang::CompilerInvocation &Settings);

/// Has the preprocessor read next what Settings define and force in, and then File. Settings may
/// differ from the instance's in macros and relocation.
void restart(clang::CompilerInstance &Instance, clang::CompilerInvocation &Settings,
             clang::FileID File, clang::SourceLocation Where);

} // namespace stringent
