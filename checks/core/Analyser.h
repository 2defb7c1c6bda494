// Runs the checks over one translation unit. All three front ends call this.
#pragma once

#include "checks/core/Catalogue.h"
#include "checks/program/Summary.h"

#include "llvm/ADT/ArrayRef.h"

#include <ctime>
#include <map>
#include <memory>

namespace clang {
class ASTContext;
class Decl;
class Preprocessor;
} // namespace clang

namespace stringent {

class Project;
class HiddenCode;
class Unit;

/// Seconds spent, by the name of a check or of a shared analysis.
using Timings = std::map<std::string, double>;

/// The time that this process has run. Unlike the time of day, it does not depend on other work.
inline double processorSeconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

class Analyser {
public:
  enum Subject : std::uint8_t {
    Source,
    /// A source whose summary is not kept, so that its files need no hashes.
    LoneSource,
    /// A main file that is only a list of headers.
    Headers,
  };

  struct Request {
    CheckSet Checks = CheckSet::all();
    Subject What = Source;
    Timings *Clock = nullptr;
    /// The line for which the summary is to say why checks are silent.
    std::optional<Place> WhyNot;
  };

  /// Create it before the parse: it watches the preprocessor for code that the AST will lack.
  Analyser(const Project &Owner, clang::Preprocessor &PP);

  /// Analyses Roots, what they contain, and the instantiations of their templates. Library
  /// declarations among them cost next to nothing, and a translation unit stands for all of its
  /// declarations.
  ///
  /// A header's code may be analysed once, for several sources. Then pass only the new top-level
  /// declarations and the newly instantiated functions, and settle both summaries.
  Summary run(clang::ASTContext &Context, llvm::ArrayRef<clang::Decl *> Roots,
              const Request &Asked);

  /// Call when the preprocessor starts afresh, on top of headers that have been analysed.
  void restart();

private:
  std::vector<SeenFile> listFiles(Unit &U, Subject What);

  const Project &Owner;
  clang::Preprocessor &PP;
  std::shared_ptr<HiddenCode> Hidden;
  /// The files that earlier runs have listed, by name.
  std::map<std::string, SeenFile> Listed;
};

} // namespace stringent
