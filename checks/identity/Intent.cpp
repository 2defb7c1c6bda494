#include "checks/identity/Intent.h"

#include "checks/analysis/Flow.h"

namespace stringent {

/// The code that runs only when the two differ.
static llvm::SmallVector<const Stmt *> whenDifferent(const Body &Code, const Expr *Test,
                                                     bool Equal) {
  for (;;) {
    const Stmt *Outer = Code.consumer(Test);
    const auto *Unary = dyn_cast_or_null<UnaryOperator>(Outer);
    const auto *Binary = dyn_cast_or_null<BinaryOperator>(Outer);
    if (const auto *Choice = dyn_cast_or_null<ConditionalOperator>(Outer))
      return {Equal ? Choice->getFalseExpr() : Choice->getTrueExpr()};
    if (const auto *If = dyn_cast_or_null<IfStmt>(Outer)) {
      llvm::SmallVector<const Stmt *> Parts{Equal ? If->getElse() : If->getThen()};
      if (Equal && leaves(Code, If->getThen()))
        llvm::append_range(Parts, Code.following(If));
      return Parts;
    }
    if (Unary && Unary->getOpcode() == UO_LNot)
      Equal = !Equal;
    else if (!(Binary && Binary->isLogicalOp()) &&
             !(isa_and_nonnull<CallExpr>(Outer) && cast<CallExpr>(Outer)->getBuiltinCallee() != 0))
      return {};
    Test = cast<Expr>(Outer);
  }
}

/// The string that a call takes a copy of, or a share in; or null.
static const Expr *copiedBy(const Call &Made) {
  const auto *Message = dyn_cast<ObjCMessageExpr>(Made.Site);
  return Message && llvm::is_contained({OMF_copy, OMF_retain}, Message->getMethodFamily())
             ? Made.Object
             : nullptr;
}

/// Whether the comparison sets a flag on which it depends that the string is freed.
static bool flagsOwnership(Unit &U, const Body &Code, const Expr *Comparison, const Expr *Owned) {
  const auto *If = dyn_cast_or_null<IfStmt>(Code.consumer(Comparison));
  const ValueDecl *Flag = nullptr;
  for (const Stmt *S : Code.within(If ? If->getThen() : nullptr))
    if (const Assignment Change = assignmentOf(S);
        Change.Plain && integerValue(Change.Value, U.Context))
      Flag = namedBy(Change.Target);
  return Flag && llvm::any_of(Code.references(holderOf(Owned)), [&](const Expr *Use) {
           const Call *Taker = Code.callTaking(Code.withCasts(Use)).first;
           const Expr *Guard = Taker && isSame(Taker->argument(Trait::Frees), Owned, U.Context)
                                   ? guardOf(Code, Use)
                                   : nullptr;
           return Guard && Code.mentions(Guard, Flag);
         });
}

static bool guardsOwnership(Unit &U, const Body &Code, const Expr *Comparison, const Expr *Owned,
                            const Expr *Other, bool Equal) {
  const auto Same = [&](const Expr *A, const Expr *B) { return A && isSame(A, B, U.Context); };
  // After an early exit on a literal, a free is only the tidying up.
  const bool IsLiteral = as<StringLiteral>(Other) || as<ObjCStringLiteral>(Other);
  if (!IsLiteral && flagsOwnership(U, Code, Comparison, Owned))
    return true;
  return llvm::any_of(
      llvm::ArrayRef(whenDifferent(Code, Comparison, Equal)).take_front(IsLiteral ? !Equal : ~0U),
      [&](const Stmt *Part) {
        return llvm::any_of(Code.within(Part), [&](const Stmt *S) {
          if (const auto *Delete = dyn_cast<CXXDeleteExpr>(S))
            return Same(Delete->getArgument(), Owned);
          if (const Call *Made = Code.callAt(S))
            return Same(Made->argument(Trait::Frees), Owned) ||
                   (!IsLiteral && Same(copiedBy(*Made), Owned)) ||
                   (!Made->InLibrary && Made->size() == 1 && Made->Site->getType()->isVoidType() &&
                    Same(Made->argument(0), Owned) && !Made->parameterType(0).isNull() &&
                    !Made->parameterType(0)->getPointeeType().isNull() &&
                    !Made->parameterType(0)->getPointeeType().isConstQualified() && !IsLiteral);
          const Assignment Change = assignmentOf(S);
          return Change.Plain && Same(Change.Target, Owned) && !isAutomatic(namedBy(Owned)) &&
                 !IsLiteral &&
                 (Owned->getType()->isObjCObjectPointerType() || Code.callOf(Change.Value)) &&
                 llvm::any_of(Code.all<Expr>(Change.Value),
                              [&](const Expr *Inner) { return Same(Inner, Other); });
        });
      });
}

/// Whether some call or operator elsewhere in the function takes both of them.
static bool meetElsewhere(Unit &U, const Body &Code, const Expr *Comparison, const Expr *Left,
                          const Expr *Right) {
  const ValueDecl *Anchor = namedBy(Right) || !holderOf(Left) ? holderOf(Right) : holderOf(Left);
  const auto Is = [&](const Expr *Argument, const Expr *Side) {
    const Expr *Inner =
        Argument && isCharacter(bare(Argument)->getType()) ? innerOf(Argument) : Argument;
    // A macro that asserts holds its line number, so the same text gives different trees.
    const auto ReadsTheSame = [&] {
      return Side->getBeginLoc().isMacroID() && holderOf(Inner) == holderOf(Side) &&
             U.describe(Inner) == U.describe(Side);
    };
    return Inner && (isSame(Inner, Side, U.Context) || ReadsTheSame() ||
                     (innerOf(Inner) && isCharacters(Inner->getType()) &&
                      isSame(innerOf(Inner), Side, U.Context)));
  };
  const auto Meets = [&](const Stmt *S) {
    llvm::SmallVector<const Expr *, 4> Operands;
    if (const Call *Made = Code.callAt(S);
        Made && !(*Made)->has(Trait::Format) &&
        !Made->parameterType(std::max(Made->size() - 1, 0)).isNull()) {
      Operands.assign(Made->Arguments.begin(), Made->Arguments.end());
      Operands.push_back(Made->Object);
    } else if (const auto *Binary = dyn_cast_or_null<BinaryOperator>(S);
               Binary && (Binary->isRelationalOp() || Binary->getOpcode() == BO_Sub ||
                          ((Binary->isEqualityOp() || Binary->isAssignmentOp()) &&
                           isCharacter(bare(Binary->getLHS())->getType())))) {
      Operands = {Binary->getLHS(), Binary->getRHS()};
    }
    return S != Comparison && llvm::any_of(Operands, [&](const Expr *E) { return Is(E, Left); }) &&
           llvm::any_of(Operands, [&](const Expr *E) { return Is(E, Right); });
  };
  if (!Anchor)
    return llvm::any_of(Code.within(Code.consumer(Comparison)), Meets);
  // Only the nearest uses, so that a long chain of comparisons does not take quadratic time.
  constexpr std::size_t Nearby = 24;
  auto Uses = Code.references(Anchor);
  const auto Here = static_cast<std::size_t>(
      llvm::partition_point(
          Uses, [&](const Expr *Use) { return Code.order(Use) < Code.order(Comparison); }) -
      Uses.begin());
  return llvm::any_of(Uses.drop_front(Here - std::min(Here, Nearby)).take_front(2 * Nearby),
                      [&](const Expr *Use) {
                        for (const Stmt *Outer = Code.parent(Use); isa_and_nonnull<Expr>(Outer);
                             Outer = Code.parent(Outer))
                          if (Meets(Outer))
                            return true;
                        return false;
                      });
}

bool isAboutAddresses(Unit &U, const Body &Code, const Expr *Comparison, const Expr *Left,
                      const Expr *Right, bool Equal) {
  return guardsOwnership(U, Code, Comparison, Left, Right, Equal) ||
         guardsOwnership(U, Code, Comparison, Right, Left, Equal) ||
         meetElsewhere(U, Code, Comparison, Left, Right);
}

bool mayBeTag(const Expr *E) {
  const auto *Field = dyn_cast_or_null<FieldDecl>(namedBy(E));
  return Field && Field->getAccess() == AS_private && Field->getType()->isPointerType() &&
         Field->getType()->getPointeeType().isConstQualified() &&
         Field->getType()->getPointeeType()->isCharType();
}

void recordTagUses(Unit &U, const Body &Code) {
  for (const MemberExpr *Use : Code.all<MemberExpr>()) {
    if (!mayBeTag(Use) || Code.wrapped(Use)->getType()->isBooleanType())
      continue;
    const auto *Binary = dyn_cast_or_null<BinaryOperator>(Code.consumer(Use));
    const Expr *Other = Binary && Binary->isEqualityOp() && Code.contains(Binary->getRHS(), Use)
                            ? Binary->getLHS()
                            : nullptr;
    if (Binary && !Other && (Binary->isEqualityOp() || Binary->getOpcode() == BO_Assign))
      Other = Binary->getRHS();
    if (!Other || !(isa_and_nonnull<ParmVarDecl>(namedBy(Other)) || isNull(Other, U.Context)))
      U.fact(U.node(Question::Access, Use->getMemberDecl()), access::MoreThanATag);
    else if (Binary->isAssignmentOp() && !isNull(Other, U.Context))
      U.fact(
          U.node(Question::Access, Use->getMemberDecl()), access::SetByCaller, 0,
          U.because(Binary,
                    "any string that a caller gives is kept as the tag, and nothing interns it"));
  }
}

Operand operandOf(Unit &U, const Body &Code, const Expr *E, const Expr *Use) {
  Operand Side{Origins(U, Code).of(E), 0};
  const VarDecl *Variable = variableOf(E);
  if (isa_and_nonnull<ParmVarDecl>(Variable))
    Side.Traits |= operand::Parameter;
  if (isCharacters(E->getType()) &&
      strip(E)->getType()->getPointeeOrArrayElementType()->isCharType() &&
      (strip(E)->getType()->isArrayType() ||
       strip(E)->getType()->getPointeeType().isConstQualified()))
    Side.Traits |= operand::ReadOnly;
  constexpr std::size_t FewUses = 64;
  const auto StaysHere = [&](const Expr *Reference) {
    const auto [Taker, Number] = Code.callTaking(Reference);
    const auto *Binary = dyn_cast_or_null<BinaryOperator>(Code.consumer(Reference));
    return Code.order(Reference) >= Code.order(Use) ||
           !isa_and_nonnull<Expr, DeclStmt>(Code.consumer(Reference)) ||
           isa_and_nonnull<UnaryOperator>(Code.consumer(Reference)) ||
           (Binary && (Binary->isComparisonOp() || Binary->getLHS() == Reference)) ||
           (Taker && Taker->InLibrary && (*Taker)->number(Trait::Stores) != Number &&
            !Taker->Site->getType()->isAnyPointerType() &&
            (isCharacters(Reference->getType()) || Number == Receiver));
  };
  if (Code.callOf(Code.valueOf(E)) &&
      (!Variable || (Code.references(Variable).size() < FewUses &&
                     llvm::all_of(Code.references(Variable), StaysHere))))
    Side.Traits |= operand::Unshared;
  return Side;
}

} // namespace stringent
