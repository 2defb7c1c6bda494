// An array is never written, but is not const.
#include "checks/core/Matchers.h"
#include "checks/core/Storage.h"
#include "checks/program/Uses.h"
#include "checks/semantic/ConstantTable.h"
#include "checks/semantic/Effects.h"
#include "checks/semantic/Values.h"
#include "checks/static/HeaderVariables.h"

namespace stringent {

namespace {

/// Adds const to each pointer and parameter through which a table is reached.
class ConstSpreader {
public:
  explicit ConstSpreader(FixPlan &Plan) : Plan(Plan) {}

  void spread(const Usage &Uses) {
    Function &Code = Uses.code();
    Plan.ruleOutIf(Uses.has(Use::Mutable) &&
                   (Code.isInstantiation() || Code.owner()->isTemplated()));
    for (const Expr *Where : Uses.placesOf(Use::Mutable)) {
      const Body::Operand Given = Code.operandOf(Where);
      const Assignment Store = assignmentOf(Code.parent(Where));
      const auto *Local =
          dyn_cast_or_null<VarDecl>(Store ? namedBy(Store.Target) : Code.initialised(Where));
      if (Given.Of)
        spreadToParameter(Code.unit(), *Given.Of, Given.Number);
      else if (!isAutomatic(Local))
        Plan.ruleOutIf(true);
      else if (isa<ParmVarDecl>(Local))
        Plan.ruleOutIf(!Done.contains(Local));
      else if (Done.insert(Local).second)
        retype(Code, *Local);
    }
    Plan.ruleOutIf(Uses.has(Use::Hidden));
  }

private:
  void retype(Function &Code, const VarDecl &Pointer) {
    addConstToTarget(Plan, Code.unit(), Pointer);
    Plan.ruleOutIf(hasUnseenUses(Code, Pointer).Level != Answer::No);
  }

  void spreadToParameter(Unit &U, const Call &Taker, int Number) {
    const FunctionDecl *Helper =
        Taker.isDirect() && Taker.function() ? Taker.function()->getDefinition() : nullptr;
    const auto IsCall = [&](const Unit::Reference &Named) {
      const auto *Outer = dyn_cast_or_null<CallExpr>(Named.Code->consumer(Named.Name));
      return Outer && Named.Code->contains(Outer->getCallee(), Named.Name);
    };
    const bool IsOursToChange = Helper && !isa<CXXMethodDecl>(Helper) && U.isPrivate(Helper) &&
                                !Helper->getPrimaryTemplate() &&
                                Helper->getDeclContext()
                                    ->getRedeclContext()
                                    ->lookup(Helper->getDeclName())
                                    .isSingleResult() &&
                                llvm::all_of(U.referencesTo(Helper), IsCall);
    Plan.ruleOutIf(!IsOursToChange);
    if (!IsOursToChange || !Done.insert(Helper->getParamDecl(Number)).second)
      return;
    Function &Code = U.functionOf(Helper);
    const ParmVarDecl &Parameter = *Helper->getParamDecl(Number);
    Plan.ruleOutIf(hasUnseenUses(Code, *Helper).Level != Answer::No);
    retype(Code, Parameter);
    for (const FunctionDecl *Version : Helper->redecls())
      if (Version != Helper && Version->hasWrittenPrototype())
        addConstToTarget(Plan, U, *Version->getParamDecl(Number));
    spread(Usage(Code).follow(&Parameter,
                              Parameter.getType()->isReferenceType() ? Via::Object : Via::Pointer));
  }

  FixPlan &Plan;
  llvm::SmallPtrSet<const VarDecl *, 4> Done;
};

} // namespace

static std::optional<FixPlan> makeConst(Function &Code, const VarDecl &Table) {
  Unit &U = Code.unit();
  // In C++, const would also change the linkage of an exported name.
  if ((!U.isPrivate(&Table) && !Table.isStaticLocal()) ||
      !llvm::hasSingleElement(Table.redecls()) || U.Text.sharesDeclaration(Table))
    return std::nullopt;
  FixPlan Plan(Code, "make it const");
  addConst(Plan, U, Table);
  Plan.safeUnless({hasUnseenUses(Code, Table), mayDiffer(U, Table.getType())});
  ConstSpreader Spreader(Plan);
  llvm::SmallPtrSet<const Function *, 8> Users;
  for (const Unit::Reference &Named : U.referencesTo(&Table)) {
    if (!Users.insert(Named.Code).second)
      continue;
    Usage Uses(*Named.Code);
    Spreader.spread(Uses.follow(namedBy(Named.Name), Via::Object));
    Plan.beware(isSubjectTo(Uses, Leaks | Use::Written | Use::Returned, quoted(&Table)))
        .beware(changesOverloads(*Named.Code, Table));
  }
  return Plan;
}

static void checkTable(const VarDecl &Table, Suspect &Case) {
  constexpr std::uint64_t FewBytes = 4;
  Function &Code = Case.Code;
  const QualType Type = Table.getType();
  const QualType Element = Case.U.Context.getBaseElementType(Type);
  const std::uint64_t Bytes = sizeOf(Type, Case.U.Context);
  if (Element.isConstQualified() || Element.isVolatileQualified() ||
      Type.isDestructedType() != QualType::DK_none || Code.isInstantiation() ||

      Case.exempt("a macro or an attribute places it",
                  Table.getLocation().isMacroID() || Table.hasAttrs()) ||
      Case.lacks("a table of constants",
                 Bytes < FewBytes || constantElements(Code, Table.getInit()) < 2U))
    return;
  const Node<Use> Uses = Case.Out.node<Use>(&Table);
  Report Draft =
      Case.report(Table, Impact::Low,
                  "nothing writes the " + nounFor(Case.U, Type) + " " + quoted(&Table) +
                      ", yet its " + llvm::Twine(Bytes) + " bytes sit in writable memory");
  // The optimiser does as much for a private table of pointers that is only indexed.
  if ((Case.U.isPrivate(&Table) || Table.isStaticLocal()) && Element->isPointerType())
    Draft.needs("a use that keeps the compiler from making it read-only", Uses, Use::Addressed);
  if (isCopiedPerSource(Case.U, Table))
    Draft.ask(HasOneCopy());
  Draft.needsAllUsesOf(Table)
      .unless("it may be written", Uses, Use::Unknown | Use::Written | Use::Freed)
      .costs(0, Bytes)
      .fix(makeConst(Code, Table))
      .file("make it const, so that it is shared between processes and safe from stray writes");
}

void registerWritable(Matchers &M) {
  M.add(
      varDecl(hasStaticStorageDuration(), hasInitializer(expr()),
              hasType(qualType(unless(referenceType()), anyOf(hasCanonicalType(constantArrayType()),
                                                              isOfKind(Kind::Array))))),
      checkTable);
}

} // namespace stringent
