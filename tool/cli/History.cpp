#include "tool/cli/History.h"

#include "checks/Files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace stringent {

/// Git's standard output. No shell is involved.
static Expected<std::string> git(StringRef Directory, std::vector<StringRef> Words) {
  const auto Program = sys::findProgramByName("git");
  if (!Program)
    return failure("--since needs git, which is not on the PATH");
  SmallString<128> Output;
  SmallString<128> Errors;
  for (SmallString<128> *Path : {&Output, &Errors})
    if (const std::error_code Problem = sys::fs::createTemporaryFile("stringent", "txt", *Path))
      return failure("cannot create a temporary file: " + Problem.message());
  const FileRemover RemoveOutput(Output);
  const FileRemover RemoveErrors(Errors);
  Words.insert(Words.begin(), {"git", "-C", Directory});
  if (sys::ExecuteAndWait(*Program, Words, std::nullopt,
                          {StringRef(), Output.str(), Errors.str()}) == 0)
    return readFile(Output);
  return failure("git " + Words[3] + " failed: " + StringRef(readFileOrNothing(Errors)).trim());
}

static Expected<std::string> resolve(StringRef Root, StringRef Revision) {
  auto Shallow = git(Root, {"rev-parse", "--is-shallow-repository"});
  if (!Shallow)
    return failure("--since: " + toString(Shallow.takeError()));
  const std::string Commit = Revision.str() + "^{commit}";
  if (const auto Hash =
          expectedToOptional(git(Root, {"rev-parse", "--verify", "--end-of-options", Commit})))
    return StringRef(*Hash).trim().str();
  return failure(
      "--since: the repository has no revision '" + Revision + "'" +
      (Shallow->starts_with("true")
           ? "; it is a shallow clone, so run `git fetch --unshallow` or fetch that revision"
           : ""));
}

Expected<Changes> changesSince(const Project &Owner, StringRef Revision,
                               function_ref<bool(const std::string &)> Wanted) {
  const StringRef Root = Owner.root();
  auto Commit = resolve(Root, Revision);
  auto Untracked =
      Commit ? git(Root, {"ls-files", "-z", "--others", "--exclude-standard"}) : Commit.takeError();
  auto Listing = Untracked ? git(Root, {"diff", "--name-status", "-z", "-M", "--relative",
                                        "--ignore-submodules", *Commit, "--"})
                           : Untracked.takeError();
  if (!Listing)
    return Listing.takeError();

  Changes Result;
  for (const StringRef Name : split(*Untracked, '\0'))
    Result.Added.insert(Name.str());
  for (StringRef Rest = *Listing; !Rest.empty();) {
    const auto Next = [&] {
      return std::exchange(Rest, Rest.split('\0').second).split('\0').first.str();
    };
    const std::string Status = Next();
    const std::string Old = Next();
    const std::string New = Status.starts_with('R') ? Next() : Old;
    if (Status == "A") {
      Result.Added.insert(New);
    } else if (Wanted(New)) {
      auto Text = git(Root, {"cat-file", "blob", *Commit + ":./" + Old});
      if (!Text)
        return Text.takeError();
      Result.Before[New] = Result.Before[Old] = *Text;
      Result.Added.erase(New);
    }
  }
  return Result;
}

} // namespace stringent
