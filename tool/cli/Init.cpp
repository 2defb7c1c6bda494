#include "checks/support/Files.h"
#include "tool/cli/Tasks.h"
#include "tool/engine/Database.h"

#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace stringent {

static constexpr StringRef Configuration =
    R"(# This file marks the root of the project for stringent.

# Findings below this impact are hidden everywhere: low, medium or high.
min-impact: low

# Code that is neither reported on nor edited.
exclude:
  - "**/third_party"
  - "**/vendor"

# What your libraries' functions do, where their source is not part of the build.
models: []
)";

Expected<Status> init() {
  const std::string Here = realPath(".");
  if (sys::fs::exists("stringent.yaml")) {
    outs() << "kept stringent.yaml, which exists already\n";
  } else if (Error Problem = writeFile("stringent.yaml", Configuration)) {
    return Problem;
  } else {
    outs() << "wrote stringent.yaml\n";
  }
  if (!findUpwards(Here, ".clang-tidy").empty())
    outs() << "kept .clang-tidy; stringent's checks are on unless it says otherwise\n";
  if (findDatabase(Here).empty())
    outs() << "found no compile_commands.json; " << databaseAdvice(Here) << '\n';
  outs()
      << "\nsee the findings:  stringent check\n"
         "accept them:       stringent check --write-baseline stringent-baseline.json\n"
         "gate new ones:     stringent check --baseline stringent-baseline.json --fail-on medium\n";
  return Status::Clean;
}

} // namespace stringent
