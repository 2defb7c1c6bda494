#include "checks/program/SavedSummaries.h"

#include "checks/support/Archive.h"
#include "checks/support/Files.h"
#include "checks/support/Project.h"
#include "checks/support/Version.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FileSystem.h"

#include <map>
#include <mutex>

using namespace llvm;

namespace stringent {
namespace {

struct Saved {
  std::string Build;
  std::uint64_t Digest = 0;
  std::vector<Summary> Summaries;
};

void transfer(auto &Stream, Saved &S) { Stream(S.Build, S.Digest, S.Summaries); }

/// What is known of each header's own functions. The editor skips their bodies, and must know them
/// even when the only source that includes them is the one being edited.
std::map<std::string, Summary> byHeader(ArrayRef<const Summary *> Summaries) {
  std::map<std::string, Summary> Headers;
  DenseSet<Key> Taken;
  for (const Summary *Parsed : Summaries) {
    DenseMap<Key, Summary *> Homes;
    const auto Copy = [&](auto Item, Key Id, auto List, auto Shown) {
      Summary *Home = Homes.lookup(Id & SymbolMask);
      if (!Home || isFromCallers(Id))
        return;
      if (Evidence &Why = Item.*Shown)
        for (unsigned *Index : {&Why.File, &Why.Text}) {
          Home->Texts.push_back(Parsed->Texts[*Index]);
          *Index = Home->Texts.size() - 1;
        }
      (Home->*List).push_back(Item);
    };
    for (const Definition &Defined : Parsed->Definitions) {
      if (Parsed->Source.empty() || !Defined.Roles.has(Role::InHeader))
        continue;
      const auto File =
          std::ranges::find(Parsed->Files, Parsed->Texts[Defined.Where.File], &SeenFile::Name);
      if (File == Parsed->Files.end() || !Taken.insert(Defined.Symbol).second)
        continue;
      Homes[Defined.Symbol] =
          &Headers.try_emplace(File->Name, Summary{.Files = {*File}, .Texts = {""}}).first->second;
      Copy(Defined, Defined.Symbol, &Summary::Definitions, &Definition::Where);
    }
    for (const Fact &Known : Parsed->Facts)
      Copy(Known, Known.Id, &Summary::Facts, &Fact::Why);
    for (const Flow &Passing : Parsed->Flows)
      Copy(Passing, Passing.To, &Summary::Flows, &Flow::Why);
    for (const Edge &Listed : Parsed->Edges)
      Copy(Listed, Listed.From, &Summary::Edges, &Edge::Where);
  }
  return Headers;
}

} // namespace

std::string savedSummariesPath(const Project &Owner) {
  return Owner.pathOf(".stringent/summaries");
}

Error saveSummaries(const Project &Owner, ArrayRef<const Summary *> Summaries) {
  Saved All{buildId().str(), Owner.settingsDigest(), {}};
  for (const Summary *One : Summaries)
    All.Summaries.emplace_back(*One).Candidates.clear();
  for (auto &[Name, Header] : byHeader(Summaries))
    if (none_of(Summaries,
                [&Header = Header](const Summary *One) { return isSameSubject(*One, Header); }))
      All.Summaries.push_back(std::move(Header));
  if (Error Problem = makeIgnoredDirectory(Owner.pathOf(".stringent")))
    return Problem;
  // An editor reads the file again whenever it is written.
  const std::string Bytes = encode(All);
  return readFileOrNothing(savedSummariesPath(Owner)) == Bytes
             ? Error::success()
             : writeFile(savedSummariesPath(Owner), Bytes);
}

std::vector<Summary> loadSummaries(const Project &Owner) {
  auto All = decode<Saved>(readFileOrNothing(savedSummariesPath(Owner)));
  if (!All || All->Build != buildId() || All->Digest != Owner.settingsDigest())
    return {};
  return std::move(All->Summaries);
}

/// The editor asks after every edit, so a file is read again only when it has been saved.
static std::uint64_t currentHash(const std::string &Path) {
  static std::mutex Lock;
  static StringMap<std::pair<std::optional<FileStamp>, std::uint64_t>> Known;
  const auto Now = stampOf(Path);
  const std::scoped_lock Guard(Lock);
  auto &[Seen, Hash] = Known[Path];
  if (std::exchange(Seen, Now) != Now)
    Hash = Now ? contentHash(readFileOrNothing(Path)) : 0;
  return Hash;
}

std::vector<const Summary *> stillValid(const Project &Owner, ArrayRef<Summary> Summaries) {
  StringMap<std::uint64_t> Hashes;
  const auto Unchanged = [&](const SeenFile &File) {
    const auto [Entry, New] = Hashes.try_emplace(File.Name);
    if (New)
      Entry->second = currentHash(Owner.pathOf(File.Name));
    return Entry->second == File.Hash;
  };
  std::vector<const Summary *> Valid;
  for (const Summary &One : Summaries)
    if (all_of(One.Files, Unchanged))
      Valid.push_back(&One);
  return Valid;
}

} // namespace stringent
