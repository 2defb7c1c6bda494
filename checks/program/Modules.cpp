#include "checks/program/Modules.h"

#include "checks/program/Summarise.h"

namespace stringent {

Node<Module> moduleOf(llvm::StringRef File) {
  return Node<Module>::named(llvm::sys::path::parent_path(File));
}

void summariseModules(Function &Code, Facts &Out) {
  Unit &U = Code.unit();
  if (Code.function() && U.Models.of(Code.function()).has(Trait::Unloads)) {
    Out.add(AnyModule, Module::HasHook);
    Out.add(moduleOf(U.Owners.of(Code.owner()->getLocation()).Name), Module::HasHook);
  }
  if (llvm::any_of(Code.calls(),
                   [](const Call &Invocation) { return Invocation.has(Trait::ClosesModule); }))
    Out.add(AnyModule, Module::ClosesOne);
}

} // namespace stringent
