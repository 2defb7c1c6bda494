// Makes sure that a file parsed on a layer means what it means alone.
//
// A layer shows a file declarations and macros that it may never include, and it was compiled
// without the file's macros. The guard follows what the file has included so far, and stops the
// parse if the project's code depends on anything else.
#pragma once

#include "checks/FileOwners.h"
#include "tool/engine/Layer.h"

#include "clang/Lex/PPCallbacks.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringSet.h"

namespace stringent {

/// What one parse leaves for the next ones of its worker.
struct GuardLessons {
  Vocabulary Words;
  /// Macros of a layer that a source met without having included them. From then on they are
  /// undefined until a file that defines them is included.
  llvm::StringSet<> Intruders;
};

/// Why a layer does not fit a source.
struct Misfit {
  /// Empty if it does.
  std::string Reason;
  /// The layer's directives without which it might, if that is known.
  std::vector<std::string> Culprits;
};

class LayerGuard : public clang::PPCallbacks {
public:
  /// Base may be null.
  LayerGuard(clang::Preprocessor &PP, FileOwners &Owners, const Layer *Base, GuardLessons &Lessons,
             Misfit &Verdict);

  /// Call with each top-level declaration of the project, as soon as it is parsed.
  void checkDeclaration(clang::Decl *Top);
  /// Call at the end of a source: the layer's findings hold only if the source includes their
  /// files.
  void checkAllIncluded();
  /// The base's contents and this parse's, for a layer that is being built.
  LayerContents contents();

  /// Whether the file at this place has been included by now, or is not in the layer.
  bool isVisible(clang::SourceLocation Where);
  void reject(const llvm::Twine &Reason);

  void InclusionDirective(clang::SourceLocation Hash, const clang::Token &Keyword,
                          llvm::StringRef Name, bool Angled, clang::CharSourceRange Range,
                          clang::OptionalFileEntryRef File, llvm::StringRef SearchPath,
                          llvm::StringRef RelativePath, const clang::Module *Suggested,
                          bool Imported, clang::SrcMgr::CharacteristicKind Kind) override;
  void LexedFileChanged(clang::FileID File, LexedFileChangeReason Reason,
                        clang::SrcMgr::CharacteristicKind Kind, clang::FileID Previous,
                        clang::SourceLocation Where) override;
  void MacroDefined(const clang::Token &Name, const clang::MacroDirective *Directive) override;
  void MacroUndefined(const clang::Token &Name, const clang::MacroDefinition &Old,
                      const clang::MacroDirective *Directive) override;
  void MacroExpands(const clang::Token &Name, const clang::MacroDefinition &Macro,
                    clang::SourceRange Range, const clang::MacroArgs *Arguments) override;
  void Defined(const clang::Token &Name, const clang::MacroDefinition &Macro,
               clang::SourceRange Range) override;
  void Ifdef(clang::SourceLocation Where, const clang::Token &Name,
             const clang::MacroDefinition &Macro) override;
  void Ifndef(clang::SourceLocation Where, const clang::Token &Name,
              const clang::MacroDefinition &Macro) override;

private:
  unsigned indexOf(clang::FileEntryRef File);
  void reveal(unsigned File, clang::SourceLocation Directive);
  void revealMacros(unsigned File);
  /// Rejects the layer for having this file.
  void blame(unsigned File, const llvm::Twine &Reason);
  const Vocabulary::Words &wordsOf(unsigned File) { return Lessons.Words.of(Files[File].RealPath); }
  void checkMacro(const clang::Token &Name, const clang::MacroDefinition &Macro);
  void noteChange(const clang::Token &Name);

  clang::Preprocessor &PP;
  FileOwners &Owners;
  const Layer *Base;
  GuardLessons &Lessons;
  Misfit &Verdict;
  /// The base's files first.
  std::vector<LayerFile> Files;
  llvm::StringMap<unsigned> ByPath;
  llvm::DenseMap<const clang::FileEntry *, unsigned> ByEntry;
  /// For each of the base's files.
  std::vector<bool> Included;
  /// The files included since the last declaration, and where.
  std::vector<std::pair<unsigned, clang::SourceLocation>> Recent;
  /// The layer's names that mean something else by now, each with the macro that the project
  /// changed.
  llvm::MapVector<Word, llvm::StringRef> Changed;
  /// A changed macro that any file of the layer may depend on.
  llvm::StringRef Untraceable;
  /// The intruders that are undefined for now.
  std::vector<std::pair<clang::IdentifierInfo *, clang::MacroInfo *>> Hidden;
  /// For a layer that is being built.
  std::vector<MacroUse> MacroUses;
  int OpenBraces = 0;
};

} // namespace stringent
