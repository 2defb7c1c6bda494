#include "checks/program/Uses.h"

#include "checks/program/Summarise.h"
#include "checks/semantic/Occasions.h"
#include "checks/semantic/Strings.h"
#include "checks/semantic/Values.h"

namespace stringent {

Key storageOfKeeper(const Call &Keeper) {
  return contentHash(modelName(Keeper.Callee)) & SymbolMask;
}

static Node<Use> nodeOf(Function &Code, Body::Operand Given, Facts &Out) {
  return Given.Of ? Out.node<Use>(Code, *Given.Of, std::min(Given.Number, part::MaxParameters - 1))
                  : Node<Use>();
}

Node<Use> record(const Usage &Uses, Node<Use> To, Facts &Out) {
  Out.add(To, Uses.labels());
  for (const Usage::Stash &Kept : Uses.stashes())
    Out.add(To, Use::Stashed,
            Kept.Static ? Out.identityOf(Kept.Static) : storageOfKeeper(*Kept.Keeper),
            Out.because(Kept.Where, Kept.Static
                                        ? "the address is kept in " + quoted(Kept.Static) + " here"
                                        : Kept.Keeper->name() + " keeps the address here"));
  for (const Usage::Access &Touch : Uses.accesses())
    for (LabelBits Rest = Touch.Gate.Of ? Touch.What.bits() : 0; Rest != 0; Rest &= Rest - 1)
      Out.flow(
          nodeOf(Uses.code(), Touch.Gate, Out), To,
          {.Only = Use::Returned | Use::Unknown, .Becomes = Flags<Use>::fromBits(Rest & -Rest)});
  return recordCallees(Uses, To, Out);
}

Node<Use> recordCallees(const Usage &Uses, Node<Use> To, Facts &Out) {
  for (const Usage::Handoff &Passed : Uses.handoffs()) {
    const Node<Use> Parameter = nodeOf(Uses.code(), Passed.Given, Out);
    const Node<Use> Gate = nodeOf(Uses.code(), Passed.Gate, Out);
    // A method out of sight is taken at its word, though that proves nothing.
    const bool IsObject = Passed.Given.Number == Receiver;
    const Flags<Use> Stays = (Use::Returned | Use::Hidden)
                                 .addIf(Passed.Guessed, Use::Stashed)
                                 .addIf(IsObject, Use::Unknown | Use::Copied | Use::Mutable);
    Out.flow(Parameter, To, {.Only = ~Stays, .Gate = Gate});
    if (IsObject || !Passed.ReadOnly)
      Out.flow(
          Parameter, To,
          {.Only = Use::Unknown, .Becomes = IsObject ? Use::Doubted : Use::Written, .Gate = Gate});
  }
  return To;
}

bool isTableLike(Unit &U, QualType Type) {
  const Kind What = U.kindOf(Type);
  return Type->isArrayType() || (!Type->isReferenceType() && isValue(What) && What != Kind::Pair);
}

static void summariseParameters(Function &Code, const Callable &Part, Facts &Out) {
  for (const ParmVarDecl *Parameter :
       parametersOf(Part.Owner).take_front(part::MaxParameters - 1)) {
    const QualType Type = Parameter->getType().getNonReferenceType();
    const bool Points = Type->isAnyPointerType() || isHandle(Code.unit(), Type);
    const bool IsObject =
        Parameter->getType()->isReferenceType() || Code.kindOf(Type) == Kind::String;
    if (!Type->isFunctionPointerType() && (Points || IsObject))
      record(Usage(Code).follow(Parameter, Points ? Via::Pointer : Via::Object),
             Out.parameter<Use>(*Parameter), Out);
  }
}

/// A const method can still write, through a cast or to a mutable member.
static void summariseObject(Function &Code, Facts &Out) {
  const auto *Method = dyn_cast<CXXMethodDecl>(Code.owner());
  if (!Method || !Method->isConst())
    return;
  Usage Uses(Code);
  for (const CXXThisExpr *This : Code.all<CXXThisExpr>())
    Uses.follow(This, Via::Pointer);
  const Node<Use> Object = record(Uses, Out.node<Use>(Method, Receiver), Out);
  if (Code.unit().Hidden.liesWithin(Method->getSourceRange()))
    Out.add(Object, Use::Doubted);
}

static void summariseTables(Function &Code, Facts &Out) {
  llvm::SmallPtrSet<const ValueDecl *, 8> Done;
  for (const Stmt *S : Code.nodes()) {
    if (const auto *Dependent = dyn_cast<CXXDependentScopeMemberExpr>(S);
        Dependent && Dependent->getMember().isIdentifier())
      Out.add(Node<Naming>::named(Dependent->getMember().getAsIdentifierInfo()->getName()),
              Naming::InCode);
    const ValueDecl *Named = isa<DeclRefExpr, MemberExpr>(S) ? namedBy(cast<Expr>(S)) : nullptr;
    // Only a class can make a field of its own static.
    const bool IsMember = isa_and_nonnull<FieldDecl>(Named) && Code.unit().language().CPlusPlus;
    if ((!isStatic(Named) && !IsMember) || !Done.insert(Named).second || Named->isTemplated() ||
        !isTableLike(Code.unit(), Named->getType()) || Code.unit().Models.owns(Named))
      continue;
    Usage Uses(Code);
    const Node<Use> Table = record(Uses.follow(Named, Via::Object), Out.node<Use>(Named), Out);
    // What callers do with a result is not followed, so one that is not const may be written.
    if (Uses.has(Use::Mutable))
      Out.flow(Table, Table, {.Only = Use::Returned, .Becomes = Use::Written});
    if (Code.hasErrors())
      Out.add(Table, Use::Unknown | Use::Written);
  }
}

/// The expression whose block S frees or takes over, or null.
static const Expr *releasedBy(Function &Code, const Stmt *S) {
  if (const auto *Delete = dyn_cast<CXXDeleteExpr>(S))
    return Delete->getArgument();
  const Call *Invocation = Code.callAt(S);
  if (!Invocation || !Invocation->isLibrary())
    return nullptr;
  const Expr *Owner = Invocation->isConstruction() ? Invocation->Site : Invocation->Object;
  const bool TakesOver =
      Owner && Invocation->written() == 1 && Code.kindOf(Owner->getType()) == Kind::Owner;
  return TakesOver ? Invocation->argument(0) : Invocation->argument(Trait::Frees);
}

static void summariseFreedResults(Function &Code, Facts &Out) {
  for (const Stmt *S : Code.nodes()) {
    const Expr *Released = releasedBy(Code, S);
    const Call *Maker = Released && Released->getType()->isPointerType()
                            ? Code.callOf(Code.valueOf(Released))
                            : nullptr;
    // `delete instance()` is how a program tears down what it shares.
    const bool IsTeardown = Maker && (isa<CXXDeleteExpr>(S) || Code.callAt(S)->has(Trait::Frees)) &&
                            (Code.callOf(Released) || isRare(occasionOf(Code, S)));
    if (Maker && Maker->isDirect() && !IsTeardown)
      Out.add(Out.node<Use>(Code, *Maker, part::Result), Use::Freed, 0,
              Out.because(S, "a caller takes over what " + Maker->name() + " returns, to free it"));
  }
}

/// What callers do with text that a function of theirs may have allocated.
static void summariseTextResults(Function &Code, Facts &Out) {
  for (const Call &Maker : Code.calls())
    if (Maker.isDirect() && Maker.Site->getType()->isPointerType() &&
        isCharacters(Maker.Site->getType()) && givesWriteAccess(Maker.Site->getType()) &&
        llvm::none_of(Maker.Arguments,
                      [](const Expr *Given) { return Given->getType()->isPointerType(); }))
      record(Usage(Code).follow(Maker.Site, Via::Pointer),
             Out.node<Use>(Code, Maker, part::UsesOfResult), Out);
}

void summariseUses(Function &Code, Facts &Out) {
  summariseTables(Code, Out);
  if (Code.hasErrors() || Code.owner()->isTemplated())
    return;
  for (const Callable &Part : Code.callables())
    summariseParameters(Code, Part, Out);
  summariseObject(Code, Out);
  summariseFreedResults(Code, Out);
  summariseTextResults(Code, Out);
}

void summariseHiddenNames(Facts &Out) {
  Unit &U = Out.unit();
  std::map<Key, Flags<Naming>> Names;
  U.Hidden.forEachName([&](FileID File, StringRef Name, Flags<Hiding> Ways) {
    const bool InHeader = File != U.Sources.getMainFileID();
    const Flags<Naming> Labels =
        Flags<Naming>()
            .addIf(Ways.has(Hiding::Dropped | Hiding::InactiveMacro), Naming::InCode)
            .addIf(InHeader && Ways.has(Hiding::InactiveMacro), Naming::InMacro);
    if (!Labels.empty())
      Names[Node<Naming>::named(Name).Id] |= Labels;
  });
  for (const auto &[Id, Labels] : Names)
    Out.add(Node<Naming>{Id}, Labels);
}

} // namespace stringent
