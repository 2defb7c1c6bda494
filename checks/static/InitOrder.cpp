#include "checks/analysis/Draft.h"
#include "checks/program/Program.h"
#include "checks/static/Effects.h"

#include "clang/AST/Attr.h"

namespace stringent {

static bool isDynamic(const VarDecl &Variable) {
  const auto *Construct = dyn_cast_or_null<CXXConstructExpr>(Variable.getInit());
  return Variable.hasInit() && !Variable.getInit()->isValueDependent() &&
         !Variable.getInit()->containsErrors() && !Variable.hasConstantInitialization() &&
         !(Construct && Construct->getConstructor()->isTrivial() && Construct->getNumArgs() == 0) &&
         !Variable.evaluateValue();
}

static void run(Unit &U, const VarDecl &Variable) {
  // A header's variable is initialised in each source that sees it, before that source's own.
  if (!U.language().CPlusPlus || Variable.isStaticLocal() ||
      Variable.getTLSKind() != VarDecl::TLS_None || Variable.hasAttr<InitPriorityAttr>() ||
      Variable.getTemplateInstantiationPattern() || !U.isInMainFile(&Variable) ||
      !isDynamic(Variable))
    return;
  const std::uint64_t File = contentHash(U.Out.Source);
  U.fact(U.node(Question::Dynamic, &Variable), Yes, File,
         U.because(U.placeOf(Variable.getLocation()),
                   quoted(&Variable) + " is initialised at run time, in another source"));
  if (Variable.getLocation().isMacroID())
    return;
  const Key Node = U.node(Question::Effects, &Variable);
  recordEffects(U, U.bodyOf(&Variable), Node);
  Draft(U, &Variable, Impact::High,
        "the initialiser of " + quoted(&Variable) +
            " uses a global of another source, which may not be initialised yet")
      .judgedOn({Node, File})
      .advise("put the other global in a function, as a static that is built on first use");
}

static bool judge(Program &Facts, llvm::ArrayRef<std::uint64_t> Subjects, Finding &Found) {
  for (const std::uint64_t File : Facts.details(Subjects[0], effect::Needs))
    if (File != Subjects[1]) {
      const std::vector<Note> Chain = Facts.evidence(Subjects[0], effect::Needs, File);
      Found.Notes.insert(Found.Notes.begin(), Chain.begin(), Chain.end());
      return true;
    }
  return false;
}

extern const Check InitOrder{.OnStatic = run, .Judge = judge};

} // namespace stringent
