// Writes the transcript of a layer while it is parsed.
#pragma once

#include "tool/engine/layers/Transcript.h"

#include "clang/Lex/Preprocessor.h"

namespace stringent {

class Recorder {
public:
  Recorder(Transcript &Into, clang::Preprocessor &PP, Nesting &Braces)
      : Into(Into), PP(PP), Braces(Braces) {}

  /// Whether no macro call is under way. Its tokens come only when it ends.
  bool isOutsideCalls() const { return Parentheses == 0; }
  void begin(LayerFile &File, const Passage &Text, clang::SourceLocation StartOfFile,
             bool StartsSection);
  /// Ends the section, if one is open.
  void close();

  void noteToken(const clang::Token &Next);
  void noteExpansion(const clang::IdentifierInfo *Name, const clang::MacroInfo &Macro,
                     const clang::MacroArgs *Arguments);
  void noteEffect();

private:
  void noteName(const clang::IdentifierInfo *Name);
  MacroState &stateOf(const clang::IdentifierInfo *Name);

  Transcript &Into;
  clang::Preprocessor &PP;
  Nesting &Braces;
  Section *Open = nullptr;
  std::size_t DepthBefore = 0;
  int Parentheses = 0;
  /// For each name, the last reading that has it, and its place there.
  llvm::DenseMap<const clang::IdentifierInfo *, std::pair<unsigned, unsigned>> Noted;
  unsigned Readings = 0;
  const clang::IdentifierInfo *LastName = nullptr;
};

} // namespace stringent
