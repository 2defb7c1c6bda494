#include "checks/support/FileOwners.h"

#include "checks/support/Files.h"

using namespace clang;

namespace stringent {

std::string FileOwners::realPathOf(FileEntryRef Entry) const {
  llvm::SmallString<256> Path(Entry.getName());
  Sources.getFileManager().makeAbsolutePath(Path);
  // Resolving costs a call for each directory on the way, and the same files come again and again.
  static thread_local llvm::StringMap<std::string> Resolved;
  std::string &Real = Resolved[Path];
  if (Real.empty())
    Real = realPath(Path);
  return Real;
}

const FileOwners::File &FileOwners::of(FileID Id) {
  const File *&Found = Known[Id];
  if (Found)
    return *Found;
  File &Result = Files.emplace_back();
  Found = &Result;
  const OptionalFileEntryRef Entry = Id.isValid() ? Sources.getFileEntryRefForID(Id) : std::nullopt;
  if (!Entry)
    return Result;
  const std::string Path = realPathOf(*Entry);
  Result.Name = Owner.nameOf(Path);
  if (!Sources.isInSystemHeader(Sources.getLocForStartOfFile(Id)))
    Result.Owner = Owner.ownership(Path);
  if (Id == Sources.getMainFileID() && Result.Owner == Ownership::Library)
    Result.Owner = Ownership::Foreign;
  return Result;
}

bool FileOwners::isLibrary(SourceLocation Where) {
  return Where.isInvalid() || of(Where).Owner == Ownership::Library;
}

bool FileOwners::isLibrary(FileEntryRef Entry) const {
  return !isWithin(realPathOf(Entry), Owner.root());
}

} // namespace stringent
