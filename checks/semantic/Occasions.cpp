#include "checks/semantic/Occasions.h"

#include "checks/semantic/Loops.h"

namespace stringent {

bool isTest(const Function &Code) {
  // A test framework's macro declares the function, and its user supplies the braces.
  const FunctionDecl *Declared = Code.function();
  return Declared && Declared->getLocation().isMacroID() && Declared->param_empty() &&
         Declared->getReturnType()->isVoidType() && Declared->getBody() &&
         Declared->getBody()->getBeginLoc().isFileID() &&
         !Code.unit().Sources.isMacroArgExpansion(Declared->getLocation());
}

bool runsOnce(const Function &Code) {
  const FunctionDecl *Declared = Code.function();
  if (!Declared)
    return isStatic(dyn_cast<VarDecl>(Code.owner()));
  return Declared->isMain() || Declared->hasAttr<ConstructorAttr>() || isTest(Code);
}

bool initialisesStatic(const Function &Code, const Stmt *S) {
  // A lambda counts if the initialiser calls it, not if it is the static's value.
  while (const Expr *Creation = Code.callableOf(S).Creation) {
    const Body::Operand Use = Code.operandOf(Creation);
    if (!Use.Of || Use.Number != Receiver)
      break;
    S = Creation;
  }
  const auto *Whole = dyn_cast_or_null<Expr>(Code.statementOf(S));
  return Whole && isStatic(Code.initialised(Whole));
}

bool isOnErrorPath(Function &Code, const Stmt *S) {
  for (const Stmt *Outer = S; Outer && Code.spend(); Outer = Code.parent(Outer)) {
    const Call *Invocation = Code.callAt(Outer);
    if (isa<CXXCatchStmt, ObjCAtCatchStmt, CXXThrowExpr, ObjCAtThrowStmt>(Outer) ||
        (Invocation && Invocation->has(Trait::Fails)))
      return true;
  }
  return Code.isFunction() && !Code.isStraight() && Code.graph().leadsToFailure(S);
}

Occasion occasionOf(Function &Code, const Stmt *S) {
  if (isOnErrorPath(Code, S))
    return Occasion::Failure;
  if (initialisesStatic(Code, S))
    return Occasion::Once;
  if (Code.loops().isRepeated(S))
    return Occasion::EachPass;
  if (runsOnce(Code) && !Code.isInClosure(S))
    return Occasion::Once;
  return isa<FieldDecl, CXXConstructorDecl>(Code.owner()) ? Occasion::EachObject
                                                          : Occasion::EachCall;
}

llvm::StringRef wordsFor(Occasion When) {
  switch (When) {
  case Occasion::Failure:
    return "on this error path";
  case Occasion::Once:
    return "once";
  case Occasion::EachPass:
    return "on every iteration";
  case Occasion::EachObject:
    return "for every object";
  case Occasion::EachCall:
    break;
  }
  return "on every call";
}

} // namespace stringent
