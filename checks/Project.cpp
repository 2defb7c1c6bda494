#include "checks/Project.h"

#include "checks/Archive.h"
#include "checks/Files.h"
#include "checks/models/Configuration.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <mutex>

using namespace llvm;

namespace stringent {

static constexpr StringRef ConfigurationName = "stringent.yaml";

struct Project::LazyModels {
  std::vector<ModelEntry> Users;
  std::once_flag Once;
  std::unique_ptr<Models> All;
};

static std::string commonDirectory(ArrayRef<std::string> Sources, StringRef Otherwise) {
  StringRef Common = Sources.empty() ? Otherwise : sys::path::parent_path(Sources.front());
  for (const std::string &Source : Sources)
    while (!isWithin(Source, Common))
      Common = sys::path::parent_path(Common);
  return Common.str();
}

static std::string findRoot(ArrayRef<std::string> Sources, StringRef WorkingDirectory) {
  const std::string Common = commonDirectory(Sources, WorkingDirectory);
  for (const StringRef Marker : {ConfigurationName, StringRef(".git")})
    if (std::string Found = findUpwards(Common, Marker); !Found.empty())
      return Found;
  // A few sources from elsewhere, such as a library under /usr/src, must not widen the root.
  for (const StringRef Marker : {ConfigurationName, StringRef(".git")}) {
    std::string Found = findUpwards(WorkingDirectory, Marker);
    const auto Inside = [&](const std::string &Source) { return isWithin(Source, Found); };
    if (!Found.empty() && any_of(Sources, Inside))
      return Found;
  }
  return isWithin(Common, WorkingDirectory) ? WorkingDirectory.str() : Common;
}

Expected<Project> Project::find(ArrayRef<std::string> Sources, StringRef WorkingDirectory,
                                StringRef BuildDirectory) {
  const auto InBuild = [&](const std::string &Source) {
    return !BuildDirectory.empty() && isWithin(Source, BuildDirectory);
  };
  std::vector<std::string> Written;
  std::ranges::remove_copy_if(Sources, std::back_inserter(Written), InBuild);
  // A unity build lists generated sources only, so its build tool's own files must tell.
  const bool OnlyGenerated = Written.empty() && !BuildDirectory.empty() &&
                             sys::fs::exists(joinPath(BuildDirectory, "CMakeCache.txt")) !=
                                 sys::fs::exists(joinPath(BuildDirectory, "meson-private")) &&
                             !sys::fs::exists(joinPath(BuildDirectory, "CMakeLists.txt"));
  if (Written.empty() && !OnlyGenerated)
    Written = Sources;
  const bool StartInBuild = OnlyGenerated && isWithin(WorkingDirectory, BuildDirectory);
  auto Result = at(
      findRoot(Written, StartInBuild ? sys::path::parent_path(BuildDirectory) : WorkingDirectory));
  if (Result && !BuildDirectory.empty() && isWithin(BuildDirectory, Result->Root) &&
      none_of(Written, InBuild))
    Result->BuildName = Result->nameOf(BuildDirectory);
  return Result;
}

Expected<Project> Project::at(StringRef Root) {
  Project Result;
  Result.Root = Root;
  Result.Knowledge = std::make_shared<LazyModels>();
  const std::string Path = joinPath(Root, ConfigurationName);
  if (!sys::fs::exists(Path))
    return Result;
  auto Text = readFile(Path);
  auto Settings = Text ? parseConfiguration(*Text, Path) : Text.takeError();
  if (!Settings)
    return Settings.takeError();
  for (StringRef Glob : Settings->Exclude) {
    Glob.consume_front("./");
    // A leading **/ also stands for no directory at all.
    for (const StringRef Form : {Glob, Glob.starts_with("**/") ? Glob.drop_front(3) : Glob}) {
      auto Kept = std::make_shared<std::string>(Form.trim('/'));
      auto Pattern = GlobPattern::create(*Kept, 1'000'000);
      if (!Pattern)
        return createFileError(Path, Pattern.takeError());
      Result.Excluded.emplace_back(Kept, std::move(*Pattern));
    }
  }
  Result.MinImpact = Settings->MinImpact;
  Result.Digest = contentHash(encode(Settings->Exclude) + encode(Settings->Entries));
  Result.Knowledge->Users = std::move(Settings->Entries);
  return Result;
}

std::uint64_t Project::digest() const { return Digest ^ contentHash(BuildName); }

std::string Project::nameOf(StringRef RealPath) const { return shorten(RealPath, Root).str(); }

std::string Project::pathOf(StringRef Name) const { return joinPath(Root, Name); }

bool Project::isExcluded(StringRef Name) const {
  for (; !Name.empty(); Name = sys::path::parent_path(Name)) {
    const auto Matches = [&](const auto &Glob) { return Glob.second.match(Name); };
    if (Name == BuildName || any_of(Excluded, Matches) ||
        sys::fs::exists(joinPath(pathOf(Name), ".git")))
      return true;
  }
  return false;
}

Ownership Project::ownership(StringRef RealPath) const {
  if (!isWithin(RealPath, Root))
    return Ownership::Library;
  return isExcluded(shorten(RealPath, Root)) ? Ownership::Foreign : Ownership::Own;
}

const Models &Project::models() const {
  std::call_once(Knowledge->Once,
                 [this] { Knowledge->All = std::make_unique<Models>(Knowledge->Users); });
  return *Knowledge->All;
}

} // namespace stringent
