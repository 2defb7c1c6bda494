#include "tool/engine/Twins.h"

#include "tool/engine/layers/Kinship.h"

#include <map>
#include <set>

using namespace llvm;

namespace stringent {

/// Stands for the macros that say whether code is position-independent.
static constexpr StringRef Relocation = "-fpic";

/// The macro that each flag is about; empty for the others.
static std::vector<StringRef> subjectsOf(const Command &How) {
  std::vector<StringRef> Subjects(How.Flags.size());
  for (std::size_t At = 1; At < How.Flags.size(); ++At) {
    const StringRef Flag = How.Flags[At];
    if (How.Flags[At - 1].starts_with("-X"))
      continue;
    if ((Flag == "-D" || Flag == "-U") && At + 1 < How.Flags.size()) {
      ++At;
      Subjects[At - 1] = Subjects[At] = macroNameIn(How.Flags[At]);
    } else if (choosesRelocation(Flag)) {
      Subjects[At] = Relocation;
    }
  }
  return Subjects;
}

static Command keeping(const Command &How, function_ref<bool(StringRef Subject)> Keeps) {
  Command Kept{How.Source, How.Spelling, How.Directory};
  for (const auto &[Flag, Subject] : zip(How.Flags, subjectsOf(How)))
    if (Keeps(Subject))
      Kept.Flags.push_back(Flag);
  return Kept;
}

static Command merge(ArrayRef<Command> Commands, ArrayRef<std::size_t> Members) {
  const Command &First = Commands[Members.front()];
  std::set<std::string> Disputed;
  for (const std::size_t Index : Members)
    for (const StringRef Subject : subjectsOf(Commands[Index])) {
      const auto IsIt = [&](StringRef Other) { return Other == Subject; };
      if (!Subject.empty() && any_of(Members, [&](std::size_t Other) {
            return keeping(Commands[Other], IsIt) != keeping(First, IsIt);
          }))
        Disputed.insert(Subject.str());
    }
  Command Merged =
      keeping(First, [&](StringRef Subject) { return !Disputed.contains(Subject.str()); });
  const bool Relocates = Disputed.erase(Relocation.str()) != 0;
  for (const std::string &Name : Disputed)
    Merged.Flags.insert(Merged.Flags.begin() + 1, {"-D", Name});
  if (Relocates) {
    Merged.Flags.emplace(Merged.Flags.begin() + 1, "-fpie");
    Disputed.insert({"__PIC__", "__pic__", "__PIE__", "__pie__"});
  }
  Merged.Disputed.assign(Disputed.begin(), Disputed.end());
  return Merged;
}

Twins mergeTwins(ArrayRef<Command> Commands, ArrayRef<std::size_t> Indices) {
  // Joined commands need layers of their own, which only many of them repay.
  constexpr std::size_t Many = 8;
  std::map<StringRef, std::size_t> Listings;
  for (const std::size_t Index : Indices)
    ++Listings[Commands[Index].Source];
  std::map<Command, std::vector<std::size_t>> Alike;
  for (const std::size_t Index : Indices)
    if (Listings[Commands[Index].Source] > 1)
      Alike[keeping(Commands[Index], std::mem_fn(&StringRef::empty))].push_back(Index);
  std::map<std::size_t, ArrayRef<std::size_t>> TwinsOf;
  for (const std::vector<std::size_t> &Members : make_second_range(Alike))
    for (const std::size_t Index : Members.size() > 1 ? ArrayRef(Members) : ArrayRef<std::size_t>())
      TwinsOf[Index] = Members;
  if (TwinsOf.size() < 2 * Many)
    TwinsOf.clear();
  Twins Result;
  for (const std::size_t Index : Indices) {
    const auto Known = TwinsOf.find(Index);
    const ArrayRef<std::size_t> Members = Known == TwinsOf.end() ? ArrayRef(Index) : Known->second;
    if (Members.front() != Index)
      continue;
    Result.Merged.push_back(Members.size() == 1 ? Commands[Index] : merge(Commands, Members));
    Result.Members.push_back(Members.vec());
  }
  return Result;
}

} // namespace stringent
