// Finds and reads the compilation database, or says how to make it.
#pragma once

#include "tool/engine/Commands.h"

#include "clang/Tooling/CompilationDatabase.h"

namespace stringent {

/// One set of flags for all the sources below it.
constexpr llvm::StringRef FlagsFileName = "compile_flags.txt";

/// The compile_commands.json nearest to Start, in the places where builds put it; else the nearest
/// file of flags; or empty.
std::string findDatabase(llvm::StringRef Start);

/// How to make a database, for the build system that Directory uses.
llvm::StringRef databaseAdvice(llvm::StringRef Directory);

/// The one that -p names; else the one near the first path, or near the working directory.
llvm::Expected<std::string> locateDatabase(const CommandRequest &Request);

llvm::Expected<std::unique_ptr<clang::tooling::CompilationDatabase>>
readDatabase(const std::string &Path);

} // namespace stringent
