// How often each function runs, from the call graph.
#pragma once

#include "checks/program/Linkage.h"

namespace stringent {

struct Frequency {
  enum class Kind : std::uint8_t { OnFailure, InTests, FewTimes, Unknown, InLoop };

  Kind How = Kind::OnFailure;
  /// For FewTimes.
  unsigned Count = 0;
  /// The call that shows it, if any.
  const CallGraph::Arc *Because = nullptr;

  bool isRare() const { return How < Kind::Unknown; }
};

class Frequencies {
public:
  /// Unless the run is whole, any exported function may have other callers.
  Frequencies(const Symbols &Names, const CallGraph &Calls, const Linkage &Programs, bool Whole);

  Frequency of(Key Function) const;

private:
  Frequency ofItself(Key Function) const;
  Frequency through(const CallGraph::Arc &Step, Frequency Caller) const;

  const Symbols &Names;
  const CallGraph &Calls;
  const Linkage &Programs;
  bool Whole;
  llvm::DenseMap<Key, Frequency> Known;
};

} // namespace stringent
