// Headers that several sources share, parsed once. Layers stack: libraries first, then the project.
#pragma once

#include "tool/engine/Commands.h"

namespace stringent {

inline std::string includeDirective(llvm::StringRef Name, bool Angled = false) {
  return Angled ? "#include <" + Name.str() + ">" : "#include \"" + Name.str() + "\"";
}

/// A passage, by the number that its file has in a worker's layers and its own in that file.
struct PassageId {
  unsigned File = 0;
  unsigned Index = 0;

  auto operator<=>(const PassageId &) const = default;
};

void transfer(auto &Stream, PassageId &P) { Stream(P.File, P.Index); }

struct Layer {
  /// Whose flags it is parsed with.
  const Command *Flags = nullptr;
  /// Flags that add the other users' directories to the search path.
  std::vector<std::string> MoreFlags;
  Layer *Base = nullptr;
  /// The lines of its text.
  std::vector<std::string> Directives;
  /// Whether those are the first lines of its sources, which go on from there. See Opening.h.
  bool IsOpening = false;
};

} // namespace stringent
