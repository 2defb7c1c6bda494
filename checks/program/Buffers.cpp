#include "checks/program/Buffers.h"

#include "checks/program/Summarise.h"
#include "checks/semantic/Strings.h"
#include "checks/semantic/Usage.h"
#include "checks/semantic/Values.h"

namespace stringent {

static Key libraryStorage(StringRef Name) { return mix(contentHash(Name), 'B') & SymbolMask; }

Key storageKeyOf(const Path &Place, Facts &Out) {
  const Key Whole = Out.identityOf(Place.variable());
  const FieldDecl *Field = Place.field();
  return Field && isCharacters(Field->getType())
             ? mix(Whole, contentHash(Field->getName())) & SymbolMask
             : Whole;
}

bool isSteered(const Call &Invocation) {
  return Invocation.Callee && llvm::any_of(Invocation.Arguments, [&](const Expr *Argument) {
           return integerValue(Argument, Invocation.Callee->getASTContext()).has_value();
         });
}

static bool isGivenStorage(const Call &Invocation) {
  const Expr *Given = Invocation.argument(Trait::Into);
  return Given && Invocation.Callee && !isNull(Given, Invocation.Callee->getASTContext());
}

std::optional<StaticResult> staticResultOf(const Call &Invocation) {
  if (!Invocation.has(Trait::Buffer) || isGivenStorage(Invocation))
    return std::nullopt;
  return StaticResult{libraryStorage(Invocation.model().text(Trait::Buffer)),
                      static_cast<unsigned>(Invocation.model().number(Trait::Ring).value_or(1))};
}

llvm::SmallVector<Key, 2> buffersWrittenBy(const Call &Invocation) {
  llvm::SmallVector<Key, 2> Storage;
  if (Invocation.has(Trait::Buffer) && !Invocation.has(Trait::BufferOf) &&
      !isGivenStorage(Invocation))
    Storage.push_back(libraryStorage(Invocation.model().text(Trait::Buffer)));
  for (const std::string &Name : Invocation.model().words(Trait::Overwrites))
    Storage.push_back(libraryStorage(Name));
  return Storage;
}

namespace {

/// What one callable's results point into.
class ResultTracer {
public:
  ResultTracer(Function &Code, const Callable &Part, Facts &Out)
      : Code(Code), Part(Part), Out(Out), Result(Out.node<Buffer>(Part.Owner, part::Result)) {}

  void run() {
    for (const Expr *Value : Part.Results)
      trace(Value, Value);
    ReturnsStored |= llvm::any_of(llvm::make_second_range(Calls), [](const Call *Inner) {
      return Inner->has(Trait::Duplicates) ||
             (Inner->has(Trait::Allocates) && !Inner->has(Trait::Writes));
    });
    const auto IsOtherCallee = [&](const Call *Inner) {
      return Statics.empty() ? Inner->Callee != Calls.front().second->Callee
                             : !Inner->has(Trait::Allocates);
    };
    if ((ReturnsGiven || llvm::any_of(llvm::make_second_range(Calls), IsOtherCallee)) &&
        Statics.size() + Calls.size() != 0) {
      Out.add(Result, Buffer::Bypassed);
      ReturnsStored |= IsForOneMode;
    }
    const Buffer Label = ReturnsStored ? Buffer::LastResort : Buffer::Refilled;
    for (const auto &[Value, Place] : Statics)
      recordStatic(Value, *Place, Label);
    for (const auto &[Value, Inner] : Calls) {
      if (Inner->isOwn())
        Out.flow(Out.node<Buffer>(Code, *Inner, part::Result), Result, {.Only = Buffer::Bypassed});
      if (const auto Modelled = staticResultOf(*Inner); Modelled && !Inner->has(Trait::BufferOf))
        Out.add(Result, Label, Modelled->detail(),
                Out.because(Value, Inner->name() + " returns static storage"));
      else if (Inner->isOwn())
        Out.flow(Out.node<Buffer>(Code, *Inner, part::Result), Result,
                 {.Only = Flags(Buffer::Refilled).addIf(!isSteered(*Inner), Buffer::LastResort),
                  .Becomes =
                      Flags<Buffer>().addIf(ReturnsStored || isChosen(*Inner), Buffer::LastResort),
                  .Why = Out.because(Value, name() + " returns what " + Inner->name() + " does")});
    }
  }

private:
  std::string name() const {
    return isa<NamedDecl>(Part.Owner) ? quoted(cast<NamedDecl>(Part.Owner)) : "the block";
  }

  /// Whether the callee is one of a table's, of which only some may return a static.
  bool isChosen(const Call &Inner) const {
    const auto *Plain = dyn_cast<CallExpr>(Inner.Site);
    if (isLocal(dyn_cast_or_null<VarDecl>(Inner.Callee)))
      return true;
    return !Inner.isDirect() && Plain &&
           Code.values().dependsOn(Plain->getCallee(), llvm::IsaPred<ArraySubscriptExpr>);
  }

