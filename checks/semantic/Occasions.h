// When a part of a function runs, as far as the function itself shows.
#pragma once

#include "checks/semantic/Function.h"

namespace stringent {

enum class Occasion : std::uint8_t { Failure, Once, EachPass, EachObject, EachCall };

Occasion occasionOf(Function &Code, const Stmt *S);
/// Such as "on every call".
llvm::StringRef wordsFor(Occasion When);
inline bool isRare(Occasion When) { return When == Occasion::Failure || When == Occasion::Once; }

/// Whether the code runs once in a program's life: main, a test, or a global's initialiser.
bool runsOnce(const Function &Code);
bool isTest(const Function &Code);
/// Whether S handles an exception, reports a failure, or leads to a throw or the end of the
/// program.
bool isOnErrorPath(Function &Code, const Stmt *S);
/// Whether S is a part of the initialiser of a local static.
bool initialisesStatic(const Function &Code, const Stmt *S);

} // namespace stringent
