// How large a text can be, and in which encoding it is. A container shares a node with its strings.
#pragma once

#include "checks/program/Facts.h"
#include "checks/semantic/Loops.h"

namespace stringent {

enum class Content : std::uint8_t {
  /// Nothing is known of either.
  Unknown,

  /// At most ShortText bytes.
  Short,
  /// It has a fixed limit, but a larger one.
  Long,
  /// The program does not limit it: a file, a socket, a document.
  Unbounded,
  /// A loop keeps adding to it.
  Growing,
  UnknownSize,

  Ascii,
  /// Bytes that are UTF-8 by their source, and need not be ASCII.
  Utf8,
  /// Bytes to which wider text was narrowed. The detail stands for the place.
  Latin1,
  /// Wide text that may be in any script: a translation, or what a user typed.
  AnyScript,
  UnknownScript,

  /// Only for holdersOf. The detail is a function that has a local of the field's record.
  Held,
};

constexpr std::uint64_t ShortText = 4096;
constexpr Flags<Content> Sizes =
    Content::Short | Content::Long | Content::Unbounded | Content::Growing | Content::UnknownSize;
constexpr Flags<Content> Scripts =
    Content::Ascii | Content::Utf8 | Content::Latin1 | Content::AnyScript | Content::UnknownScript;
/// Gets the Latin1 labels of all that is decoded as UTF-8 anywhere.
constexpr Node<Content> DecodedAsUtf8 = Node<Content>::of(0, part::Result);

constexpr Node<Content> holdersOf(Key Field) { return Node<Content>::of(Field, part::Statics); }

/// Whether a call that converts text uses Latin-1: always, or by the encoding that it is told.
bool namesLatin1(Function &Code, const Call &Converter);

class Contents {
public:
  Contents(Function &Code, Facts &Out) : Code(Code), U(Code.unit()), Out(Out) {}

  Node<Content> of(const Expr *E);

  /// Where labels go, and which of them.
  struct Sink {
    Node<Content> To;
    Flags<Content> Only = Sizes | Scripts;
    /// Whether it gets only a piece, which a large whole does not make large.
    bool Piece = false;
    Evidence Why;
    Brackets Calls;

    Sink only(Flags<Content> Kept) const { return {To, Only & Kept, Piece, Why, Calls}; }
  };
  void pour(const Expr *E, Sink Into);
  /// Adds what a change puts in its target.
  void pour(const Change &Edit, const Sink &Whole);
  /// Whether values of the type are text, or a list or a stream of it.
  bool carries(QualType Type);
  /// Whether each pass of the loop takes more input, of which there may be any amount.
  const Call *inputOf(Loop &Repeat);
  /// Whether the call reads a file or the like, of which there may be any amount.
  bool readsInput(const Call &Reader);

private:
  void label(const Stmt *Where, const Sink &Into, Flags<Content> Labels,
             const llvm::Twine &Text = "", std::uint64_t Detail = 0);
  void limit(const Expr *Where, const Sink &Into, std::uint64_t Bytes, const llvm::Twine &Subject);
  void pourNode(Node<Content> From, const Sink &Into);
  bool pourLimit(const Expr *E, const Sink &Into);
  void pourValue(const Expr *E, const Sink &Into);
  void pourNamed(const Expr *E, const ValueDecl *Named, const Sink &Into);
  void pourLocal(const VarDecl &Local, Sink Into);
  void pourCall(const Call &Maker, const Sink &Whole);
  Sink pourModel(const Call &Maker, Sink Into);
  void pourOperands(const Call &Maker, const Expr *Except, const Sink &Into);
  void pourBlock(const Expr *Maker, llvm::ArrayRef<const Expr *> Factors, const Sink &Into);
  void pourGrowth(const Change &Edit, const Sink &Into);
  std::optional<std::uint64_t> limitOf(const Call &Maker);

  Function &Code;
  Unit &U;
  Facts &Out;
  llvm::DenseSet<std::tuple<const void *, Key, LabelBits>> Poured;
};

} // namespace stringent
