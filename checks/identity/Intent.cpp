#include "checks/identity/Intent.h"

#include "checks/semantic/Strings.h"
#include "checks/semantic/Values.h"

namespace stringent {
namespace {

/// Stands for a string as it is written, past the indexing and the offsets that read it.
using Spelt = std::pair<const ValueDecl *, std::string>;

Spelt spellingOf(Function &Code, const Expr *String) {
  return {holderOf(String), Code.describe(String)};
}

/// What a function does with its strings, by how they are spelt.
class Handling {
public:
  struct Release {
    const Stmt *Site = nullptr;
    /// What it is replaced with, if anything.
    const Expr *Value = nullptr;
    bool Frees = false;
  };

  explicit Handling(Function &Code) : Code(Code) {
    for (const Expr *E : Code.all<Expr>()) {
      noteRelease(E);
      noteMeeting(E);
    }
  }

  std::map<Spelt, llvm::SmallVector<Release, 1>> Releases;
  std::set<std::pair<Spelt, Spelt>> Meetings;

private:
  bool isString(const Expr *E) const {
    return E &&
           (isStringPointer(Code.unit(), bare(E)->getType()) || bare(E)->getType()->isObjCIdType());
  }

  void add(const Expr *String, Release How) {
    if (isString(String))
      Releases[spellingOf(Code, String)].push_back(How);
  }

  void noteRelease(const Expr *E) {
    const Call *Invocation = Code.callAt(E);
    const auto *Message = dyn_cast<ObjCMessageExpr>(E);
    if (const auto *Delete = dyn_cast<CXXDeleteExpr>(E))
      add(Delete->getArgument(), {E, nullptr, true});
    else if (Invocation && Invocation->has(Trait::Frees))
      add(Invocation->argument(Trait::Frees), {E, nullptr, true});
    else if (Message && llvm::is_contained({OMF_copy, OMF_retain}, Message->getMethodFamily()))
      add(Invocation->Object, {E});
    // A function of the project that takes only a writable string, and returns nothing, frees it.
    else if (Invocation && !Invocation->isLibrary() && Invocation->size() == 1 &&
             E->getType()->isVoidType() && Invocation->mayWrite(0))
      add(Invocation->argument(0), {E});
    else if (const Assignment Store = assignmentOf(E);
             Store.Plain && !isAutomatic(namedBy(Store.Target)) &&
             (Store.Target->getType()->isObjCObjectPointerType() || Code.callOf(Store.Value)))
      add(Store.Target, {E, Store.Value});
  }

  /// The string, and the one that it is a cursor into.
  void addNames(const Expr *String, llvm::SmallVectorImpl<Spelt> &Names) {
    if (!isString(String) || as<StringLiteral>(String))
      return;
    Names.push_back(spellingOf(Code, String));
    const VarDecl *Cursor = variableOf(String);
    if (const Expr *Inner = isCharacters(bare(String)->getType()) ? innerOf(String) : nullptr)
      addNames(isCharacter(Inner->getType()) ? innerOf(Inner) : Inner, Names);
    else if (isLocal(Cursor) && Cursor->hasInit() && namedBy(Cursor->getInit()) &&
             isString(Cursor->getInit()))
      Names.push_back(spellingOf(Code, Cursor->getInit()));
  }

  void noteMeeting(const Expr *E) {
    llvm::SmallVector<Spelt, 4> Names;
    const Call *Invocation = Code.callAt(E);
    const auto *Binary = dyn_cast<BinaryOperator>(E);
    if (Invocation && !Invocation->prints() &&
        !Invocation->parameterType(std::max(Invocation->size() - 1, 0)).isNull()) {
      for (const int Number : Invocation->operands())
        addNames(Invocation->argument(Number), Names);
    } else if (Binary && (Binary->isRelationalOp() || Binary->getOpcode() == BO_Sub) &&
               isString(Binary->getLHS())) {
      addNames(Binary->getLHS(), Names);
      addNames(Binary->getRHS(), Names);
    }
    meet(Names);
    if (Code.statementOf(E) != E)
      return;
    // The characters of both are read in one statement, or kept in locals for one that follows.
    Names.clear();
    const auto AddRead = [&](const Expr *Part) {
      if (Part == bare(Part) && isCharacter(Part->getType()) && innerOf(Part))
        addNames(innerOf(Part), Names);
    };
    for (const Expr *Part : Code.all<Expr>(E)) {
      AddRead(Part);
      if (isa<DeclRefExpr>(Part) && Part->getType()->isIntegerType() && Code.spend())
        llvm::for_each(Code.all<Expr>(Code.valueOf(Part)), AddRead);
    }
    meet(Names);
  }

