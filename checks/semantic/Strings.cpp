#include "checks/semantic/Strings.h"

namespace stringent {

bool isText(Unit &U, QualType Type) {
  Type = Type.getNonReferenceType();
  if (isCharacters(Type))
    return true;
  const bool PointsToClass = Type->isPointerType() && U.kindOf(Type) == Kind::None;
  const Kind What = U.kindOf(PointsToClass ? Type->getPointeeType() : Type);
  return What == Kind::String || What == Kind::View || What == Kind::Handle ||
         What == Kind::MutableHandle;
}

bool mayHoldText(Unit &U, QualType Type) {
  Type = Type.getNonReferenceType();
  const QualType Target = Type->isAnyPointerType() ? Type->getPointeeType() : Type;
  if (isText(U, Type) || isCharacters(Target) || Target->isObjCObjectType())
    return true;
  const RecordDecl *Record = Target->getAsRecordDecl();
  return Record && (!U.Models.owns(Record) || isHandle(U, Target));
}

bool isStringPointer(Unit &U, QualType Type) {
  if (isCharacters(Type))
    return true;
  const Kind What = Type.getNonReferenceType()->isAnyPointerType() ? U.kindOf(Type) : Kind::None;
  return What == Kind::Handle || What == Kind::MutableHandle || What == Kind::Object;
}

bool isHandle(Unit &U, QualType Type) {
  const CXXRecordDecl *Class = Type->isArrayType() ? nullptr : classOf(Type);
  if (!Class)
    return false;
  const Kind What = U.kindOf(Type);
  return What == Kind::View || ((What == Kind::None || What == Kind::Pair) &&
                                Class->hasTrivialDestructor() && U.Models.owns(Class));
}

const Expr *stringOf(const Function &Code, const Expr *Argument) {
  Argument = bare(Argument);
  if (const Expr *Target = addressedBy(Argument)) {
    // `&*it` is the iterator's position as a pointer.
    const auto *Star = as<CXXOperatorCallExpr>(Target);
    if (Star && Star->getOperator() == OO_Star && Star->getNumArgs() == 1)
      return stringOf(Code, Star->getArg(0));
    return namedBy(Target) ? stringOf(Code, Target) : Argument;
  }
  const Call *Access = Code.callAt(Argument);
  if (!Access || isa<CXXOperatorCallExpr>(Argument))
    return Argument;
  const bool GivesCharacters = Access->Object && Access->size() == 0 && Access->isLibrary() &&
                               (Access->leavesObject() || Access->returns("characters")) &&
                               (!Argument->isGLValue() || Access->returns("characters"));
  if (GivesCharacters)
    return stringOf(Code, Access->Object);
  return Access->isConstruction() && Access->written() == 1 ? stringOf(Code, Access->argument(0))
                                                            : Argument;
}

const Expr *rangeOf(const Function &Code, const ValueDecl *Element) {
  const auto *Variable = dyn_cast_or_null<VarDecl>(Element);
  const Stmt *Outer = Variable ? Code.parent(Code.declarationOf(Variable)) : nullptr;
  if (const auto *For = dyn_cast_or_null<CXXForRangeStmt>(Outer))
    return For->getLoopVariable() == Variable || Variable->isImplicit() ? For->getRangeInit()
                                                                        : nullptr;
  const auto *Each = dyn_cast_or_null<ObjCForCollectionStmt>(Outer);
  return Each && Each->getElement() == Code.declarationOf(Variable) ? Each->getCollection()
                                                                    : nullptr;
}

TextPosition positionOf(const Function &Code, const Expr *Argument) {
  const Expr *String = stringOf(Code, Argument);
  const Expr *Element = addressedBy(String);
  const auto *Sum = dyn_cast<BinaryOperator>(String);
  const auto *Overloaded = as<CXXOperatorCallExpr>(Element ? Element : String);
  TextPosition Inner{String};
  if (Sum && innerOf(Sum))
    Inner = {innerOf(Sum), innerOf(Sum) == Sum->getLHS() ? Sum->getRHS() : Sum->getLHS()};
  else if (const auto *Subscript = as<ArraySubscriptExpr>(Element))
    Inner = {Subscript->getBase(), Subscript->getIdx()};
  else if (Overloaded && Overloaded->getNumArgs() == 2 &&
           Overloaded->getOperator() == (Element ? OO_Subscript : OO_Plus) &&
           Overloaded->getArg(1)->getType()->isIntegerType() &&
           !isCharacter(bare(Overloaded->getArg(1))->getType()))
    Inner = {Overloaded->getArg(0), Overloaded->getArg(1)};
  if (!Inner.Offset)
    return Inner;
  // Of two offsets, as in `s + i + 1`, the one that is no constant says where.
  const TextPosition Further = positionOf(Code, Inner.String);
  const bool IsConstant = integerValue(Inner.Offset, Code.context()).has_value();
  return {Further.String, IsConstant && Further.Offset ? Further.Offset : Inner.Offset};
}

static bool isByte(Function &Code, const Expr *E) {
  const auto IsNarrow = [&](const Expr *Part) {
    return Part->getType()->isAnyCharacterType() && sizeOf(Part->getType(), Code.context()) == 1;
  };
  if (const auto *Binary = as<BinaryOperator>(E);
      Binary && (Binary->isShiftOp() || Binary->getOpcode() == BO_And))
    return isByte(Code, Binary->getLHS());
  return IsNarrow(bare(E)) || IsNarrow(strip(E)) || IsNarrow(Code.valueOf(E));
}

/// A table of strides is a static one whose entry is used as a number, not tested for bits.
static bool readsStride(Function &Code, const ArraySubscriptExpr &Lookup) {
  const Stmt *Consumer = Code.consumer(&Lookup);
  const auto *Binary = dyn_cast_or_null<BinaryOperator>(Consumer);
  const bool IsNumber = Binary ? Binary->isAdditiveOp() || Binary->getOpcode() == BO_AddAssign ||
                                     Binary->getOpcode() == BO_Assign
                               : isa_and_nonnull<ReturnStmt, DeclStmt, CastExpr>(Consumer);
  return IsNumber && Code.wrapped(&Lookup)->isPRValue() && isStatic(namedBy(Lookup.getBase())) &&
         Lookup.getType()->isIntegerType() && !integerValue(Lookup.getIdx(), Code.context()) &&
         isByte(Code, Lookup.getIdx());
}

static bool testsLeadBits(Function &Code, const BinaryOperator &Test, const Expr *Byte,
                          const Expr *Other) {
  const auto Value = integerValue(Other, Code.context());
  if (!Value)
    return false;
  if (Test.getOpcode() == BO_Shr) {
    const auto *Outer = dyn_cast_or_null<BinaryOperator>(Code.consumer(&Test));
    return *Value >= 3 && Outer && Outer->isEqualityOp() && isByte(Code, Byte);
  }
  const bool IsBoundary = llvm::is_contained(
      {0x7F, 0x80, 0xBF, 0xC0, 0xC2, 0xDF, 0xE0, 0xEF, 0xF0, 0xF8, -64, -65}, *Value);
  return IsBoundary && (Test.getOpcode() != BO_And || *Value != 0x7F) && isByte(Code, Byte);
}

bool decodes(Function &Code, const Stmt *S) {
  if (const Call *Invocation = Code.callAt(S))
    return Invocation->has(Trait::Decodes) || Invocation->has(Trait::Walks);
  if (const auto *Lookup = dyn_cast<ArraySubscriptExpr>(S))
    return readsStride(Code, *Lookup);
  const auto *Test = dyn_cast<BinaryOperator>(S);
  return Test &&
         (Test->isRelationalOp() || Test->getOpcode() == BO_And || Test->getOpcode() == BO_Shr) &&
         (testsLeadBits(Code, *Test, Test->getLHS(), Test->getRHS()) ||
          testsLeadBits(Code, *Test, Test->getRHS(), Test->getLHS()));
}

} // namespace stringent
