#include "tool/engine/Disk.h"

#include "checks/support/Archive.h"
#include "checks/support/Files.h"
#include "checks/support/Installation.h"
#include "tool/engine/Flags.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace stringent {
namespace {

class OpenFile : public vfs::File {
public:
  OpenFile(vfs::Status Status, StringRef RealPath, StringRef Contents)
      : Status(std::move(Status)), RealPath(RealPath), Contents(Contents) {}

  ErrorOr<vfs::Status> status() override { return Status; }
  ErrorOr<std::string> getName() override { return RealPath.str(); }
  ErrorOr<std::unique_ptr<MemoryBuffer>>
  getBuffer(const Twine &Name, int64_t /*Size*/, bool /*Terminated*/, bool /*Volatile*/) override {
    return MemoryBuffer::getMemBuffer(Contents, Name.str());
  }
  std::error_code close() override { return {}; }

private:
  vfs::Status Status;
  StringRef RealPath;
  StringRef Contents;
};

vfs::Status imaginedFile(StringRef Path, sys::fs::file_type Type, std::size_t Size) {
  return {
      Path, sys::fs::UniqueID(~0ULL, contentHash(Path)), {}, 0, 0, Size, Type, sys::fs::all_all};
}

std::uint64_t hashOf(const Project &Owner, StringRef RealPath, StringRef Contents) {
  return contentHash(Contents) ^
         contentHash(Owner.nameOf(RealPath) + static_cast<char>(Owner.ownership(RealPath)));
}

} // namespace

std::uint64_t hashOnDisk(const Project &Owner, RealPaths &Resolver, StringRef Path) {
  auto Buffer = MemoryBuffer::getFile(Path, /*IsText=*/false, /*RequiresNullTerminator=*/false);
  if (Buffer)
    return hashOf(Owner, Resolver.of(Path), (*Buffer)->getBuffer());
  return Buffer.getError() == std::errc::is_a_directory ? 1 : 0;
}

Disk::Disk(const Project &Owner, const FileOverlay &Overlay)
    : ProxyFileSystem(vfs::createPhysicalFileSystem()), Owner(Owner), Overlay(Overlay) {}

StringRef Disk::view(StringRef /*RealPath*/, StringRef Contents) { return Contents; }

bool Disk::wants(StringRef /*RealPath*/) { return true; }

void Disk::provide(StringRef Path, StringRef Contents) {
  Entry &Added = Entries[Path];
  Added.Status = imaginedFile(Path, sys::fs::file_type::regular_file, Contents.size());
  Added.RealPath = Path;
  Added.Contents = Contents;
  Added.Provided = true;
}

void Disk::load(StringRef Path, Entry &Into) {
  Into.Status = ProxyFileSystem::status(Path);
  if (Into.Status ? Into.Status->isDirectory() : Overlay.empty())
    return;
  Into.RealPath = Resolver.of(Path);
  const auto Replaced = Overlay.find(Into.RealPath);
  const auto Below = Overlay.lower_bound(Into.RealPath + '/');
  if (Replaced != Overlay.end() && !Replaced->second) {
    Into.Status = std::make_error_code(std::errc::no_such_file_or_directory);
  } else if (Replaced != Overlay.end()) {
    Into.Contents = *Replaced->second;
    Into.Status = imaginedFile(Into.RealPath, sys::fs::file_type::regular_file, 0);
  } else if (Below != Overlay.end() && isWithin(Below->first, Into.RealPath)) {
    Into.Status = imaginedFile(Into.RealPath, sys::fs::file_type::directory_file, 0);
  } else if (Into.Status && wants(Into.RealPath)) {
    auto Buffer = MemoryBuffer::getFile(Path);
    if (!Buffer) {
      Into.Status = Buffer.getError();
      return;
    }
    Into.Buffer = std::move(*Buffer);
    Into.Contents = Into.Buffer->getBuffer();
  }
  if (!Into.Status)
    return;
  Into.Hash = hashOf(Owner, Into.RealPath, Into.Contents);
  Into.Contents = view(Into.RealPath, Into.Contents);
  Into.Status = vfs::Status::copyWithNewSize(*Into.Status, Into.Contents.size());
}

/// Whether it is one of GCC's own headers of which Clang has a version. That would include the next
/// of its name, and GCC's does not parse.
static bool isHiddenByClang(StringRef Path) {
  const StringRef InGcc = Path.split(GccDirectory).second;
  const StringRef Name = InGcc.contains("/../") ? "" : InGcc.split("/include/").second;
  return !Name.empty() && sys::fs::is_regular_file(builtinHeaders() + "/include/" + Name);
}

const Disk::Entry &Disk::lookUp(const Twine &Path) {
  SmallString<256> Absolute;
  Path.toVector(Absolute);
  if (!makeAbsolute(Absolute))
    sys::path::remove_dots(Absolute);
  const auto [Found, New] = Entries.try_emplace(Absolute);
  Entry &Result = Found->second;
  if (New && isHiddenByClang(Absolute))
    Result.Provided = true;
  else if (New)
    load(Absolute, Result);
  if (!Result.Recorded && !Result.Provided && !(Result.Status && Result.Status->isDirectory())) {
    Result.Recorded = true;
    Asked.push_back(&*Found);
  }
  return Result;
}

std::vector<Input> Disk::takeInputs() {
  std::vector<Input> Inputs;
  for (StringMapEntry<Entry> *One : std::exchange(Asked, {})) {
    One->second.Recorded = false;
    Inputs.push_back({One->first().str(), One->second.Hash});
  }
  return Inputs;
}

static bool isInModuleCache(const Twine &Path) {
  SmallString<256> Storage;
  return Path.toStringRef(Storage).contains(ModuleCacheName);
}

ErrorOr<vfs::Status> Disk::status(const Twine &Path) {
  if (isInModuleCache(Path))
    return ProxyFileSystem::status(Path);
  const Entry &Found = lookUp(Path);
  return Found.Status ? vfs::Status::copyWithNewName(*Found.Status, Path) : Found.Status;
}

ErrorOr<std::unique_ptr<vfs::File>> Disk::openFileForRead(const Twine &Path) {
  if (isInModuleCache(Path))
    return ProxyFileSystem::openFileForRead(Path);
  const Entry &Found = lookUp(Path);
  if (!Found.Status)
    return Found.Status.getError();
  return std::make_unique<OpenFile>(vfs::Status::copyWithNewName(*Found.Status, Path),
                                    Found.RealPath, Found.Contents);
}

} // namespace stringent
