// All that is known of the whole program. Each part is worked out when it is first asked for.
#pragma once

#include "checks/program/Frequency.h"
#include "checks/program/Solver.h"

namespace stringent {

class Program {
public:
  /// Whole says that every source of the database has been analysed.
  Program(llvm::ArrayRef<const Summary *> Summaries, bool Whole);

  template <typename L> Flags<L> labels(Node<L> Asked) {
    return Flags<L>::fromBits(solver(Asked.Id).kinds(Asked.Id));
  }
  template <typename L> bool has(Node<L> Asked, std::type_identity_t<Flags<L>> Any) {
    return labels(Asked).has(Any);
  }
  /// As `has`, but text that another caller has given to the same helper does not count.
  template <typename L> bool gets(Node<L> Asked, std::type_identity_t<Flags<L>> Any) {
    return has(Asked, Any) && (!std::is_same_v<L, Content> || trail(Asked, Any).Found);
  }
  template <typename L>
  llvm::SmallVector<std::uint64_t> details(Node<L> Asked, std::type_identity_t<Flags<L>> Any) {
    llvm::SmallVector<std::uint64_t> Details;
    for (const Solver::Label &Held : solver(Asked.Id).labels(Asked.Id))
      if ((Held.Kind & Any.bits()) != 0)
        Details.push_back(Held.Detail);
    return Details;
  }
  template <typename L>
  Trail trail(Node<L> Asked, std::type_identity_t<Flags<L>> Any,
              std::optional<std::uint64_t> Detail = {},
              llvm::function_ref<bool(Key)> Avoids = nullptr) {
    return solver(Asked.Id).trail(Asked.Id, Any.bits(), Detail, Avoids);
  }
  template <typename L> bool reaches(Node<L> From, Node<L> To) {
    return solver(To.Id).reaches(From.Id, To.Id);
  }
  template <typename L> bool isSame(Node<L> A, Node<L> B) const {
    return Names.resolve(A.Id) == Names.resolve(B.Id);
  }

  bool isWhole();
  const Symbols &symbols() const { return Names; }
  CallGraph &calls();
  const Linkage &linkage();
  Frequency frequencyOf(Key Function);
  /// The sources that read a file.
  llvm::ArrayRef<llvm::StringRef> sourcesSeeing(llvm::StringRef File);
  /// Null for a source that has no summary.
  const SeenFile *mainFileOf(llvm::StringRef Source) const;
  /// One for each source or configuration that has made it.
  llvm::ArrayRef<const Offer *> offersFor(Node<Retyping> Parameter);

  /// Whether an answer since the last call drew on the run being whole, or on several sources.
  bool takeDependsOnRun() { return std::exchange(DependsOnRun, false); }

private:
  Solver &solver(Key Asked);

  Symbols Names;
  Solver Facts;
  bool Whole;
  bool DependsOnRun = false;
  std::optional<CallGraph> Calls;
  std::optional<Linkage> Programs;
  std::optional<Frequencies> Runs;
  llvm::StringMap<std::vector<llvm::StringRef>> Readers;
  std::optional<llvm::DenseMap<Key, llvm::SmallVector<const Offer *, 1>>> Offers;
};

} // namespace stringent
