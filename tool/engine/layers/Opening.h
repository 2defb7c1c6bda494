// The #include lines that a source starts with. Sources that have the same ones, and the same
// command, are in the same state after them, so one worker reads them and is copied there.
#pragma once

#include "tool/engine/layers/Planner.h"

namespace stringent {

struct OpeningLine {
  std::string Directive;
  /// Where the next token is.
  unsigned End = 0;
};

/// A null must follow the text.
std::vector<OpeningLine> openingOf(llvm::StringRef Text, const clang::LangOptions &Language);

/// Puts the openings that enough sources share on top of their layers.
void planOpenings(llvm::ArrayRef<PlannedSource *> Sources, std::deque<Layer> &Layers);

} // namespace stringent
