// The summaries that `stringent infer` saves for partial runs, the plugin and the editor.
#pragma once

#include "checks/Summary.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace stringent {

class Project;

/// .stringent/summaries under the root.
std::string savedSummariesPath(const Project &Owner);

/// Replaces the file atomically.
llvm::Error saveSummaries(const Project &Owner, llvm::ArrayRef<const Summary *> Summaries);

/// The saved summaries whose files are unchanged. None if the file is missing, damaged or from
/// another build of the tool.
std::vector<Summary> loadSummaries(const Project &Owner);

} // namespace stringent
