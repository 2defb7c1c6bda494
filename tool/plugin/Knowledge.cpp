#include "tool/plugin/Knowledge.h"

#include "checks/core/Catalogue.h"
#include "checks/program/SavedSummaries.h"
#include "checks/program/Settle.h"
#include "checks/support/Files.h"
#include "checks/support/Root.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <map>
#include <mutex>

using namespace llvm;

namespace stringent {

/// With only one source to go by, an unmarked project begins where its summaries or database lie.
static Expected<Project> findProject(const std::string &Source, StringRef BuildDirectory) {
  const StringRef Directory = sys::path::parent_path(Source);
  std::string Start = findUpwards(Directory, ".stringent/summaries");
  for (const StringRef Marker : {"compile_commands.json", "build/compile_commands.json"})
    if (Start.empty())
      Start = findUpwards(Directory, Marker);
  // A stringent.yaml between there and the source is a nested one.
  if (const std::string Marked = Start.empty() ? "" : markedRoot(Start);
      !Marked.empty() && findUpwards(Directory, ".git") == findUpwards(Marked, ".git"))
    return Project::at(Marked);
  if (Start.empty())
    Start = realPath(".") == "/" ? Directory.str() : realPath(".");
  auto Root = findRoot(Source, Start, BuildDirectory);
  return Root ? Project::at(*Root) : Root.takeError();
}

Expected<Knowledge> knowledgeFor(const std::string &Source, StringRef BuildDirectory) {
  auto Owner = findProject(Source, BuildDirectory);
  if (!Owner)
    return Owner.takeError();
  const Project Nested = Owner->forSource(Owner->nameOf(Source));
  if (Error Problem = Owner->mistakeInSettings())
    return Problem;
  static const auto Nothing = std::make_shared<const std::vector<Summary>>();
  const auto File = stampOf(savedSummariesPath(*Owner));
  if (!File)
    return Knowledge{Nested, Nothing};
  using Stamp = std::pair<FileStamp, std::uint64_t>;
  static std::mutex Lock;
  static std::map<std::string, std::pair<Stamp, std::shared_ptr<const std::vector<Summary>>>>
      Loaded;
  const std::scoped_lock Guard(Lock);
  auto &[Known, Saved] = Loaded[Owner->root().str()];
  const Stamp Now{*File, Owner->settingsDigest()};
  if (std::exchange(Known, Now) != Now)
    Saved = std::make_shared<std::vector<Summary>>(loadSummaries(*Owner));
  return Knowledge{Nested, Saved};
}

std::string withDefaultChecksFor(StringRef Source, StringRef Globs) {
  const std::string Holder = findUpwards(sys::path::parent_path(realPath(Source)), ".clang-tidy");
  return withDefaultChecks(Globs, !Holder.empty() && findUpwards(Holder, ".git") != Holder &&
                                      !markedRoot(sys::path::parent_path(Holder)).empty());
}

std::vector<Finding> findingsIn(const Summary &Source, const Project &Owner,
                                std::vector<const Summary *> Valid) {
  std::vector<Finding> Found = settle({&Source}, {.Saved = std::move(Valid)});
  erase_if(Found, [&](const Finding &One) {
    return One.Level < Owner.settingsFor(One.Where.File).MinImpact.value_or(DefaultMinImpact);
  });
  return Found;
}

} // namespace stringent
