#include "tool/engine/TwinWatch.h"

#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace clang;

namespace stringent {

TwinWatch::TwinWatch(Preprocessor &PP, ArrayRef<std::string> Names) : PP(PP) {
  for (const std::string &Name : Names)
    Disputed.insert(PP.getIdentifierInfo(Name));
}

bool TwinWatch::twinsDiffer() const {
  // A model's `when` is no directive, and only marks the macro.
  return Differ || llvm::any_of(Disputed, [&](const IdentifierInfo *Name) {
           const MacroInfo *Macro = PP.getMacroInfo(Name);
           return Macro && Macro->isUsed();
         });
}

void TwinWatch::note(const Token &Name) {
  const SourceManager &Sources = PP.getSourceManager();
  Differ |= Disputed.contains(Name.getIdentifierInfo()) &&
            Sources.getFileEntryRefForID(Sources.getFileID(Sources.getFileLoc(Name.getLocation())));
}

void TwinWatch::MacroExpands(const Token &Name, const MacroDefinition & /*Macro*/,
                             SourceRange /*Range*/, const MacroArgs * /*Arguments*/) {
  note(Name);
}
void TwinWatch::MacroDefined(const Token &Name, const MacroDirective * /*Directive*/) {
  note(Name);
}
void TwinWatch::MacroUndefined(const Token &Name, const MacroDefinition & /*Macro*/,
                               const MacroDirective * /*Directive*/) {
  note(Name);
}
void TwinWatch::Ifdef(SourceLocation /*Where*/, const Token &Name,
                      const MacroDefinition & /*Macro*/) {
  note(Name);
}
void TwinWatch::Ifndef(SourceLocation /*Where*/, const Token &Name,
                       const MacroDefinition & /*Macro*/) {
  note(Name);
}
void TwinWatch::Elifdef(SourceLocation /*Where*/, const Token &Name,
                        const MacroDefinition & /*Macro*/) {
  note(Name);
}
void TwinWatch::Elifndef(SourceLocation /*Where*/, const Token &Name,
                         const MacroDefinition & /*Macro*/) {
  note(Name);
}

void TwinWatch::Defined(const Token &Name, const MacroDefinition &Macro, SourceRange /*Range*/) {
  if (Disputed.contains(Name.getIdentifierInfo()) && Macro)
    Asked.push_back(Macro.getMacroInfo());
}

/// Whether the text is `defined(A) && defined(B) && ...`.
static bool onlyRequiresMacros(StringRef Condition) {
  static const llvm::Regex Chain(R"(^( *defined *\(? *[A-Za-z0-9_]+ *\)? *(&&|$))+$)");
  return Chain.match(Condition);
}

void TwinWatch::If(SourceLocation Where, SourceRange /*Condition*/, ConditionValueKind Value) {
  if (Asked.empty())
    return;
  // If that fails with all the disputed macros, it fails with any fewer. Libraries use it to
  // refuse two settings at once.
  const SourceManager &Sources = PP.getSourceManager();
  const StringRef Line = StringRef(Sources.getCharacterData(Where)).split('\n').first.rtrim();
  Differ |= Value != CVK_False || !onlyRequiresMacros(Line.drop_while(llvm::isAlpha));
  for (MacroInfo *Macro : std::exchange(Asked, {}))
    Macro->setIsUsed(false);
}

void TwinWatch::Elif(SourceLocation Where, SourceRange Condition, ConditionValueKind Value,
                     SourceLocation /*If*/) {
  If(Where, Condition, Value);
}

} // namespace stringent
