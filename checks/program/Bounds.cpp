#include "checks/program/Bounds.h"

#include "checks/semantic/Strings.h"

namespace stringent {
namespace {

/// The variables that index or offset characters, anywhere in a function.
class TextIndexes {
public:
  explicit TextIndexes(const Function &Code) : Code(Code) {}

  bool has(const ValueDecl *Variable) {
    const auto [Entry, New] = Known.try_emplace(Variable);
    if (New)
      Entry->second = llvm::any_of(Code.references(Variable),
                                   [this](const Expr *Name) { return indexesText(Name); });
    return Entry->second;
  }

private:
  bool indexesText(const Expr *Name) const {
    const auto IsArithmetic = [](const Expr *E) {
      const auto *Sum = dyn_cast<BinaryOperator>(E);
      return E->getType()->isIntegerType() && !isCharacter(E->getType()) &&
             (isa<UnaryOperator, CastExpr>(E) || (Sum && Sum->isAdditiveOp()));
    };
    const auto *Outer = dyn_cast_or_null<Expr>(Code.consumer(Name));
    while (Outer && IsArithmetic(Outer))
      Outer = dyn_cast_or_null<Expr>(Code.consumer(Outer));
    if (!Outer || !innerOf(Outer))
      return false;
    // Decoded text may be an array of records, one for each byte.
    const auto *Cell = isa<ArraySubscriptExpr>(Outer)
                           ? dyn_cast_or_null<MemberExpr>(Code.consumer(Outer))
                           : nullptr;
    return isCharacters(Outer->getType()) || isCharacter((Cell ? Cell : Outer)->getType());
  }

  const Function &Code;
  llvm::DenseMap<const ValueDecl *, bool> Known;
};

class BoundsReader : ParameterTracer {
public:
  BoundsReader(const ParameterTracer &Tracer, Loop &Repeat, int String)
      : ParameterTracer(Tracer), Repeat(Repeat), String(String) {}

  Bounds read() {
    Bounds Limits;
    for (const Guard &GoesOn : Repeat.conditions())
      addBound(GoesOn.Test, Limits);
    // An algorithm that returns a number goes through all of its range.
    if (const Call *Algorithm = Repeat.driver(); Algorithm && !Repeat.isRecursion())
      Limits.Searches = !Algorithm->Site->getType()->isIntegerType() ||
                        Algorithm->Site->getType()->isBooleanType();
    // The loop may also go on to the end and only note where the offset was, or test its count only
    // at the start of a character.
    for (const auto *Test : Body::only<BinaryOperator>(Repeat.steps()))
      if (!Limits.Characters && Test->isComparisonOp() &&
          (countsByOne(Test->getLHS()) || countsByOne(Test->getRHS()))) {
        Bounds Inner;
        addBound(Test, Inner);
        Limits.Characters = Inner.Characters;
      }
    for (const DeclRefExpr *Name : Body::only<DeclRefExpr>(Repeat.steps()))
      if (!Limits.Start && Name->getType()->isIntegerType() && namedBy(Name) && amountOf(Name) &&
          isByteOffset(namedBy(Name)))
        Limits.Start = amountOf(Name);
    return Limits;
  }

private:
  bool countsByOne(const Expr *E) {
    const Motion Moves = Repeat.motionOf(E);
    return E->getType()->isIntegerType() && Moves.advances() && !Moves.Strides && !Moves.Jumps;
  }

  /// Whether the variable counts bytes: it indexes or offsets characters, or is their cursor.
  bool isByteOffset(const ValueDecl *Variable) {
    const auto [Entry, New] = ByteOffsets.try_emplace(Variable, true);
    // A position in an object's own text, as in `at = next(at)`.
    const auto IsStepped = [&](const Expr *Name) {
      const auto [Step, Number] =
          namedBy(Name) == Variable ? Code.operandOf(Name) : Body::Operand();
      return Step && Step->isDirect() && Step->Object && Number == 0 &&
             llvm::any_of(Code.values().storesOf(Step->Site),
                          [&](const Change *Store) { return Store->Target->Named == Variable; });
    };
    if (New && Variable->getType()->isIntegerType())
      Entry->second = Code.indexed<TextIndexes>().has(Variable) ||
                      llvm::any_of(Body::only<Expr>(Repeat.steps()), IsStepped);
    return Entry->second;
  }

