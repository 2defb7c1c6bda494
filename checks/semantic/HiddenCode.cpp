#include "checks/semantic/HiddenCode.h"

#include "checks/semantic/MacroVersions.h"
#include "checks/semantic/RawTokens.h"
#include "checks/support/FileOwners.h"

#include "clang/Lex/MacroArgs.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace stringent {

class HiddenCode::Watcher : public PPCallbacks {
public:
  Watcher(const Project &Owner, Preprocessor &PP, std::shared_ptr<HiddenCode> Hidden)
      : Known(Owner.models()), PP(PP), Sources(PP.getSourceManager()), Owners(Owner, Sources),
        Versions(Sources, PP.getLangOpts()), Hidden(std::move(Hidden)) {}

  void LexedFileChanged(FileID Id, LexedFileChangeReason Reason, SrcMgr::CharacteristicKind Kind,
                        FileID /*Previous*/, SourceLocation /*Where*/) override {
    if (Reason != LexedFileChangeReason::EnterFile || SrcMgr::isSystem(Kind))
      return;
    const OptionalFileEntryRef Entry = Sources.getFileEntryRefForID(Id);
    if (Entry && Entry->getName().ends_with(MadeUpFile))
      return;
    Hidden->Entered.push_back(Id);
    Hidden->FirstEntries.try_emplace(Entry ? &Entry->getFileEntry() : nullptr, Id);
  }

  void SourceRangeSkipped(SourceRange Range, SourceLocation /*Endif*/) override {
    if (Owners.isLibrary(Range.getBegin()))
      return;
    const auto [Id, Begin] = Sources.getDecomposedLoc(Range.getBegin());
    // A header that is entered again skips everything under its guard, and hides nothing by that.
    if (Hidden->FirstEntries.lookup(Sources.getFileEntryForID(Id)) != Id)
      return;
    File &Text = Hidden->Files[Id];
    Text.Spots.push_back(Begin);
    RawToken Previous;
    // The word before the last `(` that is outside all others.
    std::optional<RawToken> Called;
    int Depth = 0;
    const auto Add = [&](const RawToken &Word, Hiding How) {
      Text.Names[Word.Text].push_back({Word.Offset, How});
    };
    forEachToken(Id, Begin, Sources.getFileOffset(Range.getEnd()), Sources, PP.getLangOpts(),
                 [&](const RawToken &Next) {
                   if (Next.isWord() && Next.Directive == "define")
                     Add(Next, Previous.Directive == "#" ? Hiding::Defined : Hiding::InactiveMacro);
                   else if (Next.isWord() && Next.Directive.empty())
                     Add(Next, Hiding::Dropped);
                   if (Next.Directive == "include" && Next.Text.starts_with("\""))
                     Text.LastInclude = Next.Offset;
                   if (Next.Text == "(" && Depth++ == 0)
                     Called = Previous;
                   Depth -= Next.Text == ")" && Depth > 0 ? 1 : 0;
                   if (Called && Depth == 0 && Next.Text == "{")
                     Add(*Called, Hiding::Defined);
                   if (Next.Text == ";" || Next.Text == "{")
                     Called.reset();
                   Previous = Next;
                 });
  }

  void MacroExpands(const Token &Name, const MacroDefinition &Macro, SourceRange Range,
                    const MacroArgs *Arguments) override {
    if (PP.isParsingIfOrElifDirective() || Owners.isLibrary(Range.getBegin()))
      return;
    const MacroInfo &Info = *Macro.getMacroInfo();
    const StringRef Spelling = Name.getIdentifierInfo()->getName();
    const auto *Others = Owners.isLibrary(Info.getDefinitionLoc())
                             ? nullptr
                             : Versions.wordsOfOthers(Spelling, Info.getDefinitionLoc());
    if (Others)
      hide(Range.getBegin(), *Others, Hiding::OtherMeaning, /*Acts=*/true);
    if (!Arguments)
      return;
    for (const auto &[Number, Parameter] : llvm::enumerate(Info.params())) {
      const bool Dropped = llvm::none_of(Info.tokens(), [Parameter = Parameter](const Token &Part) {
        return Part.getIdentifierInfo() == Parameter;
      });
      if (Dropped || Others)
        hideArgument(Range.getBegin(), tokensOf(*Arguments, Number),
                     Dropped ? Hiding::Dropped : Hiding::OtherMeaning);
    }
    if (const Model &Described = Known.find(Spelling);
        Described.has(Trait::Walks) && Range.getBegin().isFileID())
      noteModelled(Range.getBegin(), {Spelling, &Described, {}}, *Arguments);
  }

private:
  static llvm::ArrayRef<Token> tokensOf(const MacroArgs &Arguments, unsigned Number) {
    const Token *First = Arguments.getUnexpArgument(Number);
    return {First, MacroArgs::getArgLength(First)};
  }

