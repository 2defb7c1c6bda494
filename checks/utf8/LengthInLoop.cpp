#include "checks/analysis/Flow.h"
#include "checks/analysis/Strings.h"
#include "checks/utf8/LoopFixes.h"

#include <set>

namespace stringent {

/// Whether E is a variable that the loop moves along, give or take an offset.
static bool tracksLoop(const Body &Code, const Loop &Repeat, const Expr *E) {
  if (const auto *Binary = as<BinaryOperator>(E); Binary && Binary->isAdditiveOp())
    return tracksLoop(Code, Repeat, Binary->getLHS()) || tracksLoop(Code, Repeat, Binary->getRHS());
  if (const auto *Unary = as<UnaryOperator>(E); Unary && Unary->isIncrementDecrementOp())
    E = Unary->getSubExpr();
  return advances(Code, Repeat, namedBy(E));
}

/// Whether the count is the bound that a counter or a cursor of the loop runs up to.
static bool boundsLoop(const Body &Code, const Stmt *Count, const Loop &Repeat) {
  if (llvm::none_of(Repeat.exits(), [&](const Expr *Exit) { return Code.contains(Exit, Count); }))
    return false;
  for (const auto *Side = cast<Expr>(Count);;) {
    const auto *Outer = dyn_cast_or_null<Expr>(Code.consumer(Side));
    const auto *Binary = dyn_cast_or_null<BinaryOperator>(Outer);
    const bool OnLeft = Binary && Code.contains(Binary->getLHS(), Side);
    if (Binary && Binary->isComparisonOp()) {
      const Expr *Counter = OnLeft ? Binary->getRHS() : Binary->getLHS();
      // A loop that comes down to the count makes fewer passes for a longer string.
      const bool IsFloor =
          Binary->isRelationalOp() && Code.contains(Repeat.condition(), Binary) &&
          OnLeft == (Binary->getOpcode() == BO_LT || Binary->getOpcode() == BO_LE) &&
          goesBackwards(Code, Counter, Repeat);
      return !IsFloor && tracksLoop(Code, Repeat, Counter);
    }
    if (!isa_and_nonnull<CastExpr>(Outer) &&
        !(Binary && (Binary->getOpcode() == BO_Add ||
                     (OnLeft && (Binary->isAdditiveOp() || Binary->isMultiplicativeOp())))))
      return false;
    Side = Outer;
  }
}

/// Whether the length of a short string is a bound too, so that the loop makes few passes.
static bool hasShortBound(Unit &U, const Body &Code, const Loop &Repeat) {
  return llvm::any_of(Code.callsWithin(Repeat.condition()), [&](const Call &One) {
    const Expr *Counted = One.argument(Trait::Scans);
    return Counted && isShort(U, Code, stringOf(Code, Counted)) &&
           boundsLoop(Code, One.Site, Repeat) && !Repeat.varies(Counted);
  });
}

/// Whether the loop goes through that string, by index, by cursor or as its range.
static bool goesThrough(Unit &U, const Body &Code, const Expr *String, const Loop &Repeat) {
  const auto IsString = [&](const Expr *E) {
    return E && isSame(stringOf(Code, E), String, U.Context);
  };
  return IsString(Repeat.range()) ||
         llvm::any_of(Code.all<Expr>(Repeat.statement()), [&](const Expr *E) {
           if (!Repeat.repeats(E))
             return false;
           if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(E))
             return IsString(Subscript->getBase()) && tracksLoop(Code, Repeat, Subscript->getIdx());
           if (const Call *Made = Code.callAt(E); Made && (*Made)->has(Trait::Walks))
             return IsString(Made->argument(Trait::Walks)) && Made->argument(Trait::Offset) &&
                    tracksLoop(Code, Repeat, Made->argument(Trait::Offset));
           const VarDecl *Cursor = isa<DeclRefExpr>(E) ? variableOf(E) : nullptr;
           return isAutomatic(Cursor) && !isa<ParmVarDecl>(Cursor) && !Cursor->isImplicit() &&
                  IsString(Cursor->getInit()) && advances(Code, Repeat, Cursor);
         });
}

