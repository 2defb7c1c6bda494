// A global is initialised from a global that another source initialises at run time.
#include "checks/core/Matchers.h"
#include "checks/program/Calls.h"

namespace stringent {

namespace {

struct NeedsAnotherSource {
  Key Global = 0;

  void transfer(auto &Stream) { Stream(Global); }

  bool decide(Ruling &Verdict) const {
    Program &Facts = Verdict.Facts;
    const auto IsCertain = [](const CallGraph::Arc &Step) {
      return !Step.When.has(Circumstance::Conditional | Circumstance::OnFailure);
    };
    const auto IsTooEarly = [&](const CallGraph::Arc &Step,
                                llvm::function_ref<CallGraph::Chain()> Steps) {
      if (!Step.What.has(Link::Needs) || !IsCertain(Step))
        return false;
      const auto Versions = Facts.symbols().definitionsOf(Step.To);
      if (Versions.empty() || !Versions.front()->Roles.has(Role::Dynamic) ||
          Versions.front().File->Source == Verdict.Source.Source)
        return false;
      Note Defined = Versions.front().File->noteOf(Versions.front()->Where);
      Defined.Message += " is initialised at run time, in another source";
      return Verdict.show(Steps()) && Verdict.show(Defined);
    };
    const auto Takes = [&](const CallGraph::Arc &Step) {
      return Step.What.has(AnyCall) && IsCertain(Step);
    };
    return !Verdict.lacks(
        "that it always uses a global which another source initialises at run time",
        !Facts.calls().search(Global, Takes, IsTooEarly));
  }
};

} // namespace

static void checkGlobal(const VarDecl &Global, Suspect &Case) {
  if (Case.lacks("that it is initialised at run time, in its source's turn",
                 !isInitialisedInTurn(Case.U, Global)) ||
      Case.exempt("a macro makes it", Global.getLocation().isMacroID()))
    return;
  Case.report(Global, Impact::High,
              "the initialiser of " + quoted(&Global) +
                  " uses a global of another source, which may not be initialised yet")
      .ask(NeedsAnotherSource{Case.Out.symbolOf(&Global)})
      .file("put the other global in a function, as a static that is built on first use");
}

void registerInitOrder(Matchers &M) {
  M.add(varDecl(hasStaticStorageDuration(), unless(isStaticLocal()), hasInitializer(expr())),
        checkGlobal);
}

} // namespace stringent
