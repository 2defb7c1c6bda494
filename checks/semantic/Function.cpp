#include "checks/semantic/Function.h"

#include "checks/semantic/Loops.h"
#include "checks/semantic/Values.h"

#include "clang/Lex/Preprocessor.h"

namespace stringent {

Function::Function(Unit &Home, const NamedDecl *Owner) : Body(Owner, Home.Models), Home(Home) {
  renewBudget();
}

Function::~Function() = default;

void Function::forgetAnalyses() {
  Indexes.clear();
  Repetitions.reset();
  Definitions.reset();
  Storage.reset();
  Flow.reset();
}

template <typename Analysis> static Analysis &made(std::unique_ptr<Analysis> &Slot, Function &Of) {
  if (!Slot)
    Slot = std::make_unique<Analysis>(Of);
  return *Slot;
}

const Graph &Function::graph() { return made(Flow, *this); }
Paths &Function::paths() { return made(Storage, *this); }
Values &Function::values() { return made(Definitions, *this); }
Loops &Function::loops() { return made(Repetitions, *this); }

bool Function::alwaysRuns(const Stmt *S) { return isStraight() || graph().alwaysRuns(S); }

const Expr *Function::valueOf(const Expr *E) {
  E = bare(E);
  return namedBy(E) && isAutomatic(storageOf(E)) ? values().valueOf(E) : E;
}

std::optional<std::int64_t> Function::numberOf(const Expr *E) {
  const auto Written = integerValue(E, context());
  return Written || !E ? Written : integerValue(valueOf(E), context());
}

void Function::collectUses(const Expr *Closure, llvm::SmallVectorImpl<Operand> &Uses) {
  const Operand Use = operandOf(withCasts(Closure));
  const bool Wraps = Use.Of && Use.Of->isLibrary() && !Use.Of->has(Trait::Spawns) &&
                     (Use.Of->isConstruction() || Use.Of->returns("argument"));
  const bool IsCopied = Use.Of && Use.Of->isConstruction() && Use.Of->function()->isImplicit();
  const ValueDecl *Name = initialised(wrapped(Closure));
  if (Wraps || IsCopied) {
    collectUses(Use.Of->Site, Uses);
  } else if (Use.Of) {
    Uses.push_back(Use);
  } else if (const Call *Invocation = callAt(consumer(Closure))) {
    Uses.push_back({Invocation, Receiver});
  } else if (isAutomatic(Name)) {
    for (const Expr *Reference : references(Name))
      if (indexOf(Reference) > indexOf(Closure) && spend())
        collectUses(Reference, Uses);
  }
}

llvm::ArrayRef<Body::Operand> Function::usesOf(const Callable &Closure) {
  const auto [Entry, New] = ClosureUses.try_emplace(Closure.Creation);
  if (New && Closure.Creation)
    collectUses(Closure.Creation, Entry->second);
  return Entry->second;
}

const Expr *Function::initialiserOf(const VarDecl &Variable) const {
  const VarDecl *Defined = nullptr;
  const Expr *Value = isa<ParmVarDecl>(Variable) ? nullptr : Variable.getAnyInitializer(Defined);
  // A header's code is the same for all sources, and only one of them has the definition.
  return Value && (Defined->isFirstDecl() || Home.isInMainFile(owner())) ? Value : nullptr;
}

bool Function::spend(std::size_t Steps) {
  Exhausted |= Steps > Budget;
  Budget -= std::min(Steps, Budget);
  return !Exhausted;
}

void Function::renewBudget() {
  constexpr std::size_t ForAny = 1'000'000;
  constexpr std::size_t ForEachNode = 100;
  Budget = ForAny + ForEachNode * nodes().size();
  Exhausted = false;
}

std::string Function::freshName(StringRef Wanted, const Stmt *Site, StringRef Purpose) {
  const SourceRange Whole = owner()->getSourceRange();
  // The function's text does not show the names that its macros use.
  if (NameCounts.empty())
    for (const Expr *E : all<Expr>())
      if (const ValueDecl *Named = E == bare(E) ? namedBy(E) : nullptr;
          Named && E->getExprLoc().isMacroID())
        NamedByMacros.insert(Named->getNameAsString());
  const auto IsTaken = [&](StringRef Name) {
    return NamedByMacros.contains(Name) || Home.PP.isMacroDefined(Name) ||
           !Home.Text.placesOf(Name, Whole).empty() || !Home.Hidden.mentionsOf(Name, Whole).empty();
  };
  std::string &Name = GivenNames[{Site, (Wanted + " " + Purpose).str()}];
  while (Name.empty()) {
    const int Number = ++NameCounts[Wanted];
    const std::string Next = Wanted.str() + (Number == 1 ? "" : std::to_string(Number));
    if (!IsTaken(Next))
      Name = Next;
  }
  return Name;
}

} // namespace stringent
