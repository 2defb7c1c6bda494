// The part of Contents that knows what calls return, and what they put in their arguments.
#include "checks/program/Contents.h"
#include "checks/program/Growth.h"
#include "checks/semantic/Constants.h"
#include "checks/semantic/Strings.h"

#include "llvm/ADT/StringSwitch.h"

namespace stringent {

static constexpr Flags<Content> Unknowns = Content::UnknownSize | Content::UnknownScript;

bool namesLatin1(Function &Code, const Call &Converter) {
  const Expr *Given = Converter.argument(Trait::Encoding);
  const StringLiteral *Literal = Given ? literalOf(Code, Given) : nullptr;
  if (!Given || (Literal && Literal->getCharByteWidth() != 1))
    return !Converter.has(Trait::Encoding);
  const std::string Name =
      Literal ? Literal->getString().str() : StringRef(Code.describe(Given)).trim('\'').str();
  return llvm::any_of(Converter.model().words(Trait::Encodings),
                      [&](StringRef Known) { return Known.equals_insensitive(Name); });
}

void Contents::pourOperands(const Call &Maker, const Expr *Except, const Sink &Into) {
  Out.add(Into.To);
  for (const int Number : Maker.operands()) {
    const Expr *Operand = Maker.argument(Number);
    if (!Operand || Operand == Except)
      continue;
    // A number may be a size as well as something to print.
    if (Operand->getType()->isIntegerType() && !isCharacter(bare(Operand)->getType()))
      label(Operand, Into,
            Content::Ascii |
                (Maker.isConstruction() && !integerValue(Operand, U.Context) ? Content::UnknownSize
                                                                             : Content::Short));
    else
      pour(Operand, Into);
  }
}

/// Adds what the model says outright, and returns where the rest must still go.
Contents::Sink Contents::pourModel(const Call &Maker, Sink Into) {
  StringRef Gives = Maker.model().text(Trait::Gives);
  if (Gives == "latin1" && !namesLatin1(Code, Maker))
    Gives = "";
  if (Maker.has(Trait::Narrows) && Maker.Object && Into.Only.has(Content::Utf8)) {
    // ASCII stays ASCII.
    const Node<Content> Wide = of(Maker.Object);
    Out.flow(Wide, Into.To, {.Only = Content::Ascii});
    Out.flow(Wide, Into.To,
             {.Only = (Scripts | Content::Unknown) - Content::Ascii,
              .Becomes = Content::Utf8,
              .Why = Out.because(Maker.Site, Maker.name() + " gives UTF-8"),
              .Calls = Into.Calls});
    Into = Into.only(Sizes);
  } else if (Gives == "utf8")
    label(Maker.Site, Into, Content::Utf8, Maker.name() + " gives UTF-8");
  else if (Gives == "latin1")
    label(Maker.Site, Into, Content::Latin1, Maker.name() + " gives Latin-1",
          Out.siteOf(Maker.Site));
  else if (Gives == "any-script")
    label(Maker.Site, Into, Content::AnyScript, Maker.name() + " gives text in any script");
  else if (Gives == "ascii")
    label(Maker.Site, Into, Content::Ascii);
  if (!Gives.empty())
    Into = Into.only(Sizes);

  if (const auto Bytes = limitOf(Maker))
    limit(Maker.Site, Into, *Bytes, Maker.name() + " gives");
  else if (Maker.has(Trait::Short) || Maker.has(Trait::Buffer))
    label(Maker.Site, Into, Content::Short);
  else if (readsInput(Maker))
    label(Maker.Site, Into, Content::Unbounded, Maker.name() + " gives as much text as there is");
  else if (Maker.has(Trait::Unbounded))
    label(Maker.Site, Into, Content::UnknownSize);
  else
    return Into;
  return Into.only(Scripts);
}

void Contents::pourCall(const Call &Maker, const Sink &Whole) {
  const QualType Type = Maker.Site->getType();
  if (const Expr *Literal =
          Maker.returns("constant") ? Maker.argument(0) : literalOfMacro(Code, Maker))
    return pour(Literal, Whole);
  if (Maker.isOwn() && !Maker.isConstruction()) {
    Sink Into = Whole;
    Into.Why = Out.because(Maker.Site, "this is what " + Maker.name() + " returns");
    Into.Calls.ReturnedAt = Out.bracketOf(Code, Maker);
    return pourNode(Out.node<Content>(Code, Maker, part::Result), Into);
  }
  Sink Into = pourModel(Maker, Whole);
  if (Maker.has(Trait::Allocates)) {
    llvm::SmallVector<const Expr *, 2> Factors;
    llvm::copy_if(Maker.Arguments, std::back_inserter(Factors),
                  [](const Expr *Argument) { return Argument->getType()->isIntegerType(); });
    return pourBlock(Maker.Site, Factors, Into);
  }
  const Expr *Decoded = Maker.argument(Trait::Widens);
  if (Decoded && !U.Context.hasSameUnqualifiedType(Decoded->getType(), Type)) {
    // Bytes that are UTF-8 become wide text of any script.
    if (Into.Only.has(Content::AnyScript))
      Out.flow(of(Decoded), Into.To,
               {.Only = Content::Utf8,
                .Becomes = Content::AnyScript,
                .Why = Into.Why,
                .Calls = Into.Calls});
    Into = Into.only(~(Content::Utf8 | Content::Latin1));
  }
  Into.Piece |= Maker.argument(Trait::Slices) ||
                (Maker.returns("position") && Maker.has(Trait::Writes)) ||
                (isContainer(U.kindOf(Type)) && Maker.Object && isText(U, Maker.Object->getType()));
  const Expr *Source = Maker.source();
  const bool IsAccess = Maker.returns("position") || Maker.returns("argument") ||
                        Maker.returns("characters") || Maker.returns("element") ||
                        Maker.has(Trait::Slices) || Maker.has(Trait::Unbounded) ||
                        Maker.isOperator(OO_Subscript) || (Maker.Object && Maker.size() == 0);
  const bool IsMadeOfOperands =
      Maker.has(Trait::Joins) || Maker.has(Trait::Duplicates) || Maker.has(Trait::Copies) ||
      Maker.returns("fresh") || Maker.isConstruction() || Decoded || Maker.has(Trait::Latin1) ||
      (Maker.Object && isText(U, Maker.Object->getType()) && isText(U, Type));
  const bool IsKnownObject =
      Source && (carries(Source->getType()) || isHandle(U, Source->getType()) || !Maker.Object);
  if (IsAccess && IsKnownObject && Maker.isLibrary())
    pour(Source, Into);
  else if (IsMadeOfOperands && Maker.isLibrary())
    pourOperands(Maker, nullptr, Into);
  else
    label(Maker.Site, Into, Unknowns);
}

/// Whether the call joins the old text to more, or reallocates it.
static bool extends(Function &Code, const Call &Maker, const Path &Old) {
  return (Maker.has(Trait::Joins) || (Maker.has(Trait::Allocates) && Maker.has(Trait::Writes))) &&
         llvm::any_of(Code.all<Expr>(Maker.Site), [&](const Expr *Part) {
           return Part->isGLValue() && Code.paths().of(Part) == &Old;
         });
}

/// Whether the new block that a local points to is given the old text.
static bool isCopiedInto(Function &Code, const Path &Old, const Expr *Block) {
  const Path *Room = isLocal(variableOf(Block)) && isCharacters(Block->getType())
                         ? Code.paths().pointee(Block)
                         : nullptr;
  return Room && llvm::any_of(Code.paths().changesOfShape(*Room), [&](const Change *Fill) {
           return Fill->By && Fill->By->has(Trait::Into) &&
                  Code.paths().of(Fill->By->argument(Trait::Copies)) == &Old;
         });
}

void Contents::pour(const Change &Edit, const Sink &Whole) {
  if (!Poured.insert({&Edit, Whole.To.Id, Whole.Only.bits()}).second)
    return;
  // A pointer gives no more room than the block that it points to has.
  const bool IsInBlock = !Edit.Target->Named && Edit.Target->Last != Path::Step::This &&
                         Edit.Target->Parent &&
                         isa_and_nonnull<ValueDecl>(Edit.Target->Parent->Named) &&
                         isCharacters(cast<ValueDecl>(Edit.Target->Parent->Named)->getType());
  if (Edit.How == Change::Kind::Step)
    return;
  if (Edit.How == Change::Kind::Set) {
    if (Edit.Value && bare(Edit.Value)->getType()->isArithmeticType())
      return label(
          Edit.Site, Whole,
          Flags<Content>().addIf(!integerValue(Edit.Value, U.Context), Content::UnknownScript));
    const Call *Maker = Code.callOf(Code.valueOf(Edit.Value));
    if (!Edit.Declares && ((Maker && extends(Code, *Maker, *Edit.Target)) ||
                           isCopiedInto(Code, *Edit.Target, Edit.Value)))
      pourGrowth(Edit, Whole);
    return pour(Edit.Value, Whole);
  }
  const Call *Editor = Edit.By;
  if (!Editor)
    return label(Edit.Site, Whole,
                 Flags(Content::UnknownScript).addIf(!IsInBlock, Content::UnknownSize));
  const auto *Number = llvm::find_if(Editor->Arguments, [&](const Expr *Argument) {
    return Code.paths().referent(Argument) == Edit.Target;
  });
  const Expr *Target = Number == Editor->Arguments.end() ? Editor->Object : *Number;
  if (Editor->isOwn() && Target != Editor->Object &&
      Number - Editor->Arguments.begin() < part::MaxParameters - 1) {
    Sink Into = IsInBlock ? Whole.only(Scripts | Content::Growing | Content::Unbounded) : Whole;
    Into.Why = Out.because(Editor->Site, Editor->name() + " fills it here");
    Into.Calls.ReturnedAt = Out.bracketOf(Code, *Editor);
    return pourNode(
        Out.node<Content>(Code, *Editor,
                          part::output(static_cast<int>(Number - Editor->Arguments.begin()))),
        Into);
  }
  if (Editor->has(Trait::Clears) || Editor->has(Trait::Cuts) || Editor->has(Trait::Allocates) ||
      Editor->has(Trait::Frees))
    return Editor->has(Trait::Cuts) && !Editor->has(Trait::Clears) && Editor->argument(Trait::Cuts)
               ? pourBlock(Editor->Site, Editor->argument(Trait::Cuts), Whole)
               : Out.add(Whole.To);
  const bool Appends = Target && Target == Editor->argument(Trait::Appends);
  if (const auto Room = Appends && IsInBlock ? roomOf(Code, *Editor) : std::nullopt; Room > 0)
    return pourOperands(*Editor, Target, Whole.only(Scripts));
  const Expr *Stored = Editor->argument(Trait::Stores);
  if (Editor->has(Trait::Stores) ? Stored && isCharacter(bare(Stored)->getType())
                                 : Appends || (Target && Target == Editor->argument(Trait::Shifts)))
    pourGrowth(Edit, IsInBlock ? Whole.only(~Flags(Content::Growing)) : Whole);
  // Whoever made a block that is not this function's own has chosen its size.
  const bool IsOwnBlock = IsInBlock && isLocal(cast<ValueDecl>(Edit.Target->Parent->Named));
  const Sink Rest = pourModel(
      *Editor,
      IsInBlock ? Whole.only(Flags(Scripts).addIf(IsOwnBlock, Content::Unbounded)) : Whole);
  if (Editor->has(Trait::Unbounded))
    label(Edit.Site, Rest, Content::UnknownScript);
  else if (Editor->isLibrary() && (Appends || Editor->has(Trait::Into) ||
                                   Editor->has(Trait::Stores) || Editor->has(Trait::Shifts)))
    pourOperands(*Editor, Target, IsInBlock ? Rest.only(Scripts) : Rest);
  else if (U.kindOf(Target ? Target->getType() : U.Context.VoidTy) != Kind::Stream ||
           assignmentOf(Edit.Site) || isa<CXXOperatorCallExpr>(Edit.Site))
    label(Edit.Site, Rest, Unknowns);
}

} // namespace stringent
