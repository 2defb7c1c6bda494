// Says what became of each source and each named path, so that none is passed over in silence.
#pragma once

#include "tool/cli/Analysis.h"

namespace stringent {

/// The project that the commands belong to. Fails if they are those of another checkout.
llvm::Expected<Project> findProject(const Workload &Work);

/// Tells the user something that does not stop the run.
void remark(const llvm::Twine &Text);

FileCounts countFiles(const Analysis &Done);

/// The sources that the run does not report on.
std::vector<Omission> omissionsOf(const Analysis &Done);

/// Names what the user asked for and no parse read. Fails if the run can report on nothing, or on
/// nothing in a named directory.
llvm::Error requireCoverage(const Analysis &Done, llvm::ArrayRef<std::string> Named);

} // namespace stringent
