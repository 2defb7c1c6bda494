#include "tool/fix/Writer.h"

#include "checks/support/Files.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace stringent {

std::string whyNotEditable(const Project &Owner, const std::string &Name) {
  const std::string Path = Owner.pathOf(Name);
  sys::fs::file_status Status;
  if (const std::error_code Problem = sys::fs::status(Path, Status))
    return "cannot be read: " + Problem.message();
  if (Owner.ownership(Path) != Ownership::Own)
    return "is not one of the project's own files";
  if ((Status.permissions() & sys::fs::all_write) == 0 || !sys::fs::can_write(Path))
    return "is read-only";
  if (!sys::fs::can_write(sys::path::parent_path(Path)))
    return "is in a read-only directory";
  return Status.getLinkCount() > 1 ? "has other hard links, which an edit would cut off" : "";
}

Error writeRevisions(const Project &Owner, const Revisions &Files) {
  const auto Undone = [](Error Problem) {
    return failure(toString(std::move(Problem)) + "; no fix was applied");
  };
  std::vector<StagedFile> Staged;
  for (const auto &[Name, File] : Files) {
    auto One = StagedFile::write(Owner.pathOf(Name),
                                 [&File = File](raw_ostream &Out) { Out << File.Current; });
    if (!One)
      return Undone(One.takeError());
    Staged.push_back(std::move(*One));
  }
  for (const auto &[Name, File] : Files)
    if (expectedToOptional(readFile(Owner.pathOf(Name))) != File.Original)
      return Undone(failure(Name + " has changed since it was read"));

  for (auto [Index, One] : enumerate(Staged)) {
    Error Problem = One.commit();
    if (!Problem)
      continue;
    std::string Stuck;
    for (const auto &[Name, File] :
         make_range(Files.begin(), std::next(Files.begin(), static_cast<long>(Index))))
      if (errorToBool(writeFile(Owner.pathOf(Name), File.Original)))
        Stuck += " " + Name;
    return Stuck.empty()
               ? Undone(std::move(Problem))
               : failure(toString(std::move(Problem)) + "; fixes were applied only to" + Stuck);
  }
  return Error::success();
}

} // namespace stringent
