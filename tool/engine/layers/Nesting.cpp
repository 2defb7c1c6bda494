#include "tool/engine/layers/Nesting.h"

#include "clang/Basic/IdentifierTable.h"
#include "llvm/ADT/Hashing.h"

using namespace clang;

namespace stringent {

void Nesting::open() {
  At = Next.What == Brace::Kind::Code ? Position::Within : Position::Between;
  Open.push_back(std::exchange(Next, {}));
}

void Nesting::see(const Token &One) {
  if (One.isAnnotation()) {
    if (One.isOneOf(tok::annot_pragma_attribute, tok::annot_pragma_ms_pragma))
      Unsettled = 2;
    return;
  }
  Unsettled -= Unsettled != 0;
  const tok::TokenKind Before = std::exchange(Last, One.getKind());
  At = Position::Within;
  switch (One.getKind()) {
  case tok::l_paren:
  case tok::r_paren:
    Parentheses += One.is(tok::l_paren) ? 1 : -1;
    break;
  case tok::l_brace:
    open();
    break;
  case tok::r_brace:
    if (!Open.empty())
      At = Open.pop_back_val().What == Brace::Kind::Code ? Position::AfterBrace : Position::Between;
    Lowest = std::min(Lowest, Open.size());
    break;
  case tok::semi:
    At = Position::Between;
    Next = {};
    break;
  case tok::kw_namespace:
    Next = {Brace::Kind::Namespace, 0};
    break;
  case tok::string_literal:
    if (Before == tok::kw_extern)
      Next = {One.getLength() == 3 ? Brace::Kind::LinkageC : Brace::Kind::LinkageCxx, 0};
    break;
  default:
    if (Before == tok::at && One.is(tok::identifier) && One.getIdentifierInfo()->isStr("end"))
      At = Position::Between;
    if (Next.What != Brace::Kind::Namespace)
      Next = {};
    else if (One.is(tok::identifier) && Parentheses == 0)
      Next.Name = llvm::hash_combine(Next.Name, One.getIdentifierInfo());
  }
}

bool Nesting::isBetweenDeclarations(bool AtEdgeOfFile) const {
  return (At == Position::Between || (At == Position::AfterBrace && AtEdgeOfFile)) &&
         Parentheses == 0 && Unsettled == 0 &&
         (Open.empty() || Open.back().What != Brace::Kind::Code);
}

Enclosure Nesting::enclosure() const {
  Enclosure Around;
  for (const Brace &One : Open) {
    if (One.What == Brace::Kind::Namespace)
      Around.Namespace = llvm::hash_combine(Around.Namespace, One.Name);
    else
      Around.InLinkageC = One.What == Brace::Kind::LinkageC;
  }
  return Around;
}

} // namespace stringent
