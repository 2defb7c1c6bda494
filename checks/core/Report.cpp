#include "checks/core/Report.h"

#include "checks/program/Calls.h"
#include "checks/program/Uses.h"
#include "checks/semantic/Effects.h"
#include "checks/semantic/Occasions.h"

namespace stringent {
namespace {

struct AllUsesSeen {
  Node<Naming> Name;

  void transfer(auto &Stream) { Stream(Name); }
  bool decide(Ruling &Verdict) const {
    return !Verdict.lacks("all of its uses, as a run over the whole database does",
                          !Verdict.Facts.isWhole()) &&
           !Verdict.lacks("all of its uses, since code that is not compiled names it",
                          Verdict.Facts.has(Name, Naming::InCode));
  }
};

/// Whether it never returns, itself or by way of a few others.
bool alwaysFails(Key Function, Program &Facts, int Depth = 3) {
  const auto Fails = [&](const CallGraph::Arc &Step) {
    return Step.What.has(Link::Calls) && !Step.When.has(Circumstance::Conditional) &&
           alwaysFails(Step.To, Facts, Depth - 1);
  };
  return Facts.symbols().rolesOf(Function).has(Role::Fails) ||
         (Depth != 0 && llvm::any_of(Facts.calls().from(Function), Fails));
}

struct HowOften {
  Key Function = 0;
  bool InLoop = false;
  /// The project's function to which the costly value is given, if any.
  Key Taker = 0;

  void transfer(auto &Stream) { Stream(Function, InLoop, Taker); }
  bool decide(Ruling &Verdict) const {
    using Kind = Frequency::Kind;
    const bool DependedOnRun = Verdict.Facts.takeDependsOnRun();
    const Frequency Runs = Verdict.Facts.frequencyOf(Function);
    if (Taker != 0 && alwaysFails(Taker, Verdict.Facts))
      Verdict.Result.Level = Impact::Low;
    // A smaller run finds it too, if perhaps with another impact.
    Verdict.Facts.takeDependsOnRun();
    Verdict.Result.NeedsWholeRun |= DependedOnRun;
    const bool IsRare = Runs.isRare() && (!InLoop || Runs.How != Kind::FewTimes);
    if (IsRare)
      Verdict.Result.Level = Impact::Low;
    if (!Runs.Because || !Runs.Because->Where || !(IsRare || (Runs.How == Kind::InLoop && !InLoop)))
      return true;
    Note Step = Runs.Because->note();
    if (Runs.How == Kind::FewTimes)
      Step.Message += Runs.Count == 1 ? ", and runs only once" : ", and runs only a few times";
    else if (Runs.How == Kind::InLoop)
      Step.Message += ", in a loop";
    else
      Step.Message += Runs.How == Kind::InTests ? ", and only by tests" : ", and only on failure";
    return Verdict.show(Step);
  }
};

/// What a fix's proof needs of the functions that the code calls.
struct Obligations {
  struct OfArgument {
    Node<Use> Parameter;
    Node<Use> Gate;
    Flags<Use> Harmful;
    unsigned Callee = 0;

    void transfer(auto &Stream) { Stream(Parameter, Gate, Harmful, Callee); }
  };
  struct OfCallee {
    Key Function = 0;
    Flags<Effect> Harmful;
    unsigned Callee = 0;

    void transfer(auto &Stream) { Stream(Function, Harmful, Callee); }
  };
  std::vector<OfArgument> Arguments;
  std::vector<OfCallee> Callees;

