// Chooses which headers to share, from what the sources really include.
#pragma once

#include "tool/engine/Compiler.h"
#include "tool/engine/Engine.h"
#include "tool/engine/layers/Layer.h"

#include <deque>

namespace stringent {

/// Fewer sources than this gain too little from a layer.
constexpr std::size_t MinUsers = 3;

struct ProjectHeader {
  std::string RealPath;
  /// Absolute, but as the source found it.
  std::string Path;
  std::uint64_t Bytes = 0;
  /// The file that first included it.
  std::string Includer;
  /// Whether it is entered before any library header, and so sets the scene for them.
  bool Leading = false;
  bool Guarded = false;
  /// Whether it holds more than directives.
  bool Declares = false;
  /// Whether it defines a macro with a value before any library header is entered.
  bool Configures = false;
};

/// What preprocessing a source shows when every library header is taken to be empty.
struct Includes {
  /// Feature macros, such as _GNU_SOURCE, defined before any library header; as directives.
  std::vector<std::string> Features;
  /// The other macros that the source defines before it includes or tests anything.
  std::vector<std::string> Prologue;
  /// The library headers that the project's files ask for, in order; as directives.
  std::vector<std::string> Libraries;
  std::vector<ProjectHeader> Headers;
  /// The macros of the command line that the project's directives use.
  std::vector<std::string> Settings;
  /// As openingOf gives it.
  std::vector<std::string> Opening;
};

void transfer(auto &Stream, ProjectHeader &H) {
  Stream(H.RealPath, H.Path, H.Bytes, H.Includer, H.Leading, H.Guarded, H.Declares, H.Configures);
}
void transfer(auto &Stream, Includes &I) {
  Stream(I.Features, I.Prologue, I.Libraries, I.Headers, I.Settings, I.Opening);
}

/// A compiler for scanIncludes, which sees only the directives of the project's files.
Compiler scanningCompiler(const Project &Owner, const EngineOptions &Options);
Includes scanIncludes(Compiler &Scanner, const Project &Owner, const Command &How);

struct PlannedSource {
  const Command *How = nullptr;
  Includes Needs;
  /// The topmost layer to parse it on, if any.
  Layer *Top = nullptr;
  /// How its last first layer began, and the directives there for which that did not fit.
  std::optional<std::vector<std::string>> TriedStart;
  std::vector<std::string> Culprits;
  /// The seconds until its last attempt ended, had there been a core for each parse.
  double Elapsed = 0;
};

using Group = std::vector<PlannedSource *>;

/// Plans for sources of one kind. Each layer is added after its base. A retry puts more of
/// the project's headers ahead of the libraries, and then does without the culprits.
void planLayers(llvm::ArrayRef<PlannedSource *> Sources, bool IsRetry, std::deque<Layer> &Layers);

} // namespace stringent
