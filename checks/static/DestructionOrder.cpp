// The destructor of a static uses another static, which is destroyed before it.
#include "checks/core/Matchers.h"
#include "checks/program/Calls.h"

namespace stringent {

namespace {

/// Statics are destroyed in the reverse of the order in which they were built.
struct OutlivesWhatItUses {
  Key Static = 0;
  /// What runs its constructor: the global itself, or the function of a local static.
  Key Builder = 0;

  void transfer(auto &Stream) { Stream(Static, Builder); }

  /// Whether the constructor, or an earlier global of the same source, may build the other first.
  bool isBuiltFirst(Key Other, Ruling &Verdict) const {
    CallGraph &Calls = Verdict.Facts.calls();
    const Route Uses{.Last = Link::Reads | Link::Needs | Link::Writes | Link::FillsLazily};
    const auto IsEarlier = [&](const Definition &Defined) {
      return Defined.Roles.has(Role::StartsUp) &&
             Defined.Where.Offset < Verdict.Result.Where.Offset &&
             Calls.leads(Defined.Symbol, Other, Uses);
    };
    return Calls.leads(Builder, Other, Uses) || llvm::any_of(Verdict.Source.Definitions, IsEarlier);
  }

  /// Whether code other than the destructor comes to the last function of the chain.
  static bool isAlsoUsedEarlier(const CallGraph::Chain &Steps, const CallGraph &Calls) {
    return llvm::any_of(llvm::drop_begin(Steps, 2), [&](const CallGraph::Arc *Step) {
      return llvm::any_of(Calls.into(Step->To), [&](const CallGraph::Arc *Other) {
        return Other->From != Step->From && Other->What.has(AnyCall);
      });
    });
  }

  /// Why the static at the end of the chain is gone by then; empty if it is not.
  StringRef reasonFor(const Sourced<Definition> &Other, const CallGraph::Chain &Steps,
                      Ruling &Verdict) const {
    if (Other->Roles.has(Role::OnFirstUse))
      return !Verdict.exempt("the other static is built first, and so destroyed last",
                             isBuiltFirst(Other->Symbol, Verdict)) &&
                     isAlsoUsedEarlier(Steps, Verdict.Facts.calls())
                 ? " is built on first use, which is later, and so is destroyed earlier"
                 : "";
    // A local static is built after every global, and a header's global before those of the source.
    if (Builder != Static || Other->Roles.has(Role::InHeader))
      return "";
    if (Other.File->Source != Verdict.Source.Source)
      return " is in another source, and may be destroyed earlier";
    return Other->Where.Offset > Verdict.Result.Where.Offset
               ? " is defined later, and so is destroyed earlier"
               : "";
  }

  bool decide(Ruling &Verdict) const {
    Program &Facts = Verdict.Facts;
    const Key Self = Facts.symbols().resolve(Static);
    const auto Takes = [&](const CallGraph::Arc &Step) {
      if (Step.From == Self)
        return Step.What.has(Link::Destroys);
      return Step.What.has(AnyCall) && !Step.When.has(Circumstance::OnFailure) &&
             (Step.What.has(Link::Calls) || !Step.When.has(Circumstance::Conditional));
    };
    const auto IsGone = [&](const CallGraph::Arc &Step,
                            llvm::function_ref<CallGraph::Chain()> ChainToHere) {
      const bool IsUse = Step.From != Self && Step.To != Self &&
                         Step.What.has(Link::Needs | Link::Reads) &&
                         !Step.When.has(Circumstance::OnFailure);
      const auto Versions =
          IsUse ? Facts.symbols().definitionsOf(Step.To) : llvm::ArrayRef<Sourced<Definition>>();
      if (Versions.empty() || !Versions.front()->Roles.has(Role::Destructible))
        return false;
      const CallGraph::Chain Steps = ChainToHere();
      const auto Doubts = llvm::count_if(Steps, [](const CallGraph::Arc *Part) {
        return Part->When.has(Circumstance::Conditional);
      });
      const StringRef Reason = Doubts > 1 ? "" : reasonFor(Versions.front(), Steps, Verdict);
      if (Reason.empty())
        return false;
      Note Defined = Versions.front().File->noteOf(Versions.front()->Where);
      Verdict.Result.Message += Defined.Message + ", which may be destroyed by then";
      Defined.Message += Reason;
      Verdict.Result.Cause = mix(Step.To, contentHash(Verdict.Result.Check));
      if (Doubts != 0 || Builder != Static || !Versions.front()->Roles.has(Role::Owning))
        Verdict.Result.Level = Impact::Medium;
      return Verdict.show(Steps) && Verdict.show(Defined);
    };
    if (Facts.calls().search(Static, Takes, IsGone))
      return true;
    Verdict.lacks("that its destructor uses a static which is destroyed first",
                  Verdict.silence().empty());
    return false;
  }
};

} // namespace

static void checkStatic(const VarDecl &Static, Suspect &Case) {
  if (classesDestroyedWith(Case.U, Static.getType()).empty() ||
      Static.isNoDestroy(Case.U.Context) || Static.hasAttr<InitPriorityAttr>())
    return;
  const Key Symbol = Case.Out.symbolOf(&Static);
  Case.report(Static, Impact::High, "destroying " + quoted(&Static) + " at exit uses ")
      .ask(OutlivesWhatItUses{Symbol,
                              Static.isStaticLocal()
                                  ? callerAt(Case.Code, Case.Code.declarationOf(&Static), Case.Out)
                                  : Symbol})
      .file("use the other static in this one's constructor, so that it is built first, or never "
            "destroy it");
}

void registerDestructionOrder(Matchers &M) {
  M.add(varDecl(hasStaticStorageDuration(), hasInitializer(expr()), isOwnCode(),
                unless(hasType(referenceType()))),
        checkStatic);
}

} // namespace stringent
