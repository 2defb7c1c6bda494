// Where a string's address comes from. An array or a container shares a node with its elements.
#pragma once

#include "checks/program/Facts.h"
#include "checks/semantic/Paths.h"

namespace stringent {

enum class Origin : std::uint8_t {
  Unknown,
  /// The detail's high half stands for the text, its low half for the place.
  Literal,
  /// An array of its own. The detail stands for the array.
  Array,
  /// Text just allocated. The detail stands for the call.
  New,
  /// New text that has since been put in a field or a global.
  Stored,
  /// The characters of a string object.
  Characters,
  /// Text from outside the program. The detail stands for the function that gives it.
  External,
  /// A name that the implementation need not keep in one place.
  Unpooled,
  /// The detail's high half stands for the kind of pool, its low half for the object, if known.
  Pool,
  /// From the pool that a function was called on.
  OwnPool,
  /// Some place in other text.
  Position,
  /// One named object, or an entry of one constant table.
  Tag,
  /// A header's constant. The detail's high half stands for it, its low half for the source.
  PerSource,
  /// Allocated memory that need not hold text.
  Memory,
  /// Other code has had the pointer's address, and may have aimed it anywhere.
  Redirected,
};

/// Text that certainly went through no pool, and is not constant.
constexpr Flags<Origin> RawText =
    Origin::Array | Origin::New | Origin::Stored | Origin::Characters | Origin::External;

/// Whether a pool label is that of a pool of the project's own.
inline bool isOwnPool(std::uint64_t Detail) {
  return Halves::from(Detail).High == Halves::of(contentHash(""), 0).High;
}

class Origins {
public:
  Origins(Function &Code, Facts &Out) : Code(Code), U(Code.unit()), Out(Out) {}

  /// The node that holds the origins of E: that of a variable or a field, if E only names one.
  Node<Origin> of(const Expr *E);
  /// The node of a variable, a parameter or a field.
  Node<Origin> of(const ValueDecl *Holder);
  /// The node of a field in the records whose enumeration has a value; nothing for those of which
  /// that is not known.
  Node<Origin> of(const FieldDecl &Field, std::optional<std::int64_t> Variant);
  /// Adds the origins of E to a node. Lasting says that the node outlives the call.
  void pour(const Expr *E, Node<Origin> To, bool Lasting = false, Evidence Why = {});

  /// Whether values of the type are strings by address, or lists of such.
  bool carries(QualType Type, bool InList = false);

private:
  struct Sink {
    Node<Origin> To;
    bool Lasting = false;
    Evidence Why;
  };

  void pour(const Expr *E, const Sink &Into);
  void pourValue(const Expr *E, const Sink &Into);
  void pourLocal(const Expr *Name, const Sink &Into);
  void pourNamed(const Expr *E, const ValueDecl *Named, const Sink &Into);
  void pourCall(const Call &Maker, const Sink &Into);
  void pourCharacters(const Call &Access, const Sink &Into);
  void pourSummary(const Call &Maker, const Sink &Into);
  void pourNode(Node<Origin> From, const Sink &Into);
  void label(const Expr *E, const Sink &Into, Flags<Origin> Labels, std::uint64_t Detail = 0,
             const llvm::Twine &Text = "");
  std::uint64_t poolOf(const Call &Maker);
  std::optional<std::int64_t> knownVariantOf(const Expr *Member);

  Function &Code;
  Unit &U;
  Facts &Out;
  llvm::DenseSet<std::pair<const Expr *, Key>> Poured;
};

/// The enumeration that says which kind of record holds the path, if the record has one.
const FieldDecl *variantFieldBeside(const Path *Member);

} // namespace stringent
