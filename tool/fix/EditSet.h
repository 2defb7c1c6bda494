// Merges the edits of many fixes, and applies them in memory.
#pragma once

#include "checks/core/Finding.h"

#include "clang/Tooling/Core/Replacement.h"

#include <map>
#include <set>

namespace stringent {

class EditSet {
public:
  /// Takes all of the edits, or none if one clashes with another fix's. Equal edits count once.
  bool add(const Fix &Remedy);
  const std::map<std::string, std::set<Edit>> &byFile() const { return Files; }

private:
  std::map<std::string, std::set<Edit>> Files;
};

/// A file, and what has been done to it so far.
struct Revision {
  std::string Original;
  std::string Current;
  /// From Original to Current.
  clang::tooling::Replacements Changes;
  /// What the last apply() did.
  clang::tooling::Replacements Latest;

  /// Edits Current, and then formats the changed lines if a .clang-format governs Path.
  llvm::Error apply(const std::set<Edit> &Edits, llvm::StringRef Path);
};

} // namespace stringent
