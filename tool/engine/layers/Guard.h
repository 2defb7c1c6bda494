// Makes sure that a file parsed on layers means what it means alone.
//
// The file gets the layers' declarations and none of their macros. Its preprocessor enters every
// header, as it would alone, but in the layers' files it obeys only the directives. Each passage
// that it passes over must be one that the layers parsed, with the same macros and in the same
// namespace. Where a library's passage is not, the file parses it. The rest of the layers'
// declarations are there too, so the file must use none of them.
#pragma once

#include "checks/support/Compat.h"
#include "checks/support/FileOwners.h"
#include "tool/engine/layers/Matcher.h"
#include "tool/engine/layers/Recorder.h"

#include "clang/Sema/Sema.h"

namespace stringent {

class LayerGuard : public clang::PPCallbacks {
public:
  /// Reject does not return.
  LayerGuard(clang::Sema &Semantics, FileOwners &Owners,
             std::function<void(const Objection &)> Reject);

  void beginSource();
  /// Has the source parse these itself.
  void parseAgain(llvm::ArrayRef<PassageId> Passages);
  void beginLayer(clang::FileID Text);
  /// Call with each token that the parser gets.
  void see(const clang::Token &Next);
  /// Call with each declaration that the parser or an instantiation completes.
  void see(clang::Decl *Top);
  void endLayer();
  void endSource();
  /// The lines of the first layer's text that lead to a file.
  std::vector<unsigned> linesIncluding(const LayerFile &File) const;

  void InclusionDirective(clang::SourceLocation Hash, const clang::Token &Keyword,
                          llvm::StringRef Name, bool Angled, clang::CharSourceRange Range,
                          clang::OptionalFileEntryRef Entry, llvm::StringRef SearchPath,
                          llvm::StringRef RelativePath, const clang::Module *Suggested,
                          bool Imported, clang::SrcMgr::CharacteristicKind Kind) override;
  void LexedFileChanged(clang::FileID Id, LexedFileChangeReason Reason,
                        clang::SrcMgr::CharacteristicKind Kind, clang::FileID Previous,
                        clang::SourceLocation Where) override;
  void SourceRangeSkipped(clang::SourceRange Range, clang::SourceLocation Endif) override;
  void PragmaDirective(clang::SourceLocation Where, clang::PragmaIntroducerKind Kind) override;
  void MacroDefined(const clang::Token &Name, const clang::MacroDirective *Directive) override;
  void MacroUndefined(const clang::Token &Name, const clang::MacroDefinition &Old,
                      const clang::MacroDirective *Directive) override;
  void MacroExpands(const clang::Token &Name, const clang::MacroDefinition &Macro,
                    clang::SourceRange Range, const clang::MacroArgs *Arguments) override;

private:
  struct OpenFile {
    clang::FileID Id;
    clang::SourceLocation Start;
    unsigned Size = 0;
    /// Null if its passages are of no interest.
    LayerFile *File = nullptr;
    /// The passages that are still to come.
    llvm::ArrayRef<Passage> Ahead;
    bool DirectivesOnly = false;
  };

  /// What the lexer is to read of a file that it is about to enter; nothing for all of it.
  compat::Directives directivesOf(clang::FileEntryRef Entry);
  LayerFile *describe(clang::FileID Id, clang::SrcMgr::CharacteristicKind Kind);
  /// Takes the passages of the current file that begin by that place.
  void advanceTo(clang::SourceLocation Where, Matcher::Redefined Changed = {});
  /// As soon as it has, this checks their order.
  bool hasAllOfProject();
  void admit(const clang::Token &Next);
  bool isBetweenDeclarations(bool AtEdgeOfFile) const;

  clang::Sema &Semantics;
  clang::Preprocessor &PP;
  const clang::SourceManager &Sources;
  FileOwners &Owners;
  std::function<void(const Objection &)> Reject;
  compat::DirectivesHook Hook;
  Transcript Known;

  // For one layer or source.
  Nesting Braces;
  std::optional<Matcher> Passed;
  /// Set for a layer.
  std::optional<Recorder> Notes;
  clang::FileID LayerText;
  std::vector<OpenFile> Stack;
  llvm::DenseSet<const LayerFile *> Entered;
  bool EntersDirectivesOnly = false;
  bool AtEdgeOfFile = true;
  /// The first section of the project that a source is not known to have come to.
  SectionId Awaited = 0;
  Moment Now = 0;
  Moment LastToken = 0;
  Moment BeforeLookahead = 0;
  std::vector<std::pair<clang::Decl *, Moment>> Declared;
};

} // namespace stringent
