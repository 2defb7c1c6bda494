#include "checks/semantic/RawTokens.h"

#include "clang/Basic/OperatorPrecedence.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace stringent {

void forEachToken(FileID File, unsigned Begin, unsigned End, const SourceManager &Sources,
                  const LangOptions &Language, llvm::function_ref<void(const RawToken &)> Visit) {
  const StringRef Text = Sources.getBufferData(File);
  const SourceLocation Start = Sources.getLocForStartOfFile(File);
  Lexer Raw(Start, Language, Text.begin(), Text.substr(Begin).begin(), Text.end());
  StringRef Directive;
  for (RawToken Next;;) {
    Raw.LexFromRawLexer(Next.Lexed);
    Next.Offset = Next.Lexed.getLocation().getRawEncoding() - Start.getRawEncoding();
    if (Next.Lexed.is(tok::eof) || Next.Offset >= End)
      return;
    Next.Text = Text.substr(Next.Offset, Next.Lexed.getLength());
    const bool StartsLine = Next.Lexed.isAtStartOfLine();
    if (StartsLine)
      Directive = Next.Lexed.is(tok::hash) ? "#" : "";
    Next.Directive = Directive;
    if (!StartsLine && Directive == "#")
      Directive = Next.Text;
    Visit(Next);
  }
}

bool assigns(tok::TokenKind Operator) {
  return Operator == tok::plusplus || Operator == tok::minusminus ||
         getBinOpPrecedence(Operator, /*GreaterThanIsOperator=*/true, /*CPlusPlus11=*/true) ==
             prec::Assignment;
}

} // namespace stringent
