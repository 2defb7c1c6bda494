#include "checks/semantic/Values.h"

namespace stringent {

bool Definitions::add(const Definitions &More) {
  constexpr std::size_t MaxListed = 64;
  if (Unknown)
    return false;
  const std::size_t Before = Changes.size();
  for (const Change *Another : More.Changes)
    if (!llvm::is_contained(Changes, Another))
      Changes.push_back(Another);
  Unknown = More.Unknown || Changes.size() > MaxListed;
  if (Unknown)
    Changes.clear();
  return Unknown || Changes.size() != Before;
}

Values::History &Values::historyOf(const Path &Storage) {
  const auto [Entry, New] = Histories.try_emplace(&Storage);
  History &Past = Entry->second;
  if (!New)
    return Past;
  Past.All = Code.paths().changesOf(Storage);
  if (Past.All.empty() || (Past.All.size() == 1 && Past.All.front()->Declares))
    return Past;
  const Graph &Flow = Code.graph();
  Past.Maker = &Code.callableOf(Past.All.front()->Site);
  for (const Change *Listed : Past.All) {
    Past.InBlock[&Flow.blockOf(Listed->Site)].push_back(Listed);
    if (Past.Maker != &Code.callableOf(Listed->Site))
      Past.Maker = nullptr;
  }
  for (auto &[Where, Listed] : Past.InBlock)
    std::ranges::sort(Listed, {}, [&](const Change *Made) {
      return std::pair(Flow.pointOf(Made->Site).Step, Made);
    });
  return Past;
}

/// Works out the blocks from which Start is reached with no change, and remembers them all, so that
/// all the uses of a path together cost no more than the code in which it is live.
Definitions Values::atEntry(History &Past, const Block &Start) {
  if (const auto [Entry, New] = Past.AtEntry.try_emplace(&Start); !New)
    return Entry->second;
  llvm::SmallVector<const Block *> Region{&Start};
  for (std::size_t Next = 0; Next < Region.size(); ++Next)
    for (const Block *From : Region[Next]->Previous)
      if (From->Reachable && !Past.InBlock.contains(From) && Past.AtEntry.try_emplace(From).second)
        Region.push_back(From);
  const llvm::SmallPtrSet<const Block *, 16> Open(Region.begin(), Region.end());
  const auto AtExit = [&](const Block &From) {
    const auto Listed = Past.InBlock.find(&From);
    return Listed != Past.InBlock.end() ? Definitions{{Listed->second.back()}}
                                        : Past.AtEntry.lookup(&From);
  };
  for (const Block *Member : Region) {
    Definitions Arriving{.Unknown = !Code.spend(1 + Member->Previous.size())};
    if (Member->Number == 0)
      Arriving.add({{nullptr}});
    for (const Block *From : Member->Previous)
      if (From->Reachable)
        Arriving.add(AtExit(*From));
    Past.AtEntry[Member] = std::move(Arriving);
  }
  while (!Region.empty()) {
    const Block *Member = Region.pop_back_val();
    const Definitions Leaving = AtExit(*Member);
    for (const Block *To : Member->Next)
      if (Open.contains(To) && Past.AtEntry[To].add(Leaving))
        Region.push_back(To);
  }
  return Past.AtEntry.lookup(&Start);
}

Definitions Values::reaching(const Path &Storage, const Stmt *At) {
  History &Past = historyOf(Storage);
  if (Past.InBlock.empty())
    return {{Past.All.empty() ? nullptr : Past.All.front()}, Code.isExhausted()};
  if (Past.Maker != &Code.callableOf(At) || Code.isExhausted())
    return {.Unknown = true};
  const Graph &Flow = Code.graph();
  const Point Use = Flow.pointOf(At);
  if (const auto Listed = Past.InBlock.find(Use.In); Listed != Past.InBlock.end()) {
    const auto *Later = partition_point(Listed->second, [&](const Change *Earlier) {
      return Flow.pointOf(Earlier->Site).Step < Use.Step;
    });
    if (Later != Listed->second.begin())
      return {{Later[-1]}};
  }
  return atEntry(Past, *Use.In);
}

Definitions Values::reaching(const Expr *Use) {
  const Path *Storage = Code.paths().of(Use);
  return Storage ? reaching(*Storage, bare(Use)) : Definitions{.Unknown = true};
}

const Expr *partOf(const Expr *Initialiser, const Path &Whole, const Path &Part,
                   const ASTContext &Context) {
  if (&Part == &Whole || !Part.Parent)
    return &Part == &Whole ? Initialiser : nullptr;
  const auto *List = as<InitListExpr>(partOf(Initialiser, Whole, *Part.Parent, Context));
  const Expr *Given = nullptr;
  if (List && Part.Last == Path::Step::Element && List->getType()->isArrayType()) {
    const auto Position = Part.Index ? integerValue(Part.Index, Context) : 0;
    Given = Position >= 0 && Position < List->getNumInits() ? List->getInit(*Position) : nullptr;
  } else if (List) {
    forEachField(*List, [&](const FieldDecl &Field, const Expr *Value) {
      Given = &Field == Part.Named ? Value : Given;
    });
  }
  return Given;
}

/// Null if no expression gives it.
const Expr *Values::valueGiven(const Change *Last, const Path &Storage) {
  if (Last)
    return Last->How == Change::Kind::Set && Last->Value
               ? partOf(Last->Value, *Last->Target, Storage, Code.context())
               : nullptr;
  // The parameter of a lambda that is called in one place has that call's argument.
  const auto *Parameter = dyn_cast_or_null<ParmVarDecl>(Storage.Named);
  const Callable *Closure =
      Parameter ? Code.callableFor(dyn_cast<Decl>(Parameter->getDeclContext())) : nullptr;
  const auto Uses = Closure ? Code.usesOf(*Closure) : llvm::ArrayRef<Body::Operand>();
  return Uses.size() == 1 && Uses.front().Number == Receiver
             ? Uses.front().Of->argument(static_cast<int>(Parameter->getFunctionScopeIndex()))
             : nullptr;
}

const Expr *Values::valueOf(const Expr *E) {
  // The entry comes first, since a variable may be initialised from itself.
  if (const auto [Entry, New] = Known.try_emplace(E, E); !New)
    return Entry->second;
  llvm::SmallVector<const Expr *> Chain;
  const Expr *Value = E;
  for (bool New = true; New;) {
    const Path *Storage = namedBy(Value) ? Code.paths().of(Value) : nullptr;
    if (!Storage || !Storage->isAutomatic() || Value->getType()->isArrayType())
      break;
    const Definitions Last = reaching(*Storage, Value);
    const Expr *Given =
        Last.Changes.size() == 1 ? valueGiven(Last.Changes.front(), *Storage) : nullptr;
    if (!Given)
      break;
    Chain.push_back(Value);
    const auto [Entry, Unseen] = Known.try_emplace(bare(Given), bare(Given));
    Value = Entry->second;
    New = Unseen;
  }
  for (const Expr *Link : Chain)
    Known[Link] = Value;
  return Value;
}

llvm::SmallVector<const Expr *, 2> Values::sourcesOf(const Expr *E) {
  llvm::SmallVector<const Expr *, 2> Sources;
  llvm::SmallPtrSet<const Expr *, 8> Seen;
  for (llvm::SmallVector<const Expr *, 4> Pending{E}; !Pending.empty();) {
    const Expr *Next = bare(Pending.pop_back_val());
    if (!Next || !Seen.insert(Next).second)
      continue;
    const auto *Comma = dyn_cast<BinaryOperator>(Next);
    if (const auto *Choice = dyn_cast<AbstractConditionalOperator>(Next)) {
      Pending.append({Choice->getFalseExpr(), Choice->getTrueExpr()});
      continue;
    }
    if (assignmentOf(Next).Plain || (Comma && Comma->isCommaOp())) {
      Pending.push_back(Comma ? Comma->getRHS() : assignmentOf(Next).Value);
      continue;
    }
    const bool IsLocal = namedBy(Next) && isAutomatic(storageOf(Next)) &&
                         !Next->getType()->isArrayType() && Code.spend();
    const Definitions Last = IsLocal ? reaching(Next) : Definitions{.Unknown = true};
    bool StandsForItself = Last.Unknown;
    for (const Change *Listed : Last.Changes) {
      const Expr *Given = valueGiven(Listed, *Code.paths().of(Next));
      Pending.push_back(Given);
      const bool IsUnset = Listed && Listed->Declares && !Listed->Value &&
                           !isa_and_nonnull<ObjCForCollectionStmt>(Code.parent(Listed->Site));
      StandsForItself |= !Given && !IsUnset;
    }
    if (StandsForItself)
      Sources.push_back(Next);
  }
  return Sources;
}

const Expr *Values::constantOf(const Expr *E) {
  const Path *Storage = Code.paths().of(E);
  if (!Storage || Storage->Indirect || !isConstObject(Storage->variable()->getType()))
    return nullptr;
  return partOf(Code.initialiserOf(*Storage->variable()), *Storage->Root, *Storage, Code.context());
}

const Change *Values::storeOf(const Expr *E) {
  for (;;) {
    E = Code.wrapped(E);
    const auto *Outer = dyn_cast_or_null<Expr>(Code.parent(E));
    for (const Stmt *Site : {E, Outer})
      for (const Change *Listed : Code.paths().changesAt(Site))
        if (Listed->How == Change::Kind::Set && Listed->Value == E)
          return Listed;
    const Body::Operand Given = Code.operandOf(E);
    const auto *Choice = dyn_cast_or_null<AbstractConditionalOperator>(Outer);
    const bool IsHandedOn =
        Given.Of && Given.Of->isLibrary() &&
        (Given.Of->isConstruction() ? Given.Of->written() == 1
                                    : Given.Of->returns("argument") && Given.Of->source() == E);
    if (IsHandedOn)
      E = Given.Of->Site;
    else if (isa_and_nonnull<ExplicitCastExpr>(Outer) || (Choice && Choice->getCond() != E))
      E = Outer;
    else
      return nullptr;
  }
}

llvm::ArrayRef<Values::Copy> Values::copiesOf(const ValueDecl *Local) {
  const auto [Entry, New] = Copies.try_emplace(Local);
  for (const Expr *Use : New ? Code.references(Local) : llvm::ArrayRef<const Expr *>())
    if (const Change *Store = storeOf(Use))
      Entry->second.emplace_back(Use, Store);
  return Entry->second;
}

llvm::SmallVector<const Change *, 2> Values::storesOf(const VarDecl &Local, const Stmt *After) {
  llvm::SmallVector<const Change *, 2> Stores;
  for (const auto &[Use, Store] : copiesOf(&Local))
    if (Code.spend() && Code.graph().canFollow(After, Use))
      Stores.push_back(Store);
  return Stores;
}

llvm::SmallVector<const Change *, 2> Values::storesOf(const Expr *E) {
  const Change *First = storeOf(E);
  if (!First)
    return {};
  llvm::SmallVector<const Change *, 2> Stores{First};
  if (const auto *Local = dyn_cast_or_null<ValueDecl>(First->Target->Named);
      Local && First->Target->isAutomatic())
    for (const auto &[Use, Store] : copiesOf(Local))
      if (Code.spend() && reaching(Use).mayBe(First))
        Stores.push_back(Store);
  return Stores;
}

bool Values::areEqual(const Expr *First, const Expr *Second) {
  if (!isSame(First, Second, Code.context()) ||
      First->HasSideEffects(Code.context(), /*IncludePossibleEffects=*/false))
    return false;
  return llvm::all_of(Code.all<Expr>(First), [&](const Expr *Part) {
    const Path *Storage = Part == bare(Part) && Part->isGLValue() ? Code.paths().of(Part) : nullptr;
    if (!Storage)
      return true;
    const Definitions Before = reaching(*Storage, First);
    const Definitions After = reaching(*Storage, Second);
    return !Before.Unknown && !After.Unknown &&
           std::ranges::is_permutation(Before.Changes, After.Changes);
  });
}

bool Values::agreesWithGuardsOf(const Stmt *S, const Block &From, const Block &To) {
  const auto Contradicts = [&](const Guard &Later) {
    return !Later.Case && Code.graph().anyGuard(S, [&](const Guard &Earlier) {
      return !Earlier.Case && Earlier.Holds != Later.Holds && Earlier.Test != Later.Test &&
             areEqual(Earlier.Test, Later.Test);
    });
  };
  return llvm::none_of(splitGuard(From.guardTo(To)), Contradicts);
}

bool Values::dependsOn(const Expr *E, llvm::function_ref<bool(const Expr *)> Test) {
  llvm::SmallPtrSet<const Stmt *, 8> Seen;
  for (llvm::SmallVector<const Stmt *> Pending{E}; !Pending.empty();)
    for (const Expr *Part : Code.all<Expr>(Pending.pop_back_val())) {
      if (!Code.spend() || !Code.isEvaluated(Part))
        continue;
      if (Test(Part))
        return true;
      const VarDecl *Variable = isa<DeclRefExpr>(Part) ? variableOf(Part) : nullptr;
      const Path *Field = isa<MemberExpr>(Part) ? Code.paths().of(Part) : nullptr;
      if (!isAutomatic(Variable) && !(Field && Field->isAutomatic()))
        continue;
      if (isLocal(Variable) && Variable->getType()->isReferenceType() &&
          Seen.insert(Variable->getInit()).second)
        Pending.push_back(Variable->getInit());
      // What has been put in a part of it counts too, so this goes by order and not by definitions.
      const Path *Whole = Field ? Field : Code.paths().of(Variable);
      for (const Path *Contents : Code.paths().contentsOf(*Whole))
        for (const Change *Listed : Code.paths().changesOfShape(*Contents))
          if (!Seen.contains(Listed->Site) && Code.spend() &&
              (Listed->Declares || Code.graph().canFollow(Listed->Site, Part))) {
            Seen.insert(Listed->Site);
            Pending.push_back(Listed->Site);
          }
    }
  return false;
}

const Expr *Values::inputOf(const Expr *E, llvm::function_ref<bool(const Expr *)> Ignored) {
  const Expr *Input = nullptr;
  dependsOn(E, [&](const Expr *Part) {
    const VarDecl *Variable = isa<DeclRefExpr>(Part) ? variableOf(Part) : nullptr;
    if (isa<CXXThisExpr>(Part)) {
      // A static member may be named through `this`, which then gives nothing.
      const auto *Member = dyn_cast_or_null<MemberExpr>(Code.consumer(Part));
      Input = !Member || Member->getMemberDecl()->isCXXInstanceMember() ? Part : nullptr;
    } else if (isa_and_nonnull<ParmVarDecl, ImplicitParamDecl>(Variable)) {
      const Callable *Taker = Code.callableFor(dyn_cast<Decl>(Variable->getDeclContext()));
      const bool OfInnerClosure = Taker && Taker->Creation && !Code.contains(Taker->Root, E);
      Input = OfInnerClosure ? nullptr : Part;
    }
    if (Input && Ignored && Ignored(Input))
      Input = nullptr;
    return Input != nullptr;
  });
  return Input;
}

} // namespace stringent
