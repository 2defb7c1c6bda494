#include "tool/report/Sources.h"

#include "checks/support/Archive.h"
#include "checks/support/Files.h"

#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/VirtualFileSystem.h"

using namespace llvm;

namespace stringent {

Sources::Sources(const Project &Owner, Contents Changed)
    : Owner(Owner), WorkingDirectory(realPath(".")), Repository(findUpwards(Owner.root(), ".git")),
      Texts(std::move(Changed)),
      Diagnostics(makeIntrusiveRefCnt<clang::DiagnosticIDs>(), Settings.get()),
      Files({}, makeIntrusiveRefCnt<vfs::InMemoryFileSystem>()), Manager(Diagnostics, Files) {}

StringRef Sources::text(const std::string &Name) {
  const auto [Found, New] = Texts.try_emplace(Name);
  if (New)
    Found->second = readFileOrNothing(Owner.pathOf(Name));
  return Found->second;
}

std::string Sources::shownPath(const std::string &Name) const {
  return shorten(Owner.pathOf(Name), WorkingDirectory).str();
}

std::string Sources::repositoryPath(const std::string &Name) const {
  return Repository.empty() ? Name : shorten(Owner.pathOf(Name), Repository).str();
}

std::string Sources::code(const Place &Where) {
  std::string Code = text(Where.File).substr(Where.Offset, Where.Length).str();
  std::erase_if(Code, isSpace);
  return validText(Code);
}

/// Whether the next line starts a statement of its own.
static bool endsStatement(StringRef Line) {
  const StringRef Code = Line.split(" //").first.trim();
  return Code.empty() || Code.starts_with("#") || Code.starts_with("//") || Code.ends_with("*/") ||
         Code == "else" || StringRef(";{}:").contains(Code.back());
}

Extent Sources::statementAround(const Place &Where) {
  constexpr unsigned Reach = 600;
  const StringRef All = withoutMark(text(Where.File));
  const std::size_t Start = All.data() - text(Where.File).data();
  StringRef Before = text(Where.File).slice(Start, Where.Offset).take_back(Reach);
  const StringRef After = text(Where.File).substr(Where.Offset + Where.Length, Reach);
  const auto LastLine = [](StringRef Text) { return Text.substr(Text.rfind('\n') + 1); };
  const auto Depth = [](StringRef Text) {
    return static_cast<int>(Text.count('(') - Text.count(')'));
  };
  StringRef Lead = LastLine(Before);
  while (Lead.size() < Before.size()) {
    const StringRef Line = LastLine(Before.drop_back(Lead.size() + 1));
    const bool IsHead = Line.rtrim().ends_with(")") && Depth(Line) == 0;
    if (IsHead || (endsStatement(Line) && Depth(Line) <= 0))
      break;
    Lead = Before.take_back(Lead.size() + 1 + Line.size());
  }
  StringRef Tail = After.split('\n').first;
  while (Tail.size() < After.size()) {
    const bool IsWhole =
        Tail.rtrim().ends_with(")") || (!Tail.trim().empty() && endsStatement(LastLine(Tail)));
    if (IsWhole && Depth(Lead) + Depth(Tail) <= 0)
      break;
    Tail = After.take_front(After.find('\n', Tail.size() + 1));
  }
  return {static_cast<unsigned>(Where.Offset - Lead.size()),
          static_cast<unsigned>(Lead.size() + Where.Length + Tail.size())};
}

const std::string &Sources::shape(const Finding &One) {
  std::string &Shape = Shapes[{One.Where.File, One.Holder}];
  if (!Shape.empty())
    return Shape;
  clang::LangOptions Language;
  Language.CPlusPlus = Language.CPlusPlus11 = Language.CPlusPlus14 = Language.LineComment = true;
  const std::string Text = text(One.Where.File).substr(One.Holder.Offset, One.Holder.Length).str();
  clang::Lexer Raw({}, Language, Text.data(), Text.data(), Text.data() + Text.size());
  std::string Tokens;
  bool InBody = false;
  for (clang::Token Next; Raw.LexFromRawLexer(Next), Next.isNot(clang::tok::eof);) {
    // What leads up to the body changes with a move, as into a header or out of a class.
    if (Next.is(clang::tok::l_brace) && !std::exchange(InBody, true))
      Tokens.clear();
    const char *Punctuator = clang::tok::getPunctuatorSpelling(Next.getKind());
    // Without its quotes, a literal is the same when a formatter has broken it in two.
    if (Next.isLiteral())
      Tokens += StringRef(Next.getLiteralData(), Next.getLength()).trim('"');
    else
      Tokens += Punctuator ? Punctuator : "x";
  }
  std::erase_if(Tokens, isSpace);
  return Shape = utohexstr(static_cast<std::uint32_t>(contentHash(Tokens)), /*LowerCase=*/true, 8);
}

clang::SourceLocation Sources::locate(const std::string &Name, unsigned Offset) {
  clang::FileID &Id = Ids[Name];
  const StringRef Text = text(Name);
  if (Id.isInvalid()) {
    const clang::FileEntryRef Entry =
        Files.getVirtualFileRef(shownPath(Name), static_cast<off_t>(Text.size()), 0);
    Manager.overrideFileContents(Entry, MemoryBuffer::getMemBuffer(Text, shownPath(Name)));
    Id = Manager.createFileID(Entry, {}, clang::SrcMgr::C_User);
  }
  return Manager.getComposedLoc(Id, std::min<std::size_t>(Offset, Text.size()));
}

Sources::Position Sources::position(const std::string &Name, unsigned Offset) {
  const clang::SourceLocation Where = locate(Name, Offset);
  const StringRef Before = withoutMark(
      text(Name).take_front(Offset).take_back(Manager.getSpellingColumnNumber(Where) - 1));
  const auto StartsCharacter = [](unsigned char Byte) { return (Byte & 0xC0) != 0x80; };
  return {Manager.getSpellingLineNumber(Where),
          static_cast<unsigned>(count_if(Before, StartsCharacter)) + 1};
}

std::string validText(StringRef Text) {
  return json::isUTF8(Text) ? Text.str() : json::fixUTF8(Text);
}

} // namespace stringent
