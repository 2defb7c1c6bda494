// Puts fixed files on the disk: all of them, or none.
#pragma once

#include "checks/support/Project.h"
#include "tool/fix/EditSet.h"

namespace stringent {

/// Revisions by Project::nameOf.
using Revisions = std::map<std::string, Revision>;

/// Why the file must be left alone; empty if it may be edited.
std::string whyNotEditable(const Project &Owner, const std::string &Name);

/// Stages every file before it renames any. A killed run leaves each file whole, old or new.
llvm::Error writeRevisions(const Project &Owner, const Revisions &Files);

} // namespace stringent