/// Whether the loop writes to characters: through Holder, or a terminator anywhere.
static bool writesText(Unit &U, const Body &Code, const ValueDecl *Holder, const Loop &Repeat) {
  return llvm::any_of(Code.within(Repeat.statement()), [&](const Stmt *S) {
    if (const Call *Made = Code.callAt(S))
      return llvm::any_of(Made->Arguments, [&](const Expr *Argument) {
        const QualType Type = Made->parameterType(*Made->numberOf(Argument));
        return holderOf(Argument) == Holder && !Type.isNull() && Type->isPointerType() &&
               !Type->getPointeeType().isConstQualified() &&
               (Made->InLibrary || isCharacters(Type));
      });
    const Assignment Change = assignmentOf(S);
    return Change && isCharacter(Change.Target->getType()) && innerOf(Change.Target) &&
           (holderOf(Change.Target) == Holder || integerValue(Change.Value, U.Context) == 0);
  });
}

/// The variable that moves the start of the string along, as in `p` or `s + i`; or null.
static const ValueDecl *cursorOf(const Body &Code, const Expr *String, const Loop &Repeat) {
  const Expr *Offset = nullptr;
  const Expr *Base = String;
  const auto *Address = as<UnaryOperator>(String);
  if (const auto *Sum = as<BinaryOperator>(String); Sum && Sum->getOpcode() == BO_Add)
    std::tie(Base, Offset) = std::pair(Sum->getLHS(), Sum->getRHS());
  else if (const auto *Element = Address ? as<ArraySubscriptExpr>(Address->getSubExpr()) : nullptr)
    std::tie(Base, Offset) = std::pair(Element->getBase(), Element->getIdx());
  if (!isCharacters(Base->getType()) &&
      !(Base->getType()->isRecordType() && Base->getType().isTriviallyCopyableType(Code.context())))
    return nullptr;
  const ValueDecl *Cursor = namedBy(Offset && !Repeat.varies(Base) ? Offset : Base);
  return isAutomatic(Cursor) && advances(Code, Repeat, Cursor) ? Cursor : nullptr;
}

/// Whether the cursor then skips what a scan has measured, so that no byte is read twice.
static bool skipsMeasured(const Body &Code, const ValueDecl *Cursor, const Loop &Repeat,
                          const Read &Count) {
  const auto Measures = [&](const Expr *E) {
    return llvm::any_of(Code.callsWithin(E), [&](const Call &One) {
      return One.Site == Count.Site || (One->has(Trait::Counts) && Code.mentions(One.Site, Cursor));
    });
  };
  auto Steps = Repeat.changes(Cursor);
  if (Repeat.isRecursion())
    Steps.push_back(Repeat.driver()->Site);
  return llvm::any_of(Steps, [&](const Expr *Change) {
    return (Change != Count.Site && Measures(Change)) ||
           llvm::any_of(Code.all<DeclRefExpr>(Change), [&](const DeclRefExpr *Use) {
             const VarDecl *Step = variableOf(Use);
             return Step && Step != Cursor &&
                    ((Repeat.declares(Step) && Step->hasInit() && Measures(Step->getInit())) ||
                     llvm::any_of(Repeat.changes(Step), Measures));
           });
  });
}

/// Whether the cursor stays inside one string, rather than stepping from record to record.
static bool staysInText(const Body &Code, const ValueDecl *Cursor, const Loop &Repeat,
                        const Read &Count) {
  return llvm::any_of(Repeat.exits(),
                      [&](const Expr *Exit) {
                        return (!Repeat.condition() || Exit == Repeat.condition() ||
                                integerValue(Repeat.condition(), Code.context())) &&
                               Code.mentions(Exit, Cursor) &&
                               (Code.contains(Exit, Count.Site) ||
                                llvm::any_of(Code.all<Expr>(Exit), [](const Expr *E) {
                                  return isCharacter(E->getType()) || isa<CallExpr>(E);
                                }));
                      }) ||
         llvm::all_of(Repeat.changes(Cursor), [&](const Expr *Change) {
           const Expr *Step = assignmentOf(Change).Value;
           return (assignmentOf(Change) && !Step) || integerValue(Step, Code.context()) == 1 ||
                  llvm::any_of(Code.within(Step), [&](const Stmt *S) { return decodes(Code, S); });
         });
}

