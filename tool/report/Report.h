// Findings in, text out: one function for each output format.
#pragma once

#include "checks/program/Summary.h"
#include "tool/report/Sources.h"

#include "llvm/Support/JSON.h"

namespace stringent {

struct FileCounts {
  unsigned Analysed = 0;
  unsigned Cached = 0;
  unsigned Failed = 0;
};

/// A source that is not reported on.
struct Omission {
  /// By Project::nameOf.
  std::string File;
  /// Completes "it is ...".
  llvm::StringRef Reason;
  /// Whether it was analysed all the same, and so is among the FileCounts.
  bool Parsed = false;
};

struct FailedSource {
  /// By Project::nameOf.
  std::string File;
  std::string Error;
};

/// The user's command as a shell would take it, without the options that fix.
struct TypedCommand {
  /// Empty for a command that cannot fix.
  std::string Options;
  /// From the `--` on, with a space before it.
  std::string Flags;
};

struct Results {
  Sources &Text;
  /// Sorted, after every filter.
  std::vector<Finding> Findings;
  FileCounts Files;
  /// Summed over the project's own files.
  LiteralCensus Literals;
  unsigned Fixed = 0;
  unsigned Baselined = 0;
  TypedCommand Typed;
  /// Sorted by file.
  std::vector<Omission> Omitted;
  std::vector<FailedSource> Failures;
  /// How many findings of each impact are below what is shown.
  std::map<Impact, unsigned> Hidden;
  bool IsProfiled = false;
};

/// The findings that one edit or one decision would settle, the worst first.
using CauseGroup = std::vector<const Finding *>;
/// The worst first.
std::vector<CauseGroup> groupByCause(llvm::ArrayRef<Finding> Findings);
/// Finding::Cause, or a number of its own for a finding that shares none.
std::uint64_t causeOf(const Finding &One);
/// Names the places of a group after its first; empty for a group of one.
std::string otherPlaces(const CauseGroup &Same,
                        llvm::function_ref<std::string(const std::string &)> PathOf);

/// As Clang prints diagnostics, in colour if Out has it enabled, and then a summary.
void writeText(const Results &What, llvm::raw_ostream &Out);
void writeJson(const Results &What, llvm::raw_ostream &Out);
void writeSarif(const Results &What, llvm::raw_ostream &Out);
void writeGitHub(const Results &What, llvm::raw_ostream &Out);
void writeGitLab(const Results &What, llvm::raw_ostream &Out);
void writeHtml(const Results &What, llvm::raw_ostream &Out);

/// The YAML that clang-apply-replacements reads. The edits are sorted and do not overlap; each goes
/// with the finding that it most likely belongs to.
void writeExportedFixes(const Results &What, llvm::ArrayRef<Edit> Edits, llvm::raw_ostream &Out);

/// What the HTML page adds to the JSON report.
struct JsonExtras {
  llvm::function_ref<void(const Finding &)> OfFinding;
  llvm::function_ref<void(const Finding &, const Note &)> OfNote;
  /// Whether files are named from the root, and not from the working directory.
  bool FromRoot = false;
};
/// Writes the attributes of the JSON report.
void writeJsonAttributes(const Results &What, llvm::json::OStream &Json, JsonExtras Extras = {});

/// Such as "1 file" or "2 files".
std::string counted(std::size_t Count, llvm::StringRef Noun);

} // namespace stringent
