// What a run leaves behind: its report and its exit status.
#pragma once

#include "tool/cli/Audit.h"

namespace stringent {

/// Fails if an output would overwrite code, a configuration or anything else that the run read.
llvm::Error protectInputs(const Analysis &Done, const Options &Given);

/// Writes to standard output if Path is empty or "-".
llvm::Error emit(llvm::StringRef Path, llvm::function_ref<void(llvm::raw_ostream &)> Write);

Status statusOf(const Results &Result, const Options &Given);

llvm::Expected<Status> publish(const Results &Result, bool HasFaultySuppressions,
                               const Options &Given);
/// Reports on the code as it was analysed, and names the baseline's stale entries.
llvm::Expected<Status> publish(const Analysis &Done, const Audit &Judge, const Options &Given);

} // namespace stringent
