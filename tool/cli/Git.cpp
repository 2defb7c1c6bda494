#include "tool/cli/Git.h"

#include "checks/support/Files.h"
#include "checks/support/Subprocess.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace stringent {

Expected<std::string> git(StringRef Directory, std::vector<StringRef> Words) {
  const auto Program = sys::findProgramByName("git");
  if (!Program)
    return failure("git is not on the PATH");
  // A hook is told where its repository is, which would mislead git in any other directory.
  std::vector<StringRef> Unset;
  if (!findUpwards(Directory, ".git").empty())
    Unset = {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"};
  const StringRef Task = Words.front();
  Words.insert(Words.begin(), {*Program, "-C", Directory});
  auto Run = runProgram(Words, Unset);
  if (!Run)
    return Run.takeError();
  if (!Run->Succeeded)
    return failure("git " + Task + " failed: " + StringRef(Run->Errors).trim());
  return std::move(Run->Output);
}

Expected<std::vector<std::string>> gitFields(StringRef Directory, std::vector<StringRef> Words) {
  Words.insert(Words.begin() + 1, "-z");
  auto Output = git(Directory, std::move(Words));
  if (!Output)
    return Output.takeError();
  SmallVector<StringRef> Fields;
  StringRef(*Output).split(Fields, '\0', -1, /*KeepEmpty=*/false);
  return std::vector<std::string>(Fields.begin(), Fields.end());
}

} // namespace stringent
