#include "checks/utf8/LoopFixes.h"

#include "checks/analysis/Flow.h"
#include "checks/analysis/Spelling.h"
#include "checks/analysis/Strings.h"

#include "clang/AST/Attr.h"

namespace stringent {

/// Whether an lvalue is, or lies in, a local that the string cannot be.
static bool isElsewhere(Unit &U, const Body &Code, const Expr *Lvalue, const Expr *String) {
  const VarDecl *Home = storageOf(Lvalue);
  if (!isAutomatic(Home) || (String && Code.mentions(String, Home)))
    return false;
  // A pointer parameter was given its value before the local existed.
  const VarDecl *Source = String ? variableOf(baseOf(String)) : nullptr;
  return !String || !holdsText(U, Home->getType()) || Home->getType()->isPointerType() ||
         (isa_and_nonnull<ParmVarDecl>(Source) && Code.changes(Source).empty()) ||
         (Source && !Source->getType()->isReferenceType() &&
          U.kindOf(Source->getType()) == Kind::String);
}

static bool mayWriteText(Unit &U, const Body &Code, const Stmt *Part, const Expr *String,
                         int Depth);

static bool mayWriteText(Unit &U, const Body &Code, const Call &One, const Expr *String,
                         int Depth) {
  constexpr int MaxDepth = 3;
  if (One.isPure())
    return false;
  if (!One.InLibrary && One->empty()) {
    const Body *Callee =
        One.summarised() && Depth < MaxDepth ? U.definitionOf(One.Callee) : nullptr;
    return !Callee || mayWriteText(U, *Callee, Callee->function()->getBody(), nullptr, Depth + 1);
  }
  if (const auto *Method = dyn_cast_or_null<CXXMethodDecl>(One.Callee);
      !One.function() || (Method && Method->isVirtual()))
    return true;
  if (One.Object && !One.leavesObject() && U.kindOf(One.Object->getType()) != Kind::Stream &&
      !isElsewhere(U, Code, One.Object, String))
    return true;
  return llvm::any_of(One.Arguments, [&](const Expr *Argument) {
    const QualType Type = Argument->getType();
    if (Type->isFunctionPointerType() ||
        (Type->getAsCXXRecordDecl() && !U.Models.owns(Type->getAsCXXRecordDecl())))
      return true;
    if (Argument->isGLValue())
      return !isConstObject(Type, U.Context) && U.kindOf(Type) != Kind::Stream &&
             !as<MaterializeTemporaryExpr>(Argument) && !Argument->isXValue() &&
             !isElsewhere(U, Code, Argument, String);
    const auto *Address = as<UnaryOperator>(Argument);
    return Type->isPointerType() && !Type->getPointeeType().isConstQualified() &&
           !isNull(Argument, U.Context) && !(One->has(Trait::Format) && !One->has(Trait::Writes)) &&
           !One->has(Trait::Decodes) &&
           Type->getPointeeType().getUnqualifiedType().getCanonicalType() !=
               (U.Context.getFILEType().isNull() ? QualType()
                                                 : U.Context.getFILEType().getCanonicalType()) &&
           !((Address || bare(Argument)->getType()->isArrayType()) &&
             isElsewhere(U, Code, Address ? Address->getSubExpr() : Argument, String));
  });
}

/// Whether the code could change the bytes or the place of String, through any alias.
static bool mayWriteText(Unit &U, const Body &Code, const Stmt *Part, const Expr *String,
                         int Depth) {
  return llvm::any_of(Code.within(Part), [&](const Stmt *S) {
    if (const Call *Made = Code.callAt(S))
      return mayWriteText(U, Code, *Made, String, Depth);
    const Assignment Change = assignmentOf(S);
    if (!Change)
      return isa<AsmStmt, CXXDeleteExpr, CoawaitExpr, CoyieldExpr>(S);
    const QualType Type = Change.Target->getType();
    return !isElsewhere(U, Code, Change.Target, String) &&
           (isCharacter(Type) || !Type->isArithmeticType());
  });
}

static bool staysTheSame(Unit &U, const Body &Code, const Read &One, const Loop &Repeat) {
  const auto *For = dyn_cast<ForStmt>(Repeat.statement());
  const Stmt *Start = For ? For->getInit() : nullptr;
  const auto SetAtStart = [&](const DeclRefExpr *Use) {
    const VarDecl *Variable = variableOf(Use);
    return Variable && (Code.contains(Repeat.statement(), Code.declarationOf(Variable)) ||
                        llvm::any_of(Code.changes(Variable), [&](const Expr *Change) {
                          return Code.contains(Start, Change);
                        }));
  };
  return One.Made && !Repeat.driver() &&
         !One.String->HasSideEffects(U.Context, /*IncludePossibleEffects=*/false) &&
         !One.String->getType().isVolatileQualified() &&
         !hasUnseenCode(U, Code, Repeat.statement()) &&
         llvm::none_of(Code.all<DeclRefExpr>(One.String), SetAtStart) &&
         !mayWriteText(U, Code, Repeat.statement(), One.String, 0);
}

static std::string declarationOf(Unit &U, const Body &Code, const Call &Value,
                                 const std::string &Name) {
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
static std::string nameFor(Unit &U, const Body &Code, const Read &One, const Loop &Repeat,
                           StringRef Role) {
  const ValueDecl *Named = holderOf(One.String);
  const std::string Stem =
      Named && Named->getIdentifier() ? Named->getName().trim('_').str() + "_" : "";
  return freshName(U, Code, Stem + Role.str(), Repeat.statement());
}

std::optional<Fix> countOnce(Unit &U, const Body &Code, const Read &Count, const Loop &Repeat) {
  const auto *Site = cast<Expr>(Count.Site);
  const auto Varies = [&](const Expr *Argument) { return Repeat.varies(Argument); };
  // The first test of the condition must make the call, or moving it would add one.
  if (!isa<ForStmt, WhileStmt>(Repeat.statement()) || !Code.contains(Repeat.condition(), Site) ||
      guardOf(Code, Site, Repeat.statement()) ||
      !(Count.Known->has(Trait::Counts) || Count.Made->summarised()) ||
      !staysTheSame(U, Code, Count, Repeat) || llvm::any_of(Count.Made->Arguments, Varies))
    return std::nullopt;
  if (Count.Made->summarised()) {
    const Body *Callee = U.definitionOf(Count.Made->Callee);
    const auto HasEffect = [&](const Stmt *S) {
      const Call *Made = Callee->callAt(S);
      return Made ? !Made->leavesObject() && !Made->isPure()
                  : assignmentOf(S) && !isAutomatic(storageOf(assignmentOf(S).Target));
    };
    if (!Callee || llvm::any_of(Callee->nodes(), HasEffect))
      return std::nullopt;
  }
  const std::string Name = nameFor(U, Code, Count, Repeat, "length");
  Rewrite Edits(U, "count once, before the loop", Safety::Safe);
  return Edits
      .declareBefore(Code, Repeat.statement(),
                     "const " + declarationOf(U, Code, *Count.Made, Name) + " = " +
                         Edits.text(Site) + ";")
      .replace(Site, Name)
      .finish();
}

/// The variable of `for (i = 0; ...; ++i)`, if nothing else changes it.
static const VarDecl *plainIndex(Unit &U, const Body &Code, const ForStmt &For,
                                 const Loop &Repeat) {
  const auto *Step = as<UnaryOperator>(For.getInc());
  const VarDecl *Index = Step && Step->isIncrementOp() ? variableOf(Step->getSubExpr()) : nullptr;
  if (!isAutomatic(Index) || Repeat.changes(Index).size() != 1 || !For.getInit() ||
      llvm::any_of(Code.changes(Index), [](const Expr *Change) { return !assignmentOf(Change); }))
    return nullptr;
  const Assignment Start = assignmentOf(For.getInit());
  const Expr *First = Code.declarationOf(Index) == For.getInit() ? Index->getInit() : nullptr;
  if (Start.Plain && variableOf(Start.Target) == Index)
    First = Start.Value;
  return integerValue(First, U.Context) == 0 ? Index : nullptr;
}

/// Whether the condition keeps the index below the number of characters.
static bool stopsAtEnd(Unit &U, const Body &Code, const ForStmt &For, const VarDecl *Index,
                       const Expr *String) {
  const auto *Test = as<BinaryOperator>(For.getCond());
  const Call *Count = Test ? Code.callOf(Code.valueOf(Test->getRHS())) : nullptr;
  const Expr *Counted = Count ? Count->argument(Trait::Scans) : nullptr;
  return Counted && (Test->getOpcode() == BO_LT || Test->getOpcode() == BO_NE) &&
         variableOf(Test->getLHS()) == Index && (*Count)->has(Trait::Decodes) &&
         isSame(stringOf(Code, Counted), String, U.Context) &&
         llvm::none_of(Code.changes(holderOf(String)), [&](const Expr *Change) {
           return Code.order(Change) > Code.order(Count->Site) &&
                  Code.order(Change) < Code.order(&For);
         });
}

std::optional<Fix> keepCursor(Unit &U, const Body &Code, const Read &Walk, const Loop &Repeat) {
  const auto *For = dyn_cast<ForStmt>(Repeat.statement());
  const bool Iterates = Walk.Known->has(Trait::Element) && U.language().CPlusPlus11;
  const VarDecl *Index = For && (Iterates || Walk.Known->has(Trait::Step))
                             ? plainIndex(U, Code, *For, Repeat)
                             : nullptr;
  if (!Index || variableOf(Walk.Amount) != Index || !Code.contains(For->getBody(), Walk.Site) ||
      Code.isInstantiation() || Code.closureAround(Walk.Site) != Code.closureAround(For) ||
      !staysTheSame(U, Code, Walk, Repeat) || !stopsAtEnd(U, Code, *For, Index, Walk.String))
    return std::nullopt;
  const auto *Site = cast<Expr>(Walk.Site);
  const std::string Name = nameFor(U, Code, Walk, Repeat, "cursor");
  Rewrite Edits(U, "keep a cursor beside the index", Safety::Safe);
  if (Iterates) {
    const bool Arrow = Walk.Made->Object->getType()->isPointerType();
    const bool Postfix = isa_and_nonnull<MemberExpr, ArraySubscriptExpr>(Code.consumer(Site));
    if (as<CXXThisExpr>(Walk.Made->Object))
      return std::nullopt;
    return Edits
        .declareBefore(Code, For,
                       "auto " + Name + " = " + Edits.operand(Walk.Made->Object) +
                           (Arrow ? "->" : ".") + "begin();")
        .insertAfter(For->getInc()->getEndLoc(), ", ++" + Name)
        .replace(Site, Postfix ? "(*" + Name + ")" : "*" + Name)
        .finish();
  }
  // The same call with no offset gives the start, in the type that the loop's code expects.
  const std::string Start = Edits.text(cast<CallExpr>(Site)->getCallee()) + "(" +
                            Edits.text(Walk.Made->argument(Trait::Walks)) + ", 0)";
  return Edits
      .declareBefore(Code, For, declarationOf(U, Code, *Walk.Made, Name) + " = " + Start + ";")
      .insertAfter(For->getInc()->getEndLoc(),
                   ", " + Name + " = " + fillIn(Walk.Known->text(Trait::Step), Name))
      .replace(Site, Name)
      .finish();
}

} // namespace stringent