  void hide(SourceLocation Where, llvm::ArrayRef<StringRef> Words, Hiding How, bool Acts) {
    const auto [Id, Offset] = Sources.getDecomposedExpansionLoc(Where);
    File &Text = Hidden->Files[Id];
    if (Acts)
      Text.Spots.push_back(Offset);
    for (const StringRef Word : Words)
      Text.Names[Word].push_back({Offset, How});
  }

  void hideArgument(SourceLocation Where, llvm::ArrayRef<Token> Tokens, Hiding How) {
    llvm::SmallVector<StringRef> Words;
    bool Acts = false;
    for (const auto &[At, Part] : llvm::enumerate(Tokens)) {
      if (Part.is(tok::identifier))
        Words.push_back(Part.getIdentifierInfo()->getName());
      Acts |= assigns(Part.getKind()) ||
              (Part.is(tok::l_paren) && At != 0 && Tokens[At - 1].is(tok::identifier));
    }
    hide(Where, Words, How, Acts);
  }

  void noteModelled(SourceLocation Where, Expansion Modelled, const MacroArgs &Arguments) {
    for (unsigned Number = 0; Number < Arguments.getNumMacroArguments(); ++Number)
      if (const llvm::ArrayRef<Token> Tokens = tokensOf(Arguments, Number); !Tokens.empty())
        Modelled.Arguments.emplace_back(Tokens.front().getLocation(), Tokens.back().getLocation());
    Hidden->Macros[Where] = std::move(Modelled);
  }

  const Models &Known;
  Preprocessor &PP;
  SourceManager &Sources;
  FileOwners Owners;
  MacroVersions Versions;
  std::shared_ptr<HiddenCode> Hidden;
};

std::shared_ptr<HiddenCode> HiddenCode::watch(const Project &Owner, Preprocessor &PP) {
  auto Hidden = std::make_shared<HiddenCode>(PP.getSourceManager());
  PP.addPPCallbacks(std::make_unique<Watcher>(Owner, PP, Hidden));
  return Hidden;
}

void HiddenCode::forgetFiles() {
  // What is hidden in them stays known, since their declarations do.
  Entered.clear();
  FirstEntries.clear();
}

HiddenCode::Part HiddenCode::partAt(SourceRange Range) const {
  if (Files.empty() || Range.isInvalid())
    return {};
  const auto [Id, Begin] = Sources.getDecomposedExpansionLoc(Range.getBegin());
  const auto Entry = Files.find(Id);
  if (Entry == Files.end())
    return {};
  const auto [EndId, End] =
      Sources.getDecomposedLoc(Sources.getExpansionRange(Range.getEnd()).getEnd());
  return {&Entry->second, Begin, EndId == Id ? End : ~0U};
}

Flags<Hiding> HiddenCode::mentionsIn(Part Text, StringRef Name) {
  Flags<Hiding> Ways;
  if (!Text.Hidden)
    return Ways;
  const auto Entry = Text.Hidden->Names.find(Name);
  if (Entry == Text.Hidden->Names.end())
    return Ways;
  // A few mentions tell as much as all.
  int Left = 64;
  const auto *At = std::ranges::lower_bound(Entry->second, Text.Begin, {}, &Mention::Offset);
  for (; At != Entry->second.end() && At->Offset <= Text.End && Left-- != 0; ++At)
    Ways |= At->How;
  return Ways;
}

Flags<Hiding> HiddenCode::mentionsOf(StringRef Name, SourceRange Range) const {
  return mentionsIn(partAt(Range), Name);
}

Flags<Hiding> HiddenCode::mentionsInFileOf(StringRef Name, SourceLocation Where) const {
  return mentionsIn({partAt(Where).Hidden}, Name);
}

Flags<Hiding> HiddenCode::mentionsNear(StringRef Name, SourceLocation Where, unsigned Bytes) const {
  const Part Text = partAt(Where);
  return mentionsIn({Text.Hidden, Text.Begin - std::min(Text.Begin, Bytes), Text.Begin + Bytes},
                    Name);
}

bool HiddenCode::includesAfter(SourceLocation Where) const {
  const Part Text = partAt(Where);
  return Text.Hidden && Text.Hidden->LastInclude > Text.Begin;
}

bool HiddenCode::liesWithin(SourceRange Range) const {
  const Part Text = partAt(Range);
  if (!Text.Hidden)
    return false;
  const auto First = llvm::lower_bound(Text.Hidden->Spots, Text.Begin);
  return First != Text.Hidden->Spots.end() && *First <= Text.End;
}

void HiddenCode::forEachName(
    llvm::function_ref<void(FileID, StringRef, Flags<Hiding>)> Visit) const {
  for (const FileID Id :
       llvm::make_filter_range(Entered, [&](FileID Id) { return Files.contains(Id); }))
    for (const auto &Name : Files.at(Id).Names) {
      Flags<Hiding> Ways;
      for (const Mention &Spot : Name.second)
        Ways |= Spot.How;
      Visit(Id, Name.getKey(), Ways);
    }
}

} // namespace stringent
