#include "checks/core/Suppressions.h"

#include "checks/core/Catalogue.h"

#include "clang-tidy/GlobList.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace stringent {

static std::size_t startOfLine(StringRef Text, std::size_t Offset) {
  return Text.rfind('\n', Offset) + 1;
}

Suppressions::Suppressions(StringRef Text) : Text(Text) {
  constexpr StringRef Keyword = "NOLINT";
  std::vector<Comment> Open;
  for (std::size_t At = Text.find(Keyword); At != StringRef::npos;
       At = Text.find(Keyword, At + 1)) {
    const StringRef Word = Text.substr(At).take_while(isAlpha);
    const StringRef Rest = Text.substr(At + Word.size());
    Comment Read{static_cast<unsigned>(At), {}};
    if (const std::size_t End = Rest.starts_with("(") ? Rest.find_first_of(")\n") : StringRef::npos;
        Rest.substr(End).starts_with(")"))
      Read.Checks = Rest.slice(1, End);
    const auto Globs = [](const Comment &Any) { return splitGlobs(Any.Checks.value_or("*")); };
    if (Word == Keyword) {
      ForLines.emplace(startOfLine(Text, At), Comments.emplace_back(Read));
    } else if (Word == "NOLINTNEXTLINE") {
      ForLines.emplace(std::min(Text.find('\n', At), Text.size()) + 1, Comments.emplace_back(Read));
    } else if (Word == "NOLINTBEGIN") {
      Open.push_back(Comments.emplace_back(Read));
    } else if (Word == "NOLINTEND" && !Open.empty() && Globs(Open.back()) == Globs(Read)) {
      ForBlocks.emplace_back(Open.back(), At);
      Open.pop_back();
    } else if (Word == "NOLINTEND") {
      Unbalanced.push_back(At);
    }
  }
  for (const Comment &Start : Open)
    Unbalanced.push_back(Start.Offset);
}

SmallVector<Suppressions::Match, 1> Suppressions::silencing(StringRef Check,
                                                            unsigned Offset) const {
  SmallVector<Match, 1> Matches;
  const auto Try = [&](const Comment &Near) {
    for (const StringRef Glob : splitGlobs(Near.Checks.value_or("*")))
      if (Glob == Check || (Glob.contains('*') && clang::tidy::GlobList(Glob).contains(Check)))
        Matches.emplace_back(Near.Offset, Glob);
  };
  if (!ForLines.empty())
    for (const auto &[Line, Near] : make_range(ForLines.equal_range(startOfLine(Text, Offset))))
      Try(Near);
  for (const auto &[Start, End] : ForBlocks)
    if (Start.Offset < Offset && Offset < End)
      Try(Start);
  return Matches;
}

} // namespace stringent
