#include "tool/fix/Fixer.h"

#include "checks/Archive.h"
#include "checks/Files.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace stringent {

Fixer::Fixer(const Project &Owner, std::vector<Command> Commands, std::vector<Outcome> Outcomes,
             EngineOptions Options)
    : Owner(Owner), Commands(std::move(Commands)), Outcomes(std::move(Outcomes)),
      Selected(this->Outcomes.size()), Options(std::move(Options)) {
  for (const Outcome &One : this->Outcomes)
    for (const SeenFile &File : One.files())
      Hashes[File.Name] = File.Hash;
}

Contents Fixer::contents() const {
  Contents Result;
  for (const auto &[Name, File] : Files)
    Result[Name] = File.Current;
  return Result;
}

/// Names a finding in a way that other fixes in its file do not change.
static std::string identityOf(const Finding &One) {
  return join_items('\n', One.Where.File, One.Check, One.Scope, One.Message);
}

bool Fixer::refused(const Finding &One) const { return Refused.contains(identityOf(One)); }

void Fixer::refuse(const Finding &One, const Twine &Reason) {
  Refused.insert(identityOf(One));
  Refusals.push_back((One.Where.File + ":" + Twine(One.Where.Line) + ": the fix for " + One.Check +
                      " was not applied: " + Reason)
                         .str());
}

std::string Fixer::obstacle(const Fix &Remedy) {
  for (const Edit &One : Remedy.Edits) {
    if (Files.contains(One.File))
      continue;
    if (const std::string Reason = whyNotEditable(Owner, One.File); !Reason.empty())
      return One.File + " " + Reason;
    const auto Text = expectedToOptional(readFile(Owner.pathOf(One.File)));
    if (!Text || contentHash(*Text) != Hashes[One.File])
      return One.File + " has changed since it was read";
    Files[One.File] = {*Text, *Text, {}};
  }
  return {};
}

bool Fixer::sees(std::size_t Index, const std::string &Name) const {
  const auto IsSource = [&](const Command &One) { return One.Source == Owner.pathOf(Name); };
  // Which headers a failed parse would have read is unknown.
  return Outcomes[Index].saw(Name) ||
         (Outcomes[Index].failed() && (IsSource(Commands[Index]) || none_of(Commands, IsSource)));
}

std::vector<std::size_t> Fixer::affectedBy(const Choice &Fixes) {
  std::set<std::string> Edited;
  for (const Finding *One : Fixes)
    for (const Edit &Change : One->Remedy->Edits)
      Edited.insert(Change.File);
  std::set<std::string> Headers = Edited;
  for (const Command &One : ArrayRef(Commands).take_front(Selected))
    Headers.erase(Owner.nameOf(One.Source));
  if (!Headers.empty())
    append_range(Outcomes, analyse(Owner, ArrayRef(Commands).drop_front(Outcomes.size()), Options));
  std::vector<std::size_t> Indices;
  for (std::size_t Index = 0; Index < Outcomes.size(); ++Index)
    if (any_of(Edited, [&](const std::string &Name) { return sees(Index, Name); }))
      Indices.push_back(Index);
  return Indices;
}

std::vector<Outcome> Fixer::parse(ArrayRef<std::size_t> Indices, const Revisions &State) {
  EngineOptions Strict = Options;
  Strict.FullParse = Strict.Warnings = true;
  for (const auto &[Name, File] : State)
    Strict.Overlay[Owner.pathOf(Name)] = File.Current;
  std::vector<Command> Chosen;
  for (const std::size_t Index : Indices)
    Chosen.push_back(Commands[Index]);
  return analyse(Owner, Chosen, Strict);
}

Fixer::Trial Fixer::attempt(const Choice &Fixes, ArrayRef<std::size_t> Indices) {
  Trial Result{Files, {}, {}, {}};
  EditSet Edits;
  for (const Finding *One : Fixes)
    Edits.add(*One->Remedy);
  for (const auto &[Name, Changes] : Edits.byFile())
    if (Error Problem = Result.Files[Name].apply(Changes, Owner.pathOf(Name))) {
      Result.Broken = Indices;
      Result.Cause = Name + " cannot be edited and formatted: " + toString(std::move(Problem));
      return Result;
    }

  std::vector<Outcome> Parsed = parse(Indices, Result.Files);
  std::vector<std::size_t> Warned;
  for (const auto &[Index, After] : zip(Indices, Parsed))
    if (!After.Warnings.empty() && !OriginalWarnings.contains(Index))
      Warned.push_back(Index);
  for (const std::vector<Outcome> Before = parse(Warned, {});
       const auto &[Index, Old] : zip(Warned, Before))
    OriginalWarnings[Index] = Old.Warnings;

  for (auto [Index, After] : zip(Indices, Parsed)) {
    // A new warning breaks a build that treats warnings as errors.
    if (After.failed() || (!After.Warnings.empty() &&
                           !std::ranges::includes(OriginalWarnings[Index], After.Warnings))) {
      Result.Broken.push_back(Index);
      Result.Cause = Owner.nameOf(Commands[Index].Source) +
                     (After.failed() ? " would not compile (" + firstError(After.Errors) + ")"
                                     : " would get a new compiler warning");
    }
    Result.Outcomes[Index] = std::move(After);
  }
  return Result;
}

void Fixer::bisect(ArrayRef<const Finding *> Suspects, ArrayRef<std::size_t> Indices,
                   Choice &Good) {
  Choice Tried = Good;
  append_range(Tried, Suspects);
  const Trial Result = attempt(Tried, Indices);
  if (Result.Broken.empty()) {
    Good = std::move(Tried);
  } else if (Suspects.size() == 1) {
    refuse(*Suspects.front(), Result.Cause);
  } else if (!Suspects.empty()) {
    // One command is enough to find a culprit; the caller checks the rest again.
    const ArrayRef<std::size_t> First = Result.Broken.front();
    bisect(Suspects.take_front(Suspects.size() / 2), First, Good);
    bisect(Suspects.drop_front(Suspects.size() / 2), First, Good);
  }
}

unsigned Fixer::apply(ArrayRef<Finding> Findings, bool Unsafe) {
  Choice Chosen;
  EditSet Edits;
  for (const Finding &One : Findings) {
    if (!One.Remedy || !(One.Remedy->Safe || Unsafe) || refused(One))
      continue;
    if (const std::string Reason = obstacle(*One.Remedy); !Reason.empty())
      refuse(One, Reason);
    else if (Edits.add(*One.Remedy))
      Chosen.push_back(&One);
  }
  while (!Chosen.empty()) {
    Trial Result = attempt(Chosen, affectedBy(Chosen));
    if (Result.Broken.empty()) {
      Files = std::move(Result.Files);
      for (auto &[Index, After] : Result.Outcomes)
        Outcomes[Index] = std::move(After);
      break;
    }
    const std::size_t Before = Chosen.size();
    for (const std::size_t Index : Result.Broken) {
      const auto Suspects = std::ranges::partition(Chosen, [&](const Finding *One) {
        return none_of(One->Remedy->Edits, [&](const Edit &E) { return sees(Index, E.File); });
      });
      Choice Good;
      bisect(Choice(Suspects.begin(), Suspects.end()), Index, Good);
      Chosen.erase(Suspects.begin(), Chosen.end());
      append_range(Chosen, Good);
    }
    if (Chosen.size() == Before)
      for (const Finding *One : std::exchange(Chosen, {}))
        refuse(*One, Result.Cause);
  }
  std::erase_if(Files,
                [](const auto &File) { return File.second.Current == File.second.Original; });
  return Chosen.size();
}

} // namespace stringent
