// The part of LayerGuard that looks after macros: those that the source changes, and those that the
// layer has but the source has not included.

#include "tool/engine/LayerGuard.h"

#include "llvm/ADT/Sequence.h"

using namespace clang;
using namespace llvm;

namespace stringent {

void LayerGuard::LexedFileChanged(FileID File, LexedFileChangeReason Reason,
                                  SrcMgr::CharacteristicKind /*Kind*/, FileID /*Previous*/,
                                  SourceLocation /*Where*/) {
  const SourceManager &Sources = PP.getSourceManager();
  // A layer that is being built would keep them hidden from every source.
  if (!Base || PP.TUKind == TU_Prefix || Reason != LexedFileChangeReason::EnterFile ||
      File != Sources.getMainFileID())
    return;
  for (const StringRef Text : Lessons.Intruders.keys()) {
    IdentifierInfo *Name = PP.getIdentifierInfo(Text);
    MacroInfo *Macro = PP.getMacroInfo(Name);
    const Word Hashed = wordOf(Text);
    const auto Defines = [&](unsigned Index) {
      return Included[Index] && wordsOf(Index).Defined.contains(Hashed);
    };
    if (!Macro || isVisible(Macro->getDefinitionLoc()) ||
        any_of(seq<unsigned>(0, Included.size()), Defines))
      continue;
    PP.appendMacroDirective(Name, new (PP.getPreprocessorAllocator())
                                      UndefMacroDirective(Sources.getLocForStartOfFile(File)));
    Hidden.emplace_back(Name, Macro);
  }
}

void LayerGuard::revealMacros(unsigned File) {
  if (!Untraceable.empty())
    return blame(File, "the macro " + Untraceable + " is changed before " + Files[File].RealPath);
  for (const auto &[Affected, Cause] : Changed)
    if (wordsOf(File).Mentioned.contains(Affected))
      return blame(File, "the macro " + Cause + " is changed before " + Files[File].RealPath);
  erase_if(Hidden, [&](const auto &One) {
    const bool Defines = wordsOf(File).Defined.contains(wordOf(One.first->getName()));
    if (Defines)
      PP.appendDefMacroDirective(One.first, One.second);
    return Defines;
  });
}

void LayerGuard::noteChange(const Token &Name) {
  const StringRef Text = Name.getIdentifierInfo()->getName();
  const Word Hashed = wordOf(Text);
  // Since C++11, __STDC_LIMIT_MACROS and its kin have no effect, though old code defines them.
  const bool Obsolete =
      Text.starts_with("__STDC_") && Text.ends_with("_MACROS") && PP.getLangOpts().CPlusPlus11;
  if (!Base || Obsolete || Owners.isLibrary(Name.getLocation()) ||
      !std::ranges::binary_search(Base->Contents.Identifiers, Hashed))
    return;
  // A name that no file spells came from the flags or was pasted together, and so may be anywhere.
  if (none_of(seq<unsigned>(0, Included.size()),
              [&](unsigned File) { return wordsOf(File).Mentioned.contains(Hashed); }))
    Untraceable = Text;
  for (SmallVector<Word> Pending{Hashed}; !Pending.empty();)
    if (const Word Next = Pending.pop_back_val(); Changed.try_emplace(Next, Text).second)
      for (const MacroUse &Use :
           std::ranges::equal_range(Base->Contents.MacroUses, Next, {}, &MacroUse::Used))
        Pending.push_back(Use.Macro);
}

void LayerGuard::MacroDefined(const Token &Name, const MacroDirective *Directive) {
  const MacroInfo &Macro = *Directive->getMacroInfo();
  if (PP.TUKind == TU_Prefix)
    for (const Token &Part : Macro.tokens())
      if (const IdentifierInfo *Used = Part.getIdentifierInfo();
          Used && Macro.getParameterNum(Used) < 0)
        MacroUses.push_back({wordOf(Used->getName()), wordOf(Name.getIdentifierInfo()->getName())});
  const MacroDirective *Previous = Directive->getPrevious();
  if (!Previous || !Previous->isDefined() || !isVisible(Previous->getLocation()) ||
      !Previous->getMacroInfo()->isIdenticalTo(Macro, PP, true))
    noteChange(Name);
  // A library header outside the layer may define it too.
  erase_if(Hidden, [&](const auto &One) { return One.first == Name.getIdentifierInfo(); });
}

void LayerGuard::MacroUndefined(const Token &Name, const MacroDefinition &Old,
                                const MacroDirective * /*Directive*/) {
  if (Old)
    noteChange(Name);
}

void LayerGuard::checkMacro(const Token &Name, const MacroDefinition &Macro) {
  if (!Base || !Macro || Owners.isLibrary(PP.getSourceManager().getSpellingLoc(Name.getLocation())))
    return;
  // Several library headers define some macros alike, and any one of them will do.
  for (const MacroDirective *Directive = Macro.getLocalDirective(); Directive;
       Directive = Directive->getPrevious())
    if (isa<DefMacroDirective>(Directive) && isVisible(Directive->getLocation()))
      return;
  if (Verdict.Reason.empty())
    Lessons.Intruders.insert(Name.getIdentifierInfo()->getName());
  reject("the macro " + Name.getIdentifierInfo()->getName() + " is not included");
}

void LayerGuard::MacroExpands(const Token &Name, const MacroDefinition &Macro,
                              SourceRange /*Range*/, const MacroArgs * /*Arguments*/) {
  checkMacro(Name, Macro);
}

void LayerGuard::Defined(const Token &Name, const MacroDefinition &Macro, SourceRange /*Range*/) {
  checkMacro(Name, Macro);
}

void LayerGuard::Ifdef(SourceLocation /*Where*/, const Token &Name, const MacroDefinition &Macro) {
  checkMacro(Name, Macro);
}

void LayerGuard::Ifndef(SourceLocation /*Where*/, const Token &Name, const MacroDefinition &Macro) {
  checkMacro(Name, Macro);
}

} // namespace stringent
