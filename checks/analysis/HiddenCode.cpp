#include "checks/analysis/HiddenCode.h"

#include "clang/Lex/MacroArgs.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace stringent {

void forEachToken(FileID File, unsigned Begin, unsigned End, const SourceManager &Sources,
                  const LangOptions &Language, llvm::function_ref<bool(const Token &)> Visit) {
  const StringRef Text = Sources.getBufferData(File);
  const SourceLocation Start = Sources.getLocForStartOfFile(File);
  Lexer Raw(Start, Language, Text.begin(), Text.substr(Begin).begin(), Text.end());
  for (Token Next;;) {
    Raw.LexFromRawLexer(Next);
    if (Next.is(tok::eof) || Start.getLocWithOffset(static_cast<int>(End)) <= Next.getLocation() ||
        !Visit(Next))
      return;
  }
}

class HiddenCode::Watcher : public PPCallbacks {
public:
  Watcher(const Project &Owner, Preprocessor &PP, std::shared_ptr<HiddenCode> Found)
      : Known(Owner.models()), PP(PP), Sources(PP.getSourceManager()), Owners(Owner, Sources),
        Found(std::move(Found)) {}

  void LexedFileChanged(FileID File, LexedFileChangeReason Reason, SrcMgr::CharacteristicKind Kind,
                        FileID /*Previous*/, SourceLocation /*Where*/) override {
    if (Reason != LexedFileChangeReason::EnterFile || SrcMgr::isSystem(Kind))
      return;
    Found->Files.push_back(File);
    Found->FirstEntries.try_emplace(Sources.getFileEntryForID(File), File);
  }

  void SourceRangeSkipped(SourceRange Range, SourceLocation /*Endif*/) override {
    if (Owners.isLibrary(Range.getBegin()))
      return;
    const auto [File, Begin] = Sources.getDecomposedLoc(Range.getBegin());
    // A header that is entered again skips everything under its guard, and hides nothing by that.
    if (Found->FirstEntries.lookup(Sources.getFileEntryForID(File)) != File)
      return;
    llvm::StringSet<> &Names = Found->Names[File];
    forEachToken(File, Begin, Sources.getFileOffset(Range.getEnd()), Sources, PP.getLangOpts(),
                 [&](const Token &One) {
                   if (One.is(tok::raw_identifier))
                     Names.insert(One.getRawIdentifier());
                   return true;
                 });
  }

  void MacroExpands(const Token &Name, const MacroDefinition &Macro, SourceRange Range,
                    const MacroArgs *Arguments) override {
    if (!Arguments || Owners.isLibrary(Range.getBegin()))
      return;
    const MacroInfo &Info = *Macro.getMacroInfo();
    Expansion Modelled{Range, Name.getIdentifierInfo()->getName(), nullptr, {}};
    Modelled.Known = &Known.find(Modelled.Name);
    for (const auto &[Number, Parameter] : llvm::enumerate(Info.params())) {
      const Token *First = Arguments->getUnexpArgument(Number);
      const llvm::ArrayRef<Token> Tokens(First, MacroArgs::getArgLength(First));
      if (Modelled.Known->has(Trait::Walks) && !Tokens.empty())
        Modelled.Arguments.emplace_back(Tokens.front().getLocation(), Tokens.back().getLocation());
      const auto Uses = [Parameter = Parameter](const Token &One) {
        return One.getIdentifierInfo() == Parameter;
      };
      if (llvm::any_of(Info.tokens(), Uses))
        continue;
      for (const Token &One : Tokens)
        if (One.is(tok::identifier))
          Found->Names[Sources.getFileID(Sources.getExpansionLoc(Range.getBegin()))].insert(
              One.getIdentifierInfo()->getName());
    }
    if (!Modelled.Arguments.empty() && Range.getBegin().isFileID())
      Found->Macros[Range.getBegin()] = std::move(Modelled);
  }

private:
  const Models &Known;
  Preprocessor &PP;
  SourceManager &Sources;
  FileOwners Owners;
  std::shared_ptr<HiddenCode> Found;
};

std::shared_ptr<HiddenCode> HiddenCode::watch(const Project &Owner, Preprocessor &PP) {
  auto Found = std::make_shared<HiddenCode>();
  PP.addPPCallbacks(std::make_unique<Watcher>(Owner, PP, Found));
  return Found;
}

} // namespace stringent
