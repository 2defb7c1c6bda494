// Tells sources from headers and from other files, by the extensions that Clang knows.
#pragma once

#include "llvm/ADT/StringRef.h"

#include <string>
#include <vector>

namespace stringent {

/// A C, C++ or Objective-C source.
bool isSource(llvm::StringRef Path);
bool isHeader(llvm::StringRef Path);

/// Such as assembler, CUDA or Fortran.
bool isCodeOfOtherLanguage(llvm::StringRef Path);

/// The sources and headers below a directory, hidden ones aside.
std::vector<std::string> codeUnder(const std::string &Directory);

} // namespace stringent
