// Whether code can be unloaded while the program goes on, and its literals with it.
#pragma once

#include "checks/program/Nodes.h"

namespace stringent {

enum class Module : std::uint8_t {
  Unknown,
  /// It defines a hook that only a module has.
  HasHook,
  /// It closes a module, which may be any other.
  ClosesOne,
};

/// For all of the project.
constexpr Node<Module> AnyModule = Node<Module>::of(0);
/// For the directory of a file.
Node<Module> moduleOf(llvm::StringRef File);

} // namespace stringent
