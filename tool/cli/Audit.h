// Turns an analysis into the findings that the user asked for.
#pragma once

#include "checks/program/Settle.h"
#include "tool/cli/Analysis.h"
#include "tool/cli/Filter.h"
#include "tool/cli/NoLint.h"
#include "tool/cli/Profile.h"
#include "tool/report/Baseline.h"

namespace stringent {

class Audit {
public:
  /// Reads the configuration and the baseline, so that a fault in them shows before any parse.
  /// Done's outcomes may be filled in later.
  static llvm::Expected<Audit> create(const Analysis &Done, const Options &Given);

  /// The checks that are on for some source.
  CheckSet checks() const { return Wanted.checks(); }

  /// Call once Done has its outcomes.
  llvm::Error matchProfile() { return Measured ? Measured->match(Done) : llvm::Error::success(); }

  /// From now on, leaves out what the code had at --since. Done's outcomes must list their inputs.
  llvm::Error compareWithHistory(const Workload &Work, const EngineOptions &Engine);

  /// What a run has to say besides its report.
  struct Leftovers {
    /// The baseline's entries that no finding answers to.
    Baseline::Entries Unmatched;
    std::optional<NoLint> Comments;
  };
  /// Outcomes are Done's, or what became of them after fixes.
  Results report(llvm::ArrayRef<Outcome> Outcomes, Sources &Text, Leftovers *Rest = nullptr) const;
  /// Remarks on stale entries, withheld verdicts and suppressions. Returns whether a suppression
  /// fails the run.
  bool review(llvm::ArrayRef<Outcome> Outcomes, Leftovers &Rest) const;

  llvm::Error writeBaseline() const;
  /// Prints what each check that matched code on the line made of it.
  llvm::Error explainSilence(const Place &Line) const;

private:
  Audit(const Analysis &Done, const Options &Given, Filter Wanted)
      : Done(Done), Given(Given), Wanted(std::move(Wanted)) {}

  bool isWhole(llvm::ArrayRef<Outcome> Outcomes) const;
  Coverage coverageOf(llvm::ArrayRef<Outcome> Outcomes) const;
  /// Of every impact.
  std::vector<Finding> findings(llvm::ArrayRef<Outcome> Outcomes, const Coverage &Seen,
                                NoLint &Comments) const;
  std::vector<Finding> findings(llvm::ArrayRef<Outcome> Outcomes, Sources &Text) const;
  void listWithheld(llvm::ArrayRef<Outcome> Outcomes) const;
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
  std::optional<Profile> Measured;
};

} // namespace stringent
