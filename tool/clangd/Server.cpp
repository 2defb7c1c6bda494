// stringent-clangd: LLVM's own clangd, linked with our checks.
//
// clangd ships no headers and has no hook for checks, so the linker's --wrap puts the functions
// below in the place of three of its own. CMakeLists.txt names them.

#include "checks/core/Catalogue.h"
#include "tool/plugin/Module.h"

#include "clang-tidy/ClangTidyOptions.h"
#include "llvm/Support/JSON.h"

#include <optional>

namespace clang::clangd {

int clangdMain(int Count, char **Words);
struct PublishDiagnosticsParams;

/// The remote index needs gRPC, and this server does without it.
class SymbolIndex;
namespace remote {
struct NoIndex {
  void operator()(SymbolIndex * /*Index*/) const {}
};
// NOLINTNEXTLINE(misc-use-internal-linkage): clangd's main calls it.
std::unique_ptr<SymbolIndex, NoIndex> getClient(llvm::StringRef /*Address*/,
                                                llvm::StringRef /*Root*/) {
  return nullptr;
}
} // namespace remote

} // namespace clang::clangd

namespace stringent {

using clang::clangd::PublishDiagnosticsParams;
using clang::tidy::ClangTidyOptions;
using TidyProvider = llvm::function_ref<void(ClangTidyOptions &, llvm::StringRef)>;

std::optional<bool> theirIsFast(llvm::StringRef Check) asm("__real_" IS_FAST);
std::optional<bool> ourIsFast(llvm::StringRef Check) asm("__wrap_" IS_FAST);
ClangTidyOptions theirOptions(TidyProvider Provider, llvm::StringRef File) asm("__real_" OPTIONS);
ClangTidyOptions ourOptions(TidyProvider Provider, llvm::StringRef File) asm("__wrap_" OPTIONS);
llvm::json::Value theirJson(const PublishDiagnosticsParams &Message) asm("__real_" TO_JSON);
llvm::json::Value ourJson(const PublishDiagnosticsParams &Message) asm("__wrap_" TO_JSON);

/// clangd drops the checks that it has not timed.
std::optional<bool> ourIsFast(llvm::StringRef Check) {
  return findCheck(Check) ? true : theirIsFast(Check);
}

ClangTidyOptions ourOptions(TidyProvider Provider, llvm::StringRef File) {
  ClangTidyOptions Options = theirOptions(Provider, File);
  // There is no provider when clang-tidy is turned off.
  if (Provider)
    Options.Checks = withDefaultChecks(Options.Checks.value_or(""));
  return Options;
}

/// clangd links each check to a page on LLVM's site, which ours do not have.
llvm::json::Value ourJson(const PublishDiagnosticsParams &Message) {
  llvm::json::Value Json = theirJson(Message);
  for (llvm::json::Value &Item : *Json.getAsObject()->getArray("diagnostics"))
    if (llvm::json::Object &Diagnostic = *Item.getAsObject();
        findCheck(Diagnostic.getString("code").value_or("")))
      Diagnostic.erase("codeDescription");
  return Json;
}

} // namespace stringent

int main(int Count, char **Words) {
  stringent::registerModule(stringent::Host::Editor);
  const std::string Headers = "--resource-dir=" STRINGENT_RESOURCE_DIR;
  std::vector<char *> All(Words, Words + Count + 1);
  All.insert(All.begin() + 1, const_cast<char *>(Headers.c_str()));
  return clang::clangd::clangdMain(Count + 1, All.data());
}
