// The calls in loops that may read a string from its start, for the two utf8 checks to judge.
#pragma once

#include "checks/analysis/Draft.h"
#include "checks/analysis/Loops.h"

namespace stringent {

enum class Reach : std::uint8_t { ToOffset, ToLimit, ToEnd };

struct Read {
  const Stmt *Site = nullptr;
  /// Null for a macro.
  const Call *Made = nullptr;
  const Model *Known = nullptr;
  llvm::StringRef Macro;
  const Expr *String = nullptr;
  /// The offset or the limit; null for Reach::ToEnd.
  const Expr *Amount = nullptr;
  /// For a walk that moves a cursor in place.
  const Expr *Cursor = nullptr;
  /// For a function of the project: what its summary must say.
  int StringNumber = 0;
  LabelSet Needs = 0;
};

/// Whether the string is a constant or an array that is too small to matter.
bool isShort(Unit &U, const Body &Code, const Expr *String);

/// Every way in which a call inside a loop may have that reach. Short constants are left out.
void forEachRead(Unit &U, const Body &Code, Reach How,
                 llvm::function_ref<bool(const Read &, const Loop &)> Report);

/// A draft with the evidence that leads from the loop to the walk.
Draft draftFor(Unit &U, const Body &Code, const Read &One, const Loop &Repeat,
               const llvm::Twine &Fault, Impact Level = Impact::High);

/// Whether the loop empties the buffer, or has a call that may put other text in it.
bool isRefilled(const Body &Code, const Expr *String, const Loop &Repeat);

/// Whether the loop counts a variable in E down.
bool goesBackwards(const Body &Code, const Expr *E, const Loop &Repeat);

/// Whether the loop moves the variable along, and never starts it afresh.
bool advances(const Body &Code, const Loop &Repeat, const ValueDecl *Variable);

} // namespace stringent
