// Applies fixes in memory, and keeps those that a full parse shows to be harmless to the build.
#pragma once

#include "tool/engine/Engine.h"
#include "tool/fix/Writer.h"
#include "tool/report/Sources.h"

#include "llvm/ADT/StringSet.h"

namespace stringent {

class Fixer {
public:
  /// Outcomes are those of the first commands. The rest are parsed only if a header is edited.
  Fixer(const Project &Owner, std::vector<Command> Commands, std::vector<Outcome> Outcomes,
        EngineOptions Options);

  /// Applies the fixes that do not clash, and returns how many findings they belong to. The others
  /// are found again in outcomes(), for another round.
  unsigned apply(llvm::ArrayRef<Finding> Findings, bool Unsafe);

  /// For the commands that were first given with outcomes, as the code now stands.
  llvm::ArrayRef<Outcome> outcomes() const { return Outcomes; }
  const Revisions &revisions() const { return Files; }
  Contents contents() const;
  /// A line for each fix that was not applied, with the reason.
  llvm::ArrayRef<std::string> refusals() const { return Refusals; }
  bool refused(const Finding &One) const;

private:
  using Choice = std::vector<const Finding *>;
  struct Trial {
    Revisions Files;
    /// By the index of the command.
    std::map<std::size_t, Outcome> Outcomes;
    /// What is new, for each command that the fixes break.
    std::map<std::size_t, std::vector<Complaint>> Broken;
    std::string Cause;
  };

  std::string obstacle(const Fix &Remedy);
  void refuse(const Finding &One, const llvm::Twine &Reason);
  bool sees(std::size_t Index, const std::string &Name) const;
  std::vector<std::size_t> affectedBy(const Choice &Fixes);
  std::vector<Outcome> parse(llvm::ArrayRef<std::size_t> Indices, const Revisions &State);
  Trial attempt(const Choice &Fixes, llvm::ArrayRef<std::size_t> Indices);
  std::string causeOf(std::size_t Index, const Complaint *Cause, const Outcome &After) const;
  /// Refuses the fixes that the complaints point at, and takes them out. Whether there were any.
  bool dropBlamed(Choice &Fixes, const Trial &Result);
  /// Adds to Good those of Suspects that leave the command sound. Each parse costs one of Budget.
  void bisect(llvm::ArrayRef<const Finding *> Suspects, std::size_t Index, Choice &Good,
              int &Budget);

  const Project &Owner;
  std::vector<Command> Commands;
  std::vector<Outcome> Outcomes;
  EngineOptions Options;
  Revisions Files;
  /// The hash of each file as it was analysed.
  std::map<std::string, std::uint64_t> Hashes;
  std::map<std::size_t, std::vector<Complaint>> OriginalWarnings;
  /// Why each file that was looked at must be left alone; empty if it need not.
  llvm::StringMap<std::string> Obstacles;
  /// By Project::nameOf.
  llvm::StringSet<> MainSources;
  std::set<std::string> Refused;
  std::vector<std::string> Refusals;
};

} // namespace stringent
