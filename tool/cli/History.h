// What git says that the files of a repository and its submodules held at an earlier revision.
#pragma once

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Error.h"

#include <map>
#include <set>

namespace stringent {

/// How the working tree differs from a revision. All paths are absolute.
class History {
public:
  /// For the repository that holds Directory.
  static llvm::Expected<History> since(llvm::StringRef Directory, llvm::StringRef Revision);

  const std::string &top() const { return Top; }
  /// The tracked files that were changed, added or deleted.
  std::vector<std::string> changed() const;
  /// Nothing if the revision had no such file. Path is one of changed().
  llvm::Expected<std::optional<std::string>> contents(const std::string &Path) const;
  /// What a renamed file was called; otherwise Path itself.
  const std::string &formerPath(const std::string &Path) const;

  bool isTracked(llvm::StringRef Path) const { return Tracked.contains(Path); }
  /// Whether git neither tracks nor ignores it.
  bool isUntracked(llvm::StringRef Path) const { return Untracked.contains(Path); }
  /// Whether the path leads through a changed link, or a submodule whose past is not here.
  bool isUnknowable(llvm::StringRef Path) const;

private:
  struct Version {
    std::string Repository;
    /// As `git cat-file` names it. Empty for a file that did not exist.
    std::string Object;
  };

  llvm::Error compare(const std::string &Repository, const std::string &Commit);
  /// The files that git has been told to take for unchanged, whatever they hold.
  llvm::Error addOverlooked(const std::string &Repository, const std::string &Commit);

  std::string Top;
  std::map<std::string, Version> Changed;
  std::map<std::string, std::string> Renamed;
  llvm::StringSet<> Tracked;
  llvm::StringSet<> Untracked;
  std::vector<std::string> Unknowable;
};

} // namespace stringent
