#include "checks/utf8/Reads.h"

#include "checks/analysis/Constants.h"
#include "checks/analysis/Strings.h"

namespace stringent {

/// Up to this many bytes, a walk costs about as much as a call.
static constexpr std::uint64_t ShortText = 128;

bool isShort(Unit &U, const Body &Code, const Expr *String) {
  const Expr *Value = Code.valueOf(String);
  // A variable may be initialised from itself.
  llvm::SmallPtrSet<const Expr *, 4> Seen;
  while (isCharacters(Value->getType()) && !Value->getType()->isArrayType() && innerOf(Value) &&
         Seen.insert(Value).second)
    Value = Code.valueOf(innerOf(Value));
  if (const VarDecl *Variable = variableOf(Value);
      Variable && isStatic(Variable) && Variable->getAnyInitializer() &&
      (isConstObject(Variable->getType(), U.Context) || Code.changes(Variable).empty()))
    Value =
        Variable->getType()->isArrayType() ? Value : stringOf(Code, Variable->getAnyInitializer());
  if (const auto Text = constantText(U, Code, stringOf(Code, Value)))
    return Text->Units <= ShortText;
  const std::uint64_t Size =
      Value->getType()->isArrayType() ? sizeOf(Value->getType(), U.Context) : 0;
  return Size > 1 && Size <= ShortText / 2;
}

static void addModelled(const Call &One, Reach How, const ASTContext &Context,
                        llvm::SmallVectorImpl<Read> &Reads) {
  Read Found{One.Site, &One, One.Known, "",
             One.argument(How == Reach::ToOffset ? Trait::Walks : Trait::Scans)};
  if (!Found.String)
    return;
  if (How == Reach::ToOffset) {
    Found.Cursor = One.argument(Trait::Moves);
    for (const int Number : One->numbers(Trait::Offset))
      if (const Expr *Offset = One.argument(Number); Offset && !isa<CXXDefaultArgExpr>(Offset) &&
                                                     Offset->getType()->isIntegerType() &&
                                                     !isCharacter(strip(Offset)->getType())) {
        Found.Amount = Offset;
        Reads.push_back(Found);
      }
    return;
  }
  const Expr *Limit = One.argument(Trait::Limit);
  if (isa_and_nonnull<CXXDefaultArgExpr>(Limit))
    Limit = nullptr;
  const auto Value = integerValue(Limit, Context);
  Found.Amount = Value ? nullptr : Limit;
  if ((Found.Amount != nullptr) == (How == Reach::ToLimit) && !(Value && *Value >= 0))
    Reads.push_back(Found);
}

static void addSummarised(Unit &U, const Call &One, Reach How, llvm::SmallVectorImpl<Read> &Reads) {
  const int Count = std::min(One.size(), cost::MaxArguments);
  for (int String = Receiver; String < Count; ++String) {
    const Expr *Argument = One.argument(String);
    if (!Argument || !(holdsText(U, Argument->getType()) ||
                       (String == 0 && Argument->getType()->isTypedefNameType())))
      continue;
    Read Found{One.Site, &One, One.Known, "", Argument, nullptr, nullptr, String, cost::Scans};
    if (How == Reach::ToEnd && One.Site->getType()->isIntegerType())
      Reads.push_back(Found);
    for (int Other = 0; Other < Count && How != Reach::ToEnd; ++Other) {
      const QualType Type = One.argument(Other)->getType();
      if (Other == String ||
          !(Type->isIntegerType() || (How == Reach::ToLimit && isCharacters(Type))) ||
          (How == Reach::ToLimit && !One.Site->getType()->isIntegerType()))
        continue;
      Found.Amount = One.argument(Other);
      Found.Needs = How == Reach::ToOffset ? cost::walksTo(Other) : cost::scansTo(Other);
      Reads.push_back(Found);
    }
  }
}

static void addMacro(Unit &U, const Body &Code, const Stmt *S, llvm::SmallVectorImpl<Read> &Reads) {
  const SourceLocation Start = U.Sources.getExpansionLoc(S->getBeginLoc());
  const auto Found = U.Hidden.macros().find(Start);
  if (Found == U.Hidden.macros().end() ||
      U.Sources.getExpansionLoc(Code.parent(S)->getBeginLoc()) == Start)
    return;
  const HiddenCode::Expansion &Macro = Found->second;
  const auto Argument = [&](Trait Which) -> const Expr * {
    const auto Number = Macro.Known->number(Which);
    if (!Number || *Number < 0 || std::cmp_greater_equal(*Number, Macro.Arguments.size()))
      return nullptr;
    for (const Expr *E : Code.all<Expr>(S))
      if (SourceRange(U.Sources.getFileLoc(E->getBeginLoc()),
                      U.Sources.getFileLoc(E->getEndLoc())) == Macro.Arguments[*Number])
        return E;
    return nullptr;
  };
  const Read One{S,
                 nullptr,
                 Macro.Known,
                 Macro.Name,
                 Argument(Trait::Walks),
                 Argument(Trait::Offset),
                 Argument(Trait::Moves)};
  if (One.String && One.Amount)
    Reads.push_back(One);
}

void forEachRead(Unit &U, const Body &Code, Reach How,
                 llvm::function_ref<bool(const Read &, const Loop &)> Report) {
  const auto Repeats = [](const Stmt *S) { return isLoop(S) || isa<LambdaExpr, BlockExpr>(S); };
  if (!Code.recursiveCall() && llvm::none_of(Code.nodes(), Repeats))
    return;
  llvm::SmallVector<Read, 4> Reads;
  for (const Call &One : Code.calls()) {
    if (One.summarised() && &One != Code.recursiveCall())
      addSummarised(U, One, How, Reads);
    else
      addModelled(One, How, U.Context, Reads);
  }
  if (How == Reach::ToOffset && !U.Hidden.macros().empty())
    for (const Stmt *S : Code.nodes())
      if (S->getBeginLoc().isMacroID() && Code.parent(S))
        addMacro(U, Code, S, Reads);
  llvm::SmallVector<Loop, 2> Loops;
  const Stmt *Last = nullptr;
  for (Read &One : Reads) {
    if (std::exchange(Last, One.Site) != One.Site)
      Loops = loopsAround(Code, One.Site);
    One.String = stringOf(Code, One.String);
    if (!Loops.empty() && Code.isEvaluated(One.Site) && !isShort(U, Code, One.String))
      std::ignore = llvm::any_of(Loops, [&](const Loop &Repeat) { return Report(One, Repeat); });
  }
}

Draft draftFor(Unit &U, const Body &Code, const Read &One, const Loop &Repeat,
               const llvm::Twine &Fault, Impact Level) {
  Draft Found(U, Code.owner(), One.Site->getBeginLoc(), U.placeOf(One.Site->getSourceRange()),
              Level,
              (One.Made ? One.Made->name() : quoted(One.Macro)) + " " + Fault +
                  (Repeat.isRecursion() ? " at every level, so this recursion"
                                        : " on every iteration, so this loop") +
                  " is quadratic in its length");
  if (const Call *Driver = Repeat.driver())
    Found.note(Driver->Site, Repeat.isRecursion() ? "the function calls itself here"
                                                  : Driver->name() + " runs it for each element");
  else
    Found.note(Repeat.statement(), "the loop starts here");
  if (One.Needs != 0)
    Found.ifShows(U.node(Question::Cost, One.Made->Callee, One.StringNumber), One.Needs);
  return Found;
}

bool isRefilled(const Body &Code, const Expr *String, const Loop &Repeat) {
  // `line + 2` and `&line[2]` lie in `line`.
  if (const Expr *Whole = String->isPRValue() ? innerOf(String) : nullptr) {
    Whole = bare(isCharacter(Whole->getType()) && innerOf(Whole) ? innerOf(Whole) : Whole);
    return isRefilled(Code, Whole, Repeat);
  }
  if (!isCharacters(String->getType()) || (String->getType()->isPointerType() &&
                                           String->getType()->getPointeeType().isConstQualified()))
    return false;
  const auto Empties = [&](const BinaryOperator *Store) {
    const auto *First = as<ArraySubscriptExpr>(Store->getLHS());
    return Store->getOpcode() == BO_Assign && First &&
           integerValue(First->getIdx(), Code.context()) == 0 &&
           integerValue(Store->getRHS(), Code.context()) == 0 &&
           isSame(First->getBase(), String, Code.context()) && Repeat.repeats(Store);
  };
  return llvm::any_of(Code.all<BinaryOperator>(Repeat.statement()), Empties) ||
         llvm::any_of(Code.callsWithin(Repeat.statement()), [&](const Call &One) {
           const bool Fills = isSame(One.argument(Trait::Into), String, Code.context());
           // A callback that is given the whole record is there to read more into it.
           const bool CallsBack = !One.function() && isa<CallExpr>(One.Site) &&
                                  isa<MemberExpr>(String) &&
                                  llvm::any_of(One.Arguments, [&](const Expr *Argument) {
                                    return isSame(Argument, baseOf(String), Code.context());
                                  });
           // A function of the project is taken to fill an array only if it is told the size.
           const bool Sized = llvm::any_of(One.Arguments, [&](const Expr *Argument) {
             return String->getType()->isArrayType() &&
                    integerValue(Argument, Code.context()) ==
                        static_cast<std::int64_t>(sizeOf(String->getType(), Code.context()));
           });
           const bool Reads = (One.InLibrary || Sized) && One->empty() && One.size() != 0 &&
                              isSame(One.argument(0), String, Code.context()) &&
                              !One.parameterType(0).isNull() &&
                              One.parameterType(0)->isPointerType() &&
                              !One.parameterType(0)->getPointeeType().isConstQualified();
           return Repeat.repeats(One.Site) && (Fills || CallsBack || Reads);
         });
}

bool goesBackwards(const Body &Code, const Expr *E, const Loop &Repeat) {
  return llvm::any_of(Code.all<DeclRefExpr>(E), [&](const DeclRefExpr *Use) {
    return llvm::any_of(Repeat.changes(namedBy(Use)), [](const Expr *Change) {
      const auto *Unary = dyn_cast<UnaryOperator>(Change);
      const auto *Binary = dyn_cast<BinaryOperator>(Change);
      return (Unary && Unary->isDecrementOp()) || (Binary && Binary->getOpcode() == BO_SubAssign);
    });
  });
}

bool advances(const Body &Code, const Loop &Repeat, const ValueDecl *Variable) {
  // A pointer to a record steps through a list, not through text.
  if (!Variable || (Variable->getType()->isPointerType() &&
                    Variable->getType()->getPointeeType()->isRecordType()))
    return false;
  if (Repeat.declares(Variable))
    return Repeat.isRecursion() && isa<ParmVarDecl>(Variable) &&
           Code.mentions(Repeat.driver()->argument(static_cast<int>(
                             cast<ParmVarDecl>(Variable)->getFunctionScopeIndex())),
                         Variable) &&
           (Variable->getType()->isIntegerType() || isCharacters(Variable->getType()));
  const auto FromItself = [&](const Expr *Value) {
    return Code.mentions(Value, Variable) ||
           llvm::any_of(Code.all<DeclRefExpr>(Value), [&](const DeclRefExpr *Use) {
             return Code.valueOf(Use) != Use && Repeat.repeats(Code.valueOf(Use)) &&
                    Code.mentions(Code.valueOf(Use), Variable);
           });
  };
  const auto Changes = Repeat.changes(Variable);
  return !Changes.empty() && llvm::all_of(Changes, [&](const Expr *Change) {
    return !assignmentOf(Change).Plain || FromItself(assignmentOf(Change).Value);
  });
}

} // namespace stringent
