// How a loop goes through a text, and whether that stays the same from pass to pass.
#include "checks/program/Growth.h"
#include "checks/semantic/Constants.h"
#include "checks/semantic/Strings.h"
#include "checks/utf8/Quadratic.h"

namespace stringent {

bool isShort(Function &Code, const Expr *String) {
  // Up to this many bytes, a walk costs about as much as a call.
  constexpr std::uint64_t Trifle = 128;
  const Expr *Value = Code.valueOf(String);
  // A variable may be initialised from itself.
  llvm::SmallPtrSet<const Expr *, 4> Seen;
  while (isCharacters(Value->getType()) && !Value->getType()->isArrayType() && innerOf(Value) &&
         Seen.insert(Value).second)
    Value = Code.valueOf(innerOf(Value));
  if (const VarDecl *Static = variableOf(Value);
      isStatic(Static) && !Static->getType()->isArrayType() && Code.initialiserOf(*Static) &&
      (isConstObject(Static->getType()) || Code.paths().isFixed(Static)))
    Value = stringOf(Code, Code.initialiserOf(*Static));
  if (const auto Text = constantText(Code, stringOf(Code, Value)))
    return Text->Units <= Trifle;
  const std::uint64_t Size =
      Value->getType()->isArrayType() ? sizeOf(Value->getType(), Code.context()) : 0;
  return Size > 1 && Size <= Trifle / 2;
}

/// Whether a call that is given the buffer is there to put other text in it.
static bool fills(Function &Code, const Call &Filler, const Expr *String) {
  if (!Filler.model().empty() || Filler.size() == 0 ||
      !isSame(Filler.argument(0), String, Code.context()))
    return false;
  // A function of the project is taken to fill an array only if it is told the size.
  const auto IsSize = [&](const Expr *Argument) {
    return String->getType()->isArrayType() &&
           integerValue(Argument, Code.context()) ==
               static_cast<std::int64_t>(sizeOf(String->getType(), Code.context()));
  };
  return Filler.isLibrary() || llvm::any_of(Filler.Arguments, IsSize);
}

bool isRefilled(Function &Code, const Expr *String, Loop &Repeat) {
  String = positionOf(Code, String).String;
  const Path *Holder = isCharacters(String->getType()) ? Code.paths().of(String) : nullptr;
  if (!Holder || (String->getType()->isPointerType() && !givesWriteAccess(String->getType())))
    return false;
  const auto Refills = [&](const Change *Edit) {
    return Code.spend() &&
           (startsAfresh(Code, *Edit) || (Edit->By && fills(Code, *Edit->By, String)));
  };
  // A callback that is given the whole record is there to read more into it.
  const auto ReadsMore = [](const Change *Edit) {
    return Edit->By && !Edit->By->function() && isa<CallExpr>(Edit->Site);
  };
  return llvm::any_of(llvm::drop_begin(Code.paths().contentsOf(*Holder)),
                      [&](const Path *Part) {
                        return llvm::any_of(Repeat.changesOfShape(*Part), Refills);
                      }) ||
         (Holder->Parent && llvm::any_of(Repeat.changesOfShape(*Holder->Parent), ReadsMore));
}

/// Whether the loop cannot come from Site round to it again without running S.
static bool followsEachTime(Function &Code, const Stmt *S, const Stmt *Site, Loop &Repeat) {
  bool ComesRound = false;
  Code.graph().walkAfter(Site, [&](const Stmt *Next) {
    ComesRound |= Next == Site;
    return Next == S || !Repeat.contains(Next) ? Walk::EndPath : Walk::GoOn;
  });
  return !ComesRound;
}

bool isCarriedOver(Function &Code, const Path *Holder, Loop &Repeat, const Stmt *Site) {
  if (!Holder || Repeat.declares(Holder->variable()))
    return false;
  for (const Path *Part = Holder; Part; Part = Part->Parent) {
    const auto Replaces = [&](const Change *Edit) {
      // Passes that take another branch still have the same object.
      if (Edit->How == Change::Kind::Set && Site && Repeat.header() &&
          !followsEachTime(Code, Edit->Site, Site, Repeat))
        return false;
      return Part == Holder ? Edit->How == Change::Kind::Step
                            : Edit->How == Change::Kind::Set || Edit->How == Change::Kind::Step ||
                                  !Edit->Target->Indirect;
    };
    if (Repeat.subscriptVaries(*Part) || llvm::any_of(Repeat.changesOfShape(*Part), Replaces))
      return false;
  }
  const Call *Worker = Code.callAt(Site);
  const auto Empties = [&](const Change *Edit) {
    // A function of the project that decides on the next pass, and may write the text, reads it.
    const bool IsGivenToReader = Edit->How == Change::Kind::Lend && Edit->By && Site &&
                                 Edit->By->Site != Site && Edit->Target == Holder &&
                                 isLocal(Holder->variable()) && !Holder->Parent &&
                                 isText(Code.unit(), Holder->variable()->getType()) &&
                                 Repeat.conditionAround(Edit->By->Site);
    // So does one that is given the address of the pointer before a copy is made of its text.
    const bool IsAimedAnew = Edit->How == Change::Kind::Lend && Edit->By && Worker &&
                             Edit->Target == Holder && Edit->By->Callee != Worker->Callee &&
                             Worker->size() == 1 && isCharacters(Worker->Site->getType()) &&
                             Code.graph().dominates(Edit->Site, Site);
    const bool IsRestored = Edit->Target == Holder && Code.paths().restores(*Edit, *Holder) &&
                            Code.paths().isFixed(variableOf(Edit->Value)) &&
                            isCharacters(Edit->Value->getType());
    const bool IsReadAnew = IsGivenToReader || IsAimedAnew || IsRestored ||
                            (Edit->By && Edit->By->has(Trait::Unbounded));
    return !Code.spend() || IsReadAnew || startsAfresh(Code, *Edit);
  };
  return llvm::none_of(Code.paths().contentsOf(*Holder), [&](const Path *Part) {
    return llvm::any_of(Repeat.changesOfShape(*Part), Empties);
  });
}

bool tracksLoop(Function &Code, const Expr *E, Loop &Repeat) {
  if (const auto *Sum = as<BinaryOperator>(E); Sum && Sum->isAdditiveOp())
    return tracksLoop(Code, Sum->getLHS(), Repeat) || tracksLoop(Code, Sum->getRHS(), Repeat);
  // A pointer to a record steps through a list, not through text.
  if (!E ||
      (bare(E)->getType()->isPointerType() && bare(E)->getType()->getPointeeType()->isRecordType()))
    return false;
  const Expr *Value = Code.valueOf(E);
  return Repeat.motionOf(E).advances() ||
         (Value != bare(E) && Repeat.contains(Value) && Code.spend() && !Code.contains(Value, E) &&
          tracksLoop(Code, Value, Repeat));
}

namespace {

/// The strings that each loop goes through.
class Traversals {
public:
  explicit Traversals(Function &Code) : Code(Code) {}

