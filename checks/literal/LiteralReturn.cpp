// A function allocates a string to return one of its literals.
#include "checks/core/Matchers.h"
#include "checks/program/Making.h"
#include "checks/program/Views.h"
#include "checks/semantic/Constants.h"
#include "checks/semantic/Values.h"

namespace stringent {

/// The expressions whose values the function returns; nothing if it also edits a string.
static llvm::SmallVector<const Expr *> valuesReturned(Function &Code) {
  llvm::SmallVector<const Expr *> Values;
  for (const Expr *Result : Code.results()) {
    // A local is returned by a move, if not in place.
    const Call *Move = Code.callOf(Result);
    const VarDecl *Local = variableOf(
        Move && Move->isConstruction() && Move->size() == 1 ? Move->argument(0) : Result);
    if (!isLocal(Local) || Code.kindOf(Local->getType()) != Kind::String ||
        Local->getType()->isReferenceType()) {
      Values.push_back(Result);
      continue;
    }
    // In half-typed code, Clang may have dropped a statement that edits it.
    if (Code.unit().PP.getDiagnostics().hasErrorOccurred())
      return {};
    for (const Path *Part : Code.paths().contentsOf(*Code.paths().of(Local)))
      for (const Change *Edit : Code.paths().changesOfShape(*Part)) {
        if (Edit->By && Edit->By->isConstruction() &&
            isa_and_nonnull<ReturnStmt>(Code.consumer(Edit->By->Site)))
          continue;
        if (Edit->By && Edit->By->has(Trait::Into) && Edit->By->Object && Edit->By->size() == 1) {
          Values.push_back(Edit->By->argument(0));
          continue;
        }
        if (Edit->How != Change::Kind::Set || !Edit->Value || Part->Parent)
          return {};
        Values.push_back(Edit->Value);
      }
  }
  return Values;
}

static std::optional<Fix> returnView(Function &Code, Facts &Out) {
  const FunctionDecl &Declared = *Code.function();
  FixPlan Plan(Code, "return a view");
  Plan.ruleOutIf(!isStandardString(Code.unit(), Declared.getReturnType()));
  for (const Expr *Value : Code.results())
    Plan.ruleOutIf(!isa<StringLiteral, ConditionalOperator>(Value->IgnoreUnlessSpelledInSource()) ||
                   Code.callsWithin(Value).size() != 1);
  for (const FunctionDecl *Version : Declared.redecls())
    Plan.ruleOutIf(Declared.getReturnType().isConstQualified())
        .replace(Version->getReturnTypeSourceRange(), "std::string_view");
  planSignatureChange(Code, Out.node<Retyping>(&Declared, part::Result), Out, Plan);
  return Plan.include("string_view", Declared.getFirstDecl()->getLocation()).finish();
}

static void checkFunction(const FunctionDecl &Declared, Suspect &Case) {
  Function &Code = Case.Code;
  std::uint64_t Bytes = 0;
  const Expr *Longest = nullptr;
  for (const Expr *Value : valuesReturned(Code)) {
    const Call *Builder = Code.callOf(Value);
    if (Builder && Builder->isConstruction() && Builder->written() == 0)
      continue;
    const auto Text = constantText(Code, Value);
    if (Case.lacks("that every result is a literal", !Text) ||
        (Builder && Builder->has(Trait::Constant)) ||
        Case.U.Models.of(Declared.getReturnType()).number(Trait::SmallBuffer) == 0)
      return;
    if (const std::uint64_t Needed = heapBytes(Case.U, Declared.getReturnType(), *Text);
        Needed > Bytes)
      std::tie(Bytes, Longest) = std::pair(Needed, Value);
  }
  const auto *Method = dyn_cast<CXXMethodDecl>(&Declared);
  const bool IsDictated = !Declared.getIdentifier() || (Method && Method->isVirtual()) ||
                          Code.isInstantiation() || Declared.isFunctionTemplateSpecialization() ||
                          Declared.getLocation().isMacroID();
  if (Case.lacks("a result that is too long for the string object", !Longest) ||
      Case.exempt("the function does not choose its return type", IsDictated) ||
      Case.exempt("another configuration may return other text",
                  Case.U.Hidden.liesWithin(Declared.getBody()->getSourceRange())))
    return;
  Report Draft =
      Case.report(Declared, Impact::Medium,
                  quoted(&Declared) + " returns nothing but literals, yet copies up to " +
                      llvm::Twine(Bytes) + " bytes to the heap on every call");
  Draft.note(Longest, "this text is too long to fit inside the string object")
      .costs(1, Bytes)
      .paidAt(Longest);
  if (const auto Edits = returnView(Code, Case.Out))
    Draft.ask(BecomesView{Case.Out.node<Retyping>(&Declared, part::Result), *Edits,
                          Node<Naming>::named(Declared.getNameAsString())});
  Draft.file("return a view or a pointer to const char");
}

/// In C: each result is a copy of a literal, and no caller frees or writes it.
static void checkCopies(const FunctionDecl &Declared, Suspect &Case) {
  Function &Code = Case.Code;
  llvm::SmallSetVector<const NamedDecl *, 1> Wrappers;
  std::uint64_t Bytes = 0;
  for (const Expr *Result : Code.results())
    for (const Expr *Value : Code.values().sourcesOf(Result)) {
      if (isNull(Value, Code.context()))
        continue;
      const Call *Copier = Code.callAt(Value);
      const auto Text =
          Copier && Copier->size() == 1 && (Copier->isDirect() || Copier->has(Trait::Duplicates))
              ? constantText(Code, Copier->argument(0))
              : std::nullopt;
      if (Case.lacks("that every result is a literal", !Text))
        return;
      Bytes = std::max(Bytes, Text->Units + 1);
      if (Copier->isDirect())
        Wrappers.insert(Copier->Callee);
    }
  if (Bytes == 0 || Case.U.Hidden.liesWithin(Declared.getBody()->getSourceRange()))
    return;
  const Node<Use> Uses = Case.Out.node<Use>(&Declared, part::UsesOfResult);
  Report Draft = Case.report(
      Declared, Impact::Medium,
      quoted(&Declared) + " returns nothing but literals, yet copies up to " + llvm::Twine(Bytes) +
          " bytes to the heap on every call, and no caller frees them");
  for (const NamedDecl *Wrapper : Wrappers)
    Draft.needs("that the function copies its argument", Case.Out.node<Making>(Wrapper),
                Making::Duplicates);
  Draft.needsAllUsesOf(Declared)
      .needs("a caller that reads the text", Uses, Use::Read)
      .unless("a caller frees, changes or keeps the copy", Uses, Escapes)
      .costs(1, Bytes)
      .paidAt(Declared.getBody())
      .file("return the literals themselves, as pointers to const char");
}

void registerLiteralReturn(Matchers &M) {
  M.add(functionDecl(isDefinition(),
                     returns(pointsTo(qualType(isAnyCharacter(), unless(isConstQualified()))))),
        checkCopies);
  M.add(functionDecl(isDefinition(),
                     returns(qualType(isOfKind(Kind::String), unless(referenceType())))),
        checkFunction);
}

} // namespace stringent
