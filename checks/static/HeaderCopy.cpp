#include "checks/analysis/Draft.h"
#include "checks/analysis/Spelling.h"
#include "checks/program/Program.h"
#include "checks/static/Tables.h"

namespace stringent {

/// Smaller tables cost less than the trouble of sharing them.
static constexpr std::uint64_t BigTable = 256;

static bool isBuiltAtRunTime(const VarDecl &Variable) {
  return Variable.getLangOpts().CPlusPlus &&
         Variable.getType()->getBaseElementTypeUnsafe()->isRecordType() &&
         Variable.getType().isDestructedType() != QualType::DK_none;
}

static bool isWorthSharing(Unit &U, const VarDecl &Variable) {
  if (!isCopiedPerSource(U, Variable) || Variable.getLocation().isMacroID())
    return false;
  if (isBuiltAtRunTime(Variable))
    return U.kindOf(Variable.getType()->getBaseElementTypeUnsafe()->getCanonicalTypeInternal()) !=
           Kind::None;
  return sizeOf(Variable.getType(), U.Context) >= BigTable ||
         !isConstObject(Variable.getType(), U.Context);
}

static void recordUse(Unit &U, const Body &Code, llvm::SmallPtrSetImpl<const Decl *> &Seen,
                      int Depth) {
  constexpr int MaxDepth = 2;
  for (const DeclRefExpr *Use : Code.all<DeclRefExpr>()) {
    const VarDecl *Variable = variableOf(Use);
    if (!isStatic(Variable) || Variable->isExternallyVisible() || U.Models.owns(Variable) ||
        !isWorthSharing(U, *Variable) || !Code.isEvaluated(Use))
      continue;
    U.fact(U.node(Question::Users, Variable), Yes, contentHash(U.Out.Source));
    if (!Variable->getType()->isArrayType() && !Code.changes(Variable).empty())
      U.fact(U.node(Question::Use, Variable), use::Written);
  }
  for (const Call &One : Code.calls())
    if (const FunctionDecl *Helper = One.function();
        Depth < MaxDepth && Helper && !One.InLibrary && !U.isPrivate(Helper) &&
        !(Helper->isTemplateInstantiation() && Depth != 0) && Seen.insert(Helper).second)
      if (const Body *Inner = U.definitionOf(Helper); Inner && !U.isInMainFile(Inner->owner()))
        recordUse(U, *Inner, Seen, Depth + 1);
}

/// The compiler drops a plain variable that a source does not use, itself or through the header's
/// functions, so the users must be counted.
static void recordUsers(Unit &U, const Body &Code) {
  llvm::SmallPtrSet<const Decl *, 16> Seen;
  if (U.isInMainFile(Code.owner()))
    recordUse(U, Code, Seen, 0);
}

static std::optional<Fix> makeInline(Unit &U, const VarDecl &Variable) {
  if (!U.language().CPlusPlus17 || Variable.isInAnonymousNamespace() ||
      sharesDeclaration(U, &Variable) || Variable.isInline() ||
      !isConstObject(Variable.getType(), U.Context) || Variable.isInExternCContext())
    return std::nullopt;
  // The name becomes an external one, which another header or an older standard may not allow.
  Rewrite Edits(U, "keep one copy for the program", Safety::Unsafe);
  if (Variable.getStorageClass() == SC_Static)
    return Edits.replace(findSpecifier(U, &Variable, "static"), "inline").finish();
  return Edits.insertBefore(Variable.getBeginLoc(), "inline ").finish();
}

static void run(Unit &U, const VarDecl &Variable) {
  if (!isWorthSharing(U, Variable))
    return;
  const std::uint64_t Bytes = sizeOf(Variable.getType(), U.Context);
  const bool Built = isBuiltAtRunTime(Variable);
  Draft Found(U, &Variable, Impact::Medium,
              quoted(&Variable) + " is defined in a header, so each source has its own");
  if (!Built && Bytes < BigTable)
    Found.ifHas(U.node(Question::Use, &Variable), use::Written);
  Found.costs(Built, Bytes)
      .judgedOn({Built ? 0 : U.node(Question::Users, &Variable), U.node(Question::Use, &Variable)})
      .fix(makeInline(U, Variable))
      .advise(U.language().CPlusPlus17
                  ? "make it inline, or define it in one source and declare it extern here"
                  : "define it in one source, and declare it extern here");
}

static bool judge(Program &Facts, llvm::ArrayRef<std::uint64_t> Subjects, Finding &Found) {
  const std::size_t Copies = Subjects[0] == 0
                                 ? countCopies(Facts, Facts.sourcesSeeing(Found.Where.File))
                                 : countCopies(Facts, Facts.details(Subjects[0], Yes));
  Found.Cost = {Found.Cost.Allocations * Copies, Found.Cost.Bytes * Copies};
  Found.Message += ": " + std::to_string(Copies) + " copies, " + std::to_string(Found.Cost.Bytes) +
                   " bytes" + (Subjects[0] == 0 ? ", each built at start-up" : "");
  if (Subjects[0] != 0 && (Facts.kinds(Subjects[1]) & use::Written) != 0) {
    Found.Message += ", and none sees what is written to another";
    Found.Level = Impact::High;
  }
  return Copies > 1;
}

extern const Check HeaderCopy{.OnBody = recordUsers, .OnStatic = run, .Judge = judge};

} // namespace stringent
