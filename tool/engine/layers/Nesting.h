// Follows, token by token, where declarations end and which namespace they are in.
#pragma once

#include "clang/Lex/Token.h"
#include "llvm/ADT/SmallVector.h"

namespace stringent {

struct Brace {
  enum class Kind : std::uint8_t { Namespace, LinkageC, LinkageCxx, Code };
  Kind What = Kind::Code;
  /// A hash of a namespace's name.
  std::uint64_t Name = 0;
  /// False if it lies in text that was passed over.
  bool Parsed = true;
};

/// What surrounds a declaration.
struct Enclosure {
  /// A hash of the namespaces' names.
  std::uint64_t Namespace = 0;
  bool InLinkageC = false;
};

class Nesting {
public:
  void see(const clang::Token &One);

  /// Whether the last token ended a declaration at namespace scope. A closing brace may be followed
  /// by more of the same declaration, so it counts only where a file begins or ends.
  bool isBetweenDeclarations(bool AtEdgeOfFile) const;
  Enclosure enclosure() const;

  llvm::SmallVector<Brace> Open;
  /// The fewest that were open since it was last set.
  std::size_t Lowest = 0;

private:
  enum class Position : std::uint8_t { Between, AfterBrace, Within };

  void open();

  Position At = Position::Between;
  int Parentheses = 0;
  /// What a brace would open now.
  Brace Next;
  clang::tok::TokenKind Last = clang::tok::unknown;
  /// The tokens that must pass until the parser has obeyed a pragma.
  int Unsettled = 0;
};

} // namespace stringent
