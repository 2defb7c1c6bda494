#include "checks/Files.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace stringent {

Expected<std::string> readFile(StringRef Path) {
  auto Buffer = MemoryBuffer::getFile(Path, /*IsText=*/false, /*RequiresNullTerminator=*/false);
  if (!Buffer)
    return failure("cannot read " + Path + ": " + Buffer.getError().message());
  return (*Buffer)->getBuffer().str();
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

static std::error_code writeAll(int Descriptor, StringRef Bytes, bool Close) {
  raw_fd_ostream Out(Descriptor, /*shouldClose=*/false);
  Out << Bytes;
  Out.flush();
  const std::error_code Result = Out.error();
  Out.clear_error();
  if (Close)
    sys::fs::closeFile(Descriptor);
  return Result;
}

static Error replace(const std::string &Target, StringRef Bytes) {
  // A rename would put a regular file in the place of a device or a pipe.
  if (sys::fs::is_other(Target)) {
    int Descriptor = -1;
    if (const std::error_code Problem = sys::fs::openFileForWrite(Target, Descriptor))
      return errorCodeToError(Problem);
    return errorCodeToError(writeAll(Descriptor, Bytes, /*Close=*/true));
  }
  auto Staged = sys::fs::TempFile::create(Target + ".%%%%%%.tmp");
  if (!Staged)
    return Staged.takeError();
  if (const std::error_code Problem = writeAll(Staged->FD, Bytes, /*Close=*/false))
    return joinErrors(errorCodeToError(Problem), Staged->discard());
  return Staged->keep(Target);
}

Error writeFile(StringRef Path, StringRef Bytes) {
  if (Error Problem = replace(sys::fs::is_other(Path) ? Path.str() : realPath(Path), Bytes))
    return failure("cannot write " + Path + ": " + toString(std::move(Problem)));
  return Error::success();
}

Error makeIgnoredDirectory(StringRef Path) {
  if (sys::fs::is_directory(Path))
    return Error::success();
  if (const std::error_code Problem = sys::fs::create_directories(Path))
    return failure("cannot create " + Path + ": " + Problem.message());
  return writeFile(joinPath(Path, ".gitignore"), "*\n");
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
