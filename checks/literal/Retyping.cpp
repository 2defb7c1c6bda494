#include "checks/literal/Retyping.h"

#include "checks/analysis/Loops.h"
#include "checks/analysis/Spelling.h"

namespace stringent {

bool isStandardString(Unit &U, QualType Type) {
  const auto IsStandard = [](QualType Part) {
    return Part->getAsCXXRecordDecl() && Part->getAsCXXRecordDecl()->isInStdNamespace();
  };
  return U.kindOf(Type) == Kind::String && IsStandard(Type.getNonReferenceType()) &&
         U.Context.hasSameType(typeArgument(Type, 0, U.Context), U.Context.CharTy) &&
         IsStandard(typeArgument(Type, 1, U.Context));
}

/// A string may be read at its size, where its terminator is; a view may not.
static bool staysBelowSize(Unit &U, const Body &Code, const Call &Subscript) {
  const auto IsSize = [&](const Expr *E) {
    const Call *Made = Code.callOf(E);
    return Made && (*Made)->has(Trait::Counts) && isSame(Made->Object, Subscript.Object, U.Context);
  };
  const auto *Remainder = as<BinaryOperator>(Subscript.argument(0));
  return (Remainder && Remainder->getOpcode() == BO_Rem && IsSize(Remainder->getRHS())) ||
         llvm::any_of(loopsAround(Code, Subscript.Site), [&](const Loop &Repeat) {
           const auto *Test = as<BinaryOperator>(Repeat.condition());
           return Test && Test->getOpcode() == BO_LT && IsSize(Test->getRHS()) &&
                  isSame(Test->getLHS(), Subscript.argument(0), U.Context) &&
                  Repeat.changes(namedBy(Test->getLHS())).size() == 1;
         });
}

bool acceptsView(Unit &U, const Body &Code, const Expr *Use) {
  if (Code.isInstantiation() || Code.owner()->isTemplated() || Code.closureAround(Use))
    return false;
  if (const ValueDecl *Range = Code.initialised(Code.wrapped(Use)); Range && Range->isImplicit()) {
    const auto *For =
        dyn_cast_or_null<CXXForRangeStmt>(Code.parent(Code.declarationOf(cast<VarDecl>(Range))));
    return For && (!For->getLoopVariable()->getType()->isReferenceType() ||
                   isConstObject(For->getLoopVariable()->getType(), U.Context));
  }
  const auto [Taker, Number] = Code.callTaking(Use);
  if (!Taker || !Taker->InLibrary)
    return false;
  if (Number == Receiver) {
    if (isa<CXXConversionDecl>(Taker->Callee))
      return U.kindOf(Taker->Site->getType()) == Kind::View;
    const bool Copied = !Taker->Site->isGLValue() || !Code.wrapped(Taker->Site)->isGLValue();
    return (*Taker)->has(Trait::OnView) && Copied &&
           (!isa<CXXOperatorCallExpr>(Taker->Site) || staysBelowSize(U, Code, *Taker));
  }
  // The other operand must be one that the standard pairs with a view.
  return (*Taker)->has(Trait::TakesView) &&
         llvm::all_of(Taker->Arguments,
                      [&](const Expr *Other) {
                        const QualType Type = Other->getType();
                        return !Type->isRecordType() || isStandardString(U, Type) ||
                               U.kindOf(Type) == Kind::View || U.kindOf(Type) == Kind::Stream;
                      }) &&
         (!Taker->Object || isStandardString(U, Taker->Object->getType()));
}

const Call *charactersOf(const Body &Code, const Expr *Use) {
  const auto [Taker, Number] = Code.callTaking(Use);
  return Taker && Number == Receiver && Taker->returns("characters") ? Taker : nullptr;
}

std::string spell(Rewrite &Edits, const ConstantText &Text) {
  std::string Spelling;
  for (const Expr *Piece : Text.Pieces) {
    Spelling += (Spelling.empty() ? "" : " ") + Edits.text(Piece);
    // The suffix of "text"s is part of the token.
    if (const std::size_t Quote = Spelling.rfind('"');
        Quote != std::string::npos && Piece->getEndLoc().isFileID())
      Spelling.resize(Quote + 1);
  }
  return Spelling;
}

std::optional<Fix> retypeVariable(Unit &U, const VarDecl &Variable, const ConstantText &Text,
                                  llvm::ArrayRef<Unit::Use> Uses) {
  if (!isStandardString(U, Variable.getType()) || !Text.Plain || sharesDeclaration(U, &Variable) ||
      Variable.hasAttrs() || Variable.getTLSKind() != VarDecl::TLS_None || Variable.isInline() ||
      Variable.isCXXClassMember() || Variable.getPreviousDecl() ||
      Variable.getMostRecentDecl() != &Variable || Variable.hasExternalStorage())
    return std::nullopt;
  const auto IsPointerUse = [](const Unit::Use &One) {
    return !One.first->isInstantiation() && !One.first->closureAround(One.second) &&
           charactersOf(*One.first, One.second);
  };
  const bool AsPointer = llvm::all_of(Uses, IsPointerUse);
  Rewrite Edits(U, AsPointer ? "point at the literal" : "view the literal", Safety::Safe);
  for (const Unit::Use &One : Uses) {
    const auto &[Code, Use] = One;
    if (IsPointerUse(One))
      Edits.replace(charactersOf(*Code, Use)->Site, Edits.text(Use) + (AsPointer ? "" : ".data()"));
    else if (!U.language().CPlusPlus17 || !acceptsView(U, *Code, Use))
      return std::nullopt;
  }
  const std::string Storage = Variable.getStorageClass() == SC_Static ? "static " : "";
  if (!AsPointer)
    Edits.include("string_view", Variable.getLocation());
  return Edits
      .replace(Variable.getSourceRange(),
               Storage + (AsPointer ? "const char *const " : "constexpr std::string_view ") +
                   Variable.getName() + " = " + spell(Edits, Text))
      .finish();
}

static bool isAscii(const StringLiteral &Literal) {
  return !Literal.containsNonAsciiOrNull() && Literal.isOrdinary();
}

std::optional<Fix> useConstantForm(Unit &U, const Body &Code, const Call &Builder,
                                   const StringLiteral &Text) {
  const Expr *Literal = &Text;
  if (!isAscii(Text) || llvm::any_of(llvm::drop_begin(Builder.Arguments), [](const Expr *Other) {
        return !isa<CXXDefaultArgExpr>(Other);
      }))
    return std::nullopt;
  Rewrite Edits(U, "use the constant form", Safety::Safe);
  const std::string Constant = fillIn(Builder->text(Trait::Constant), Edits.text(Literal));
  if (!isa<CXXConstructExpr>(Builder.Site) || isa<CXXTemporaryObjectExpr>(Builder.Site))
    return Edits.replace(Builder.Site, Constant).finish();
  const auto *Cast = dyn_cast_or_null<CXXFunctionalCastExpr>(Code.consumer(Builder.Site));
  if (Cast)
    return Edits.replace(Cast, Constant).finish();
  // A new type of argument could pick another overload of whatever takes it.
  if (const Call *Taker = Code.callTaking(Builder.Site).first;
      Taker && Taker->Callee && !Taker->InLibrary &&
      !Taker->Callee->getDeclContext()
           ->getRedeclContext()
           ->lookup(Taker->Callee->getDeclName())
           .isSingleResult())
    return Rewrite(U, "use the constant form", Safety::Unsafe).replace(Literal, Constant).finish();
  return Edits.replace(Literal, Constant).finish();
}

bool canChangeSignature(Unit &U, const FunctionDecl &Function) {
  const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
  if (!U.language().CPlusPlus17 || !U.isPrivate(&Function) || U.isMentionedUnseen(&Function) ||
      !Function.getIdentifier() || Function.isTemplateInstantiation() ||
      Function.getDescribedFunctionTemplate() || (Method && Method->isVirtual()) ||
      !Function.getDeclContext()
           ->getRedeclContext()
           ->lookup(Function.getDeclName())
           .isSingleResult())
    return false;
  return llvm::all_of(U.usesOf(&Function), [&](const Unit::Use &One) {
    const Call *Made = One.first->callAt(One.first->consumer(One.second));
    return Made && declaresSameEntity(Made->Callee, &Function);
  });
}

} // namespace stringent