  /// Whether the counter and each cursor move by one in every pass, so that it counts bytes.
  bool movesInStep(const ValueDecl *Counter) {
    const auto IsRegular = [&](const Change *Step) {
      const auto Around = Code.loops().allAround(Step->Site);
      return Step->How == Change::Kind::Step && !Step->Value && Repeat.alwaysRuns(Step->Site) &&
             !Around.empty() && Around.front() == &Repeat;
    };
    return !Repeat.driver() &&
           llvm::all_of(Body::only<DeclRefExpr>(Repeat.steps()), [&](const DeclRefExpr *Name) {
             const VarDecl *Variable = variableOf(Name);
             return !Variable || (Variable != Counter && !isByteOffset(Variable)) ||
                    Repeat.declares(Variable) ||
                    llvm::all_of(Repeat.changesOfShape(*Code.paths().of(Variable)), IsRegular);
           });
  }

  /// Returns whether Side is a count that the caller gives.
  bool addCount(const Expr *Side, const Expr *Other, Bounds &Limits) {
    const auto Amount = amountOf(Side);
    const Path *Field = Amount || !Side->getType()->isIntegerType() ? nullptr : fieldOf(Side);
    const bool RunsDown =
        Other && Repeat.motionOf(Side).advances() && !Repeat.motionOf(Other).advances();
    const Expr *Moving = Other && Repeat.varies(Other) && !RunsDown ? Other : Side;
    const ValueDecl *Counter = holderOf(Moving);
    const bool IsPlain =
        !Other || integerValue(Other, Code.context()) || namedBy(Other) || as<UnaryOperator>(Other);
    const Motion Moves = Repeat.motionOf(Code.paths().of(Counter));
    if ((!Amount && !Field) || !Counter || !Moves.advances() || !IsPlain || isByteOffset(Counter) ||
        isByteOffset(Amount ? Parameters[*Amount] : cast<ValueDecl>(Field->Named)))
      return false;
    // A count of bytes also runs down, but by the size of each character.
    const bool CountsCharacters = !Moves.Strides && !movesInStep(Counter);
    if (Field)
      Limits.CharactersField = CountsCharacters ? Field : nullptr;
    else
      (CountsCharacters ? Limits.Characters : Limits.Bytes) = Amount;
    return Amount || CountsCharacters;
  }

  bool isItsEnd(const Expr *E) {
    const Expr *Value = Code.valueOf(E);
    const Call *Maker = Code.callOf(Value);
    const Expr *Of = Maker ? Maker->argument(Maker->Object ? Receiver : 0) : nullptr;
    return (isa_and_nonnull<MemberExpr>(Value) && sourceOf(Value) == String) ||
           (Of && sourceOf(Of) == String && !Repeat.varies(E));
  }

  /// Whether it is a count of what is left, which was set from the whole text before the loop.
  bool startsAsLength(const Expr *Left) {
    const Path *Count = Left->getType()->isIntegerType() ? Code.paths().of(Left) : nullptr;
    return Count && Repeat.motionOf(Count).Down &&
           llvm::any_of(Code.paths().changesOfShape(*Count), [&](const Change *Start) {
             const Call *Measure =
                 Repeat.contains(Start->Site) ? nullptr : Code.callOf(Start->Value);
             return Measure && Measure->size() == 1 && sourceOf(Measure->argument(0)) == String;
           });
  }

