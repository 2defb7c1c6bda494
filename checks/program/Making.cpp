#include "checks/program/Making.h"

#include "checks/program/Summarise.h"
#include "checks/semantic/Constants.h"
#include "checks/semantic/Loops.h"
#include "checks/semantic/Usage.h"

namespace stringent {

static const ParmVarDecl *textParameter(Function &Code, const Expr *E) {
  return dyn_cast_or_null<ParmVarDecl>(namedBy(Code.valueOf(E)));
}

/// The call that looks for a parameter's text among earlier strings, or null.
static const Call *findSearch(Function &Code) {
  const auto FromCaller = [&](const Expr *Argument) {
    return Code.values().inputOf(Argument, llvm::IsaPred<CXXThisExpr>);
  };
  const auto *Search = llvm::find_if(Code.calls(), [&](const Call &Invocation) {
    const bool AddsToSet = Invocation.has(Trait::Stores) && Invocation.Object &&
                           Code.kindOf(Invocation.Object->getType()) == Kind::Set;
    const bool Searches = Invocation.has(Trait::Compares)
                              ? !Code.loops().around(Invocation.Site).empty()
                              : Invocation.has(Trait::Looks) || AddsToSet;
    return Searches && llvm::any_of(Invocation.Arguments, FromCaller);
  });
  return Search == Code.calls().end() ? nullptr : Search;
}

static bool readsKeyOfPair(Function &Code, const Expr *Value) {
  return llvm::any_of(Code.all<MemberExpr>(Value), [&](const MemberExpr *Part) {
    const auto *Field = dyn_cast<FieldDecl>(Part->getMemberDecl());
    return Field && Field->getFieldIndex() == 0 &&
           Code.unit().Models.of(Field->getParent()).text(Trait::Class) == "pair";
  });
}

/// Whether the result is the text that was sought, rather than a value filed under it.
static bool returnsKey(Function &Code, const Call &Search) {
  if (Search.has(Trait::Compares))
    return llvm::any_of(Code.results(), [&](const Expr *Value) {
      const Call *Access = Code.callOf(Value);
      const ValueDecl *Returned =
          holderOf(Access && Access->returns("characters") ? Access->Object : Code.valueOf(Value));
      return Returned && !isa<ParmVarDecl>(Returned) && Code.mentions(Search.Site, Returned);
    });
  if (Search.Object && Code.kindOf(Search.Object->getType()) == Kind::Set)
    return true;
  // In a table, the key must also be the value, or be what is returned.
  return llvm::any_of(Code.calls(), [&](const Call &Invocation) {
    const Expr *Stored = Invocation.argument(Trait::Stores);
    return Stored && llvm::any_of(Code.results(), [&](const Expr *Value) {
             return (namedBy(Stored) && namedBy(Value) == namedBy(Stored)) ||
                    readsKeyOfPair(Code, Value);
           });
  });
}

static const VarDecl *onlyStatic(const Function &Code) {
  llvm::SmallPtrSet<const VarDecl *, 2> Tables;
  for (const DeclRefExpr *Name : Code.all<DeclRefExpr>())
    if (const VarDecl *Variable = variableOf(Name);
        isStatic(Variable) && !Variable->getType()->isArithmeticType())
      Tables.insert(Variable);
  return Tables.size() == 1 && !isa<CXXMethodDecl>(Code.owner()) ? *Tables.begin() : nullptr;
}

static TextFactory copyIn(Function &Code, const Expr *Value) {
  const Call *Maker = Code.callOf(Code.valueOf(Value));
  if (Maker && Maker->has(Trait::Duplicates) && !Maker->has(Trait::Format))
    return {textParameter(Code, Maker->argument(Trait::Duplicates)), true};
  for (const Call &Filler : Code.calls()) {
    const Expr *Target = Filler.argument(Trait::Into);
    if (!Target || !(&Filler == Maker ||
                     (isAutomatic(storageOf(Value)) && isSame(Target, Value, Code.context()))))
      continue;
    const Expr *Block = Code.valueOf(Target);
    if (Block->getType()->isArrayType() || variableOf(Block))
      return {};
    // The copy and its terminator are all that it may write.
    const bool IsUnchanged =
        Usage(Code).follow(variableOf(Target), Via::Pointer).placesOf(Use::Written).size() <= 2;
    return {textParameter(Code, Filler.argument(Trait::Copies)),
            IsUnchanged && (Code.callOf(Block) || isa<CXXNewExpr>(Block))};
  }
  return {};
}

TextFactory inspectFactory(Function &Code) {
  if (const Call *Search = findSearch(Code)) {
    const bool Adds = llvm::any_of(Code.calls(), [](const Call &Invocation) {
      return Invocation.has(Trait::Stores) || Invocation.has(Trait::Duplicates) ||
             Invocation.has(Trait::Into) || Invocation.isDirect();
    });
    return Adds && returnsKey(Code, *Search)
               ? TextFactory{nullptr, false, Search->Site, onlyStatic(Code)}
               : TextFactory();
  }
  TextFactory Factory;
  for (const Expr *Value : Code.results()) {
    if (isNull(Value, Code.context()))
      continue;
    Factory = copyIn(Code, Value);
    if (!Factory.Copied)
      return {};
  }
  return Factory;
}

static void summariseDuplication(Function &Code, Facts &Out) {
  const auto Results = Code.results();
  const Node<Making> Itself = Out.node<Making>(Code.owner());
  const auto Why = [&] {
    return Out.because(Results.back(),
                       quoted(Code.owner()) + " returns a heap copy of its argument");
  };
  const Call *Inner = Results.size() == 1 ? Code.callOf(Code.valueOf(Results.front())) : nullptr;
  if (const TextFactory Factory = inspectFactory(Code);
      Factory.Copied && Factory.Allocates && Code.loops().all().empty())
    Out.add(Itself, Making::Duplicates, 0, Why());
  else if (Inner && Inner->isDirect() && Inner->size() == 1 &&
           textParameter(Code, Inner->argument(0)))
    Out.flow(Out.node<Making>(Inner->Callee), Itself, {.Only = Making::Duplicates, .Why = Why()});
}

static void summariseConstructor(Function &Code, const ParmVarDecl &Text, Facts &Out) {
  const Node<Making> Itself = Out.node<Making>(Code.owner());
  const bool Allocates =
      !Code.all<CXXNewExpr>().empty() || llvm::any_of(Code.calls(), [](const Call &Invocation) {
        return Invocation.has(Trait::Allocates);
      });
  for (const Expr *Name : Code.references(&Text)) {
    const auto [Copier, Number] = Code.operandOf(Name);
    if (!Copier || !Code.alwaysRuns(Copier->Site))
      continue;
    const auto Why = [&] {
      return Out.because(Copier->Site, quoted(Code.owner()) + " copies the text here");
    };
    const bool IsMember = Copier->isConstruction() &&
                          !isAutomatic(Code.initialised(Code.wrapped(Copier->Site))) &&
                          !Code.consumer(Copier->Site);
    if (const auto Room =
            IsMember ? smallBufferOf(Code.unit(), Copier->Site->getType()) : std::nullopt)
      Out.add(Itself, Making::Builds, *Room, Why());
    else if (Copier->lists(Trait::Duplicates, Number) ||
             (Allocates && Copier->lists(Trait::Copies, Number)))
      Out.add(Itself, Making::Builds, 0, Why());
    else if (IsMember && Copier->isDirect() && Copier->written() == 1)
      Out.flow(Out.node<Making>(Copier->Callee), Itself, {.Only = Making::Builds, .Why = Why()});
  }
}

void summariseMaking(Function &Code, Facts &Out) {
  const auto Parameters = parametersOf(Code.owner());
  if (Parameters.empty() || !isCharacters(Parameters.front()->getType()))
    return;
  if (isa<CXXConstructorDecl>(Code.owner()) && Code.function()->getMinRequiredArguments() <= 1)
    summariseConstructor(Code, *Parameters.front(), Out);
  else if (Parameters.size() == 1 && !Code.results().empty() &&
           isCharacters(Code.results().front()->getType()))
    summariseDuplication(Code, Out);
}

} // namespace stringent
