#include "tool/engine/Engine.h"

#include "checks/support/Archive.h"
#include "tool/engine/Schedule.h"
#include "tool/engine/Twins.h"
#include "tool/engine/layers/Kinship.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Threading.h"

using namespace llvm;

namespace stringent {

std::string firstError(StringRef Errors) {
  const std::size_t At = Errors.find("error: ");
  return Errors.substr(At == StringRef::npos ? 0 : At).split('\n').first.str();
}

bool Outcome::saw(StringRef Name) const {
  return std::ranges::binary_search(files(), Name, {},
                                    [](const SeenFile &File) { return StringRef(File.Name); });
}

namespace {

void scan(ArrayRef<PlannedSource *> Sources, const Project &Owner, const EngineOptions &Options,
          WorkerLimits Limits) {
  Compiler Scanner = scanningCompiler(Owner, Options);
  Workers Pool(Limits, [&](Channel & /*Link*/, const std::string &Index) {
    return encode(scanIncludes(Scanner, Owner, *Sources[*decode<std::size_t>(Index)]->How));
  });
  for (const auto &[Index, Source] : enumerate(Sources))
    Pool.add({.Request = encode(Index), .Done = [Source = Source](const Reply &Answer) {
                Source->Needs = decode<Includes>(Answer.Result.value_or("")).value_or(Includes());
              }});
  Pool.run();
}

} // namespace

/// For commands that have the same models.
static std::vector<Outcome> analyseAlike(const Project &Owner, ArrayRef<Command> Commands,
                                         const EngineOptions &Options) {
  Cache Store(Owner, Options);
  std::vector<Outcome> Outcomes;
  std::map<std::string, std::vector<PlannedSource>> Groups;
  std::size_t Total = 0;
  for (const Command &How : Commands)
    if (Outcomes.emplace_back(Store.find(How)).failed()) {
      Groups[Options.Complaints ? How.configuration() : kindOf(How)].push_back({.How = &How});
      ++Total;
    }
  if (Total == 0)
    return Outcomes;
  const WorkerLimits Limits{hardware_concurrency(Options.Jobs).compute_thread_count(),
                            Options.TimeLimit};
  Owner.models(); // Once, rather than in each worker.

  Group Sharing;
  for (auto &[Configuration, Sources] : Groups)
    if (!Options.FullParse && Sources.size() >= MinUsers)
      append_range(Sharing, make_pointer_range(Sources));
  scan(Sharing, Owner, Options, Limits);

  ParseSetting Setting{Owner, Commands, Options,
                       Compiler(makeIntrusiveRefCnt<Disk>(Owner, Options.Overlay))};
  std::size_t Finished = 0;
  Schedule Work(Setting, Store, Limits, [&](const Command &How, Outcome Result) {
    Outcomes[&How - Commands.data()] = std::move(Result);
    if (Options.OnProgress)
      Options.OnProgress(++Finished, Total, How.Source);
  });
  for (auto &[Configuration, Sources] : Groups) {
    Group Members;
    append_range(Members, make_pointer_range(Sources));
    Work.add(Members);
  }
  Work.run();
  Store.trim();
  return Outcomes;
}

/// Analyses some of the commands, and puts their outcomes in their places.
static void analysePart(const Project &Owner, ArrayRef<Command> Commands,
                        ArrayRef<std::size_t> Part, ArrayRef<std::string> MoreFlags,
                        const EngineOptions &Options, std::vector<Outcome> &Outcomes) {
  std::vector<Command> Chosen;
  for (const std::size_t Index : Part)
    append_range(Chosen.emplace_back(Commands[Index]).Flags, MoreFlags);
  for (std::vector<Outcome> Results = analyseAlike(Owner, Chosen, Options);
       auto [Index, Result] : zip(Part, Results))
    Outcomes[Index] = std::move(Result);
}

/// Parses once for the commands of a source that turn out to mean the same.
static void analyseWithTwins(const Project &Owner, ArrayRef<Command> Commands,
                             ArrayRef<std::size_t> Part, const EngineOptions &Options,
                             std::vector<Outcome> &Outcomes) {
  const Twins Found = mergeTwins(Commands, Part);
  if (Options.FullParse || Found.Merged.size() == Part.size())
    return analysePart(Owner, Commands, Part, {}, Options, Outcomes);
  std::vector<std::size_t> Apart;
  for (const std::vector<Outcome> Results = analyseAlike(Owner, Found.Merged, Options);
       const auto &[Members, Result] : zip(Found.Members, Results))
    for (const std::size_t Index : Members)
      if (Members.size() > 1 && (Result.TwinsDiffer || Result.failed()))
        Apart.push_back(Index);
      else
        Outcomes[Index] = Result;
  sort(Apart);
  analysePart(Owner, Commands, Apart, {}, Options, Outcomes);
}

/// Headers are read as text wherever they can be, since a module hides its macros' uses. A source
/// that imports one is parsed again with modules, which are built in a directory of this run.
static void retryWithModules(const Project &Owner, ArrayRef<Command> Commands,
                             std::vector<std::size_t> Part, EngineOptions Options,
                             std::vector<Outcome> &Outcomes) {
  erase_if(Part, [&](std::size_t Index) {
    return !StringRef(Outcomes[Index].Errors).contains("'@import' when modules are disabled");
  });
  SmallString<128> Directory;
  if (Part.empty() || sys::fs::createUniqueDirectory(ModuleCacheName, Directory))
    return;
  Options.FullParse = true;
  Options.CacheDirectory.clear();
  analysePart(Owner, Commands, Part,
              {"-fmodules", "-fcxx-modules", ("-fmodules-cache-path=" + Directory).str()}, Options,
              Outcomes);
  std::ignore = sys::fs::remove_directories(Directory);
}

std::vector<Outcome> analyse(const Project &Owner, ArrayRef<Command> Commands,
                             const EngineOptions &Options) {
  std::map<std::uint64_t, std::vector<std::size_t>> ByModels;
  const auto ProjectOf = [&](std::size_t Index) {
    return Owner.forSource(Owner.nameOf(Commands[Index].Source));
  };
  for (const std::size_t Index : seq(Commands.size()))
    ByModels[ProjectOf(Index).settingsDigest()].push_back(Index);
  std::vector<Outcome> Outcomes(Commands.size());
  for (const auto &[Digest, Part] : ByModels) {
    analyseWithTwins(ProjectOf(Part.front()), Commands, Part, Options, Outcomes);
    retryWithModules(ProjectOf(Part.front()), Commands, Part, Options, Outcomes);
  }
  return Outcomes;
}

} // namespace stringent
