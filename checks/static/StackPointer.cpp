// A static, or a library, is left with the address of a local or a temporary.
#include "checks/core/Matchers.h"
#include "checks/program/Calls.h"
#include "checks/program/Uses.h"
#include "checks/semantic/Constants.h"
#include "checks/semantic/Occasions.h"
#include "checks/semantic/Values.h"
#include "checks/static/ShortLived.h"

namespace stringent {

namespace {

using Arc = CallGraph::Arc;

/// Looks at what the function goes on to call, in the order of its code.
struct StaysBehind {
  /// The static; or else the parameter whose summary says in which statics it is kept.
  Key Static = 0;
  Node<Use> Parameter;
  Key Caller = 0;
  Key Keeper = 0;
  /// Places in the order of Edge::First.
  unsigned Stored = 0;
  unsigned Ends = 0;
  /// Whether another path takes the address back, which shows that this one should.
  bool Forgets = false;
  /// Whether the program ends with the function.
  bool IsLast = false;
  /// Whether the static says nothing of what it points to, as one that only swallows values.
  bool IsUntyped = false;

  void transfer(auto &Stream) {
    Stream(Static, Parameter, Caller, Keeper, Stored, Ends, Forgets, IsLast, IsUntyped);
  }

  /// The first step after a place that does that to the storage, itself or through calls; or null.
  const Arc *stepAfter(unsigned Place, Flags<Link> What, Key Storage, Program &Facts) const {
    constexpr unsigned LongestChain = 6;
    const Key Except = What.has(Link::Resets) ? Facts.symbols().resolve(Keeper) : 0;
    for (const Arc &Step : Facts.calls().from(Caller)) {
      const bool IsDirect = Step.To == Storage && Step.What.has(What - Link::Resets);
      if (Step.Last >= Place && Step.To != Except &&
          (IsDirect ||
           (Step.What.has(AnyCall | Link::Mentions) &&
            Facts.calls().leads(Step.To, Storage, {.Last = What, .MaxLength = LongestChain}))))
        return &Step;
    }
    return nullptr;
  }

  /// Whether the keeper looks at what its last call left, before it puts anything there.
  bool keeperReadsFirst(Key Storage, Program &Facts) const {
    const auto FirstPlace = [&](Link What) {
      unsigned First = ~0U;
      for (const Arc &Step : Facts.calls().from(Keeper))
        if (Step.To == Storage && Step.What.has(What))
          First = std::min(First, Step.First);
      return First;
    };
    const auto IsOthers = [&](const Arc *Step) {
      return Step->From != Facts.symbols().resolve(Keeper);
    };
    return FirstPlace(Link::Reads) < FirstPlace(Link::Resets) &&
           llvm::none_of(Facts.calls().into(Storage), IsOthers);
  }

  std::optional<Impact> impactFor(Key Storage, Ruling &Verdict) const {
    Program &Facts = Verdict.Facts;
    if (Verdict.exempt("a later call takes the address back",
                       stepAfter(Stored, Link::Resets, Storage, Facts)))
      return std::nullopt;
    const auto IsRead = [](const Arc *Step) { return Step->What.has(Link::Reads); };
    const bool IsUnread = llvm::none_of(Facts.calls().into(Storage), IsRead);
    if (Verdict.exempt("nothing reads the static", IsUntyped && IsUnread))
      return std::nullopt;
    // A static that is read while the local lives, as by a callback of qsort, may be set before
    // each use.
    const Route Reads{.Last = Link::Reads, .Via = AnyCall | Link::Mentions};
    const bool IsForCallees =
        Facts.calls().leads(Keeper, Storage, Reads) && !keeperReadsFirst(Storage, Facts);
    const Arc *Late = stepAfter(Ends, Link::Reads, Storage, Facts);
    if (Late && !(IsForCallees && Facts.calls().leads(Late->To, Storage, {.Last = Link::Resets}))) {
      Verdict.show(Late->note());
      return Impact::High;
    }
    const bool IsInLibrary =
        Facts.symbols().definitionsOf(Storage).empty() && Facts.calls().into(Storage).empty();
    if (Verdict.lacks("a use after the storage has ended", IsLast && !IsInLibrary))
      return std::nullopt;
    if (IsUnread && !IsInLibrary)
      return Impact::Low;
    if (Verdict.exempt("the callee keeps it only for its own callees", IsForCallees))
      return std::nullopt;
    if (Forgets)
      return Impact::High;
    const auto Dispatches = [](const Arc &Step) { return Step.What.has(Link::Dispatches); };
    const auto CallsBack = [&](const Arc &Step) {
      return Step.Last >= Stored &&
             (Dispatches(Step) || llvm::any_of(Facts.calls().from(Step.To), Dispatches));
    };
    const bool MayBeInTime = stepAfter(Stored, Link::Reads, Storage, Facts) ||
                             llvm::any_of(Facts.calls().from(Caller), CallsBack) ||
                             llvm::any_of(Facts.calls().from(Keeper), Dispatches);
    return MayBeInTime && !IsInLibrary ? Impact::Low : Impact::High;
  }

