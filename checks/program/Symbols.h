// Links the names that files declare to the symbols that other files define.
#pragma once

#include "checks/program/Summary.h"

#include "llvm/ADT/DenseMap.h"

namespace stringent {

/// A part of a summary, with the summary.
template <typename T> struct Sourced {
  const T *Item = nullptr;
  const Summary *File = nullptr;

  const T *operator->() const { return Item; }
  explicit operator bool() const { return Item != nullptr; }
  bool operator==(const Sourced &) const = default;
};

class Symbols {
public:
  explicit Symbols(llvm::ArrayRef<const Summary *> Summaries);

  llvm::ArrayRef<const Summary *> summaries() const { return Summaries; }
  /// The node or symbol that a file means, given the other files' definitions.
  Key resolve(Key Id) const;
  /// The symbols that define a name, if there are several, as for `main`.
  llvm::ArrayRef<Key> rivalsOf(Key Id) const;
  /// One for each source or configuration that has it.
  llvm::ArrayRef<Sourced<Definition>> definitionsOf(Key Symbol) const;
  /// Those that any of its definitions has.
  Flags<Role> rolesOf(Key Symbol) const;

private:
  llvm::ArrayRef<const Summary *> Summaries;
  llvm::DenseMap<Key, llvm::SmallVector<Key, 1>> Definers;
  llvm::DenseMap<Key, llvm::SmallVector<Sourced<Definition>, 1>> Definitions;
};

} // namespace stringent
