// What is done to a variable or a field, or to what a parameter or a result refers to.
#pragma once

#include "checks/program/Facts.h"
#include "checks/semantic/Usage.h"

namespace stringent {

/// Where a name is mentioned that no analysis has seen. The node is named after it.
enum class Naming : std::uint8_t {
  Unknown,
  /// In an inactive branch, or as a member in a template.
  InCode,
  /// In a header's macro, which any source may expand.
  InMacro,
};

/// Adds what a function and its callees do to a node, and returns the node.
Node<Use> record(const Usage &Uses, Node<Use> To, Facts &Out);
/// The same for only what the callees do.
Node<Use> recordCallees(const Usage &Uses, Node<Use> To, Facts &Out);

/// Whether the checks may ask who writes a variable or field of this type.
bool isTableLike(Unit &U, QualType Type);
/// Stands for the storage in which a library function keeps an address.
Key storageOfKeeper(const Call &Keeper);

} // namespace stringent
