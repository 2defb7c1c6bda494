// Which findings the user wants: by .clang-tidy, --checks, the named paths and impact.
#pragma once

#include "tool/cli/Analysis.h"

namespace stringent {

class Filter {
public:
  /// Fails on a bad .clang-tidy, an unknown check, or no check at all. Done's outcomes may be
  /// filled in later.
  static llvm::Expected<Filter> create(const Analysis &Done, const Options &Given);

  /// For each file that the run reports on, the checks that are on for some source that reads it.
  llvm::StringMap<CheckSet> checksByFile(llvm::ArrayRef<Outcome> Outcomes) const;
  /// The same for all files, whichever were named.
  Filter everywhere() const;
  /// The checks that are on for some source.
  CheckSet checks() const { return Anywhere; }

  /// The least impact that is shown in a file.
  Impact shownFrom(llvm::StringRef File) const;
  /// The least that a baseline takes. What is hidden only by default goes in too, so that it is
  /// known when somebody asks for it.
  Impact acceptedFrom(llvm::StringRef File) const { return askedFor(File).value_or(Impact::Low); }

private:
  Filter(const Analysis &Done, const Options &Given)
      : Done(&Done), Given(&Given), Wanted(Done.Wanted) {}
  std::optional<Impact> askedFor(llvm::StringRef File) const;

  const Analysis *Done;
  const Options *Given;
  Selection Wanted;
  /// By the real path of the sources' directory.
  llvm::StringMap<CheckSet> Enabled;
  CheckSet Anywhere;
};

} // namespace stringent
