// The ways in which one call may make a text longer or shorter at the cost of all of it.
#pragma once

#include "checks/program/Cost.h"

namespace stringent {

void addAppends(Function &Code, Facts &Out, const Work &Any, llvm::SmallVectorImpl<Work> &Works);
void addRebuilds(Function &Code, Facts &Out, const Work &Any, llvm::SmallVectorImpl<Work> &Works);

/// The operands of which a library call makes a whole copy, in its result or in its target.
/// `a + b + c` has three.
llvm::SmallVector<const Expr *, 4> copiedBy(Function &Code, const Call &Invocation);
/// The storage that holds a text: past positions in it, and past locals that only point there.
const Path *holderOfText(Function &Code, const Expr *Text);
/// Whether a library call makes the text shorter.
bool shrinks(const Work &Rebuild);
/// Whether the change gives a text contents that owe nothing to the old ones.
bool startsAfresh(Function &Code, const Change &Edit);

/// The size that the call lets the whole text reach, as in `strlcat(s, t, 80)` or
/// `strncat(s, t, 79 - strlen(s))`; nothing if no constant gives it.
std::optional<std::int64_t> roomOf(Function &Code, const Call &Append);

} // namespace stringent
