// Infers that a function adds to a text of its caller's, or starts one afresh.
#include "checks/program/Buffers.h"
#include "checks/program/Contents.h"
#include "checks/program/CostInference.h"
#include "checks/program/Growth.h"
#include "checks/semantic/Occasions.h"
#include "checks/semantic/Strings.h"

namespace stringent {

std::uint64_t fieldDetail(const Path &Storage, Facts &Out) {
  return Storage.field() ? Out.identityOf(Storage.field()) : NoField;
}

void CostInference::recordResets() {
  for (const Change &Edit : Code.paths().changes()) {
    const auto Operand = Edit.Target->Indirect ? operandOf(Edit.Target) : std::nullopt;
    const Expr *Aimed = Edit.How == Change::Kind::Set ? assignmentOf(Edit.Site).Target : nullptr;
    if (!Operand || Operand == part::Statics || Edit.How == Change::Kind::Lend ||
        (Aimed && !isCharacter(Aimed->getType()) && !mayHoldText(Code.unit(), Aimed->getType())))
      continue;
    const auto IsFirstUse = [&](const Guard &Known) {
      const Relation Holds = relationOf(Known);
      const Path *Tested = Code.paths().of(Holds.Left);
      return Holds.Operator == BO_EQ && Tested && Edit.Target->startsWith(*Tested) &&
             (!Holds.Right || isNull(Holds.Right, Code.context()));
    };
    if (startsAfresh(Code, Edit) &&
        (Code.isStraight() || !Code.graph().anyGuard(Edit.Site, IsFirstUse)))
      Out.add(costOf(*Operand), Cost::ResetsField, fieldDetail(*Edit.Target, Out));
  }
}

/// Whether the test lets the caller choose, by a code or by a length that it knows; or holds only
/// while the text is empty or starts with a mark.
bool CostInference::isOptional(const Work &Done, const Guard &Known) {
  const Relation Holds = relationOf(Known);
  if (Known.Case || Holds.Operator != BO_EQ)
    return Known.Case && numberOf(variableOf(Known.Test));
  const QualType Tested = bare(Holds.Left)->getType();
  if (!isCharacter(Tested))
    return Tested->isIntegerType() && numberOf(variableOf(Holds.Left));
  return innerOf(Holds.Left) && !Code.loops().isRepeated(Known.Test) &&
         holderOfText(Code, innerOf(Holds.Left)) == holderOfText(Code, Done.Text);
}

/// Whether the function is there to do this work. One that does it when a buffer is full, the
/// first time, on failure or as a step of a larger task does not do it on most calls.
bool CostInference::isThereFor(const Work &Done) {
  const auto IsSeldom = [&](const Guard &Known) {
    const Relation Holds = relationOf(Known);
    const bool ComparesSizes = BinaryOperator::isRelationalOp(Holds.Operator) &&
                               !integerValue(Holds.Left, Code.context()) &&
                               !integerValue(Holds.Right, Code.context());
    const auto IsOwn = [&](const Call &Test) {
      return Test.isOwn() && !Code.contains(Done.Site, Test.Site);
    };
    const auto IsItsCondition = [&](const Loop *Repeat) {
      return Code.contains(conditionOf(Repeat->statement()), Known.Test);
    };
    const Path *Flag = Holds.Right ? nullptr : Code.paths().of(Holds.Left);
    const auto SettlesIt = [&](const Change *Store) {
      return Store->How == Change::Kind::Set && !Store->Declares &&
             integerValue(Store->Value, Code.context()) &&
             Code.graph().canFollow(Done.Site, Store->Site);
    };
    return isOptional(Done, Known) ||
           (Flag && !Flag->isAutomatic() &&
            llvm::any_of(Code.paths().changesOfShape(*Flag), SettlesIt)) ||
           (ComparesSizes && llvm::none_of(Code.loops().allAround(Done.Site), IsItsCondition)) ||
           (llvm::any_of(Code.callsWithin(Known.Test), IsOwn) &&
            Code.contains(Code.parent(Code.statementOf(Known.Test)), Done.Site));
  };
  // An appender is given what it adds.
  const auto IsGiven = [&](const Expr *Operand) {
    const auto IsPiece = [&](const Expr *Part) {
      const auto Source = isa<DeclRefExpr>(Part) ? numberOf(namedBy(Part)) : std::nullopt;
      const QualType Type = Part->getType();
      return Source && Source != operandOf(holderOfText(Code, Done.Text)) &&
             (isText(Code.unit(), Type) ||
              (Type->isPointerType() && isCharacters(Type->getPointeeType())));
    };
    return Operand != Done.Text && isText(Code.unit(), Operand->getType()) &&
           Code.values().dependsOn(Operand, IsPiece);
  };
  if (Code.alwaysRuns(Done.Site))
    return true;
  const bool IsHandedOn = Done.If.Of && Done.If.Label == Done.Kind;
  return (!IsHandedOn || llvm::any_of(Done.By->Arguments, IsGiven)) &&
         !isOnErrorPath(Code, Done.Site) && !Code.graph().anyGuard(Done.Site, IsSeldom);
}

/// Whether the next call finds in the static all that this one leaves there.
bool CostInference::keepsGrowing(const Path &Holder, const Work &Done) {
  const auto Empties = [&](const Change *Edit) {
    return Edit->Site != Done.Site && Code.graph().canFollow(Done.Site, Edit->Site) &&
           startsAfresh(Code, *Edit) && !isa_and_nonnull<VarDecl>(namedBy(Edit->Value));
  };
  const auto Moves = [](const Change *Edit) { return Edit->How != Change::Kind::Lend; };
  const auto IsText = [&](const Expr *Given) { return isText(Code.unit(), Given->getType()); };
  const auto MayRefill = [&](const Call &Earlier) {
    return Earlier.isOwn() && llvm::none_of(Earlier.Arguments, IsText) && &Earlier != Done.By &&
           Code.spend() && !Code.contains(Done.Site, Earlier.Site) &&
           Code.graph().dominates(Earlier.Site, Done.Site);
  };
  return !Done.By->has(Trait::Shifts) && llvm::none_of(Code.calls(), MayRefill) &&
         (&Holder == Holder.Root ||
          llvm::none_of(Code.paths().changesOfShape(*Holder.Root), Moves)) &&
         llvm::none_of(Code.paths().contentsOf(Holder), [&](const Path *Part) {
           return llvm::any_of(Code.paths().changesOfShape(*Part), Empties);
         });
}

/// Whether the function may itself have put other text there, before it comes to the work.
static bool isEmptiedBefore(Function &Code, const Path &Holder, const Work &Done) {
  const auto Empties = [&](const Change *Edit) {
    // A reader that takes from the front of its buffer fills that as it goes.
    if (Done.By->has(Trait::Shifts) && !Done.By->has(Trait::Inserts) && Edit->By &&
        Edit->By->has(Trait::Appends))
      return true;
    // Another function that is given the bare characters may as well write them anew.
    const bool MayOverwrite = Edit->How == Change::Kind::Lend && Edit->By && !Done.If.Of &&
                              Edit->Target->Parent == &Holder && !Holder.Parent &&
                              isa_and_nonnull<ParmVarDecl>(Holder.variable()) &&
                              isCharacters(Holder.variable()->getType());
    const bool SetsFirst = Edit->How == Change::Kind::Set && Edit->Target->Parent == &Holder &&
                           !Edit->Target->Index && !Edit->Target->Named &&
                           integerValue(Edit->Value, Code.context());
    return (MayOverwrite || SetsFirst || startsAfresh(Code, *Edit)) && Edit->Site != Done.Site &&
           Code.graph().canFollow(Edit->Site, Done.Site);
  };
  return llvm::any_of(Code.paths().contentsOf(Holder), [&](const Path *Part) {
    return llvm::any_of(Code.paths().changesOfShape(*Part), Empties);
  });
}

void CostInference::inheritGrowth(const Call &Invocation) {
  for (const Cost Kind : {Cost::Appends, Cost::Rebuilds})
    for (const Work &Done : workOf(Code, Out, Invocation, Kind)) {
      const Path *Holder = holderOfText(Code, Done.Text);
      // One that adds text at a length that it keeps has nothing to look for.
      const Expr *Offset = positionOf(Code, Code.valueOf(Done.Text)).Offset;
      if (Kind == Cost::Appends && Offset && !Code.numberOf(Offset))
        continue;
      const auto Operand = operandOf(Holder);
      // A string that is passed by value is the function's own.
      if (!Operand || (!Holder->Parent && !Holder->Indirect && Operand >= 0 &&
                       (Kind == Cost::Rebuilds || !isCharacters(Parameters[*Operand]->getType()))))
        continue;
      // One of many texts, which other arguments choose, is not the same from call to call.
      const bool IsChosen = Holder->Shape != Holder;
      const bool IsClaimedInside = Done.If.Of && Done.If.Label == Kind;
      if (IsChosen || isEmptiedBefore(Code, *Holder, Done) || !isThereFor(Done))
        continue;
      inherit(Done, *Operand, Kind, IsClaimedInside ? 0 : Contents(Code, Out).of(Done.Text).Id);
      for (const Path *Part = Holder;
           Part && (Part->field() || (Part == Holder && !IsClaimedInside)); Part = Part->Parent)
        inherit(Done, *Operand, Cost::GrowsWithin, fieldDetail(*Part, Out));
      if (IsClaimedInside)
        Out.flow(Done.If.Of, costOf(*Operand), {.Only = Cost::Shrinks | Cost::GrowsWithin});
      else if (Kind == Cost::Rebuilds && shrinks(Done))
        Out.add(costOf(*Operand), Cost::Shrinks);
      if (Operand == part::Statics && keepsGrowing(*Holder, Done))
        inherit(Done, part::Statics, Cost::GrowsStatic, storageKeyOf(*Holder, Out));
    }
}

} // namespace stringent
