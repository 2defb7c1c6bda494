// Applies fixes in memory, and keeps those that a full parse shows to be harmless to the build.
#pragma once

#include "tool/engine/Engine.h"
#include "tool/fix/Writer.h"
#include "tool/report/Sources.h"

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
  llvm::ArrayRef<Outcome> outcomes() const { return llvm::ArrayRef(Outcomes).take_front(Selected); }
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
    std::vector<std::size_t> Broken;
    std::string Cause;
  };

  std::string obstacle(const Fix &Remedy);
  void refuse(const Finding &One, const llvm::Twine &Reason);
  bool sees(std::size_t Index, const std::string &Name) const;
  std::vector<std::size_t> affectedBy(const Choice &Fixes);
  std::vector<Outcome> parse(llvm::ArrayRef<std::size_t> Indices, const Revisions &State);
  Trial attempt(const Choice &Fixes, llvm::ArrayRef<std::size_t> Indices);
  void bisect(llvm::ArrayRef<const Finding *> Suspects, llvm::ArrayRef<std::size_t> Indices,
              Choice &Good);

  const Project &Owner;
  std::vector<Command> Commands;
  std::vector<Outcome> Outcomes;
  std::size_t Selected;
  EngineOptions Options;
  Revisions Files;
  /// The hash of each file as it was analysed.
  std::map<std::string, std::uint64_t> Hashes;
  std::map<std::size_t, std::vector<unsigned>> OriginalWarnings;
  std::set<std::string> Refused;
  std::vector<std::string> Refusals;
};

} // namespace stringent
