// Reading, writing and naming files, with errors that name the file.
#pragma once

#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Chrono.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/FileSystem/UniqueID.h"
#include "llvm/Support/JSON.h"

#include <memory>
#include <string>

namespace stringent {

inline llvm::Error failure(const llvm::Twine &Message) {
  return llvm::createStringError(llvm::inconvertibleErrorCode(), Message);
}

llvm::Expected<std::string> readFile(llvm::StringRef Path);
/// Empty if it cannot be read.
std::string readFileOrNothing(llvm::StringRef Path);
/// The text without the byte order mark that some editors put first.
llvm::StringRef withoutMark(llvm::StringRef Text);
/// Refuses nesting deeper than any real file has, since the parser recurses.
llvm::Expected<llvm::json::Value> parseJson(llvm::StringRef Text, llvm::StringRef Path);

using Writer = llvm::function_ref<void(llvm::raw_ostream &)>;

/// New contents for a file, written beside it with its permissions. They vanish unless committed.
class StagedFile {
public:
  static llvm::Expected<StagedFile> write(llvm::StringRef Target, Writer Write);
  llvm::Error commit();

private:
  struct Remover {
    void operator()(std::string *Path) const;
  };

  std::string Target;
  std::unique_ptr<std::string, Remover> Temporary;
};

/// Replaces the file atomically. A symbolic link is followed.
llvm::Error writeFile(llvm::StringRef Path, Writer Write);
llvm::Error writeFile(llvm::StringRef Path, llvm::StringRef Bytes);
/// Makes a directory that git ignores. One that holds anything already is left as it is.
llvm::Error makeIgnoredDirectory(llvm::StringRef Path);

/// Changes whenever the file is saved.
using FileStamp = std::tuple<llvm::sys::fs::UniqueID, llvm::sys::TimePoint<>, std::uint64_t>;
/// Nothing if there is no such file.
std::optional<FileStamp> stampOf(llvm::StringRef Path);

std::string joinPath(llvm::StringRef Directory, llvm::StringRef Name);
/// Absolute, with links resolved as far as the path exists. Base defaults to the working directory.
std::string realPath(llvm::StringRef Path, llvm::StringRef Base = {});
/// realPath for absolute paths, many of which share their directories.
class RealPaths {
public:
  std::string of(llvm::StringRef Path);

private:
  llvm::StringMap<std::string> Directories;
};

bool isWithin(llvm::StringRef Path, llvm::StringRef Directory);
/// Relative to Directory when it lies below it.
llvm::StringRef shorten(llvm::StringRef Path, llvm::StringRef Directory);
/// The nearest directory, from Start upwards, that holds Name; or empty.
std::string findUpwards(llvm::StringRef Start, llvm::StringRef Name);

} // namespace stringent
