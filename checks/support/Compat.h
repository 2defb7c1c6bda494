// The differences between the supported versions of LLVM, all in one place.
#pragma once

#include "clang/AST/ASTContext.h"
#include "clang/AST/TypeLoc.h"
#include "clang/Basic/Diagnostic.h"
#include "clang/Basic/DiagnosticOptions.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Basic/Version.h"
#include "clang/Frontend/CompilerInvocation.h"
#include "clang/Frontend/Utils.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"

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

using Directives = std::optional<llvm::ArrayRef<clang::dependency_directives_scan::Directive>>;

/// While it lives, the preprocessor reads only those directives of a file that Get returns.
#if CLANG_VERSION_MAJOR >= 21
class DirectivesHook : public clang::DependencyDirectivesGetter {
public:
  DirectivesHook(clang::Preprocessor &PP, std::function<Directives(clang::FileEntryRef)> Get)
      : Get(std::move(Get)) {
    PP.setDependencyDirectivesGetter(*this);
  }
  std::unique_ptr<DependencyDirectivesGetter> cloneFor(clang::FileManager & /*Files*/) override {
    return nullptr;
  }
  Directives operator()(clang::FileEntryRef File) override { return Get(File); }

private:
  std::function<Directives(clang::FileEntryRef)> Get;
};
#else
struct DirectivesHook {
  DirectivesHook(clang::Preprocessor &PP, std::function<Directives(clang::FileEntryRef)> Get) {
    PP.getPreprocessorOpts().DependencyDirectivesForFile = std::move(Get);
  }
};
#endif

/// Header search options in the form that HeaderSearch takes.
inline decltype(auto) searchOptions(clang::CompilerInvocation &Settings) {
#if CLANG_VERSION_MAJOR >= 21
  return (Settings.getHeaderSearchOpts());
#else
  return Settings.getHeaderSearchOptsPtr();
#endif
}

inline bool acceptsTarget(clang::DiagnosticsEngine &Silent, const clang::TargetOptions &Wanted) {
  auto Options = std::make_shared<clang::TargetOptions>(Wanted);
#if CLANG_VERSION_MAJOR >= 21
  const llvm::IntrusiveRefCntPtr Target(clang::TargetInfo::CreateTargetInfo(Silent, *Options));
#else
  const llvm::IntrusiveRefCntPtr Target(clang::TargetInfo::CreateTargetInfo(Silent, Options));
#endif
  return Target != nullptr;
}

} // namespace stringent::compat