  void addBound(const Expr *Test, Bounds &Limits) {
    if (const auto *Choice = as<ConditionalOperator>(Test))
      return addBound(Choice->getCond(), Limits);
    if (const auto *Logic = as<BinaryOperator>(Test); Logic && Logic->isLogicalOp()) {
      addBound(Logic->getLHS(), Limits);
      return addBound(Logic->getRHS(), Limits);
    }
    const Relation Holds = relationOf(splitGuard({Test}).front());
    for (const auto &[Side, Operator, Other] : {Holds, Holds.mirrored()}) {
      if (!Side)
        continue;
      if (addCount(Side, Other, Limits))
        return;
      // A number that the text's bytes are compared with is a code, and no offset.
      if (amountOf(Side) && Other && isCharacter(bare(Code.valueOf(Other))->getType())) {
        Limits.Searches = true;
        return;
      }
      const bool IsPosition =
          Other && isCharacters(Side->getType()) && !isNull(Other, Code.context());
      // What is left may be worked out from a parameter that says where the text ends.
      const auto IsEnd = [&](const Expr *Name) {
        return isCharacters(Name->getType()) && numberOf(namedBy(Name)).value_or(String) != String;
      };
      const Expr *Last = IsPosition                         ? Side
                         : Side->getType()->isIntegerType() ? findTerm(Side, IsEnd)
                                                            : nullptr;
      const auto End = numberOf(namedBy(Last));
      const bool IsCursor =
          Other && amountOf(Other) && Repeat.varies(Side) && !Repeat.varies(Other);
      if (const auto Amount = amountOf(Side); !IsCursor && (Amount || (End && End != String))) {
        Limits.Bytes = Amount ? Amount : End;
        return;
      }
    }
    const auto IsByte = [](const Expr *E) { return isCharacter(bare(E)->getType()); };
    const bool AtTerminator = IsByte(Holds.Left) && BinaryOperator::isEqualityOp(Holds.Operator) &&
                              (!Holds.Right || integerValue(Holds.Right, Code.context()) == 0);
    Limits.Ends |= AtTerminator ||
                   (Holds.Right && (isItsEnd(Holds.Left) || isItsEnd(Holds.Right))) ||
                   (!Holds.Right && startsAsLength(Holds.Left)) ||
                   (!Holds.Right && isCharacters(Holds.Left->getType()) && stopsAtNull(Holds.Left));
    // A decoder that gives up on a bad lead byte goes through all of a good text.
    const bool Validates =
        !Code.contains(conditionOf(Repeat.statement()), Test) &&
        llvm::any_of(Code.within(Test),
                     [&](const Stmt *S) {
                       return decodes(Code, S) || (isa<IntegerLiteral>(S) &&
                                                   cast<IntegerLiteral>(S)->getValue().uge(0x80));
                     }) &&
        isDecoder(Code, Repeat);
    // A cap that neither the caller nor the text's length gives, such as a character's size.
    const auto IsCap = [&](const Relation &Either) {
      return Either.Left && Either.Right && countsByOne(Either.Left) &&
             isLocal(variableOf(Either.Right)) && !Repeat.varies(Either.Right) &&
             as<ArraySubscriptExpr>(Code.valueOf(Either.Right));
    };
    Limits.Searches |= IsCap(Holds) || IsCap(Holds.mirrored());
    Limits.Searches |= !AtTerminator && !Validates && llvm::any_of(Code.all<Expr>(Test), IsByte);
  }

  /// Whether the cursor is one that a step function sets to null at the end.
  bool stopsAtNull(const Expr *Cursor) {
    return Repeat.motionOf(Cursor).Along && sourceOf(Cursor) == String;
  }

  Loop &Repeat;
  int String;
  llvm::DenseMap<const ValueDecl *, bool> ByteOffsets;
};

} // namespace

bool isDecoder(Function &Code, Loop &Repeat) {
  return Code.spend(Repeat.steps().size()) && llvm::count_if(Repeat.steps(), [&](const Stmt *S) {
                                                return isa<BinaryOperator>(S) && decodes(Code, S);
                                              }) > 2;
}

Bounds boundsOf(const ParameterTracer &Tracer, Loop &Repeat, int String) {
  return BoundsReader(Tracer, Repeat, String).read();
}

} // namespace stringent
