// Infers that a function copies a text whole, and returns it joined with more.

#include "checks/program/CostInference.h"
#include "checks/program/Growth.h"
#include "checks/semantic/Strings.h"
#include "checks/semantic/Usage.h"

namespace stringent {

/// Whether it looks for something in the text. Such a function has to read all of it anyway.
bool CostInference::examines(const ParmVarDecl &Text) {
  Usage Uses(Code);
  Uses.follow(&Text, Text.getType()->isPointerType() ? Via::Pointer : Via::Object);
  const auto Looks = [&](const Expr *E) {
    const Call *Reader = Code.callAt(E);
    if (Reader && Reader->has(Trait::Finds))
      return Uses.reaches(Reader->source());
    return isCharacter(E->getType()) && innerOf(E) && Uses.reaches(innerOf(E)) &&
           Code.loops().isRepeated(E);
  };
  return isText(Code.unit(), Text.getType()) && llvm::any_of(Code.all<Expr>(), Looks);
}

/// Those of which the source is all, and not a part that starts or ends elsewhere.
llvm::SmallVector<int, 2> CostInference::parametersCopiedIn(const Expr *Source) {
  llvm::SmallVector<int, 2> Numbers;
  const auto Add = [&](const Expr *Start) {
    if (const auto Operand = sourceOf(Start);
        Operand >= 0 && Code.paths().isFixed(Parameters[*Operand]))
      Numbers.push_back(*Operand);
  };
  const Expr *Whole = stringOf(Code, Source);
  if (const Expr *List = rangeOf(Code, namedBy(baseOf(Whole))))
    Add(List);
  else if (isText(Code.unit(), Whole->getType()) && !isa<MemberExpr>(Whole))
    Add(Whole);
  // Each piece of a braced list may be wrapped in any way.
  else if (!Code.all<InitListExpr>(Source).empty())
    llvm::for_each(Code.all<DeclRefExpr>(Source), Add);
  llvm::erase_if(Numbers, [&](int Number) { return examines(*Parameters[Number]); });
  return Numbers;
}

void CostInference::recordCopies(const Call &Copier, bool Joins) {
  const Expr *Target =
      Copier.isOwn() ? (Copier.Object ? Copier.Object : Copier.argument(0))
                     : Copier.argument(Copier.has(Trait::Appends) ? Trait::Appends : Trait::Into);
  const auto IsCopy = [&](const Expr *Part) {
    return Part == Copier.Site ||
           (isLocal(namedBy(Part)) && Target && namedBy(Part) == holderOf(Target));
  };
  const bool IsReturned = llvm::any_of(Code.results(), [&](const Expr *Value) {
    return llvm::any_of(Code.all<Expr>(Value), IsCopy) ||
           llvm::any_of(Code.all<Expr>(Code.valueOf(Value)), IsCopy);
  });
  // A size that is not the text's own makes it a piece, unless the caller is trusted with that.
  const auto IsLength = [&](const Expr *Part) {
    return Code.callAt(Part) && Code.callAt(Part)->has(Trait::Counts);
  };
  const Expr *Limit = Copier.argument(Trait::Limit);
  const bool IsAll = !Limit || Code.values().dependsOn(Limit, IsLength);
  const bool Returns = IsReturned && IsAll && (Joins || Code.loops().all().empty());
  if (!Returns && !resultTypeOf(Code.owner())->isVoidType())
    return;
  const Cost Label = Returns ? Cost::Joins : Cost::Copies;
  const auto Why = [&] {
    return Out.because(Copier.Site, quoted(Code.owner()) + " copies all of it here");
  };
  llvm::SmallVector<const Expr *, 4> Sources = copiedBy(Code, Copier);
  if (Copier.isLibrary() && Copier.has(Trait::Appends) && Copier.size() != 0)
    Sources.push_back(Copier.argument(Copier.Object ? 0 : std::min(1, Copier.size() - 1)));
  for (const Expr *Source : Sources)
    for (const int Operand :
         Source &&Source != Target ? parametersCopiedIn(Source) : llvm::SmallVector<int, 2>())
      Out.add(costOf(Operand), Label, 0, Why());
  if (!Copier.isDirect() || (Returns && !Joins))
    return;
  for (const int Number : llvm::seq(std::min(Copier.written(), part::MaxParameters - 1)))
    if (mayHoldText(Code.unit(), Copier.argument(Number)->getType()))
      for (const int Operand : parametersCopiedIn(Copier.argument(Number)))
        Out.flow(Out.node<Cost>(Code, Copier, Number), costOf(Operand),
                 {.Only = Returns ? Cost::Joins | Cost::Copies : Flags(Cost::Copies),
                  .Becomes = Label,
                  .Why = Why()});
}

/// A variadic function that gives new text, as its result or through its first argument, has
/// formatted or joined the strings that it was given.
void CostInference::recordFormatting() {
  constexpr int MostPieces = 8;
  const QualType First = Parameters.front()->getType();
  const bool Gives =
      First->isPointerType() && isCharacters(First->getPointeeType()) && givesWriteAccess(First);
  const QualType Result = resultTypeOf(Code.owner());
  if (!Gives &&
      !(isText(Code.unit(), Result) && (givesWriteAccess(Result) || Result->isRecordType())))
    return;
  const auto *Start = llvm::find_if(Code.calls(), [](const Call &Invocation) {
    return Invocation.function() && Invocation.function()->getIdentifier() &&
           Invocation.function()->getName().ends_with("va_start");
  });
  if (Start == Code.calls().end())
    return;
  // With no format, the last named parameter is the first piece.
  const int Fixed = static_cast<int>(Parameters.size()) - (Code.all<VAArgExpr>().empty() ? 0 : 1);
  for (const int Operand :
       llvm::seq(std::min(Fixed, MostPieces), std::min(Fixed + MostPieces, 2 * MostPieces)))
    Out.add(
        costOf(Operand), Cost::Joins, 0,
        Out.because(Start->Site, quoted(Code.owner()) + " makes new text of all its arguments"));
}

void CostInference::recordJoins() {
  const auto HoldsText = [&](const ParmVarDecl *Parameter) {
    return mayHoldText(Code.unit(), Parameter->getType());
  };
  const auto IsPiece = [&](const ParmVarDecl *Parameter) {
    const auto IsTakenForText = [&](const Expr *Name) {
      return isCharacters(Code.wrapped(Code.withCasts(Name))->getType());
    };
    return isText(Code.unit(), Parameter->getType()) ||
           (Parameter->getType()->isVoidPointerType() &&
            llvm::any_of(Code.references(Parameter), IsTakenForText));
  };
  if (llvm::none_of(Parameters, HoldsText))
    return;
  if (Code.function() && Code.function()->isVariadic())
    return recordFormatting();
  const QualType Result = resultTypeOf(Code.owner());
  if (!Result->isVoidType() && !isText(Code.unit(), Result))
    return;
  // Only a function that is given several pieces is there to join them.
  const bool Joins =
      llvm::count_if(Parameters, IsPiece) > 1 ||
      (Parameters.size() == 1 && isHandle(Code.unit(), Parameters.front()->getType()) &&
       !IsPiece(Parameters.front()));
  for (const Call &Copier : Code.calls())
    if ((Copier.isDirect() || !Copier.model().empty()) && Code.spend())
      recordCopies(Copier, Joins);
}

} // namespace stringent
