// Prepares a layer's process for being copied many times.
#pragma once

#include "clang/AST/ASTContext.h"

namespace stringent {

/// Grows Clang's largest tables of types ahead of need. A table that grows rewrites each of its
/// nodes, and in a copy of the process that copies nearly every page of the AST.
void makeHeadroom(clang::ASTContext &Context);

} // namespace stringent
