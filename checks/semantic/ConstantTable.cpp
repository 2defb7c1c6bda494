#include "checks/semantic/ConstantTable.h"

#include "checks/semantic/Constants.h"

namespace stringent {

/// Whether no pointer in the value leads to anything that can change.
static bool isSelfContained(const APValue &Value) {
  if (Value.isLValue()) {
    const auto *Target =
        dyn_cast_or_null<VarDecl>(Value.getLValueBase().dyn_cast<const ValueDecl *>());
    return !Target || (isConstObject(Target->getType()) && !Target->getType()->isReferenceType());
  }
  if (Value.isArray())
    return llvm::all_of(llvm::seq(Value.getArrayInitializedElts()), [&](unsigned At) {
      return isSelfContained(Value.getArrayInitializedElt(At));
    });
  return !Value.isStruct() || llvm::all_of(llvm::seq(Value.getStructNumFields()), [&](unsigned At) {
    return isSelfContained(Value.getStructField(At));
  });
}

/// A library's container runs the constructors of its elements where no body shows it.
static bool hasPlainElements(Unit &U, QualType Type) {
  const CXXRecordDecl *Class = classOf(Type);
  if (!Class || U.kindOf(Type) == Kind::Pattern)
    return true;
  const auto IsPlain = [&](QualType Part) { return hasPlainElements(U, Part); };
  if (U.Models.owns(Class)) {
    // The later arguments of a container are its comparator and its allocator.
    const auto Arguments = typeArgumentsOf(Class);
    return llvm::all_of(
        llvm::ArrayRef(Arguments).take_front(isContainer(U.kindOf(Type)) ? 2 : Arguments.size()),
        IsPlain);
  }
  return !Class->hasMutableFields() && !Class->hasUserDeclaredDestructor() &&
         !Class->hasUserDeclaredCopyConstructor() && (Class->isAggregate() || Class->isLiteral()) &&
         llvm::all_of(Class->fields(), [&](const FieldDecl *Field) {
           // A record may hold a list of its own kind.
           return classOf(elementOf(Field->getType(), U.Context)) == Class ||
                  IsPlain(Field->getType());
         });
}

static bool isConstantName(Function &Code, const ValueDecl *Named) {
  const auto *Variable = dyn_cast<VarDecl>(Named);
  if (!Variable)
    return isa<EnumConstantDecl, FunctionDecl>(Named);
  const QualType Type = Variable->getType();
  const Expr *Value = Code.initialiserOf(*Variable);
  // The address of a local constant differs from call to call, so only its value will do.
  const bool Lasts = isStatic(Variable) || Type->isArithmeticType() || Type->isEnumeralType();
  if (!Value || Value->isValueDependent() || !Lasts || !isConstObject(Type) ||
      Type.isVolatileQualified() || (classOf(Type) && classOf(Type)->hasMutableFields()))
    return false;
  const APValue *Known = Variable->getInitializingDeclaration()->evaluateValue();
  return Known && isSelfContained(*Known);
}

static bool onlyBuilds(Unit &U, const Call &Builder) {
  const FunctionDecl *Target = Builder.function();
  if (!Target || Target->isTrivial())
    return Target != nullptr;
  if (!Builder.isLibrary())
    return Builder.Site->isEvaluatable(U.Context) ||
           (Builder.isConstruction() &&
            (Target->isImplicit() || U.kindOf(Builder.Site->getType()) == Kind::Pattern));
  const Kind What = U.kindOf(Builder.Site->getType());
  return Target->isConstexpr() || Builder.has(Trait::Pure) || Builder.has(Trait::Copies) ||
         (isa<CXXConstructExpr, UserDefinedLiteral>(Builder.Site) &&
          (isValue(What) || What == Kind::View ||
           (Builder.isConstruction() && Builder.size() == 0 &&
            classOf(Builder.Site->getType())->isEmpty())));
}

static bool isConstant(Function &Code, const Stmt *S) {
  if (!S || isa<UnaryExprOrTypeTraitExpr>(S))
    return true;
  if (const auto *E = dyn_cast<Expr>(S);
      E && (E->getType().isVolatileQualified() || isAutomatic(variableOf(addressedBy(E)))))
    return false;
  if (const auto *Name = dyn_cast<DeclRefExpr>(S))
    return isConstantName(Code, Name->getDecl());
  if (const auto *Default = dyn_cast<CXXDefaultInitExpr>(S))
    return isConstant(Code, Default->getExpr());
  if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(S))
    return isConstant(Code, Default->getExpr());
  if (const auto *Member = dyn_cast<MemberExpr>(S); Member && variableOf(Member))
    return isConstantName(Code, Member->getMemberDecl());
  if (const auto *List = dyn_cast<InitListExpr>(S);
      List && !isConstant(Code, List->getArrayFiller()))
    return false;
  if (const std::optional<Call> Builder = Call::from(S, Code.unit().Models)) {
    if (literalOfMacro(Code, *Builder))
      return true;
    if (!onlyBuilds(Code.unit(), *Builder))
      return false;
  }
  return !isa<CXXThisExpr, CXXNewExpr, CXXThrowExpr, LambdaExpr, BlockExpr, StmtExpr,
              CompoundLiteralExpr, AddrLabelExpr, VAArgExpr, ObjCArrayLiteral,
              ObjCDictionaryLiteral, ObjCBoxedExpr, OpaqueValueExpr, RecoveryExpr>(S) &&
         llvm::all_of(S->children(), [&](const Stmt *Part) { return isConstant(Code, Part); });
}

