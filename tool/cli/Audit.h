// Turns an analysis into the findings that the user asked for.
#pragma once

#include "checks/program/Settle.h"
#include "tool/cli/Analysis.h"
#include "tool/cli/Filter.h"
#include "tool/report/Baseline.h"

namespace stringent {

class Audit {
public:
  /// Reads the configuration and the baseline, so that a fault in them shows before any parse.
  /// Done's outcomes may be filled in later.
  static llvm::Expected<Audit> create(const Analysis &Done, const Options &Given);

  /// The checks that are on for some source.
  CheckSet checks() const { return Wanted.checks(); }

  /// From now on, leaves out what the code had at --since. Done's outcomes must list their inputs.
  llvm::Error compareWithHistory(const Workload &Work, const EngineOptions &Engine);

  /// Outcomes are Done's, or what became of them after fixes. Unmatched receives the baseline's
  /// entries that no finding answers to.
  Results report(llvm::ArrayRef<Outcome> Outcomes, Sources &Text,
                 Baseline::Entries *Unmatched = nullptr) const;
  /// Prints those of them that this run would have found.
  void listStale(const Baseline::Entries &Unmatched) const;
  llvm::Error writeBaseline() const;
  /// Prints what each check that matched code on the line made of it.
  llvm::Error explainSilence(const Place &Line) const;

private:
  Audit(const Analysis &Done, const Options &Given, Filter Wanted)
      : Done(Done), Given(Given), Wanted(std::move(Wanted)) {}

  bool isWhole(llvm::ArrayRef<Outcome> Outcomes) const;
  Coverage coverageOf(llvm::ArrayRef<Outcome> Outcomes) const;
  std::vector<Finding> findings(llvm::ArrayRef<Outcome> Outcomes, Sources &Text) const;
  Baseline::Match match(const Baseline &Known, llvm::ArrayRef<Finding> Findings,
                        llvm::ArrayRef<Outcome> Outcomes, Sources &Text) const;
  /// Parts entries into those that this run would have found, and the rest.
  std::pair<Baseline::Entries, Baseline::Entries>
  partByCoverage(const Baseline::Entries &Entries) const;

  const Analysis &Done;
  const Options &Given;
  Filter Wanted;
  std::vector<Summary> Saved;
  std::optional<Baseline> Accepted;
  std::optional<Baseline> Historic;
};

} // namespace stringent
