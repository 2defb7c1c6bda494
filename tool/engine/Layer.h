// A precompiled header that several sources share. Layers stack: libraries first, then the project.
#pragma once

#include "tool/engine/Cache.h"
#include "tool/engine/Vocabulary.h"

namespace stringent {

inline std::string includeDirective(llvm::StringRef Name, bool Angled = false) {
  return Angled ? "#include <" + Name.str() + ">" : "#include \"" + Name.str() + "\"";
}

struct LayerFile {
  std::string RealPath;
  bool InProject = false;
  /// Whether the flags include it, and so every source does before its first line.
  bool Forced = false;
  /// The line of a layer's source that includes it, or empty.
  std::string Directive;
  /// The files that it includes, as indices into LayerContents::Files.
  std::vector<unsigned> Includes;
};

/// A name in the body of a macro.
struct MacroUse {
  Word Used = 0;
  Word Macro = 0;

  auto operator<=>(const MacroUse &) const = default;
};

/// What a layer holds, with the layers below it.
struct LayerContents {
  std::vector<LayerFile> Files;
  /// Sorted. A macro of another name cannot affect these files.
  std::vector<Word> Identifiers;
  /// Sorted.
  std::vector<MacroUse> MacroUses;
};

void transfer(auto &Stream, LayerFile &F) {
  Stream(F.RealPath, F.InProject, F.Forced, F.Directive, F.Includes);
}
void transfer(auto &Stream, MacroUse &U) { Stream(U.Used, U.Macro); }
void transfer(auto &Stream, LayerContents &C) { Stream(C.Files, C.Identifiers, C.MacroUses); }

struct Layer {
  /// Whose flags it is compiled with.
  const Command *Flags = nullptr;
  Layer *Base = nullptr;
  /// Where it pretends to lie. Its source has this name too, with ".h".
  std::string Path;
  /// The lines of its source.
  std::vector<std::string> Directives;

  // Filled in once it is built.
  std::string Source;
  std::string Compiled;
  LayerContents Contents;
  Outcome Result;
  std::uint64_t CacheKey = 0;

  bool built() const { return !Compiled.empty(); }
};

} // namespace stringent
