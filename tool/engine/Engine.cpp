#include "tool/engine/Engine.h"

#include "checks/support/Archive.h"
#include "checks/support/Files.h"
#include "tool/engine/Schedule.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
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

bool holdsOnlyObjects(StringRef Directory) {
  std::error_code Problem;
  for (sys::fs::directory_iterator At(Directory, Problem), End; At != End && !Problem;
       At.increment(Problem))
    if (!is_contained({".o", ".d"}, sys::path::extension(At->path())))
      return false;
  return true;
}

/// Sorts commands into those that can share a layer.
class Grouper {
public:
  /// Meson gives each target an include directory of its own, which seldom holds a header.
  std::string groupOf(Command How) {
    for (std::size_t At = How.Flags.size() - 1; At > 1; --At) {
      if (How.Flags[At - 1] != "-I")
        continue;
      const auto [Known, New] = Headerless.try_emplace(joinPath(How.Directory, How.Flags[At]));
      if (New)
        Known->second = holdsOnlyObjects(Known->first());
      if (Known->second)
        How.Flags[At].clear();
    }
    return How.configuration();
  }

private:
  StringMap<bool> Headerless;
};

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
  for (Grouper Sorter; const Command &How : Commands)
    if (Outcomes.emplace_back(Store.find(How)).failed()) {
      Groups[Sorter.groupOf(How)].push_back({.How = &How});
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
    analysePart(ProjectOf(Part.front()), Commands, Part, {}, Options, Outcomes);
    retryWithModules(ProjectOf(Part.front()), Commands, Part, Options, Outcomes);
  }
  return Outcomes;
}

} // namespace stringent
