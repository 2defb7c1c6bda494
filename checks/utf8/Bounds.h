// What decides how far a loop goes through a string parameter.
#pragma once

#include "checks/analysis/Loops.h"
#include "checks/utf8/ParameterTracer.h"

namespace stringent {

struct Bounds {
  /// The parameter that says how many characters it passes.
  std::optional<int> Characters;
  /// The parameter that says how many bytes it passes, or where it ends.
  std::optional<int> Bytes;
  /// Whether something other than a count or the end of the text can stop it.
  bool Searches = false;
  /// Whether the end of the text stops it.
  bool Ends = false;
  /// Whether a byte offset that the caller gives says where it starts.
  bool StartsPartWay = false;
};

/// String is the number of the parameter that the loop goes through.
Bounds boundsOf(const ParameterTracer &Function, const Loop &Repeat, int String);

} // namespace stringent
