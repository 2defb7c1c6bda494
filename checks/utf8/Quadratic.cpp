#include "checks/utf8/Quadratic.h"

#include "checks/program/Buffers.h"
#include "checks/program/Calls.h"
#include "checks/program/Contents.h"
#include "checks/program/Growth.h"
#include "checks/semantic/Occasions.h"
#include "checks/semantic/Strings.h"

namespace stringent {
namespace {

/// Whether the project's function does the work.
struct DoesWork {
  Work::Claim Claimed;

  void transfer(auto &Stream) { Stream(Claimed); }
  bool decide(Ruling &Verdict) const {
    const auto Details = Verdict.Facts.details(Claimed.Of, Claimed.Label);
    const bool Does =
        Claimed.Detail == 0 ? !Details.empty() : llvm::is_contained(Details, Claimed.Detail);
    return !Verdict.lacks("that the callee goes through the text", !Does) &&
           Verdict.show(Claimed.Of, Claimed.Label,
                        Claimed.Detail == 0 ? Details.front() : Claimed.Detail);
  }
};

struct MovesItsField {
  Work::Claim Claimed;
  /// The fields of the object that the loop itself moves.
  std::vector<Key> Moved;

  void transfer(auto &Stream) { Stream(Claimed, Moved); }
  bool decide(Ruling &Verdict) const {
    const auto Own = Verdict.Facts.details(Claimed.Of, Cost::MovesField);
    for (const Key Field : Verdict.Facts.details(Claimed.Of, Claimed.Label))
      if (llvm::is_contained(Moved, Field) || llvm::is_contained(Own, Field))
        return Verdict.show(Claimed.Of, Claimed.Label, Field);
    return !Verdict.lacks("that the callee goes through a text by a position that moves", true);
  }
};

/// Whether a static that the callee adds to keeps its text from pass to pass.
struct StaticGrows {
  Node<Cost> Statics;
  /// The statics that the loop changes itself.
  std::vector<Key> Changed;
  /// Of the project's other functions that it calls.
  std::vector<Node<Cost>> Others;

  void transfer(auto &Stream) { Stream(Statics, Changed, Others); }

  bool decide(Ruling &Verdict) const {
    Program &Facts = Verdict.Facts;
    const auto Lasts = [&](Key Storage) {
      const Key Resolved = Facts.symbols().resolve(Storage);
      const auto MayEmpty = [&](Node<Cost> Other) {
        return !llvm::is_contained(Facts.details(Other, Cost::GrowsStatic), Storage) &&
               Facts.calls().leads(Other.symbol(), Resolved, {.Last = Link::Writes | Link::Resets});
      };
      return !llvm::is_contained(Changed, Storage) && llvm::none_of(Others, MayEmpty);
    };
    return !Verdict.lacks("a static text that lasts from pass to pass",
                          llvm::none_of(Facts.details(Statics, Cost::GrowsStatic), Lasts));
  }
};

/// Whether the text outlasts the loop's other calls that are given it, or what holds it.
struct OutlastsOthers {
  /// For a text that only the callee can name; else its Fields are known.
  Node<Cost> Grower;
  std::vector<std::uint64_t> Fields;
  std::vector<Node<Cost>> Others;

  void transfer(auto &Stream) { Stream(Grower, Fields, Others); }

  bool decide(Ruling &Verdict) const {
    Program &Facts = Verdict.Facts;
    const auto Within =
        Grower ? Facts.details(Grower, Cost::GrowsWithin) : llvm::SmallVector<std::uint64_t>();
    const auto Resets = [&](Node<Cost> Other) {
      return llvm::any_of(Facts.details(Other, Cost::ResetsField), [&](std::uint64_t Field) {
        return (llvm::is_contained(Fields, Field) || llvm::is_contained(Within, Field)) &&
               !llvm::is_contained(Facts.details(Other, Cost::GrowsWithin), Field);
      });
    };
    return !Verdict.exempt("another call starts the text afresh", llvm::any_of(Others, Resets));
  }
};

/// Whether the node is the text of a record that the project uses for all manner of strings.
bool isOfStringType(Key Field, Program &Facts) {
  constexpr std::ptrdiff_t ManyUsers = 16;
  return llvm::count_if(Facts.details(holdersOf(Field), Content::Held), [&](Key User) {
           return Facts.frequencyOf(User).How != Frequency::Kind::InTests;
         }) > ManyUsers;
}

/// Ranks a quadratic cost by the size of its text.
struct HowLarge {
  Node<Content> Text;
  /// If set, the callee knows which text it is: the details of these labels are its nodes.
  Work::Claim Inside;
  /// The function, for a cost that only tests or failures pay.
  Key Function = 0;

