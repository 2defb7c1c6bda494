#include "checks/static/ConstantTable.h"

#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringExtras.h"

namespace stringent {

static bool isConstantName(Unit &U, const ValueDecl *Named) {
  if (isa<EnumConstantDecl, FunctionDecl>(Named))
    return true;
  const auto *Variable = dyn_cast<VarDecl>(Named);
  const VarDecl *Defined = nullptr;
  const Expr *Value =
      Variable && !isa<ParmVarDecl>(Variable) ? Variable->getAnyInitializer(Defined) : nullptr;
  // The address of a local constant differs from call to call, so only its value will do.
  return Value && !Value->isValueDependent() && isConstObject(Variable->getType(), U.Context) &&
         (isStatic(Variable) || Variable->getType()->isArithmeticType() ||
          Variable->getType()->isEnumeralType()) &&
         Defined->evaluateValue();
}

static bool onlyBuilds(Unit &U, const Call &One) {
  const FunctionDecl *Function = One.function();
  if (!Function)
    return false;
  if (Function->isConstexpr() || Function->isTrivial() || One->has(Trait::Pure) ||
      One->has(Trait::Copies))
    return true;
  const Kind What = U.kindOf(One.Site->getType());
  return One.InLibrary && isa<CXXConstructExpr, UserDefinedLiteral>(One.Site) &&
         What != Kind::None && What != Kind::Owner && What != Kind::Stream;
}

/// A library container runs the constructors of its elements where no body shows it.
static bool hasPlainElements(Unit &U, QualType Type) {
  const CXXRecordDecl *Class = Type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  if (!Class || !Class->hasDefinition())
    return true;
  if (!U.Models.owns(Class))
    return !Class->hasMutableFields() && !Class->hasUserDeclaredDestructor() &&
           !Class->hasUserDeclaredCopyConstructor() && (Class->isAggregate() || Class->isLiteral());
  return U.kindOf(Type) == Kind::None || U.kindOf(Type) == Kind::String ||
         (hasPlainElements(U, typeArgument(Type, 0, U.Context)) &&
          hasPlainElements(U, typeArgument(Type, 1, U.Context)));
}

static std::uint64_t countElements(const Expr *E) {
  E = bare(E);
  if (const auto *Literal = dyn_cast<StringLiteral>(E))
    return Literal->getLength();
  if (const auto *List = dyn_cast<CXXStdInitializerListExpr>(E))
    return countElements(List->getSubExpr());
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(E))
    return Construct->getNumArgs() != 0 && (as<CXXStdInitializerListExpr>(Construct->getArg(0)) ||
                                            as<StringLiteral>(Construct->getArg(0)))
               ? countElements(Construct->getArg(0))
               : 0;
  const auto *List = dyn_cast<InitListExpr>(E);
  if (List && List->getNumInits() == 1 &&
      (List->isStringLiteralInit() || List->getType()->isRecordType()))
    return countElements(List->getInit(0));
  return List ? llvm::count_if(
                    List->inits(),
                    [](const Expr *One) { return One && !isa<ImplicitValueInitExpr>(One); })
              : 0;
}

std::optional<ConstantTable> constantTable(Unit &U, const Body &Code, const Expr *Initialiser) {
  if (!Initialiser || !hasPlainElements(U, Initialiser->getType()))
    return std::nullopt;
  const llvm::ArrayRef<const Stmt *> Parts = Code.within(Initialiser);

  for (std::size_t At = 0; At < Parts.size(); ++At) {
    const Stmt *S = Parts[At];
    const auto *Reference = dyn_cast<DeclRefExpr>(S);
    const Call *Made = Code.callAt(S);
    // QStringLiteral is a lambda or a call, by version, that its macro fills with a literal.
    const bool FromLibrary =
        Made && Made->InLibrary && S->getBeginLoc().isMacroID() &&
        U.isLibraryText(S->getBeginLoc()) && U.kindOf(Made->Site->getType()) == Kind::String &&
        !Code.all<StringLiteral>(S).empty() && Code.all<CXXThisExpr>(S).empty() &&
        llvm::none_of(Code.all<DeclRefExpr>(S),
                      [](const DeclRefExpr *One) { return variableOf(One); });
    const auto *Default = dyn_cast<CXXDefaultInitExpr>(S);
    if (FromLibrary || isa<UnaryExprOrTypeTraitExpr>(S))
      At += Code.within(S).size() - 1;
    else if ((Reference && !isConstantName(U, Reference->getDecl())) ||
             (Made && !onlyBuilds(U, *Made)) ||
             (Default && Default->getExpr()->HasSideEffects(U.Context)) ||
             isa<CXXThisExpr, CXXNewExpr, CXXThrowExpr, LambdaExpr, BlockExpr, StmtExpr,
                 CompoundLiteralExpr, AddrLabelExpr, VAArgExpr, ObjCArrayLiteral,
                 ObjCDictionaryLiteral, ObjCBoxedExpr>(S))
      return std::nullopt;
  }
  const auto *Braces = dyn_cast<CXXConstructExpr>(strip(Initialiser));
  const SourceRange Written = Braces && Braces->getParenOrBraceRange().isValid()
                                  ? Braces->getParenOrBraceRange()
                                  : Initialiser->getSourceRange();
  std::string Text =
      Lexer::getSourceText(U.Sources.getExpansionRange(Written), U.Sources, U.language()).str();
  std::erase_if(Text, llvm::isSpace);
  return ConstantTable{countElements(Initialiser), contentHash(Text)};
}

std::string nounFor(Unit &U, QualType Type) {
  switch (U.kindOf(Type)) {
  case Kind::String:
    return "string";
  case Kind::Map:
    return "map";
  case Kind::Set:
    return "set";
  case Kind::Sequence:
    return "list";
  case Kind::Pattern:
    return "pattern";
  default:
    return isCharacters(Type) &&
                   !Type->getPointeeOrArrayElementType()->isSpecificBuiltinType(BuiltinType::UChar)
               ? "string"
               : "table";
  }
}

} // namespace stringent
