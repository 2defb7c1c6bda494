#include "tool/fix/Formatter.h"

#include "checks/support/Files.h"

#include "clang/Format/Format.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace clang;

namespace stringent {
namespace {

/// The start of a line that begins a statement or a declaration.
struct Seam {
  unsigned Offset = 0;
  /// The text that opens each brace around it.
  SmallVector<StringRef, 4> Openers;
};

/// A null must follow the code.
std::vector<Seam> seamsIn(StringRef Code, const format::FormatStyle &Style) {
  const LangOptions Language = format::getFormattingLangOpts(Style);
  Lexer Raw({}, Language, Code.begin(), Code.begin(), Code.end());
  Raw.SetCommentRetentionState(true);
  std::vector<Seam> Seams{{}};
  SmallVector<StringRef, 4> Openers;
  int Parentheses = 0;
  bool Ended = false;
  bool InDirective = false;
  bool Enabled = true;
  unsigned Start = 0;
  for (Token Next; Raw.LexFromRawLexer(Next), Next.isNot(tok::eof);) {
    const unsigned End = Raw.getCurrentBufferOffset();
    const StringRef Text = Code.slice(End - Next.getLength(), End);
    InDirective = Next.isAtStartOfLine() ? Next.is(tok::hash) : InDirective;
    if (Next.is(tok::comment))
      Enabled = format::isClangFormatOn(Text) || (Enabled && !format::isClangFormatOff(Text));
    if (InDirective || Next.is(tok::comment))
      continue;
    const bool Continues = is_contained({"else", "while", "catch", "}", ";"}, Text);
    if (Ended && Parentheses == 0 && Enabled && Next.isAtStartOfLine() && !Continues) {
      Start = Code.rfind('\n', End - Text.size()) + 1;
      Seams.push_back({Start, Openers});
    }
    Parentheses += Next.is(tok::l_paren) - Next.is(tok::r_paren);
    if (Next.is(tok::l_brace))
      Openers.push_back(Code.slice(std::exchange(Start, End), End));
    else if (Next.is(tok::r_brace) && !Openers.empty())
      Openers.pop_back();
    Ended = Next.isOneOf(tok::semi, tok::r_brace);
  }
  return Seams;
}

/// clang-format tests each line against each range, so many ranges are given to it a few at a time,
/// with only the code around them.
Expected<tooling::Replacements> reformatInParts(const format::FormatStyle &Style, StringRef Code,
                                                ArrayRef<tooling::Range> Ranges, StringRef Path) {
  constexpr std::size_t FewRanges = 128;
  if (Ranges.size() <= FewRanges)
    return format::reformat(Style, Code, Ranges, Path);
  const std::vector<Seam> Seams = seamsIn(Code, Style);
  const auto After = [&](unsigned Offset) {
    return std::ranges::upper_bound(Seams, Offset, {}, &Seam::Offset);
  };
  const auto EndOf = [](const tooling::Range &One) { return One.getOffset() + One.getLength(); };
  tooling::Replacements All;
  while (!Ranges.empty()) {
    // The formatter follows the indentation of the statement before, so that one is kept too.
    const auto First = std::max(After(Ranges.front().getOffset()) - 1, Seams.begin() + 1) - 1;
    std::size_t Count = std::min(FewRanges, Ranges.size());
    while (Count < Ranges.size() &&
           After(EndOf(Ranges[Count - 1])) + 1 >= After(Ranges[Count].getOffset()) &&
           Count < 2 * FewRanges)
      ++Count;
    const auto Last = After(EndOf(Ranges[Count - 1]));
    std::string Part = join(First->Openers, "") + (First->Openers.empty() ? "" : "\n");
    const unsigned Shift = First->Offset - Part.size();
    const std::size_t Begin = Part.size();
    Part += Code.slice(First->Offset, Last == Seams.end() ? Code.size() : Last->Offset);
    const std::size_t End = Part.size();
    Part.append(Last == Seams.end() ? 0 : Last->Openers.size(), '}');

    std::vector<tooling::Range> Shifted;
    for (const tooling::Range &One : Ranges.take_front(Count))
      Shifted.emplace_back(One.getOffset() - Shift, One.getLength());
    Ranges = Ranges.drop_front(Count);
    for (const tooling::Replacement &One : format::reformat(Style, Part, Shifted, Path))
      // Where two parts overlap, the first one's layout stands.
      if (const unsigned Offset = One.getOffset() + Shift;
          One.getOffset() >= Begin && One.getOffset() + One.getLength() < End &&
          (All.empty() || Offset > All.rbegin()->getOffset() + All.rbegin()->getLength()))
        if (Error Problem = All.add({Path, Offset, One.getLength(), One.getReplacementText()}))
          return Problem;
  }
  return All;
}

} // namespace

Expected<tooling::Replacements> formatted(StringRef Code, const tooling::Replacements &Changes,
                                          StringRef Path) {
  const StringRef Directory = sys::path::parent_path(Path);
  if (findUpwards(Directory, ".clang-format").empty() &&
      findUpwards(Directory, "_clang-format").empty())
    return Changes;
  auto Style = format::getStyle("file", Path, "none", Code, nullptr, /*AllowUnknownOptions=*/true);
  auto Edited = Style ? tooling::applyAllReplacements(Code, Changes) : Style.takeError();
  if (!Edited)
    return Edited.takeError();
  // The formatter may move white space only: its other passes could change what the code means.
  Style->LineEnding = format::FormatStyle::LE_DeriveLF;
  Style->QualifierAlignment = format::FormatStyle::QAS_Leave;
  auto Layout = reformatInParts(*Style, *Edited, Changes.getAffectedRanges(), Path);
  return Layout ? Changes.merge(*Layout) : std::move(Layout);
}

} // namespace stringent
