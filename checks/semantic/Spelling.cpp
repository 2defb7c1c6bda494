#include "checks/semantic/Spelling.h"

#include "llvm/ADT/StringExtras.h"

namespace stringent {

namespace {

/// Picks the words by which code may name a declaration.
class WordFinder {
public:
  void see(const RawToken &Next, llvm::function_ref<void(StringRef)> Add) {
    // Any class may have a member of some name, so those count only where no AST shows the use.
    if (Next.isWord() && (!AfterDot || Asking))
      Add(Next.Text);
    if (InAssembly && Next.Lexed.is(tok::string_literal)) {
      const auto InWord = [](char Letter) { return llvm::isAlnum(Letter) || Letter == '_'; };
      for (StringRef Rest = Next.Text; !(Rest = Rest.drop_until(InWord)).empty();
           Rest = Rest.drop_while(InWord))
        Add(Rest.take_while(InWord));
    }
    AfterDot = Next.Lexed.isOneOf(tok::period, tok::arrow);
    if (Next.isWord() || Next.Lexed.is(tok::semi))
      InAssembly = Next.isWord() && (InAssembly || llvm::is_contained({"asm", "alias", "weakref"},
                                                                      Next.Text.trim('_')));
    Depth += Next.Lexed.isOneOf(tok::l_paren, tok::l_brace) ? 1 : 0;
    Depth -= Next.Lexed.isOneOf(tok::r_paren, tok::r_brace) ? 1 : 0;
    if (Asking && Depth <= Asking->first && Next.Lexed.isOneOf(Asking->second, tok::semi))
      Asking.reset();
    else if (!Asking && (Next.Text == "decltype" || Next.Text == "requires"))
      Asking.emplace(Depth, Next.Text == "decltype" ? tok::r_paren : tok::r_brace);
  }

private:
  int Depth = 0;
  bool AfterDot = false;
  bool InAssembly = false;
  /// Within decltype or requires: the depth of that word, and the token that ends it.
  std::optional<std::pair<int, tok::TokenKind>> Asking;
};

} // namespace

Spelling::Position Spelling::find(SourceLocation InFile) {
  const auto [Id, Offset] = Sources.getDecomposedLoc(InFile);
  const auto [Entry, New] = Files.try_emplace(Id);
  FileTokens &File = Entry->second;
  if (WordFinder Finder; New && Id.isValid())
    forEachToken(Id, 0, ~0U, Sources, Language, [&](const RawToken &Next) {
      Finder.see(Next, [&](StringRef Word) { File.Words[Word].push_back(File.Tokens.size()); });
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