  void meet(llvm::ArrayRef<Spelt> Names) {
    for (const Spelt &First : Names)
      for (const Spelt &Second : Names)
        if (First < Second && Code.spend())
          Meetings.emplace(First, Second);
  }

  Function &Code;
};

} // namespace

/// The block that runs only when the two differ, or only when they do not; or null.
static const Block *outcomeOf(Function &Code, const BinaryOperator &Comparison, bool Equal) {
  const Block &Tester = Code.graph().blockOf(&Comparison);
  for (const Block *Next : Tester.Next)
    for (const Guard &Known : splitGuard(Tester.guardTo(*Next)))
      if (Known.Test == &Comparison &&
          (Known.Holds == (Comparison.getOpcode() == BO_EQ)) == Equal && Next->onlyEntry())
        return Next;
  return nullptr;
}

/// Whether the comparison sets a flag on which it depends that the string is freed.
static bool setsFlagFor(Function &Code, const BinaryOperator &Comparison, const Stmt *Free) {
  const auto IsSetByIt = [&](const Change *Store) {
    return Store->How == Change::Kind::Set &&
           (Code.contains(Store->Value, &Comparison) ||
            (integerValue(Store->Value, Code.context()) &&
             Code.graph().anyGuard(Store->Site,
                                   [&](const Guard &Known) { return Known.Test == &Comparison; })));
  };
  return Code.graph().anyGuard(Free, [&](const Guard &Known) {
    const Path *Flag = Code.paths().of(relationOf(Known).Left);
    return Flag && llvm::any_of(Code.paths().changesOfShape(*Flag), IsSetByIt);
  });
}

static bool guardsOwnership(Function &Code, const BinaryOperator &Comparison, const Expr *Owned,
                            const Expr *Other) {
  const auto &Releases = Code.indexed<Handling>().Releases;
  const auto Entry = Releases.find(spellingOf(Code, Owned));
  const Block *Differ = outcomeOf(Code, Comparison, /*Equal=*/false);
  const bool IsLiteral = as<StringLiteral>(Other) || as<ObjCStringLiteral>(Other);
  const auto IsOther = [&](const Expr *Part) { return isSame(Part, Other, Code.context()); };
  const auto Depends = [&](const Handling::Release &Done) {
    if (!Code.spend() || (IsLiteral && !Done.Frees) ||
        (Done.Value && llvm::none_of(Code.all<Expr>(Done.Value), IsOther)))
      return false;
    // After an early exit on a literal, a free is only the tidying up.
    const bool IsInBranch =
        Differ && Code.graph().dominates(*Differ, Code.graph().blockOf(Done.Site)) &&
        (!IsLiteral || Code.contains(Code.parent(Code.statementOf(&Comparison)), Done.Site));
    // It may be only one of the reasons for the free, as in `i == 0 || a[i] != a[i - 1]`.
    const Stmt *Choice = Code.parent(Code.statementOf(&Comparison));
    const auto *Either = dyn_cast_or_null<BinaryOperator>(Code.consumer(&Comparison));
    const bool IsOneReason =
        Comparison.getOpcode() == BO_NE && Either && Either->getOpcode() == BO_LOr &&
        isa_and_nonnull<IfStmt, SwitchStmt>(Choice) && Code.contains(Choice, Done.Site);
    return IsInBranch ||
           (Done.Frees && !IsLiteral && (IsOneReason || setsFlagFor(Code, Comparison, Done.Site)));
  };
  return Entry != Releases.end() && llvm::any_of(Entry->second, Depends);
}

/// As in `if (text != buffer) strcpy(buffer, text)`, where a macro may have put in a literal.
static bool guardsCopy(Function &Code, const BinaryOperator &Comparison) {
  const auto *If = dyn_cast_or_null<IfStmt>(Code.consumer(&Comparison));
  const auto IsSide = [&](const Expr *Operand) {
    return isSame(Operand, Comparison.getLHS(), Code.context()) ||
           isSame(Operand, Comparison.getRHS(), Code.context());
  };
  return If && Comparison.getOpcode() == BO_NE && Comparison.getOperatorLoc().isMacroID() &&
         llvm::any_of(Code.callsWithin(If->getThen()), [&](const Call &Copier) {
           return IsSide(Copier.argument(Trait::Into)) && IsSide(Copier.argument(Trait::Copies));
         });
}

bool guardsOwnership(Function &Code, const BinaryOperator &Comparison) {
  return guardsCopy(Code, Comparison) ||
         guardsOwnership(Code, Comparison, Comparison.getLHS(), Comparison.getRHS()) ||
         guardsOwnership(Code, Comparison, Comparison.getRHS(), Comparison.getLHS());
}

bool meetElsewhere(Function &Code, const BinaryOperator &Comparison) {
  const Spelt Left = spellingOf(Code, Comparison.getLHS());
  const Spelt Right = spellingOf(Code, Comparison.getRHS());
  if (Code.indexed<Handling>().Meetings.contains(std::minmax(Left, Right)))
    return true;
  // A shortcut: where the addresses differ, the next thing is to compare one side's text.
  const Block *Differ = outcomeOf(Code, Comparison, /*Equal=*/false);
  const auto *Either = dyn_cast_or_null<BinaryOperator>(Code.consumer(&Comparison));
  const auto Compares = [&](const Call &Test) {
    return Test.has(Trait::Compares) && llvm::any_of(Test.operands(), [&](int Number) {
             const Expr *Side = Test.argument(Number);
             return Side && llvm::is_contained({Left, Right}, spellingOf(Code, Side));
           });
  };
  return Differ && Either && Either->isLogicalOp() &&
         llvm::any_of(Code.callsWithin(Either->getRHS()), Compares);
}

bool isDerivedFromOther(Function &Code, const Expr *Left, const Expr *Right) {
  const auto IsMadeOf = [&](const Expr *Side, const Expr *Other) {
    const auto IsOther = [&](const Expr *E) { return isSame(E, Other, Code.context()); };
    if (const Call *Maker = Code.callOf(Code.valueOf(Side)))
      return !Maker->returns("fresh") && !Maker->has(Trait::Duplicates) &&
             llvm::any_of(Maker->Arguments, IsOther) &&
             !(Maker->returns("interned") && as<StringLiteral>(Other));
    const VarDecl *Local = variableOf(Side);
    const auto Interns = [](const Change *Last) {
      return Last && Last->By && Last->By->has(Trait::Interns);
    };
    return isLocal(Local) && IsOther(Local->getInit()) &&
           llvm::any_of(Code.values().reaching(Side).Changes, Interns);
  };
  return IsMadeOf(Left, Right) || IsMadeOf(Right, Left);
}

bool areFromOneList(Function &Code, const Expr *Left, const Expr *Right) {
  const auto ListOf = [&](const Expr *Element) -> const Expr * {
    Element = Code.valueOf(Element);
    const Call *Access = Code.callAt(Element);
    return Access && Access->returns("element") ? Access->Object : rangeOf(Code, namedBy(Element));
  };
  return Left->getType()->isObjCObjectPointerType() &&
         isSame(ListOf(Left), ListOf(Right), Code.context());
}

bool isYounger(Function &Code, const Expr *E, const Expr *Other) {
  const Expr *Value = Code.valueOf(E);
  const Call *Access = Code.callAt(Value);
  const Expr *Storage = Access && Access->returns("characters") ? Access->Object : Value;
  const bool HoldsCharacters = Storage && (Storage->getType()->isArrayType() ||
                                           Code.kindOf(Storage->getType()) == Kind::String);
  const Path *Place = HoldsCharacters ? Code.paths().of(Storage) : nullptr;
  const auto *Given = dyn_cast_or_null<ParmVarDecl>(variableOf(Code.valueOf(Other)));
  const auto IsInLocalArray = [&](const Change *Move) {
    const VarDecl *Array = Move->Value ? variableOf(baseOf(Move->Value)) : nullptr;
    return Move->How == Change::Kind::Step ||
           (isLocal(Array) && Array->getType()->isArrayType() &&
            Code.context().hasSameUnqualifiedType(elementOf(Array->getType(), Code.context()),
                                                  Place->variable()->getType()->getPointeeType()));
  };
  // A cursor that only ever goes through a local array leads to that array.
  const bool IsOwn = Place && isLocal(Place->variable()) &&
                     (Place->isAutomatic() ||
                      (Place->variable()->getType()->isPointerType() && Place->Parent &&
                       Place->Parent->Parent == Place->Root &&
                       llvm::all_of(Code.paths().changesOfShape(*Place->Root), IsInLocalArray)));
  return IsOwn && Given && !Given->getType()->isReferenceType() &&
         llvm::is_contained(parametersOf(Code.owner()), Given) && Code.paths().isFixed(Given);
}

/// Whether no use of the variable before Use could have given its value to anything else.
static bool staysPrivate(Function &Code, const VarDecl &Local, const Expr *Use) {
  return llvm::all_of(Code.references(&Local), [&](const Expr *Name) {
    const Stmt *Consumer = Code.consumer(Name);
    const auto *Binary = dyn_cast_or_null<BinaryOperator>(Consumer);
    const auto [Taker, Number] = Code.operandOf(Name);
    const bool IsOnlyRead = Taker && Taker->isLibrary() && !Taker->lists(Trait::Stores, Number) &&
                            !Taker->Site->getType()->isAnyPointerType() &&
                            (isCharacters(Name->getType()) || Number == Receiver);
    const bool IsOnlyTested =
        !isa_and_nonnull<Expr, DeclStmt>(Consumer) ||
        (isa<UnaryOperator>(Consumer) && !addressedBy(cast<Expr>(Consumer))) ||
        (Binary && (Binary->isComparisonOp() || Binary->getLHS() == Name));
    return Code.spend() && (IsOnlyRead || IsOnlyTested || Code.contains(Use, Name) ||
                            !Code.graph().canFollow(Name, Use));
  });
}

Operand operandOf(Function &Code, Facts &Out, const Expr *E, const Expr *Use, const Expr *Other) {
  const VarDecl *Variable = variableOf(E);
  const QualType Type = strip(E)->getType();
  const bool IsReadOnly = isCharacters(Type) &&
                          Type->getPointeeOrArrayElementType()->isCharType() &&
                          (Type->isArrayType() || !givesWriteAccess(Type));
  const Call *Maker = Code.callOf(Code.valueOf(E));
  const bool MayBeNew =
      Maker && (Maker->isOwn() || Maker->returns("fresh") || Maker->has(Trait::Duplicates));
  return {Origins(Code, Out).of(E),
          Flags<Operand::Trait>()
              .addIf(isa_and_nonnull<ParmVarDecl>(Variable), Operand::Trait::Parameter)
              .addIf(IsReadOnly, Operand::Trait::ReadOnly)
              .addIf(MayBeNew && (!Variable || staysPrivate(Code, *Variable, Use)),
                     Operand::Trait::Unshared)
              .addIf(Other && isYounger(Code, E, Other), Operand::Trait::Younger)
              .addIf(Type->isObjCObjectPointerType() && Code.kindOf(Type) == Kind::Handle,
                     Operand::Trait::Object)};
}

} // namespace stringent
