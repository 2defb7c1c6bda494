// A container, a search or a sort that is given string pointers goes by their addresses.
#include "checks/core/Matchers.h"
#include "checks/identity/Intent.h"
#include "checks/semantic/Strings.h"

namespace stringent {
namespace {

constexpr Flags<Origin> NoText = Origin::Position | Origin::Memory;

struct KeysDiffer {
  Node<Origin> Held;
  Node<Origin> Sought;

  void transfer(auto &Stream) { Stream(Held, Sought); }
  bool decide(Ruling &Verdict) const {
    Program &Facts = Verdict.Facts;
    if (Verdict.exempt("it is a map of addresses",
                       Facts.has(Held, NoText) || Facts.has(Sought, NoText)))
      return false;
    if (canDiffer(Verdict, {Held}, {Sought, Operand::Trait::Parameter}))
      return true;
    // The characters of a string object can only be found if such characters are put in.
    if (Facts.labels(Sought).hasOnly(Origin::Characters) && Facts.has(Sought, Origin::Characters) &&
        !Facts.has(Held, Origin::Characters))
      return Verdict.show(Sought, Origin::Characters);
    // Copies that are later found by their own address are being tracked, not looked up.
    constexpr Flags<Origin> Passing =
        Origin::Characters | Origin::External | Origin::Array | Origin::Unpooled;
    const Flags<Origin> Telling =
        Passing | Flags<Origin>().addIf(Facts.labels(Sought) == Origin::Unknown, Origin::New);
    return Facts.has(Held, Telling) && Verdict.show(Held, Telling);
  }
};

struct NeedleDiffers {
  Node<Origin> Haystack;
  Operand Needle;

  void transfer(auto &Stream) { Stream(Haystack, Needle); }
  bool decide(Ruling &Verdict) const { return canDiffer(Verdict, {Haystack}, Needle); }
};

struct HoldsText {
  Node<Origin> Range;

