// The findings that a project has accepted. An entry names no line, so it survives moved and
// reformatted code.
#pragma once

#include "tool/report/Sources.h"

#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace stringent {

class Baseline {
public:
  struct Identity {
    std::string File;
    std::string Check;
    std::string Scope;
    std::string Code;
    /// The most that was accepted. An entry that does not say accepts any.
    Impact Level = Impact::High;
    /// Recognises the function under another name; see Sources::shape. Empty if not recorded.
    std::string Shape;
    /// See Finding::Overload. Empty if not recorded.
    std::string Overload;

    auto operator<=>(const Identity &) const = default;
  };
  struct Entry {
    std::int64_t Count = 0;
    bool NeedsWholeRun = false;
  };
  using Entries = std::map<Identity, Entry>;

  Baseline() = default;
  Baseline(llvm::ArrayRef<Finding> Findings, Sources &Text);
  static llvm::Expected<Baseline> read(llvm::StringRef Path);
  llvm::Error write(llvm::StringRef Path) const;

  struct Match {
    /// For each finding, whether an entry stands for it.
    llvm::BitVector Known;
    /// The entries that stand for none.
    Entries Left;
  };
  /// IsGone tells whether the function or class of an entry is no longer in its file.
  Match match(llvm::ArrayRef<Finding> Findings, Sources &Text,
              llvm::function_ref<bool(const Identity &)> IsGone) const;
  void add(const Identity &Which, const Entry &More);

private:
  Entries Known;
};

/// A name for each finding that stays the same when lines move.
std::vector<std::string> fingerprints(llvm::ArrayRef<Finding> Findings, Sources &Text);

} // namespace stringent
