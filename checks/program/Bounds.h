// What decides how far a loop goes through a string parameter.
#pragma once

#include "checks/program/ParameterTracer.h"
#include "checks/semantic/Loops.h"

namespace stringent {

struct Bounds {
  /// The parameter that says how many characters it passes.
  std::optional<int> Characters;
  /// The field that says so.
  const Path *CharactersField = nullptr;
  /// The parameter that says how many bytes it passes, or where it ends.
  std::optional<int> Bytes;
  /// Whether something other than a count or the end of the text can stop it.
  bool Searches = false;
  /// Whether the end of the text stops it.
  bool Ends = false;
  /// The parameter that says at which byte it starts.
  std::optional<int> Start;
};

/// Whether the loop tells lead bytes of several sizes apart.
bool isDecoder(Function &Code, Loop &Repeat);

/// String is the number of the operand that the loop goes through.
Bounds boundsOf(const ParameterTracer &Tracer, Loop &Repeat, int String);

} // namespace stringent
