// Makes a preprocessor that has read a layer start afresh, while the parser keeps its declarations.
#pragma once

#include "clang/Frontend/CompilerInstance.h"

namespace stringent {

/// The text that ends a layer. The parser completes the first declaration and looks at the second.
constexpr llvm::StringRef EndOfLayer = ";\n;\n";

/// Whether sources with these settings can be parsed on layers.
bool allowsLayers(const clang::CompilerInvocation &Settings);

/// Forgets the macros, and which files were included.
void forgetFiles(clang::Preprocessor &PP);

/// Has the preprocessor read next what Settings define and force in, and then File. Settings may
/// differ from the instance's in macros, relocation and the search path, and must outlive it.
void restart(clang::CompilerInstance &Instance, clang::CompilerInvocation &Settings,
             clang::FileID File, clang::SourceLocation Where);

} // namespace stringent
