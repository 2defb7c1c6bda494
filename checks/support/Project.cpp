#include "checks/support/Project.h"

#include "checks/models/Configuration.h"
#include "checks/support/Archive.h"
#include "checks/support/Files.h"
#include "checks/support/Root.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <mutex>

using namespace llvm;

namespace stringent {

struct Project::LazyModels {
  std::vector<ModelEntry> Users;
  std::once_flag Once;
  std::unique_ptr<Models> All;
};

struct Project::Directories {
  std::mutex Lock;
  StringMap<Standing> ByName;
};

Expected<Project> Project::at(StringRef Root, StringRef Generated) {
  Project Result;
  Result.Root = Root;
  Result.Generated = Generated;
  Result.Marked = !markedRoot(Root).empty();
  Result.Judged = std::make_shared<Directories>();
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

std::string Project::nameOf(StringRef RealPath) const { return shorten(RealPath, Root).str(); }

std::string Project::pathOf(StringRef Name) const { return joinPath(Root, Name); }

bool Project::isExcluded(StringRef Name) const {
  return any_of(Excluded, [&](const auto &Glob) { return Glob.second.match(Name); });
}

Standing Project::standingOfDirectory(StringRef Name) const {
  if (Name.empty())
    return Standing::Own;
  if (const auto Known = Judged->ByName.find(Name); Known != Judged->ByName.end())
    return Known->second;
  const auto Judge = [&] {
    if (const Standing Above = standingOfDirectory(sys::path::parent_path(Name));
        Above != Standing::Own)
      return Above;
    if (isExcluded(Name))
      return Standing::Excluded;
    const std::string Path = pathOf(Name);
    if (Path == Generated || isBuildDirectory(Path))
      return Standing::Generated;
    // Under a root that is only a folder, the repositories in it are what the user works on.
    const std::string Git = joinPath(Path, ".git");
    return (Marked ? sys::fs::exists(Git) : sys::fs::is_regular_file(Git)) ? Standing::Submodule
                                                                           : Standing::Own;
  };
  const Standing Result = Judge();
  return Judged->ByName[Name] = Result;
}

Standing Project::standing(StringRef RealPath) const {
  if (!isWithin(RealPath, Root))
    return Standing::Outside;
  const StringRef Name = shorten(RealPath, Root);
  if (isExcluded(Name))
    return Standing::Excluded;
  const std::scoped_lock Guard(Judged->Lock);
  return standingOfDirectory(sys::path::parent_path(Name));
}

Ownership Project::ownership(StringRef RealPath) const {
  const Standing Where = standing(RealPath);
  if (Where == Standing::Outside)
    return Ownership::Library;
  return Where == Standing::Own ? Ownership::Own : Ownership::Foreign;
}

const Models &Project::models() const {
  std::call_once(Knowledge->Once,
                 [this] { Knowledge->All = std::make_unique<Models>(Knowledge->Users); });
  return *Knowledge->All;
}

} // namespace stringent