  bool decide(Ruling &Verdict) const {
    const auto Statics = Parameter ? Verdict.Facts.details(Parameter, Use::Stashed)
                                   : llvm::SmallVector<std::uint64_t>{Static};
    std::optional<Impact> Worst;
    for (const Key Storage : Statics)
      Worst = std::max(Worst, impactFor(Verdict.Facts.symbols().resolve(Storage), Verdict));
    if (Verdict.lacks("that the callee keeps the address", Statics.empty()) || !Worst)
      return false;
    Verdict.Result.Level = *Worst;
    return !Parameter || Verdict.show(Parameter, Use::Stashed);
  }
};

/// An address that is put in a static, or given to a function that may keep it.
struct Loan {
  const Expr *Site = nullptr;
  ShortLived Storage;
  std::string Message;
  /// What takes the address back.
  llvm::SmallPtrSet<const Stmt *, 4> Restorers;
};

} // namespace

static unsigned placeAfter(const Function &Code, const Stmt *S) {
  return Code.indexOf(S).value_or(0) + Code.within(S).size();
}

static bool endsProgram(const Function &Code, const Stmt *S) {
  return runsOnce(Code) && !Code.isInClosure(S);
}

/// Question is null for a library.
static void report(const Loan &Lent, StaysBehind *Question, Suspect &Case) {
  Function &Code = Case.Code;
  const Stmt *Whole = Code.callableOf(Lent.Site).Root;
  const bool EndsEarly = Lent.Storage.Scope != Whole;
  const auto IsLate = [&](const Call &Other) {
    return Code.indexOf(Other.Site) >= placeAfter(Code, Lent.Storage.Scope);
  };
  if (!Code.contains(Whole, Lent.Storage.Scope) ||
      Case.exempt("the storage lasts as long as the program",
                  endsProgram(Code, Lent.Site) &&
                      (!EndsEarly || llvm::none_of(Code.calls().take_back(), IsLate))) ||
      Case.exempt("a guard object may take the address back",
                  Lent.Storage.Local && hasGuardObject(Code)))
    return;
  // With nothing to pass, the search is left out, since most calls turn out to keep nothing.
  const Stmt *Exit = Lent.Restorers.empty() && Question && Question->Parameter
                         ? Whole
                         : bareExitAfter(Code, Lent.Site, Lent.Restorers);
  if (Case.exempt("every way out takes the address back",
                  !Exit || !Code.graph().blockOf(Lent.Site).CanSucceed))
    return;
  const Stmt *End = EndsEarly || !Exit ? Lent.Storage.Scope : Exit;
  Report Draft = Case.report(
      Lent.Site, Impact::High,
      Lent.Message + Lent.Storage.name() +
          (EndsEarly ? " after that has ended" : " after " + quoted(Code.owner()) + " returns"));
  Draft.note(
      Case.U.placeOf(SourceRange(isa<ReturnStmt>(End) ? End->getBeginLoc() : End->getEndLoc())),
      Lent.Storage.name() + " is gone from here on");
  if (Question) {
    Question->Caller = callerAt(Code, Lent.Site, Case.Out);
    Question->Stored = placeAfter(Code, Lent.Site);
    Question->Ends = placeAfter(Code, Lent.Storage.Scope);
    Question->Forgets = llvm::any_of(Lent.Restorers, [&](const Stmt *S) {
      // A function that is given the static may as well be the one that it was set for.
      const bool IsLent = !Question->Parameter && Code.callAt(S) && Code.callAt(S)->isOwn();
      return !IsLent && Code.graph().canFollow(Lent.Site, S);
    });
    Question->IsLast = endsProgram(Code, Lent.Site);
    Draft.ask(*Question);
  }
  Draft.file("copy the data to storage that lasts, or take the address back on every way out");
}

template <typename Operator> static void checkStore(const Operator &Site, Suspect &Case) {
  Function &Code = Case.Code;
  const Assignment Store = assignmentOf(&Site);
  const VarDecl *Static = Store.Plain ? storageOf(Store.Target) : nullptr;
  const Path *Target = isStatic(Static) ? Code.paths().of(Store.Target) : nullptr;
  Loan Lent{&Site, Target ? shortLivedBehind(Code, Store.Value) : ShortLived()};
  if (Case.lacks("that a static gets the address of a local", !Lent.Storage) ||
      Case.U.Models.owns(Static) ||
      Case.lacks("a use of what an earlier call has left", isScratch(Code, *Static)))
    return;
  Lent.Message = "the static " + quoted(Static) + " still points at ";
  for (const Change &Other : Code.paths().changes()) {
    // A store to the same field through a pointer may well be to the same object.
    const bool Covers =
        Target->startsWith(*Other.Target) ||
        (Other.Target->Indirect && Other.Target->Named == Target->Named && Target->field());
    if (!Code.spend() || !Covers || Other.How == Change::Kind::Step ||
        (Other.Value && shortLivedBehind(Code, Other.Value)))
      continue;
    Lent.Restorers.insert(Other.Site);
    // Where a test of the static skips this, the static has some other value.
    Code.graph().anyGuard(Other.Site, [&](const Guard &Known) {
      return Code.mentions(Known.Test, Static) && Lent.Restorers.insert(bare(Known.Test)).second;
    });
  }
  StaysBehind Question{Case.Out.symbolOf(Static)};
  Question.IsUntyped = Static->getType()->isVoidPointerType();
  report(Lent, &Question, Case);
}

/// A literal such as "TERM=dumb" replaces only what has the same name.
static bool namesSomethingElse(Function &Code, const Expr *Value) {
  const VarDecl *Array = variableOf(Value);
  const StringLiteral *Literal = isStatic(Array) && Array->getType()->isArrayType()
                                     ? as<StringLiteral>(Array->getInit())
                                     : literalOf(Code, Value);
  const auto Others =
      llvm::make_filter_range(Code.all<StringLiteral>(), [&](const StringLiteral *Other) {
        return Other != Literal && Code.spend();
      });
  const auto Assigns = [](const StringLiteral *Text) { return Text->getBytes().contains('='); };
  return Literal && (Assigns(Literal) || llvm::any_of(Others, Assigns)) &&
         llvm::none_of(Others, [&](const StringLiteral *Other) {
           return Other->getBytes().starts_with(Literal->getBytes().split('=').first);
         });
}

/// Whether a later call makes the keeper let go of its argument of that number.
static bool takesBack(Function &Code, const Call &Other, const Call &Keeper, int Number) {
  const Expr *Holder = Keeper.has(Trait::Stores) ? Keeper.Object : Keeper.argument(Trait::KeptIn);
  const auto IsHolder = [&](int Operand) {
    return isSame(Other.argument(Operand), Holder, Code.context());
  };
  if (Holder && llvm::none_of(Other.operands(), IsHolder))
    return false;
  if (Keeper.has(Trait::Stores))
    return !Other.leavesObject() && !Other.has(Trait::Stores);
  if (Other.Callee == Keeper.Callee) {
    const Expr *Value = Other.argument(Number);
    return !Keeper.has(Trait::CopyFlag) && Value && !shortLivedBehind(Code, Value) &&
           !namesSomethingElse(Code, Value);
  }
  return Other.isLibrary()
             ? Keeper.isLibrary() &&
                   llvm::is_contained(Keeper.model().words(Trait::KeptUntil),
                                      modelName(Other.Callee)) &&
                   (Holder || !Other.argument(0) || !namesSomethingElse(Code, Other.argument(0)))
             : Holder != nullptr;
}

static bool keepsAddress(Function &Code, const Call &Keeper, int Number) {
  if (Keeper.lists(Trait::Stores, Number) && Keeper.Object)
    return isStatic(namedBy(Keeper.Object)) &&
           elementOf(Keeper.Object->getType(), Code.context())->isPointerType();
  if (Keeper.lists(Trait::Copies, Number))
    return isNull(Keeper.argument(Trait::CopyFlag), Code.context());
  return Keeper.lists(Trait::Keeps, Number) && !Keeper.returns("borrower");
}

static void checkLibraryCall(const Call &Keeper, Suspect &Case) {
  Function &Code = Case.Code;
  for (const int Number : llvm::seq(Keeper.written())) {
    const Expr *Given = Keeper.argument(Number);
    Loan Lent{Keeper.Site, Given->getType()->isPointerType() && keepsAddress(Code, Keeper, Number)
                               ? shortLivedBehind(Code, Given)
                               : ShortLived()};
    if (!Lent.Storage)
      continue;
    Lent.Message = Keeper.name() + " keeps the address of ";
    for (const Call &Other : Code.calls())
      if (Code.spend() && takesBack(Code, Other, Keeper, Number))
        Lent.Restorers.insert(Other.Site);
    const Expr *Holder = Keeper.argument(Trait::KeptIn);
    const auto Follows = [&](const Stmt *S) { return Code.graph().canFollow(Keeper.Site, S); };
    const Call *Getter = Holder ? Code.callOf(Holder) : nullptr;
    const VarDecl *Owner = Getter ? variableOf(Getter->Object) : nullptr;
    const bool EndsFirst = isLocal(Owner) && Code.kindOf(Owner->getType()) == Kind::Owner &&
                           Lent.Storage.Local &&
                           Code.indexOf(Code.declarationOf(Lent.Storage.Local)) <
                               Code.indexOf(Code.declarationOf(Owner));
    if (!Case.exempt("the object that keeps it is done with in time",
                     Holder && (EndsFirst || shortLivedBehind(Code, Holder) ||
                                llvm::any_of(Lent.Restorers, Follows))))
      report(Lent, nullptr, Case);
  }
}

namespace {

struct CallsByCallee {
  explicit CallsByCallee(const Function &Code) {
    for (const Call &Invocation : Code.calls())
      Calls[Invocation.Callee].push_back(&Invocation);
  }

