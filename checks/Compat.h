// The differences between the supported versions of LLVM, all in one place.
#pragma once

#include "clang/AST/ASTContext.h"
#include "clang/AST/TypeLoc.h"
#include "clang/Basic/Diagnostic.h"
#include "clang/Basic/DiagnosticOptions.h"
#include "clang/Basic/Version.h"
#include "clang/Frontend/Utils.h"

#if CLANG_VERSION_MAJOR >= 22
#include "clang/Driver/CreateInvocationFromArgs.h"
#include "clang/Options/Options.h"
#else
#include "clang/Driver/Options.h"
#endif

#if __has_include("clang/UnifiedSymbolResolution/USRGeneration.h")
#include "clang/UnifiedSymbolResolution/USRGeneration.h"
#else
#include "clang/Index/USRGeneration.h"
#endif

namespace stringent::compat {

#if CLANG_VERSION_MAJOR >= 22
namespace options = clang::options;
using clang::getDriverOptTable;
#else
namespace options = clang::driver::options;
using clang::driver::getDriverOptTable;
#endif

/// Diagnostic options in the form that Clang's constructors take: a reference or a counted pointer.
class DiagnosticSettings {
public:
  clang::DiagnosticOptions *operator->() { return &*Options; }
#if CLANG_VERSION_MAJOR >= 21
  clang::DiagnosticOptions &get() { return *Options; }

private:
  std::unique_ptr<clang::DiagnosticOptions> Options = std::make_unique<clang::DiagnosticOptions>();
#else
  clang::DiagnosticOptions *get() { return Options.get(); }

private:
  llvm::IntrusiveRefCntPtr<clang::DiagnosticOptions> Options =
      llvm::makeIntrusiveRefCnt<clang::DiagnosticOptions>();
#endif
};

/// A PCHGenerator that fills Buffer. It is a template so that this file need not include the
/// writer.
template <typename Generator> auto precompiler(auto &Instance, const auto &Buffer) {
  const auto &Extensions = Instance.getFrontendOpts().ModuleFileExtensions;
#if CLANG_VERSION_MAJOR >= 22
  return std::make_unique<Generator>(Instance.getPreprocessor(), Instance.getModuleCache(), "", "",
                                     Buffer, Instance.getCodeGenOpts(), Extensions);
#else
  return std::make_unique<Generator>(Instance.getPreprocessor(), Instance.getModuleCache(), "", "",
                                     Buffer, Extensions);
#endif
}

} // namespace stringent::compat
