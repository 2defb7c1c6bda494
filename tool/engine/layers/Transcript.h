// What the layers in this process have parsed, and what that text asked of its context.
#pragma once

#include "tool/engine/Outline.h"
#include "tool/engine/layers/Nesting.h"

#include "clang/AST/DeclarationName.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/MacroInfo.h"

#include <deque>
#include <set>

namespace stringent {

/// An index into Transcript::Sections.
using SectionId = unsigned;

/// What a name was to the preprocessor when a passage was parsed.
struct MacroState {
  const clang::IdentifierInfo *Name = nullptr;
  /// Null if it was no macro.
  const clang::MacroInfo *Macro = nullptr;
  bool Expanded = false;
  /// Whether a parenthesis follows it anywhere, or might.
  bool Called = false;
};

/// One parse of a passage.
struct Reading {
  const Passage *Text = nullptr;
  /// Every name that went into its tokens, also by way of macros.
  std::vector<MacroState> Names;
  /// The first value that it took from __COUNTER__, and how many it took.
  unsigned Counter = 0;
  unsigned Counts = 0;
};

struct LayerFile;

/// The shortest run of passages that holds whole declarations. A source has all of it or none.
struct Section {
  llvm::SmallVector<Reading, 1> Readings;
  const LayerFile *File = nullptr;
  /// The depth of its layer, from 1.
  unsigned Layer = 0;
  bool InProject = false;
  /// Whether its text does more than declare, so that passing over it will not do.
  bool HasEffects = false;
  Enclosure Around;
  /// The namespaces and linkage blocks that it closes, and then those that it opens.
  std::size_t Closes = 0;
  llvm::SmallVector<Brace, 1> Opens;
};

struct LayerFile {
  LayerFile(clang::FileEntryRef Entry, llvm::StringRef Text, const clang::LangOptions &Language)
      : Entry(Entry), Parts(Text, Language), SectionsAt(Parts.passages().size()),
        Parsed(SectionsAt.size()) {}

  clang::FileEntryRef Entry;
  Outline Parts;
  /// For each passage, the sections that start with it.
  std::vector<llvm::SmallVector<SectionId, 1>> SectionsAt;
  /// For each passage, whether a layer has read it.
  std::vector<bool> Parsed;
  /// Its place in Transcript::Files.
  unsigned Number = 0;
  unsigned Layer = 0;
  bool UnderRoot = false;
  bool System = false;

  bool inProject() const { return UnderRoot && !System; }
};

/// A use of a name by the project's code in a layer.
struct Mention {
  /// Nothing for an instantiation, which sees all that a source declares.
  std::optional<SectionId> User;
  const clang::NamedDecl *Found = nullptr;
  unsigned Layer = 0;
  /// As Reference::From.
  const clang::Decl *From = nullptr;
};

struct Transcript {
  std::deque<LayerFile> Files;
  llvm::DenseMap<const clang::FileEntry *, LayerFile *> ByEntry;
  /// For the first layer: the files that include each file, and the lines of its own text that do.
  llvm::DenseMap<const clang::FileEntry *, llvm::SmallPtrSet<const clang::FileEntry *, 4>>
      Includers;
  llvm::DenseMap<const clang::FileEntry *, llvm::SmallVector<unsigned, 1>> Lines;
  /// The number of layers.
  unsigned Depth = 0;

  std::vector<Section> Sections;
  /// The sections of libraries, by the hash of their first passage. Headers repeat some
  /// declarations, and let the first one that is included make them.
  llvm::DenseMap<std::uint64_t, llvm::SmallVector<SectionId, 1>> ByText;

  struct Span {
    clang::SourceLocation Begin;
    clang::SourceLocation End;
    SectionId Holder = 0;
  };
  /// Where each reading lies; sorted when a layer ends.
  std::vector<Span> Spans;

  /// A section of the project, and those of which one must come before it.
  std::set<std::pair<SectionId, std::vector<SectionId>>> Needs;
  /// A section of the project, and one that would give a name in it another meaning.
  std::set<std::pair<SectionId, SectionId>> MustPrecede;
  llvm::DenseMap<clang::DeclarationName, std::vector<Mention>> Mentions;

  /// Nothing for a place outside the layers.
  std::optional<SectionId> sectionAt(clang::SourceLocation Where,
                                     const clang::SourceManager &Sources) const {
    Where = Sources.getExpansionLoc(Where);
    const auto Next = std::ranges::upper_bound(Spans, Where, std::less<>(), &Span::Begin);
    if (Next == Spans.begin() || Next[-1].End < Where)
      return std::nullopt;
    return Next[-1].Holder;
  }
};

} // namespace stringent
