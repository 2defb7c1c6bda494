// The ways in which one call may walk, scan or count a text.
#include "checks/program/Cost.h"
#include "checks/program/Growth.h"
#include "checks/semantic/Strings.h"

namespace stringent {

static void addWalks(const Work &Any, llvm::SmallVectorImpl<Work> &Works) {
  const Call &Walker = *Any.By;
  Work Walk = Any;
  Walk.Text = Walker.argument(Trait::Walks);
  Walk.Cursor = Walker.argument(Trait::Moves);
  for (const int Number : Walk.Text ? Walker.model().numbers(Trait::Offset) : llvm::ArrayRef<int>())
    if (Walk.Amount = Walker.argument(Number); Walk.Amount &&
                                               Walk.Amount->getType()->isIntegerType() &&
                                               !isCharacter(strip(Walk.Amount)->getType()))
      Works.push_back(Walk);
}

/// The bare pointer that a string is built from or compared with, which must first be measured.
static const Expr *measuredPointer(const Function &Code, const Call &Invocation) {
  const auto IsPointer = [](const Expr *E) {
    return isCharacters(E->getType()) && !as<StringLiteral>(E);
  };
  const auto IsString = [&](const Expr *E) {
    return Code.kindOf(E->getType()) == Kind::String || Code.kindOf(E->getType()) == Kind::View;
  };
  if (Invocation.isConstruction())
    return Invocation.written() == 1 && IsString(Invocation.Site) &&
                   IsPointer(Invocation.argument(0))
               ? Invocation.argument(0)
               : nullptr;
  if (!Invocation.has(Trait::Compares) || !isa<CXXOperatorCallExpr>(Invocation.Site) ||
      llvm::none_of(Invocation.Arguments, IsString))
    return nullptr;
  const auto *Pointer = llvm::find_if(Invocation.Arguments, IsPointer);
  return Pointer == Invocation.Arguments.end() ? nullptr : *Pointer;
}

static void addScan(const Function &Code, Work Scan, llvm::SmallVectorImpl<Work> &Works) {
  const Call &Scanner = *Scan.By;
  Scan.Text =
      Scanner.has(Trait::Scans) ? Scanner.argument(Trait::Scans) : measuredPointer(Code, Scanner);
  const Expr *Limit = Scanner.argument(Trait::Limit);
  // A negative limit stands for the terminator.
  const auto Fixed = integerValue(Limit, Code.context());
  Scan.Amount = Fixed ? nullptr : Limit;
  if (Scan.Text && Fixed.value_or(-1) < 0 &&
      (Scan.Amount != nullptr) == (Scan.Kind == Cost::CountsTo))
    Works.push_back(Scan);
}

/// A typedef may be a library's handle of a string, as Ruby's VALUE is.
static bool mayBeText(Unit &U, const Call &Invocation, int Number) {
  const QualType Type = Invocation.argument(Number)->getType();
  return mayHoldText(U, Type) || isCharacters(strip(Invocation.argument(Number))->getType()) ||
         (Number == 0 && Type->isTypedefNameType() && !Type->isFunctionPointerType());
}

static void addClaims(Function &Code, Facts &Out, const Work &Any,
                      llvm::SmallVectorImpl<Work> &Works) {
  const Call &Invocation = *Any.By;
  const bool IsMeasure = Invocation.Site->getType()->isIntegerType();
  const bool HasAmount = Any.Kind == Cost::WalksTo || Any.Kind == Cost::CountsTo;
  const bool IsOfField = Any.Kind >= Cost::WalksToField;
  if ((Any.Kind == Cost::CountsTo && !IsMeasure) || Invocation.isConstruction())
    return;
  const auto Add = [&](int Number, const Expr *Amount, std::uint64_t Detail) {
    Work Claimed = Any;
    Claimed.Text = Invocation.argument(Number);
    Claimed.Amount = Amount;
    Claimed.If = {Out.node<Cost>(Code, Invocation, Number), Any.Kind, Detail};
    Works.push_back(Claimed);
  };
  if (IsOfField)
    Add(part::Statics, nullptr, 0);
  for (const int Number : Invocation.operands()) {
    const Expr *Operand = Invocation.argument(Number);
    if (!Operand || Number >= part::MaxParameters - 1 ||
        !mayBeText(Code.unit(), Invocation, Number) || as<StringLiteral>(Operand) ||
        (IsOfField && isText(Code.unit(), Operand->getType())))
      continue;
    if (!HasAmount)
      Add(Number, nullptr, 0);
    for (int Other = 0; HasAmount && Other < Invocation.written(); ++Other) {
      const QualType Type = Invocation.argument(Other)->getType();
      if (Other == Number ||
          !(Type->isIntegerType() || (Any.Kind == Cost::CountsTo && isCharacters(Type))))
        continue;
      Add(Number, Invocation.argument(Other), amountDetail(Other));
      // Work that starts at a constant offset is as bad as from the first byte.
      for (const int Start : llvm::seq(Other))
        if (integerValue(Invocation.argument(Start), Code.context()) == 0)
          Add(Number, Invocation.argument(Other), amountDetail(Other, Start));
    }
  }
}

llvm::SmallVector<Work, 2> workOf(Function &Code, Facts &Out, const Call &Invocation, Cost Kind) {
  llvm::SmallVector<Work, 2> Works;
  const Work Any{Kind, Invocation.Site, &Invocation, Invocation.Described};
  if (Invocation.isOwn())
    addClaims(Code, Out, Any, Works);
  else if (Kind == Cost::WalksTo)
    addWalks(Any, Works);
  else if (Kind == Cost::Scans || Kind == Cost::CountsTo)
    addScan(Code, Any, Works);
  if (Kind == Cost::Appends)
    addAppends(Code, Out, Any, Works);
  else if (Kind == Cost::Rebuilds)
    addRebuilds(Code, Out, Any, Works);
  return Works;
}

std::optional<Work> walkOfMacro(Function &Code, const Stmt *S) {
  Unit &U = Code.unit();
  if (U.Hidden.macros().empty() || !S->getBeginLoc().isMacroID() || !Code.parent(S))
    return std::nullopt;
  const SourceLocation Start = U.Sources.getExpansionLoc(S->getBeginLoc());
  const auto Entry = U.Hidden.macros().find(Start);
  if (Entry == U.Hidden.macros().end() ||
      U.Sources.getExpansionLoc(Code.parent(S)->getBeginLoc()) == Start)
    return std::nullopt;
  const HiddenCode::Expansion &Macro = Entry->second;
  const auto Argument = [&](Trait Which) -> const Expr * {
    const auto Number = Macro.Described->number(Which);
    if (!Number || *Number < 0 || std::cmp_greater_equal(*Number, Macro.Arguments.size()))
      return nullptr;
    for (const Expr *E : Code.all<Expr>(S))
      if (SourceRange(U.Sources.getFileLoc(E->getBeginLoc()),
                      U.Sources.getFileLoc(E->getEndLoc())) == Macro.Arguments[*Number])
        return E;
    return nullptr;
  };
  const Work Walk{Cost::WalksTo,
                  S,
                  nullptr,
                  Macro.Described,
                  Macro.Name,
                  Argument(Trait::Walks),
                  Argument(Trait::Offset),
                  Argument(Trait::Moves)};
  return Walk.Text && Walk.Amount ? std::optional(Walk) : std::nullopt;
}

} // namespace stringent
