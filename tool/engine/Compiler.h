// Runs a Clang front-end action for a command, and makes sure that it writes nothing.
#pragma once

#include "tool/engine/Commands.h"
#include "tool/engine/Disk.h"

#include "clang/Frontend/CompilerInvocation.h"
#include "clang/Frontend/FrontendAction.h"

namespace stringent {

/// The command without its source, and without the flags that the driver only hands on.
Command toolchainOf(const Command &How);
/// What the driver makes of a command. Empty if it cannot use it.
std::string frontEndFlags(const Command &How);

class Compiler {
public:
  explicit Compiler(llvm::IntrusiveRefCntPtr<Disk> Files) : Files(std::move(Files)) {}

  /// The settings for compiling File with How's flags. The caller may adjust them.
  llvm::Expected<std::shared_ptr<clang::CompilerInvocation>> prepare(const Command &How,
                                                                     llvm::StringRef File);
  /// Whether it ran without errors.
  bool run(std::shared_ptr<clang::CompilerInvocation> Settings,
           std::unique_ptr<clang::FrontendAction> Action, clang::DiagnosticConsumer &Diagnostics);

  Disk &files() { return *Files; }

private:
  llvm::IntrusiveRefCntPtr<Disk> Files;
  /// By Command::configuration. The driver probes the disk for GCC, which is slower than a small
  /// file's parse.
  llvm::StringMap<std::unique_ptr<clang::CompilerInvocation>> Prepared;
};

} // namespace stringent
