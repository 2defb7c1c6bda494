// Whether compilers move a count out of its loop. test/e2e/test_claims.py checks the rule against
// what GCC and Clang do.
#include "checks/semantic/Actions.h"
#include "checks/utf8/LoopFixes.h"

#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/SetVector.h"

namespace stringent {
namespace {

struct IsHoisted {
  /// The project's functions that the loop calls.
  std::vector<Key> Callees;
  Evidence Why;

  void transfer(auto &Stream) { Stream(Callees, Why); }
  bool decide(Ruling &Verdict) const {
    const bool DependedOnRun = Verdict.Facts.takeDependsOnRun();
    const auto IsHarmless = [&](Key Callee) {
      return !Verdict.Facts.calls().effectsOf(Callee).has(AnyWrite | Effect::Acts);
    };
    if (llvm::all_of(Callees, IsHarmless)) {
      Verdict.Result.Level = Impact::Low;
      Verdict.show(Verdict.Source.noteOf(Why));
    }
    Verdict.Facts.takeDependsOnRun();
    Verdict.Result.NeedsWholeRun |= DependedOnRun;
    return true;
  }
};

/// What each loop does that keeps a compiler from hoisting.
class Obstacles {
public:
  struct OfLoop {
    bool Any = false;
    llvm::SmallSetVector<const NamedDecl *, 4> Callees;
  };

  explicit Obstacles(Function &Code) : Code(Code) {}

  const OfLoop &in(const Stmt *Statement) {
    const auto [Entry, New] = ByLoop.try_emplace(Statement);
    if (New)
      forEachAction(Code, Statement,
                    [&, Entry = Entry](const Action &Done) { add(Done, Entry->second); });
    return Entry->second;
  }

private:
  void add(const Action &Done, OfLoop &Total) const {
    // A compiler sees into a function only where it has the body.
    const auto *Callee = dyn_cast_or_null<FunctionDecl>(Done.Callee);
    const FunctionDecl *Defined = Callee ? Callee->getDefinition() : nullptr;
    if (Defined && (Defined->isFirstDecl() || Code.unit().isInMainFile(Code.owner())))
      Total.Callees.insert(Callee);
    // GCC takes a local array for something that the text could lie in.
    const bool IsInRegister = Done.Own && Done.Own->getType()->isScalarType();
    const bool IsOtherConfiguration = !Done.Site;
    Total.Any |= Done.Own ? !IsInRegister
                          : (Done.Callee && !Total.Callees.contains(Callee)) ||
                                (Done.Does.has(AnyWrite | Effect::Acts) && !IsOtherConfiguration);
  }

  Function &Code;
  std::map<const Stmt *, OfLoop> ByLoop;
};

} // namespace

void lowerIfHoisted(Report &Draft, Suspect &Case, const Work &Count, Loop &Repeat) {
  Function &Code = Case.Code;
  const NamedDecl *Counter = Count.By->Callee;
  const bool IsKnownPure =
      Counter && (Counter->hasAttr<PureAttr>() ||
                  (Count.By->function() && Count.By->function()->getBuiltinID() != 0));
  if (!Case.U.PP.isMacroDefined("__OPTIMIZE__") || !IsKnownPure ||
      !Count.Described->has(Trait::Counts) ||
      !Code.contains(conditionOf(Repeat.statement()), Count.Site) ||
      &Code.graph().blockOf(Count.Site) != Repeat.header())
    return;
  const Obstacles::OfLoop &Does = Code.indexed<Obstacles>().in(Repeat.statement());
  if (Does.Any)
    return;
  IsHoisted Question{
      {},
      Case.Out.because(Count.Site, "an optimising compiler counts only once here, since the loop "
                                   "stores nothing through a pointer")};
  for (const NamedDecl *Callee : Does.Callees)
    Question.Callees.push_back(Case.Out.symbolOf(Callee));
  Draft.ask(Question);
}

} // namespace stringent
