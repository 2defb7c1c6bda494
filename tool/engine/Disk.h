// The files as a worker sees them: each read once, with a record of what a parse asked for.
#pragma once

#include "checks/support/Files.h"
#include "checks/support/Project.h"

#include "llvm/ADT/StringMap.h"
#include "llvm/Support/VirtualFileSystem.h"

#include <map>

namespace stringent {

/// A part of the name of the directory in which Clang may build modules. Its files are no inputs.
constexpr llvm::StringRef ModuleCacheName = "stringent-modules";

/// Something that a parse depends on. A failed lookup counts: a new file there would shadow
/// another.
struct Input {
  std::string Path;
  /// Of the contents, of where the path leads and of whose file that is; zero if nothing is there.
  std::uint64_t Hash = 0;
};

void transfer(auto &Stream, Input &I) { Stream(I.Path, I.Hash); }

/// The Input::Hash of what is at Path now.
std::uint64_t hashOnDisk(const Project &Owner, RealPaths &Resolver, llvm::StringRef Path);

/// Contents that stand in for files, by real path. A file with none does not exist.
using FileOverlay = std::map<std::string, std::optional<std::string>>;

class Disk : public llvm::vfs::ProxyFileSystem {
public:
  Disk(const Project &Owner, const FileOverlay &Overlay);

  /// Adds a file that is not on the disk and is no input. Contents must outlive this.
  void provide(llvm::StringRef Path, llvm::StringRef Contents);
  /// What was asked for since the last call.
  std::vector<Input> takeInputs();

  llvm::ErrorOr<llvm::vfs::Status> status(const llvm::Twine &Path) override;
  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>> openFileForRead(const llvm::Twine &Path) override;
  bool exists(const llvm::Twine &Path) override { return static_cast<bool>(status(Path)); }

protected:
  /// What the parser gets to see of a file. The result must outlive this.
  virtual llvm::StringRef view(llvm::StringRef RealPath, llvm::StringRef Contents);
  /// Whether view() needs the contents.
  virtual bool wants(llvm::StringRef RealPath);

private:
  struct Entry {
    llvm::ErrorOr<llvm::vfs::Status> Status = std::errc::no_such_file_or_directory;
    std::string RealPath;
    std::unique_ptr<llvm::MemoryBuffer> Buffer;
    llvm::StringRef Contents = "";
    std::uint64_t Hash = 0;
    /// Whether the disk has no say in what it is.
    bool Provided = false;
    bool Recorded = false;
  };

  const Entry &lookUp(const llvm::Twine &Path);
  void load(llvm::StringRef Path, Entry &Into);

  const Project &Owner;
  const FileOverlay &Overlay;
  llvm::StringMap<Entry> Entries;
  RealPaths Resolver;
  std::vector<llvm::StringMapEntry<Entry> *> Asked;
};

} // namespace stringent
