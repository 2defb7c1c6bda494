#include "checks/utf8/Bounds.h"

#include "checks/analysis/Flow.h"

namespace stringent {
namespace {

class BoundsReader : ParameterTracer {
public:
  BoundsReader(const ParameterTracer &Function, const Loop &Repeat, int String)
      : ParameterTracer(Function), Repeat(Repeat), String(String) {}

  Bounds read() const {
    Bounds Found;
    for (const Expr *Test : Repeat.exits())
      addBound(Test, Found);
    // An algorithm that returns a number goes through all of its range.
    if (const Call *Algorithm = Repeat.driver(); Algorithm && !Repeat.isRecursion())
      Found.Searches = !Algorithm->Site->getType()->isIntegerType() ||
                       Algorithm->Site->getType()->isBooleanType();
    // A loop may also go on to the end, and only note where the offset was.
    for (const IfStmt *If : Code.all<IfStmt>(Repeat.statement())) {
      Bounds Inner;
      const auto Steps = [&](const DeclRefExpr *Use) { return Repeat.steps(namedBy(Use)); };
      if (!Found.Characters && llvm::any_of(Code.all<DeclRefExpr>(If->getCond()), Steps))
        addBound(If->getCond(), Inner);
      Found.Characters = Found.Characters ? Found.Characters : Inner.Characters;
    }
    Found.StartsPartWay =
        llvm::any_of(Code.all<DeclRefExpr>(Repeat.statement()), [&](const DeclRefExpr *Use) {
          const ValueDecl *Variable = namedBy(Use);
          return Variable && Variable->getType()->isIntegerType() && amountOf(Use) &&
                 isByteOffset(Variable);
        });
    return Found;
  }

private:
  /// Whether the variable counts bytes: it indexes or offsets characters, or is their cursor.
  bool isByteOffset(const ValueDecl *Variable) const {
    return !Variable->getType()->isIntegerType() ||
           llvm::any_of(Code.references(Variable), [&](const Expr *Use) {
             const Expr *Outer = dyn_cast_or_null<Expr>(Code.consumer(Use));
             while (Outer && Outer->getType()->isIntegerType() &&
                    !Outer->getType()->isAnyCharacterType() &&
                    (isa<UnaryOperator, CastExpr>(Outer) ||
                     (isa<BinaryOperator>(Outer) && cast<BinaryOperator>(Outer)->isAdditiveOp())))
               Outer = dyn_cast_or_null<Expr>(Code.consumer(Outer));
             return Outer && innerOf(Outer) &&
                    (isCharacters(Outer->getType()) || Outer->getType()->isAnyCharacterType());
           });
  }

  void addBound(const Expr *Test, Bounds &Found) const {
    Test = bare(Test);
    const auto *Unary = dyn_cast<UnaryOperator>(Test);
    const auto *Binary = dyn_cast<BinaryOperator>(Test);
    if (Unary && Unary->getOpcode() == UO_LNot)
      return addBound(Unary->getSubExpr(), Found);
    if (const auto *Choice = dyn_cast<ConditionalOperator>(Test))
      return addBound(Choice->getCond(), Found);
    if (Binary && Binary->isLogicalOp()) {
      addBound(Binary->getLHS(), Found);
      return addBound(Binary->getRHS(), Found);
    }
    const bool Compares = Binary && Binary->isComparisonOp();
    const Expr *Left = Compares ? Binary->getLHS() : Test;
    const Expr *Right = Compares ? Binary->getRHS() : nullptr;
    for (const auto &[Side, Other] : {std::pair(Left, Right), std::pair(Right, Left)}) {
      const auto Amount = amountOf(Side);
      const ValueDecl *Counter =
          holderOf(Other) && Repeat.varies(Other) ? holderOf(Other) : holderOf(Side);
      if (Amount && Counter && (Repeat.isRecursion() || !Repeat.changes(Counter).empty()) &&
          (Repeat.varies(Side) || Repeat.varies(Other)) && !isByteOffset(Counter) &&
          !isByteOffset(Parameters[*Amount]) &&
          (!Other || integerValue(Other, Code.context()) || namedBy(Other) ||
           as<UnaryOperator>(Other))) {
        // A count of bytes also runs down, but by the size of each character.
        const bool ByOne = llvm::all_of(Repeat.changes(Counter), [&](const Expr *Change) {
          return !assignmentOf(Change).Value ||
                 integerValue(assignmentOf(Change).Value, Code.context()) == 1;
        });
        (ByOne && !movesInStep(Counter) ? Found.Characters : Found.Bytes) = Amount;
        return;
      }
      const auto End = Compares && isCharacters(Side->getType()) && !isNull(Other, Code.context())
                           ? numberOf(namedBy(Side))
                           : std::nullopt;
      if (Amount || (End && End != String)) {
        Found.Bytes = Amount ? Amount : End;
        return;
      }
    }
    const auto IsByte = [](const Expr *E) { return bare(E)->getType()->isAnyCharacterType(); };
    const auto IsItsEnd = [&](const Expr *E) {
      const auto *Member = as<MemberExpr>(E ? Code.valueOf(E) : nullptr);
      const Call *Made = E ? Code.callOf(Code.valueOf(E)) : nullptr;
      const Expr *Of = Made ? Made->argument(Made->Object ? Receiver : 0) : nullptr;
      return (Member && sourceOf(Member) == String) ||
             (Of && sourceOf(Of) == String && !Repeat.varies(E));
    };
    const bool AtNul =
        IsByte(Left) &&
        (!Compares || (Binary->isEqualityOp() && integerValue(Right, Code.context()) == 0));
    Found.Ends |= AtNul || (Compares && (IsItsEnd(Left) || IsItsEnd(Right)));
    Found.Searches |= !AtNul && llvm::any_of(Code.all<Expr>(Test), IsByte);
  }

  /// Whether the counter and a cursor both move by one in every pass, so that it counts bytes.
  bool movesInStep(const ValueDecl *Counter) const {
    const auto Regular = [&](const Expr *Change) {
      const auto Around = loopsAround(Code, Change);
      return !assignmentOf(Change).Value && assignmentOf(Change) &&
             !guardOf(Code, Change, Repeat.statement()) && !Around.empty() &&
             Around.front().statement() == Repeat.statement();
    };
    return !Repeat.driver() && Code.all<ContinueStmt>(Repeat.statement()).empty() &&
           llvm::all_of(Code.all<DeclRefExpr>(Repeat.statement()), [&](const DeclRefExpr *Use) {
             const ValueDecl *Variable = namedBy(Use);
             return !Variable || (Variable != Counter && !isByteOffset(Variable)) ||
                    llvm::all_of(Repeat.changes(Variable), Regular);
           });
  }

  const Loop &Repeat;
  int String;
};

} // namespace

Bounds boundsOf(const ParameterTracer &Function, const Loop &Repeat, int String) {
  return BoundsReader(Function, Repeat, String).read();
}

} // namespace stringent
