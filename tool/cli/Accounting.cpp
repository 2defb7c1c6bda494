#include "tool/cli/Accounting.h"

#include "checks/support/Files.h"
#include "checks/support/Root.h"
#include "checks/support/Sorted.h"
#include "tool/cli/Git.h"
#include "tool/engine/FileKinds.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace stringent {

/// For a directory that no build tool has marked, as when Bear records a hand-written Makefile.
static bool isUnmarkedBuild(StringRef Directory, StringRef Root) {
  if (Directory == Root || !isWithin(Directory, Root) || isBuildDirectory(Directory))
    return false;
  const StringRef Name = sys::path::filename(Directory).ltrim("_.");
  const bool Usual = is_contained({"build", "out", "obj"}, Name.take_while(isAlpha).lower());
  const auto Tracked = expectedToOptional(gitFields(Directory, {"ls-files"}));
  if (Tracked && (any_of(*Tracked, isSource) || any_of(*Tracked, isHeader)))
    return false;
  return Usual || (Tracked && expectedToOptional(git(Directory, {"check-ignore", "-q", "."})));
}

/// Whether a project holds none of the sources, but namesakes of most, wherever it keeps them now.
static bool isRearrangedCopy(ArrayRef<std::string> Sources, const std::string &Marked) {
  if (Marked.empty() || any_of(Sources, [&](StringRef Source) { return isWithin(Source, Marked); }))
    return false;
  StringSet<> Names;
  for (const std::string &File : codeUnder(Marked))
    if (isWithin(realPath(File), Marked))
      Names.insert(sys::path::filename(File));
  const std::size_t Namesakes = count_if(
      Sources, [&](StringRef Source) { return Names.contains(sys::path::filename(Source)); });
  return 2 * Namesakes > Sources.size();
}

Expected<Project> findProject(const Workload &Work) {
  // The whole database decides the root, so that a partial run agrees with a whole one.
  const std::vector<std::string> Paths =
      Work.Listed.empty() ? sourcesOf(Work.Commands) : Work.Listed;
  const std::string Here = realPath(".");
  const StringRef Directory = Work.databaseDirectory();
  auto Root = findRoot(Paths, Here, Directory);
  if (!Root)
    return Root.takeError();
  if (Directory.empty())
    return Project::at(*Root);
  const std::string Workplace = markedRoot(Here);
  for (const StringRef Place : {Directory, StringRef(Workplace)})
    if (const std::string Copy = Place == Directory && isRearrangedCopy(Paths, markedRoot(Place))
                                     ? markedRoot(Place)
                                     : findOtherCheckout(Paths, *Root, Place);
        !Copy.empty())
      return failure(shorten(Work.Database, Here) + " compiles the sources in " + *Root +
                     ", not their copies in " + Copy + "; make the database again for " + Copy);
  return Project::at(*Root, isUnmarkedBuild(Directory, *Root) ? Directory : "");
}

FileCounts countFiles(const Analysis &Done) {
  // A source with several commands counts once, by the worst that happened to it.
  std::map<StringRef, std::set<Outcome::State>> States;
  for (const auto &[Source, One] : zip(Done.MainSources, Done.Outcomes))
    if (One.failed() ? Done.needs(Source) : Done.Wanted.concerns(Source))
      States[Source].insert(One.Result);
  FileCounts Counts;
  for (const auto &[Source, Seen] : States)
    if (Seen.contains(Outcome::State::Failed))
      ++Counts.Failed;
    else
      ++(Seen.contains(Outcome::State::Analysed) ? Counts.Analysed : Counts.Cached);
  return Counts;
}

static StringRef reasonFor(Standing Where) {
  switch (Where) {
  case Standing::Own:
    break;
  case Standing::Excluded:
    return "excluded";
  case Standing::Generated:
    return "generated";
  case Standing::Submodule:
    return "in a submodule";
  case Standing::Outside:
    return "outside the project";
  }
  return {};
}

