#include "checks/semantic/MacroVersions.h"

#include "checks/semantic/RawTokens.h"

using namespace clang;

namespace stringent {

/// Words that a macro uses to do nothing.
static bool isIdle(StringRef Word) {
  return llvm::is_contained({"void", "do", "while", "if", "else", "false", "true", "sizeof",
                             "__VA_ARGS__", "NULL", "nullptr", "static_cast"},
                            Word);
}

MacroVersions::Definitions MacroVersions::scan(FileID File) const {
  Definitions Macros;
  Version *Current = nullptr;
  llvm::SmallVector<StringRef> Parameters;
  bool InParameters = false;
  unsigned NameEnd = 0;
  int Depth = 0;
  forEachToken(File, 0, ~0U, Sources, Language, [&](const RawToken &Next) {
    if (Next.Directive == "#") {
      Current = nullptr;
      Depth += Next.Text.starts_with("if") ? 1 : 0;
      Depth -= Next.Text == "endif" ? 1 : 0;
    } else if (Next.Directive == "define" && !Current) {
      Current = &Macros[Next.Text].emplace_back(Version{Next.Offset, Depth > 0});
      NameEnd = Next.Offset + Next.Text.size();
      Parameters.clear();
    } else if (Next.Directive != "define") {
      return;
    } else if (InParameters || (Next.Offset == NameEnd && Next.Text == "(")) {
      InParameters = Next.Text != ")";
      Parameters.push_back(Next.Text);
    } else if (Next.isWord() && !isIdle(Next.Text) && !is_contained(Parameters, Next.Text)) {
      Current->Words.push_back(Next.Text);
      Current->Acts = true;
    } else {
      Current->Acts |= assigns(Next.Lexed.getKind());
    }
  });
  return Macros;
}

const std::vector<StringRef> *MacroVersions::wordsOfOthers(StringRef Name, SourceLocation Where) {
  const auto [Answer, New] = Answers.try_emplace(Where);
  if (New) {
    const auto [File, Offset] = Sources.getDecomposedLoc(Where);
    const auto [Macros, Unread] = ByFile.try_emplace(Sources.getBufferData(File).data());
    if (Unread)
      Macros->second = scan(File);
    for (const Version &Other : Macros->second[Name]) {
      if (Other.Offset == Offset || !Other.Conditional || !Other.Acts)
        continue;
      if (!Answer->second)
        Answer->second.emplace();
      append_range(*Answer->second, Other.Words);
    }
  }
  return Answer->second ? &*Answer->second : nullptr;
}

} // namespace stringent
