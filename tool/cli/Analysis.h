// Runs the engine as the command line asks, and tells the user what could not be analysed.
#pragma once

#include "tool/cli/Tasks.h"

namespace stringent {

/// The analysis of some sources: all that a report is made from.
struct Analysis {
  Project Owner;
  /// The real path of each outcome's source.
  std::vector<std::string> MainSources;
  std::vector<Outcome> Outcomes;
  /// Whether they are the whole database.
  bool Everything = false;
  Selection Wanted;
  /// As Workload::Skipped.
  std::vector<std::string> Skipped;
  /// The real path of the database's directory, or empty.
  std::string BuildDirectory;

  /// Whether the run is incomplete without this source.
  bool needs(llvm::StringRef Source) const;
};

std::vector<std::string> sourcesOf(llvm::ArrayRef<Command> Commands);

/// An analysis that has its sources, and no outcomes yet. The commands get the user's changes.
llvm::Expected<Analysis> prepare(Workload &Work, const Options &Given);

EngineOptions engineOptions(const Options &Given, const Project &Owner);

/// Fills in the outcomes, and lists the failures.
Status analyseInto(Analysis &Done, llvm::ArrayRef<Command> Commands, EngineOptions Engine,
                   const Options &Given);

/// Each once.
std::vector<const Summary *> summariesOf(llvm::ArrayRef<Outcome> Outcomes);

} // namespace stringent
