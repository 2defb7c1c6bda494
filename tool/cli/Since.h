// Analyses the sources as they were at the revision of --since.
#pragma once

#include "tool/cli/Analysis.h"
#include "tool/cli/Doubts.h"

namespace stringent {

struct Past {
  /// Of the sources whose past is known. The findings of the others count as new.
  std::vector<Outcome> Outcomes;
  /// The old text of the files that have changed.
  Contents Texts;
  Doubts Unsure;
};

/// The directories whose files a revision may have had otherwise, for EngineOptions::ListInputsIn.
std::vector<std::string> revisedDirectories(const Project &Owner, const Workload &Work);

/// Done holds today's outcomes of Work.Commands, with their inputs.
llvm::Expected<Past> analysePast(const Analysis &Done, const Workload &Work,
                                 llvm::StringRef Revision, EngineOptions Engine);

} // namespace stringent
