// The checks as a clang-tidy module, for the plugin and for the editor server.
#pragma once

#include "tool/plugin/Knowledge.h"

#include <functional>

namespace stringent {

/// The analysis of one source in a host.
struct HostedAnalysis {
  /// Real paths.
  std::string Source;
  std::string BuildDirectory;
  Knowledge Known;
  /// How many of the saved summaries still held.
  std::size_t Valid = 0;
  Summary Facts;
  std::vector<Finding> Findings;
};

/// How the message starts that tells of a mistake in the configuration.
constexpr llvm::StringRef MistakeInConfiguration = "mistake in stringent's configuration: ";

/// Adds the module to clang-tidy's registry. Call it once. An editor is told of each analysis, on
/// any thread, and is offered every fix by its title.
void registerModule(std::function<void(HostedAnalysis)> Editor = nullptr);

} // namespace stringent
