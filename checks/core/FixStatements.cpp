// The part of FixPlan that adds and removes whole statements and directives.
#include "checks/core/FixPlan.h"
#include "checks/support/Files.h"

namespace stringent {

SourceLocation FixPlan::endOf(const Stmt *Statement) const {
  const Stmt *Innermost = Statement;
  while (!isa<Expr, CompoundStmt, DoStmt, DeclStmt>(Innermost)) {
    const Stmt *Final = nullptr;
    for (const Stmt *Child : Innermost->children())
      Final = Child ? Child : Final;
    if (!Final)
      break;
    Innermost = Final;
  }
  if (isa<CompoundStmt, NullStmt, DeclStmt>(Innermost) && Statement->getEndLoc().isFileID())
    return Statement->getEndLoc();
  const RawToken *Next = U->Text.after(Statement->getEndLoc());
  return Next && Next->Text == ";" ? Next->Lexed.getLocation() : SourceLocation();
}

FixPlan &FixPlan::removeStatement(const Expr *Statement) {
  // A library's macro may choose between several forms of one call, as g_free does.
  const Stmt *Whole = Code->statementOf(Statement);
  const SourceLocation Start = U->Sources.getExpansionLoc(Statement->getBeginLoc());
  const bool IsAll = Code->wrapped(Code->withCasts(Statement)) == Whole ||
                     (U->isLibraryText(Whole->getBeginLoc()) &&
                      U->Sources.getExpansionLoc(Whole->getEndLoc()) == Start);
  const Stmt *Outer = Code->parent(Whole);
  const auto *If = dyn_cast_or_null<IfStmt>(Outer);
  const bool IsStatement = isa_and_nonnull<CompoundStmt, SwitchCase, LabelStmt>(Outer) ||
                           (If && If->getCond() != Whole && If->getInit() != Whole);
  ruleOutIf(!IsAll || !IsStatement || isa_and_nonnull<StmtExpr>(Code->parent(Outer)));
  auto Where = spanOf({Whole->getBeginLoc(), endOf(Whole)});
  // An inactive branch just before it may end in an `if`.
  const RawToken *Previous = U->Text.before(Whole->getBeginLoc());
  if (!Where || !isa_and_nonnull<CompoundStmt>(Outer) ||
      (Previous && !Previous->Directive.empty())) {
    edit(Where, "{}");
    return *this;
  }
  const StringRef Text = U->Sources.getBufferData(Where->File);
  const StringRef Before = Text.take_front(Where->Begin).rtrim(" \t");
  const StringRef After = Text.drop_front(Where->End).ltrim(" \t\r");
  if (Before.ends_with("\n") && After.starts_with("\n"))
    Where = {Where->File, static_cast<unsigned>(Before.size()),
             static_cast<unsigned>(Text.size() - After.size() + 1)};
  edit(Where, "");
  return *this;
}

/// Whether a jump from outside leads into the statement.
bool FixPlan::isEnteredMidway(const Stmt *Statement) const {
  for (const SwitchCase *Case : Code->all<SwitchCase>(Statement)) {
    const Stmt *Outer = Case;
    while (Outer != Statement && !isa<SwitchStmt>(Outer) && Code->spend())
      Outer = Code->parent(Outer);
    if (!isa<SwitchStmt>(Outer))
      return true;
  }
  if (Code->all<LabelStmt>(Statement).empty())
    return false;
  return llvm::any_of(Code->nodes(), [&](const Stmt *S) {
    const auto *Goto = dyn_cast<GotoStmt>(S);
    return !Code->spend() || isa<AddrLabelExpr>(S) ||
           (Goto && !Code->contains(Statement, Goto) &&
            Code->contains(Statement, Goto->getLabel()->getStmt()));
  });
}

/// A pragma applies to the statement right after it, and may be a macro or in an inactive branch.
bool FixPlan::mayHavePragma(const Stmt *Statement) const {
  const RawToken *Previous = U->Text.before(Statement->getBeginLoc());
  for (; Previous && !Previous->Directive.empty();
       Previous = U->Text.before(Previous->Lexed.getLocation()))
    if (Previous->Directive == "pragma")
      return true;
  const Stmt *Outer = Code->parent(Statement);
  if (!Previous || isa_and_nonnull<AttributedStmt, CapturedStmt>(Outer))
    return true;
  SourceLocation Closing;
  if (const auto *If = dyn_cast_or_null<IfStmt>(Outer))
    Closing = If->getRParenLoc();
  else if (const auto *For = dyn_cast_or_null<ForStmt>(Outer))
    Closing = For->getRParenLoc();
  else if (const auto *While = dyn_cast_or_null<WhileStmt>(Outer))
    Closing = While->getRParenLoc();
  else if (const auto *Each = dyn_cast_or_null<CXXForRangeStmt>(Outer))
    Closing = Each->getRParenLoc();
  return Previous->Lexed.getLocation() != Closing &&
         !llvm::is_contained({";", "{", "}", ":", "else", "do"}, Previous->Text);
}

namespace {

struct Jumps {
  explicit Jumps(const Function &Code)
      : HasLabels(!Code.all<LabelStmt>().empty() ||
                  !Code.unit().Hidden.mentionsOf("goto", Code.owner()->getSourceRange()).empty()) {}