  /// Whether only one value of a parameter leads there, by which callers say where the result goes.
  bool isInOneMode(const Expr *Site) const {
    return !Code.isStraight() && Code.graph().anyGuard(Site, [&](const Guard &Known) {
      const Relation Holds = Known.Case ? Relation{Known.Test, BO_EQ} : relationOf(Known);
      const VarDecl *Mode = variableOf(Holds.Left);
      return Holds.Operator == BO_EQ && isa_and_nonnull<ParmVarDecl>(Mode) &&
             Mode->getType()->isIntegralOrEnumerationType() &&
             (Known.Case || integerValue(Holds.Right, Code.context()));
    });
  }

  /// The operand into which a call's result points, or null.
  const Expr *operandBehind(const Call &Access) const {
    if (const FunctionDecl *Defined =
            Access.isDirect() && Access.function() ? Access.function()->getDefinition() : nullptr) {
      const auto Results = Code.unit().functionOf(Defined).results();
      const auto *Given = Results.size() == 1
                              ? dyn_cast_or_null<ParmVarDecl>(variableOf(Results.front()))
                              : nullptr;
      if (Given && Code.unit().functionOf(Defined).references(Given).size() == 1)
        return Access.argument(static_cast<int>(Given->getFunctionScopeIndex()));
    }
    const bool PointsInto = Access.returns("characters") || Access.returns("argument") ||
                            Access.returns("position") || Access.returns("element");
    return PointsInto ? Access.source() : nullptr;
  }

  void trace(const Expr *Returned, const Expr *E) {
    for (const Expr *Source : Code.values().sourcesOf(E)) {
      if (!Seen.insert(Source).second || isNull(Source, Code.context()))
        continue;
      const Expr *String = positionOf(Code, Source).String;
      const Call *Inner = Code.callAt(Source);
      const Path *Place = Source->isGLValue() && !Source->getType()->isPointerType()
                              ? Code.paths().of(Source)
                              : Code.paths().pointee(Source);
      const VarDecl *Root = Place ? Place->variable() : nullptr;
      ReturnsGiven |= isa_and_nonnull<ParmVarDecl>(Root) && isCharacters(Root->getType());
      IsForOneMode |= isStatic(Root) && isInOneMode(Source);
      if (String != Source && !isStatic(Root))
        trace(Returned, String);
      else if (Inner && !isStatic(Root))
        operandBehind(*Inner) ? trace(Returned, operandBehind(*Inner))
                              : Calls.push_back({Returned, Inner});
      else if (isStatic(Root))
        Statics.push_back({Returned, Place});
      else if (isLocal(Root) && Place->Last == Path::Step::Pointee &&
               Place->Parent->isAutomatic() && Place->Parent->Named)
        traceCursor(Returned, *Place->Parent);
      else if (isLocal(Root) && Root->getType()->isPointerType() && isWithinRecord(*Place))
        trace(Returned, baseOf(Source));
      else
        ReturnsStored |= Place && Place->field();
    }
  }

  /// Whether the place is a part of what its root points to, as `entry->name` is for an array.
  static bool isWithinRecord(const Path &Place) {
    for (const Path *Part = &Place; Part->Parent != Place.Root; Part = Part->Parent)
      if (!Part->Parent || Part->Last == Path::Step::Pointee)
        return false;
    return true;
  }

  /// A pointer that has been stepped still points into whatever it was set to.
  void traceCursor(const Expr *Returned, const Path &Cursor) {
    for (const Change *Listed : Code.paths().changesOfShape(Cursor))
      if (Listed->How == Change::Kind::Set && Listed->Value)
        trace(Returned, Listed->Value);
  }

  /// How many places the function takes turns with; nothing if its arguments choose one, as in a
  /// table of results, or if a static cursor moves on to fresh space.
  std::optional<unsigned> slotsOf(const Path &Place) {
    const auto IsTurn = [&](const Expr *E) {
      const Path *Counter =
          namedBy(E) && E->getType()->isIntegerType() ? Code.paths().of(E) : nullptr;
      return Counter && isStatic(Counter->variable()) &&
             !Code.paths().changesOfShape(*Counter).empty();
    };
    const auto MovesOn = [&](const Change *Listed) {
      if (Listed->How != Change::Kind::Set)
        return Listed->How == Change::Kind::Step;
      if (Listed->Declares || !Listed->Value || !Listed->Value->getType()->isPointerType() ||
          isNull(Listed->Value, Code.context()))
        return false;
      const Expr *Aim = Code.valueOf(Listed->Value);
      return !Code.callOf(Aim) && !as<CXXNewExpr>(Aim) && !Aim->getType()->isArrayType();
    };
    if (Place.Indirect && llvm::any_of(Code.paths().changesOfShape(*Place.Root), MovesOn))
      return std::nullopt;
    for (const Path *Step = &Place; Step->Parent; Step = Step->Parent) {
      const auto *Holder = dyn_cast_or_null<ValueDecl>(Step->Parent->Named);
      if (!Step->Index || !Holder || integerValue(Step->Index, Code.context()))
        continue;
      const ConstantArrayType *Array = Code.context().getAsConstantArrayType(Holder->getType());
      const bool IsOneText = isText(Code.unit(), Holder->getType());
      if (Code.values().dependsOn(Step->Index, IsTurn))
        return Array && !IsOneText ? std::optional<unsigned>(Array->getZExtSize()) : std::nullopt;
      if (!IsOneText)
        return std::nullopt;
    }
    return 1;
  }

