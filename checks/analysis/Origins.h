// Where a string's address comes from. An array or a container shares a node with its elements.
#pragma once

#include "checks/analysis/Unit.h"

namespace stringent {

/// Characters or a string object, held by address.
bool isStringPointer(Unit &U, QualType Type);

class Origins {
public:
  Origins(Unit &U, const Body &Code) : U(U), Code(Code) {}

  /// The node that holds the origins of E: that of a variable or a field, if E only names one.
  Key of(const Expr *E);
  /// The node of a variable, a parameter or a field.
  Key of(const ValueDecl *Holder);
  /// Adds the origins of E to a node. Lasting says that the node outlives the call.
  void pour(const Expr *E, Key To, bool Lasting = false, Evidence Why = {});

private:
  struct Sink {
    Key Node = 0;
    bool Lasting = false;
    Evidence Why;
    int Depth = 0;
  };

  void pour(const Expr *E, Sink To);
  void pourNamed(const Expr *E, const ValueDecl *Named, const Sink &To);
  void pourCall(const Call &Made, const Sink &To);
  void pourSummary(const Call &Made, const Sink &To);
  void pourNode(Key From, const Sink &To);
  void label(const Expr *E, const Sink &To, LabelSet Kind, std::uint64_t Detail = 0,
             const llvm::Twine &Text = "");
  std::uint64_t poolOf(const Call &Made);

  Unit &U;
  const Body &Code;
};

/// What a function that returns text does to make it.
struct TextFactory {
  /// The parameter whose text it copies and returns, with no search for an earlier copy.
  const ParmVarDecl *Copied = nullptr;
  /// Whether the copy is a heap block of its own.
  bool Allocates = false;
  /// If it looks for equal text and otherwise adds it: the search.
  const Expr *Search = nullptr;
  /// The static that it searches, if it is not given its pool.
  const VarDecl *Table = nullptr;
};
TextFactory inspectFactory(Unit &U, const Body &Code);

} // namespace stringent
