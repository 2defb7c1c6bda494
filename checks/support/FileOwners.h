// Tells, for the places of one translation unit, whose file they are in.
#pragma once

#include "checks/support/Project.h"

#include "clang/Basic/SourceManager.h"

#include <deque>

namespace stringent {

/// The name of a file that is on no disk, and holds only lines that a source starts with.
constexpr llvm::StringRef MadeUpFile = ".stringent-opening";

class FileOwners {
public:
  struct File {
    Ownership Owner = Ownership::Library;
    /// By Project::nameOf. Empty for built-in and pasted text.
    std::string Name;
  };

  FileOwners(const Project &Owner, const clang::SourceManager &Sources)
      : Owner(Owner), Sources(Sources) {}

  const File &of(clang::FileID Id);
  /// Code from a macro belongs to the file that expands it.
  const File &of(clang::SourceLocation Where) {
    return of(Sources.getFileID(Sources.getExpansionLoc(Where)));
  }
  bool isLibrary(clang::SourceLocation Where);
  bool isLibrary(clang::FileEntryRef Entry) const;
  std::string realPathOf(clang::FileEntryRef Entry) const;

private:
  const Project &Owner;
  const clang::SourceManager &Sources;
  llvm::DenseMap<clang::FileID, const File *> Known;
  std::deque<File> Files;
};

} // namespace stringent
