// Reads .clang-tidy as clang-tidy does.
#pragma once

#include "checks/core/Catalogue.h"
#include "checks/support/Project.h"

namespace stringent {

struct TidyOptions {
  /// With our default; see withDefaultChecks.
  std::string Checks;
  std::vector<std::string> ArgsBefore;
  std::vector<std::string> ArgsAfter;
};

/// Those for a source in Directory. Fails on a file that means to choose checks of ours, and does
/// not parse or misspells one.
llvm::Expected<TidyOptions> tidyOptionsFor(llvm::StringRef Directory, const Project &Owner);

/// A name that no check has is a typing error, and would turn the gate off without a word.
llvm::Error checkNames(llvm::StringRef Globs, llvm::StringRef Where, bool OnlyOurs);

} // namespace stringent
