#include "checks/support/Project.h"

#include "checks/models/Configuration.h"
#include "checks/support/Archive.h"
#include "checks/support/Files.h"
#include "checks/support/Root.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/GlobPattern.h"
#include "llvm/Support/Path.h"

#include <deque>
#include <mutex>

using namespace llvm;

namespace stringent {

/// The root, or a directory below it that has a stringent.yaml.
struct Project::Scope {
  std::string Name;
  const Scope *Outer = nullptr;
  Configuration Own;
  /// With those of the outer ones.
  FileSettings Settings;
  /// The nearest that has models or is the root.
  const Scope *Modelled = nullptr;
  std::uint64_t Digest = 0;
  /// Each with its text in Own.
  std::vector<std::pair<StringRef, GlobPattern>> Excluded;
  mutable std::once_flag Once;
  mutable std::unique_ptr<Models> AllModels;

  std::string configuration() const {
    return Name.empty() ? ConfigurationName.str() : joinPath(Name, ConfigurationName);
  }
  StringRef relative(StringRef File) const { return Name.empty() ? File : shorten(File, Name); }
  bool excludes(StringRef File) const {
    return any_of(Excluded, [&](const auto &Glob) { return Glob.second.match(relative(File)); }) ||
           (Outer && Outer->excludes(File));
  }
};

struct Project::Directory {
  Standing Where = Standing::Own;
  const Scope *Within = nullptr;
};

struct Project::Directories {
  std::mutex Lock;
  StringMap<Directory> ByName;
  std::deque<Scope> Scopes;
  std::string Mistake;
};

Expected<const Project::Scope *> Project::readScope(StringRef Name, const Scope *Outer) const {
  const std::string Path = joinPath(Name.empty() ? Root : pathOf(Name), ConfigurationName);
  const bool Exists = sys::fs::exists(Path);
  if (Outer && !Exists)
    return Outer;
  auto Text = Exists ? readFile(Path) : Expected<std::string>("");
  auto Read = Text ? parseConfiguration(*Text, Path) : Text.takeError();
  if (!Read)
    return Read.takeError();
  Scope &New = Judged->Scopes.emplace_back();
  New.Name = Name;
  New.Outer = Outer;
  New.Own = std::move(*Read);
  New.Settings = Outer ? Outer->Settings : FileSettings();
  if (New.Own.MinImpact)
    New.Settings.MinImpact = New.Own.MinImpact;
  append_range(New.Settings.ExtraArgs, New.Own.ExtraArgs);
  append_range(New.Settings.RemoveArgs, New.Own.RemoveArgs);
  New.Modelled = Outer && New.Own.Entries.empty() ? Outer->Modelled : &New;
  New.Digest = contentHash(encode(New.Own.Exclude) + encode(New.Own.Entries) +
                           encode(Outer ? Outer->Modelled->Digest : 0));
  for (const StringRef Written : New.Own.Exclude) {
    const StringRef Glob = Written.starts_with("./") ? Written.drop_front(2) : Written;
    // A leading **/ also stands for no directory at all.
    for (const StringRef Form : {Glob, Glob.starts_with("**/") ? Glob.drop_front(3) : Glob}) {
      auto Pattern = GlobPattern::create(Form.trim('/'), 1'000'000);
      if (!Pattern)
        return createFileError(Path, Pattern.takeError());
      New.Excluded.emplace_back(Written, std::move(*Pattern));
    }
  }
  return &New;
}

Expected<Project> Project::at(StringRef Root, StringRef Generated) {
  Project Result;
  Result.Root = Root;
  Result.Generated = Generated;
  Result.Marked = !markedRoot(Root).empty();
  Result.Judged = std::make_shared<Directories>();
  if (Error Problem = Result.readScope("", nullptr).moveInto(Result.Modelled))
    return Problem;
  return Result;
}

std::string Project::nameOf(StringRef RealPath) const { return shorten(RealPath, Root).str(); }

std::string Project::pathOf(StringRef Name) const { return joinPath(Root, Name); }

Project::Directory Project::judgeDirectory(StringRef Name) const {
  if (Name.empty())
    return {Standing::Own, &Judged->Scopes.front()};
  if (const auto Known = Judged->ByName.find(Name); Known != Judged->ByName.end())
    return Known->second;
  Directory Result = judgeDirectory(sys::path::parent_path(Name));
  const std::string Path = pathOf(Name);
  // Under a root that is only a folder, the repositories in it are what the user works on.
  const std::string Git = joinPath(Path, ".git");
  if (Result.Where != Standing::Own)
    return Judged->ByName[Name] = Result;
  if (Result.Within->excludes(Name))
    Result.Where = Standing::Excluded;
  else if (Path == Generated || isBuildDirectory(Path))
    Result.Where = Standing::Generated;
  else if (Marked ? sys::fs::exists(Git) : sys::fs::is_regular_file(Git))
    Result.Where = Standing::Submodule;
  else if (Error Problem = readScope(Name, Result.Within).moveInto(Result.Within))
    Judged->Mistake = toString(std::move(Problem));
  return Judged->ByName[Name] = Result;
}

Project::Directory Project::directoryOf(StringRef Name) const {
  const std::scoped_lock Guard(Judged->Lock);
  return judgeDirectory(sys::path::is_absolute(Name) ? "" : sys::path::parent_path(Name));
}

Standing Project::standing(StringRef RealPath) const {
  if (!isWithin(RealPath, Root))
    return Standing::Outside;
  const StringRef Name = shorten(RealPath, Root);
  const Directory Home = directoryOf(Name);
  return Home.Within->excludes(Name) ? Standing::Excluded : Home.Where;
}

Ownership Project::ownership(StringRef RealPath) const {
  const Standing Where = standing(RealPath);
  if (Where == Standing::Outside)
    return Ownership::Library;
  return Where == Standing::Own ? Ownership::Own : Ownership::Foreign;
}

const FileSettings &Project::settingsFor(StringRef Name) const {
  return directoryOf(Name).Within->Settings;
}

Project Project::forSource(StringRef Name) const {
  Project Result = *this;
  Result.Modelled = directoryOf(Name).Within->Modelled;
  return Result;
}

Error Project::mistakeInSettings() const {
  const std::scoped_lock Guard(Judged->Lock);
  return Judged->Mistake.empty() ? Error::success() : failure(Judged->Mistake);
}

void Project::forEachIdleExclusion(ArrayRef<std::string> Names, SettingVisitor Visit) const {
  const std::scoped_lock Guard(Judged->Lock);
  for (const Scope &Home : Judged->Scopes)
    for (const std::string &Glob : Home.Own.Exclude) {
      const auto Matches = [&](StringRef File) {
        if (!Home.Name.empty() && !isWithin(File, Home.Name))
          return false;
        for (File = Home.relative(File); !File.empty(); File = sys::path::parent_path(File))
          for (const auto &[Written, Pattern] : Home.Excluded)
            if (Written == Glob && Pattern.match(File))
              return true;
        return false;
      };
      if (none_of(Names, Matches))
        Visit(Home.configuration(), Glob);
    }
}

void Project::forEachModel(function_ref<void(StringRef, const ModelEntry &)> Visit) const {
  const std::scoped_lock Guard(Judged->Lock);
  for (const Scope &Home : Judged->Scopes)
    for (const ModelEntry &Entry : Home.Own.Entries)
      Visit(Home.configuration(), Entry);
}

const Models &Project::models() const {
  std::call_once(Modelled->Once, [this] {
    std::vector<ModelEntry> Users;
    for (const Scope *Home = Modelled; Home; Home = Home->Outer)
      Users.insert(Users.begin(), Home->Own.Entries.begin(), Home->Own.Entries.end());
    Modelled->AllModels = std::make_unique<Models>(Users);
  });
  return *Modelled->AllModels;
}

std::uint64_t Project::settingsDigest() const { return Modelled->Digest; }

} // namespace stringent
