#include "checks/core/Retyping.h"

#include "checks/program/Views.h"
#include "checks/semantic/Effects.h"

namespace stringent {

const Call *charactersOf(const Function &Code, const Expr *Use) {
  const auto [Access, Number] = Code.operandOf(Use);
  return Access && Number == Receiver && Access->returns("characters") &&
                 !givesWriteAccess(Access->Site->getType())
             ? Access
             : nullptr;
}

std::string spell(FixPlan &Plan, const ConstantText &Text) {
  std::string Spelling;
  for (const Expr *Piece : Text.Pieces) {
    Spelling += (Spelling.empty() ? "" : " ") + Plan.text(Piece);
    // The suffix of "text"s is part of the token.
    if (const std::size_t Quote = Spelling.rfind('"');
        Quote != std::string::npos && Piece->getEndLoc().isFileID())
      Spelling.resize(Quote + 1);
  }
  return Spelling;
}

std::optional<FixPlan> retypeVariable(Function &Code, const VarDecl &Variable,
                                      const ConstantText &Text,
                                      llvm::ArrayRef<Unit::Reference> Uses) {
  Unit &U = Code.unit();
  const bool IsPlainDeclaration = !U.Text.sharesDeclaration(Variable) && !Variable.hasAttrs() &&
                                  Variable.getTLSKind() == VarDecl::TLS_None &&
                                  !Variable.isInline() && !Variable.isCXXClassMember() &&
                                  !Variable.hasExternalStorage() &&
                                  llvm::hasSingleElement(Variable.redecls());
  if (!isStandardString(U, Variable.getType()) || !Text.Plain || !IsPlainDeclaration ||
      hasUnseenUses(Code, Variable).Level != Answer::No)
    return std::nullopt;
  // A reference that is bound to the result of c_str() would be bound to the variable instead.
  const auto PointerAt = [](const Unit::Reference &Use) -> const Call * {
    const Call *Access = Use.Code->isInstantiation() || Use.Code->isInClosure(Use.Name)
                             ? nullptr
                             : charactersOf(*Use.Code, Use.Name);
    return Access && !Use.Code->wrapped(Access->Site)->isGLValue() ? Access : nullptr;
  };
  const bool AsPointer = llvm::all_of(Uses, PointerAt);
  FixPlan Plan(Code, AsPointer ? "point at the literal" : "view the literal");
  for (const Unit::Reference &Use : Uses) {
    if (const Call *Access = PointerAt(Use))
      Plan.replace(Access->Site, Plan.text(Use.Name) + (AsPointer ? "" : ".data()"));
    else if (!U.language().CPlusPlus17 || !acceptsView(*Use.Code, Use.Name))
      return std::nullopt;
  }
  if (!AsPointer)
    Plan.include("string_view", Variable.getLocation());
  const std::string Storage = Variable.getStorageClass() == SC_Static ? "static " : "";
  return Plan
      .replace(Variable.getSourceRange(),
               Storage + (AsPointer ? "const char *const " : "constexpr std::string_view ") +
                   Variable.getName() + " = " + spell(Plan, Text))
      .safeUnless({mayDiffer(Code, Variable.getInit()), mayDiffer(U, Variable.getType())});
}

std::optional<FixPlan> keepInStatic(Function &Code, const Expr *Temporary, StringRef Type,
                                    StringRef Initialiser, StringRef Name) {
  const Decl *Owner = Code.callableOf(Temporary).Owner;
  const Stmt *Statement = Code.statementOf(Temporary);
  while (Code.parent(Statement) && !isa<CompoundStmt>(Code.parent(Statement)))
    Statement = Code.parent(Statement);
  while (const auto *Case = dyn_cast<SwitchCase>(Statement))
    Statement = Case->getSubStmt();
  const auto *Declared = dyn_cast<FunctionDecl>(Owner);
  const bool NamesLocal =
      llvm::any_of(Code.all<DeclRefExpr>(Temporary),
                   [](const DeclRefExpr *Use) { return isAutomatic(variableOf(Use)); });
  if (!Code.parent(Statement) || !Declared ||
      (Declared->isConstexpr() && !Code.isInClosure(Temporary)) || NamesLocal ||
      Code.isInstantiation(Temporary) || !Code.contains(Statement, Temporary) ||
      Initialiser.empty())
    return std::nullopt;
  const std::string Fresh = Code.freshName(Name, Temporary);
  return FixPlan(Code, "build it once")
      .declareBefore(Statement, "static const " + Type + " " + Fresh + Initialiser + ";")
      .replace(Temporary, Fresh)
      .unsafeBecause("a static is destroyed at exit, perhaps before its last use");
}

} // namespace stringent