  void transfer(auto &Stream) { Stream(Arguments, Callees); }
  bool decide(Ruling &Verdict) const {
    const bool DependedOnRun = Verdict.Facts.takeDependsOnRun();
    for (const OfArgument &Given : Arguments)
      if (const Flags<Use> Done = Verdict.Facts.labels(Given.Parameter) & Given.Harmful;
          !Done.empty() &&
          (!Given.Gate || Verdict.Facts.has(Given.Gate, Use::Returned | Use::Unknown)))
        Verdict.doubtFix("what " + Verdict.Source.Texts[Given.Callee] + " is given " +
                         wordsFor(Done));
    for (const OfCallee &Called : Callees)
      if (const Flags<Effect> Done = Verdict.Facts.calls().effectsOf(Called.Function);
          Done.has(Called.Harmful))
        Verdict.doubtFix(Verdict.Source.Texts[Called.Callee] +
                         (Done.has(Effect::Unknown) ? " runs code that is not understood"
                                                    : " has effects that could matter"));
    Verdict.Facts.takeDependsOnRun();
    Verdict.Result.NeedsWholeRun |= DependedOnRun;
    return true;
  }
};

} // namespace

Report::Report(const Inquiry &Setting, SourceLocation Matched, const Decl *Scope, SourceRange Where,
               Impact Level, const llvm::Twine &Message)
    : Setting(Setting), U(Setting.Code.unit()), Out(Setting.Out),
      Draft{.Draft = {.Where = U.placeOf(Where),
                      .Check = Setting.Check.str(),
                      .Message = Message.str(),
                      .Level = Level},
            .Sighting = Setting.Sighting,
            .Version = Setting.Version,
            .MatchedLine = Setting.WhyNot ? U.placeOf(Matched).Line : 0} {
  const FileOwners::File &Home = U.Owners.of(Where.getBegin());
  Stands = Where.isValid() && Home.Owner == Ownership::Own && Home.Name == Draft.Draft.Where.File;
  if (const auto *Named = dyn_cast_or_null<NamedDecl>(Scope)) {
    Draft.Draft.Scope = modelName(Named);
    Draft.Draft.Overload = overloadOf(Named);
  }
  if (Scope && !isa<TranslationUnitDecl>(Scope))
    holdIn(*Scope);
  // What the body of one of the project's macros does, it does in each expansion.
  SourceLocation Written = Matched;
  while (U.Sources.isMacroArgExpansion(Written))
    Written = U.Sources.getImmediateSpellingLoc(Written);
  if (const Place InMacro = Written.isMacroID() && !U.isLibraryText(Written)
                                ? U.placeOf(U.Sources.getSpellingLoc(Written))
                                : Place();
      !InMacro.File.empty()) {
    sharesCause(mix(contentHash(InMacro.File), InMacro.Offset));
    note(InMacro, "it comes from this macro");
  }
  for (SourceLocation At = Matched; At.isMacroID();
       At = U.Sources.getImmediateExpansionRange(At).getBegin())
    if (Place Spelt = U.placeOf(U.Sources.getSpellingLoc(At));
        !Spelt.File.empty() && !U.isLibraryText(At))
      Draft.Draft.InMacros.push_back(std::move(Spelt));
}

void Report::holdIn(const Decl &Holder) {
  const Place Whole = U.placeOf(Holder.getSourceRange());
  const Place &Text = Whole.File == Draft.Draft.Where.File ? Whole : Draft.Draft.Where;
  Draft.Draft.Holder = {Text.Offset, Text.Length};
}

Report &Report::note(Place Where, const llvm::Twine &Text) {
  if (!Where.File.empty())
    Draft.Draft.Notes.push_back({std::move(Where), Text.str()});
  return *this;
}

Report &Report::costs(std::uint64_t Allocations, std::uint64_t Bytes) {
  Draft.Draft.Cost = {Allocations, Bytes};
  return *this;
}

Report &Report::rank(Impact Level) {
  Draft.Draft.Level = Level;
  return *this;
}

Report &Report::sharesCause(std::uint64_t Cause) {
  Draft.Draft.Cause = mix(Cause, contentHash(Setting.Check));
  return *this;
}

Report &Report::needsAllUsesOf(const NamedDecl &Declared) {
  const Node<Naming> Name = Node<Naming>::named(Declared.getNameAsString());
  if (!U.isPrivate(&Declared) && !Declared.getParentFunctionOrMethod())
    return ask(AllUsesSeen{Name});
  if (!U.Hidden.mentionsInFileOf(Declared.getNameAsString(), Declared.getLocation())
           .has(Hiding::Dropped | Hiding::InactiveMacro))
    return *this;
  Stands = false;
  if (Setting.WhyNot && Draft.Draft.Where.File == Setting.WhyNot->File &&
      Draft.Draft.Where.Line == Setting.WhyNot->Line)
    Out.summary().Silences.push_back(
        {Draft.Draft.Where, Draft.Draft.Check,
         "nothing shows all of its uses, since code that is not compiled names it"});
  return *this;
}

Report &Report::paidAt(const Stmt *S) {
  const Occasion When = occasionOf(Setting.Code, S);
  if (isRare(When) || isTest(Setting.Code))
    Draft.Draft.Level = Impact::Low;
  const Call *Taker = isa<Expr>(S) ? Setting.Code.operandOf(cast<Expr>(S)).Of : nullptr;
  return Draft.Draft.Level == Impact::Low
             ? *this
             : ask(HowOften{callerAt(Setting.Code, S, Out), When == Occasion::EachPass,
                            Taker && Taker->isDirect() ? Out.symbolOf(Taker->Callee) : 0});
}

Report &Report::fix(const std::optional<FixPlan> &Plan) {
  Draft.Draft.Remedy = Plan ? Plan->finish() : std::nullopt;
  if (!Draft.Draft.Remedy || !Draft.Draft.Remedy->isSafe())
    return *this;
  Obligations Open;
  for (const auto &[Passed, Harmful] : Plan->risk().Arguments) {
    const auto NodeOf = [&, &Passed = Passed](Body::Operand Given) {
      return Given.Of ? Out.node<Use>(*Passed.In, *Given.Of,
                                      std::min(Given.Number, part::MaxParameters - 1))
                      : Node<Use>();
    };
    Open.Arguments.push_back(
        {NodeOf(Passed.Given), NodeOf(Passed.Gate), Harmful, Out.intern(Passed.Given.Of->name())});
  }
  llvm::SmallDenseSet<std::pair<const NamedDecl *, LabelBits>> Seen;
  for (const auto &[Callee, Harmful] : Plan->risk().Callees)
    if (Seen.insert({Callee, Harmful.bits()}).second)
      Open.Callees.push_back({Out.symbolOf(Callee), Harmful, Out.intern(quoted(Callee))});
  return Open.Arguments.empty() && Open.Callees.empty() ? *this : ask(Open);
}

void Report::file(const llvm::Twine &Advice) {
  note(Draft.Draft.Where, Advice);
  if (Stands && !Setting.Code.isExhausted())
    Out.summary().Candidates.push_back(std::move(Draft));
}

} // namespace stringent
