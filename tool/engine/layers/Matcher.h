// Finds, for the passages that a source would have parsed, the sections that the layers did parse.
#pragma once

#include "tool/engine/layers/Layer.h"
#include "tool/engine/layers/Transcript.h"

#include "clang/Lex/Preprocessor.h"

namespace stringent {

/// Why the layers do not fit.
struct Objection {
  std::string Reason;
  /// The file that a layer would have to do without, if that is known.
  const LayerFile *File = nullptr;
  /// The lowest layer at fault.
  unsigned Layer = 1;
  /// A passage of a library that might be parsed on top of the layers instead.
  std::optional<PassageId> ParseAgain;
};

/// Counts tokens and sections, and so puts them in order.
using Moment = unsigned;
constexpr Moment Never = ~0U;

class Matcher {
public:
  Matcher(const Transcript &Known, clang::Preprocessor &PP, Nesting &Braces)
      : Known(Known), PP(PP), Braces(Braces), Reached(Known.Sections.size(), Never) {}

  /// A macro that has just been defined, and what it was while the passage went by.
  using Redefined = std::pair<const clang::IdentifierInfo *, const clang::MacroInfo *>;
  /// Takes the next passage of a layer's file that the preprocessor has passed over.
  std::optional<Objection> pass(const LayerFile &File, const Passage &Text, Moment Now,
                                Redefined Changed);

  bool isInSection() const { return Matched != 0; }
  /// Whether the parser may be given a token. It has not seen the layers' braces, but a library's
  /// function is the same to the checks whatever its linkage.
  bool admitsToken(bool OfLibrary) const;
  /// When the source came to a section. Those of a layer that is being parsed are always there.
  Moment reached(SectionId Id) const { return Id < Reached.size() ? Reached[Id] : 0; }

private:
  /// A macro that would make the passage mean something else now; or null.
  const clang::IdentifierInfo *changedMacro(const Reading &Then, Redefined Changed);
  /// Keeps the candidates that go on with this passage. If none does, it says what the passage
  /// does.
  std::string narrow(const LayerFile &File, const Passage &Text, Redefined Changed);
  std::optional<Objection> complete(SectionId Id, Moment Now);

  const Transcript &Known;
  clang::Preprocessor &PP;
  Nesting &Braces;
  std::vector<Moment> Reached;
  /// The sections that begin with the last Matched passages.
  llvm::SmallVector<SectionId, 1> Candidates;
  std::size_t Matched = 0;
  /// For a macro of this source, the layers' that was found to be the same.
  llvm::DenseMap<const clang::MacroInfo *, const clang::MacroInfo *> Twins;
};

} // namespace stringent
