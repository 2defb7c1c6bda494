// Questions about when, and how often, a part of a body runs.
#pragma once

#include "checks/analysis/Unit.h"

namespace stringent {

/// Whether control never falls out of the end of the statement.
bool leaves(const Body &Code, const Stmt *S);
/// The innermost condition, below Scope, on which S depends; or null.
const Expr *guardOf(const Body &Code, const Stmt *S, const Stmt *Scope = nullptr);
/// Whether both cannot run in one pass through the code. First comes first in the source; a null
/// Second stands for the end of the function.
bool areExclusive(const Body &Code, const Stmt *First, const Stmt *Second);
/// Whether the function runs once in a program's life: main, a test, or a global's initialiser.
bool runsOnce(const Body &Code);

/// Whether its own source calls the function just once, from code that runs once.
bool isCalledOnce(Unit &U, const Body &Code, int Depth = 0);

/// Whether S handles an exception, reports a failure, or leads to a throw or the end of the
/// program.
bool isErrorPath(const Body &Code, const Stmt *S);

/// How often a cost is paid.
struct Frequency {
  Impact Level = Impact::Medium;
  /// Such as "on every call".
  llvm::StringRef Words;
  bool InLoop = false;
  /// Whether the code itself shows that it runs once, or only on failure.
  bool Rare = false;
};
Frequency frequencyOf(Unit &U, const Body &Code, const Stmt *S);

/// The parameter, or `this`, from which the value of E is worked out; null if there is none. Uses
/// for which Ignored holds do not count.
const Expr *inputOf(const Body &Code, const Expr *E, bool CountThis,
                    llvm::function_ref<bool(const Expr *)> Ignored = nullptr);

} // namespace stringent
