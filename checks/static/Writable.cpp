#include "checks/analysis/Draft.h"
#include "checks/analysis/Spelling.h"
#include "checks/analysis/Uses.h"
#include "checks/static/Tables.h"

#include "clang/AST/ASTLambda.h"
#include "clang/AST/DeclObjC.h"

namespace stringent {

static void run(Unit &U, const VarDecl &Variable) {
  const QualType Type = Variable.getType();
  const QualType Element = U.Context.getBaseElementType(Type);
  if (!(Type->isConstantArrayType() || U.kindOf(Type) == Kind::Array) || Type->isReferenceType() ||
      Element.isConstQualified() || Element.isVolatileQualified() || Variable.hasAttrs() ||
      Variable.getLocation().isMacroID() || Variable.getTLSKind() != VarDecl::TLS_None ||
      Type.isDestructedType() != QualType::DK_none || isCopiedPerSource(U, Variable))
    return;
  const auto *Function = dyn_cast_or_null<Decl>(Variable.getParentFunctionOrMethod());
  while (Function && Function->getParentFunctionOrMethod() &&
         (isa<BlockDecl>(Function) || isLambdaCallOperator(cast<DeclContext>(Function))))
    Function = cast<Decl>(Function->getParentFunctionOrMethod());
  if (!Variable.hasInit() || (Function && !isa<FunctionDecl, ObjCMethodDecl>(Function)))
    return;
  const Body &Code = U.bodyOf(Function ? Function : &Variable);
  const auto Table =
      Code.isInstantiation() ? std::nullopt : constantTable(U, Code, Variable.getInit());
  const std::uint64_t Bytes = sizeOf(Type, U.Context);
  constexpr std::uint64_t FewBytes = 4;
  if (!Table || Table->Elements < 2 || Bytes < FewBytes)
    return;
  const Key Uses = U.node(Question::Use, &Variable);
  Draft Found(U, &Variable, Impact::Low,
              "nothing writes the " + nounFor(U, Type) + " " + quoted(&Variable) + ", yet its " +
                  llvm::Twine(Bytes) + " bytes sit in writable memory");
  // The optimiser does as much for a private table of pointers that is only indexed.
  const bool Private = U.isPrivate(&Variable) || Function;
  if (Private && Element->isPointerType())
    Found.ifHas(Uses, use::Addressed);
  // In C++, const would also change the linkage of an exported name.
  Rewrite Edits(U, "make it const", Safety::Safe);
  if (!Private || Variable.getPreviousDecl() || Variable.getMostRecentDecl() != &Variable ||
      sharesDeclaration(U, &Variable))
    Edits.abandon();
  addConst(U, Edits, Variable);
  Found.ifAllUsesSeen(&Variable)
      .ifLacks(Uses, Unknown | use::Written | use::Freed)
      .costs(0, Bytes)
      .fix(Edits.finish())
      .fixIfLacks(Uses, use::Mutable)
      .advise("make it const, so that it is shared between processes and safe from stray writes");
}

extern const Check Writable{.OnStatic = run};

} // namespace stringent
