#include "tool/engine/Outline.h"

#include "clang/Lex/Lexer.h"
#include "llvm/ADT/Hashing.h"
#include "llvm/ADT/StringSwitch.h"

using namespace clang;
namespace scan = dependency_directives_scan;

namespace stringent {

static scan::DirectiveKind kindOf(StringRef Keyword) {
  return llvm::StringSwitch<scan::DirectiveKind>(Keyword)
      .Case("define", scan::pp_define)
      .Case("undef", scan::pp_undef)
      .Case("include", scan::pp_include)
      .Case("include_next", scan::pp_include_next)
      .Case("import", scan::pp_import)
      .Case("if", scan::pp_if)
      .Case("ifdef", scan::pp_ifdef)
      .Case("ifndef", scan::pp_ifndef)
      .Case("elif", scan::pp_elif)
      .Case("elifdef", scan::pp_elifdef)
      .Case("elifndef", scan::pp_elifndef)
      .Case("else", scan::pp_else)
      .Case("endif", scan::pp_endif)
      .Default(scan::pp_none);
}

static scan::DirectiveKind kindOfPragma(StringRef Word) {
  return llvm::StringSwitch<scan::DirectiveKind>(Word)
      .Case("once", scan::pp_pragma_once)
      .Case("push_macro", scan::pp_pragma_push_macro)
      .Case("pop_macro", scan::pp_pragma_pop_macro)
      .Case("include_alias", scan::pp_pragma_include_alias)
      .Case("system_header", scan::pp_pragma_system_header)
      .Default(scan::pp_none);
}

bool opensCondition(const scan::Directive &One) {
  return llvm::is_contained({scan::pp_if, scan::pp_ifdef, scan::pp_ifndef}, One.Kind);
}

bool testsCondition(const scan::Directive &One) {
  return opensCondition(One) ||
         llvm::is_contained({scan::pp_elif, scan::pp_elifdef, scan::pp_elifndef}, One.Kind);
}

bool includesFile(const scan::Directive &One) {
  return llvm::is_contained({scan::pp_include, scan::pp_include_next, scan::pp_import}, One.Kind);
}

namespace {

class RawTokens {
public:
  RawTokens(StringRef Text, const LangOptions &Language, unsigned Start = 0)
      : Text(Text),
        Raw(SourceLocation(), Language, Text.begin(), Text.begin() + Start, Text.end()) {}

  scan::Token next(bool MayBeHeaderName = false) {
    Token One;
    if (MayBeHeaderName)
      Raw.LexIncludeFilename(One);
    else
      Raw.LexFromRawLexer(One);
    return {Raw.getCurrentBufferOffset() - One.getLength(), One.getLength(), One.getKind(),
            static_cast<unsigned short>(One.getFlags())};
  }

  /// Appends the rest of a directive's line.
  scan::DirectiveKind readDirective(std::vector<scan::Token> &Line) {
    Raw.setParsingPreprocessorDirective(true);
    const auto Read = [&](bool MayBeHeaderName = false) {
      return Line.back().is(tok::eod) ? "" : spelling(Line.emplace_back(next(MayBeHeaderName)));
    };
    const StringRef Keyword = Read();
    scan::DirectiveKind Kind = kindOf(Keyword);
    if (includesFile({Kind, {}})) {
      Read(/*MayBeHeaderName=*/true);
    } else if (Keyword == "pragma") {
      const StringRef First = Read();
      Kind = kindOfPragma(First == "GCC" || First == "clang" ? Read() : First);
    }
    while (Line.back().isNot(tok::eod))
      Read();
    return Kind;
  }

  StringRef spelling(const scan::Token &One) const { return Text.substr(One.Offset, One.Length); }

private:
  StringRef Text;
  Lexer Raw;
};

} // namespace

static bool startsDirective(const scan::Token &One) {
  return One.is(tok::hash) && (One.Flags & Token::StartOfLine) != 0;
}

Outline::Outline(StringRef Text, const LangOptions &Language) : Text(Text), Language(Language) {
  RawTokens Raw(Text, Language);
  // The number of tokens of each directive, whose place is not fixed until all are read.
  std::vector<std::size_t> Lengths;
  const auto AddDirective = [&](scan::DirectiveKind Kind, std::size_t Length) {
    Directives.emplace_back(Kind, llvm::ArrayRef<scan::Token>());
    Lengths.push_back(Length);
  };
  const auto AddText = [&](const scan::Token &One) {
    if (Passages.empty() || Passages.back().Slot + 1 != Directives.size()) {
      Passages.push_back({.Begin = One.Offset, .Slot = static_cast<unsigned>(Directives.size())});
      AddDirective(scan::tokens_present_before_eof, 0);
    }
    Passage &Open = Passages.back();
    Open.End = One.getEnd();
    Open.Hash = llvm::hash_combine(Open.Hash, Raw.spelling(One));
    Open.Parentheses += One.is(tok::l_paren) - One.is(tok::r_paren);
  };
  for (scan::Token Next = Raw.next(); Next.isNot(tok::eof); Next = Raw.next()) {
    if (!startsDirective(Next)) {
      AddText(Next);
      continue;
    }
    const std::size_t First = Tokens.size();
    Tokens.push_back(Next);
    if (const scan::DirectiveKind Kind = Raw.readDirective(Tokens); Kind != scan::pp_none) {
      AddDirective(Kind, Tokens.size() - First);
      continue;
    }
    llvm::for_each(llvm::ArrayRef(Tokens).drop_front(First).drop_back(), AddText);
    Tokens.erase(Tokens.begin() + static_cast<std::ptrdiff_t>(First), Tokens.end());
  }
  AddDirective(scan::pp_eof, 0);
  llvm::ArrayRef<scan::Token> Rest = Tokens;
  for (auto [One, Length] : llvm::zip(Directives, Lengths)) {
    One.Tokens = Rest.take_front(Length);
    Rest = Rest.drop_front(Length);
  }
}

void Outline::setRead(std::size_t Index, bool Read) {
  const Passage &One = Passages[Index];
  if (Read == isRead(One))
    return;
  std::vector<scan::Token> &Own = PassageTokens.emplace_back();
  RawTokens Raw(Text, Language, One.Begin);
  for (scan::Token Next = Raw.next(); Read && Next.Offset < One.End; Next = Raw.next())
    if (Own.push_back(Next); startsDirective(Next))
      Raw.readDirective(Own);
  Directives[One.Slot].Tokens = Own;
}

} // namespace stringent
