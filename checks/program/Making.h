// Recognises, by what they do, the functions that copy text and those that intern it.
#pragma once

#include "checks/semantic/Function.h"

namespace stringent {

enum class Making : std::uint8_t {
  Unknown,
  /// The function returns a heap copy of its only argument.
  Duplicates,
  /// The constructor copies its argument to the heap, if that is longer than the detail.
  Builds,
};

/// What a function that returns text does to make it.
struct TextFactory {
  /// The parameter whose text it copies and returns, with no search for an earlier copy.
  const ParmVarDecl *Copied = nullptr;
  /// Whether the copy is a heap block of its own.
  bool Allocates = false;
  /// If it looks for equal text and otherwise adds it: the search.
  const Expr *Search = nullptr;
  /// The static that it searches, if it is not given its pool.
  const VarDecl *Table = nullptr;
};

TextFactory inspectFactory(Function &Code);

} // namespace stringent