  void transfer(auto &Stream) { Stream(Text, Inside, Function); }
  bool decide(Ruling &Verdict) const {
    const bool DependedOnRun = Verdict.Facts.takeDependsOnRun();
    rank(Verdict,
         Inside.Of ? Node<Content>{Verdict.Facts.details(Inside.Of, Inside.Label).front()} : Text);
    Verdict.Facts.takeDependsOnRun();
    Verdict.Result.NeedsWholeRun |= DependedOnRun;
    return true;
  }

  void rank(Ruling &Verdict, Node<Content> Asked) const {
    // Fields that many texts pass through lead from any input to anywhere.
    constexpr std::size_t LongestTrail = 5;
    const auto IsCommon = [&](Key Id) { return isOfStringType(Id, Verdict.Facts); };
    const Flags<Content> Size = Verdict.Facts.labels(Asked) - Scripts;
    const Frequency::Kind Runs = Verdict.Facts.frequencyOf(Function).How;
    if (Runs == Frequency::Kind::InTests || Runs == Frequency::Kind::OnFailure) {
      Verdict.Result.Level = Impact::Low;
    } else if (const Trail Input = Verdict.Facts.trail(Asked, Content::Unbounded, {}, IsCommon);
               Input.Found && Input.Notes.size() <= LongestTrail) {
      Verdict.Result.Level = Impact::High;
      Verdict.show(Input.Notes);
    } else if (Size == Content::Short) {
      Verdict.Result.Level = Impact::Low;
      Verdict.show(Asked, Content::Short);
    }
  }
};

} // namespace

/// As under `if (i == width)`, where i only rises or only falls.
static bool runsInOnePass(Function &Code, const Stmt *Site, Loop &Repeat) {
  const auto PicksPass = [&](const Relation &Holds) {
    if (Holds.Operator != BO_EQ || !Holds.Left || !namedBy(Holds.Left) ||
        !bare(Holds.Left)->getType()->isIntegerType())
      return false;
    const Motion Counter = Repeat.motionOf(Holds.Left);
    const auto IsStepOfEachPass = [&](const Change *Step) { return Repeat.alwaysRuns(Step->Site); };
    return Counter.Up != Counter.Down && !Counter.Along && !Counter.Jumps && !Counter.Restarts &&
           !Repeat.varies(Holds.Right) &&
           llvm::any_of(Repeat.changesOfShape(*Code.paths().of(Holds.Left)), IsStepOfEachPass);
  };
  return Repeat.header() && Repeat.anyGuard(Site, [&](const Guard &Known) {
    return PicksPass(relationOf(Known)) || PicksPass(relationOf(Known).mirrored());
  });
}

void judgeRepeated(Suspect &Case, const Work &Done,
                   llvm::function_ref<bool(const Work &, Loop &, Suspect &)> Judge) {
  Function &Code = Case.Code;
  for (Loop *Repeat : Code.loops().around(Done.Site))
    if (!(Done.If.Of && Repeat->isRecursion() &&
          declaresSameEntity(Done.By->Callee, Code.owner())) &&
        !Case.exempt("only one pass does it", runsInOnePass(Code, Done.Site, *Repeat)) &&
        Judge(Done, *Repeat, Case))
      return;
}

void judgeRepeated(Suspect &Case, const Call &Invocation, Cost Kind,
                   llvm::function_ref<bool(const Work &, Loop &, Suspect &)> Judge) {
  for (const Work &Done : workOf(Case.Code, Case.Out, Invocation, Kind)) {
    // A fix takes a name, so what may have one is drafted whatever this unit knows of the callee.
    const bool MayHaveFix = Kind == Cost::Scans || Kind == Cost::WalksTo;
    if (!Case.lacks("that the callee goes through the text",
                    Done.If.Of && !MayHaveFix && Case.Out.rulesOut(Done.If.Of, Done.If.Label)))
      judgeRepeated(Case, Done, Judge);
  }
}

static Report draft(Suspect &Case, const Work &Done, Loop &Repeat, const llvm::Twine &Fault) {
  Report Draft = Case.report(Done.Site, Impact::Medium,
                             Done.name() + " " + Fault +
                                 (Repeat.isRecursion() ? " at every level, so this recursion"
                                                       : " on every iteration, so this loop") +
                                 " is quadratic in its length");
  if (const Call *Driver = Repeat.driver())
    Draft.note(Driver->Site, Repeat.isRecursion() ? "the function calls itself here"
                                                  : Driver->name() + " runs it for each element");
  else
    Draft.note(Repeat.statement(), "the loop starts here");
  return Draft;
}

static void askAboutResets(Report &Draft, Suspect &Case, const Work &Growth, Loop &Repeat) {
  Function &Code = Case.Code;
  const Path *Holder = Growth.Text ? holderOfText(Code, Growth.Text) : nullptr;
  OutlastsOthers Question{Growth.If.Of};
  for (const Path *Part = Holder; Part; Part = Part->Parent) {
    if (Part->field())
      Question.Fields.push_back(fieldDetail(*Part, Case.Out));
    for (const Change *Loan : Repeat.changesOfShape(*Part)) {
      const Call *Other = Loan->By;
      if (!Other || !Other->isOwn() || Other->Callee == Growth.By->Callee || !Code.spend())
        continue;
      for (const int Number : Other->operands())
        if (Number < part::MaxParameters - 1 && Other->argument(Number) &&
            Code.paths().referent(Other->argument(Number)) == Part) {
          Question.Others.push_back(Case.Out.node<Cost>(Code, *Other, Number));
          if (Part == Holder)
            Question.Fields.push_back(NoField);
        }
    }
  }
  if (!Question.Others.empty())
    Draft.ask(Question);
}

Report reportQuadratic(Suspect &Case, const Work &Done, Loop &Repeat, const llvm::Twine &Fault,
                       const Expr *Text) {
  Function &Code = Case.Code;
  Report Draft = draft(Case, Done, Repeat, Fault);
  if (Done.If.Of)
    Draft.ask(DoesWork{Done.If});
  if (Done.Kind == Cost::Appends || Done.Kind == Cost::Rebuilds)
    askAboutResets(Draft, Case, Done, Repeat);
  // With so few passes, the time grows only as the text does.
  constexpr std::uint64_t Few = 512;
  if (const auto Passes = Repeat.maxPasses(); Passes && Passes <= Few)
    return Draft.rank(Impact::Low)
        .note(Repeat.statement(), "it makes at most " + llvm::Twine(*Passes) + " passes");
  if (const auto Room = Done.Kind == Cost::Appends ? roomOf(Code, *Done.By) : std::nullopt;
      Room > 0 && static_cast<std::uint64_t>(*Room) <= ShortText)
    return Draft.rank(Impact::Low)
        .note(Done.Site, "it keeps the text within " + llvm::Twine(*Room) + " bytes");
  if (isOnErrorPath(Code, Done.Site))
    return Draft.rank(Impact::Low);
  const bool IsInside = Done.If.Of && Done.If.Label == Done.Kind &&
                        (Done.Kind == Cost::Appends || Done.Kind == Cost::Rebuilds) &&
                        (!Text || !isText(Case.U, Text->getType()));
  Draft.ask(HowLarge{IsInside ? Node<Content>() : Contents(Code, Case.Out).of(Text),
                     IsInside ? Done.If : Work::Claim(), callerAt(Code, Done.Site, Case.Out)});
  return Draft;
}

Report rankBySize(Report Draft, Suspect &Case, const Stmt *Site, const Expr *Text) {
  return Draft.ask(
      HowLarge{Contents(Case.Code, Case.Out).of(Text), {}, callerAt(Case.Code, Site, Case.Out)});
}

void judgeStaticGrowth(Suspect &Case, const Call &Appender, Cost Kind, StringRef Fault,
                       StringRef Advice) {
  Function &Code = Case.Code;
  const auto IsPiece = [&](const Expr *Argument) { return isText(Case.U, Argument->getType()); };
  if (!Appender.isDirect() || Appender.isConstruction() ||
      (Appender.size() != 0 && llvm::none_of(Appender.Arguments, IsPiece)))
    return;
  const Node<Cost> Statics = Case.Out.node<Cost>(Code, Appender, part::Statics);
  const auto Around = Code.loops().around(Appender.Site);
  if (Around.empty() || Around.front()->isRecursion() ||
      Case.Out.rulesOut(Statics, Cost::GrowsStatic))
    return;
  Loop &Repeat = *Around.front();
  constexpr std::size_t LargeLoop = 400;
  if (Repeat.steps().size() > LargeLoop || !Code.spend(Repeat.steps().size()))
    return;
  StaticGrows Question{Statics};
  for (const Stmt *S : Repeat.steps()) {
    if (const Call *Other = Code.callAt(S);
        Other && Other->isOwn() && Other->Callee != Appender.Callee)
      Question.Others.push_back(Case.Out.node<Cost>(Code, *Other, part::Statics));
    for (const Change *Edit : Code.paths().changesAt(S))
      if (isStatic(Edit->Target->variable()))
        Question.Changed.push_back(storageKeyOf(*Edit->Target, Case.Out));
  }
  const Work Done{.Kind = Kind,
                  .Site = Appender.Site,
                  .By = &Appender,
                  .Described = Appender.Described,
                  .If = {Statics, Kind}};
  reportQuadratic(Case, Done, Repeat, Fault, nullptr)
      .ask(Question)
      .sharesCause(Case.Out.nameOf(Appender.Callee))
      .file(Advice);
}

bool judgeFieldCursor(const Work &Done, Loop &Repeat, Suspect &Case, StringRef Fault,
                      StringRef Advice) {
  Function &Code = Case.Code;
  const Path *Object = Done.Text ? Code.paths().referent(Done.Text) : nullptr;
  const FunctionDecl *Callee = Done.By->function();
  if (Done.Text ? !isCarriedOver(Code, Object, Repeat) : !Callee || Callee->isExternallyVisible())
    return false;
  const auto IsOfObject = [&](const Path *Part) {
    return Part && (Object ? Part->startsWith(*Object) : isStatic(Part->variable()));
  };
  MovesItsField Question{Done.If};
  bool DecidesEnd = Repeat.conditionAround(Done.By->Site) != nullptr;
  for (const Guard &GoesOn : Repeat.conditions())
    for (const Expr *Part : Code.all<Expr>(GoesOn.Test)) {
      const Path *Tested =
          Code.spend() && Part == bare(Part) ? Code.paths().referent(Part) : nullptr;
      DecidesEnd |= IsOfObject(Tested);
      if (IsOfObject(Tested) && isa_and_nonnull<FieldDecl, VarDecl>(Tested->Named) &&
          Repeat.motionOf(Tested).advances())
        Question.Moved.push_back(Case.Out.identityOf(cast<ValueDecl>(Tested->Named)));
    }
  if (Case.lacks("that the object decides when the loop ends", !DecidesEnd))
    return false;
  draft(Case, Done, Repeat, Fault)
      .sharesCause(mix(Case.Out.nameOf(Done.By->Callee), contentHash(Fault)))
      .ask(Question)
      .file(Advice);
  return true;
}

} // namespace stringent
