// What counts as a string, and as decoding one.
#pragma once

#include "checks/semantic/Function.h"

namespace stringent {

/// Characters, a string class, a view, or a library's handle of a string; or a pointer to one of
/// those classes.
bool isText(Unit &U, QualType Type);
/// That, or a pointer to a character pointer, or a record that may hold any of them.
bool mayHoldText(Unit &U, QualType Type);
/// Characters or a string object, held by address.
bool isStringPointer(Unit &U, QualType Type);
/// An iterator, a view, or any other object that can only refer to what it gives access to.
bool isHandle(Unit &U, QualType Type);

/// The string that an argument stands for: `&s`, `s.c_str()` and `s.begin()` give s.
const Expr *stringOf(const Function &Code, const Expr *Argument);

/// The range whose elements a variable takes in turn, in a range-for or a for-in; or null.
const Expr *rangeOf(const Function &Code, const ValueDecl *Element);

/// A position in a string, as in `s + i`, `&s[i]` or `s.data() + i`.
struct TextPosition {
  const Expr *String = nullptr;
  /// Null for the string's own start.
  const Expr *Offset = nullptr;
};
TextPosition positionOf(const Function &Code, const Expr *Argument);

/// Whether S itself tells lead bytes from others, by mask, by range, by table or through a model.
bool decodes(Function &Code, const Stmt *S);

} // namespace stringent