std::vector<Omission> omissionsOf(const Analysis &Done) {
  std::vector<Omission> Omitted;
  for (const auto &[Source, One] : zip(Done.MainSources, Done.Outcomes)) {
    const StringRef Reason = reasonFor(Done.Owner.standing(Source));
    // A unity build's source stands for those that it includes.
    const auto IsOwnSource = [](const SeenFile &File) { return File.Own && isSource(File.Name); };
    if (!Reason.empty() && Done.Wanted.concerns(Source) && !(One.failed() && Done.needs(Source)) &&
        none_of(One.files(), IsOwnSource))
      Omitted.push_back({Done.Owner.nameOf(Source), Reason, /*Parsed=*/!One.failed()});
  }
  for (const std::string &File : Done.Skipped)
    Omitted.push_back({Done.Owner.nameOf(File), "in another language", /*Parsed=*/false});
  sortUnique(Omitted, &Omission::File);
  return Omitted;
}

void remark(const Twine &Text) { errs() << "stringent: " << Text << '\n'; }

static Error requireOwnFiles(const Analysis &Done, bool FilesAreNamed) {
  for (const auto &[Source, One] : zip(Done.MainSources, Done.Outcomes))
    if (One.failed()
            ? Done.needs(Source)
            : Done.Wanted.concerns(Source) && any_of(One.files(), std::mem_fn(&SeenFile::Own)))
      return Error::success();
  // A commit hook names whatever has changed, excluded files too.
  if (FilesAreNamed && any_of(Done.MainSources, [&](StringRef Source) {
        return Done.Wanted.concerns(Source) && isWithin(Source, Done.Owner.root());
      }))
    return Error::success();
  return failure("none of these files is the project's own: each is excluded, generated, in a "
                 "submodule or outside " +
                 Done.Owner.root());
}

static Error coverDirectory(const Project &Owner, const std::string &Typed,
                            const StringSet<> &Read) {
  constexpr std::size_t FewNames = 3;
  const std::string Here = realPath(".");
  std::vector<std::string> Missed;
  bool Covered = false;
  for (const std::string &File : codeUnder(Typed))
    if (const std::string Path = realPath(File); Read.contains(Owner.nameOf(Path)))
      Covered = true;
    else if (Owner.standing(Path) == Standing::Own)
      Missed.push_back(shorten(Path, Here).str());
  if (Missed.empty())
    return Error::success();
  if (!Covered)
    return failure("nothing in " + Typed + " is compiled, or included by a source that is");
  remark("not checked, because no source of this run compiles or includes them: " +
         counted(Missed.size(), "file") + " in " + Typed + " (" +
         join(ArrayRef(Missed).take_front(FewNames), ", ") +
         (Missed.size() > FewNames ? ", ...)" : ")"));
  return Error::success();
}

Error requireCoverage(const Analysis &Done, ArrayRef<std::string> Named) {
  if (Error Problem = requireOwnFiles(Done, !Named.empty()))
    return Problem;
  if (Named.empty())
    return Error::success();
  const Project &Owner = Done.Owner;
  StringSet<> Read;
  for (const auto &[Source, One] : zip(Done.MainSources, Done.Outcomes)) {
    Read.insert(Owner.nameOf(Source));
    for (const SeenFile &File : One.files())
      Read.insert(File.Name);
  }
  for (const std::string &Typed : Named) {
    const std::string Path = realPath(Typed);
    const bool IsDirectory = sys::fs::is_directory(Path);
    const StringRef Reason = reasonFor(Owner.standing(IsDirectory ? Path + "/." : Path));
    if (!Reason.empty() && !isWithin(Owner.root(), Path))
      remark(Typed + " is not reported on, because it is " + Reason);
    else if (!IsDirectory && !Read.contains(Owner.nameOf(Path)))
      remark(Typed + " was not checked, because no source includes it as a header of the project");
    else if (Error Problem = IsDirectory ? coverDirectory(Owner, Typed, Read) : Error::success())
      return Problem;
  }
  return Error::success();
}

} // namespace stringent
