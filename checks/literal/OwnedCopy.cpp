#include "checks/literal/OwnedCopy.h"

#include "checks/semantic/Effects.h"
#include "checks/semantic/Values.h"

namespace stringent {

static std::optional<ConstantText> sourceText(Function &Code, const Call &Copier, Trait Role) {
  auto Text = constantText(Code, Copier.argument(Role));
  const bool HasConversion =
      Text && Copier.has(Trait::Format) &&
      (Text->Pieces.size() != 1 || Text->literal()->getBytes().contains('%'));
  return HasConversion ? std::nullopt : Text;
}

/// Whether the block has just the room that the text needs.
static bool fitsExactly(Function &Code, const Expr *Block, const ConstantText &Text) {
  const Call *Allocator = Code.callOf(Block);
  const auto *New = as<CXXNewExpr>(Block);
  const Expr *Size = New ? New->getArraySize().value_or(nullptr) : nullptr;
  if (Allocator && Allocator->size() == 1)
    Size = Allocator->argument(0);
  return Code.numberOf(Size) == static_cast<std::int64_t>(Text.Units + 1);
}

/// Whether the use of a pointer only sets it, or asks whether it is null.
static bool leavesBlockAlone(Function &Code, const Expr *Name) {
  const Expr *Value = Code.wrapped(Name);
  const Stmt *Outer = Code.parent(Value);
  if (const auto *Binary = dyn_cast_or_null<BinaryOperator>(Outer))
    return Binary->isLogicalOp() || assignmentOf(Binary).Target == Value ||
           (Binary->isEqualityOp() &&
            (isNull(Binary->getLHS(), Code.context()) || isNull(Binary->getRHS(), Code.context())));
  const auto *Unary = dyn_cast_or_null<UnaryOperator>(Outer);
  const auto *Choice = dyn_cast_or_null<ConditionalOperator>(Outer);
  return Value->getType()->isBooleanType() || isa_and_nonnull<IfStmt>(Outer) ||
         (Unary && Unary->getOpcode() == UO_LNot) || (Choice && Choice->getCond() == Value);
}

/// The first call that fills the block, if it writes the whole of a literal there before any read.
static std::optional<OwnedCopy> filledCopy(Function &Code, const VarDecl &Local,
                                           const Expr *Block) {
  for (const Expr *Name : Code.references(&Local)) {
    const auto *Address = dyn_cast_or_null<UnaryOperator>(Code.consumer(Name));
    const auto [Filler, Number] = Code.operandOf(addressedBy(Address) ? Address : Name);
    if (!Filler || !Filler->lists(Trait::Into, Number))
      continue;
    const bool Allocates = Filler->has(Trait::Duplicates);
    const auto Text = sourceText(Code, *Filler, Allocates ? Trait::Duplicates : Trait::Copies);
    const Expr *Limit = Filler->argument(Trait::Limit);
    const auto ComesAfter = [&, Filler = Filler](const Expr *Other) {
      const bool IsFree = Code.operandOf(Code.withCasts(Other)).Of &&
                          Code.operandOf(Code.withCasts(Other)).Of->has(Trait::Frees);
      return Code.contains(Filler->Site, Other) || Code.graph().dominates(Filler->Site, Other) ||
             IsFree || leavesBlockAlone(Code, Other);
    };
    if (!Text ||
        (Limit && integerValue(Limit, Code.context()) <= static_cast<std::int64_t>(Text->Units)) ||
        !llvm::all_of(Code.references(&Local), ComesAfter))
      return std::nullopt;
    return OwnedCopy{*Text, Filler, nullptr, !Allocates,
                     !Allocates && !fitsExactly(Code, Block, *Text)};
  }
  return std::nullopt;
}

static std::optional<OwnedCopy> copyMadeBy(Function &Code, const VarDecl &Local,
                                           const Expr *Value) {
  const Call *Maker = Code.callOf(Value);
  while (Maker && Maker->returns("argument") && Maker->Object)
    Maker = Code.callOf(Value = Maker->Object);
  const auto *New = as<CXXNewExpr>(Value);
  if (!Value || (New && New->isArray()) ||
      (Maker && Maker->has(Trait::Allocates) && !Maker->has(Trait::Writes)))
    return isCharacters(Local.getType()) ? filledCopy(Code, Local, Value) : std::nullopt;
  if (Maker && Maker->isConstruction() && Maker->size() == 1)
    New = as<CXXNewExpr>(Maker->argument(0));
  std::optional<ConstantText> Text;
  if (New && Code.kindOf(New->getAllocatedType()) == Kind::String)
    Text = constantText(Code, New->getInitializer());
  else if (Maker && Maker->has(Trait::Duplicates) &&
           (Maker->size() <= 1 || Maker->has(Trait::Format)))
    Text = sourceText(Code, *Maker, Trait::Duplicates);
  else if (Maker && Maker->isDirect() && Maker->size() == 1 && isCharacters(Local.getType()))
    Text = constantText(Code, Maker->argument(0));
  // make_unique of any class is given arguments; only that of a string copies them.
  if (!Text || (Local.getType()->isRecordType() &&
                Code.kindOf(elementOf(Local.getType(), Code.context())) != Kind::String))
    return std::nullopt;
  return OwnedCopy{*Text, nullptr, Maker && !New && Maker->isDirect() ? Maker->Callee : nullptr,
                   isCharacters(Local.getType())};
}

std::optional<OwnedCopy> ownedCopyIn(Function &Code, const VarDecl &Local) {
  const Change *Only = nullptr;
  bool IsSetByCall = false;
  if (Code.references(&Local).empty())
    return std::nullopt;
  for (const Change *Listed : Code.paths().changesOfShape(*Code.paths().of(&Local))) {
    if (Listed->How == Change::Kind::Set &&
        (!Listed->Value ||
         (Local.getType()->isAnyPointerType() && isNull(Listed->Value, Code.context()))))
      continue;
    IsSetByCall = Listed->How == Change::Kind::Edit && Listed->By->has(Trait::Duplicates);
    // An assignment whose value is used gives the copy a second owner.
    const bool IsUsed =
        !Listed->Declares && !IsSetByCall &&
        isa_and_nonnull<Expr, ReturnStmt, DeclStmt>(Code.consumer(cast<Expr>(Listed->Site)));
    if (std::exchange(Only, Listed) || (Listed->How != Change::Kind::Set && !IsSetByCall) || IsUsed)
      return std::nullopt;
  }
  std::optional<OwnedCopy> Copy =
      Only ? copyMadeBy(Code, Local, IsSetByCall ? nullptr : Only->Value) : std::nullopt;
  if (Copy)
    Copy->IsDirect &= Only->Declares;
  return Copy;
}

/// Could it matter that the call, and its arguments, are gone?
static Hazard isMissed(Function &Code, const Expr *Removed) {
  const Call *Invocation = Code.callOf(Removed);
  const auto *New = as<CXXNewExpr>(Removed);
  Hazard Risk = Hazard::maybeIf(Invocation && Invocation->Callee &&
                                    !Code.unit().Models.owns(Invocation->Callee) &&
                                    !Invocation->model().isUsers(),
                                (Invocation ? Invocation->name() : "") +
                                    " is the project's own, and may do more than the library's");
  for (const Expr *Argument : Invocation ? Invocation->Arguments : llvm::ArrayRef<const Expr *>())
    Risk |= hasEffect(Code, Argument);
  const Expr *Count = New ? New->getArraySize().value_or(nullptr) : nullptr;
  const auto Varies = [&](const Expr *Size) {
    return Size && Size->getType()->isIntegerType() && !Code.numberOf(Size);
  };
  if (Count)
    Risk |= hasEffect(Code, Count);
  Risk |= Hazard::maybeIf(Varies(Count) || (Invocation && Invocation->has(Trait::Allocates) &&
                                            llvm::any_of(Invocation->Arguments, Varies)),
                          "a size that is too large would no longer fail");
  Risk |= Hazard::yesIf(New && New->getNumPlacementArgs() != 0, "the block is not its own");
  return Risk;
}

std::optional<FixPlan> pointAtLiteral(Function &Code, const VarDecl &Local, const OwnedCopy &Copy,
                                      const Usage &Uses) {
  Unit &U = Code.unit();
  if (!Copy.IsDirect || !Copy.Text.Plain || Copy.Wrapper || Uses.has(Use::Mutable) ||
      U.Text.sharesDeclaration(Local) || Local.hasAttrs() ||
      Code.isInstantiation(Local.getInit()) || !Copy.Text.literal()->isOrdinary() ||
      !U.Context.hasSameUnqualifiedType(Local.getType()->getPointeeType(), U.Context.CharTy))
    return std::nullopt;
  FixPlan Plan(Code, "point at the literal, and free nothing");
  Plan.replace(Local.getSourceRange(),
               "const char *" + Local.getName() + " = " + spell(Plan, Copy.Text))
      .safeUnless({isMissed(Code, Local.getInit()), hasUnseenUses(Code, Local),
                   mayDiffer(Code.unit(), Local.getType()->getPointeeType()),
                   isSubjectTo(Uses, Flags(UnfitForLiteral).addIf(Copy.IsPadded, Use::Overread),
                               "the copy")});
  for (const Expr *Free : Uses.placesOf(Use::Freed)) {
    const Call *Release = Code.callAt(Free);
    // Under another name, it may be another block that is freed.
    Plan.ruleOutIf(variableOf(Release ? Release->argument(Trait::Frees)
                                      : cast<CXXDeleteExpr>(Free)->getArgument()) != &Local)
        .removeStatement(Free)
        .beware(isMissed(Code, Free));
  }
  if (Copy.Filler)
    Plan.removeStatement(Copy.Filler->Site).beware(isMissed(Code, Copy.Filler->Site));
  // With const, a call could pick another overload, strchr could give another type, and so could
  // auto.
  for (const Expr *Name :
       U.language().CPlusPlus ? Code.references(&Local) : llvm::ArrayRef<const Expr *>()) {
    const Call *Taker = Code.operandOf(Name).Of;
    const bool StaysWritable = givesWriteAccess(Code.wrapped(Name)->getType());
    if (Taker && Taker != Copy.Filler && !Taker->has(Trait::Frees) && StaysWritable)
      Plan.ruleOutIf(!Taker->prints());
    Plan.beware(Hazard::maybeIf(StaysWritable && Code.initialised(Code.wrapped(Name)),
                                "another variable takes its type from " + quoted(&Local)));
  }
  return Plan;
}

} // namespace stringent
