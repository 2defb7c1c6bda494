// Recognises, by what they do, the functions that copy text and those that intern it.

#include "checks/analysis/Flow.h"
#include "checks/analysis/Loops.h"
#include "checks/analysis/Origins.h"
#include "checks/analysis/Passes.h"
#include "checks/analysis/Uses.h"

namespace stringent {

static const ParmVarDecl *textParameter(const Body &Code, const Expr *E) {
  return E ? dyn_cast_or_null<ParmVarDecl>(namedBy(Code.valueOf(E))) : nullptr;
}

/// The call that looks for a parameter's text among earlier strings, or null.
static const Call *findSearch(Unit &U, const Body &Code) {
  const auto *Found = llvm::find_if(Code.calls(), [&](const Call &One) {
    const auto FromCaller = [&](const Expr *Argument) {
      return inputOf(Code, Argument, /*CountThis=*/false);
    };
    if (llvm::none_of(One.Arguments, FromCaller))
      return false;
    if (One->has(Trait::Compares))
      return !loopsAround(Code, One.Site).empty();
    const Kind What = One.Object ? U.kindOf(One.Object->getType()) : Kind::None;
    return One->has(Trait::Looks) || (One->has(Trait::Stores) && What == Kind::Set);
  });
  return Found == Code.calls().end() ? nullptr : Found;
}

/// Whether the result is the text that was sought, rather than a value filed under it.
static bool returnsKey(Unit &U, const Body &Code, const Call &Search) {
  const auto Results = Code.results();
  if (Search->has(Trait::Compares))
    return llvm::any_of(Results, [&](const Expr *Value) {
      const Call *Access = Code.callOf(Value);
      const ValueDecl *Returned =
          holderOf(Access && Access->returns("characters") ? Access->Object : Code.valueOf(Value));
      return Returned && !isa<ParmVarDecl>(Returned) && Code.mentions(Search.Site, Returned);
    });
  if (Search.Object && U.kindOf(Search.Object->getType()) == Kind::Set)
    return true;
  // In a table, the key must also be the value, or be what is returned.
  return llvm::any_of(Code.calls(), [&](const Call &One) {
    const Expr *Stored = One.argument(Trait::Stores);
    return Stored && llvm::any_of(Results, [&](const Expr *Value) {
             return (namedBy(Stored) && namedBy(Value) == namedBy(Stored)) ||
                    llvm::any_of(Code.all<MemberExpr>(Value), [&](const MemberExpr *Part) {
                      const auto *Field = dyn_cast<FieldDecl>(Part->getMemberDecl());
                      return Field && Field->getFieldIndex() == 0 &&
                             U.Models.of(Field->getParent()).text(Trait::Class) == "pair";
                    });
           });
  });
}

static const VarDecl *onlyStatic(const Body &Code) {
  llvm::SmallPtrSet<const VarDecl *, 2> Tables;
  for (const DeclRefExpr *Use : Code.all<DeclRefExpr>())
    if (const VarDecl *Variable = variableOf(Use);
        isStatic(Variable) && !Variable->getType()->isArithmeticType())
      Tables.insert(Variable);
  return Tables.size() == 1 && !isa<CXXMethodDecl>(Code.owner()) ? *Tables.begin() : nullptr;
}

static TextFactory copyIn(Unit &U, const Body &Code, const Expr *Value) {
  const Expr *Source = Code.valueOf(Value);
  const Call *Made = Code.callOf(Source);
  if (Made && (*Made)->has(Trait::Duplicates) && !(*Made)->has(Trait::Format))
    return {textParameter(Code, Made->argument(Trait::Duplicates)), true};
  for (const Call &One : Code.calls()) {
    const Expr *Target = One.argument(Trait::Into);
    if (!Target ||
        !(&One == Made || (variableOf(Value) && variableOf(Target) == variableOf(Value))))
      continue;
    const Expr *Block = Code.valueOf(Target);
    const Call *Allocator = Code.callOf(Block);
    if (isa_and_nonnull<ParmVarDecl>(namedBy(Block)) || Block->getType()->isArrayType() ||
        variableOf(Block))
      return {};
    const bool Unchanged =
        Usage(U, Code).follow(variableOf(Target) ? Target : Block, Via::Pointer).writes().size() <=
        2;
    return {textParameter(Code, One.argument(Trait::Copies)),
            Unchanged && (Allocator || isa<CXXNewExpr>(Block))};
  }
  return {};
}

TextFactory inspectFactory(Unit &U, const Body &Code) {
  if (const Call *Search = findSearch(U, Code)) {
    const bool Adds = llvm::any_of(Code.calls(), [](const Call &One) {
      return One->has(Trait::Stores) || One->has(Trait::Duplicates) || One->has(Trait::Into) ||
             One.summarised();
    });
    return Adds && returnsKey(U, Code, *Search)
               ? TextFactory{nullptr, false, Search->Site, onlyStatic(Code)}
               : TextFactory();
  }
  TextFactory Found;
  for (const Expr *Value : Code.results()) {
    if (isNull(Value, U.Context))
      continue;
    Found = copyIn(U, Code, Value);
    if (!Found.Copied)
      return {};
  }
  return Found;
}

void summariseDuplication(Unit &U, const Body &Code) {
  const auto Parameters = parametersOf(Code.owner());
  const auto Results = Code.results();
  if (Parameters.size() != 1 || !isCharacters(Parameters.front()->getType()) || Results.empty() ||
      !isCharacters(Results.front()->getType()))
    return;
  const Key Node = U.node(Question::Duplicates, Code.owner());
  const Evidence Why =
      U.because(Results.back(), quoted(Code.owner()) + " returns a heap copy of its argument");
  const Call *Inner = Results.size() == 1 ? Code.callOf(Code.valueOf(Results.front())) : nullptr;
  if (const TextFactory Factory = inspectFactory(U, Code);
      Factory.Copied && Factory.Allocates && loopsIn(Code).empty())
    U.fact(Node, Yes, 0, Why);
  else if (Inner && Inner->summarised() && Inner->size() == 1 &&
           textParameter(Code, Inner->argument(0)))
    U.flow({.From = U.node(Question::Duplicates, Inner->Callee),
            .To = Node,
            .Kinds = Yes,
            .Why = Why});
}

} // namespace stringent
