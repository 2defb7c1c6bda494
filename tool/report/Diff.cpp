#include "tool/report/Diff.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace stringent {
namespace {

/// Whole lines of the old text, and what they become.
struct Block {
  std::size_t Begin = 0;
  std::size_t End = 0;
  std::string After;
};

/// Relies on npos + 1 being 0.
std::size_t lineStart(StringRef Text, std::size_t At) { return Text.rfind('\n', At) + 1; }

std::size_t nextLine(StringRef Text, std::size_t At) {
  return std::min(Text.find('\n', At), Text.size() - 1) + 1;
}

std::vector<Block> changedBlocks(StringRef Before, ArrayRef<Edit> Edits) {
  std::vector<Block> Blocks;
  while (!Edits.empty()) {
    Block &Open = Blocks.emplace_back();
    Open.Begin = Open.End = lineStart(Before, Edits.front().Offset);
    do {
      Open.After += Before.slice(Open.End, Edits.front().Offset).str() + Edits.front().Text;
      Open.End = Edits.front().Offset + Edits.front().Length;
      Edits = Edits.drop_front();
    } while (!Edits.empty() && lineStart(Before, Edits.front().Offset) <= Open.End);
    if (lineStart(Before, Open.End) == Open.End &&
        (Open.After.empty() || Open.After.ends_with('\n')))
      continue;
    const std::size_t End = nextLine(Before, Open.End);
    Open.After += Before.slice(std::exchange(Open.End, End), End);
  }
  return Blocks;
}

/// Returns the number of lines.
long appendLines(std::string &Out, char Sign, StringRef Text) {
  long Count = 0;
  for (; !Text.empty(); ++Count) {
    const StringRef Line = Text.take_front(nextLine(Text, 0));
    Out += Sign + Line.str() + (Line.ends_with("\n") ? "" : "\n\\ No newline at end of file\n");
    Text = Text.drop_front(Line.size());
  }
  return Count;
}

} // namespace

std::string unifiedDiff(StringRef Path, StringRef Before, ArrayRef<Edit> Edits,
                        unsigned ContextLines, std::optional<unsigned> FirstLine) {
  const StringRef Tab = Path.contains(' ') ? "\t" : "";
  std::string Diff = formatv("--- a/{0}{1}\n+++ b/{0}{1}\n", Path.ltrim('/'), Tab);
  const std::vector<Block> Blocks = changedBlocks(Before, Edits);
  long Shift = 0;
  // The start of a line, and its number.
  std::size_t Counted = FirstLine && !Blocks.empty() ? Blocks.front().Begin : 0;
  long Line = FirstLine.value_or(1);
  for (auto One = Blocks.begin(); One != Blocks.end();) {
    std::size_t At = One->Begin;
    Line += static_cast<long>(Before.slice(std::exchange(Counted, At), At).count('\n'));
    long First = Line;
    for (; Line - First < ContextLines && At != 0; --First)
      At = lineStart(Before, At - 1);
    std::string Hunk;
    long Kept = 0;
    long Removed = 0;
    long Added = 0;
    do {
      Kept += appendLines(Hunk, ' ', Before.slice(At, One->Begin));
      Removed += appendLines(Hunk, '-', Before.slice(One->Begin, One->End));
      Added += appendLines(Hunk, '+', One->After);
      At = (One++)->End;
    } while (One != Blocks.end() &&
             Before.slice(At, One->Begin).count('\n') <= std::size_t{2} * ContextLines);
    std::size_t End = At;
    for (unsigned Count = 0; Count < ContextLines; ++Count)
      End = nextLine(Before, End);
    Kept += appendLines(Hunk, ' ', Before.slice(At, End));
    Diff += formatv("@@ -{0},{1} +{2},{3} @@\n{4}", First, Kept + Removed, First + Shift,
                    Kept + Added, Hunk);
    Shift += Added - Removed;
  }
  return Diff;
}

} // namespace stringent
