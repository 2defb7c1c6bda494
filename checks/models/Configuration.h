// Reads stringent.yaml. The built-in models share its schema.
#pragma once

#include "checks/core/Finding.h"
#include "checks/models/Model.h"

#include "llvm/Support/Error.h"

namespace stringent {

struct Configuration {
  std::optional<Impact> MinImpact;
  std::vector<std::string> ExtraArgs;
  /// Globs.
  std::vector<std::string> RemoveArgs;
  std::vector<std::string> Exclude;
  std::vector<ModelEntry> Entries;
};

/// An error names Path, the line and the cause.
llvm::Expected<Configuration> parseConfiguration(llvm::StringRef Text, llvm::StringRef Path);

} // namespace stringent
