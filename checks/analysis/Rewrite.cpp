#include "checks/analysis/Rewrite.h"

#include "checks/support/Files.h"
#include "checks/support/Sorted.h"

#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringExtras.h"

namespace stringent {

std::optional<Rewrite::Span> Rewrite::spanOf(SourceRange Range) {
  SourceLocation First = Range.getBegin();
  SourceLocation Last = Range.getEnd();
  // An argument of a macro may be printed, dropped or used twice, so it counts as inside.
  if (Range.isInvalid() ||
      (First.isMacroID() &&
       !Lexer::isAtStartOfMacroExpansion(First, U.Sources, U.language(), &First)) ||
      (Last.isMacroID() && !Lexer::isAtEndOfMacroExpansion(Last, U.Sources, U.language(), &Last)) ||
      (U.Sources.isMacroArgExpansion(Range.getBegin()) &&
       U.Sources.isMacroArgExpansion(Range.getEnd()))) {
    abandon();
    return std::nullopt;
  }
  const auto [File, Begin] = U.Sources.getDecomposedLoc(First);
  const auto [EndFile, End] = U.Sources.getDecomposedLoc(Last);
  if (File != EndFile || End < Begin || U.Owners.of(File).Owner != Ownership::Own) {
    abandon();
    return std::nullopt;
  }
  return Span{File, Begin, End + Lexer::MeasureTokenLength(Last, U.Sources, U.language())};
}

std::string Rewrite::text(SourceRange Range) {
  const auto Where = spanOf(Range);
  return Where ? U.Sources.getBufferData(Where->File).slice(Where->Begin, Where->End).str() : "";
}

std::string Rewrite::operand(const Expr *E) {
  const Expr *Written = E->IgnoreUnlessSpelledInSource();
  const bool Tight =
      isa<DeclRefExpr, MemberExpr, CallExpr, ArraySubscriptExpr, ParenExpr, StringLiteral,
          ObjCStringLiteral, ObjCMessageExpr, ObjCIvarRefExpr, PseudoObjectExpr>(
          E->IgnoreImplicit()) &&
      !isa<CXXOperatorCallExpr>(Written);
  return Tight ? text(E) : "(" + text(E) + ")";
}

std::string Rewrite::indentation(SourceLocation Where) {
  return Lexer::getIndentationForLine(U.Sources.getExpansionLoc(Where), U.Sources).str();
}

void Rewrite::edit(std::optional<Span> Where, std::string Text) {
  if (!Where)
    return;
  const StringRef Whole = U.Sources.getBufferData(Where->File);
  // A directive inside replaced text would be lost, and so would the branch that it guards.
  for (const StringRef Line :
       llvm::drop_begin(llvm::split(Whole.slice(Where->Begin, Where->End), '\n')))
    Spoiled |= Line.ltrim().starts_with("#");
  if (Whole.split('\n').first.ends_with("\r"))
    Text = llvm::join(llvm::split(llvm::join(llvm::split(Text, "\r\n"), "\n"), '\n'), "\r\n");
  Made.Edits.push_back(
      {U.Owners.of(Where->File).Name, Where->Begin, Where->End - Where->Begin, std::move(Text)});
}

Rewrite &Rewrite::replace(SourceRange Range, const llvm::Twine &Text) {
  edit(spanOf(Range), Text.str());
  return *this;
}

Rewrite &Rewrite::insertBefore(SourceLocation Token, const llvm::Twine &Text) {
  if (Token.isMacroID() &&
      !Lexer::isAtStartOfMacroExpansion(Token, U.Sources, U.language(), &Token))
    abandon();
  else if (const auto Where = spanOf(Token))
    edit(Span{Where->File, Where->Begin, Where->Begin}, Text.str());
  return *this;
}

Rewrite &Rewrite::insertAfter(SourceLocation Token, const llvm::Twine &Text) {
  if (Token.isMacroID() && !Lexer::isAtEndOfMacroExpansion(Token, U.Sources, U.language(), &Token))
    abandon();
  else if (const auto Where = spanOf(Token))
    edit(Span{Where->File, Where->End, Where->End}, Text.str());
  return *this;
}

Rewrite &Rewrite::removeWord(SourceLocation Token) {
  auto Where = spanOf(Token);
  if (Where)
    Where->End = U.Sources.getBufferData(Where->File).find_first_not_of(" \t", Where->End);
  edit(Where, "");
  return *this;
}

SourceLocation Rewrite::endOf(const Stmt *Statement) {
  const SourceLocation Last = U.Sources.getExpansionRange(Statement->getEndLoc()).getEnd();
  const Stmt *Innermost = Statement;
  while (!isa<Expr, CompoundStmt, DoStmt, DeclStmt>(Innermost) && !Innermost->children().empty()) {
    const Stmt *Final = nullptr;
    for (const Stmt *Child : Innermost->children())
      Final = Child ? Child : Final;
    if (!Final)
      break;
    Innermost = Final;
  }
  if (isa<CompoundStmt, NullStmt, DeclStmt>(Innermost) && Statement->getEndLoc().isFileID())
    return Last;
  const auto Next = Lexer::findNextToken(Last, U.Sources, U.language());
  return Next && Next->is(tok::semi) ? Next->getLocation() : SourceLocation();
}

Rewrite &Rewrite::removeStatement(const Body &Code, const Expr *Statement) {
  const Stmt *Outer = Code.consumer(Statement);
  auto Where = isa_and_nonnull<Expr>(Outer) ? spanOf({})
                                            : spanOf({Statement->getBeginLoc(), endOf(Statement)});
  if (!Where || !isa_and_nonnull<CompoundStmt>(Outer)) {
    edit(Where, "{}");
    return *this;
  }
  const StringRef Whole = U.Sources.getBufferData(Where->File);
  const StringRef Before = Whole.take_front(Where->Begin).rtrim(" \t");
  const StringRef After = Whole.drop_front(Where->End).ltrim(" \t\r");
  if (Before.ends_with("\n") && After.starts_with("\n"))
    Where = {Where->File, static_cast<unsigned>(Before.size()),
             static_cast<unsigned>(Whole.size() - After.size() + 1)};
  edit(Where, "");
  return *this;
}

Rewrite &Rewrite::declareBefore(const Body &Code, const Stmt *Statement,
                                const llvm::Twine &Declaration) {
  const std::string Indent = indentation(Statement->getBeginLoc());
  const Stmt *Outer = Code.parent(Statement);
  const auto Start = spanOf(Statement->getBeginLoc());
  // A pragma applies to the statement right after it.
  if (Start && U.Sources.getBufferData(Start->File)
                   .take_front(Start->Begin)
                   .rtrim()
                   .rsplit('\n')
                   .second.contains("pragma"))
    abandon();
  if (isa_and_nonnull<AttributedStmt>(Outer) || !Code.all<LabelStmt>(Statement).empty())
    abandon();
  // A jump may not pass an initialisation, and C89 takes declarations only at the start of a block.
  if (isa_and_nonnull<CompoundStmt>(Outer) && !isa_and_nonnull<SwitchStmt>(Code.parent(Outer)) &&
      !Code.hasLabels() && (U.language().CPlusPlus || U.language().C99))
    return insertBefore(Statement->getBeginLoc(), Declaration + "\n" + Indent);
  return insertBefore(Statement->getBeginLoc(), "{\n" + Indent + Declaration + "\n" + Indent)
      .insertAfter(endOf(Statement), "\n" + Indent + "}");
}

Rewrite &Rewrite::include(llvm::StringRef Header, SourceLocation Where) {
  const FileID File = U.Sources.getFileID(U.Sources.getExpansionLoc(Where));
  const StringRef Whole = U.Sources.getBufferData(File);
  const std::string Wanted = "<" + Header.str() + ">";
  // Of the directives before any code, the last one outside every condition but a header guard.
  std::size_t At = Whole.size() - withoutMark(Whole).size();
  bool AfterInclude = false;
  bool Present = false;
  int Depth = 0;
  int Directives = 0;
  StringRef Tested;
  forEachToken(File, 0, Whole.size(), U.Sources, U.language(), [&](const Token &Next) {
    if (!Next.isAtStartOfLine())
      return true;
    const unsigned Offset = U.Sources.getFileOffset(Next.getLocation());
    if (Next.isNot(tok::hash))
      return false;
    const StringRef Line = Whole.substr(Offset + 1).split('\n').first;
    const StringRef Word = Line.ltrim().take_while(llvm::isAlpha);
    const StringRef Rest = Line.ltrim().drop_front(Word.size()).trim();
    const bool Guard =
        ++Directives == 2 && Word == "define" && !Tested.empty() && Rest.starts_with(Tested);
    Tested = Word == "ifndef" ? Rest : "";
    Depth += Word.starts_with("if") - (Word == "endif") - Guard;
    const bool Includes = Word == "include" || Word == "import";
    Present |= Depth == 0 && Includes && Rest.starts_with(Wanted);
    if (Depth == 0 && (Includes || !AfterInclude) && !Rest.ends_with("\\") &&
        Rest.count("/*") == Rest.count("*/")) {
      At = std::min(Offset + Line.size() + 2, Whole.size());
      AfterInclude |= Includes;
    }
    return Depth >= 0;
  });
  if (!Present)
    edit(Span{File, static_cast<unsigned>(At), static_cast<unsigned>(At)},
         "#include " + Wanted + "\n");
  return *this;
}

std::optional<Fix> Rewrite::finish() {
  sortUnique(Made.Edits);
  const auto Overlap = [](const Edit &A, const Edit &B) {
    return A.File == B.File && A.Offset + A.Length > B.Offset;
  };
  if (Spoiled || Made.Edits.empty() ||
      std::ranges::adjacent_find(Made.Edits, Overlap) != Made.Edits.end())
    return std::nullopt;
  return Made;
}

std::string fillIn(llvm::StringRef Pattern, llvm::StringRef Text, llvm::StringRef Second) {
  std::string Result;
  while (!Pattern.empty()) {
    if (Pattern.consume_front("{0}")) {
      Result += Text;
    } else if (Pattern.consume_front("{1}")) {
      Result += Second;
    } else {
      Result += Pattern.front();
      Pattern = Pattern.drop_front();
    }
  }
  return Result;
}

} // namespace stringent
