#include "checks/program/Growth.h"

#include "checks/semantic/Loops.h"
#include "checks/semantic/Strings.h"
#include "checks/semantic/Values.h"

namespace stringent {

static bool reallocates(const Call *Maker) {
  return Maker && Maker->has(Trait::Allocates) && Maker->has(Trait::Writes);
}

const Path *holderOfText(Function &Code, const Expr *Text) {
  llvm::SmallPtrSet<const Expr *, 4> Seen;
  const Path *Holder = nullptr;
  while (Text && Seen.insert(Text).second) {
    Text = positionOf(Code, Text).String;
    if (const Call *Maker = Code.callAt(Text); reallocates(Maker)) {
      Text = Maker->argument(Trait::Writes);
      continue;
    }
    const bool IsRecord = Text->getType()->isPointerType() && !isCharacters(Text->getType()) &&
                          Code.kindOf(Text->getType()) == Kind::None;
    const Path *Named = IsRecord ? Code.paths().pointee(Text) : Code.paths().of(Text);
    Holder = Named ? Named : Holder;
    // Only a local that has no other value is a mere name for that one.
    const bool IsName = variableOf(Text)
                            ? isLocal(variableOf(Text)) && Code.paths().isFixed(variableOf(Text))
                            : Named && Named->isAutomatic() && namedBy(Text) &&
                                  Code.paths().changesOfShape(*Named).size() == 1;
    if (!IsName || !Text->getType()->isAnyPointerType())
      break;
    Text = Code.valueOf(Text);
  }
  return Holder;
}

static bool mentions(Function &Code, const Expr *Value, const Path &Holder) {
  return Code.values().dependsOn(Value, [&](const Expr *Part) {
    return Part->isGLValue() && Code.paths().of(Part) == &Holder;
  });
}

bool startsAfresh(Function &Code, const Change &Edit) {
  const Path &Target = *Edit.Target;
  if (Edit.How == Change::Kind::Set && Edit.Value && !Edit.Value->getType()->isAnyPointerType() &&
      bare(Edit.Value)->getType()->isArithmeticType())
    return !Target.Index && !Target.Named && integerValue(Edit.Value, Code.context()) == 0;
  if (Edit.How == Change::Kind::Set)
    return Edit.Declares || !mentions(Code, Edit.Value, Target);
  if (Edit.How != Change::Kind::Edit || !Edit.By || Target.Index)
    return false;
  const Call &Editor = *Edit.By;
  const Path &Holder = Target.Named || !Target.Parent ? Target : *Target.Parent;
  const auto IsOld = [&](const Expr *Copied) { return holderOfText(Code, Copied) == &Holder; };
  const bool Fills = Editor.argument(Trait::Into) &&
                     Code.paths().referent(Editor.argument(Trait::Into)) == &Target;
  return Editor.has(Trait::Clears) ||
         (Editor.has(Trait::Cuts) && Code.numberOf(Editor.argument(Trait::Cuts)) == 0) ||
         (Fills && llvm::none_of(copiedBy(Code, Editor), IsOld));
}

/// Whether text is written at the position that the length gives.
static bool isWriteOffset(Function &Code, const Expr *Length, const Path &Holder) {
  const Expr *Position = Length;
  for (const auto *Outer = dyn_cast_or_null<Expr>(Code.consumer(Position));
       isa_and_nonnull<BinaryOperator, CastExpr, ArraySubscriptExpr, UnaryOperator>(Outer) &&
       !assignmentOf(Outer);
       Outer = dyn_cast_or_null<Expr>(Code.consumer(Position)))
    Position = Outer;
  const auto [Writer, Number] = Code.operandOf(Position);
  if (Position->getType()->isPointerType())
    return Writer && Writer->lists(Trait::Into, Number) && holderOfText(Code, Position) == &Holder;
  const Assignment Store = assignmentOf(Code.consumer(Position));
  return isCharacter(Position->getType()) && Store.Plain && bare(Store.Target) == Position &&
         integerValue(Store.Value, Code.context()) != 0 &&
         holderOfText(Code, innerOf(Position)) == &Holder &&
         !(as<ArraySubscriptExpr>(Position) &&
           as<BinaryOperator>(as<ArraySubscriptExpr>(Position)->getIdx()));
}

void addAppends(Function &Code, Facts &Out, const Work &Any, llvm::SmallVectorImpl<Work> &Works) {
  // A search for the terminator finds the end too.
  if (const Call &Search = *Any.By; Search.has(Trait::Finds) && Search.size() == 2 &&
                                    integerValue(Search.argument(1), Code.context()) == 0 &&
                                    Search.source() && isCharacters(Search.Site->getType())) {
    const auto [Writer, Number] = Code.operandOf(Search.Site);
    if (Writer && Writer->lists(Trait::Into, Number))
      Works.emplace_back(Any).Text = Search.source();
  }
  for (Work Scan : workOf(Code, Out, *Any.By, Cost::Scans)) {
    Scan.Kind = Cost::Appends;
    if (Scan.Text == Any.By->argument(Trait::Appends)) {
      Works.push_back(Scan);
      continue;
    }
    if (!Any.By->Site->getType()->isIntegerType() || !isCharacters(Scan.Text->getType()))
      continue;
    const Path *Holder = holderOfText(Code, Scan.Text);
    llvm::SmallVector<const Expr *> Lengths{Any.By->Site};
    for (const Change *Store : Code.values().storesOf(Any.By->Site))
      if (Store->Target->isAutomatic() && isLocal(Store->Target->variable()))
        llvm::copy_if(Code.references(dyn_cast_or_null<ValueDecl>(Store->Target->Named)),
                      std::back_inserter(Lengths), [&](const Expr *Name) {
                        return Code.spend() && Code.values().reaching(Name).isOnly(Store);
                      });
    if (Holder && llvm::any_of(Lengths, [&](const Expr *Length) {
          return isWriteOffset(Code, Length, *Holder);
        }))
      Works.push_back(Scan);
  }
}

/// The text that a search has left positions of in a local; or else that operand itself.
static const Expr *textBehind(Function &Code, const Expr *Match) {
  const VarDecl *Local = Match->getType()->isRecordType() ? variableOf(Match) : nullptr;
  for (const Expr *Name : isLocal(Local) && !isText(Code.unit(), Match->getType())
                              ? Code.references(Local)
                              : llvm::ArrayRef<const Expr *>())
    if (const auto [Search, Number] = Code.operandOf(Name);
        Search && Search->lists(Trait::EndPointer, Number))
      return Search->argument(0);
  return Match;
}

llvm::SmallVector<const Expr *, 4> copiedBy(Function &Code, const Call &Invocation) {
  llvm::SmallVector<const Expr *, 4> Copied;
  const auto Add = [&](const Expr *Operand) {
    const Call *Inner = Code.callOf(stringOf(Code, Operand));
    // A string that is moved from is extended in place.
    if (Inner && (Inner->has(Trait::Joins) || Inner->has(Trait::Slices)))
      Copied.append(copiedBy(Code, *Inner));
    else if (!Inner || !Operand->isXValue() || !Inner->Site->isGLValue())
      Copied.push_back(textBehind(Code, Operand));
  };
  if (!Invocation.isLibrary() || !Code.spend())
    return Copied;
  if (Invocation.has(Trait::Joins) ||
      (Invocation.has(Trait::Format) &&
       (Invocation.has(Trait::Into) || Invocation.has(Trait::Duplicates)))) {
    for (const int Number : Invocation.operands())
      if (const Expr *Operand = Invocation.argument(Number);
          Operand && Operand != Invocation.argument(Trait::Into) &&
          isText(Code.unit(), Operand->getType()))
        Add(Operand);
  } else if (Invocation.has(Trait::Slices)) {
    // A piece of a given size is the rest only if that size is worked out from the whole.
    const Expr *Size = Invocation.argument(Trait::Slices);
    const Path *Whole = Invocation.source() ? holderOfText(Code, Invocation.source()) : nullptr;
    const auto *Difference = as<BinaryOperator>(Code.valueOf(Size));
    while (Difference && Difference->getOpcode() == BO_Sub &&
           as<BinaryOperator>(Difference->getLHS()))
      Difference = as<BinaryOperator>(Difference->getLHS());
    const Call *Count = Difference && Difference->getOpcode() == BO_Sub
                            ? Code.callOf(Code.valueOf(Difference->getLHS()))
                            : nullptr;
    const bool IsRest =
        !Size || integerValue(Size, Code.context()).value_or(0) < 0 ||
        (Whole && Count && Count->has(Trait::Counts) && holderOfText(Code, Count->Object) == Whole);
    if (IsRest && Invocation.source() && Code.kindOf(Invocation.Site->getType()) != Kind::View)
      Add(Invocation.source());
  } else if (const Expr *Source = Invocation.argument(
                 Invocation.has(Trait::Into) ? Trait::Copies : Trait::Duplicates)) {
    Add(Source);
  }
  return Copied;
}

/// The call that gives a position, behind conversions such as that to a constant iterator.
static const Call *callBehind(Function &Code, const Expr *Position) {
  const Call *Maker = Code.callOf(Position);
  while (Maker && Maker->isConstruction() && Maker->size() == 1)
    Maker = Code.callOf(Maker->argument(0));
  return Maker;
}

/// Whether the position is at the start or stays put, so that all the rest must move.
static bool isFront(Function &Code, const Call &Editor) {
  const int Number = *Editor.model().number(Trait::Shifts) + 1;
  const Expr *Position = Editor.argument(Number);
  if (!Position)
    return false;
  if (isCharacter(Position->getType()) ||
      !(Position->getType()->isIntegerType() || isHandle(Code.unit(), Position->getType())) ||
      Editor.has(Trait::Appends))
    return true;
  const Call *Start = callBehind(Code, Position);
  // With no count, erasing takes all the rest and moves nothing.
  if (!Start || !Start->Object)
    return Editor.written() > Number + 1 && Code.numberOf(Position) == 0;
  const Call *End = callBehind(Code, Editor.argument(Number + 1));
  const bool TakesAll = End && End->size() == 0 && !End->has(Trait::Begins) &&
                        !Editor.has(Trait::Inserts) &&
                        isSame(End->Object, Editor.Object, Code.context());
  return Start->has(Trait::Begins) && !TakesAll;
}

static void addShift(Function &Code, Work Shift, llvm::SmallVectorImpl<Work> &Works) {
  const Call &Editor = *Shift.By;
  if (Editor.has(Trait::Shifts) && isFront(Code, Editor)) {
    Shift.Text = Editor.argument(Trait::Shifts);
    if (Shift.Text)
      Works.push_back(Shift);
    return;
  }
  // The rest of a block is moved to its start, by a size that is no constant.
  const Expr *Target = Editor.argument(Trait::Into);
  const Expr *Source = Editor.argument(Trait::Copies);
  if (!Target || !Source || Editor.has(Trait::Format) || positionOf(Code, Target).Offset ||
      !isCharacters(bare(Target)->getType()) || Code.numberOf(Editor.argument(Trait::Limit)))
    return;
  // What lies past the old end has only just come.
  if (const Call *End = Code.callOf(Code.valueOf(positionOf(Code, Code.valueOf(Target)).Offset));
      End && End->has(Trait::Counts))
    return;
  const Path *Block = Code.paths().of(stringOf(Code, Target));
  Shift.Text = Target;
  const auto IsNewBlock = [&](const Change *Store) {
    return Store->How == Change::Kind::Set &&
           (Code.callOf(Store->Value) || as<CXXNewExpr>(Store->Value)) &&
           Code.loops().isRepeated(Store->Site);
  };
  // What a function finds from other things than text is no position in the block.
  const auto IsLookedUp = [&](const Expr *Value) {
    const Call *Finder = Code.callAt(Value);
    return Finder && Finder->isOwn() && llvm::none_of(Finder->Arguments, [](const Expr *Argument) {
             return isCharacters(Argument->getType());
           });
  };
  if (Block && mentions(Code, Source, *Block) && !IsLookedUp(Code.valueOf(Source)) &&
      llvm::none_of(Code.paths().changesOfShape(*Block), IsNewBlock))
    Works.push_back(Shift);
}

std::optional<std::int64_t> roomOf(Function &Code, const Call &Append) {
  const Expr *Size =
      Append.isLibrary() && Append.size() == 3 ? Code.valueOf(Append.argument(2)) : nullptr;
  if (!as<BinaryOperator>(Size) && !Append.Site->getType()->isIntegerType())
    return std::nullopt;
  while (!Code.numberOf(Size) && as<BinaryOperator>(Size) &&
         as<BinaryOperator>(Size)->getOpcode() == BO_Sub)
    Size = as<BinaryOperator>(Size)->getLHS();
  return Code.numberOf(Size);
}

bool shrinks(const Work &Rebuild) {
  const Call &Editor = *Rebuild.By;
  const bool AddsText =
      Editor.has(Trait::Joins) || Editor.has(Trait::Format) || Editor.has(Trait::Inserts);
  return Editor.isLibrary() && !AddsText &&
         (Editor.has(Trait::Shifts) || Editor.has(Trait::Slices) || Editor.has(Trait::Limit));
}

void addRebuilds(Function &Code, Facts &Out, const Work &Any, llvm::SmallVectorImpl<Work> &Works) {
  const Call &Maker = *Any.By;
  // A variadic function of the project's may give its text as asprintf does.
  const bool Prints = Maker.isDirect() && Maker.function() && Maker.function()->isVariadic() &&
                      addressedBy(Maker.argument(0)) &&
                      isCharacters(addressedBy(Maker.argument(0))->getType());
  const Expr *Target = Prints ? Maker.argument(0) : Maker.argument(Trait::Into);
  if (Maker.isLibrary() && (Maker.has(Trait::Shifts) || Target))
    addShift(Code, Any, Works);
  if (!Target && !isText(Code.unit(), Maker.Site->getType()))
    return;
  llvm::SmallVector<Work, 2> Copies;
  if (Maker.isOwn())
    Copies = workOf(Code, Out, Maker, Cost::Joins);
  for (const Expr *Copied : copiedBy(Code, Maker))
    Copies.emplace_back(Any).Text = Copied;
  if (Copies.empty())
    return;
  // The copy takes the place of its own source: as the result, or by way of the block that it is
  // in.
  llvm::SmallVector<const Path *, 2> Replaced;
  const VarDecl *Block = variableOf(addressedBy(Target) ? addressedBy(Target) : Target);
  // A cursor that is set back to the start of an array gets no new text by that.
  if (Block && Block->getType()->isArrayType() && Maker.has(Trait::Limit) &&
      !Maker.has(Trait::Format))
    return;
  for (const Change *Store : isLocal(Block) ? Code.values().storesOf(*Block, Maker.Site)
                                            : Code.values().storesOf(Maker.Site))
    if (!Store->Declares)
      Replaced.push_back(Store->Target);
  if (Target && (Prints || Maker.has(Trait::Format)))
    Replaced.push_back(addressedBy(Target) ? Code.paths().of(addressedBy(Target))
                                           : holderOfText(Code, Target));
  for (Work &Copy : Copies) {
    llvm::SmallVector<const Expr *> Pieces{Copy.Text};
    if (!isText(Code.unit(), Copy.Text->getType()) && !Code.all<InitListExpr>(Copy.Text).empty())
      llvm::append_range(Pieces, Code.all<Expr>(Copy.Text));
    for (const Expr *Piece : Pieces)
      if (const Path *Source = holderOfText(Code, Piece);
          Source && llvm::is_contained(Replaced, Source)) {
        Copy.Kind = Cost::Rebuilds;
        Copy.Text = Piece;
        return Works.push_back(Copy);
      }
  }
}

} // namespace stringent
