#include "checks/support/Files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/raw_ostream.h"

#include <random>

using namespace llvm;

namespace stringent {

Expected<std::string> readFile(StringRef Path) {
  auto Buffer = MemoryBuffer::getFile(Path, /*IsText=*/false, /*RequiresNullTerminator=*/false);
  if (!Buffer)
    return failure("cannot read " + Path + ": " + Buffer.getError().message());
  return (*Buffer)->getBuffer().str();
}

std::string readFileOrNothing(StringRef Path) {
  return expectedToOptional(readFile(Path)).value_or("");
}

StringRef withoutMark(StringRef Text) {
  Text.consume_front("\xEF\xBB\xBF");
  return Text;
}

Expected<json::Value> parseJson(StringRef Text, StringRef Path) {
  constexpr int MaxDepth = 64;
  int Depth = 0;
  bool Quoted = false;
  for (std::size_t At = 0; At < Text.size(); ++At) {
    const char Next = Text[At];
    At += Next == '\\';
    Quoted ^= Next == '"';
    Depth += Quoted ? 0 : (Next == '[' || Next == '{') - (Next == ']' || Next == '}');
    if (Depth > MaxDepth)
      return failure(Path + " is nested more than " + Twine(MaxDepth) + " levels deep");
  }
  auto Value = json::parse(json::isUTF8(Text) ? withoutMark(Text).str() : json::fixUTF8(Text));
  if (!Value)
    return failure(Path + " is not valid JSON: " + toString(Value.takeError()));
  return Value;
}

static Error cannotWrite(StringRef Path, std::error_code Cause) {
  return Cause ? failure("cannot write " + Path + ": " + Cause.message()) : Error::success();
}

static std::error_code writeAndClose(int Descriptor, Writer Write) {
  raw_fd_ostream Out(Descriptor, /*shouldClose=*/true);
  Write(Out);
  Out.close();
  const std::error_code Result = Out.error();
  Out.clear_error();
  return Result;
}

void StagedFile::Remover::operator()(std::string *Path) const {
  std::ignore = sys::fs::remove(*Path);
  sys::DontRemoveFileOnSignal(*Path);
  delete Path;
}

Expected<StagedFile> StagedFile::write(StringRef Target, Writer Write) {
  StagedFile Staged;
  Staged.Target = realPath(Target);
  // LLVM's unique names would also replace a '%' in the directory's name.
  const std::string Name = joinPath(sys::path::parent_path(Staged.Target),
                                    ".stringent-" + utohexstr(std::random_device()()) + ".tmp");
  int Descriptor = -1;
  if (const auto Problem = sys::fs::openFileForWrite(Name, Descriptor, sys::fs::CD_CreateNew))
    return cannotWrite(Target, Problem);
  Staged.Temporary.reset(new std::string(Name));
  sys::RemoveFileOnSignal(Name);
  if (sys::fs::file_status Old; !sys::fs::status(Target, Old)) {
    // Only root may give a file away, and an editor's save would not do so either.
    std::ignore = sys::fs::changeFileOwnership(Descriptor, Old.getUser(), Old.getGroup());
    std::ignore = sys::fs::setPermissions(Descriptor, Old.permissions());
  }
  if (const std::error_code Problem = writeAndClose(Descriptor, Write))
    return cannotWrite(Target, Problem);
  return Staged;
}

Error StagedFile::commit() { return cannotWrite(Target, sys::fs::rename(*Temporary, Target)); }

Error writeFile(StringRef Path, Writer Write) {
  // A rename would put a regular file in the place of a device or a pipe.
  if (bool Special = false; !sys::fs::is_other(Path, Special) && Special) {
    int Descriptor = -1;
    const std::error_code Problem = sys::fs::openFileForWrite(Path, Descriptor);
    return cannotWrite(Path, Problem ? Problem : writeAndClose(Descriptor, Write));
  }
  auto Staged = StagedFile::write(Path, Write);
  return Staged ? Staged->commit() : Staged.takeError();
}

Error writeFile(StringRef Path, StringRef Bytes) {
  return writeFile(Path, [&](raw_ostream &Out) { Out << Bytes; });
}

Error makeIgnoredDirectory(StringRef Path) {
  if (std::error_code Problem;
      sys::fs::directory_iterator(Path, Problem) != sys::fs::directory_iterator() && !Problem)
    return Error::success();
  if (const std::error_code Problem = sys::fs::create_directories(Path))
    return failure("cannot create " + Path + ": " + Problem.message());
  return writeFile(joinPath(Path, ".gitignore"), "*\n");
}

std::optional<FileStamp> stampOf(StringRef Path) {
  sys::fs::file_status Status;
  if (sys::fs::status(Path, Status))
    return std::nullopt;
  return FileStamp{Status.getUniqueID(), Status.getLastModificationTime(), Status.getSize()};
}

std::string joinPath(StringRef Directory, StringRef Name) {
  SmallString<256> Path(sys::path::is_absolute(Name) ? "" : Directory);
  sys::path::append(Path, Name);
  return Path.str().str();
}

std::string realPath(StringRef Path, StringRef Base) {
  SmallString<256> Absolute(joinPath(Base, Path));
  SmallString<256> Real;
  if (sys::fs::make_absolute(Absolute))
    return Path.str();
  if (!sys::fs::real_path(Absolute, Real))
    return Real.str().str();
  const StringRef Parent = sys::path::parent_path(Absolute);
  Real = Parent.empty() ? Absolute.str().str()
                        : joinPath(realPath(Parent), sys::path::filename(Absolute));
  sys::path::remove_dots(Real, /*remove_dot_dot=*/true);
  return Real.str().str();
}

std::string RealPaths::of(StringRef Path) {
  if (sys::fs::is_symlink_file(Path) || Path.ends_with("."))
    return realPath(Path);
  std::string &Directory = Directories[sys::path::parent_path(Path)];
  if (Directory.empty())
    Directory = realPath(sys::path::parent_path(Path));
  return joinPath(Directory, sys::path::filename(Path));
}

bool isWithin(StringRef Path, StringRef Directory) {
  return Path.consume_front(Directory) &&
         (Path.empty() || Path.front() == '/' || Directory.ends_with("/"));
}

StringRef shorten(StringRef Path, StringRef Directory) {
  return isWithin(Path, Directory) ? Path.drop_front(Directory.size()).ltrim('/') : Path;
}

std::string findUpwards(StringRef Start, StringRef Name) {
  for (StringRef At = Start; !At.empty(); At = sys::path::parent_path(At))
    if (sys::fs::exists(joinPath(At, Name)))
      return At.str();
  return {};
}

} // namespace stringent