static bool reportTail(Unit &U, const Body &Code, const Read &Count, const Loop &Repeat) {
  const ValueDecl *Cursor = cursorOf(Code, Count.String, Repeat);
  // Under a test of anything but the text, it is mostly the last piece, which has no separator.
  const Expr *Guard = guardOf(Code, Count.Site, Repeat.statement());
  if (Guard && !Code.contains(Repeat.condition(), Guard) &&
      llvm::none_of(Code.all<Expr>(Guard), [](const Expr *E) { return isCharacter(E->getType()); }))
    return false;
  const bool Skips = Cursor && skipsMeasured(Code, Cursor, Repeat, Count);
  if (!Cursor || (Skips && Count.Needs == 0) ||
      writesText(U, Code, holderOf(Count.String), Repeat) ||
      !staysInText(Code, Cursor, Repeat, Count))
    return false;
  Draft Found = draftFor(U, Code, Count, Repeat, "rescans the rest of " + U.describe(Count.String));
  // A function that decodes returns the size of one character, not of all that it has scanned.
  if (Skips)
    Found.ifHas(U.node(Question::Decodes, Count.Made->Callee), Yes);
  Found.advise("find the end once, before the loop, and compare the cursor with it");
  return true;
}

/// Whether it appends to a large buffer that the loop never starts afresh.
static bool appends(Unit &U, const Body &Code, const Read &Count, const Loop &Repeat) {
  constexpr std::uint64_t SmallBuffer = 1024;
  const ValueDecl *Buffer = namedBy(Count.String);
  const QualType Type = Count.String->getType();
  if (!Buffer ||
      !Count.Known->lists(Trait::Writes, Count.Known->number(Trait::Scans).value_or(0)) ||
      Repeat.isRecursion() || (Type->isArrayType() && sizeOf(Type, U.Context) <= SmallBuffer))
    return false;
  return llvm::all_of(Code.references(Buffer), [&](const Expr *Use) {
    const Call *Taker = Code.callTaking(Use).first;
    return !Repeat.repeats(Use) || (Taker && (*Taker)->has(Trait::Scans)) || !Code.isEvaluated(Use);
  });
}

static void run(Unit &U, const Body &Code) {
  // One cursor cures all that a loop appends to a buffer.
  std::set<std::pair<const Stmt *, const ValueDecl *>> Appended;
  const auto Report = [&](const Read &Count, const Loop &Repeat) {
    if ((Count.Amount && Repeat.varies(Count.Amount)) || hasShortBound(U, Code, Repeat))
      return false;
    if (Repeat.varies(Count.String))
      return (!Count.Amount || !Count.Amount->getType()->isIntegerType()) &&
             reportTail(U, Code, Count, Repeat);
    const std::string String = U.describe(Count.String);
    if (appends(U, Code, Count, Repeat)) {
      // The size of an array caps the cost.
      if (Appended.emplace(loopsAround(Code, Count.Site).back().statement(), namedBy(Count.String))
              .second)
        draftFor(U, Code, Count, Repeat, "looks for the end of " + String,
                 Count.String->getType()->isArrayType() ? Impact::Low : Impact::High)
            .advise("keep a pointer to the end, and write there");
      return true;
    }
    if (!boundsLoop(Code, Count.Site, Repeat) &&
        (Count.Known->has(Trait::Writes) || isRefilled(Code, Count.String, Repeat) ||
         !goesThrough(U, Code, Count.String, Repeat)))
      return false;
    auto Remedy = countOnce(U, Code, Count, Repeat);
    const bool Unchanged = Remedy.has_value();
    draftFor(U, Code, Count, Repeat, "rescans " + String)
        .fix(std::move(Remedy))
        .advise(Unchanged
                    ? "nothing in the loop changes " + String + "; count once, before the loop"
                    : "count once, before the loop, and again only if " + String + " changes");
    return true;
  };
  forEachRead(U, Code, Reach::ToEnd, Report);
  forEachRead(U, Code, Reach::ToLimit, Report);
}

extern const Check LengthInLoop{.OnBody = run};

} // namespace stringent