  void transfer(auto &Stream) { Stream(Range); }
  bool decide(Ruling &Verdict) const {
    constexpr Flags<Origin> Text = RawText | Origin::Literal;
    return !Verdict.exempt("it is a list of addresses",
                           Verdict.Facts.has(Range, NoText | Origin::Pool)) &&
           !Verdict.lacks("that the list holds text", !Verdict.Facts.has(Range, Text)) &&
           Verdict.show(Range, Text);
  }
};

enum class Keys : std::uint8_t { ByText, HalfByText, ByAddress };

} // namespace

/// A hash or a comparator of the project's own may be one of addresses too.
static bool readsText(Unit &U, QualType Functor) {
  const CXXRecordDecl *Class = classOf(Functor);
  const auto Reads = [&](const CXXMethodDecl *Method) {
    if (Method->getOverloadedOperator() != OO_Call || !Method->doesThisDeclarationHaveABody() ||
        !Method->getBody() || U.Models.owns(Method))
      return false;
    const Function &Code = U.functionOf(Method);
    return llvm::any_of(Code.all<Expr>(), [&](const Expr *E) {
      const Kind What = U.kindOf(E->getType());
      return isCharacter(E->getType()) || What == Kind::View || What == Kind::String ||
             (Code.callAt(E) && Code.callAt(E)->has(Trait::Compares));
    });
  };
  return Class && llvm::any_of(Class->methods(), Reads);
}

/// How a map or a set treats keys that are string pointers.
static Keys keysOf(Unit &U, QualType Type) {
  const auto TypeAt = [&](std::size_t Index) { return typeArgument(Type, Index, U.Context); };
  const auto Comparators = U.Models.of(Type).numbers(Trait::Comparators);
  // std::less<std::string_view> turns both keys into views.
  const auto GoesByAddress = [&](int Index) {
    return U.Models.of(TypeAt(Index)).has(Trait::ByAddress) &&
           !typeArgument(TypeAt(Index), 0, U.Context)->isRecordType();
  };
  const bool IsKeyed = (U.kindOf(Type) == Kind::Map || U.kindOf(Type) == Kind::Set) &&
                       isCharacters(TypeAt(0)) && TypeAt(0)->isPointerType();
  if (!IsKeyed || (!Comparators.empty() && llvm::none_of(Comparators, GoesByAddress)))
    return Keys::ByText;
  return llvm::any_of(Comparators, [&](int Index) { return readsText(U, TypeAt(Index)); })
             ? Keys::HalfByText
             : Keys::ByAddress;
}

/// Whether the characters are those of a string that this function has just built, or has been
/// given by reference.
static bool isNewText(Function &Code, const Expr *Key, bool OrGiven) {
  if (const VarDecl *Array = variableOf(Key); isLocal(Array) && Array->getType()->isArrayType())
    return !Usage(Code).follow(Array, Via::Object).has(Leaks | Use::Unknown);
  const Call *Access = Code.callOf(Code.valueOf(Key));
  const Expr *String = Access && Access->returns("characters") ? Access->Object : nullptr;
  const Path *Place = Code.paths().of(String);
  return String &&
         (strip(String)->isPRValue() || (Place && isAutomatic(Place->variable()) &&
                                         !Place->Parent && (Place->isAutomatic() || OrGiven)));
}

static void checkContainer(const Call &Access, Suspect &Case) {
  Function &Code = Case.Code;
  const ValueDecl *Holder = holderOf(Access.Object);
  if (isLocal(Holder) && Holder->getType()->isReferenceType())
    Holder = holderOf(cast<VarDecl>(Holder)->getInit());
  const QualType Type = Access.Object ? bare(Access.Object)->getType() : Case.U.Context.VoidTy;
  const Keys How = keysOf(Case.U, Type->isPointerType() ? Type->getPointeeType() : Type);
  if (How == Keys::ByText)
    return;
  // Wherever the keys come from, none can be the address of a string that was built a moment ago.
  const Expr *Sought = Access.has(Trait::Stores) ? nullptr : Access.argument(Trait::Looks);
  const bool IsNamed = Holder && !Case.U.Models.owns(Holder);
  const bool IsHopeless =
      Sought && isNewText(Code, Sought, /*OrGiven=*/!IsNamed) && !isAutomatic(Holder);
  if (Case.lacks("which container it is", !IsNamed && !IsHopeless))
    return;
  const std::string Message =
      (IsNamed ? quoted(Holder) : Code.describe(Access.Object)) +
      (How == Keys::ByAddress ? " is keyed by the addresses of strings"
                              : " goes by text in only one of its hash and its equality") +
      ", so equal text makes a different key";
  Report Draft = IsNamed ? Case.report(*Holder, Impact::High, Message)
                         : Case.report(Access.Site, Impact::High, Message);
  if (IsHopeless)
    Draft.note(Sought, "it is searched for characters that are at an address of their own");
  else if (How == Keys::ByAddress)
    Draft.ask(KeysDiffer{Origins(Code, Case.Out).of(Holder),
                         Case.Out.node<Origin>(Holder, part::Sought)});
  Draft.file("use a string or a view as the key, or give the container a comparator and a hash of "
             "the text");
}

static void checkHashTable(const Call &Maker, Suspect &Case) {
  Function &Code = Case.Code;
  const Expr *Whole = Code.wrapped(Maker.Site);
  const Assignment Store = assignmentOf(Code.parent(Whole));
  const ValueDecl *Holder = Store.Plain ? holderOf(Store.Target) : Code.initialised(Whole);
  FixPlan Plan(Code, "hash and compare the text");
  bool ByAddress = false;
  for (const auto &[Number, Better] :
       llvm::zip(Maker.model().numbers(Trait::Hashers), Maker.model().words(Trait::Instead))) {
    const Expr *Argument = Maker.argument(Number);
    const auto *Named = as<DeclRefExpr>(Argument);
    if (isNull(Argument, Case.U.Context) ||
        (Named && Case.U.Models.of(Named->getDecl()).has(Trait::ByAddress))) {
      ByAddress = true;
      Plan.replace(Argument, Better);
    }
  }
  if (ByAddress && Holder)
    Case.report(Maker.Site, Impact::High,
                quoted(Holder) +
                    " is keyed by the addresses of strings, so equal text makes a different key")
        .ask(KeysDiffer{Origins(Code, Case.Out).of(Holder),
                        Case.Out.node<Origin>(Holder, part::Sought)})
        .fix(Plan.unsafeBecause("equal text becomes one key"))
        .file("hash and compare the text");
}

/// Whether a container, or the range of an iterator, has string pointers for elements.
static bool holdsPointers(Unit &U, QualType Type) {
  const QualType Element = elementOf(Type, U.Context);
  // The standard's iterators wrap a pointer to the element.
  return Element->isPointerType() &&
         (isCharacters(Element) ||
          (Type->isRecordType() && isCharacters(Element->getPointeeType())));
}

static void checkSearch(const Call &Search, Suspect &Case) {
  Function &Code = Case.Code;
  const Expr *Needle = Search.argument(Trait::Searches);
  const Expr *Haystack =
      Search.has(Trait::Container) ? Search.argument(Trait::Container) : Search.Object;
  const auto *Message = dyn_cast<ObjCMessageExpr>(Search.Site);
  // A further argument is a comparator.
  if (!Needle || !Haystack || (!Message && Search.written() > *Search.numberOf(Needle) + 1) ||
      !(isStringPointer(Case.U, bare(Needle)->getType()) ||
        bare(Needle)->getType()->isObjCIdType()))
    return;
  // In C++ the elements must be pointers too, or their own == decides.
  const QualType Parameter = Search.parameterType(*Search.numberOf(Needle));
  if (!Parameter.isNull() && Parameter->isReferenceType() &&
      !holdsPointers(Case.U, bare(Haystack)->getType()))
    return;
  Report Draft = Case.report(Search.Site, Impact::High,
                             Search.name() + " looks for the address of " + Code.describe(Needle) +
                                 ", so it misses equal text elsewhere");
  if (!as<StringLiteral>(Needle) && !as<ObjCStringLiteral>(Needle))
    Draft.ask(NeedleDiffers{Origins(Code, Case.Out).of(Haystack),
                            operandOf(Code, Case.Out, Needle, Search.Site)});
  if (Message && Search.has(Trait::Instead))
    Draft.fix(FixPlan(Code, "search by content")
                  .replace(Message->getSelectorLoc(0), Search.model().text(Trait::Instead))
                  .unsafeBecause("it will find equal text too"));
  Draft.file("search with a comparison of the text");
}

static void checkOrder(const Call &Sort, Suspect &Case) {
  const bool TakesRange = Sort.isOperator(OO_Call) && Sort.written() == 1;
  const QualType Type =
      Sort.written() == 2 || TakesRange ? Sort.argument(0)->getType() : Case.U.Context.VoidTy;
  // An iterator into a string wraps a pointer to characters too.
  if (holdsPointers(Case.U, Type) &&
      (TakesRange || !(Type->isRecordType() && isCharacters(elementOf(Type, Case.U.Context)))) &&
      (TakesRange || Case.U.Context.hasSameUnqualifiedType(Type, Sort.argument(1)->getType())))
    Case.report(Sort.Site, Impact::High,
                Sort.name() + " goes by the addresses of these strings, not by their text")
        .ask(HoldsText{Origins(Case.Code, Case.Out).of(Sort.argument(0))})
        .file("pass a comparison of the text");
}

void registerIdentityKey(Matchers &M) {
  M.add(expr(anyOf(hasModel(Trait::Stores), hasModel(Trait::Looks))), checkContainer);
  M.add(expr(hasModel(Trait::Hashers)), checkHashTable);
  M.add(expr(hasModel(Trait::Searches)), checkSearch);
  M.add(expr(hasModel(Trait::Orders)), checkOrder);
}

} // namespace stringent
