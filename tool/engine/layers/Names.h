// Compares the declarations that code on layers has used with those that it would have had alone.
#pragma once

#include "checks/support/FileOwners.h"
#include "tool/engine/layers/Matcher.h"

namespace stringent {

/// Top-level declarations and instantiations, each with the moment at which it ended.
using Declarations = llvm::ArrayRef<std::pair<clang::Decl *, Moment>>;

/// Adds to the transcript what the names in a layer's code depend on.
void recordNames(Transcript &Known, FileOwners &Owners, Declarations OfLayer);

/// Objects if the layers' code would have found other declarations in the source's order. Call
/// once the source has come to all of that code.
std::optional<Objection> checkOrder(const Transcript &Known, const Matcher &Passed);
/// Objects if the layers' code would have found this declaration of the source.
std::optional<Objection> checkRivals(const Transcript &Known, const Matcher &Passed,
                                     const clang::Decl *Top, Moment End);
/// Objects if the source uses a declaration that it has not included.
std::optional<Objection> checkNames(const Transcript &Known, const Matcher &Passed,
                                    FileOwners &Owners, Declarations OfSource);

} // namespace stringent
