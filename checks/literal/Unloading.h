// A literal lasts only as long as the module that holds it.
#pragma once

#include "checks/analysis/Draft.h"

#include "llvm/Support/Path.h"

namespace stringent {

/// For a finding whose cure lets a pointer to the literal outlive the call. It is silent beside
/// code that can be unloaded, and its fix is safe only in a program that has no such code.
inline Draft &needsLastingLiteral(Unit &U, const Body &Code, Draft &Found) {
  const std::string &File = U.Owners.of(Code.owner()->getLocation()).Name;
  return Found.ifLacks(nodeNamed(Question::Unloadable, llvm::sys::path::parent_path(File)), Yes)
      .safeIf({UnloadableCode, Yes, Condition::Test::Lacks})
      .safeIf({EntryPoint, Yes, Condition::Test::Has});
}

} // namespace stringent