  bool HasLabels;
};

} // namespace

FixPlan &FixPlan::declareBefore(const Stmt *Statement, const llvm::Twine &Declaration) {
  const std::string Indent = indentation(Statement->getBeginLoc());
  const Stmt *Outer = Code->parent(Statement);
  ruleOutIf(mayHavePragma(Statement) || isEnteredMidway(Statement));
  // A jump may not pass an initialisation, and C89 takes declarations only at the start of a block.
  const bool FitsInBlock =
      isa_and_nonnull<CompoundStmt>(Outer) && !isa_and_nonnull<SwitchStmt>(Code->parent(Outer)) &&
      !Code->indexed<Jumps>().HasLabels && (U->language().CPlusPlus || U->language().C99);
  if (FitsInBlock)
    return insertBefore(Statement->getBeginLoc(), Declaration + "\n" + Indent);
  // Braces would end the scope of what the statement declares.
  return ruleOutIf(isa<DeclStmt>(Statement))
      .insertBefore(Statement->getBeginLoc(), "{\n" + Indent + Declaration + "\n" + Indent)
      .insertAfter(endOf(Statement), "\n" + Indent + "}");
}

namespace {

/// The directives before any code.
struct Preamble {
  /// After the last that is outside every condition but a header guard, and after an include if
  /// there is one. Clang's HeaderIncludes would go before a macro such as _GNU_SOURCE.
  unsigned End = 0;
  llvm::SmallVector<StringRef> Headers;
};

Preamble preambleOf(Unit &U, FileID File) {
  const StringRef Whole = U.Sources.getBufferData(File);
  Preamble Start{static_cast<unsigned>(Whole.size() - withoutMark(Whole).size())};
  int Depth = 0;
  int Directives = 0;
  StringRef Tested;
  for (const RawToken &Next : U.Text.tokensIn(
           {U.Sources.getLocForStartOfFile(File), U.Sources.getLocForEndOfFile(File)})) {
    if (Next.Directive.empty() || Depth < 0)
      break;
    if (!Next.Lexed.isAtStartOfLine())
      continue;
    const StringRef Line = Whole.substr(Next.Offset + 1).split('\n').first;
    const StringRef Word = Line.ltrim().take_while(llvm::isAlpha);
    const StringRef Rest = Line.ltrim().drop_front(Word.size()).trim();
    const bool IsGuard =
        ++Directives == 2 && Word == "define" && !Tested.empty() && Rest.starts_with(Tested);
    Tested = Word == "ifndef" ? Rest : "";
    Depth += Word.starts_with("if") ? 1 : 0;
    Depth -= Word == "endif" || IsGuard ? 1 : 0;
    const bool Includes = Word == "include" || Word == "import";
    if (Depth != 0)
      continue;
    if ((Includes || Start.Headers.empty()) && !Rest.ends_with("\\") &&
        Rest.count("/*") == Rest.count("*/"))
      Start.End = std::min(Next.Offset + Line.size() + 2, Whole.size());
    if (Includes)
      Start.Headers.push_back(Rest.split('<').second.split('>').first);
  }
  return Start;
}

} // namespace

bool includes(Unit &U, StringRef Header, SourceLocation Where) {
  return llvm::is_contained(
      preambleOf(U, U.Sources.getFileID(U.Sources.getExpansionLoc(Where))).Headers, Header);
}

FixPlan &FixPlan::include(StringRef Header, SourceLocation Where) {
  const FileID File = U->Sources.getFileID(U->Sources.getExpansionLoc(Where));
  if (const Preamble Start = preambleOf(*U, File); !llvm::is_contained(Start.Headers, Header))
    edit(Span{File, Start.End, Start.End}, "#include <" + Header.str() + ">\n");
  return *this;
}

} // namespace stringent
