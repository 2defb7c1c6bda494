#include "tool/cli/History.h"

#include "checks/support/Files.h"
#include "tool/cli/Git.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace stringent {

static constexpr StringRef LinkMode = "120000";
static constexpr StringRef SubmoduleMode = "160000";

static Expected<std::string> resolve(StringRef Directory, StringRef Revision) {
  auto Shallow = git(Directory, {"rev-parse", "--is-shallow-repository"});
  if (!Shallow)
    return failure("--since: " + toString(Shallow.takeError()));
  // As for `git diff`, A...B starts from where the two parted.
  if (const auto [Base, Tip] = Revision.split("..."); Base != Revision) {
    auto First = resolve(Directory, Base.empty() ? "HEAD" : Base);
    auto Second = First ? resolve(Directory, Tip.empty() ? "HEAD" : Tip) : First.takeError();
    if (!Second)
      return Second.takeError();
    if (const auto Hash = expectedToOptional(git(Directory, {"merge-base", *First, *Second})))
      return StringRef(*Hash).trim().str();
    return failure("--since: the two sides of '" + Revision + "' have no commit in common" +
                   (Shallow->starts_with("true")
                        ? "; it is a shallow clone, so run `git fetch --unshallow`"
                        : ""));
  }
  const std::string Commit = Revision.split("..").first.str() + "^{commit}";
  if (const auto Hash =
          expectedToOptional(git(Directory, {"rev-parse", "--verify", "--end-of-options", Commit})))
    return StringRef(*Hash).trim().str();
  return failure(
      "--since: the repository has no revision '" + Revision + "'" +
      (Shallow->starts_with("true")
           ? "; it is a shallow clone, so run `git fetch --unshallow` or fetch that revision"
           : ""));
}

Expected<History> History::since(StringRef Directory, StringRef Revision) {
  auto Commit = resolve(Directory, Revision);
  auto Top = Commit ? git(Directory, {"rev-parse", "--show-toplevel"}) : Commit.takeError();
  if (!Top)
    return Top.takeError();
  History Result;
  Result.Top = realPath(StringRef(*Top).rtrim('\n'));
  auto Tracked = gitFields(Result.Top, {"ls-files", "--recurse-submodules"});
  if (!Tracked)
    return Tracked.takeError();
  for (const std::string &Name : *Tracked)
    Result.Tracked.insert(joinPath(Result.Top, Name));
  if (Error Problem = Result.compare(Result.Top, *Commit))
    return Problem;
  return Result;
}

Error History::compare(const std::string &Repository, const std::string &Commit) {
  auto Others = gitFields(Repository, {"ls-files", "--others", "--exclude-standard"});
  auto Listing = Others ? gitFields(Repository, {"diff", "--raw", "--no-abbrev", "-M",
                                                 "--ignore-submodules=none", Commit, "--"})
                        : Others.takeError();
  if (!Listing)
    return Listing.takeError();
  for (const std::string &Name : *Others)
    Untracked.insert(joinPath(Repository, Name));

  for (auto Field = Listing->begin(); std::distance(Field, Listing->end()) >= 2;) {
    // ":old-mode new-mode old-hash new-hash status", the name, and for a rename the new name.
    SmallVector<StringRef, 5> Parts;
    StringRef(*Field++).drop_front().split(Parts, ' ');
    const std::string &Name = *Field++;
    const std::string Path = joinPath(Repository, Name);
    const ArrayRef<StringRef> Modes = ArrayRef(Parts).take_front(2);
    if (Parts.back().starts_with("R")) {
      const std::string NewPath = joinPath(Repository, *Field++);
      Changed.try_emplace(NewPath);
      Renamed[NewPath] = Path;
    }
    if (Modes[0] == SubmoduleMode && Modes[1] == SubmoduleMode) {
      if (!sys::fs::exists(joinPath(Path, ".git")) || errorToBool(compare(Path, Parts[2].str())))
        Unknowable.push_back(Path);
    } else if (is_contained(Modes, SubmoduleMode) || is_contained(Modes, LinkMode)) {
      Unknowable.push_back(Path);
    } else {
      Changed[Path] = {Repository, Parts.back() == "A" ? "" : join_items(':', Commit, Name)};
    }
  }
  return addOverlooked(Repository, Commit);
}

Error History::addOverlooked(const std::string &Repository, const std::string &Commit) {
  auto Listing = gitFields(Repository, {"ls-files", "-v"});
  if (!Listing)
    return Listing.takeError();
  for (const StringRef Entry : *Listing) {
    const StringRef Name = Entry.drop_front(2);
    if (const std::string Path = joinPath(Repository, Name);
        (isLower(Entry[0]) || Entry[0] == 'S') && sys::fs::is_regular_file(Path))
      Changed.try_emplace(Path, Repository, join_items(':', Commit, Name));
  }
  return Error::success();
}

std::vector<std::string> History::changed() const {
  std::vector<std::string> Paths;
  append_range(Paths, make_first_range(Changed));
  return Paths;
}

Expected<std::optional<std::string>> History::contents(const std::string &Path) const {
  const Version &Old = Changed.at(Path);
  if (Old.Object.empty())
    return std::nullopt;
  return git(Old.Repository, {"cat-file", "--filters", Old.Object});
}

const std::string &History::formerPath(const std::string &Path) const {
  const auto Found = Renamed.find(Path);
  return Found == Renamed.end() ? Path : Found->second;
}

bool History::isUnknowable(StringRef Path) const {
  return any_of(Unknowable, [&](StringRef Place) { return isWithin(Path, Place); });
}

} // namespace stringent
