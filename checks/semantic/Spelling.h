// Questions that only the source text can answer, for deciding whether and how to edit it.
#pragma once

#include "checks/semantic/RawTokens.h"

#include "clang/AST/Decl.h"
#include "llvm/ADT/StringMap.h"

namespace stringent {

using namespace clang;

class Spelling {
public:
  Spelling(const SourceManager &Sources, const LangOptions &Language)
      : Sources(Sources), Language(Language) {}

  /// Those of the file's tokens that lie in a range; none if it spans files.
  llvm::ArrayRef<RawToken> tokensIn(SourceRange Range);
  /// Null at the start of the file.
  const RawToken *before(SourceLocation Where);
  const RawToken *after(SourceLocation Where);
  /// Where the range has that word, other than as a member's name in plain code. An invalid end
  /// stands for the end of the file.
  llvm::SmallVector<SourceLocation> placesOf(llvm::StringRef Word, SourceRange Range);

  /// The keyword among a declaration's specifiers, or an invalid location.
  SourceLocation findSpecifier(const DeclaratorDecl &Declared, llvm::StringRef Keyword);
  /// Whether other variables are declared in the same statement.
  bool sharesDeclaration(const DeclaratorDecl &Declared);

private:
  struct FileTokens {
    std::vector<RawToken> Tokens;
    /// The indexes of each word's tokens.
    llvm::StringMap<llvm::SmallVector<unsigned, 2>> Words;
  };
  struct Position {
    const FileTokens *File = nullptr;
    std::size_t Index = 0;
  };

  /// Of the first token from there on.
  Position find(SourceLocation InFile);

  const SourceManager &Sources;
  const LangOptions &Language;
  std::map<FileID, FileTokens> Files;
};

} // namespace stringent
