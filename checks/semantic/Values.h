// Which change a use of storage sees, and so which value.
#pragma once

#include "checks/semantic/Graph.h"
#include "checks/semantic/Paths.h"

namespace stringent {

/// The changes that may be the last one before some point.
struct Definitions {
  /// Null stands for the value that it had when the function was called.
  llvm::SmallVector<const Change *, 2> Changes;
  /// Whether there are too many to list, or a closure makes some.
  bool Unknown = false;

  bool isOnly(const Change *Sole) const {
    return !Unknown && Changes.size() == 1 && Changes.front() == Sole;
  }
  bool mayBe(const Change *Any) const { return Unknown || llvm::is_contained(Changes, Any); }
  /// Returns whether it grew.
  bool add(const Definitions &More);
};

class Values {
public:
  explicit Values(Function &Code) : Code(Code) {}

  Definitions reaching(const Path &Storage, const Stmt *At);
  Definitions reaching(const Expr *Use);
  /// The expressions whose values E may have, past choices and locals. A local whose value no
  /// expression gives stands for itself.
  llvm::SmallVector<const Expr *, 2> sourcesOf(const Expr *E);
  /// See Function::valueOf.
  const Expr *valueOf(const Expr *E);
  /// The part of a constant's initialiser that E reads, if the subscripts are known; else null.
  const Expr *constantOf(const Expr *E);

  /// The store that puts the value of E somewhere, past casts and choices; or null.
  const Change *storeOf(const Expr *E);
  /// The stores that put the value of E somewhere: at once, or by way of one local.
  llvm::SmallVector<const Change *, 2> storesOf(const Expr *E);
  /// The same for what a local holds after some point.
  llvm::SmallVector<const Change *, 2> storesOf(const VarDecl &Local, const Stmt *After);

  /// Whether both have the same text, and nothing between them changes what they read.
  bool areEqual(const Expr *First, const Expr *Second);
  /// Whether the edge can be taken after S, given the tests that led to S.
  bool agreesWithGuardsOf(const Stmt *S, const Block &From, const Block &To);

  /// A parameter or `this` from which E is worked out, directly or through locals; else null. Uses
  /// for which Ignored holds do not count.
  const Expr *inputOf(const Expr *E, llvm::function_ref<bool(const Expr *)> Ignored = nullptr);
  /// Whether any expression from which E is worked out, through locals, satisfies Test.
  bool dependsOn(const Expr *E, llvm::function_ref<bool(const Expr *)> Test);

private:
  /// What is known of one path.
  struct History {
    llvm::SmallVector<const Change *> All;
    /// In the order of the block's steps.
    llvm::DenseMap<const Block *, llvm::SmallVector<const Change *, 1>> InBlock;
    llvm::DenseMap<const Block *, Definitions> AtEntry;
    /// The callable that makes all the changes, or null if there are several.
    const Callable *Maker = nullptr;
  };

  /// A use of a local, and the store that takes its value.
  using Copy = std::pair<const Expr *, const Change *>;

  llvm::ArrayRef<Copy> copiesOf(const ValueDecl *Local);
  History &historyOf(const Path &Storage);
  Definitions atEntry(History &Past, const Block &Start);
  const Expr *valueGiven(const Change *Last, const Path &Storage);

  Function &Code;
  std::map<const Path *, History> Histories;
  std::map<const ValueDecl *, std::vector<Copy>> Copies;
  llvm::DenseMap<const Expr *, const Expr *> Known;
};

/// The part of an initialiser that the steps from Whole to Part lead to, or null.
const Expr *partOf(const Expr *Initialiser, const Path &Whole, const Path &Part,
                   const ASTContext &Context);

} // namespace stringent
