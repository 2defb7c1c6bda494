// Watches the preprocessor for what the AST lacks: inactive branches, discarded macro arguments,
// what a macro means in another configuration, and the macros that models describe.
#pragma once

#include "checks/models/Model.h"
#include "checks/support/Flags.h"

#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Token.h"
#include "llvm/ADT/StringMap.h"

#include <memory>

namespace clang {
class Preprocessor;
} // namespace clang

namespace stringent {

class Project;

enum class Hiding : std::uint8_t {
  /// In an inactive branch, or in an argument that a macro discards.
  Dropped,
  /// In an inactive branch, as the name of a macro or a function that it defines.
  Defined,
  /// In the body of a macro that an inactive branch defines.
  InactiveMacro,
  /// Given to, or named by, a macro that another configuration defines otherwise.
  OtherMeaning,
};

class HiddenCode {
public:
  static std::shared_ptr<HiddenCode> watch(const Project &Owner, clang::Preprocessor &PP);
  explicit HiddenCode(const clang::SourceManager &Sources) : Sources(Sources) {}

  /// How hidden code within the range mentions a name.
  Flags<Hiding> mentionsOf(llvm::StringRef Name, clang::SourceRange Range) const;
  /// The same for the whole file of a place.
  Flags<Hiding> mentionsInFileOf(llvm::StringRef Name, clang::SourceLocation Where) const;
  /// The same within so many bytes of a place.
  Flags<Hiding> mentionsNear(llvm::StringRef Name, clang::SourceLocation Where,
                             unsigned Bytes) const;
  /// Whether an inactive branch includes one of the project's files, later in the file of a place.
  bool includesAfter(clang::SourceLocation Where) const;
  /// Whether another configuration may have other code within the range.
  bool liesWithin(clang::SourceRange Range) const;
  void forEachName(llvm::function_ref<void(clang::FileID, llvm::StringRef, Flags<Hiding>)>) const;

  /// The project's files that the preprocessor entered.
  llvm::ArrayRef<clang::FileID> files() const { return Entered; }
  void forgetFiles();

  struct Expansion {
    llvm::StringRef Name;
    const Model *Described = nullptr;
    std::vector<clang::SourceRange> Arguments;
  };
  /// By where they start.
  const llvm::DenseMap<clang::SourceLocation, Expansion> &macros() const { return Macros; }

private:
  class Watcher;

  struct Mention {
    unsigned Offset = 0;
    Hiding How = Hiding::Dropped;
  };
  /// Offsets are in ascending order.
  struct File {
    llvm::StringMap<llvm::SmallVector<Mention, 1>> Names;
    std::vector<unsigned> Spots;
    /// Of the last inactive `#include "..."`.
    unsigned LastInclude = 0;
  };
  struct Part {
    const File *Hidden = nullptr;
    unsigned Begin = 0;
    unsigned End = ~0U;
  };

  Part partAt(clang::SourceRange Range) const;
  static Flags<Hiding> mentionsIn(Part Text, llvm::StringRef Name);

  const clang::SourceManager &Sources;
  llvm::DenseMap<clang::FileID, File> Files;
  std::vector<clang::FileID> Entered;
  llvm::DenseMap<const clang::FileEntry *, clang::FileID> FirstEntries;
  llvm::DenseMap<clang::SourceLocation, Expansion> Macros;
};

} // namespace stringent
