#include "tool/fix/Fixer.h"

#include "checks/support/Archive.h"
#include "checks/support/Files.h"
#include "tool/fix/Blame.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace stringent {

/// How often a set of fixes that breaks a source is halved, in the search for those at fault.
static constexpr int MaxHalvings = 32;

Fixer::Fixer(const Project &Owner, std::vector<Command> Commands, std::vector<Outcome> Outcomes,
             EngineOptions Options)
    : Owner(Owner), Commands(std::move(Commands)), Outcomes(std::move(Outcomes)),
      Options(std::move(Options)) {
  for (const Outcome &One : this->Outcomes)
    for (const SeenFile &File : One.files())
      Hashes[File.Name] = File.Hash;
  for (const Command &One : this->Commands)
    MainSources.insert(Owner.nameOf(One.Source));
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
    std::string &Reason = Obstacles[One.File];
    if (Reason.empty())
      Reason = whyNotEditable(Owner, One.File);
    const auto Text =
        Reason.empty() ? expectedToOptional(readFile(Owner.pathOf(One.File))) : std::nullopt;
    if (Reason.empty() && (!Text || contentHash(*Text) != Hashes[One.File]))
      Reason = "has changed since it was read";
    if (!Reason.empty())
      return One.File + " " + Reason;
    Files[One.File] = {*Text, *Text, {}, {}};
  }
  return {};
}

bool Fixer::sees(std::size_t Index, const std::string &Name) const {
  // Which headers a failed parse would have read is unknown.
  return Outcomes[Index].saw(Name) ||
         (Outcomes[Index].failed() &&
          (Commands[Index].Source == Owner.pathOf(Name) || !MainSources.contains(Name)));
}

std::vector<std::size_t> Fixer::affectedBy(const Choice &Fixes) {
  std::set<std::string> Edited;
  for (const Finding *One : Fixes)
    for (const Edit &Change : One->Remedy->Edits)
      Edited.insert(Change.File);
  std::vector<std::size_t> Indices;
  for (std::size_t Index = 0; Index < Outcomes.size(); ++Index)
    if (Outcomes[Index].failed()
            ? any_of(Edited, [&](const std::string &Name) { return sees(Index, Name); })
            : any_of(Outcomes[Index].files(),
                     [&](const SeenFile &File) { return Edited.contains(File.Name); }))
      Indices.push_back(Index);
  return Indices;
}

std::vector<Outcome> Fixer::parse(ArrayRef<std::size_t> Indices, const Revisions &State) {
  EngineOptions Strict = Options;
  Strict.FullParse = Strict.Complaints = true;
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
      for (const std::size_t Index : Indices)
        Result.Broken[Index];
      Result.Cause = Name + " cannot be edited and formatted: " + toString(std::move(Problem));
      return Result;
    }

  std::vector<Outcome> Parsed = parse(Indices, Result.Files);
  std::vector<std::size_t> Warned;
  for (const auto &[Index, After] : zip(Indices, Parsed))
    if (!After.Complaints.empty() && !OriginalWarnings.contains(Index))
      Warned.push_back(Index);
  for (const std::vector<Outcome> Before = parse(Warned, {});
       const auto &[Index, Old] : zip(Warned, Before))
    OriginalWarnings[Index] = Old.Complaints;

  for (auto [Index, After] : zip(Indices, Parsed)) {
    // A new warning breaks a build that treats warnings as errors.
    auto New = After.Complaints.empty() ? std::vector<Complaint>()
                                        : newComplaints(OriginalWarnings[Index], After.Complaints);
    if (After.failed() || !New.empty()) {
      Result.Cause = causeOf(Index, nullptr, After);
      Result.Broken[Index] = std::move(New);
    }
    Result.Outcomes[Index] = std::move(After);
  }
  return Result;
}

std::string Fixer::causeOf(std::size_t Index, const Complaint *Cause, const Outcome &After) const {
  const std::string Source = Owner.nameOf(Commands[Index].Source);
  if (Cause ? !Cause->IsError : !After.failed())
    return Source + " would get a new compiler warning" +
           (Cause ? " (" + Cause->Message + ")" : "");
  return Source + " would not compile (" +
         (Cause ? "error: " + Cause->Message : firstError(After.Errors)) + ")";
}

bool Fixer::dropBlamed(Choice &Fixes, const Trial &Result) {
  std::vector<Complaint> Complaints;
  std::vector<std::size_t> Sources;
  for (const auto &[Index, New] : Result.Broken) {
    append_range(Complaints, New);
    Sources.resize(Complaints.size(), Index);
  }
  DenseSet<const Finding *> Blamed;
  for (const auto &[One, Cause] : blame(Fixes, Result.Files, Complaints)) {
    const std::size_t Index = Sources[Cause - Complaints.data()];
    refuse(*One, causeOf(Index, Cause, Result.Outcomes.at(Index)));
    Blamed.insert(One);
  }
  erase_if(Fixes, [&](const Finding *One) { return Blamed.contains(One); });
  return !Blamed.empty();
}

void Fixer::bisect(ArrayRef<const Finding *> Suspects, std::size_t Index, Choice &Good,
                   int &Budget) {
  if (Suspects.empty())
    return;
  Choice Tried = Good;
  append_range(Tried, Suspects);
  const Trial Result = attempt(Tried, Index);
  if (Result.Broken.empty()) {
    Good = std::move(Tried);
  } else if (Suspects.size() == 1) {
    refuse(*Suspects.front(), Result.Cause);
  } else if (--Budget < 0) {
    for (const Finding *One : Suspects)
      refuse(*One, "with it and others, " + Result.Cause);
  } else {
    bisect(Suspects.take_front(Suspects.size() / 2), Index, Good, Budget);
    bisect(Suspects.drop_front(Suspects.size() / 2), Index, Good, Budget);
  }
}

unsigned Fixer::apply(ArrayRef<Finding> Findings, bool Unsafe) {
  Choice Chosen;
  EditSet Edits;
  for (const Finding &One : Findings) {
    if (!One.Remedy || !(One.Remedy->isSafe() || Unsafe) || refused(One))
      continue;
    if (const std::string Reason = obstacle(*One.Remedy); !Reason.empty())
      refuse(One, Reason);
    else if (Edits.add(*One.Remedy))
      Chosen.push_back(&One);
  }
  for (int Trials = 0; !Chosen.empty();) {
    Trial Result = attempt(Chosen, affectedBy(Chosen));
    if (Result.Broken.empty()) {
      Files = std::move(Result.Files);
      for (auto &[Index, After] : Result.Outcomes)
        Outcomes[Index] = std::move(After);
      break;
    }
    // Each error may hide the next, and this must not take a parse for each fix.
    constexpr int MaxTrials = 8;
    if (++Trials <= MaxTrials && dropBlamed(Chosen, Result))
      continue;
    const std::size_t Before = Chosen.size();
    for (const std::size_t Index : make_first_range(Result.Broken)) {
      const auto Suspects = std::ranges::partition(Chosen, [&](const Finding *One) {
        return none_of(One->Remedy->Edits, [&](const Edit &E) { return sees(Index, E.File); });
      });
      Choice Good;
      int Budget = MaxHalvings;
      bisect(Choice(Suspects.begin(), Suspects.end()), Index, Good, Budget);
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
