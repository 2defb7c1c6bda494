// The NOLINT comments of one file, read as clang-tidy reads them.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

#include <map>
#include <optional>
#include <vector>

namespace stringent {

class Suppressions {
public:
  struct Comment {
    unsigned Offset = 0;
    /// The globs in its parentheses; nothing if it has none, and so silences every check.
    std::optional<llvm::StringRef> Checks;
  };
  /// A comment, and the one of its globs that matches.
  using Match = std::pair<unsigned, llvm::StringRef>;

  /// Text must outlive this.
  explicit Suppressions(llvm::StringRef Text);

  /// Without those that end a block.
  llvm::ArrayRef<Comment> comments() const { return Comments; }
  /// The offsets of the starts and ends of blocks that have no partner.
  llvm::ArrayRef<unsigned> unbalanced() const { return Unbalanced; }
  /// All that silence a check at a place.
  llvm::SmallVector<Match, 1> silencing(llvm::StringRef Check, unsigned Offset) const;

private:
  llvm::StringRef Text;
  std::vector<Comment> Comments;
  std::vector<unsigned> Unbalanced;
  /// By the offset at which the line that they apply to starts.
  std::multimap<std::size_t, Comment> ForLines;
  /// Each with the offset of its end.
  std::vector<std::pair<Comment, unsigned>> ForBlocks;
};

} // namespace stringent
