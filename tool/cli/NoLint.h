// Applies the NOLINT comments of a project, and finds those that silence nothing.
#pragma once

#include "checks/core/Catalogue.h"
#include "checks/core/Suppressions.h"
#include "tool/report/Sources.h"

namespace stringent {

class NoLint {
public:
  explicit NoLint(Sources &Text) : Text(Text) {}

  bool silences(const Finding &One);
  /// Remarks on the blocks that are not closed, in the files that silences() has read.
  void listUnbalanced();
  /// For each name of ours in these files' comments that silences() has had no use for, a line that
  /// says so. Unless SawAll, only names that no check has count.
  std::vector<std::string> unused(const llvm::StringMap<CheckSet> &ByFile, bool SawAll);

private:
  struct File {
    Suppressions Comments;
    std::set<Suppressions::Match> Used;
  };

  File &read(const std::string &Name);
  std::string placeOf(const std::string &Name, unsigned Offset);

  Sources &Text;
  std::map<std::string, File> Files;
};

} // namespace stringent
