#include "checks/analysis/Draft.h"
#include "checks/identity/Intent.h"

namespace stringent {

namespace {
/// The first of a draft's subjects.
enum Shape : std::uint8_t { Keyed, Searched, Ordered };
enum class Keys : std::uint8_t { ByText, HalfByText, ByAddress };
} // namespace

/// How a map or a set treats keys that are string pointers.
static Keys keysOf(Unit &U, QualType Type) {
  if (U.kindOf(Type) != Kind::Map && U.kindOf(Type) != Kind::Set)
    return Keys::ByText;
  const auto TypeAt = [&](std::size_t Index) { return typeArgument(Type, Index, U.Context); };
  const auto Comparators = U.Models.of(Type).numbers(Trait::Comparators);
  const auto ByAddress = llvm::count_if(
      Comparators, [&](int Index) { return U.Models.of(TypeAt(Index)).has(Trait::ByAddress); });
  if (!isCharacters(TypeAt(0)) || (ByAddress == 0 && !Comparators.empty()))
    return Keys::ByText;
  // A hash of the project's own may be one of addresses too.
  const auto ReadsText = [&](int Index) {
    const CXXRecordDecl *Functor = TypeAt(Index)->getAsCXXRecordDecl();
    return Functor && Functor->hasDefinition() &&
           llvm::any_of(Functor->methods(), [&](const CXXMethodDecl *Method) {
             const Body *Code =
                 Method->getOverloadedOperator() == OO_Call ? U.definitionOf(Method) : nullptr;
             return Code && llvm::any_of(Code->all<Expr>(), [&](const Expr *E) {
                      const Call *Made = Code->callAt(E);
                      const Kind What = U.kindOf(E->getType());
                      return isCharacter(E->getType()) || What == Kind::View ||
                             What == Kind::String || (Made && (*Made)->has(Trait::Compares));
                    });
           });
  };
  return llvm::any_of(Comparators, ReadsText) ? Keys::HalfByText : Keys::ByAddress;
}

static void reportContainer(Unit &U, const Body &Code, const ValueDecl *Holder) {
  const Keys How = keysOf(U, Holder->getType());
  if (How == Keys::ByText)
    return;
  Draft Found(U, Holder, Impact::High,
              quoted(Holder) +
                  (How == Keys::ByAddress
                       ? " is keyed by the addresses of strings"
                       : " goes by text in only one of its hash and its equality") +
                  ", so equal text makes a different key");
  if (How == Keys::ByAddress)
    Found.judgedOn({Keyed, Origins(U, Code).of(Holder), U.node(Question::Sought, Holder)});
  Found.advise("use a string or a view as the key, or give the container a comparator and a hash "
               "of the text");
}

static void reportHashTable(Unit &U, const Body &Code, const Call &Made) {
  const Expr *Whole = Code.wrapped(Made.Site);
  const Stmt *Outer = Code.parent(Whole);
  const ValueDecl *Holder = Outer && assignmentOf(Outer).Plain
                                ? holderOf(assignmentOf(Outer).Target)
                                : Code.initialised(Whole);
  Rewrite Edits(U, "hash and compare the text", Safety::Unsafe);
  bool ByAddress = false;
  for (const auto &[Number, Better] :
       llvm::zip(Made->numbers(Trait::Hashers), Made->words(Trait::Instead))) {
    const Expr *Argument = Made.argument(Number);
    const auto *Function = as<DeclRefExpr>(Argument);
    if (Argument && (isNull(Argument, U.Context) ||
                     (Function && U.Models.of(Function->getDecl()).has(Trait::ByAddress)))) {
      ByAddress = true;
      Edits.replace(Argument, Better);
    }
  }
  if (ByAddress && Holder)
    Draft(U, Code.owner(), Made.Site, Impact::High,
          quoted(Holder) +
              " is keyed by the addresses of strings, so equal text makes a different key")
        .judgedOn({Keyed, Origins(U, Code).of(Holder), U.node(Question::Sought, Holder)})
        .fix(Edits.finish())
        .advise("hash and compare the text");
}

/// Whether a container, or the range of an iterator, has string pointers for elements.
static bool holdsPointers(Unit &U, QualType Type) {
  const QualType Element = elementOf(Type, U.Context);
  // The standard's iterators wrap a pointer to the element.
  return Element->isPointerType() &&
         (isCharacters(Element) ||
          (Type->isRecordType() && isCharacters(Element->getPointeeType())));
}

static void reportSearch(Unit &U, const Body &Code, const Call &Made) {
  const Expr *Needle = Made.argument(Trait::Searches);
  const Expr *Haystack =
      Made->has(Trait::Container) ? Made.argument(Trait::Container) : Made.Object;
  if (!Needle || !Haystack ||
      !(isStringPointer(U, bare(Needle)->getType()) || bare(Needle)->getType()->isObjCIdType()))
    return;
  // In C++ the elements must be pointers too, or their own == decides.
  const QualType Parameter = Made.parameterType(*Made.numberOf(Needle));
  if (!Parameter.isNull() && Parameter->isReferenceType() && !holdsPointers(U, Haystack->getType()))
    return;
  Draft Found(U, Code.owner(), Made.Site, Impact::High,
              Made.name() + " looks for the address of " + U.describe(Needle) +
                  ", so it misses equal text elsewhere");
  if (!as<StringLiteral>(Needle) && !as<ObjCStringLiteral>(Needle)) {
    const Operand Sought = operandOf(U, Code, Needle, Made.Site);
    Found.judgedOn({Searched, Origins(U, Code).of(Haystack), Sought.Node, Sought.Traits});
  }
  if (const auto *Message = dyn_cast<ObjCMessageExpr>(Made.Site);
      Message && Made->has(Trait::Instead))
    Found.fix(Rewrite(U, "search by content", Safety::Unsafe)
                  .replace(Message->getSelectorLoc(0), Made->text(Trait::Instead))
                  .finish());
  Found.advise("search with a comparison of the text");
}

static void reportOrder(Unit &U, const Body &Code, const Call &Made) {
  const QualType Type = Made.argument(0)->getType();
  // An iterator into a string wraps a pointer to characters too.
  if (holdsPointers(U, Type) && !(Type->isRecordType() && isCharacters(elementOf(Type, U.Context))))
    Draft(U, Code.owner(), Made.Site, Impact::High,
          Made.name() + " goes by the addresses of these strings, not by their text")
        .judgedOn({Ordered, Origins(U, Code).of(Made.argument(0))})
        .advise("pass a comparison of the text");
}

static void run(Unit &U, const Body &Code) {
  llvm::SmallPtrSet<const ValueDecl *, 2> Reported;
  for (const Call &One : Code.calls()) {
    if (One->has(Trait::Hashers))
      reportHashTable(U, Code, One);
    else if (One->has(Trait::Searches) && One.size() <= One->number(Trait::Searches).value_or(0) +
                                                            1 + isa<ObjCMessageExpr>(One.Site))
      reportSearch(U, Code, One);
    else if (One->has(Trait::Orders) && One.size() == 2)
      reportOrder(U, Code, One);
    else if (const ValueDecl *Holder =
                 One->has(Trait::Stores) || One->has(Trait::Looks) ? namedBy(One.Object) : nullptr;
             Holder && Reported.insert(Holder).second)
      reportContainer(U, Code, Holder);
  }
}

static bool judge(Program &Facts, llvm::ArrayRef<std::uint64_t> Subjects, Finding &Found) {
  using namespace origin;
  const Key Held = Subjects[1];
  if (Subjects[0] == Searched)
    return canDiffer(Facts, {Held, 0}, {Subjects[2], Subjects[3]}, Found);
  const LabelSet Kinds = Facts.kinds(Held);
  if ((Kinds & (Position | Memory)) != 0)
    return false;
  if (Subjects[0] == Ordered)
    return (Kinds & Pool) == 0 && (Kinds & (Raw | Literal)) != 0 &&
           showOrigin(Facts, Held, Raw | Literal, Found);
  const Key Sought = Subjects[2];
  if ((Facts.kinds(Sought) & (Position | Memory)) != 0)
    return false;
  // Copies that are later found by their own address are being tracked, not looked up.
  const LabelSet Telling =
      Characters | External | Buffer | Unpooled | (Facts.kinds(Sought) == Unknown ? New : 0);
  return canDiffer(Facts, {Held, 0}, {Sought, operand::Parameter}, Found) ||
         ((Kinds & Telling) != 0 && showOrigin(Facts, Held, Telling, Found));
}

extern const Check IdentityKey{.OnBody = run, .Judge = judge};

} // namespace stringent
