// The text of the files that findings refer to, each read once.
#pragma once

#include "checks/support/Compat.h"
#include "checks/support/Project.h"

#include "clang/Basic/SourceManager.h"

#include <map>

namespace stringent {

/// File contents by Project::nameOf.
using Contents = std::map<std::string, std::string>;

class Sources {
public:
  /// Changed holds contents that stand in for the disk's.
  explicit Sources(const Project &Owner, Contents Changed = {});

  const Project &project() const { return Owner; }
  /// Empty if the file cannot be read.
  llvm::StringRef text(const std::string &Name);
  /// Relative to the working directory when the file lies below it.
  std::string shownPath(const std::string &Name) const;
  /// Relative to the top of the repository, as CI services want it.
  std::string repositoryPath(const std::string &Name) const;
  /// The text that a place underlines, without white space.
  std::string code(const Place &Where);

  /// A hash of the tokens of a finding's Holder, with every name taken to be the same.
  const std::string &shape(const Finding &One);

  /// The whole lines of the statement that holds a place, as far as its punctuation shows. It
  /// reaches no further than a screen each way.
  Extent statementAround(const Place &Where);

  struct Position {
    unsigned Line = 1;
    /// In code points, from 1.
    unsigned Column = 1;
  };
  Position position(const std::string &Name, unsigned Offset);

  /// For the parts of Clang that print and filter diagnostics.
  clang::SourceLocation locate(const std::string &Name, unsigned Offset);
  clang::SourceManager &manager() { return Manager; }

private:
  const Project &Owner;
  std::string WorkingDirectory;
  std::string Repository;
  Contents Texts;
  std::map<std::string, clang::FileID> Ids;
  std::map<std::pair<std::string, Extent>, std::string> Shapes;
  compat::DiagnosticSettings Settings;
  clang::DiagnosticsEngine Diagnostics;
  clang::FileManager Files;
  clang::SourceManager Manager;
};

/// JSON takes only valid UTF-8, and sources may hold other bytes.
std::string validText(llvm::StringRef Text);

} // namespace stringent
