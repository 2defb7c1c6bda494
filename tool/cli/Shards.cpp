#include "tool/cli/Shards.h"

#include "checks/support/Archive.h"
#include "checks/support/Files.h"
#include "checks/support/Version.h"

#include "llvm/ADT/StringExtras.h"

#include <filesystem>

using namespace llvm;

namespace stringent {
namespace {

struct StoredOutcome {
  std::string Source;
  Outcome::State Result{};
  std::string Errors;
  /// Indices into ShardFile::Summaries.
  std::vector<std::size_t> Summaries;
};

struct ShardFile {
  std::string Build;
  /// A hash of what all the shards of a run have in common.
  std::uint64_t Run = 0;
  Shard Part;
  /// Relative to the working directory, so that the checkouts may lie anywhere.
  std::string Root;
  std::string Generated;
  bool Everything = false;
  Selection Wanted;
  std::vector<std::string> Skipped;
  std::vector<std::string> Named;
  /// For verifying fixes: the whole run's commands, and the root that they spell.
  std::vector<Command> Commands;
  std::string SpelledRoot;
  std::vector<StoredOutcome> Outcomes;
  std::vector<Summary> Summaries;
};

void transfer(auto &Stream, StoredOutcome &O) { Stream(O.Source, O.Result, O.Errors, O.Summaries); }
void transfer(auto &Stream, ShardFile &S) {
  Stream(S.Build, S.Run, S.Part.Index, S.Part.Count, S.Root, S.Generated, S.Everything,
         S.Wanted.Paths, S.Wanted.HasHeader, S.Skipped, S.Named, S.Commands, S.SpelledRoot,
         S.Outcomes, S.Summaries);
}

Expected<std::map<unsigned, ShardFile>> readShards(ArrayRef<std::string> Paths) {
  std::map<unsigned, ShardFile> Shards;
  for (const std::string &Path : Paths) {
    auto Bytes = readFile(Path);
    if (!Bytes)
      return Bytes.takeError();
    auto Read = decode<ShardFile>(*Bytes);
    if (!Read || Read->Build != buildId())
      return failure(Path + " is not a shard from this build of stringent, or is damaged");
    if (!Shards.empty() && Shards.begin()->second.Run != Read->Run)
      return failure(
          Path + " and " + Paths.front() +
          " are from different runs: their sources, configuration or shard count differ");
    if (const unsigned Index = Read->Part.Index; !Shards.emplace(Index, std::move(*Read)).second)
      return failure(Path + ": shard " + Twine(Index) + " is given twice");
  }
  const unsigned Count = Shards.begin()->second.Part.Count;
  for (unsigned Index = 1; Index <= Count; ++Index)
    if (!Shards.contains(Index))
      return failure("shard " + Twine(Index) + "/" + Twine(Count) + " is missing");
  return Shards;
}

std::vector<Command> moved(std::vector<Command> Commands, StringRef From, StringRef To) {
  const auto Move = [&](std::string &Text) { Text = join(split(Text, From), To); };
  for (Command &One : Commands) {
    for (std::string *Path : {&One.Source, &One.Spelling, &One.Directory})
      Move(*Path);
    for_each(One.Flags, Move);
  }
  return Commands;
}

} // namespace

std::vector<Command> takeShard(ArrayRef<Command> Commands, Shard Part) {
  const std::size_t Begin = Commands.size() * (Part.Index - 1) / Part.Count;
  return Commands.slice(Begin, (Commands.size() * Part.Index / Part.Count) - Begin);
}

Error writeShard(const Analysis &Done, const Workload &Work, const Options &Given) {
  const Shard Part = *Given.Part;
  const Project &Owner = Done.Owner;
  std::string Common = std::to_string(Part.Count) + " " + std::to_string(Owner.settingsDigest());
  for (const Command &One : Work.Commands)
    Common += '\n' + Owner.nameOf(One.Source);
  ShardFile Stored{buildId().str(),
                   contentHash(Common),
                   Part,
                   std::filesystem::path(Owner.root().str()).lexically_relative(realPath(".")),
                   Owner.nameOf(Owner.generated()),
                   Done.Everything};
  for (const std::string &Path : Done.Wanted.Paths)
    Stored.Wanted.Paths.push_back(Owner.nameOf(Path));
  Stored.Wanted.HasHeader = Done.Wanted.HasHeader;
  for (const std::string &File : Done.Skipped)
    Stored.Skipped.push_back(Owner.nameOf(File));
  Stored.Named = Given.Request.Paths;
  if (Part.Index == 1)
    Stored.Commands = Work.Commands;
  Stored.SpelledRoot = Owner.root();
  std::map<const Summary *, std::size_t> Indices;
  for (const auto &[Source, One] : zip(Done.MainSources, Done.Outcomes)) {
    Stored.Outcomes.push_back({Owner.nameOf(Source), One.Result, One.Errors, {}});
    for (const auto &Facts : One.Summaries) {
      const auto [Known, New] = Indices.try_emplace(Facts.get(), Stored.Summaries.size());
      if (New)
        Stored.Summaries.push_back(*Facts);
      Stored.Outcomes.back().Summaries.push_back(Known->second);
    }
  }
  return writeFile(Given.Output, encode(Stored));
}

Expected<MergedRun> mergeShards(ArrayRef<std::string> Paths) {
  auto Shards = readShards(Paths);
  if (!Shards)
    return Shards.takeError();
  const ShardFile &First = Shards->begin()->second;
  const std::string Root = realPath(First.Root);
  auto Owner = Project::at(Root, First.Generated.empty() ? "" : joinPath(Root, First.Generated));
  if (!Owner)
    return Owner.takeError();
  Analysis Merged{*Owner, {}, {}, First.Everything, {}};
  for (const std::string &Name : First.Wanted.Paths)
    Merged.Wanted.Paths.push_back(realPath(Name, Owner->root()));
  Merged.Wanted.HasHeader = First.Wanted.HasHeader;
  for (const std::string &Name : First.Skipped)
    Merged.Skipped.push_back(Owner->pathOf(Name));
  for (auto &[Index, Stored] : *Shards) {
    // Generated files exist only where the build ran, and no report quotes them.
    for (Summary &Facts : Stored.Summaries)
      for (const SeenFile &File : Facts.Files)
        if (File.Own && contentHash(readFileOrNothing(Owner->pathOf(File.Name))) != File.Hash)
          return failure("shard " + Twine(Index) + " saw another version of " + File.Name +
                         "; run merge in the same directory of the same checkout as the shards");
    const auto Kept = std::make_shared<std::vector<Summary>>(std::move(Stored.Summaries));
    for (const StoredOutcome &One : Stored.Outcomes) {
      Merged.MainSources.push_back(Owner->pathOf(One.Source));
      Merged.Outcomes.push_back({One.Result, One.Errors, {}, {}});
      for (const std::size_t Which : One.Summaries)
        Merged.Outcomes.back().Summaries.emplace_back(Kept, &Kept->at(Which));
    }
  }
  return MergedRun{
      std::move(Merged), {moved(First.Commands, First.SpelledRoot, Owner->root())}, First.Named};
}

} // namespace stringent
