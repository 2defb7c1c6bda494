#include "checks/analysis/Draft.h"
#include "checks/analysis/Spelling.h"
#include "checks/literal/Retyping.h"

namespace stringent {

static std::optional<Fix> returnView(Unit &U, const Body &Code) {
  const FunctionDecl &Function = *Code.function();
  if (!isStandardString(U, Function.getReturnType()) || !canChangeSignature(U, Function) ||
      hasUnseenCode(U, Code, Function.getBody()))
    return std::nullopt;
  for (const auto &[Caller, Use] : U.usesOf(&Function))
    if (!acceptsView(U, *Caller, cast<Expr>(Caller->consumer(Use))))
      return std::nullopt;
  Rewrite Edits(U, "return a view", Safety::Safe);
  for (const Expr *Value : Code.results())
    if (!isa<StringLiteral, ConditionalOperator>(Value->IgnoreUnlessSpelledInSource()) ||
        Code.callsWithin(Value).size() != 1)
      Edits.abandon();
  for (const FunctionDecl *Version : Function.redecls())
    Edits.replace(Version->getReturnTypeSourceRange(), "std::string_view");
  return Edits.include("string_view", Function.getLocation()).finish();
}

static void run(Unit &U, const Body &Code) {
  const FunctionDecl *Function = Code.function();
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Function);
  // An override, an instantiation or an operator does not choose its own return type.
  if (!Function || !Function->getIdentifier() || Function->getReturnType()->isReferenceType() ||
      U.kindOf(Function->getReturnType()) != Kind::String || (Method && Method->isVirtual()) ||
      Code.isInstantiation() || Function->isFunctionTemplateSpecialization() ||
      Function->getLocation().isMacroID())
    return;
  std::uint64_t Bytes = 0;
  const Expr *Longest = nullptr;
  for (const Expr *Value : Code.results()) {
    const Call *Builder = Code.callOf(Value);
    if (Builder && isa<CXXConstructExpr>(Builder->Site) && Builder->size() == 0)
      continue;
    const auto Text = constantText(U, Code, Value);
    if (!Text || (Builder && (*Builder)->has(Trait::Constant)))
      return;
    if (const std::uint64_t Needed = heapBytes(U, Function->getReturnType(), *Text);
        Needed > Bytes) {
      Bytes = Needed;
      Longest = Value;
    }
  }
  if (!Longest || hasUnseenCode(U, Code, Function->getBody()))
    return;
  Draft(U, Function, Impact::Medium,
        quoted(Function) + " returns nothing but literals, yet copies up to " + llvm::Twine(Bytes) +
            " bytes to the heap on every call")
      .note(Longest, "this text is too long to fit inside the string object")
      .costs(1, Bytes)
      .fix(returnView(U, Code))
      .advise("return a view or a pointer to const char");
}

extern const Check LiteralReturn{.OnBody = run};

} // namespace stringent
