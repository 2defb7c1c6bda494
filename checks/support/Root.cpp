#include "checks/support/Root.h"

#include "checks/support/Files.h"

#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <map>

using namespace llvm;

namespace stringent {

static bool holds(StringRef Directory, StringRef Name) {
  return sys::fs::exists(joinPath(Directory, Name));
}

std::string markedRoot(StringRef Start) {
  const std::string Configured = findUpwards(Start, ConfigurationName);
  return Configured.empty() ? findUpwards(Start, ".git") : Configured;
}

bool isBuildDirectory(StringRef Directory) {
  // Beside the tool's input, its output shows a build among the sources.
  static constexpr std::array<std::pair<StringRef, StringRef>, 4> Tools{
      {{"CMakeCache.txt", "CMakeLists.txt"},
       {"meson-private", "meson.build"},
       {"config.log", "configure"},
       {"args.gn", "BUILD.gn"}}};
  if (holds(Directory, ".git") || holds(Directory, ConfigurationName))
    return false;
  return sys::path::filename(Directory) == "CMakeFiles" || any_of(Tools, [&](const auto &Tool) {
           return holds(Directory, Tool.first) && !holds(Directory, Tool.second);
         });
}

/// The source directory that CMake or Meson was given for this build, or empty.
static std::string configuredSources(StringRef Build) {
  if (Build.empty())
    return {};
  const std::string Cache = readFileOrNothing(joinPath(Build, "CMakeCache.txt"));
  StringRef Home = StringRef(Cache).split("CMAKE_HOME_DIRECTORY:INTERNAL=").second;
  Home = Home.split('\n').first.rtrim('\r');
  const std::string Path = joinPath(Build, "meson-info/meson-info.json");
  const auto Meson = expectedToOptional(parseJson(readFileOrNothing(Path), Path));
  if (const json::Object *Info = Meson ? Meson->getAsObject() : nullptr)
    if (const json::Object *Directories = Info->getObject("directories"))
      Home = Directories->getString("source").value_or("");
  return Home.empty() ? "" : realPath(Home);
}

static std::size_t countWithin(ArrayRef<std::string> Sources, StringRef Directory) {
  return Directory.empty()
             ? 0
             : count_if(Sources, [&](StringRef Source) { return isWithin(Source, Directory); });
}

static std::string commonDirectory(ArrayRef<std::string> Sources) {
  StringRef Common = sys::path::parent_path(Sources.front());
  for (const std::string &Source : Sources)
    while (!isWithin(Source, Common))
      Common = sys::path::parent_path(Common);
  return Common.str();
}

/// The only marked project among the sources, if it is configured or holds half of them.
static std::string soleProject(ArrayRef<std::string> Sources) {
  StringMap<std::string> ByDirectory;
  std::map<std::string, std::size_t> Counts;
  for (const std::string &Source : Sources) {
    const auto [Known, New] = ByDirectory.try_emplace(sys::path::parent_path(Source));
    if (New)
      Known->second = markedRoot(Known->first());
    ++Counts[Known->second];
  }
  Counts.erase("");
  if (Counts.size() != 1)
    return {};
  const auto &[Root, Count] = *Counts.begin();
  return holds(Root, ConfigurationName) || 2 * Count >= Sources.size() ? Root : "";
}

/// The marked project that holds all the sources, or else the one around one of the places. The
/// last of those is the working directory.
static std::string projectAround(ArrayRef<std::string> Sources, ArrayRef<StringRef> Places) {
  std::string Above = markedRoot(commonDirectory(Sources));
  for (const StringRef &Place : Places) {
    std::string Near = markedRoot(Place);
    if (countWithin(Sources, Near) == 0)
      continue;
    // A repository that merely lies below another, as in a home directory, is not a part of it.
    const std::string Repository = findUpwards(Near, ".git");
    if (Above.empty() || (Repository != Above && isWithin(Repository, Above)))
      return Near;
    // A configuration below that of the build is a nested one, even if it holds every source.
    const bool IsNested = &Place != &Places.back() && holds(Near, ConfigurationName) &&
                          isWithin(Above, Near) && findUpwards(Above, ".git") == Repository;
    return IsNested ? Near : Above;
  }
  return Above;
}

/// A unity build lists generated sources only.
static std::string rootOfGenerated(StringRef WorkingDirectory, StringRef Build, StringRef Home) {
  const StringRef Start = !Build.empty() && isWithin(WorkingDirectory, Build)
                              ? sys::path::parent_path(Build)
                              : WorkingDirectory;
  std::string Root = markedRoot(Home.empty() ? Start : Home);
  if (!Root.empty())
    return Root;
  return (Home.empty() || isWithin(Home, Start) ? Start : Home).str();
}

Expected<std::string> findRoot(ArrayRef<std::string> Sources, StringRef WorkingDirectory,
                               StringRef DatabaseDirectory) {
  const std::string Home = configuredSources(DatabaseDirectory);
  std::vector<std::string> Written = Sources;
  if (!DatabaseDirectory.empty() && isBuildDirectory(DatabaseDirectory))
    erase_if(Written, [&](StringRef Source) { return isWithin(Source, DatabaseDirectory); });
  if (Written.empty())
    return rootOfGenerated(WorkingDirectory, DatabaseDirectory, Home);

  if (std::string Marked = projectAround(Written, {Home, DatabaseDirectory, WorkingDirectory});
      !Marked.empty())
    return Marked;
  const std::string Common = commonDirectory(Written);
  if (isWithin(Common, WorkingDirectory))
    return WorkingDirectory.str();
  if (countWithin(Written, Home) != 0 && !isWithin(Common, Home))
    return Home;
  if (std::string Sole = soleProject(Written); !Sole.empty())
    return Sole;
  if (sys::path::has_relative_path(Common))
    return Common;
  for (const StringRef Place : {WorkingDirectory, DatabaseDirectory})
    if (countWithin(Written, Place) != 0)
      return Place.str();
  return failure("the sources have no directory in common, and nothing says which are the "
                 "project's own; run stringent in the project, or put a " +
                 ConfigurationName + " in its root");
}

/// Whether most of the sources under Original have a separate twin under Copy.
static bool isCopy(ArrayRef<std::string> Sources, StringRef Original, StringRef Copy) {
  const std::size_t Twins = count_if(Sources, [&](StringRef Source) {
    const std::string Twin = joinPath(Copy, shorten(Source, Original));
    return isWithin(Source, Original) && sys::fs::exists(Twin) && realPath(Twin) != Source;
  });
  return 2 * Twins > countWithin(Sources, Original);
}

std::string findOtherCheckout(ArrayRef<std::string> Sources, StringRef Root, StringRef Place) {
  const std::string Marked = markedRoot(Place);
  if (!Marked.empty())
    return countWithin(Sources, Marked) == 0 && isCopy(Sources, Root, Marked) ? Marked : "";
  // With no mark, the copy may begin at any level.
  for (StringRef Copy = Place; !Copy.empty() && !isWithin(Copy, Root) && !isWithin(Root, Copy);
       Copy = sys::path::parent_path(Copy))
    for (StringRef Original = Root; !isWithin(Copy, Original);
         Original = sys::path::parent_path(Original))
      if (countWithin(Sources, Copy) == 0 && isCopy(Sources, Original, Copy))
        return Copy.str();
  return {};
}

} // namespace stringent
