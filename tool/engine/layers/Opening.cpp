#include "tool/engine/layers/Opening.h"

#include "clang/Lex/Lexer.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace clang;

namespace stringent {

static constexpr std::size_t MaxLines = 6;

std::vector<OpeningLine> openingOf(StringRef Text, const LangOptions &Language) {
  Lexer Raw(SourceLocation(), Language, Text.begin(), Text.begin(), Text.end());
  std::vector<OpeningLine> Lines;
  Token Next;
  Raw.LexFromRawLexer(Next);
  while (Next.is(tok::hash) && Lines.size() < MaxLines) {
    Raw.LexFromRawLexer(Next);
    if (Next.isNot(tok::raw_identifier) || Next.isAtStartOfLine() ||
        Next.getRawIdentifier() != "include")
      break;
    Raw.LexIncludeFilename(Next);
    if (Next.isNot(tok::header_name) || Next.isAtStartOfLine() || Next.needsCleaning())
      break;
    const StringRef Name(Next.getLiteralData(), Next.getLength());
    Raw.LexFromRawLexer(Next);
    if (!Next.isAtStartOfLine() || Next.is(tok::unknown))
      break;
    Lines.push_back({"#include " + Name.str(), Raw.getCurrentBufferOffset() - Next.getLength()});
  }
  return Lines;
}

/// All that decides what so many lines of the source mean.
static std::string stateAfter(const PlannedSource &Source, std::size_t Length) {
  std::string Text = llvm::join(ArrayRef(Source.Needs.Opening).take_front(Length), "\n");
  // A name in quotes is first looked for beside the source.
  if (StringRef(Text).contains('"'))
    Text += llvm::sys::path::parent_path(Source.How->Spelling);
  return Text + '\0' + Source.How->configuration();
}

void planOpenings(ArrayRef<PlannedSource *> Sources, std::deque<Layer> &Layers) {
  // With no line, only the compiler's own macros are saved.
  constexpr std::size_t MinUsersOfNone = 8;
  for (const std::size_t Length : llvm::reverse(llvm::seq(MaxLines + 1))) {
    using Start = std::pair<const Layer *, std::string>;
    llvm::MapVector<Start, Group, std::map<Start, unsigned>> Alike;
    for (PlannedSource *Source : Sources)
      if (Source->Top && !Source->Top->IsOpening && Source->Needs.Opening.size() >= Length)
        Alike[{Source->Top, stateAfter(*Source, Length)}].push_back(Source);
    for (const Group &Users : llvm::make_second_range(Alike)) {
      if (Users.size() <= (Length == 0 ? MinUsersOfNone : MinUsers))
        continue;
      const PlannedSource &First = *Users.front();
      Layer &Added = Layers.emplace_back(
          Layer{.Flags = First.How,
                .Base = First.Top,
                .Directives = ArrayRef(First.Needs.Opening).take_front(Length).vec(),
                .IsOpening = true});
      for (PlannedSource *User : Users)
        User->Top = &Added;
    }
  }
}

} // namespace stringent
