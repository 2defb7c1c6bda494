// The words in the files of layers. A worker reads each file once, and only if it has to.
#pragma once

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace stringent {

/// The hash of an identifier.
using Word = std::uint32_t;
Word wordOf(llvm::StringRef Identifier);

class Vocabulary {
public:
  explicit Vocabulary(llvm::vfs::FileSystem &Files) : Files(Files) {}

  /// Inactive branches and comments count.
  struct Words {
    llvm::DenseSet<Word> Mentioned;
    /// Those that follow `define`.
    llvm::DenseSet<Word> Defined;
  };
  const Words &of(llvm::StringRef Path);

private:
  llvm::vfs::FileSystem &Files;
  llvm::StringMap<Words> ByPath;
};

} // namespace stringent
