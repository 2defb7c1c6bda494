// Runs another program, with no shell in between. The first word is its path.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace stringent {

struct ProgramSetup {
  /// Each is NAME=value, or a NAME to take out of the environment.
  llvm::ArrayRef<llvm::StringRef> Settings;
  /// Empty for the working directory.
  std::string Directory;
  /// The descriptors that it writes to. Both default to this process's standard error.
  int Output = 2;
  int Errors = 2;
};

/// Returns the process's number.
llvm::Expected<int> startProgram(llvm::ArrayRef<llvm::StringRef> Words, const ProgramSetup &Setup);
bool waitForSuccess(int Process);

struct ProgramResult {
  bool Succeeded = false;
  std::string Output;
  std::string Errors;
};

llvm::Expected<ProgramResult> runProgram(llvm::ArrayRef<llvm::StringRef> Words,
                                         llvm::ArrayRef<llvm::StringRef> Settings);

} // namespace stringent
