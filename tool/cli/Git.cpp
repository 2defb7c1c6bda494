#include "tool/cli/Git.h"

#include "checks/support/Files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Program.h"

#include <unistd.h>

using namespace llvm;

namespace stringent {

/// A hook is told where its repository is, which would mislead git in any other directory.
static std::vector<StringRef> environmentFor(StringRef Directory) {
  const bool FindsItself = !findUpwards(Directory, ".git").empty();
  std::vector<StringRef> Variables;
  for (char **At = environ; *At; ++At)
    if (!FindsItself || !is_contained({"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"},
                                      StringRef(*At).split('=').first))
      Variables.emplace_back(*At);
  return Variables;
}

Expected<std::string> git(StringRef Directory, std::vector<StringRef> Words) {
  const auto Program = sys::findProgramByName("git");
  if (!Program)
    return failure("git is not on the PATH");
  SmallString<128> Output;
  SmallString<128> Errors;
  for (SmallString<128> *Path : {&Output, &Errors})
    if (const std::error_code Problem = sys::fs::createTemporaryFile("stringent", "txt", *Path))
      return failure("cannot create a temporary file: " + Problem.message());
  const FileRemover RemoveOutput(Output);
  const FileRemover RemoveErrors(Errors);
  const StringRef Task = Words.front();
  Words.insert(Words.begin(), {"git", "-C", Directory});
  if (sys::ExecuteAndWait(*Program, Words, environmentFor(Directory),
                          {StringRef(), Output.str(), Errors.str()}) == 0)
    return readFile(Output);
  return failure("git " + Task + " failed: " + StringRef(readFileOrNothing(Errors)).trim());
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
