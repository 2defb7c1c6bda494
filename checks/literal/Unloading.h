// A literal lasts only as long as the module that holds it.
#pragma once

#include "checks/core/Report.h"
#include "checks/program/Modules.h"

namespace stringent {

/// For a finding whose cure lets a pointer to the literal outlive the call. It is silent beside
/// code that can be unloaded, and its fix is safe only in a program that has no such code.
struct LiteralLasts {
  Node<Module> Directory;

  void transfer(auto &Stream) { Stream(Directory); }
  bool decide(Ruling &Verdict) const {
    Program &Facts = Verdict.Facts;
    if (Verdict.exempt("the module can be unloaded, and its literals with it",
                       Facts.has(Directory, Module::HasHook)))
      return false;
    const bool DependedOnRun = Facts.takeDependsOnRun();
    if (Facts.has(AnyModule, Module::HasHook | Module::ClosesOne) || !Facts.isWhole() ||
        !Facts.linkage().hasMain())
      Verdict.doubtFix(
          "this code may be in a module that is unloaded while the text is still wanted");
    Facts.takeDependsOnRun();
    Verdict.Result.NeedsWholeRun |= DependedOnRun;
    return true;
  }
};

} // namespace stringent
