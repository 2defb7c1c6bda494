// Tells, from where the compiler complains, which of many fixes are at fault.
#pragma once

#include "tool/engine/Engine.h"
#include "tool/fix/Writer.h"

namespace stringent {

/// The errors, and the warnings of each kind that there are more of than before.
std::vector<Complaint> newComplaints(llvm::ArrayRef<Complaint> Before,
                                     llvm::ArrayRef<Complaint> After);

struct Culprit {
  const Finding *Fixed = nullptr;
  const Complaint *Cause = nullptr;
};

/// The fixes that changed a line with a complaint, or that are alone in a function with an error.
/// Edited is the text with the fixes, and its Latest holds them.
std::vector<Culprit> blame(llvm::ArrayRef<const Finding *> Fixes, const Revisions &Edited,
                           llvm::ArrayRef<Complaint> Complaints);

} // namespace stringent