static std::uint64_t countElements(const Expr *E) {
  E = bare(E);
  if (const auto *Literal = dyn_cast<StringLiteral>(E))
    return Literal->getLength();
  if (const auto *List = dyn_cast<CXXStdInitializerListExpr>(E))
    return countElements(List->getSubExpr());
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(E)) {
    const Expr *First = Construct->getNumArgs() != 0 ? Construct->getArg(0) : nullptr;
    return as<CXXStdInitializerListExpr>(First) || as<StringLiteral>(First) ? countElements(First)
                                                                            : 0;
  }
  const auto *List = dyn_cast<InitListExpr>(E);
  if (!List)
    return 0;
  if (List->getNumInits() == 1 && (List->isStringLiteralInit() || List->getType()->isRecordType()))
    return countElements(List->getInit(0));
  return llvm::count_if(List->inits(), [](const Expr *Element) {
    return Element && !isa<ImplicitValueInitExpr>(Element);
  });
}

std::optional<std::uint64_t> constantElements(Function &Code, const Expr *Initialiser) {
  if (!Initialiser || !isConstant(Code, Initialiser) ||
      !hasPlainElements(Code.unit(), Initialiser->getType()))
    return std::nullopt;
  return countElements(Initialiser);
}

std::optional<BuildCost> costOfConstant(Function &Code, QualType Type, const Expr *Initialiser) {
  // Up to a cache line is built in about a nanosecond.
  constexpr std::uint64_t FreeBytes = 64;
  constexpr std::uint64_t FewElements = 3;
  const ASTContext &Context = Code.context();
  const Kind What = Code.kindOf(Type);
  const bool IsArray = Type->isConstantArrayType() || What == Kind::Array;
  if (Type->isReferenceType() || (!IsArray && !isContainer(What) && What != Kind::Pattern))
    return std::nullopt;
  const auto Elements = constantElements(Code, Initialiser);
  if (!Elements)
    return std::nullopt;
  if (What == Kind::Pattern) {
    const bool IsEmpty =
        Code.all<StringLiteral>(Initialiser).empty() && Code.all<DeclRefExpr>(Initialiser).empty();
    return IsEmpty ? std::nullopt : std::optional(BuildCost{1, sizeOf(Type, Context)});
  }
  const std::uint64_t Bytes = *Elements * sizeOf(elementOf(Type, Context), Context);
  // A member also takes room in each object.
  const bool IsMember = isa<FieldDecl, CXXConstructorDecl>(Code.owner());
  if (*Elements < FewElements || (IsArray && (IsMember ? Bytes < FreeBytes : Bytes <= FreeBytes)))
    return std::nullopt;
  return BuildCost{What == Kind::Map || What == Kind::Set ? *Elements : std::uint64_t{!IsArray},
                   Bytes};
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
                   !elementOf(Type, U.Context)->isSpecificBuiltinType(BuiltinType::UChar)
               ? "string"
               : "table";
  }
}

} // namespace stringent