  const llvm::DenseSet<const Path *> &of(Loop &Repeat) {
    const auto [Entry, New] = ByLoop.try_emplace(&Repeat);
    if (!New)
      return Entry->second;
    const auto Add = [&, Entry = Entry](const Expr *String) {
      if (const Path *Named = String ? Code.paths().of(stringOf(Code, String)) : nullptr)
        Entry->second.insert(Named);
    };
    Add(Repeat.range());
    for (const Expr *E : Body::only<Expr>(Repeat.steps()))
      Add(traversedAt(E, Repeat));
    return Entry->second;
  }

private:
  const Expr *traversedAt(const Expr *E, Loop &Repeat) {
    if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(E))
      return tracksLoop(Code, Subscript->getIdx(), Repeat) ? Subscript->getBase() : nullptr;
    if (const Call *Access = Code.callAt(E)) {
      if (Access->has(Trait::Walks))
        return tracksLoop(Code, Access->argument(Trait::Offset), Repeat)
                   ? Access->argument(Trait::Walks)
                   : nullptr;
      if (Access->Object && Access->has(Trait::OnView) && Access->size() == 1)
        return tracksLoop(Code, Access->argument(0), Repeat) ? Access->Object : nullptr;
      const Guard *Bound = Access->has(Trait::Counts) && !Access->has(Trait::Scans)
                               ? Repeat.conditionAround(E)
                               : nullptr;
      return Bound && (tracksLoop(Code, relationOf(*Bound).Left, Repeat) ||
                       tracksLoop(Code, relationOf(*Bound).Right, Repeat))
                 ? Access->Object
                 : nullptr;
    }
    if (!isa<DeclRefExpr>(E) || !isLocal(variableOf(E)) || variableOf(E)->isImplicit() ||
        E->getType()->isArithmeticType() || !tracksLoop(Code, E, Repeat))
      return nullptr;
    for (const Change *Last : Code.values().reaching(E).Changes)
      if (Last && Last->How == Change::Kind::Set && !Repeat.contains(Last->Site))
        return Last->Value;
    return nullptr;
  }

  Function &Code;
  std::map<const Loop *, llvm::DenseSet<const Path *>> ByLoop;
};

} // namespace

bool goesThrough(Function &Code, const Expr *String, Loop &Repeat) {
  return Code.indexed<Traversals>().of(Repeat).contains(Code.paths().of(stringOf(Code, String)));
}

} // namespace stringent
