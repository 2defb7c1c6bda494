// The one list of checks. Registration, `list`, `explain` and SARIF rules all come from it.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace stringent {

struct Check;

struct CatalogueEntry {
  /// Such as "stringent-utf8-index-in-loop".
  llvm::StringRef Name;
  /// What it reports, in one line.
  llvm::StringRef Reports;
  const Check *Logic = nullptr;

  /// Such as "utf8".
  llvm::StringRef family() const;
  /// The check's page in docs/checks, as Markdown.
  llvm::StringRef page() const;
};

llvm::ArrayRef<CatalogueEntry> catalogue();
const CatalogueEntry *findCheck(llvm::StringRef Name);

} // namespace stringent
