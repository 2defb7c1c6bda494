#include "tool/cli/IdleSettings.h"

#include "checks/models/Model.h"
#include "checks/support/Files.h"
#include "tool/cli/Accounting.h"
#include "tool/engine/FileKinds.h"

using namespace llvm;

namespace stringent {

static void reviewExclusions(const Project &Owner, std::vector<std::string> Names) {
  bool AnyIsIdle = false;
  Owner.forEachIdleExclusion(Names, [&](StringRef, StringRef) { AnyIsIdle = true; });
  if (!AnyIsIdle)
    return;
  // Another configuration of the build may compile what this one leaves out.
  for (const std::string &Path : codeUnder(Owner.root().str()))
    Names.push_back(Owner.nameOf(Path));
  Owner.forEachIdleExclusion(Names, [](StringRef Configuration, StringRef Glob) {
    remark(Configuration + ": the exclude glob '" + Glob + "' matches no source or header");
  });
}

static int lastArgumentOf(const ModelEntry &Entry) {
  int Last = Receiver;
  for (const TraitValue &Value : Entry.Traits)
    if (!Value.Numbers.empty() &&
        !is_contained({Trait::SmallBuffer, Trait::Ring, Trait::Comparators}, Value.Which))
      Last = std::max(Last, std::ranges::max(Value.Numbers));
  return Last;
}

static void reviewModels(const Analysis &Done) {
  StringMap<unsigned> Arguments;
  for (const Summary *Parsed : summariesOf(Done.Outcomes))
    for (const ModelUse &Used : Parsed->ModelUses)
      Arguments[Used.Name] = std::max(Arguments[Used.Name], Used.Arguments);
  const bool SawAll = none_of(Done.Outcomes, std::mem_fn(&Outcome::failed));
  Done.Owner.forEachModel([&](StringRef Configuration, const ModelEntry &Entry) {
    for (const std::string &Name : Entry.Names) {
      const auto Used = Arguments.find(Name);
      if (Used == Arguments.end() && SawAll)
        remark(Configuration + ": the model of '" + Name + "' matches nothing that the code uses");
      else if (Used != Arguments.end() &&
               std::cmp_greater_equal(lastArgumentOf(Entry), Used->second))
        remark(Configuration + ": the model of '" + Name + "' names argument " +
               Twine(lastArgumentOf(Entry)) + ", but its calls have " +
               counted(Used->second, "argument") + ", which count from 0");
    }
  });
}

Error reviewSettings(const Analysis &Done) {
  StringSet<> Seen;
  for (const Outcome &One : Done.Outcomes)
    for (const SeenFile &File : One.files())
      if (Seen.insert(File.Name).second)
        Done.Owner.settingsFor(File.Name);
  if (Done.Everything && Done.Wanted.Paths.empty()) {
    reviewExclusions(Done.Owner, {Seen.keys().begin(), Seen.keys().end()});
    reviewModels(Done);
  }
  return Done.Owner.mistakeInSettings();
}

} // namespace stringent