  llvm::DenseMap<const NamedDecl *, llvm::SmallVector<const Call *, 1>> Calls;
};

} // namespace

static void checkOwnCall(const Call &Keeper, Suspect &Case) {
  Function &Code = Case.Code;
  for (const int Number :
       llvm::seq(Keeper.isDirect() ? std::min(Keeper.written(), part::MaxParameters - 1) : 0)) {
    const Expr *Given = Keeper.argument(Number);
    const QualType Type = Keeper.parameterType(Number);
    const bool Refers =
        !Type.isNull() && (Type->isPointerType() || Code.kindOf(Type) == Kind::View ||
                           (Type->isReferenceType() && Given->getType()->isRecordType()));
    Loan Lent{Keeper.Site, Refers ? shortLivedBehind(Code, Given) : ShortLived()};
    if (!Lent.Storage)
      continue;
    StaysBehind Question{0, Case.Out.node<Use>(Code, Keeper, Number), 0,
                         Case.Out.symbolOf(Keeper.Callee)};
    if (Case.lacks("that the callee keeps the address",
                   Case.Out.rulesOut(Question.Parameter, Use::Stashed)))
      continue;
    Lent.Message = Keeper.name() + " keeps the address of ";
    for (const Call *Other : Code.indexed<CallsByCallee>().Calls[Keeper.Callee])
      if (Code.spend() && takesBack(Code, *Other, Keeper, Number))
        Lent.Restorers.insert(Other->Site);
    report(Lent, &Question, Case);
  }
}

void registerStackPointer(Matchers &M) {
  const auto Address =
      hasType(qualType(anyOf(hasCanonicalType(pointerType()), isOfKind(Kind::View))));
  const auto Store = allOf(hasOperatorName("="), hasLHS(expr(Address)), isEvaluated());
  M.add(binaryOperator(Store), checkStore<BinaryOperator>);
  M.add(cxxOperatorCallExpr(Store), checkStore<CXXOperatorCallExpr>);
  M.add(expr(anyOf(hasModel(Trait::Keeps), hasModel(Trait::Stores), hasModel(Trait::CopyFlag)),
             isEvaluated()),
        checkLibraryCall);
  M.add(expr(isOwnCall(), isEvaluated()), checkOwnCall);
}

} // namespace stringent
