// The whole-program step: summaries in, findings out.
#pragma once

#include "checks/program/Summary.h"

namespace stringent {

struct Coverage {
  /// Whether every source of the database was analysed. Only this allows a verdict about all uses
  /// of an exported name.
  bool Whole = false;
  /// Add facts only. What they say of a main source that has a fresh summary is ignored.
  std::vector<const Summary *> Saved;
  /// Whether a source of the database that was not analysed may include this one.
  std::function<bool(llvm::StringRef Source)> MayBeIncluded;
};

/// The findings of every check in Fresh, sorted, each once, whatever the order of the summaries.
/// The caller filters by enabled checks, impact and NOLINT.
std::vector<Finding> settle(llvm::ArrayRef<const Summary *> Fresh, const Coverage &Seen);

/// Why the checks that matched code on a line report nothing there. The summaries must have been
/// made for that line.
std::vector<Silence> explainSilence(llvm::ArrayRef<const Summary *> Fresh, const Coverage &Seen,
                                    const Place &Line);

} // namespace stringent
