#include "checks/semantic/Types.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclObjC.h"
#include "clang/AST/DeclTemplate.h"

namespace stringent {

bool isCharacter(QualType Type) {
  if (Type->isAnyCharacterType())
    return true;
  if (!Type->isIntegerType())
    return false;
  for (const auto *Alias = Type->getAs<TypedefType>(); Alias;
       Alias = Alias->desugar()->getAs<TypedefType>())
    if (llvm::is_contained({"wchar_t", "char16_t", "char32_t"}, Alias->getDecl()->getName()))
      return true;
  return false;
}

bool isCharacters(QualType Type) {
  Type = Type.getNonReferenceType();
  if (const ArrayType *Array = Type->getAsArrayTypeUnsafe())
    return isCharacter(Array->getElementType());
  return Type->isPointerType() && isCharacter(Type->getPointeeType());
}

bool isConstObject(QualType Type) {
  // A canonical array type carries the qualifiers of its elements.
  return Type.getNonReferenceType().getCanonicalType().isConstQualified();
}

bool givesWriteAccess(QualType Type) {
  return (Type->isPointerType() || Type->isReferenceType()) && !Type->isFunctionPointerType() &&
         !isConstObject(Type->getPointeeType());
}

const CXXRecordDecl *classOf(QualType Type) {
  const CXXRecordDecl *Class =
      Type.getNonReferenceType()->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  return Class && !Class->isInvalidDecl() ? Class->getDefinition() : nullptr;
}

const CXXDestructorDecl *destructorOf(QualType Type) {
  const CXXRecordDecl *Class = Type->isReferenceType() ? nullptr : classOf(Type);
  return Class && !Class->hasTrivialDestructor() ? Class->getDestructor() : nullptr;
}

static llvm::ArrayRef<TemplateArgument> argumentsOf(const Decl *Special) {
  if (const auto *Class = dyn_cast_or_null<ClassTemplateSpecializationDecl>(Special))
    return Class->getTemplateArgs().asArray();
  const auto *Function = dyn_cast_or_null<FunctionDecl>(Special);
  const TemplateArgumentList *List = Function ? Function->getTemplateSpecializationArgs() : nullptr;
  return List ? List->asArray() : llvm::ArrayRef<TemplateArgument>();
}

QualType typeArgument(QualType Type, std::size_t Index, const ASTContext &Context) {
  const auto Arguments = argumentsOf(Type.getNonReferenceType()->getAsCXXRecordDecl());
  return Index < Arguments.size() && Arguments[Index].getKind() == TemplateArgument::Type
             ? Arguments[Index].getAsType()
             : Context.VoidTy;
}

llvm::SmallVector<QualType, 4> typeArgumentsOf(const Decl *Special) {
  llvm::SmallVector<QualType, 4> Types;
  for (const TemplateArgument &Argument : argumentsOf(Special))
    for (const TemplateArgument &Part : Argument.getKind() == TemplateArgument::Pack
                                            ? Argument.pack_elements()
                                            : llvm::ArrayRef(Argument))
      if (Part.getKind() == TemplateArgument::Type)
        Types.push_back(Part.getAsType());
  return Types;
}

QualType elementOf(QualType Type, const ASTContext &Context) {
  Type = Type.getNonReferenceType();
  if (const ArrayType *Array = Context.getAsArrayType(Type))
    return Array->getElementType();
  return Type->isPointerType() ? Type->getPointeeType() : typeArgument(Type, 0, Context);
}

std::uint64_t sizeOf(QualType Type, const ASTContext &Context) {
  const TagDecl *Tag = Type->getBaseElementTypeUnsafe()->getAsTagDecl();
  if (Type->isDependentType() || Type->isIncompleteType() || Type->isUndeducedType() ||
      Type->isPlaceholderType() || !Type->isConstantSizeType() || (Tag && Tag->isInvalidDecl()))
    return 0;
  return Context.getTypeSizeInChars(Type).getQuantity();
}

bool isAutomatic(const ValueDecl *Declared) {
  const auto *Variable = dyn_cast_or_null<VarDecl>(Declared);
  return Variable && Variable->hasLocalStorage();
}

bool isLocal(const ValueDecl *Declared) {
  return isAutomatic(Declared) && !isa<ParmVarDecl, ImplicitParamDecl>(Declared);
}

bool isStatic(const ValueDecl *Declared) {
  const auto *Variable = dyn_cast_or_null<VarDecl>(Declared);
  return Variable && Variable->hasGlobalStorage();
}

llvm::ArrayRef<const ParmVarDecl *> parametersOf(const Decl *Callable) {
  if (const auto *Function = dyn_cast_or_null<FunctionDecl>(Callable))
    return Function->parameters();
  if (const auto *Method = dyn_cast_or_null<ObjCMethodDecl>(Callable))
    return Method->parameters();
  if (const auto *Block = dyn_cast_or_null<BlockDecl>(Callable))
    return Block->parameters();
  return {};
}

QualType resultTypeOf(const Decl *Callable) {
  if (const auto *Function = dyn_cast<FunctionDecl>(Callable))
    return Function->getReturnType();
  const auto *Method = dyn_cast<ObjCMethodDecl>(Callable);
  return Method ? Method->getReturnType() : QualType();
}

std::string quoted(const NamedDecl *Named) {
  const auto *Method = dyn_cast<CXXMethodDecl>(Named);
  if (Method && Method->getParent()->isLambda())
    return "the lambda";
  return quoted(isa<CXXConstructorDecl>(Named) ? Method->getParent()->getNameAsString()
                                               : Named->getNameAsString());
}

std::string quoted(llvm::StringRef Text) { return "'" + Text.str() + "'"; }

} // namespace stringent
