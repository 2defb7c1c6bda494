#include "checks/SavedSummaries.h"

#include "checks/Archive.h"
#include "checks/Files.h"
#include "checks/Project.h"
#include "checks/Version.h"

#include "llvm/ADT/StringMap.h"

using namespace llvm;

namespace stringent {
namespace {

struct Saved {
  std::string Build;
  std::uint64_t Digest = 0;
  std::vector<Summary> Summaries;
};

void transfer(auto &Stream, Saved &S) { Stream(S.Build, S.Digest, S.Summaries); }

} // namespace

std::string savedSummariesPath(const Project &Owner) {
  return Owner.pathOf(".stringent/summaries");
}

Error saveSummaries(const Project &Owner, ArrayRef<const Summary *> Summaries) {
  Saved All{buildId().str(), Owner.settingsDigest(), {}};
  for (const Summary *One : Summaries)
    All.Summaries.emplace_back(*One).Candidates.clear();
  if (Error Problem = makeIgnoredDirectory(Owner.pathOf(".stringent")))
    return Problem;
  return writeFile(savedSummariesPath(Owner), encode(All));
}

std::vector<Summary> loadSummaries(const Project &Owner) {
  const auto Bytes = expectedToOptional(readFile(savedSummariesPath(Owner)));
  auto All = Bytes ? decode<Saved>(*Bytes) : std::nullopt;
  if (!All || All->Build != buildId() || All->Digest != Owner.settingsDigest())
    return {};
  return std::move(All->Summaries);
}

std::vector<const Summary *> stillValid(const Project &Owner, ArrayRef<Summary> Summaries) {
  StringMap<std::uint64_t> Hashes;
  const auto Unchanged = [&](const SeenFile &File) {
    const auto [Entry, New] = Hashes.try_emplace(File.Name);
    if (New)
      if (const auto Text = expectedToOptional(readFile(Owner.pathOf(File.Name))))
        Entry->second = contentHash(*Text);
    return Entry->second == File.Hash;
  };
  std::vector<const Summary *> Valid;
  for (const Summary &One : Summaries)
    if (all_of(One.Files, Unchanged))
      Valid.push_back(&One);
  return Valid;
}

} // namespace stringent
