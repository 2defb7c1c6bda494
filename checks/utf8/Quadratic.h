// What the utf8 checks share: work on a text that a loop repeats, and how much that matters.
#pragma once

#include "checks/core/Matchers.h"
#include "checks/program/Cost.h"
#include "checks/semantic/Loops.h"

namespace stringent {

/// Tries the loops around the work from the inside out, until Judge returns true.
void judgeRepeated(Suspect &Case, const Work &Done,
                   llvm::function_ref<bool(const Work &, Loop &, Suspect &)> Judge);
/// The same for each way in which the call may do work of that kind.
void judgeRepeated(Suspect &Case, const Call &Invocation, Cost Kind,
                   llvm::function_ref<bool(const Work &, Loop &, Suspect &)> Judge);

/// A draft with the evidence that leads from the loop to the work. Its impact follows from the size
/// of Text, and from whether the work makes that grow.
Report reportQuadratic(Suspect &Case, const Work &Done, Loop &Repeat, const llvm::Twine &Fault,
                       const Expr *Text);
/// For a quadratic cost that has no loop in sight.
Report rankBySize(Report Draft, Suspect &Case, const Stmt *Site, const Expr *Text);
/// For a callee that adds to a text in static storage. Kind is Appends or Rebuilds.
void judgeStaticGrowth(Suspect &Case, const Call &Appender, Cost Kind, llvm::StringRef Fault,
                       llvm::StringRef Advice);

/// For a callee that goes through a text by a position that is kept in a field: reports it if the
/// callee or the loop moves that field.
bool judgeFieldCursor(const Work &Done, Loop &Repeat, Suspect &Case, llvm::StringRef Fault,
                      llvm::StringRef Advice);

/// Whether the string is a constant or an array that is too small to matter.
bool isShort(Function &Code, const Expr *String);
/// Whether the loop empties the buffer, or has a call that may put other text in it.
bool isRefilled(Function &Code, const Expr *String, Loop &Repeat);
/// Whether the storage is the same in every pass, and keeps what earlier passes have put there.
bool isCarriedOver(Function &Code, const Path *Holder, Loop &Repeat, const Stmt *Site = nullptr);
/// Whether E is a number or a position that the loop moves along, give or take an offset.
bool tracksLoop(Function &Code, const Expr *E, Loop &Repeat);
/// Whether the loop goes through that string: by index, by cursor, as its range or up to its size.
bool goesThrough(Function &Code, const Expr *String, Loop &Repeat);

} // namespace stringent
