#include "checks/analysis/Strings.h"

namespace stringent {

static bool holdsText(Unit &U, QualType Type, int Depth) {
  Type = Type.getNonReferenceType();
  if (isCharacters(Type) || U.kindOf(Type) == Kind::String || U.kindOf(Type) == Kind::View)
    return true;
  const RecordDecl *Record =
      (Type->isPointerType() ? Type->getPointeeType() : Type)->getAsRecordDecl();
  if (!Record || Depth == 2)
    return false;
  if (U.Models.owns(Record))
    return Type->isPointerType() && holdsText(U, Type->getPointeeType(), Depth + 1);
  // An opaque type may hold anything.
  const RecordDecl *Definition = Record->getDefinition();
  if (!Definition)
    return Depth == 0;
  const auto *Class = dyn_cast<CXXRecordDecl>(Definition);
  return llvm::any_of(
             Definition->fields(),
             [&](const FieldDecl *Field) { return holdsText(U, Field->getType(), Depth + 1); }) ||
         (Class && llvm::any_of(Class->bases(), [&](const auto &Base) {
            return holdsText(U, Base.getType(), Depth);
          }));
}

bool holdsText(Unit &U, QualType Type) { return holdsText(U, Type, 0); }

const Expr *stringOf(const Body &Code, const Expr *Argument) {
  Argument = bare(Argument);
  const auto *Unary = dyn_cast<UnaryOperator>(Argument);
  if (Unary && Unary->getOpcode() == UO_AddrOf && namedBy(Unary->getSubExpr()))
    return stringOf(Code, Unary->getSubExpr());
  const Call *Made = Code.callAt(Argument);
  if (!Made || isa<CXXOperatorCallExpr>(Argument))
    return Argument;
  if (Made->Object && Made->size() == 0 && Made->InLibrary && Made->leavesObject() &&
      (!Argument->isGLValue() || Made->returns("characters")))
    return stringOf(Code, Made->Object);
  const bool Converts = isa<CXXConstructExpr>(Argument) && Made->size() >= 1 &&
                        (Made->size() == 1 || isa<CXXDefaultArgExpr>(Made->argument(1)));
  return Converts ? stringOf(Code, Made->argument(0)) : Argument;
}

static bool isByte(const Body &Code, const Expr *E) {
  const auto IsNarrow = [&](const Expr *Part) {
    return Part->getType()->isAnyCharacterType() && sizeOf(Part->getType(), Code.context()) == 1;
  };
  if (const auto *Binary = as<BinaryOperator>(E);
      Binary && (Binary->isShiftOp() || Binary->getOpcode() == BO_And))
    return isByte(Code, Binary->getLHS());
  return IsNarrow(bare(E)) || IsNarrow(strip(E)) || IsNarrow(Code.valueOf(E));
}

bool decodes(const Body &Code, const Stmt *S) {
  if (const Call *Made = Code.callAt(S))
    return (*Made)->has(Trait::Decodes) || (*Made)->has(Trait::Walks);
  if (const auto *Lookup = dyn_cast<ArraySubscriptExpr>(S)) {
    // A table of strides is a named one whose entry is used as a number, not tested for bits.
    const Stmt *Taker = Code.consumer(Lookup);
    const auto *Binary = dyn_cast_or_null<BinaryOperator>(Taker);
    return isStatic(namedBy(Lookup->getBase())) && Lookup->getType()->isIntegerType() &&
           !integerValue(Lookup->getIdx(), Code.context()) && isByte(Code, Lookup->getIdx()) &&
           (Binary ? Binary->isAdditiveOp() || Binary->getOpcode() == BO_AddAssign ||
                         Binary->getOpcode() == BO_Assign
                   : isa_and_nonnull<ReturnStmt, DeclStmt, CastExpr>(Taker));
  }
  const auto *Binary = dyn_cast<BinaryOperator>(S);
  if (!Binary ||
      !(Binary->isComparisonOp() || Binary->getOpcode() == BO_And || Binary->getOpcode() == BO_Shr))
    return false;
  for (const auto &[Byte, Other] : {std::pair(Binary->getLHS(), Binary->getRHS()),
                                    std::pair(Binary->getRHS(), Binary->getLHS())}) {
    const auto Value = isByte(Code, Byte) ? integerValue(Other, Code.context()) : std::nullopt;
    if (!Value)
      continue;
    if (Binary->getOpcode() == BO_Shr)
      return *Value >= 3 && isa_and_nonnull<BinaryOperator>(Code.consumer(Binary)) &&
             cast<BinaryOperator>(Code.consumer(Binary))->isEqualityOp();
    if (!Binary->isEqualityOp() &&
        llvm::is_contained({0x7F, 0x80, 0xBF, 0xC0, 0xC2, 0xDF, 0xE0, 0xEF, 0xF0, 0xF8, -64, -65},
                           *Value))
      return Binary->getOpcode() != BO_And || *Value != 0x7F;
  }
  return false;
}

} // namespace stringent
