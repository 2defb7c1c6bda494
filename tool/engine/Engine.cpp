#include "tool/engine/Engine.h"

#include "checks/Archive.h"
#include "checks/Files.h"
#include "tool/engine/Parser.h"
#include "tool/engine/Planner.h"
#include "tool/engine/Workers.h"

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

class Engine {
public:
  Engine(const Project &Owner, ArrayRef<Command> Commands, const EngineOptions &Options)
      : Owner(Owner), Commands(Commands), Options(Options), Store(Owner, Options),
        Outcomes(Commands.size()) {}

  std::vector<Outcome> run() {
    std::map<std::string, std::vector<PlannedSource>> Groups;
    for (auto [How, Result] : zip(Commands, Outcomes)) {
      Result = Store.find(How);
      if (!Result.failed())
        continue;
      Groups[groupOf(How)].push_back({.How = &How});
      ++Total;
    }
    if (Total == 0)
      return std::move(Outcomes);
    Limits = {hardware_concurrency(Options.Jobs).compute_thread_count(), Options.TimeLimit};
    Owner.models(); // Once, rather than in each worker.

    // Layers live in memory, so only a few groups have theirs at a time.
    std::vector<std::vector<PlannedSource> *> Batch;
    std::size_t Sharing = 0;
    for (auto &[Configuration, Sources] : Groups) {
      Batch.push_back(&Sources);
      Sharing += canShare(Sources.size());
      if (Sharing > std::size_t{2} * Limits.Processes) {
        runBatch(std::exchange(Batch, {}));
        Sharing = 0;
      }
    }
    runBatch(Batch);
    Store.trim();
    return std::move(Outcomes);
  }

private:
  /// Equal for commands that can share a layer. Meson gives each target an include directory of
  /// its own, which seldom holds a header.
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

  bool canShare(std::size_t Sources) const { return !Options.FullParse && Sources > 2; }

  void runBatch(ArrayRef<std::vector<PlannedSource> *> Batch) {
    std::vector<Group> Groups;
    Group Sharing;
    for (std::vector<PlannedSource> *Sources : Batch) {
      append_range(Groups.emplace_back(), make_pointer_range(*Sources));
      if (canShare(Sources->size()))
        append_range(Sharing, Groups.back());
    }
    scan(Sharing);
    runRound(Groups, /*MayWait=*/true);
    // The sources that one library header kept from their layer get layers of their own.
    for (Group &Sources : Groups)
      erase_if(Sources, [](const PlannedSource *One) { return One->Culprits.empty(); });
    runRound(Groups, /*MayWait=*/false);
  }

  void runRound(ArrayRef<Group> Groups, bool MayWait) {
    std::deque<Layer> Layers;
    Group All;
    for (const Group &Sources : Groups) {
      append_range(All, Sources);
      planLayers(Sources, Layers);
    }
    for (std::vector<Layer *> Level{nullptr}; !Level.empty(); build(Level)) {
      const std::vector<Layer *> Bases = std::exchange(Level, {});
      for (Layer &One : Layers)
        if (is_contained(Bases, One.Base))
          Level.push_back(&One);
    }
    parse(All, MayWait);
  }

  void scan(ArrayRef<PlannedSource *> Sources) {
    Compiler Scanner = scanningCompiler(Owner, Options);
    runInWorkers(
        Sources.size(), Limits,
        [&](std::size_t Job) { return encode(scanIncludes(Scanner, Owner, *Sources[Job]->How)); },
        [&](std::size_t Job, Expected<std::string> Reply) {
          const auto Bytes = expectedToOptional(std::move(Reply));
          Sources[Job]->Needs = decode<Includes>(Bytes.value_or("")).value_or(Includes());
        });
  }

  Parsed receive(Expected<std::string> Reply) const {
    Parsed Result;
    if (!Reply)
      Result.Errors = toString(Reply.takeError());
    else if (auto Decoded = decode<Parsed>(*Reply))
      Result = std::move(*Decoded);
    if (Options.Clock)
      for (const Lap &One : Result.Laps)
        (*Options.Clock)[One.Name] += static_cast<double>(One.Nanoseconds) / 1e9;
    return Result;
  }

  /// The layer, from Top down, that a parse was really based on.
  static Layer *baseOf(Parsed &Done, Layer *Top) {
    while (Top && Top->Path != Done.Base)
      Top = Top->Base;
    Done.Result.Base = Top ? Top->CacheKey : 0;
    return Top;
  }

  void build(ArrayRef<Layer *> Level) {
    Parser Worker(Owner, Options);
    runInWorkers(
        Level.size(), Limits, [&](std::size_t Job) { return encode(Worker.build(*Level[Job])); },
        [&](std::size_t Job, Expected<std::string> Reply) {
          Parsed Done = receive(std::move(Reply));
          if (!Done.Succeeded)
            return;
          Layer &Built = *Level[Job];
          Built.Base = baseOf(Done, Built.Base);
          Built.CacheKey = Store.storeShared(Done.Result);
          Built.Source = std::move(Done.Source);
          Built.Compiled = std::move(Done.Compiled);
          Built.Contents = std::move(Done.Contents);
          Built.Result.Result = Outcome::State::Analysed;
          addToOutcome(std::move(Done.Result), Owner, Options, Built.Result);
          if (Built.Base)
            addToOutcome(Built.Base->Result, Built.Result);
        });
  }

  void parse(ArrayRef<PlannedSource *> Sources, bool MayWait) {
    // The biggest first, so that no worker is left alone with one at the end.
    std::vector<std::pair<std::uint64_t, PlannedSource *>> Queue;
    for (PlannedSource *Source : Sources) {
      std::uint64_t Bytes = 0;
      Queue.emplace_back(sys::fs::file_size(Source->How->Source, Bytes) ? 0 : Bytes, Source);
    }
    sort(Queue, std::greater<>());
    Parser Worker(Owner, Options);
    runInWorkers(
        Queue.size(), Limits,
        [&](std::size_t Job) {
          return encode(Worker.parse(*Queue[Job].second->How, Queue[Job].second->Top, MayWait));
        },
        [&](std::size_t Job, Expected<std::string> Reply) {
          finish(*Queue[Job].second, receive(std::move(Reply)));
        });
  }

  void finish(PlannedSource &Source, Parsed Done) {
    Source.Culprits = std::move(Done.Culprits);
    if (!Source.Culprits.empty())
      return;
    Outcome &Result = Outcomes[Source.How - Commands.data()];
    Result.Errors = std::move(Done.Errors);
    Result.Complaints = std::move(Done.Complaints);
    if (Done.Succeeded) {
      const Layer *Base = baseOf(Done, Source.Top);
      Store.store(*Source.How, Done.Result);
      Result.Result = Outcome::State::Analysed;
      addToOutcome(std::move(Done.Result), Owner, Options, Result);
      if (Base)
        addToOutcome(Base->Result, Result);
    }
    if (Options.OnProgress)
      Options.OnProgress(++Finished, Total, Source.How->Source);
  }

  const Project &Owner;
  ArrayRef<Command> Commands;
  const EngineOptions &Options;
  Cache Store;
  WorkerLimits Limits;
  StringMap<bool> Headerless;
  std::vector<Outcome> Outcomes;
  std::size_t Total = 0;
  std::size_t Finished = 0;
};

} // namespace

std::vector<Outcome> analyse(const Project &Owner, ArrayRef<Command> Commands,
                             const EngineOptions &Options) {
  return Engine(Owner, Commands, Options).run();
}

} // namespace stringent
