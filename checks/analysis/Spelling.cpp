#include "checks/analysis/Spelling.h"

#include "clang/Lex/Preprocessor.h"

namespace stringent {

static void eachToken(Unit &U, SourceRange Range, llvm::function_ref<void(const Token &)> Visit) {
  const auto [File, Begin] = U.Sources.getDecomposedExpansionLoc(Range.getBegin());
  const auto [EndFile, End] =
      U.Sources.getDecomposedLoc(U.Sources.getExpansionRange(Range.getEnd()).getEnd());
  if (File.isValid() && File == EndFile)
    forEachToken(File, Begin, End + 1, U.Sources, U.language(), [&](const Token &One) {
      Visit(One);
      return true;
    });
}

static bool spells(const Token &One, StringRef Word) {
  return One.is(tok::raw_identifier) && One.getRawIdentifier() == Word;
}

bool hasUnseenUses(Unit &U, const Body &Code, const VarDecl *Local) {
  llvm::DenseSet<SourceLocation> Seen{U.Sources.getSpellingLoc(Local->getLocation())};
  for (const Expr *Reference : Code.references(Local))
    Seen.insert(U.Sources.getSpellingLoc(Reference->getExprLoc()));
  const Stmt *Scope = Code.parent(Code.declarationOf(Local));
  bool Unseen = false;
  bool IsMember = false;
  eachToken(U, {Local->getLocation(), Scope ? Scope->getEndLoc() : Code.owner()->getEndLoc()},
            [&](const Token &One) {
              Unseen |=
                  !IsMember && spells(One, Local->getName()) && !Seen.contains(One.getLocation());
              IsMember = One.isOneOf(tok::period, tok::arrow, tok::coloncolon);
            });
  return Unseen;
}

bool hasUnseenCode(Unit &U, const Body &Code, const Stmt *Statement) {
  llvm::DenseSet<SourceLocation> Seen;
  for (const Stmt *S : Code.within(Statement))
    if (isa<CallExpr, BinaryOperator, UnaryOperator>(S))
      Seen.insert(U.Sources.getSpellingLoc(cast<Expr>(S)->getExprLoc()));
  bool Unseen = false;
  eachToken(U, Statement->getSourceRange(), [&](const Token &One) {
    Unseen |= One.is(tok::hash) || (One.isOneOf(tok::plusplus, tok::minusminus, tok::plusequal) &&
                                    !Seen.contains(One.getLocation()));
  });
  return Unseen;
}

std::string freshName(Unit &U, const Body &Code, llvm::StringRef Wanted, const Stmt *Site) {
  Unit::Names &Known = U.NamesIn[&Code];
  if (Known.Taken.empty()) {
    eachToken(U, Code.owner()->getSourceRange(), [&](const Token &One) {
      if (One.is(tok::raw_identifier))
        Known.Taken.insert(One.getRawIdentifier());
    });
    for (const DeclRefExpr *Reference : Code.all<DeclRefExpr>())
      Known.Taken.insert(Reference->getDecl()->getNameAsString());
  }
  std::string &Name = Known.Given[{Site, Wanted.str()}];
  while (Name.empty()) {
    const int Number = ++Known.Counts[Wanted];
    const std::string Next = Wanted.str() + (Number == 1 ? "" : std::to_string(Number));
    if (!Known.Taken.contains(Next) && !U.PP.isMacroDefined(Next))
      Name = Next;
  }
  return Name;
}

SourceLocation findSpecifier(Unit &U, const DeclaratorDecl *Declared, llvm::StringRef Keyword) {
  SourceLocation Found;
  int Depth = 0;
  eachToken(U, {Declared->getBeginLoc(), Declared->getLocation()}, [&](const Token &One) {
    Depth += One.isOneOf(tok::less, tok::l_brace, tok::l_paren) -
             One.isOneOf(tok::greater, tok::r_brace, tok::r_paren) -
             2 * One.is(tok::greatergreater);
    if (Found.isInvalid() && Depth == 0 && spells(One, Keyword))
      Found = One.getLocation();
  });
  return Found;
}

bool sharesDeclaration(Unit &U, const DeclaratorDecl *Declared) {
  const auto Next = Lexer::findNextToken(
      U.Sources.getExpansionRange(Declared->getEndLoc()).getEnd(), U.Sources, U.language());
  const auto [File, Offset] = U.Sources.getDecomposedExpansionLoc(Declared->getLocation());
  const StringRef Before = U.Sources.getBufferData(File).take_front(Offset).rtrim(" \t\r\n*&(");
  return !Next || Next->isNot(tok::semi) || Before.ends_with(",") ||
         Before.rsplit(',').second.trim(" \t\r\n*") == "const";
}

} // namespace stringent
