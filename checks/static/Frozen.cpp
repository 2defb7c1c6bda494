#include "checks/analysis/Draft.h"
#include "checks/analysis/Flow.h"
#include "checks/analysis/Loops.h"
#include "checks/analysis/Spelling.h"
#include "checks/analysis/Uses.h"

namespace stringent {

/// A local of the first call that a static lambda refers to, or null.
static const Expr *capturedLocal(const Body &Code, const VarDecl &Static) {
  const auto *Lambda = as<LambdaExpr>(Static.getInit());
  if (const Call *Wrapper = Code.callOf(Static.getInit()); Wrapper && Wrapper->size() == 1)
    Lambda = as<LambdaExpr>(Wrapper->argument(0));
  if (!Lambda)
    return nullptr;
  for (const auto &[Capture, Value] : llvm::zip(Lambda->captures(), Lambda->capture_inits()))
    if (Capture.getCaptureKind() == LCK_ByRef && isAutomatic(namedBy(Value)) &&
        !namedBy(Value)->getType()->isReferenceType())
      return Value;
  return nullptr;
}

/// A library's context, such as a JNI environment, is only the way to reach something that lasts.
static bool isContext(Unit &U, const Body &Code, const Expr *Input) {
  const QualType Pointee = Input->getType()->getPointeeType();
  const RecordDecl *Record = Pointee.isNull() ? nullptr : Pointee->getAsRecordDecl();
  const auto [Taker, Number] = Code.callTaking(Input);
  return Record && U.Models.owns(Record) && U.kindOf(Pointee) == Kind::None && Taker &&
         Number <= 0 && Taker->size() > Number + 1;
}

/// Whether the input is only the object of a method that does not look at its object.
static bool isIgnored(Unit &U, const Body &Code, const Expr *Input) {
  const auto [Taker, Number] = Code.callTaking(Input);
  if (!Taker || Number != Receiver)
    return false;
  const Body *Method = Taker->summarised() ? U.definitionOf(Taker->Callee) : nullptr;
  return (*Taker)->has(Trait::Stateless) || (Method && Method->all<CXXThisExpr>().empty());
}

static void check(Unit &U, const Body &Code, const VarDecl &Static) {
  const Expr *Captured = capturedLocal(Code, Static);
  const Expr *Input = Captured ? Captured
                               : inputOf(Code, Static.getInit(), /*CountThis=*/true,
                                         [&](const Expr *Use) { return isIgnored(U, Code, Use); });
  const auto Loops = loopsAround(Code, Code.declarationOf(&Static));
  for (const Loop &Repeat : Loops)
    for (const DeclRefExpr *Use : Code.all<DeclRefExpr>(Static.getInit()))
      if (!Input && isAutomatic(namedBy(Use)) && !Code.closureAround(Use) && Repeat.varies(Use))
        Input = Use;
  if (!Input || isContext(U, Code, Input) || U.isLibraryText(Static.getLocation()))
    return;
  // One that is assigned later is a cache, and one that is never read runs its initialiser once.
  const auto IsRead = [&](const Expr *Use) {
    const auto *Cast = dyn_cast_or_null<CastExpr>(Code.consumer(Use));
    return !(Cast && Cast->getCastKind() == CK_ToVoid);
  };
  if (llvm::any_of(Code.changes(&Static),
                   [](const Expr *Change) { return assignmentOf(Change).Plain; }) ||
      llvm::none_of(Code.references(&Static), IsRead))
    return;
  // Comparing it with the argument again checks that it never differs.
  if (llvm::any_of(Code.references(&Static), [&](const Expr *Use) {
        const auto *Test = dyn_cast_or_null<BinaryOperator>(Code.consumer(Use));
        return Test && Test->isEqualityOp() &&
               (isSame(Test->getLHS(), Static.getInit(), U.Context) ||
                isSame(Test->getRHS(), Static.getInit(), U.Context));
      }))
    return;
  const LabelSet Uses = Usage(U, Code).follow(&Static, Via::Object).labels();
  Rewrite Edits(U, "work it out on each call", Safety::Unsafe);
  if (Code.recursiveCall() || sharesDeclaration(U, &Static) ||
      Static.getTLSKind() != VarDecl::TLS_None ||
      (Uses & (use::Returned | use::Kept | Unknown)) != 0 || as<CXXNewExpr>(Static.getInit()))
    Edits.abandon();
  const std::string Source =
      isa<CXXThisExpr>(Input) ? "the first object" : "the first call's " + U.describe(Input);
  const bool Latent = Loops.empty() && isCalledOnce(U, Code);
  Draft(U, &Static, Latent ? Impact::Low : Impact::High,
        quoted(&Static) + (Captured ? " refers to " + Source + ", which is gone in every later call"
                                    : " is initialised once, from " + Source +
                                          ", so every later call gets that value"))
      .note(Input,
            Captured ? "it is captured by reference here" : "this can differ from call to call")
      .fix(Edits.removeWord(findSpecifier(U, &Static, "static")).finish())
      .advise("drop 'static', or key a cache by what it depends on");
}

static void run(Unit &U, const Body &Code) {
  for (const VarDecl *Local : Code.locals())
    if (Local->isStaticLocal() && Local->hasInit() && !runsOnce(Code))
      check(U, Code, *Local);
}

extern const Check Frozen{.OnBody = run};

} // namespace stringent
