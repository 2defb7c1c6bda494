// Compile commands in, summaries out: scheduling, parsing and the cache.
#pragma once

#include "checks/core/Analyser.h"
#include "checks/program/Summary.h"
#include "checks/support/Project.h"
#include "tool/engine/Commands.h"
#include "tool/engine/Disk.h"

#include <chrono>
#include <functional>
#include <map>
#include <memory>

namespace stringent {

struct EngineOptions {
  /// Zero for one worker on each core.
  unsigned Jobs = 0;
  bool FullParse = false;
  /// Collects the compiler's complaints, so that a fix can be shown to add none.
  bool Complaints = false;
  /// Empty for no cache.
  std::string CacheDirectory;
  std::chrono::seconds TimeLimit{300};
  CheckSet Checks = CheckSet::all();
  /// A run with one does not use the cache.
  FileOverlay Overlay;
  /// The directories for Outcome::Inputs.
  std::vector<std::string> ListInputsIn;
  std::function<void(std::size_t Done, std::size_t Total, llvm::StringRef Source)> OnProgress;
  Timings *Clock = nullptr;
  /// Set with Clock. It gets the seconds of the longest chain of parses that wait for each other.
  double *CriticalPath = nullptr;
  /// The line for which the summaries are to say why checks are silent. It rules the cache out.
  std::optional<Place> WhyNot;
};

/// An error or a warning.
struct Complaint {
  /// Clang's identifier.
  unsigned Kind = 0;
  bool IsError = false;
  /// By Project::nameOf; empty if it has no place.
  std::string File;
  unsigned Offset = 0;
  std::string Message;
};

void transfer(auto &Stream, Complaint &C) {
  Stream(C.Kind, C.IsError, C.File, C.Offset, C.Message);
}

struct Outcome {
  enum class State : std::uint8_t { Analysed, Cached, Failed };
  State Result = State::Failed;
  /// For a failure: Clang's errors as it prints them, or that it crashed or ran out of time.
  std::string Errors;
  /// The compiler's errors and warnings, if they were asked for.
  std::vector<Complaint> Complaints;
  /// The source's summary, then those of shared headers, which outcomes share.
  std::vector<std::shared_ptr<const Summary>> Summaries;
  /// What the parse read or looked for in EngineOptions::ListInputsIn, as absolute paths.
  std::vector<std::string> Inputs;
  /// As Analysed::TwinsDiffer. Only the engine sees it set.
  bool TwinsDiffer = false;

  bool failed() const { return Result == State::Failed; }
  /// The files of the project that the parse read.
  llvm::ArrayRef<SeenFile> files() const {
    return failed() ? llvm::ArrayRef<SeenFile>() : llvm::ArrayRef(Summaries.front()->Files);
  }
  bool saw(llvm::StringRef Name) const;
};

/// The first message of an Outcome::Errors.
std::string firstError(llvm::StringRef Errors);

/// One outcome for each command, in their order. Every worker has been waited for on return.
std::vector<Outcome> analyse(const Project &Owner, llvm::ArrayRef<Command> Commands,
                             const EngineOptions &Options);

} // namespace stringent
