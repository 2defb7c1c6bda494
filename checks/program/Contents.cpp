// Follows an expression back to where its text comes from.
#include "checks/program/Contents.h"

#include "checks/semantic/Constants.h"
#include "checks/semantic/Strings.h"

#include "llvm/Support/ConvertUTF.h"

namespace stringent {

static constexpr Flags<Content> Large = Content::Unbounded | Content::Growing;
static constexpr Flags<Content> Unknowns = Content::UnknownSize | Content::UnknownScript;

bool Contents::carries(QualType Type) {
  Type = Type.getNonReferenceType();
  if (isText(U, Type) || U.kindOf(Type) == Kind::Stream)
    return true;
  const bool IsList =
      Type->isPointerType() || Type->isArrayType() ||
      llvm::is_contained({Kind::Sequence, Kind::Array, Kind::Owner}, U.kindOf(Type));
  const QualType Element = IsList ? elementOf(Type, U.Context) : QualType();
  return IsList && (isText(U, Element) || isCharacter(Element) || isCharacters(Element) ||
                    U.kindOf(Element) == Kind::Stream);
}

Node<Content> Contents::of(const Expr *E) {
  const Node<Content> Own = Out.node<Content>(Code, E);
  Out.add(Own);
  pour(E, {Own});
  return Own;
}

void Contents::label(const Stmt *Where, const Sink &Into, Flags<Content> Labels,
                     const llvm::Twine &Text, std::uint64_t Detail) {
  if (Into.Piece && Labels.has(Large))
    Labels = (Labels - Large) | Content::UnknownSize;
  Labels = Labels & Into.Only;
  if (!Labels.empty())
    Out.add(Into.To, Labels, Detail,
            Text.isTriviallyEmpty() ? Evidence() : Out.because(Where, Text));
}

void Contents::limit(const Expr *Where, const Sink &Into, std::uint64_t Bytes,
                     const llvm::Twine &Subject) {
  label(Where, Into, Bytes <= ShortText ? Content::Short : Content::Long,
        Subject + " at most " + llvm::Twine(Bytes) + " bytes");
}

void Contents::pourNode(Node<Content> From, const Sink &Into) {
  if (Into.Only.empty())
    return;
  const bool TakesAll =
      Into.Only.has(Content::UnknownSize) && Into.Only.has(Content::UnknownScript);
  Out.flow(From, Into.To,
           {.Only = (Into.Only - Flags<Content>().addIf(Into.Piece, Large))
                        .addIf(TakesAll, Content::Unknown),
            .Why = Into.Why,
            .Calls = Into.Calls});
  const Flags<Content> Vague =
      Flags<Content>().addIf(!TakesAll, Content::Unknown).addIf(Into.Piece, Large);
  if (!Vague.empty() && Into.Only.has(Unknowns))
    Out.flow(From, Into.To,
             {.Only = Vague,
              .Becomes = Into.Only.has(Content::UnknownSize) ? Content::UnknownSize
                                                             : Content::UnknownScript});
}

/// Whether the function moves the pointer through a text and writes terminators there, as one that
/// splits it into lines or words does.
static bool cutsUp(Function &Code, const Path &Cursor) {
  const auto Moves = [&](const Change *Edit) {
    return Edit->How != Change::Kind::Lend && Code.loops().isRepeated(Edit->Site);
  };
  const auto Terminates = [&](const Change &Edit) {
    return Edit.How == Change::Kind::Set && Edit.Target->Indirect && !Edit.Target->Named &&
           Edit.Value && isCharacter(Edit.Value->getType()) &&
           integerValue(Edit.Value, Code.context()) == 0 && Code.loops().isRepeated(Edit.Site);
  };
  return isCharacters(Cursor.variable()->getType()) &&
         llvm::any_of(Code.paths().changesOfShape(Cursor), Moves) &&
         Code.spend(Code.paths().changes().size()) &&
         llvm::any_of(Code.paths().changes(), Terminates);
}

void Contents::pourLocal(const VarDecl &Local, Sink Into) {
  const Path *Whole = Code.paths().of(&Local);
  const Node<Content> Own = Out.node<Content>(&Local, part::Result);
  const bool IsHandedOn = Into.Calls.PassedAt != 0;
  Into.Piece |= IsHandedOn && Whole == Whole->Root && Whole->variable() && cutsUp(Code, *Whole);
  pourNode(Own, Into);
  if (!Poured.insert({&Local, 0, 0}).second)
    return;
  Out.add(Own);
  if (const auto *Parameter = dyn_cast<ParmVarDecl>(&Local))
    Out.flow(Out.parameter<Content>(*Parameter), Own);
  for (const Path *Part : Code.paths().contentsOf(*Whole))
    for (const Change *Edit : Code.paths().changesOfShape(*Part))
      pour(*Edit, {Own});
}

void Contents::pourNamed(const Expr *E, const ValueDecl *Named, const Sink &Into) {
  const auto *Variable = dyn_cast<VarDecl>(Named);
  if (const Expr *Range = rangeOf(Code, Named))
    return pour(Range, Into);
  if (isLocal(Variable) && Variable->getType()->isReferenceType())
    return pour(Variable->getInit(), Into);
  if (isa<BindingDecl>(Named))
    return label(E, Into, Unknowns);
  if (U.Models.owns(Named)) {
    const Model &Described = U.Models.of(Named);
    if (Described.has(Trait::Short))
      return label(E, Into, Content::Short | Content::UnknownScript);
    // The characters of a library's string record, such as a GString, are those of the record.
    const auto *Member = dyn_cast<MemberExpr>(E);
    return Member && !Variable && isCharacters(E->getType()) ? pour(Member->getBase(), Into)
                                                             : label(E, Into, Unknowns);
  }
  if (!isAutomatic(Variable)) {
    // Of a constant table, only the entry that is read counts.
    const Expr *Entry = Variable ? nullptr : Code.values().constantOf(E);
    return Entry ? pour(Entry, Into) : pourNode(Out.node<Content>(Named), Into);
  }
  const auto IsUnchanged = [&](const Path *Part) {
    return Code.paths().changesOfShape(*Part).empty();
  };
  const auto *Parameter = dyn_cast<ParmVarDecl>(Variable);
  if (Parameter && llvm::all_of(Code.paths().contentsOf(*Code.paths().of(Parameter)), IsUnchanged))
    return pourNode(Out.parameter<Content>(*Parameter), Into);
  pourLocal(*Variable, Into);
}

static Content scriptOf(const StringLiteral &Literal) {
  const auto *Start = Literal.getBytes().bytes_begin();
  if (Literal.getCharByteWidth() == 1) {
    if (!Literal.containsNonAscii())
      return Content::Ascii;
    return llvm::isLegalUTF8String(&Start, Literal.getBytes().bytes_end()) ? Content::Utf8
                                                                           : Content::UnknownScript;
  }
  std::uint32_t Highest = 0;
  for (std::size_t At = 0; At < Literal.getLength(); ++At)
    Highest = std::max(Highest, Literal.getCodeUnit(At));
  if (Highest <= 0x7F)
    return Content::Ascii;
  return Highest > 0xFF ? Content::AnyScript : Content::UnknownScript;
}

void Contents::pourValue(const Expr *E, const Sink &Into) {
  const QualType Type = E->getType();
  if (isa<ImplicitValueInitExpr, CXXScalarValueInitExpr>(E) || isNull(E, U.Context))
    return Out.add(Into.To);
  if (const StringLiteral *Literal = isa<DeclRefExpr>(E) ? nullptr : literalOf(Code, E)) {
    const Content Script = scriptOf(*Literal);
    const Flags<Content> Size =
        Literal->getByteLength() <= ShortText ? Content::Short : Content::Long;
    label(E, Into, Size | Flags<Content>().addIf(Script == Content::Ascii, Script));
    if (Script != Content::Ascii)
      label(E, Into, Script, Script == Content::Utf8 ? "this is UTF-8" : "this is not Latin-1");
    return;
  }
  if (Type->isArithmeticType() || Type->isEnumeralType()) {
    const bool IsKnownAscii =
        !isCharacter(Type) || integerValue(E, U.Context).value_or(0x80) < 0x80;
    return label(E, Into,
                 Content::Short | (IsKnownAscii ? Content::Ascii : Content::UnknownScript));
  }
  if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(E))
    return as<StringLiteral>(Default->getExpr()) ? pour(Default->getExpr(), Into)
                                                 : Out.add(Into.To);
  if (isa<InitListExpr, CXXStdInitializerListExpr, ObjCArrayLiteral>(E)) {
    for (const Stmt *Part : E->children())
      pour(cast_or_null<Expr>(Part), Into);
    return Out.add(Into.To);
  }
  if (const auto *New = dyn_cast<CXXNewExpr>(E))
    return New->isArray() ? pourBlock(E, New->getArraySize().value_or(nullptr), Into)
                          : pour(New->getInitializer(), Into);
  if (const Call *Maker = Code.callAt(E))
    return pourCall(*Maker, Into);
  if (const ValueDecl *Named = namedBy(E))
    return pourNamed(E, Named, Into);
  // An element is read from a constant table, or else from anywhere in its list.
  if (const Expr *Entry = isa<ArraySubscriptExpr>(E) ? Code.values().constantOf(E) : nullptr)
    return pour(Entry, Into);
  const Expr *Inner = innerOf(E);
  // `&s[i]` is a position in s, not a character.
  if (Inner && isCharacter(Inner->getType()) && innerOf(Inner))
    Inner = innerOf(Inner);
  // A position that is kept in a record mostly marks one line or word of many.
  Sink Rest = Into;
  if (const Expr *Offset = isCharacters(Type) ? positionOf(Code, E).Offset : nullptr)
    Rest.Piece |= Into.Calls.PassedAt == Brackets::Stored && !integerValue(Offset, U.Context);
  Inner ? pour(Inner, Rest) : label(E, Into, Unknowns);
}

void Contents::pour(const Expr *E, Sink Into) {
  E = bare(E);
  if (!E)
    return Out.add(Into.To);
  if (Into.Only.empty() || !Poured.insert({E, Into.To.Id, Into.Only.bits()}).second)
    return;
  if (!Code.spend())
    return label(E, Into, Unknowns);
  if (Into.Only.has(Sizes) && pourLimit(E, Into))
    Into = Into.only(Scripts);
  if (const auto *Choice = dyn_cast<AbstractConditionalOperator>(E)) {
    pour(Choice->getTrueExpr(), Into);
    return pour(Choice->getFalseExpr(), Into);
  }
  if (const Assignment Store = assignmentOf(E); Store.Plain)
    return pour(Store.Value, Into);
  pourValue(E, Into);
}

} // namespace stringent
