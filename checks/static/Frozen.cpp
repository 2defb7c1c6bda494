// A local static keeps a value that holds for one call only.
#include "checks/core/Matchers.h"
#include "checks/program/Buffers.h"
#include "checks/program/Calls.h"
#include "checks/semantic/Loops.h"
#include "checks/semantic/Occasions.h"
#include "checks/semantic/Values.h"
#include "checks/static/Settings.h"

namespace stringent {

/// A local of the first call that a static lambda refers to, or null.
static const Expr *capturedLocal(const Function &Code, const VarDecl &Static) {
  const Call *Wrapper = Code.callOf(Static.getInit());
  const auto *Lambda =
      as<LambdaExpr>(Wrapper && Wrapper->size() == 1 ? Wrapper->argument(0) : Static.getInit());
  if (!Lambda)
    return nullptr;
  for (const auto &[Capture, Value] : llvm::zip(Lambda->captures(), Lambda->capture_inits()))
    if (Capture.getCaptureKind() == LCK_ByRef && isAutomatic(namedBy(Value)) &&
        !namedBy(Value)->getType()->isReferenceType())
      return Value;
  return nullptr;
}

/// A library's context, such as a JNI environment, is only the way to reach something that lasts.
static bool isContext(const Function &Code, const Expr *Input) {
  const QualType Pointee = Input->getType()->getPointeeType();
  const RecordDecl *Record = Pointee.isNull() ? nullptr : Pointee->getAsRecordDecl();
  const auto [Taker, Number] = Code.operandOf(Input);
  return Record && Code.unit().Models.owns(Record) && Code.kindOf(Pointee) == Kind::None && Taker &&
         Number <= 0 && Taker->size() > Number + 1;
}

/// Whether the input is only the object of a method that does not look at its object.
static bool isIgnored(const Function &Code, const Expr *Input) {
  const auto [Taker, Number] = Code.operandOf(Input);
  if (!Taker || Number != Receiver)
    return false;
  const FunctionDecl *Method =
      Taker->isDirect() && Taker->function() ? Taker->function()->getDefinition() : nullptr;
  return Taker->has(Trait::Stateless) ||
         (Method && Code.unit().functionOf(Method).all<CXXThisExpr>().empty());
}

static const Expr *varyingInputOf(Function &Code, const VarDecl &Static) {
  const Expr *Value = Static.getInit();
  if (const Expr *Input =
          Code.values().inputOf(Value, [&](const Expr *Use) { return isIgnored(Code, Use); }))
    return Input;
  for (Loop *Repeat : Code.loops().around(Value))
    for (const DeclRefExpr *Name : Code.all<DeclRefExpr>(Value))
      if (isAutomatic(namedBy(Name)) && &Code.callableOf(Name) == &Code.callableOf(Value) &&
          Repeat->varies(Name))
        return Name;
  return nullptr;
}

static llvm::SmallVector<const Change *, 2> assignmentsOf(Function &Code, const VarDecl &Static) {
  llvm::SmallVector<const Change *, 2> Assignments;
  llvm::copy_if(Code.paths().changesOfShape(*Code.paths().of(&Static)),
                std::back_inserter(Assignments),
                [](const Change *Listed) { return Listed->How == Change::Kind::Set; });
  return Assignments;
}

static bool isRead(const Function &Code, const VarDecl &Static) {
  return llvm::any_of(Code.references(&Static), [&](const Expr *Use) {
    const auto *Cast = dyn_cast_or_null<CastExpr>(Code.consumer(Use));
    return !Cast || Cast->getCastKind() != CK_ToVoid;
  });
}

static bool isComparedWithInitialiser(const Function &Code, const VarDecl &Static) {
  return llvm::any_of(Code.references(&Static), [&](const Expr *Use) {
    const auto *Test = dyn_cast_or_null<BinaryOperator>(Code.consumer(Use));
    return Test && Test->isEqualityOp() &&
           (isSame(Test->getLHS(), Static.getInit(), Code.context()) ||
            isSame(Test->getRHS(), Static.getInit(), Code.context()));
  });
}

/// Owned says that callers free what it points to, so that a new one for each call is right.
static std::optional<FixPlan> dropStatic(Function &Code, const VarDecl &Static,
                                         bool Owned = false) {
  const auto IsRecursion = [](const Loop &Repeat) { return Repeat.isRecursion(); };
  const bool Outlives =
      Usage(Code).follow(&Static, Via::Object).has(Use::Returned | Use::Kept | Use::Unknown);
  const bool WouldLeak =
      !Owned && Static.getType()->isPointerType() &&
      (as<CXXNewExpr>(Static.getInit()) ||
       (Code.callOf(Static.getInit()) && (Code.callOf(Static.getInit())->has(Trait::Duplicates) ||
                                          Code.callOf(Static.getInit())->returns("fresh"))));
  const auto Counts = [](const Change *Listed) { return Listed->How == Change::Kind::Step; };
  if (Outlives || WouldLeak ||
      llvm::any_of(Code.paths().changesOfShape(*Code.paths().of(&Static)), Counts) ||
      llvm::any_of(Code.loops().all(), IsRecursion) || Code.unit().Text.sharesDeclaration(Static) ||
      Static.getTLSKind() != VarDecl::TLS_None)
    return std::nullopt;
  return FixPlan(Code, "work it out on each call")
      .removeWord(Code.unit().Text.findSpecifier(Static, "static"))
      .unsafeBecause("each call then runs the initialiser, and gets its own value");
}

static void reportInput(const VarDecl &Static, const Expr *Input, bool IsCaptured, Suspect &Case) {
  Function &Code = Case.Code;
  if (Case.exempt("the input is only a library's context", isContext(Code, Input)) ||
      Case.exempt("it is checked against each call's input",
                  isComparedWithInitialiser(Code, Static)))
    return;
  const std::string Source =
      isa<CXXThisExpr>(Input) ? "the first object" : "the first call's " + quoted(namedBy(Input));
  Case.report(Static, Impact::High,
              quoted(&Static) +
                  (IsCaptured ? " refers to " + Source + ", which is gone in every later call"
                              : " is initialised once, from " + Source +
                                    ", so every later call gets that value"))
      .note(Input,
            IsCaptured ? "it is captured by reference here" : "this can differ from call to call")
      .ask(IsPassedAgain{callerAt(Code, Static.getInit(), Case.Out),
                         Code.loops().isRepeated(Code.declarationOf(&Static))})
      .fix(dropStatic(Code, Static))
      .file("drop 'static', or key a cache by what it depends on");
}

/// A default that is worked out once is overridden for one call's input, and never put back.
static void checkOverride(const VarDecl &Static, const Change &Override, Suspect &Case) {
  Function &Code = Case.Code;
  const auto IsStatic = [&](const Expr *E) { return namedBy(E) == &Static; };
  const auto OnInput = [&](const Guard &Known) {
    return Code.values().inputOf(Known.Test) != nullptr;
  };
  const auto OnState = [&](const Guard &Known) {
    return Code.values().dependsOn(Known.Test, [](const Expr *E) {
      return isStatic(namedBy(E)) && !isConstObject(E->getType());
    });
  };
  const auto SeesBoth = [&](const Expr *Use) {
    const Definitions Last = Code.values().reaching(Use);
    return Code.wrapped(Use) != assignmentOf(Override.Site).Target && !Last.Unknown &&
           Last.Changes.size() == 2;
  };
  const bool IsWorkedOut =
      !Code.all<CallExpr>(Static.getInit()).empty() && !Static.hasConstantInitialization();
  const bool IsSetter = isa_and_nonnull<ParmVarDecl>(
      namedBy(Code.valueOf(innerOf(Override.Value) ? innerOf(Override.Value) : Override.Value)));
  const bool Sticks = IsWorkedOut && !IsSetter && Code.graph().anyGuard(Override.Site, OnInput) &&
                      !Code.graph().anyGuard(Override.Site, OnState) &&
                      !Code.values().dependsOn(Override.Value, IsStatic) &&
                      llvm::any_of(Code.references(&Static), SeesBoth);
  if (!Sticks) {
    Case.exempt("it is assigned again, as a cache is", true);
    return;
  }
  Case.report(
          Static, Impact::High,
          quoted(&Static) +
              " gets its default only once, so a value that one call sets stays for all later ones")
      .note(Override.Site, "this is meant for one call's input, but is never undone")
      .ask(IsPassedAgain{callerAt(Code, Static.getInit(), Case.Out), false})
      .fix(dropStatic(Code, Static))
      .file("keep the default in a static const, and override a copy");
}

/// Each caller takes over an object that is made only once.
static void checkHandedOut(const VarDecl &Static, Suspect &Case) {
  Function &Code = Case.Code;
  const auto IsStatic = [&](const Expr *Result) {
    return variableOf(Result) == &Static || variableOf(Code.valueOf(Result)) == &Static;
  };
  if (!Static.getType()->isPointerType() || !llvm::any_of(Code.results(), IsStatic))
    return;
  Case.report(Static, Impact::High,
              quoted(&Static) + " is made once, but callers of " + quoted(Code.owner()) +
                  " free it, so a later call returns freed memory")
      .needs("that a caller frees the result", Case.Out.node<Use>(Code.owner(), part::Result),
             Use::Freed)
      .fix(Static.hasInit() ? dropStatic(Code, Static, /*Owned=*/true) : std::nullopt)
      .file("drop 'static', so that each caller gets its own");
}

static void checkSettings(const VarDecl &Static, Suspect &Case) {
  Function &Code = Case.Code;
  const std::optional<SettingChanges> Question = settingsBehind(Code, Static.getInit(), Case.Out);
  if (Case.lacks("an input that differs from call to call", !Question))
    return;
  Case.report(Static, Impact::High,
              quoted(&Static) + " is initialised once, so it keeps the first value of ")
      .ask(*Question)
      .fix(dropStatic(Code, Static))
      .file("drop 'static', or build it again when the setting changes");
}

static void checkStatic(const VarDecl &Static, Suspect &Case) {
  Function &Code = Case.Code;
  const auto Assignments = assignmentsOf(Code, Static);
  if (Case.exempt("the function runs once",
                  runsOnce(Code) && !Code.isInClosure(Static.getInit())) ||
      Case.exempt("it only runs its initialiser", !isRead(Code, Static)))
    return;
  if (Assignments.size() == 1 && Assignments.front()->Value)
    return checkOverride(Static, *Assignments.front(), Case);
  if (Case.exempt("it is assigned again, as a cache is", !Assignments.empty()))
    return;
  const Expr *Captured = capturedLocal(Code, Static);
  if (const Expr *Input = Captured ? Captured : varyingInputOf(Code, Static))
    return reportInput(Static, Input, Captured != nullptr, Case);
  checkHandedOut(Static, Case);
  checkSettings(Static, Case);
}

/// As in C, where no initialiser can make the object.
static void checkFilledOnce(const VarDecl &Static, Suspect &Case) {
  const auto Assignments = assignmentsOf(Case.Code, Static);
  if (Assignments.size() == 1 && isGuardedByFlag(Case.Code, Assignments.front()->Site))
    checkHandedOut(Static, Case);
}

void registerFrozen(Matchers &M) {
  M.add(varDecl(isStaticLocal(), isOwnCode(), hasType(pointerType())), checkFilledOnce);
  M.add(varDecl(isStaticLocal(), isOwnCode(), unless(isConstexpr()), hasInitializer(expr())),
        checkStatic);
}

} // namespace stringent
