// Parses each source on its layers as soon as they are ready, and on fewer if they do not fit.
#pragma once

#include "tool/engine/Parser.h"
#include "tool/engine/Workers.h"
#include "tool/engine/layers/Planner.h"

namespace stringent {

class Schedule {
public:
  Schedule(ParseSetting &Setting, Cache &Store, WorkerLimits Limits,
           std::function<void(const Command &, Outcome)> Finished);

  /// Plans layers for sources of one kind.
  void add(const Group &Sources);
  void run() { Pool.run(); }

private:
  /// Sources that were planned together.
  struct Round {
    std::deque<Layer> Layers;
    std::size_t Unsettled = 0;
    /// Those that their macros, or one of the first layer's headers, kept from it. They get layers
    /// of their own.
    Group Waiting;
    unsigned Number = 0;
  };
  /// A layer that has been parsed. Its worker ends when nothing needs it any more.
  struct Built {
    std::shared_ptr<const Built> Base;
    Host Process;
    unsigned Depth = 0;
    std::vector<std::string> Directives;
    Outcome Result;
    std::uint64_t CacheKey = 0;
    /// The seconds until it was ready, had there been a core for each parse.
    double Elapsed = 0;
  };
  using Ground = std::shared_ptr<const Built>;
  /// A layer's text, and the sources that wait for it.
  struct Building {
    const Layer *Planned = nullptr;
    std::vector<std::string> Directives;
    Group Users;
    int Attempts = 0;
    double Elapsed = 0;
  };

  /// The passages that a source has been found to need, and the last misfit among them.
  struct Reparsing {
    std::vector<PassageId> Passages;
    unsigned Misfit;
    std::vector<unsigned> Lines;
  };

  void plan(const Group &Sources, unsigned Number);
  /// Starts what comes after a layer, or at the bottom if that is null.
  void proceed(Round &Planned, const Layer *Done, const Group &Sources, const Ground &On);
  void build(Round &Planned, Building Next, const Ground &On);
  void parse(Round &Planned, PlannedSource &Source, const Ground &On, bool Full,
             const Reparsing &Again = {});
  void retry(Round &Planned, PlannedSource &Source, const Ground &On, const Parsed &Failure,
             Reparsing Again);
  void settle(Round &Planned);
  /// Adds the parse's seconds to Elapsed.
  Parsed receive(Reply &Answer, double &Elapsed) const;
  Outcome outcomeOf(Analysed Result, const Ground &On) const;

  ParseSetting &Setting;
  Cache &Store;
  std::function<void(const Command &, Outcome)> Finished;
  std::deque<Round> Rounds;
  Workers Pool;
};

} // namespace stringent
