#include "checks/core/FixPlan.h"

#include "checks/support/Sorted.h"

#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringExtras.h"

namespace stringent {

FixPlan &FixPlan::safeUnless(std::initializer_list<Hazard> Hazards) {
  HasProof = true;
  for (const Hazard &Possible : Hazards)
    Risk |= Possible;
  return *this;
}

FixPlan &FixPlan::beware(Hazard More) {
  Risk |= std::move(More);
  return *this;
}

FixPlan &FixPlan::ruleOutIf(bool Wrong) {
  Spoiled |= Wrong;
  return *this;
}

std::optional<FixPlan::Span> FixPlan::spanOf(SourceRange Range) {
  const SourceManager &Sources = U->Sources;
  SourceLocation First = Range.getBegin();
  SourceLocation Last = Range.getEnd();
  // An argument of a macro may be printed, dropped or used twice, so it counts as inside.
  const bool IsInMacro =
      Range.isInvalid() ||
      (Sources.isMacroArgExpansion(First) && Sources.isMacroArgExpansion(Last)) ||
      (First.isMacroID() &&
       !Lexer::isAtStartOfMacroExpansion(First, Sources, U->language(), &First)) ||
      (Last.isMacroID() && !Lexer::isAtEndOfMacroExpansion(Last, Sources, U->language(), &Last));
  const auto [File, Begin] = Sources.getDecomposedLoc(First);
  const auto [EndFile, End] = Sources.getDecomposedLoc(Last);
  if (IsInMacro || File != EndFile || End < Begin || U->Owners.of(File).Owner != Ownership::Own) {
    Spoiled = true;
    return std::nullopt;
  }
  beware(Hazard::maybeIf(U->Hidden.liesWithin({First, Last}),
                         "a macro here differs in another configuration"));
  return Span{File, Begin, End + Lexer::MeasureTokenLength(Last, Sources, U->language())};
}

std::string FixPlan::text(SourceRange Range) {
  const auto Where = spanOf(Range);
  return Where ? U->Sources.getBufferData(Where->File).slice(Where->Begin, Where->End).str() : "";
}

std::string FixPlan::operand(const Expr *E) {
  const bool IsTight =
      isa<DeclRefExpr, MemberExpr, CallExpr, ArraySubscriptExpr, ParenExpr, StringLiteral,
          ObjCStringLiteral, ObjCMessageExpr, ObjCIvarRefExpr, PseudoObjectExpr>(
          E->IgnoreImplicit()) &&
      !isa<CXXOperatorCallExpr>(E->IgnoreUnlessSpelledInSource());
  return IsTight ? text(E) : "(" + text(E) + ")";
}

std::string FixPlan::indentation(SourceLocation Where) const {
  return Lexer::getIndentationForLine(U->Sources.getExpansionLoc(Where), U->Sources).str();
}

void FixPlan::edit(std::optional<Span> Where, std::string Text) {
  if (!Where)
    return;
  const StringRef Whole = U->Sources.getBufferData(Where->File);
  // A directive inside replaced text would be lost, and so would the branch that it guards.
  for (const StringRef Line :
       llvm::drop_begin(llvm::split(Whole.slice(Where->Begin, Where->End), '\n')))
    Spoiled |= Line.ltrim().starts_with("#");
  if (Whole.split('\n').first.ends_with("\r"))
    Text = llvm::join(llvm::split(llvm::join(llvm::split(Text, "\r\n"), "\n"), '\n'), "\r\n");
  Edits.push_back(
      {U->Owners.of(Where->File).Name, Where->Begin, Where->End - Where->Begin, std::move(Text)});
}

FixPlan &FixPlan::replace(SourceRange Range, const llvm::Twine &Text) {
  edit(spanOf(Range), Text.str());
  return *this;
}

FixPlan &FixPlan::insertBefore(SourceLocation Token, const llvm::Twine &Text) {
  if (Token.isMacroID() &&
      !Lexer::isAtStartOfMacroExpansion(Token, U->Sources, U->language(), &Token))
    Spoiled = true;
  else if (const auto Where = spanOf(Token))
    edit(Span{Where->File, Where->Begin, Where->Begin}, Text.str());
  return *this;
}

FixPlan &FixPlan::insertAfter(SourceLocation Token, const llvm::Twine &Text) {
  if (Token.isMacroID() &&
      !Lexer::isAtEndOfMacroExpansion(Token, U->Sources, U->language(), &Token))
    Spoiled = true;
  else if (const auto Where = spanOf(Token))
    edit(Span{Where->File, Where->End, Where->End}, Text.str());
  return *this;
}

FixPlan &FixPlan::removeWord(SourceLocation Token) {
  auto Where = spanOf(Token);
  if (Where)
    Where->End = U->Sources.getBufferData(Where->File).find_first_not_of(" \t", Where->End);
  edit(Where, "");
  return *this;
}

std::optional<Fix> FixPlan::finish() const {
  Fix Result{Title, Risk.Reason, Edits};
  sortUnique(Result.Edits);
  const auto Overlap = [](const Edit &A, const Edit &B) {
    return A.File == B.File && A.Offset + A.Length > B.Offset;
  };
  if (Spoiled || Risk.Level == Answer::Yes || Edits.empty() ||
      std::ranges::adjacent_find(Result.Edits, Overlap) != Result.Edits.end())
    return std::nullopt;
  if (Result.isSafe() && !HasProof)
    Result.Doubt = "nothing proves that the program behaves the same";
  if (Result.isSafe() && Code->isInstantiation())
    Result.Doubt = "other instantiations of the template may differ";
  return Result;
}

std::string fillIn(StringRef Pattern, StringRef Text, StringRef Second) {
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
