#include "checks/static/OwnBuffer.h"

#include "checks/semantic/Graph.h"

namespace stringent {

static DeclContextLookupResult lookUp(const ASTContext &Context, StringRef Name) {
  return Context.getTranslationUnitDecl()->lookup(&Context.Idents.get(Name));
}

/// The statement around S that stands directly in a block, or null.
static const Stmt *statementAround(const Function &Code, const Stmt *S,
                                   const Stmt *Block = nullptr) {
  while (Code.parent(S) && (Block ? Code.parent(S) != Block : !isa<CompoundStmt>(Code.parent(S))))
    S = Code.parent(S);
  return Code.parent(S) ? S : nullptr;
}

/// The model's `instead` is the call, with {0} for the arguments and {1} for the storage, and then
/// the declaration of that.
static std::optional<FixPlan> useReentrant(Function &Code, const Call &Maker) {
  const auto Forms = Maker.model().words(Trait::Instead);
  const Stmt *Statement = statementAround(Code, Maker.Site, Code.callableOf(Maker.Site).Root);
  if (Forms.size() != 2 || Maker.size() != 1 || !Statement)
    return std::nullopt;
  const auto Declared = lookUp(Code.context(), StringRef(Forms[0]).split('(').first);
  if (Declared.empty())
    return std::nullopt;
  const bool TakesAddress = StringRef(Forms[0]).contains("&{0}");
  const std::string Name =
      Code.freshName(isCharacters(Maker.Site->getType()) ? "text" : "record", Maker.Site);
  FixPlan Plan(Code, "use the variant that takes a buffer");
  const auto *Variant = Declared.find_first<FunctionDecl>();
  const Expr *Value = Code.wrapped(Maker.Site);
  const Call *Taker = Code.operandOf(Value).Of;
  const bool NeedsWritable = givesWriteAccess(Value->getType()) && !(Taker && Taker->prints());
  return Plan.ruleOutIf(NeedsWritable && Variant && !givesWriteAccess(Variant->getReturnType()))
      .ruleOutIf(TakesAddress && !bare(Maker.argument(0))->isLValue() &&
                 !namedBy(Maker.argument(0)))
      .declareBefore(Statement, fillIn(Forms[1], "", Name) + ";")
      .replace(Maker.Site,
               fillIn(Forms[0],
                      TakesAddress ? Plan.operand(Maker.argument(0)) : Plan.text(Maker.argument(0)),
                      Name));
}

/// The size of the one array that a function of this unit always returns; zero if there is none.
static std::uint64_t sizeOfResult(Function &Code, const Call &Maker) {
  const FunctionDecl *Defined =
      Maker.isDirect() && Maker.function() ? Maker.function()->getDefinition() : nullptr;
  std::uint64_t Size = 0;
  for (const Expr *Value :
       Defined ? Code.unit().functionOf(Defined).results() : llvm::ArrayRef<const Expr *>()) {
    if (!bare(Value)->getType()->isConstantArrayType())
      return 0;
    Size = std::max(Size, sizeOf(bare(Value)->getType(), Code.context()));
  }
  return Size;
}

static std::optional<FixPlan> copyText(Function &Code, const Call &Maker) {
  const QualType Type = Maker.Site->getType();
  const Stmt *Statement = statementAround(Code, Maker.Site);
  const Expr *Value = Code.wrapped(Maker.Site);
  const ValueDecl *Holder = Code.initialised(Value);
  const bool IsText = Type->isPointerType() && Type->getPointeeType()->isCharType() &&
                      !Type->getPointeeType()->isSpecificBuiltinType(BuiltinType::UChar);
  // The copy is made before the statement, and ends with its block.
  const bool FitsBefore =
      Statement && isa<Expr, DeclStmt, ReturnStmt>(Statement) &&
      (Holder || Code.operandOf(Value).Of) &&
      (!isa<DeclStmt>(Statement) || cast<DeclStmt>(Statement)->isSingleDecl()) &&
      Code.graph().dominates(Code.graph().blockOf(Maker.Site), Code.graph().blockOf(Statement));
  const auto ComesFirst = [&](const BinaryOperator *Step) {
    return Step->isCommaOp() && Code.contains(Step->getRHS(), Maker.Site);
  };
  if (!IsText || !FitsBefore || llvm::any_of(Code.all<BinaryOperator>(Statement), ComesFirst))
    return std::nullopt;
  const std::string Name =
      Code.freshName(Holder ? Holder->getNameAsString() + "_copy" : "first", Maker.Site);
  FixPlan Plan(Code, "copy the first result");
  const std::string Made = Plan.text(Maker.Site);
  if (const std::uint64_t Size = sizeOfResult(Code, Maker);
      Size != 0 && !lookUp(Code.context(), "snprintf").empty())
    return Plan
        .declareBefore(Statement, "char " + Name + "[" + llvm::Twine(Size) + "];\n" +
                                      Plan.indentation(Statement->getBeginLoc()) + "snprintf(" +
                                      Name + ", sizeof " + Name + ", \"%s\", " + Made + ");")
        .replace(Maker.Site, Name);
  if (!Code.unit().language().CPlusPlus || givesWriteAccess(Value->getType()))
    return std::nullopt;
  return Plan.include("string", Maker.Site->getBeginLoc())
      .declareBefore(Statement, "const std::string " + Name + " = " + Made + ";")
      .replace(Maker.Site, Name + ".c_str()");
}

std::optional<FixPlan> giveOwnBuffer(Function &Code, const Call &Maker) {
  std::optional<FixPlan> Plan =
      Maker.has(Trait::Instead) ? useReentrant(Code, Maker) : copyText(Code, Maker);
  if (Plan)
    Plan->ruleOutIf(Usage(Code).follow(Maker.Site, Via::Pointer).has(Use::Returned))
        .unsafeBecause("the result then lasts only as long as its block, and must not be null");
  return Plan;
}

} // namespace stringent
