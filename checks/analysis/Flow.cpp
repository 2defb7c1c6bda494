#include "checks/analysis/Flow.h"

#include "checks/analysis/Loops.h"

#include "clang/AST/Attr.h"

namespace stringent {

static bool neverReturns(const Body &Code, const Stmt *S) {
  const auto *E = dyn_cast<Expr>(S);
  const Call *Made = E ? Code.callOf(E) : nullptr;
  return as<CXXThrowExpr>(E) || isa<ObjCAtThrowStmt>(S) ||
         (Made && Made->function() && Made->function()->isNoReturn());
}

bool leaves(const Body &Code, const Stmt *S) {
  if (!S)
    return false;
  if (const auto *Block = dyn_cast<CompoundStmt>(S))
    return !Block->body_empty() && leaves(Code, Block->body_back());
  if (const auto *If = dyn_cast<IfStmt>(S))
    return leaves(Code, If->getThen()) && leaves(Code, If->getElse());
  if (const auto *Case = dyn_cast<SwitchCase>(S))
    return leaves(Code, Case->getSubStmt());
  return isa<ReturnStmt, BreakStmt, ContinueStmt, GotoStmt, CoreturnStmt>(S) ||
         neverReturns(Code, S);
}

const Expr *guardOf(const Body &Code, const Stmt *S, const Stmt *Scope) {
  for (const Stmt *Outer = Code.parent(S); Outer && S != Scope;
       S = std::exchange(Outer, Code.parent(Outer))) {
    const Expr *Guard = nullptr;
    if (const auto *If = dyn_cast<IfStmt>(Outer); If && (S == If->getThen() || S == If->getElse()))
      Guard = If->getCond();
    else if (const auto *Switch = dyn_cast<SwitchStmt>(Outer))
      Guard = Switch->getCond();
    else if (const auto *Choice = dyn_cast<ConditionalOperator>(Outer))
      Guard = Choice->getCond();
    else if (const auto *Binary = dyn_cast<BinaryOperator>(Outer); Binary && Binary->isLogicalOp())
      Guard = Binary->getLHS();
    if (Guard && Guard != S)
      return Guard;
  }
  return nullptr;
}

bool areExclusive(const Body &Code, const Stmt *First, const Stmt *Second) {
  const Stmt *Branch = First;
  const Stmt *Common = Code.parent(First);
  for (; Common && !Code.contains(Common, Second);
       Branch = std::exchange(Common, Code.parent(Common)))
    if (leaves(Code, Common))
      return true;
  if (const auto *If = dyn_cast_or_null<IfStmt>(Common))
    return Branch == If->getThen();
  if (const auto *Choice = dyn_cast_or_null<ConditionalOperator>(Common))
    return Branch == Choice->getTrueExpr();
  return llvm::any_of(Code.following(Branch), [&](const Stmt *Between) {
    return Code.order(Between) < Code.order(Second) && !Code.contains(Between, Second) &&
           leaves(Code, Between);
  });
}

bool runsOnce(const Body &Code) {
  const FunctionDecl *Function = Code.function();
  if (!Function)
    return isa<VarDecl>(Code.owner());
  // A test framework's macro declares the function, and its user supplies the braces.
  return Function->isMain() || Function->hasAttr<ConstructorAttr>() ||
         (Function->getLocation().isMacroID() && Function->param_empty() &&
          Function->getReturnType()->isVoidType());
}

bool isErrorPath(const Body &Code, const Stmt *S) {
  for (const Stmt *Outer = S; Outer; Outer = Code.parent(Outer)) {
    const Call *Made = Code.callAt(Outer);
    const auto *Block = dyn_cast<CompoundStmt>(Outer);
    if (isa<CXXCatchStmt, ObjCAtCatchStmt>(Outer) || neverReturns(Code, Outer) ||
        (Made && (*Made)->has(Trait::Fails)) ||
        (Block && !Block->body_empty() && neverReturns(Code, Block->body_back())))
      return true;
  }
  return false;
}

bool isCalledOnce(Unit &U, const Body &Code, int Depth) {
  constexpr int MaxDepth = 3;
  const FunctionDecl *Function = Code.function();
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Function);
  if (!Function || (Method && Method->isVirtual()) || !U.isInMainFile(Function) ||
      U.usesOf(Function).size() != 1 || Depth == MaxDepth)
    return false;
  const auto &[Caller, Use] = U.usesOf(Function).front();
  const Call *Made = Caller->callAt(Caller->consumer(Use));
  return Made && declaresSameEntity(Made->Callee, Function) && loopsAround(*Caller, Use).empty() &&
         !Caller->closureAround(Use) && (runsOnce(*Caller) || isCalledOnce(U, *Caller, Depth + 1));
}

Frequency frequencyOf(Unit &U, const Body &Code, const Stmt *S) {
  if (isErrorPath(Code, S))
    return {.Level = Impact::Low, .Words = "on this error path", .Rare = true};
  if (llvm::any_of(loopsAround(Code, S), [&](const Loop &One) { return !One.isRecursion(); }))
    return {.Words = "on every iteration", .InLoop = true};
  for (const Stmt *Outer = S; isa_and_nonnull<Expr>(Outer); Outer = Code.parent(Outer))
    if (isStatic(Code.initialised(cast<Expr>(Outer))))
      return {.Level = Impact::Low, .Words = "once", .Rare = true};
  if (runsOnce(Code) && !Code.closureAround(S))
    return {.Level = Impact::Low, .Words = "once", .Rare = true};
  // Such a function is a step of main, or of a test. One with arguments is meant for more calls.
  const bool IsStep = isCalledOnce(U, Code) && Code.function()->param_empty() &&
                      !isa<CXXMethodDecl>(Code.owner()) && !Code.closureAround(S);
  return {IsStep ? Impact::Low : Impact::Medium,
          isa<FieldDecl, CXXConstructorDecl>(Code.owner()) ? "for every object" : "on every call"};
}

const Expr *inputOf(const Body &Code, const Expr *E, bool CountThis,
                    llvm::function_ref<bool(const Expr *)> Ignored) {
  llvm::SmallPtrSet<const VarDecl *, 8> Seen;
  for (llvm::SmallVector<const Expr *> Pending{E}; !Pending.empty();)
    for (const Stmt *S : Code.within(Pending.pop_back_val())) {
      const VarDecl *Variable = isa<DeclRefExpr>(S) ? variableOf(cast<Expr>(S)) : nullptr;
      if ((!isAutomatic(Variable) && !isa<CXXThisExpr>(S)) || !Code.isEvaluated(S) ||
          (Ignored && Ignored(cast<Expr>(S))))
        continue;
      if (!Variable) {
        // A static member may be named through `this`, which then gives nothing.
        const auto *Member = dyn_cast_or_null<MemberExpr>(Code.consumer(cast<Expr>(S)));
        if (CountThis && (!Member || Member->getMemberDecl()->isCXXInstanceMember()))
          return cast<Expr>(S);
      } else if (isa<ParmVarDecl, ImplicitParamDecl>(Variable)) {
        const Expr *Closure = Code.closureAround(S);
        const bool Inner = Closure && Code.contains(E, Closure) &&
                           Variable->getDeclContext() != dyn_cast<DeclContext>(Code.owner());
        if (!Inner && (CountThis || isa<ParmVarDecl>(Variable)))
          return cast<Expr>(S);
      } else if (Seen.insert(Variable).second) {
        Pending.push_back(Variable->getInit());
        for (const Expr *Change : Code.changes(Variable))
          if (Code.order(Change) < Code.order(S))
            Pending.push_back(Change);
      }
    }
  return nullptr;
}

} // namespace stringent