  /// Whether each call may write it anew, and with what it is given.
  bool refills(const Stmt *Write) {
    const auto *Whole = dyn_cast<Expr>(Code.statementOf(Write));
    const auto OnInput = [&](const Guard &Known) { return Code.values().inputOf(Known.Test); };
    return Whole && !isGuardedByFlag(Code, Write) &&
           (Code.values().inputOf(Whole) ||
            (!Code.isStraight() && Code.graph().anyGuard(Write, OnInput)));
  }

  void recordStatic(const Expr *Value, const Path &Place, Buffer Label) {
    const VarDecl *Static = Place.variable();
    const auto Slots = slotsOf(Place);
    const QualType Type = Static->getType();
    // What a static pointer leads to is mostly an object that lasts, unless it is text. So is
    // the text that a global context points to.
    const bool IsOfContext = !Static->isStaticLocal() && Type->isPointerType() &&
                             Place.Last == Path::Step::Pointee && Place.field();
    const bool IsObject = Place.Indirect && (!isCharacters(Value->getType()) || IsOfContext);
    if (!Slots || IsObject || isConstObject(Type) || isContainer(Code.kindOf(Type)))
      return;
    const std::uint64_t Detail = StaticResult{storageKeyOf(Place, Out), *Slots}.detail();
    const auto Why = [&] {
      return Out.because(Value, name() + " returns its static " + quoted(Static));
    };
    Usage Uses(Code, Place.Indirect ? Loaded::Parts : Loaded::Elsewhere);
    Uses.follow(Static, Via::Object);
    const auto IsRefill = [&](const Expr *Write) {
      // A pointer that is only aimed elsewhere leaves its old text as it was.
      // And one that is only stored somewhere writes nothing yet.
      const Assignment Store = assignmentOf(Code.consumer(Write));
      const bool IsAimed = Store && (Store.Value == Code.wrapped(Write) ||
                                     (Write->getType()->isPointerType() && Write->isGLValue()));
      const Body::Operand Given = Code.operandOf(Write);
      const bool IsUnread = Given.Of && !Given.Of->isLibrary() && Given.Number != Receiver;
      return !IsAimed && !IsUnread && refills(Write);
    };
    if (llvm::any_of(Uses.placesOf(Use::Written), IsRefill) ||
        (Place.Indirect && Uses.has(Use::Freed) &&
         llvm::any_of(Uses.placesOf(Use::Written),
                      [&](const Expr *Write) { return refills(Write); })))
      return Out.add(Result, Label, Detail, Why());
    for (const Usage::Handoff &Passed : Uses.handoffs())
      if (!Passed.ReadOnly && !Passed.Gate.Of && refills(Passed.Given.Of->Site))
        Out.flow(Out.node<Use>(Code, *Passed.Given.Of, Passed.Given.Number), Result,
                 {.Only = Use::Written, .Becomes = Label, .Detail = Detail, .Why = Why()});
  }

  Function &Code;
  const Callable &Part;
  Facts &Out;
  Node<Buffer> Result;
  llvm::SmallPtrSet<const Expr *, 8> Seen;
  llvm::SmallVector<std::pair<const Expr *, const Path *>, 1> Statics;
  llvm::SmallVector<std::pair<const Expr *, const Call *>, 1> Calls;
  /// Whether some result is text that a record holds, or a new block.
  bool ReturnsStored = false;
  bool ReturnsGiven = false;
  bool IsForOneMode = false;
};

} // namespace

void summariseBuffers(Function &Code, Facts &Out) {
  for (const Callable &Part : Code.callables()) {
    const Expr *First = Part.Results.empty() ? nullptr : Part.Results.front();
    if (First && (First->isGLValue() || First->getType()->isPointerType() ||
                  Code.kindOf(First->getType()) == Kind::View))
      ResultTracer(Code, Part, Out).run();
  }
}

} // namespace stringent
