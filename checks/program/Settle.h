// The whole-program step: summaries in, findings out.
#pragma once

#include "checks/program/Summary.h"

#include "llvm/ADT/ArrayRef.h"

namespace stringent {

enum class Coverage : std::uint8_t {
  /// Some sources, one source, or a run with failures.
  Partial,
  /// Every source of the database. Only this allows a verdict about all uses of an exported name.
  Whole,
};

/// The findings of every check in Fresh, sorted, each once, whatever the order of the summaries.
/// Saved adds facts only, and what it says of a Fresh main source is ignored. The caller filters by
/// enabled checks, impact and NOLINT.
std::vector<Finding> settle(llvm::ArrayRef<const Summary *> Fresh, Coverage Seen,
                            llvm::ArrayRef<const Summary *> Saved = {});

} // namespace stringent
