// Infers what a function costs from what it calls.
#include "checks/program/CostInference.h"
#include "checks/program/Growth.h"
#include "checks/program/Summarise.h"
#include "checks/semantic/Strings.h"

namespace stringent {

/// Whether it only returns a number, so that a caller could keep the answer.
bool CostInference::returnsMeasure() {
  const auto FillsBuffer = [](const Change &Write) {
    return Write.Target->Indirect && Write.Target->Index;
  };
  const auto IsConstant = [&](const Expr *Value) {
    return integerValue(Value, Code.context()).has_value();
  };
  if (!Measures)
    Measures = resultTypeOf(Code.owner())->isIntegerType() &&
               !llvm::all_of(Code.results(), IsConstant) &&
               llvm::none_of(Code.paths().changes(), FillsBuffer);
  return *Measures;
}

/// Whether it keeps a position or a length for the next call.
bool CostInference::remembers() {
  return llvm::any_of(Code.paths().changes(), [&](const Change &Write) {
    const auto *Kept = dyn_cast_or_null<ValueDecl>(Write.Target->Named);
    const auto IsRead = [&](const Expr *Name) {
      return !assignmentOf(Code.consumer(Name)) || Code.wrapped(Name)->isPRValue();
    };
    return Write.How != Change::Kind::Lend && Write.How != Change::Kind::Edit && Kept &&
           !Write.Target->isAutomatic() && !isAutomatic(Kept) &&
           llvm::any_of(Code.references(Kept), IsRead);
  });
}

void CostInference::recordDecoding() {
  const Node<Cost> Itself = costOf(part::Result);
  if (llvm::any_of(Code.nodes(), [&](const Stmt *S) { return decodes(Code, S); }))
    return Out.add(Itself, Cost::Decodes);
  // A function that only hands its own text to a decoder is one too. A parser is not.
  for (const Call &Step : Code.calls())
    if (Step.isDirect() && !Step.Site->getType()->isVoidType() && Code.loops().all().empty() &&
        llvm::any_of(textArguments(Step),
                     [&](const Expr *Text) { return Code.values().inputOf(Text); }))
      Out.flow(Out.node<Cost>(Step.Callee, part::Result), Itself, {.Only = Cost::Decodes});
}

void CostInference::recordMoves() {
  for (const Change &Step : Code.paths().changes()) {
    const auto *Field = dyn_cast_or_null<ValueDecl>(Step.Target->Named);
    if (!Field || isAutomatic(Field) ||
        !(Field->getType()->isIntegerType() || isCharacters(Field->getType())))
      continue;
    const auto IsItself = [&](const Expr *Part) {
      return Part->isGLValue() && Code.paths().of(Part) == Step.Target;
    };
    const Call *Maker = Step.Value ? Code.callOf(Code.valueOf(Step.Value)) : nullptr;
    const bool Moves = Step.How == Change::Kind::Step ||
                       (Step.How == Change::Kind::Set && !(Maker && Maker->has(Trait::Allocates)) &&
                        Code.values().dependsOn(Step.Value, IsItself));
    if (const auto Operand = operandOf(Step.Target); Operand && Moves)
      Out.add(costOf(*Operand), Cost::MovesField, detailOf(*Step.Target));
  }
}

static StringRef wordsFor(Cost Kind) {
  if (Kind == Cost::Appends)
    return ", which looks for its end";
  return Kind == Cost::Rebuilds ? ", which copies or shifts all of it"
                                : ", which starts from its first byte";
}

void CostInference::inherit(const Work &Done, int Operand, Cost Label, std::uint64_t Detail) {
  const Evidence Why =
      Label == Cost::MovesField || Label == Cost::GrowsWithin
          ? Evidence()
          : Out.because(Done.Site, quoted(Code.owner()) + " hands the string to " + Done.name() +
                                       (Done.If.Of ? "" : wordsFor(Label)));
  if (Done.If.Of)
    Out.flow(Done.If.Of, costOf(Operand),
             {.Only = Done.If.Label,
              .OnlyDetail = Done.If.Detail,
              .Becomes = Label,
              .Detail = Detail,
              .Why = Why});
  else
    Out.add(costOf(Operand), Label, Detail, Why);
}

/// Whether the function moves the start of the text too, as one that keeps a cursor does.
static bool isMoved(Function &Code, const Expr *Text) {
  const Path *Start = Code.paths().of(stringOf(Code, Text));
  return Start && !Code.paths().changesOfShape(*Start).empty();
}

/// Whether the function has itself just put the text there.
static bool isNewText(Function &Code, const Work &Done) {
  const Path *Holder = holderOfText(Code, Done.Text);
  const auto Fills = [&](const Change *Edit) {
    return Edit->By && Edit->Site != Done.Site && Code.spend() &&
           (Edit->By->has(Trait::Unbounded) || startsAfresh(Code, *Edit)) &&
           Code.graph().dominates(Edit->Site, Done.Site);
  };
  return Holder && llvm::any_of(Code.paths().contentsOf(*Holder), [&](const Path *Part) {
           return llvm::any_of(Code.paths().changesOfShape(*Part), Fills);
         });
}

void CostInference::inheritReads(const Call &Invocation, bool Remembers) {
  // A parameter that has moved on is no longer the start of the caller's text.
  const auto StartOf = [&](const Work &Done) {
    const auto Operand = sourceOf(Done.Text);
    return Operand >= 0 && Done.If.Of && !Code.paths().isFixed(Parameters[*Operand]) ? std::nullopt
                                                                                     : Operand;
  };
  for (const Cost Kind : {Cost::WalksTo, Cost::CountsTo})
    for (const Work &Done : workOf(Code, Out, Invocation, Kind)) {
      const auto Operand = Done.Described->has(Trait::Remembers) ? std::nullopt : StartOf(Done);
      const auto End = Kind == Cost::CountsTo && isCharacters(Done.Amount->getType())
                           ? numberOf(variableOf(Done.Amount))
                           : std::nullopt;
      const auto Amount = Operand && !End ? amountOf(Done.Amount) : End;
      const Path *Field = Operand && Kind == Cost::WalksTo ? fieldOf(Done.Amount) : nullptr;
      if (Operand && Amount && !Remembers)
        inherit(Done, *Operand, Kind, amountDetail(*Amount));
      else if (Field && operandOf(Field) == Operand && !isMoved(Code, Done.Text))
        inherit(Done, *Operand, Cost::WalksToField, detailOf(*Field));
    }
  for (const Work &Done : workOf(Code, Out, Invocation, Cost::Scans)) {
    const auto Guards = [&](const Guard &Known) {
      return !isCharacters(relationOf(Known).Left->getType()) &&
             !isCharacter(bare(relationOf(Known).Left)->getType());
    };
    // Tests for null or for the end do not make the scan a rare one.
    if (Done.Text == Invocation.argument(Trait::Appends) || isNewText(Code, Done) ||
        (!Code.alwaysRuns(Done.Site) && Code.graph().anyGuard(Done.Site, Guards)))
      continue;
    const TextPosition Start = positionOf(Code, Code.valueOf(Done.Text));
    const Path *Field = fieldOf(Start.Offset                            ? Start.Offset
                                : isCharacters(Start.String->getType()) ? Start.String
                                                                        : nullptr);
    // A position that then skips what was measured has no byte read twice.
    const auto Skips = [&](const Change *Step) {
      const Change *Kept = Code.values().storeOf(Invocation.Site);
      return Code.values().dependsOn(Step->Value, [&](const Expr *Part) {
        return Part == Invocation.Site || (Kept && Code.paths().of(Part) == Kept->Target);
      });
    };
    if (Field && (!Invocation.has(Trait::Counts) ||
                  llvm::none_of(Code.paths().changesOfShape(*Field), Skips)))
      inherit(Done, *operandOf(Field), Cost::ScansFromField, detailOf(*Field));
    if (const auto Operand = StartOf(Done);
        Operand && !Remembers && returnsMeasure() && !Code.loops().isRepeated(Done.Site))
      inherit(Done, *Operand, Cost::Scans);
  }
}

/// Whether S lies in a block of an if, or in a switch.
static bool isInBranch(Function &Code, const Stmt *S) {
  for (; Code.parent(S) && Code.spend(); S = Code.parent(S))
    if (isa<CompoundStmt>(S) && isa<IfStmt, SwitchStmt>(Code.parent(S)))
      return true;
  return false;
}

void CostInference::inheritFields(const Call &Invocation) {
  // What a lexer does in one of its branches or handlers, as to refill its buffer, it does not do
  // for each byte.
  const Flags<Cost> OfFields =
      (Cost::MovesField | Cost::ResetsField)
          .addIf(!isInBranch(Code, Invocation.Site) && Invocation.function(),
                 Cost::WalksToField | Cost::ScansFromField);
  for (const Work &Done : workOf(Code, Out, Invocation, Cost::MovesField)) {
    const Path *Object = Done.Text ? Code.paths().referent(Done.Text) : nullptr;
    const auto Operand = Done.Text ? operandOf(Object) : part::Statics;
    // Statics are followed only within their own source, where a scanner keeps them.
    const FunctionDecl *Callee = Invocation.function();
    if (Operand && (Done.Text ? Object->Shape == Object : Callee && !Callee->isExternallyVisible()))
      Out.flow(Done.If.Of, costOf(*Operand),
               {.Only = OfFields, .Why = Out.because(Done.Site, Done.name() + " is called here")});
  }
}

void CostInference::run() {
  recordDecoding();
  if (isa<CXXConstructorDecl>(Code.owner()))
    return;
  const bool Remembers = remembers();
  recordMoves();
  recordResets();
  recordJoins();
  for (const Call &Invocation : Code.calls()) {
    if (declaresSameEntity(Invocation.Callee, Code.owner()) ||
        (!Invocation.isOwn() && Invocation.model().empty()))
      continue;
    inheritReads(Invocation, Remembers);
    inheritGrowth(Invocation);
    inheritFields(Invocation);
  }
  if (!Remembers)
    inferFromLoops();
}

void summariseCost(Function &Code, Facts &Out) {
  if (Code.isFunction())
    CostInference(Code, Out).run();
}

} // namespace stringent
