#include "checks/static/Settings.h"

#include "checks/program/Calls.h"
#include "checks/semantic/Values.h"

namespace stringent {

using Arc = CallGraph::Arc;

bool IsPassedAgain::decide(Ruling &Verdict) const {
  const bool DependedOnRun = Verdict.Facts.takeDependsOnRun();
  const Frequency Runs = Verdict.Facts.frequencyOf(Function);
  Verdict.Facts.takeDependsOnRun();
  Verdict.Result.NeedsWholeRun |= DependedOnRun;
  if (!InLoop && Runs.How == Frequency::Kind::FewTimes && Runs.Count == 1)
    Verdict.Result.Level = Impact::Low;
  return true;
}

/// The step by which some function changes the global between two uses of User; or null.
static const Arc *changeBetweenUses(Program &Facts, Key Global, Key User) {
  // In a large program, a long enough chain of calls leads from anywhere to anywhere.
  constexpr Route Sets{
      .Last = Link::Configures, .Via = Link::Calls, .Avoids = Circumstance::Once, .MaxLength = 3};
  constexpr Route Uses{.Last = Link::Calls, .Via = Link::Calls, .MaxLength = 4};
  CallGraph &Calls = Facts.calls();
  const auto &Setters = Calls.toward(Global, Sets);
  if (Setters.empty())
    return nullptr;
  const auto &Users = Calls.toward(User, Uses);
  const auto IsUse = [&](const Arc &Step) {
    return Step.What.has(Link::Calls) && (Step.To == User || Users.contains(Step.To));
  };
  std::vector<Key> Both;
  llvm::copy_if(llvm::make_first_range(Setters), std::back_inserter(Both),
                [&](Key Function) { return Users.contains(Function); });
  llvm::sort(Both);
  for (const Key Function : Both) {
    const auto Steps = Calls.from(Function);
    for (const Arc &Set : Steps) {
      if (IsUse(Set) || !(Set.To == Global ? Set.What.has(Link::Configures)
                                           : Set.What.has(Link::Calls) && Setters.contains(Set.To)))
        continue;
      const auto ComesBefore = [&](const Arc &Step) {
        return IsUse(Step) && Step.First < Set.Last;
      };
      const auto ComesAfter = [&](const Arc &Step) { return IsUse(Step) && Step.Last > Set.First; };
      if (llvm::any_of(Steps, ComesBefore) && llvm::any_of(Steps, ComesAfter))
        return &Set;
    }
  }
  return nullptr;
}

bool SettingChanges::decide(Ruling &Verdict) const {
  Program &Facts = Verdict.Facts;
  std::vector<Key> Read = Globals;
  for (const Key Callee : Callees)
    for (const Arc &Step : Facts.calls().from(Callee))
      if (Step.What.has(Link::Reads))
        Read.push_back(Step.To);
  for (const Key Global : Read) {
    const Key Resolved = Facts.symbols().resolve(Global);
    const auto Versions = Facts.symbols().definitionsOf(Resolved);
    const Arc *Set = Versions.empty()
                         ? nullptr
                         : changeBetweenUses(Facts, Resolved, Facts.symbols().resolve(Function));
    if (!Set)
      continue;
    const std::string &Name = Versions.front().File->Texts[Versions.front()->Where.Text];
    Verdict.Result.Message += Name;
    return Verdict.show(Note{Set->note().Where, Name + " is changed here, between two uses"});
  }
  return !Verdict.lacks("an input that differs from call to call", true);
}

std::optional<SettingChanges> settingsBehind(Function &Code, const Expr *Initialiser, Facts &Out) {
  SettingChanges Question{callerAt(Code, Initialiser, Out)};
  Code.values().dependsOn(Initialiser, [&](const Expr *Part) {
    const VarDecl *Global = isa<DeclRefExpr, MemberExpr>(Part) ? variableOf(Part) : nullptr;
    if (const Call *Invocation = Code.callAt(Part);
        Invocation && Invocation->isDirect() && !Invocation->isConstruction())
      Question.Callees.push_back(Out.symbolOf(Invocation->Callee));
    // Only a value is frozen; an address is not.
    else if (isStatic(Global) && !isConstObject(Global->getType()) && needsValue(Code, Part))
      Question.Globals.push_back(Out.symbolOf(Global));
    return false;
  });
  // What is left in the static may be no more than a reference to what changes.
  const bool Refers = Initialiser->isGLValue() || as<LambdaExpr>(Initialiser);
  return Refers || (Question.Globals.empty() && Question.Callees.empty()) ? std::nullopt
                                                                          : std::optional(Question);
}

} // namespace stringent
