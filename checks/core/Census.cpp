#include "checks/core/Census.h"

#include "clang/Lex/LiteralSupport.h"
#include "llvm/Support/ConvertUTF.h"

namespace stringent {

static void count(Unit &U, llvm::ArrayRef<Token> Pieces, LiteralCensus &Census) {
  const StringLiteralParser Parsed(Pieces, U.Sources, U.language(), U.Context.getTargetInfo());
  if (Parsed.hadError)
    return;
  const StringRef Bytes = Parsed.GetString();
  const std::size_t Units = Parsed.GetNumStringChars();
  const std::size_t Width = Units == 0 ? 1 : Bytes.size() / Units;
  const auto *First = Bytes.bytes_begin();
  const bool Encoded = Width == 1 && llvm::isLegalUTF8String(&First, Bytes.bytes_end());
  std::uint32_t Highest = 0;
  std::size_t Characters = 0;
  for (std::size_t At = 0; At < Bytes.size(); At += Width) {
    std::uint32_t Unit = 0;
    std::memcpy(&Unit, Bytes.data() + At, Width);
    Characters += !Encoded || (Unit & 0xC0) != 0x80;
    // In UTF-8, the lead bytes from C4 up start the characters past Latin-1.
    Highest = std::max(Highest, Encoded && Unit >= 0xC4 ? 0x100 : Unit);
  }
  if (Highest > 0xFF)
    ++Census.Wider;
  else
    ++(Highest > 0x7F ? Census.Latin1 : Census.Ascii);
  Census.Bytes += Bytes.size() + Width;
  Census.SavableBytes += Highest > 0xFF ? 0 : Bytes.size() + Width - Characters - 1;
}

LiteralCensus countLiterals(Unit &U, FileID File) {
  LiteralCensus Census;
  llvm::SmallVector<Token> Pieces;
  bool IsText = true;
  forEachToken(File, 0, ~0U, U.Sources, U.language(), [&](const RawToken &Next) {
    if (tok::isStringLiteral(Next.Lexed.getKind()) && IsText)
      return Pieces.push_back(Next.Lexed);
    if (!Pieces.empty())
      count(U, std::exchange(Pieces, {}), Census);
    IsText = !Next.isWord() || !llvm::is_contained({"include", "import", "extern"}, Next.Text);
  });
  if (!Pieces.empty())
    count(U, Pieces, Census);
  return Census;
}

} // namespace stringent
