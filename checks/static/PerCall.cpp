#include "checks/analysis/Draft.h"
#include "checks/analysis/Flow.h"
#include "checks/analysis/Spelling.h"
#include "checks/analysis/Uses.h"
#include "checks/static/Tables.h"

namespace stringent {

static std::optional<Fix> makeStatic(Unit &U, const Body &Code, const VarDecl &Local,
                                     LabelSet Uses) {
  const FunctionDecl *Function = Code.function();
  const auto Captures = [&](const Expr *Use) {
    return isa_and_nonnull<LambdaExpr>(Code.parent(Use)) ||
           Code.closureAround(Use) != Code.closureAround(Code.declarationOf(&Local));
  };
  // In C, a constant local is no constant expression, and so cannot initialise a static.
  const bool NamesVariable = llvm::any_of(Code.all<DeclRefExpr>(Local.getInit()),
                                          [](const DeclRefExpr *Use) { return variableOf(Use); });
  if ((Uses & (use::Inserted | use::Mutable)) != 0 || (Function && Function->isConstexpr()) ||
      sharesDeclaration(U, &Local) || hasUnseenUses(U, Code, &Local) ||
      Local.getStorageClass() != SC_None || Local.hasAttrs() ||
      !isa_and_nonnull<CompoundStmt>(Code.parent(Code.declarationOf(&Local))) ||
      llvm::any_of(Code.references(&Local), Captures) || (!U.language().CPlusPlus && NamesVariable))
    return std::nullopt;
  // A static object is destroyed at exit, perhaps before another destructor calls this function.
  // In a recursion, its address may tell one level from another.
  const bool Plain =
      Local.getType().isDestructedType() == QualType::DK_none &&
      ((Uses & use::Identified) == 0 || (Uses & use::Addressed) == 0 || !Code.recursiveCall());
  Rewrite Edits(U, "build it once", Plain ? Safety::Safe : Safety::Unsafe);
  addConst(U, Edits, Local, "static ");
  return Edits.finish();
}

static void checkVariable(Unit &U, const Body &Code, const VarDecl &Local) {
  const auto Cost = Local.hasLocalStorage() && !Local.isImplicit() &&
                            !Local.getType().isVolatileQualified() &&
                            !Code.references(&Local).empty()
                        ? costOfConstant(U, Code, Local.getType(), Local.getInit())
                        : std::nullopt;
  if (!Cost || U.isLibraryText(Local.getLocation()))
    return;
  const Frequency How = frequencyOf(U, Code, Code.declarationOf(&Local));
  constexpr LabelSet Changes = use::Written | use::Freed | use::Returned;
  Usage Uses(U, Code);
  const LabelSet Labels = Uses.follow(&Local, Via::Object).labels();
  if (How.Rare || (!isConstObject(Local.getType(), U.Context) && hasUnseenUses(U, Code, &Local)) ||
      (Labels & (Changes | (isContainer(U.kindOf(Local.getType())) ? use::Copied : 0))) != 0 ||
      llvm::none_of(Code.references(&Local),
                    [&](const Expr *Use) { return Code.isEvaluated(Use); }))
    return;
  const Key Node = Uses.record(U.node(Question::Use, &Local));
  const bool IsPattern = U.kindOf(Local.getType()) == Kind::Pattern;
  Draft(U, &Local, How.Level,
        "the constant " + nounFor(U, Local.getType()) + " " + quoted(&Local) + " is " +
            (IsPattern ? "compiled " : "rebuilt ") + How.Words +
            (IsPattern || Cost->Allocations != 0 ? ", on the heap"
                                                 : " (" + std::to_string(Cost->Bytes) + " bytes)"))
      .costs(Cost->Allocations, Cost->Bytes)
      .ifLacks(Node, Changes)
      .fix(makeStatic(U, Code, Local, Labels))
      .fixIfLacks(Node, use::Inserted | use::Mutable)
      .advise((Labels & use::Inserted) != 0
                  ? "make it static const, and read it with find(), since [] adds missing keys"
                  : "make it static const");
}

static void checkTemporary(Unit &U, const Body &Code, const Call &Builder) {
  const Expr *Whole = Code.withCasts(Builder.Site);
  const auto [Taker, Number] = Code.callTaking(Whole);
  if (!Taker || !costOfConstant(U, Code, Builder.Site->getType(), Builder.Site) ||
      (Usage(U, Code).follow(Whole, Via::Object).labels() & use::Written) != 0 ||
      U.kindOf(Taker->Site->getType()) == Kind::Pattern ||
      (!Taker->InLibrary && !Code.wrapped(Whole)->isGLValue()))
    return;
  if (const Frequency How = frequencyOf(U, Code, Whole); !How.Rare)
    Draft(U, Code.owner(), Whole, How.Level, "this constant pattern is compiled " + How.Words)
        .costs(1, 0)
        .advise("keep it in a static const variable");
}

static void run(Unit &U, const Body &Code) {
  for (const VarDecl *Local : Code.locals())
    checkVariable(U, Code, *Local);
  for (const Call &One : Code.calls())
    if (isa<CXXConstructExpr>(One.Site) && U.kindOf(One.Site->getType()) == Kind::Pattern)
      checkTemporary(U, Code, One);
}

extern const Check PerCall{.OnBody = run};

} // namespace stringent
