// Follows a pointer into a static result through a function, to the calls that run while it is
// still needed.
#pragma once

#include "checks/semantic/Paths.h"

namespace stringent {

/// A call that runs after the result was made, and before a use of it.
struct Interruption {
  const Call *By = nullptr;
  const Stmt *Use = nullptr;
  /// How often it may run in between; a ring of buffers outlasts a few calls.
  unsigned Times = 1;
};

struct HeldResult {
  /// In source order.
  llvm::SmallVector<Interruption> Interruptions;
  /// A store that puts it in one of many records or elements, so that the next call spoils it.
  const Expr *Filed = nullptr;
};

/// Only calls that satisfy Matters are listed.
HeldResult followResult(Function &Code, const Call &Maker,
                        llvm::function_ref<bool(const Call &)> Matters);

} // namespace stringent
