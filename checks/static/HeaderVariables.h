// Variables of which each source that includes a header gets a copy.
#pragma once

#include "checks/program/Question.h"
#include "checks/semantic/Unit.h"

#include "llvm/Support/Path.h"

namespace stringent {

inline bool isCopiedPerSource(Unit &U, const VarDecl &Variable) {
  // A source that is included, as in a unity build, is no header.
  const StringRef Extension = llvm::sys::path::extension(U.Owners.of(Variable.getLocation()).Name);
  return Variable.getDeclContext()->getRedeclContext()->isFileContext() &&
         !Variable.isExternallyVisible() && !U.isPrivate(&Variable) &&
         !Extension.starts_with_insensitive(".c") && !Extension.starts_with(".m");
}

struct HasOneCopy {
  void transfer(auto & /*Stream*/) {}
  static bool decide(Ruling &Verdict) {
    Program &Facts = Verdict.Facts;
    return !Verdict.exempt(
        "several sources have a copy, which is the larger fault",
        Facts.linkage().mostInOneProgram(Facts.sourcesSeeing(Verdict.Result.Where.File)) > 1);
  }
};

} // namespace stringent
