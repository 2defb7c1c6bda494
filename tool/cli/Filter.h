// Which findings the user wants: by .clang-tidy, --checks, impact and NOLINT comments.
#pragma once

#include "tool/cli/Options.h"

namespace stringent {

class Filter {
public:
  /// MainSources are real paths. Fails on a bad .clang-tidy, an unknown check, or no check at all.
  static llvm::Expected<Filter> create(const Project &Owner, const Options &Given,
                                       llvm::ArrayRef<std::string> MainSources);

  /// A header's finding counts if its check is on for any source that includes the header.
  void apply(std::vector<Finding> &Findings, llvm::ArrayRef<Outcome> Outcomes, Sources &Text) const;
  Impact minImpact() const { return MinImpact; }
  /// The checks that are on for some source.
  CheckSet checks() const { return Anywhere; }

private:
  /// By the source's Project::nameOf.
  llvm::StringMap<CheckSet> Enabled;
  CheckSet Anywhere;
  Impact MinImpact = Impact::Low;
};

} // namespace stringent
