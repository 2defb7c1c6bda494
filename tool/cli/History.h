// What git says that the project's files held at an earlier revision.
#pragma once

#include "checks/Project.h"
#include "tool/report/Sources.h"

#include <set>

namespace stringent {

/// How the working tree differs from a revision. Names are by Project::nameOf.
struct Changes {
  /// The old contents of the changed and deleted files; a renamed one's under both names.
  Contents Before;
  /// The files that did not exist.
  std::set<std::string> Added;
};

/// Wanted says which changed files are worth reading.
llvm::Expected<Changes> changesSince(const Project &Owner, llvm::StringRef Revision,
                                     llvm::function_ref<bool(const std::string &)> Wanted);

} // namespace stringent
