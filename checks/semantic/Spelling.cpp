#include "checks/semantic/Spelling.h"

namespace stringent {

Spelling::Position Spelling::find(SourceLocation InFile) {
  const auto [Id, Offset] = Sources.getDecomposedLoc(InFile);
  const auto [Entry, New] = Files.try_emplace(Id);
  FileTokens &File = Entry->second;
  if (New && Id.isValid())
    forEachToken(Id, 0, ~0U, Sources, Language, [&](const RawToken &Next) {
      const bool IsMember =
          !File.Tokens.empty() && File.Tokens.back().Lexed.isOneOf(tok::period, tok::arrow);
      if (Next.isWord() && !IsMember)
        File.Words[Next.Text].push_back(File.Tokens.size());
      File.Tokens.push_back(Next);
    });
  const auto First = std::ranges::lower_bound(File.Tokens, Offset, {}, &RawToken::Offset);
  return {&File, static_cast<std::size_t>(First - File.Tokens.begin())};
}

llvm::ArrayRef<RawToken> Spelling::tokensIn(SourceRange Range) {
  const Position First = find(Sources.getExpansionLoc(Range.getBegin()));
  const Position Last = find(Sources.getExpansionRange(Range.getEnd()).getEnd());
  if (First.File != Last.File || Last.Index < First.Index)
    return {};
  return llvm::ArrayRef(First.File->Tokens).take_front(Last.Index + 1).drop_front(First.Index);
}

const RawToken *Spelling::before(SourceLocation Where) {
  const Position At = find(Sources.getExpansionLoc(Where));
  return At.Index == 0 ? nullptr : &At.File->Tokens[At.Index - 1];
}

const RawToken *Spelling::after(SourceLocation Where) {
  const Position At = find(Sources.getExpansionRange(Where).getEnd());
  return At.Index + 1 < At.File->Tokens.size() ? &At.File->Tokens[At.Index + 1] : nullptr;
}

llvm::SmallVector<SourceLocation> Spelling::placesOf(StringRef Word, SourceRange Range) {
  const Position First = find(Sources.getExpansionLoc(Range.getBegin()));
  const Position Last = find(Sources.getExpansionRange(Range.getEnd()).getEnd());
  llvm::SmallVector<SourceLocation> Places;
  const auto Entry = First.File->Words.find(Word);
  if (Entry == First.File->Words.end())
    return Places;
  for (const auto *At = llvm::lower_bound(Entry->second, First.Index);
       At != Entry->second.end() && (Last.File != First.File || *At <= Last.Index); ++At)
    Places.push_back(First.File->Tokens[*At].Lexed.getLocation());
  return Places;
}

SourceLocation Spelling::findSpecifier(const DeclaratorDecl &Declared, StringRef Keyword) {
  llvm::SmallVector<char> Open;
  for (const RawToken &Next : tokensIn({Declared.getBeginLoc(), Declared.getLocation()})) {
    if (Open.empty() && Next.Text == Keyword)
      return Next.Lexed.getLocation();
    if (Next.Lexed.isOneOf(tok::less, tok::l_brace, tok::l_paren))
      Open.push_back(Next.Text.front());
    else if (Next.Lexed.isOneOf(tok::greater, tok::greatergreater, tok::r_brace, tok::r_paren))
      Open.pop_back_n(std::min(Open.size(), Next.Text.size()));
  }
  return {};
}

bool Spelling::sharesDeclaration(const DeclaratorDecl &Declared) {
  const RawToken *Next = after(Declared.getEndLoc());
  const RawToken *Previous = before(Declared.getLocation());
  while (Previous && llvm::is_contained({"*", "&", "(", "const"}, Previous->Text))
    Previous = before(Previous->Lexed.getLocation());
  return !Next || Next->Text != ";" || (Previous && Previous->Text == ",");
}

} // namespace stringent
