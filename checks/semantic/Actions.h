// Lists all that some code does besides working out values. Whatever is not understood is listed as
// that, so that an empty list is a proof.
#pragma once

#include "checks/semantic/Effect.h"
#include "checks/semantic/Paths.h"

namespace stringent {

struct Action {
  const Stmt *Site = nullptr;
  /// Empty for a call of the project's, or a write to the function's own storage.
  Flags<Effect> Does;
  /// The project's function that it runs.
  const NamedDecl *Callee = nullptr;
  /// What it writes, if that has a name.
  const Path *Target = nullptr;
  /// The local that is written, or that points to a written block which this function allocated.
  const VarDecl *Own = nullptr;
};

/// For the code in Region, without the bodies of the closures that it makes.
void forEachAction(Function &Code, const Stmt *Region, llvm::function_ref<void(const Action &)>);

/// The local in whose storage, or in whose newly allocated block, a path lies; or null.
const VarDecl *ownerOf(Function &Code, const Path *Storage);

} // namespace stringent
