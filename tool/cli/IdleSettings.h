// Finds what a stringent.yaml says to no effect, which is most likely misspelt.
#pragma once

#include "tool/cli/Analysis.h"

namespace stringent {

/// Fails on a mistake in a nested configuration. After a run over the whole project, remarks on
/// each `exclude` glob and each model that matches nothing.
llvm::Error reviewSettings(const Analysis &Done);

} // namespace stringent
