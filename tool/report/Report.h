// Findings in, text out: one function for each output format.
#pragma once

#include "checks/Project.h"
#include "checks/Summary.h"

#include "llvm/Support/raw_ostream.h"

#include <map>

namespace stringent {

enum class Format : std::uint8_t { Text, Json, Sarif, GitHub, GitLab, Html };

struct FileCounts {
  unsigned Analysed = 0;
  unsigned Cached = 0;
  unsigned Failed = 0;
};

struct Report {
  const Project &Owner;
  /// Absolute and real. Files below it are shown relative to it.
  std::string WorkingDirectory;
  /// Sorted, after every filter.
  std::vector<Finding> Findings;
  FileCounts Files;
  /// Summed over the project's own files.
  LiteralCensus Literals;
  unsigned Fixed = 0;
  unsigned Baselined = 0;
  /// The user's command as words, from which the summary derives the next one to run.
  std::vector<std::string> CommandLine;
  /// Contents that the findings refer to and the disk does not hold, by Project::nameOf.
  std::map<std::string, std::string> Contents;
};

/// Text uses colour if Out has it enabled.
void writeReport(const Report &What, Format How, llvm::raw_ostream &Out);

} // namespace stringent
