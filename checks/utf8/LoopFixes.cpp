#include "checks/utf8/LoopFixes.h"

#include "checks/semantic/Effects.h"
#include "checks/semantic/Strings.h"

namespace stringent {

static std::string declarationOf(const Function &Code, const Call &Value, const std::string &Name) {
  const Unit &U = Code.unit();
  const QualType Type = Value.Site->getType();
  // Clang gives its built-in functions, such as strlen, a type that no header spells.
  if (Value.function() && Value.function()->getBuiltinID() != 0 &&
      U.Context.hasSameType(Type, U.Context.getSizeType()))
    return "size_t " + Name;
  if (U.language().CPlusPlus11 &&
      (Code.isInstantiation() || Type->isRecordType() || Type->getAs<TypedefType>()))
    return "auto " + Name;
  std::string Text = Name;
  Type.getUnqualifiedType().getAsStringInternal(Text, U.Context.getPrintingPolicy());
  return Text;
}

/// Such as title_length.
static std::string nameFor(Function &Code, const Expr *String, const Loop &Repeat, StringRef Role,
                           StringRef Purpose) {
  const ValueDecl *Named = holderOf(String);
  const std::string Stem =
      Named && Named->getIdentifier() ? Named->getName().trim('_').str() + "_" : "";
  return Code.freshName(Stem + Role.str(), Repeat.statement(), Purpose);
}

/// Whether E can be written before the loop, and means there what it means in it.
static bool isInScopeBefore(Function &Code, const Expr *E, Loop &Repeat) {
  const auto IsDeclaredInside = [&](const DeclRefExpr *Name) {
    return variableOf(Name) &&
           Code.contains(Repeat.statement(), Code.declarationOf(variableOf(Name)));
  };
  return &Code.callableOf(E) == &Code.callableOf(Repeat.statement()) &&
         Code.isInstantiation(E) == Code.isInstantiation() &&
         llvm::none_of(Code.all<DeclRefExpr>(E), IsDeclaredInside);
}

std::optional<FixPlan> countOnce(Function &Code, const Work &Count, Loop &Repeat) {
  const Call &Counter = *Count.By;
  const Expr *String = stringOf(Code, Count.Text);
  const auto Varies = [&](const Expr *Argument) { return Repeat.varies(Argument); };
  // A test of the text, such as one for null, may be all that makes the call valid.
  const auto Guards = [&](const Guard &Known) {
    return Repeat.contains(Known.Test) &&
           !bare(relationOf(Known).Left)->getType()->isArithmeticType();
  };
  const Expr *Condition = conditionOf(Repeat.statement());
  const bool ComesFirst = Code.contains(Condition, Counter.Site) &&
                          &Code.graph().blockOf(Counter.Site) == Repeat.header();
  if (!isa<ForStmt, WhileStmt>(Repeat.statement()) ||
      !(Counter.has(Trait::Counts) || Counter.isDirect()) ||
      (!ComesFirst && Code.contains(Condition, Counter.Site)) ||
      llvm::any_of(Counter.Arguments, Varies) || !isInScopeBefore(Code, Counter.Site, Repeat) ||
      !Code.spend(Code.within(Repeat.statement()).size()) ||
      (!ComesFirst && Code.graph().anyGuard(Counter.Site, Guards)))
    return std::nullopt;
  FixPlan Plan(Code, "count once, before the loop");
  const std::string Value = Plan.text(Counter.Site);
  const std::string Name = nameFor(Code, String, Repeat, "length", Value);
  // The count moves ahead of these, and one may throw or exit where the text is not valid.
  const auto *For = dyn_cast<ForStmt>(Repeat.statement());
  for (const Stmt *Before : std::array<const Stmt *, 2>{For ? For->getInit() : nullptr, Condition})
    for (const Call &Other : Before ? Code.callsWithin(Before) : llvm::ArrayRef<Call>())
      if (!Code.contains(Counter.Site, Other.Site))
        Plan.beware(hasEffect(Code, Other.Site));
  return Plan
      .declareBefore(Repeat.statement(),
                     "const " + declarationOf(Code, Counter, Name) + " = " + Value + ";")
      .replace(Counter.Site, Name)
      .safeUnless(
          {changesResultOf(Code, Repeat.statement(), Counter),
           Hazard::maybeIf(!ComesFirst,
                           "the text would also be counted when the loop does not come to this")});
}

/// The variable of `for (i = 0; ...; ++i)`, if nothing else changes it.
static const VarDecl *plainIndex(Function &Code, const ForStmt &For) {
  const auto *Step = as<UnaryOperator>(For.getInc());
  const VarDecl *Index = Step && Step->isIncrementOp() ? variableOf(Step->getSubExpr()) : nullptr;
  if (!isAutomatic(Index) || Index->getType()->isReferenceType())
    return nullptr;
  bool StartsAtZero = false;
  for (const Change *Listed : Code.paths().changesOfShape(*Code.paths().of(Index))) {
    if (Code.contains(For.getInit(), Listed->Site) && !StartsAtZero &&
        Listed->How == Change::Kind::Set && integerValue(Listed->Value, Code.context()) == 0)
      StartsAtZero = true;
    else if (!Code.spend() || Listed->How == Change::Kind::Lend ||
             Listed->How == Change::Kind::Edit || Code.isInClosure(Listed->Site) ||
             (Code.contains(&For, Listed->Site) && Listed->Site != Step))
      return nullptr;
  }
  return StartsAtZero ? Index : nullptr;
}

/// The count of the string's characters that the condition keeps the index below; or null.
static const Call *boundOf(Function &Code, const ForStmt &For, const VarDecl *Index,
                           const Expr *String) {
  const auto *Test = as<BinaryOperator>(For.getCond());
  const Call *Count = Test ? Code.callOf(Code.valueOf(Test->getRHS())) : nullptr;
  if (!Count || (Test->getOpcode() != BO_LT && Test->getOpcode() != BO_NE) ||
      variableOf(Test->getLHS()) != Index)
    return nullptr;
  const Expr *Counted = Count->isDirect() ? Count->argument(0) : Count->argument(Trait::Scans);
  const bool CountsCharacters = Count->isDirect() || Count->has(Trait::Decodes);
  return Counted && CountsCharacters && Code.values().areEqual(stringOf(Code, Counted), String)
             ? Count
             : nullptr;
}

/// Whether the text is, or lies in, an object that is gone by the end of its statement.
static bool isTemporary(const Function &Code, const Expr *Text) {
  return llvm::any_of(Code.all<Expr>(Text), [](const Expr *Part) {
    return Part->isPRValue() && Part->getType()->isRecordType();
  });
}

/// The code that moves a cursor on by one character, with {0} for the cursor; or empty.
static std::string stepOf(const Work &Walk, FixPlan &Plan) {
  const Call &Walker = *Walk.By;
  const bool GivesPosition = Walker.isDirect() && Walker.size() == 2 &&
                             Walker.argument(0) == Walk.Text && isa<CallExpr>(Walker.Site) &&
                             !Walker.Object && isCharacters(Walker.Site->getType()) &&
                             isCharacters(Walk.Text->getType());
  if (!GivesPosition)
    return Walk.Described->text(Trait::Step).str();
  Plan.unsafeBecause("steps of one through " + Walker.name() +
                     " may not come to the same place as one long walk");
  return Plan.text(cast<CallExpr>(Walker.Site)->getCallee()) + "({0}, 1)";
}

std::optional<FixPlan> keepCursor(Function &Code, const Work &Walk, Loop &Repeat) {
  const auto *For = dyn_cast<ForStmt>(Repeat.statement());
  if (!For || !Walk.By || Code.isInstantiation(Walk.Site))
    return std::nullopt;
  FixPlan Plan(Code, "keep a cursor beside the index");
  const Expr *Site = Walk.By->Site;
  const Expr *String = stringOf(Code, Walk.Text);
  const bool Iterates = Walk.Described->has(Trait::Element) && Code.unit().language().CPlusPlus11 &&
                        !as<CXXThisExpr>(Walk.Text);
  const std::string Step = stepOf(Walk, Plan);
  const VarDecl *Index = Iterates || !Step.empty() ? plainIndex(Code, *For) : nullptr;
  if (!Index || variableOf(Walk.Amount) != Index || !Code.contains(For->getBody(), Site) ||
      isTemporary(Code, Walk.Text) || !isInScopeBefore(Code, Walk.Text, Repeat))
    return std::nullopt;
  const Call *Bound = boundOf(Code, *For, Index, String);
  if (!Bound || !Code.spend(Code.within(For).size()))
    return std::nullopt;
  const std::string Name = nameFor(Code, String, Repeat, "cursor", Plan.text(Walk.Text));
  Plan.safeUnless(
      {changesResultOf(Code, For, *Walk.By, Walk.Amount), hasUnseenUses(Code, *Index),
       Hazard::maybeIf(Bound->isDirect(), "the cursor would pass the end if " + Bound->name() +
                                              " gives more than the number of characters"),
       Hazard::maybeIf(Walk.Described->has(Trait::Validates),
                       "an iterator reads malformed UTF-8 differently")});
  if (Iterates) {
    const bool IsPostfixed = isa_and_nonnull<MemberExpr, ArraySubscriptExpr>(Code.consumer(Site));
    return Plan
        .declareBefore(For, "auto " + Name + " = " + Plan.operand(Walk.Text) +
                                (Walk.Text->getType()->isPointerType() ? "->" : ".") + "begin();")
        .insertAfter(For->getInc()->getEndLoc(), ", ++" + Name)
        .replace(Site, IsPostfixed ? "(*" + Name + ")" : "*" + Name);
  }
  // The same call with no offset gives the start, in the type that the loop's code expects.
  const std::string Start =
      Plan.text(cast<CallExpr>(Site)->getCallee()) + "(" + Plan.text(Walk.Text) + ", 0)";
  return Plan.declareBefore(For, declarationOf(Code, *Walk.By, Name) + " = " + Start + ";")
      .insertAfter(For->getInc()->getEndLoc(), ", " + Name + " = " + fillIn(Step, Name))
      .replace(Site, Name);
}

std::optional<FixPlan> appendInPlace(Function &Code, const Work &Rebuild) {
  const auto *Store = dyn_cast_or_null<CXXOperatorCallExpr>(
      Code.operandOf(Rebuild.By->Site).Of ? Code.operandOf(Rebuild.By->Site).Of->Site : nullptr);
  if (!Store || Store->getOperator() != OO_Equal || !Rebuild.By->isOperator(OO_Plus) ||
      !Rebuild.By->isLibrary() || !Code.callAt(Store)->isLibrary())
    return std::nullopt;
  const Expr *Target = Store->getArg(0);
  llvm::SmallVector<const Expr *> Pieces;
  const Expr *First = Rebuild.By->Site;
  for (const Call *Sum = Rebuild.By;
       Sum && Sum->isOperator(OO_Plus) && Sum->isLibrary() && Sum->size() == 2;
       Sum = Code.callAt(First->IgnoreImplicit())) {
    Pieces.insert(Pieces.begin(), Sum->Arguments[1]);
    First = Sum->Arguments[0];
  }
  const auto IsString = [&](const Expr *E) {
    return Code.context().hasSameUnqualifiedType(E->IgnoreUnlessSpelledInSource()->getType(),
                                                 Target->getType());
  };
  const auto IsPlain = [&](const Expr *E) {
    return IsString(E) || isCharacters(E->getType()) || isCharacter(bare(E)->getType());
  };
  if (Pieces.empty() || !isSame(First, Target, Code.context()) || !llvm::all_of(Pieces, IsPlain))
    return std::nullopt;
  FixPlan Plan(Code, "append in place");
  // Two pointers or characters cannot be added to each other.
  const bool AreSummable = Pieces.size() == 1 || IsString(Pieces[0]) || IsString(Pieces[1]);
  const std::string Name = Plan.text(Target);
  const std::string Rest =
      Plan.text({Pieces[AreSummable ? 0 : 1]->getBeginLoc(), Pieces.back()->getEndLoc()});
  if (AreSummable)
    Plan.replace(Store, Name + " += " + Rest);
  else
    Plan.replace(Store, Name + " += " +
                            Target->getType().getUnqualifiedType().getAsString(
                                Code.context().getPrintingPolicy()) +
                            "() + " + Plan.text(Pieces[0]) + " + " + Rest);
  const Path *Holder = Code.paths().of(Target);
  Usage Uses(Code);
  const bool IsPrivate = Holder && Holder->isAutomatic() &&
                         !Uses.follow(Holder->variable(), Via::Object).has(Leaks | Use::Unknown) &&
                         Code.callables().size() == 1;
  const auto IsTarget = [&](const Expr *Part) { return Uses.reaches(Part); };
  Plan.safeUnless({hasEffect(Code, Target),
                   Hazard::maybeIf(Code.isInstantiation(Store),
                                   "other instantiations of the template may differ")});
  for (const Expr *Piece : Pieces)
    if (!IsPrivate || llvm::any_of(Code.all<Expr>(Piece), IsTarget))
      Plan.beware(hasEffect(Code, Piece));
  return Plan;
}

} // namespace stringent
