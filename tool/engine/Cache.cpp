#include "tool/engine/Cache.h"

#include "checks/Archive.h"
#include "checks/Files.h"
#include "checks/Version.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

using namespace llvm;

namespace stringent {

static constexpr StringRef Extension = ".stringent-entry";
static constexpr std::uint64_t MaxBytes = std::uint64_t{1} << 30;

Cache::Cache(const Project &Owner, const EngineOptions &Options)
    : Owner(Owner),
      Directory(Options.Overlay.empty() && !Options.Warnings ? Options.CacheDirectory : ""),
      Salt(buildId().str() + utostr(Owner.digest()) + (Options.FullParse ? "full" : "fast")) {
  for (const char *Name : {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "OBJC_INCLUDE_PATH"})
    Salt += '\0' + sys::Process::GetEnv(Name).value_or("");
}

std::uint64_t Cache::keyOf(const Command &How) const {
  // Without the root, so that another checkout finds the same entries.
  const std::string Text = How.configuration() + '\0' + How.Spelling;
  return contentHash(Salt + join(split(Text, Owner.root()), "\1"));
}

std::string Cache::pathOf(std::uint64_t Key) const {
  return joinPath(Directory, utohexstr(Key, /*LowerCase=*/true, 16) + Extension.str());
}

Cache::Chain Cache::load(std::uint64_t Key) {
  const auto Bytes =
      MemoryBuffer::getFile(pathOf(Key), /*IsText=*/false, /*RequiresNullTerminator=*/false);
  auto Entry = Bytes ? decode<Analysed>((*Bytes)->getBuffer()) : std::nullopt;
  const auto Unchanged = [this](const Input &One) {
    const auto [Known, New] = Hashes.try_emplace(One.Path);
    if (New)
      Known->second = hashOnDisk(Owner.pathOf(One.Path));
    return Known->second == One.Hash;
  };
  if (!Entry || !all_of(Entry->Inputs, Unchanged))
    return {};
  Chain Result{std::make_shared<Summary>(std::move(Entry->Facts))};
  if (Entry->Base == 0)
    return Result;
  const auto [Base, New] = Shared.try_emplace(Entry->Base);
  if (New)
    Base->second = load(Entry->Base);
  append_range(Result, Base->second);
  return Base->second.empty() ? Chain() : Result;
}

Cache::Chain Cache::find(const Command &How) {
  return Directory.empty() ? Chain() : load(keyOf(How));
}

std::string Cache::pack(Analysed &Result) const {
  for (Input &One : Result.Inputs)
    One.Path = Owner.nameOf(One.Path);
  return encode(Result);
}

void Cache::write(std::uint64_t Key, StringRef Bytes) {
  // A cache that cannot be written only makes the next run slower.
  if (!std::exchange(Written, true)) {
    if (isWithin(Directory, Owner.pathOf(".stringent")))
      consumeError(makeIgnoredDirectory(Owner.pathOf(".stringent")));
    consumeError(makeIgnoredDirectory(Directory));
  }
  consumeError(writeFile(pathOf(Key), Bytes));
}

void Cache::store(const Command &How, Analysed &Result) {
  if (!Directory.empty())
    write(keyOf(How), pack(Result));
}

std::uint64_t Cache::storeShared(Analysed &Result) {
  if (Directory.empty())
    return 0;
  const std::string Bytes = pack(Result);
  const std::uint64_t Key = contentHash(Salt + Bytes);
  write(Key, Bytes);
  return Key;
}

void Cache::trim() const {
  if (!Written)
    return;
  std::vector<std::tuple<sys::TimePoint<>, std::uint64_t, std::string>> Entries;
  std::error_code Problem;
  for (sys::fs::directory_iterator At(Directory, Problem), End; At != End && !Problem;
       At.increment(Problem))
    if (sys::path::extension(At->path()) == Extension)
      if (const auto Status = At->status())
        Entries.emplace_back(Status->getLastModificationTime(), Status->getSize(), At->path());
  sort(Entries, std::greater<>());
  std::uint64_t Total = 0;
  for (const auto &[Time, Size, Path] : Entries) {
    Total += Size;
    if (Total > MaxBytes && sys::fs::remove(Path))
      return;
  }
}

} // namespace stringent
