// Finds compile_commands.json, or says how to make it.
#pragma once

#include "tool/engine/Commands.h"

namespace stringent {

/// The compile_commands.json nearest to Start, in the places where builds put it; or empty.
std::string findDatabase(llvm::StringRef Start);

/// How to make a database, for the build system that Directory uses.
llvm::StringRef databaseAdvice(llvm::StringRef Directory);

/// The one that -p names; else the one near the first path, or near the working directory.
llvm::Expected<std::string> locateDatabase(const CommandRequest &Request);

} // namespace stringent
