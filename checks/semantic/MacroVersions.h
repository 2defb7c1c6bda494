// Finds the other definitions that a file has for a macro, which other configurations would use.
#pragma once

#include "clang/Basic/LangOptions.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringMap.h"

namespace stringent {

class MacroVersions {
public:
  MacroVersions(const clang::SourceManager &Sources, const clang::LangOptions &Language)
      : Sources(Sources), Language(Language) {}

  /// The words in the other definitions of the macro that is defined at Where. Null if none of them
  /// does more than hand on its arguments or stand for a literal.
  const std::vector<llvm::StringRef> *wordsOfOthers(llvm::StringRef Name,
                                                    clang::SourceLocation Where);

private:
  struct Version {
    /// Of the macro's name.
    unsigned Offset = 0;
    bool Conditional = false;
    bool Acts = false;
    std::vector<llvm::StringRef> Words;
  };
  using Definitions = llvm::StringMap<std::vector<Version>>;

  Definitions scan(clang::FileID File) const;

  const clang::SourceManager &Sources;
  const clang::LangOptions &Language;
  /// By the file's text, which all inclusions share.
  llvm::DenseMap<const char *, Definitions> ByFile;
  std::map<clang::SourceLocation, std::optional<std::vector<llvm::StringRef>>> Answers;
};

} // namespace stringent
