// One function or initialiser, with all that can be asked about it. Each analysis is made on first
// use.
#pragma once

#include "checks/semantic/Body.h"
#include "checks/semantic/Unit.h"

#include "llvm/ADT/StringSet.h"

namespace stringent {

class Graph;
class Loops;
class Paths;
class Values;

class Function : public Body {
public:
  Function(Unit &Home, const NamedDecl *Owner);
  ~Function();

  Unit &unit() const { return Home; }
  Kind kindOf(QualType Type) const { return Home.kindOf(Type); }
  std::string describe(const Expr *E) const { return Home.describe(E); }

  const Graph &graph();
  Paths &paths();
  Values &values();
  Loops &loops();
  /// Whether every call of the function, or of the closure around S, that returns has run S.
  bool alwaysRuns(const Stmt *S);
  /// The expression whose value a local holds there; E itself if it is no local or that is unclear.
  const Expr *valueOf(const Expr *E);
  /// The number that E is, or that a local holds there.
  std::optional<std::int64_t> numberOf(const Expr *E);

  /// The calls that run a closure by name, or that are given it.
  llvm::ArrayRef<Operand> usesOf(const Callable &Closure);
  /// The initialiser of a variable, if this code can count on it in every source.
  const Expr *initialiserOf(const VarDecl &Variable) const;

  /// Takes from a budget that is in proportion to the function's size, which keeps every search
  /// linear. Once it returns false, the search must end with "unknown".
  bool spend(std::size_t Steps = 1);
  bool isExhausted() const { return Exhausted; }
  void renewBudget();
  /// Frees them. They are made again on their next use.
  void forgetAnalyses();

  /// A name like Wanted that means nothing yet in the function. Each site and purpose gets its own.
  std::string freshName(llvm::StringRef Wanted, const Stmt *Site, llvm::StringRef Purpose = "");

  /// An index that a check makes of the function, once for all of its matches. It is constructed
  /// from the function.
  template <typename Index> Index &indexed() {
    static constexpr char Identity = 0;
    std::shared_ptr<void> &Slot = Indexes[&Identity];
    if (!Slot)
      Slot = std::make_shared<Index>(*this);
    return *static_cast<Index *>(Slot.get());
  }

private:
  void collectUses(const Expr *Closure, llvm::SmallVectorImpl<Operand> &Uses);

  Unit &Home;
  std::unique_ptr<Graph> Flow;
  std::unique_ptr<Paths> Storage;
  std::unique_ptr<Values> Definitions;
  std::unique_ptr<Loops> Repetitions;
  std::map<const Expr *, llvm::SmallVector<Operand, 1>> ClosureUses;
  std::map<const void *, std::shared_ptr<void>> Indexes;
  std::size_t Budget = 0;
  bool Exhausted = false;
  /// For each wanted name, the last number that was put after it.
  llvm::StringMap<int> NameCounts;
  llvm::StringSet<> NamedByMacros;
  std::map<std::pair<const Stmt *, std::string>, std::string> GivenNames;
};

} // namespace stringent
