#include "checks/program/Tags.h"

#include "checks/program/Summarise.h"

namespace stringent {

bool mayBeTag(const Expr *E) {
  const auto *Field = dyn_cast_or_null<FieldDecl>(namedBy(E));
  return Field && Field->getAccess() == AS_private && Field->getType()->isPointerType() &&
         Field->getType()->getPointeeType().isConstQualified() &&
         Field->getType()->getPointeeType()->isCharType();
}

void summariseTags(Function &Code, Facts &Out) {
  for (const BinaryOperator *Store : Code.all<BinaryOperator>())
    if (Store->getOpcode() == BO_Assign && isCharacters(Store->getType()) &&
        isStatic(variableOf(Store->getRHS())) && innerOf(Store->getLHS()) &&
        !storageOf(Store->getLHS()))
      Out.add(Out.node<Tagging>(variableOf(Store->getRHS())), Tagging::Scattered);
  for (const MemberExpr *Name : Code.all<MemberExpr>()) {
    if (!mayBeTag(Name) || Code.wrapped(Name)->getType()->isBooleanType())
      continue;
    const auto *Binary = dyn_cast_or_null<BinaryOperator>(Code.consumer(Name));
    const Expr *Other = nullptr;
    if (Binary && (Binary->isEqualityOp() || Binary->getOpcode() == BO_Assign))
      Other = Binary->isEqualityOp() && Code.contains(Binary->getRHS(), Name) ? Binary->getLHS()
                                                                              : Binary->getRHS();
    const Node<Tagging> Field = Out.node<Tagging>(Name->getMemberDecl());
    if (isNull(Other, Code.context()))
      continue;
    if (!isa_and_nonnull<ParmVarDecl>(namedBy(Other)))
      Out.add(Field, Tagging::MoreThanATag);
    else if (Binary->isAssignmentOp())
      Out.add(
          Field, Tagging::SetByCaller, 0,
          Out.because(Binary,
                      "any string that a caller gives is kept as the tag, and nothing interns it"));
  }
}

} // namespace stringent
