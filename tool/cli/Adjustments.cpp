#include "tool/cli/Adjustments.h"

#include "checks/support/Files.h"
#include "checks/support/Sorted.h"
#include "tool/cli/TidyOptions.h"
#include "tool/engine/CrossCompilers.h"
#include "tool/engine/Flags.h"

using namespace llvm;

namespace stringent {
namespace {

/// What is done to the commands of one directory's sources.
struct Adjustment {
  std::vector<GlobPattern> Removed;
  std::vector<std::string> Before;
  std::vector<std::string> After;
};

Expected<Adjustment> adjustmentFor(StringRef Source, const Project &Owner, const Options &Given) {
  auto Tidy = tidyOptionsFor(sys::path::parent_path(Source), Owner);
  if (!Tidy)
    return Tidy.takeError();
  const FileSettings &Settings = Owner.settingsFor(Owner.nameOf(Source));
  Adjustment Result{{}, Tidy->ArgsBefore, Tidy->ArgsAfter};
  append_range(Result.After, concat<const std::string>(Settings.ExtraArgs, Given.ExtraArgs));
  for (const std::string &Glob : concat<const std::string>(Settings.RemoveArgs, Given.RemoveArgs)) {
    auto Pattern = GlobPattern::create(Glob);
    if (!Pattern)
      return failure("--remove-arg: bad glob '" + Glob + "': " + toString(Pattern.takeError()));
    Result.Removed.push_back(std::move(*Pattern));
  }
  return Result;
}

Error add(Command &How, ArrayRef<std::string> Before, ArrayRef<std::string> After) {
  if (Before.empty() && After.empty())
    return Error::success();
  How.Flags.insert(How.Flags.begin() + 1, Before.begin(), Before.end());
  append_range(How.Flags, After);
  return cleanFlags(How.Flags, How.Directory).moveInto(How.Flags);
}

} // namespace

Error adjustCommands(std::vector<Command> &Commands, const Project &Owner, const Options &Given) {
  StringMap<Adjustment> ByDirectory;
  CrossCompilers Toolchains(Owner.root());
  for (Command &How : Commands) {
    const auto [Entry, New] = ByDirectory.try_emplace(sys::path::parent_path(How.Source));
    Adjustment &Changes = Entry->second;
    if (Error Problem =
            New ? adjustmentFor(How.Source, Owner, Given).moveInto(Changes) : Error::success())
      return Problem;
    if (!Changes.Removed.empty())
      if (Error Problem =
              cleanFlags(How.Flags, How.Directory, {}, Changes.Removed).moveInto(How.Flags))
        return Problem;
    if (Error Problem = add(How, Changes.Before, Changes.After))
      return Problem;
    if (Error Problem = add(How, {}, Toolchains.flagsFor(How)))
      return Problem;
  }
  sortUnique(Commands);
  return Owner.mistakeInSettings();
}

} // namespace stringent
