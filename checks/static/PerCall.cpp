// A constant table, container or pattern is built again on each call.
#include "checks/core/Matchers.h"
#include "checks/core/Retyping.h"
#include "checks/core/Storage.h"
#include "checks/program/Uses.h"
#include "checks/semantic/ConstantTable.h"
#include "checks/semantic/Constants.h"
#include "checks/semantic/Occasions.h"
#include "checks/semantic/Values.h"

namespace stringent {

static constexpr StringRef IsChanged = "it is changed, or handed on";
static constexpr Flags<Use> Changes = Use::Written | Use::Freed | Use::Returned;

static bool runsSeldom(Suspect &Case, const Stmt *Site) {
  return Case.exempt("it is built once, on failure or in a test",
                     isRare(occasionOf(Case.Code, Site)));
}

static void checkVariable(const VarDecl &Local, Suspect &Case) {
  Function &Code = Case.Code;
  const QualType Type = Local.getType();
  const auto IsUsed = [&](const Expr *Name) { return Code.isEvaluated(Name); };
  const auto Cost = costOfConstant(Code, Type, Local.getInit());
  if (Case.lacks("that it is constant, and costs something to build", !Cost) ||
      llvm::none_of(Code.references(&Local), IsUsed) || runsSeldom(Case, Local.getInit()))
    return;
  Usage Uses(Code);
  Uses.follow(&Local, Via::Object);
  if (Case.exempt(IsChanged,
                  Uses.has(Flags(Changes).addIf(isContainer(Code.kindOf(Type)), Use::Copied))) ||
      Case.exempt("code that is not compiled names it",
                  Uses.has(Use::Hidden) && !isConstObject(Type)))
    return;
  const bool IsPattern = Code.kindOf(Type) == Kind::Pattern;
  const Node<Use> Elsewhere = record(Uses, Case.Out.node<Use>(&Local), Case.Out);
  Case.report(Local, Impact::Medium,
              "the constant " + nounFor(Case.U, Type) + " " + quoted(&Local) + " is " +
                  (IsPattern ? "compiled " : "rebuilt ") +
                  wordsFor(occasionOf(Code, Local.getInit())) +
                  (Cost->Allocations != 0 ? ", on the heap"
                                          : " (" + std::to_string(Cost->Bytes) + " bytes)"))
      .costs(Cost->Allocations, Cost->Bytes)
      .unless(IsChanged, Elsewhere, Changes)
      .paidAt(Local.getInit())
      .fix(makeStaticConst(Code, Local, Uses))
      .noFixIf(Elsewhere, Flags(Use::Inserted).addIf(!Uses.has(Use::Mutable), Use::Mutable))
      .file(Uses.has(Use::Inserted)
                ? "make it static const, and read it with find(), since [] adds missing keys"
                : "make it static const");
}

/// For a temporary that is spelt with its class, as in `std::regex("a+")`.
static std::optional<FixPlan> buildOnce(Function &Code, const Expr *Temporary, const Usage &Uses,
                                        StringRef Name) {
  const Expr *Spelt = strip(Temporary);
  if (!isa<CXXTemporaryObjectExpr, CXXFunctionalCastExpr>(Spelt) ||
      Uses.has(Use::Mutable | Use::Inserted) ||
      Code.unit().Models.of(Temporary->getType()).has(Trait::Stateful))
    return std::nullopt;
  const std::string Whole = FixPlan(Code, "").text(Spelt);
  return keepInStatic(Code, Spelt, "auto", Whole.empty() ? "" : " = " + Whole, Name);
}

static void checkTemporary(const Call &Builder, Suspect &Case) {
  Function &Code = Case.Code;
  const Expr *Whole = Code.withCasts(Builder.Site);
  const QualType Type = Builder.Site->getType();
  const bool IsPattern = Code.kindOf(Type) == Kind::Pattern;
  const auto [Taker, Number] = Code.operandOf(Whole);
  const ValueDecl *Range = Code.initialised(Code.wrapped(Whole));
  // A list that is an argument mostly becomes a part of something else.
  const bool IsLookedAt =
      (Range && Range->isImplicit()) || (Taker && Number == Receiver) ||
      (Taker && IsPattern && Code.kindOf(Taker->Site->getType()) != Kind::Pattern &&
       (Taker->isLibrary() || Code.wrapped(Whole)->isGLValue()));
  const auto Cost = IsLookedAt ? costOfConstant(Code, Type, Builder.Site) : std::nullopt;
  Usage Uses(Code);
  if (!Cost || runsSeldom(Case, Whole) ||
      Case.exempt(IsChanged, Uses.follow(Whole, Via::Object).has(Use::Written)))
    return;
  Case.report(Whole, Impact::Medium,
              "this constant " + nounFor(Case.U, Type) + " is " +
                  (IsPattern ? "compiled " : "rebuilt on the heap ") +
                  wordsFor(occasionOf(Code, Whole)))
      .costs(Cost->Allocations, IsPattern ? 0 : Cost->Bytes)
      .paidAt(Whole)
      .fix(buildOnce(Code, Whole, Uses, IsPattern ? "pattern" : "choices"))
      .file("keep it in a static const variable");
}

/// A loop takes each literal of a braced list as a string object.
static void checkListOfLiterals(const CXXForRangeStmt &For, Suspect &Case) {
  Function &Code = Case.Code;
  const Expr *List = For.getRangeInit();
  const VarDecl &Element = *For.getLoopVariable();
  const auto Elements = isCharacters(elementOf(List->getType(), Case.U.Context))
                            ? constantElements(Code, List)
                            : std::nullopt;
  if (!Elements || *Elements < 2 || runsSeldom(Case, List) ||
      Case.exempt(IsChanged, Usage(Code).follow(&Element, Via::Object).has(Escapes)))
    return;
  const auto Room = smallBufferOf(Case.U, Element.getType()).value_or(0);
  const std::uint64_t Allocations =
      llvm::count_if(Code.all<StringLiteral>(List),
                     [&](const StringLiteral *Text) { return Text->getLength() > Room; });
  const std::string Braces = FixPlan(Code, "").text(List);
  const std::string Class =
      Element.getType().getNonReferenceType().getUnqualifiedType().getAsString(
          Case.U.Context.getPrintingPolicy());
  Case.report(List, Allocations != 0 ? Impact::Medium : Impact::Low,
              llvm::Twine(*Elements) + " strings are built from this constant list " +
                  wordsFor(occasionOf(Code, List)))
      .costs(Allocations, 0)
      .paidAt(List)
      .fix(keepInStatic(Code, List, Class, Braces.empty() ? "" : "[] = " + Braces, "choices"))
      .file("keep the strings in a static const array, or take each as a view");
}

/// A C library compiles a constant pattern, and the result ends with the call.
static void checkCompilation(const Call &Compiler, Suspect &Case) {
  Function &Code = Case.Code;
  const Change *Store = Code.values().storeOf(Compiler.Site);
  const Expr *Into = Compiler.argument(Trait::Into);
  const VarDecl *Holder = Into    ? variableOf(addressedBy(Into))
                          : Store ? dyn_cast_or_null<VarDecl>(Store->Target->Named)
                                  : nullptr;
  // One that only answers a question leaves nothing behind.
  const bool IsDropped =
      !Into && (Compiler.Site->getType()->isIntegerType() ||
                isCharacters(elementOf(Compiler.Site->getType(), Code.context())));
  const auto IsHandedOn = [&](const Expr *Name) {
    const Stmt *Outer = Code.consumer(Name);
    const Call *Taker =
        Code.operandOf(addressedBy(dyn_cast_or_null<Expr>(Outer)) ? cast<Expr>(Outer) : Name).Of;
    return Taker ? !Taker->isLibrary() || Taker->has(Trait::Keeps) || Taker->has(Trait::Stores)
                 : isa_and_nonnull<ReturnStmt>(Outer) ||
                       assignmentOf(Outer).Value == Code.wrapped(Name);
  };
  if (Case.lacks("that the pattern is constant",
                 !constantText(Code, Compiler.argument(Trait::Builds))) ||
      Case.exempt(IsChanged, !IsDropped && (!isLocal(Holder) ||
                                            llvm::any_of(Code.references(Holder), IsHandedOn))) ||
      runsSeldom(Case, Compiler.Site))
    return;
  Case.report(Compiler.Site, Impact::Medium,
              Compiler.name() + " compiles a constant pattern " +
                  wordsFor(occasionOf(Code, Compiler.Site)))
      .costs(1, 0)
      .paidAt(Compiler.Site)
      .file("compile it once, and keep it in a static");
}

void registerPerCall(Matchers &M) {
  M.add(expr(hasModel(Trait::Builds), hasModel(Trait::Class), isEvaluated()), checkCompilation);
  const auto Built = isOfKind(Kind::Sequence | Kind::Map | Kind::Set | Kind::Pattern);
  M.add(varDecl(hasLocalStorage(), unless(parmVarDecl()), isOwnCode(), hasInitializer(expr()),
                hasType(qualType(
                    unless(isVolatileQualified()),
                    anyOf(hasCanonicalType(constantArrayType()), isOfKind(Kind::Array), Built)))),
        checkVariable);
  M.add(cxxConstructExpr(hasType(qualType(Built)), isEvaluated()), checkTemporary);
  M.add(cxxForRangeStmt(hasLoopVariable(varDecl(hasType(qualType(isOfKind(Kind::String))))),
                        hasRangeInit(ignoringImplicit(cxxStdInitializerListExpr()))),
        checkListOfLiterals);
}

} // namespace stringent
