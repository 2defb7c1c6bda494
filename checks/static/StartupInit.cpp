// A global string or container is built from constants before main.
#include "checks/core/Matchers.h"
#include "checks/core/Retyping.h"
#include "checks/semantic/ConstantTable.h"
#include "checks/semantic/Effects.h"
#include "checks/static/HeaderVariables.h"

namespace stringent {

/// For a string or an array of them.
static std::uint64_t heapOfStrings(Function &Code, const Expr *Value) {
  if (const auto Text = constantText(Code, Value))
    return heapBytes(Code.unit(), Value->getType(), *Text);
  std::uint64_t Bytes = 0;
  if (const auto *List = as<InitListExpr>(Value))
    for (const Expr *Element : List->inits())
      Bytes += heapOfStrings(Code, Element);
  return Bytes;
}

static std::optional<FixPlan> useLiteral(Function &Code, const VarDecl &Variable,
                                         const ConstantText &Text) {
  Unit &U = Code.unit();
  std::optional<FixPlan> Plan =
      U.isPrivate(&Variable) ? retypeVariable(Code, Variable, Text, U.referencesTo(&Variable))
                             : std::nullopt;
  for (const Unit::Reference &Named :
       Plan ? U.referencesTo(&Variable) : llvm::ArrayRef<Unit::Reference>())
    Plan->beware(isSubjectTo(Usage(*Named.Code).follow(Named.Name, Via::Object), UnfitForLiteral,
                             "its text"));
  return Plan;
}

static void checkGlobal(const VarDecl &Variable, Suspect &Case) {
  Function &Code = Case.Code;
  const QualType Type = Variable.getType();
  const Kind What = Code.kindOf(Case.U.Context.getBaseElementType(Type));
  if ((What != Kind::String && !isContainer(What)) ||
      Case.exempt("a macro makes it", Variable.getLocation().isMacroID()))
    return;
  const auto Text = constantText(Code, Variable.getInit());
  const std::uint64_t Elements =
      Text ? Text->Units : constantElements(Code, Variable.getInit()).value_or(0);
  if (Case.lacks("that it is built from constants", Elements == 0))
    return;
  const std::uint64_t Bytes = What == Kind::String
                                  ? heapOfStrings(Code, Variable.getInit())
                                  : Elements * sizeOf(Case.U.Context.VoidPtrTy, Case.U.Context);
  Report Draft = Case.report(Variable, Bytes != 0 ? Impact::Medium : Impact::Low,
                             "the constant " + nounFor(Case.U, Type) + " " + quoted(&Variable) +
                                 " is built before main" + (Bytes != 0 ? ", on the heap," : "") +
                                 " and destroyed at exit");
  if (!isConstObject(Type))
    Draft.needsAllUsesOf(Variable).unless("it is changed", Case.Out.node<Use>(&Variable),
                                          Use::Unknown | Use::Written | Use::Mutable);
  if (isCopiedPerSource(Case.U, Variable))
    Draft.ask(HasOneCopy());
  Draft.costs(Bytes != 0, Bytes)
      .fix(Text ? useLiteral(Code, Variable, *Text) : std::nullopt)
      .file(Text ? "make it a constexpr view or an array of char"
                 : "make it a constexpr array, or a static inside the function that uses it");
}

void registerStartupInit(Matchers &M) {
  M.add(varDecl(hasStaticStorageDuration(), hasInitializer(expr()),
                unless(anyOf(isStaticLocal(), isConstexpr(), isTemplateInstantiation(),
                             hasType(referenceType())))),
        checkGlobal);
}

} // namespace stringent
