// Reads a file's tokens as they are written, without preprocessing.
#pragma once

#include "clang/Basic/LangOptions.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Token.h"

namespace stringent {

struct RawToken {
  clang::Token Lexed;
  llvm::StringRef Text;
  unsigned Offset = 0;
  /// Such as "define", for a token that follows that word on its line; "#" for the `#` and the word
  /// themselves; empty for code.
  llvm::StringRef Directive;

  bool isWord() const { return Lexed.is(clang::tok::raw_identifier); }
};

/// For the tokens that start from Begin and before End.
void forEachToken(clang::FileID File, unsigned Begin, unsigned End,
                  const clang::SourceManager &Sources, const clang::LangOptions &Language,
                  llvm::function_ref<void(const RawToken &)> Visit);

/// Whether the operator changes its operand.
bool assigns(clang::tok::TokenKind Operator);

} // namespace stringent
