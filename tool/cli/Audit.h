// Turns an analysis into the findings that the user asked for.
#pragma once

#include "tool/cli/Analysis.h"
#include "tool/cli/Filter.h"
#include "tool/report/Baseline.h"

namespace stringent {

class Audit {
public:
  /// Reads the configuration and the baseline, so that a fault in them shows before any parse.
  /// Done's outcomes may be filled in later.
  static llvm::Expected<Audit> create(const Analysis &Done, const Options &Given);

  /// From now on, leaves out what the code had at --since. Commands are those of Done.
  llvm::Error compareWithHistory(llvm::ArrayRef<Command> Commands, EngineOptions Engine);

  /// Outcomes are Done's, or what became of them after fixes. Unmatched receives the baseline's
  /// entries that no finding answers to.
  Report report(llvm::ArrayRef<Outcome> Outcomes, Sources &Text,
                Baseline::Entries *Unmatched = nullptr) const;
  /// Prints those of them that this run would have found.
  void listStale(const Baseline::Entries &Unmatched) const;
  llvm::Error writeBaseline() const;

private:
  Audit(const Analysis &Done, const Options &Given, Filter Wanted)
      : Done(Done), Given(Given), Wanted(std::move(Wanted)) {}

  bool isWhole(llvm::ArrayRef<Outcome> Outcomes) const;
  std::vector<Finding> findings(llvm::ArrayRef<Outcome> Outcomes, Sources &Text) const;
  /// Whether this run would have found what the entry describes.
  bool covers(const Baseline::Identity &Which, const Baseline::Entry &Known) const;

  const Analysis &Done;
  const Options &Given;
  Filter Wanted;
  std::vector<Summary> Saved;
  std::optional<Baseline> Accepted;
  std::optional<Baseline> Historic;
};

} // namespace stringent
