// stringent-clangd: LLVM's own clangd, linked with our checks.
//
// clangd ships no headers and has no hook for checks, so the linker's --wrap puts the functions
// below in the place of three of its own. CMakeLists.txt names them.

#include "checks/core/Catalogue.h"
#include "checks/support/Installation.h"
#include "tool/clangd/Learner.h"
#include "tool/clangd/Relay.h"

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

static Learner &learner() {
  // Never destroyed: clangd calls exit for --version, while the learner's thread waits in it.
  static Learner &Only = *new Learner;
  return Only;
}

/// clangd drops the checks that it has not timed.
std::optional<bool> ourIsFast(llvm::StringRef Check) {
  return findCheck(Check) ? true : theirIsFast(Check);
}

ClangTidyOptions ourOptions(TidyProvider Provider, llvm::StringRef File) {
  ClangTidyOptions Options = theirOptions(Provider, File);
  // There is no provider when clang-tidy is turned off.
  if (Provider)
    Options.Checks = withDefaultChecksFor(File, Options.Checks.value_or(""));
  return Options;
}

llvm::json::Value ourJson(const PublishDiagnosticsParams &Message) {
  // The protocol's numbers for information, a warning and an error.
  constexpr std::array Severities{3, 2, 1};
  llvm::json::Value Json = theirJson(Message);
  const std::string Source = pathOfUri(Json.getAsObject()->getString("uri").value_or(""));
  for (llvm::json::Value &Item : *Json.getAsObject()->getArray("diagnostics")) {
    llvm::json::Object &Diagnostic = *Item.getAsObject();
    const CatalogueEntry *Check = findCheck(Diagnostic.getString("code").value_or(""));
    if (!Check)
      continue;
    // clangd links each check to a page on LLVM's site, which ours do not have.
    Diagnostic.erase("codeDescription");
    const auto Line =
        Diagnostic.getObject("range")->getObject("start")->getInteger("line").value_or(0);
    if (Diagnostic.getString("message")->starts_with_insensitive(MistakeInConfiguration))
      Diagnostic["code"] = "stringent-configuration";
    else if (const auto Level = learner().impactAt(Source, Check->Name, Line + 1))
      Diagnostic["severity"] = Severities.at(static_cast<std::size_t>(*Level));
  }
  return Json;
}

} // namespace stringent

int main(int Count, char **Words) {
  using namespace stringent;
  Relay Editor;
  registerModule([](HostedAnalysis Latest) { learner().noteAnalysis(std::move(Latest)); });
  learner().start([&](const std::string &Source) { Editor.refresh(Source); });
  Editor.start({.Saved = [](const std::string &Path) { learner().noteSave(Path); },
                .Closed = [](const std::string &Path) { learner().noteClose(Path); }});
  const std::string Headers = "--resource-dir=" + builtinHeaders();
  std::vector<char *> All(Words, Words + Count + 1);
  All.insert(All.begin() + 1, const_cast<char *>(Headers.c_str()));
  const int Status = clang::clangd::clangdMain(Count + 1, All.data());
  learner().stop();
  // Two threads are still at work, so nothing may be destroyed.
  llvm::outs().flush();
  std::_Exit(Status);
}
