// Runs jobs in forked processes, so that a crash or a hang costs one job.
#pragma once

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"

#include <chrono>
#include <string>

namespace stringent {

struct WorkerLimits {
  unsigned Processes = 1;
  std::chrono::seconds PerJob{};
};

/// Calls Work(0) to Work(Count - 1) in workers, which see the caller's memory as it is now. Done is
/// called here, once for each job, with its result or with how its worker died.
void runInWorkers(std::size_t Count, WorkerLimits Limits,
                  llvm::function_ref<std::string(std::size_t)> Work,
                  llvm::function_ref<void(std::size_t, llvm::Expected<std::string>)> Done);

} // namespace stringent
