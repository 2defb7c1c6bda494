// The code that an old revision may have compiled otherwise, because its build differed: it had
// other generated files, and other flags, and neither can be had from git.
#pragma once

#include "tool/engine/Engine.h"
#include "tool/report/Sources.h"

#include "llvm/ADT/StringSet.h"

namespace stringent {

class Doubts {
public:
  void addGenerated(const std::string &Name, llvm::StringRef Text);
  /// For a changed file that may feed the build, such as a CMakeLists.txt.
  void addBuildInput(llvm::StringRef Before, llvm::StringRef After,
                     llvm::ArrayRef<Command> Commands);
  /// A source that only the new build inputs name may have lain in the tree unbuilt.
  void addIfNewlyListed(llvm::StringRef Source);
  /// Follows the macros in doubt through the conditions, macros and includes of the sources.
  void spread(llvm::ArrayRef<Outcome> Outcomes, Sources &Text);

  /// Whether the finding's function, or its evidence, depends on anything in doubt.
  bool cover(const Finding &One, Sources &Text) const;

private:
  void addOptions(llvm::StringRef Line);
  /// Whether it learned anything.
  bool spreadThrough(const std::string &Name, llvm::StringRef Text);
  bool overlaps(const std::string &Name, unsigned Offset, unsigned Length) const;
  bool isWhollyInDoubt(llvm::StringRef Name) const;

  llvm::StringSet<> Macros;
  /// The words on the changed lines of build inputs. One that a condition tests is a macro.
  llvm::StringSet<> Options;
  /// The stems of the files that the changed build inputs name.
  llvm::StringSet<> ListedThen;
  llvm::StringSet<> ListedNow;
  /// The last parts of the names of files that are generated, or included under a doubtful
  /// condition.
  llvm::StringSet<> Files;
  /// The starts and ends of conditional text, by file.
  std::map<std::string, std::vector<std::pair<unsigned, unsigned>>> Regions;
};

} // namespace stringent
