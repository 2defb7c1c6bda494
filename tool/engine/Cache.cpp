#include "tool/engine/Cache.h"

#include "checks/program/Question.h"
#include "checks/support/Archive.h"
#include "checks/support/Files.h"
#include "checks/support/Version.h"
#include "tool/engine/Compiler.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace stringent {

static constexpr StringRef Extension = ".stringent-entry";
static constexpr std::uint64_t MaxBytes = std::uint64_t{1} << 30;

void addToOutcome(Analysed Part, const Project &Owner, const EngineOptions &Options,
                  Outcome &Into) {
  Into.TwinsDiffer = Part.TwinsDiffer;
  Into.Summaries.push_back(std::make_shared<Summary>(std::move(Part.Facts)));
  for (const Input &One :
       Options.ListInputsIn.empty() ? ArrayRef<Input>() : ArrayRef(Part.Inputs)) {
    std::string Path = Owner.pathOf(One.Path);
    const auto Holds = [&](StringRef Directory) {
      return isWithin(Path, Directory) || (One.Hash != 0 && isWithin(realPath(Path), Directory));
    };
    if (any_of(Options.ListInputsIn, Holds))
      Into.Inputs.push_back(std::move(Path));
  }
}

void addToOutcome(const Outcome &Base, Outcome &Into) {
  append_range(Into.Summaries, Base.Summaries);
  append_range(Into.Inputs, Base.Inputs);
}

Cache::Cache(const Project &Owner, const EngineOptions &Options)
    : Owner(Owner), Options(Options),
      Directory(Options.Overlay.empty() && !Options.Complaints && !Options.WhyNot &&
                        !hasSwitchedOffExemption()
                    ? Options.CacheDirectory
                    : ""),
      Salt(buildId().str() + utostr(Owner.settingsDigest()) +
           (Options.FullParse ? "full" : "fast")) {}

std::uint64_t Cache::keyOf(const Command &How) {
  // The driver adds what it finds in the environment, in configuration files and on the disk.
  const Command Bare = toolchainOf(How);
  const auto [Toolchain, New] = Toolchains.try_emplace(Bare.configuration());
  if (New)
    Toolchain->second = frontEndFlags(Bare);
  // Without the root, so that another checkout finds the same entries.
  const std::string Text = How.configuration() + '\0' + How.Spelling + '\0' + Toolchain->second;
  return contentHash(Salt + join(split(Text, Owner.root()), "\1"));
}

std::string Cache::pathOf(std::uint64_t Key) const {
  return joinPath(Directory, utohexstr(Key, /*LowerCase=*/true, 16) + Extension.str());
}

Outcome Cache::load(std::uint64_t Key) {
  const auto Bytes =
      MemoryBuffer::getFile(pathOf(Key), /*IsText=*/false, /*RequiresNullTerminator=*/false);
  auto Entry = Bytes ? decode<Analysed>((*Bytes)->getBuffer()) : std::nullopt;
  const auto Unchanged = [this](const Input &One) {
    const auto [Known, New] = Hashes.try_emplace(One.Path);
    if (New)
      Known->second = hashOnDisk(Owner, Resolver, Owner.pathOf(One.Path));
    return Known->second == One.Hash;
  };
  if (!Entry || !Entry->Checks.contains(Options.Checks) || !all_of(Entry->Inputs, Unchanged))
    return {};
  const std::uint64_t BaseKey = Entry->Base;
  Outcome Result{Outcome::State::Cached};
  addToOutcome(std::move(*Entry), Owner, Options, Result);
  if (BaseKey == 0)
    return Result;
  const auto [Base, New] = Shared.try_emplace(BaseKey);
  if (New)
    Base->second = load(BaseKey);
  addToOutcome(Base->second, Result);
  return Base->second.failed() ? Outcome() : Result;
}

Outcome Cache::find(const Command &How) { return Directory.empty() ? Outcome() : load(keyOf(How)); }

std::string Cache::pack(Analysed &Result) const {
  for (Input &One : Result.Inputs)
    One.Path = Owner.nameOf(One.Path);
  Result.Checks = Options.Checks;
  return encode(Result);
}

void Cache::write(std::uint64_t Key, StringRef Bytes) {
  // A cache that cannot be written only makes the next run slower.
  if (!std::exchange(Written, true)) {
    const std::string Outer = Owner.pathOf(".stringent");
    if (!isWithin(Directory, Outer) || !errorToBool(makeIgnoredDirectory(Outer)))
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
