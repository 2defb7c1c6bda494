// Variables of which each source that includes a header gets a copy.
#pragma once

#include "checks/semantic/Unit.h"

#include "llvm/Support/Path.h"

namespace stringent {

inline bool isCopiedPerSource(Unit &U, const VarDecl &Variable) {
  // A source that is included, as in a unity build, is no header.
  const StringRef Extension = llvm::sys::path::extension(U.Owners.of(Variable.getLocation()).Name);
  return Variable.getDeclContext()->getRedeclContext()->isFileContext() &&
         !Variable.isExternallyVisible() && !U.isPrivate(&Variable) &&
         !Extension.starts_with_insensitive(".c") && !Extension.starts_with(".m");
}

} // namespace stringent
