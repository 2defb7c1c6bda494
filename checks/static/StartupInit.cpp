#include "checks/analysis/Draft.h"
#include "checks/analysis/Uses.h"
#include "checks/literal/Retyping.h"
#include "checks/program/Program.h"
#include "checks/static/Tables.h"

namespace stringent {

/// For a string or an array of them.
static std::uint64_t heapOfStrings(Unit &U, const Body &Code, const Expr *Value) {
  std::uint64_t Bytes = 0;
  if (const auto Text = constantText(U, Code, Value))
    Bytes = heapBytes(U, Value->getType(), *Text);
  else if (const auto *List = as<InitListExpr>(Value))
    for (const Expr *One : List->inits())
      Bytes += heapOfStrings(U, Code, One);
  return Bytes;
}

static void run(Unit &U, const VarDecl &Variable) {
  const QualType Element = U.Context.getBaseElementType(Variable.getType());
  const Kind What = U.kindOf(Element);
  if (Variable.isStaticLocal() || !Variable.hasInit() || Element->isReferenceType() ||
      (What != Kind::String && !isContainer(What)) || Variable.getLocation().isMacroID() ||
      Variable.getTemplateInstantiationPattern() || Variable.getTLSKind() != VarDecl::TLS_None ||
      Variable.isConstexpr())
    return;
  const Body &Code = U.bodyOf(&Variable);
  const auto Text = constantText(U, Code, Variable.getInit());
  const auto Table =
      Text || Code.hasErrors() ? std::nullopt : constantTable(U, Code, Variable.getInit());
  if (Text ? Text->Units == 0 : !Table || Table->Elements == 0)
    return;
  const std::uint64_t Bytes = What == Kind::String
                                  ? heapOfStrings(U, Code, Variable.getInit())
                                  : Table->Elements * sizeOf(U.Context.VoidPtrTy, U.Context);
  Draft Found(U, &Variable, Bytes != 0 ? Impact::Medium : Impact::Low,
              "the constant " + nounFor(U, Variable.getType()) + " " + quoted(&Variable) +
                  " is built before main" + (Bytes != 0 ? ", on the heap," : "") +
                  " and destroyed at exit");
  if (!isConstObject(Variable.getType(), U.Context))
    Found.ifAllUsesSeen(&Variable).ifLacks(U.node(Question::Use, &Variable),
                                           Unknown | use::Written | use::Mutable);
  // Where several sources have a copy, that is the larger fault.
  if (isCopiedPerSource(U, Variable))
    Found.judgedOn(1);
  if (Text && U.isPrivate(&Variable) && !U.isMentionedUnseen(&Variable))
    Found.fix(retypeVariable(U, Variable, *Text, U.usesOf(&Variable)));
  Found.costs(Bytes != 0, Bytes)
      .advise(Text ? "make it a constexpr view or an array of char"
                   : "make it a constexpr array, or a static inside the function that uses it");
}

static bool judge(Program &Facts, llvm::ArrayRef<std::uint64_t> /*Subjects*/, Finding &Found) {
  return countCopies(Facts, Facts.sourcesSeeing(Found.Where.File)) < 2;
}

extern const Check StartupInit{.OnStatic = run, .Judge = judge};

} // namespace stringent
