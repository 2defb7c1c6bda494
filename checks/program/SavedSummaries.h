// The summaries that a run leaves for the plugin, the editor and runs without a database.
#pragma once

#include "checks/program/Summary.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace stringent {

class Project;

/// .stringent/summaries under the root.
std::string savedSummariesPath(const Project &Owner);

/// Replaces the file atomically.
llvm::Error saveSummaries(const Project &Owner, llvm::ArrayRef<const Summary *> Summaries);

/// None if the file is missing, damaged, or from another build or configuration of the tool.
std::vector<Summary> loadSummaries(const Project &Owner);

/// Those whose files have not changed since.
std::vector<const Summary *> stillValid(const Project &Owner, llvm::ArrayRef<Summary> Summaries);

} // namespace stringent
