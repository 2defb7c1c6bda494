#include "tool/engine/References.h"

#include "clang/AST/RecursiveASTVisitor.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace stringent {
namespace {

using Declarations = llvm::SmallVector<const NamedDecl *, 4>;

void addDeclarations(const NamedDecl *Named, Declarations &All) {
  const auto *Function = dyn_cast<FunctionDecl>(Named);
  if (Function && Function->getPrimaryTemplate() && Function->isTemplateInstantiation())
    return addDeclarations(Function->getPrimaryTemplate(), All);
  // Clang declares its built-in functions where they are first used, and so does C for any.
  for (const Decl *One : Named->redecls())
    if (!Function || !One->isImplicit())
      All.push_back(cast<NamedDecl>(One));
  // The name may be found without the using-declaration.
  if (const auto *Shadow = dyn_cast<UsingShadowDecl>(Named)) {
    const DeclContext *Scope = Shadow->getDeclContext()->getRedeclContext();
    if (Scope->isRecord() ||
        Scope->Equals(Shadow->getTargetDecl()->getDeclContext()->getRedeclContext()))
      addDeclarations(Shadow->getTargetDecl(), All);
  }
}

// NOLINTBEGIN(readability-identifier-naming,bugprone-derived-method-shadowing-base-method)
class ReferenceFinder : public RecursiveASTVisitor<ReferenceFinder> {
public:
  explicit ReferenceFinder(llvm::function_ref<void(const Reference &)> Visit) : Visit(Visit) {}

  static bool shouldVisitImplicitCode() { return true; }

  bool VisitDeclRefExpr(DeclRefExpr *Use) {
    return declared(Use->getFoundDecl(), Use->getExprLoc(), Use->hasQualifier());
  }
  bool VisitMemberExpr(MemberExpr *Use) {
    return declared(Use->getMemberDecl(), Use->getExprLoc());
  }
  bool VisitCXXConstructExpr(CXXConstructExpr *Use) {
    return defined(Use->getType(), Use->getExprLoc());
  }
  bool VisitObjCMessageExpr(ObjCMessageExpr *Use) {
    return declared(Use->getMethodDecl(), Use->getExprLoc());
  }
  bool VisitUnaryExprOrTypeTraitExpr(UnaryExprOrTypeTraitExpr *Use) {
    return defined(Use->getTypeOfArgument(), Use->getExprLoc());
  }
  bool VisitUnresolvedLookupExpr(UnresolvedLookupExpr *Use) {
    Declarations All;
    for (const NamedDecl *Found : Use->requiresADL() ? Declarations() : Declarations(Use->decls()))
      addDeclarations(Found, All);
    if (!All.empty())
      Visit(
          {*Use->decls_begin(), All, Use->getExprLoc(), Use->getQualifierLoc() ? nullptr : Space});
    return true;
  }
  bool VisitTypedefTypeLoc(TypedefTypeLoc Use) {
    return declared(Use.getTypePtr()->getDecl(), Use.getBeginLoc());
  }
  bool VisitUsingTypeLoc(UsingTypeLoc Use) {
    return declared(Use.getType()->getAsTagDecl(), Use.getBeginLoc());
  }
  bool VisitTagTypeLoc(TagTypeLoc Use) {
    // In C, `struct name` declares the name if nothing has.
    const TagDecl *Tag = Use.getType()->getAsTagDecl();
    return !Tag || !Tag->getLangOpts().CPlusPlus || declared(Tag, Use.getBeginLoc());
  }
  bool VisitTemplateSpecializationTypeLoc(TemplateSpecializationTypeLoc Use) {
    declared(Use.getTypePtr()->getTemplateName().getAsTemplateDecl(), Use.getBeginLoc());
    // Without the specialisation, another definition would have been used.
    const auto *Class =
        dyn_cast_or_null<ClassTemplateSpecializationDecl>(Use.getType()->getAsCXXRecordDecl());
    const bool IsSpecial =
        Class &&
        (Class->isExplicitSpecialization() ||
         isa<ClassTemplatePartialSpecializationDecl *>(Class->getSpecializedTemplateOrPartial()));
    return !IsSpecial || defined(Use.getType(), Use.getBeginLoc());
  }
  bool VisitUsingDecl(UsingDecl *Use) {
    Declarations All;
    for (const UsingShadowDecl *One : Use->shadows())
      addDeclarations(One->getTargetDecl(), All);
    if (!All.empty())
      Visit({Use->shadow_begin()->getTargetDecl(), All, Use->getLocation()});
    return true;
  }
  bool VisitFieldDecl(FieldDecl *Field) { return defined(Field->getType(), Field->getLocation()); }
  bool VisitVarDecl(VarDecl *Variable) {
    return isa<ParmVarDecl>(Variable) || !Variable->isThisDeclarationADefinition() ||
           defined(Variable->getType(), Variable->getLocation());
  }
  bool VisitCXXRecordDecl(CXXRecordDecl *Class) {
    return !Class->isThisDeclarationADefinition() ||
           llvm::all_of(Class->bases(), [&](const auto &Base) {
             return defined(Base.getType(), Class->getLocation());
           });
  }
  /// `friend class X` declares X, if nothing has.
  bool TraverseFriendDecl(FriendDecl *Friend) {
    const TypeSourceInfo *Class = Friend->getFriendType();
    return (Class && Class->getType()->isRecordType()) ||
           RecursiveASTVisitor::TraverseFriendDecl(Friend);
  }
  /// These are made where they are needed, which may be in code that is not included.
  bool TraverseDecl(Decl *One) {
    if (!One || (isa<FunctionDecl>(One) && One->isImplicit()))
      return true;
    const llvm::SaveAndRestore Inside(
        Space,
        Space && (One->isTemplateParameter() || isa<ParmVarDecl>(One)) ? Space : namespaceOf(One));
    return RecursiveASTVisitor::TraverseDecl(One);
  }

private:
  bool declared(const NamedDecl *Named, SourceLocation Where, bool Qualified = false) {
    Declarations All;
    if (Named && !Named->getParentFunctionOrMethod())
      addDeclarations(Named, All);
    if (!All.empty())
      Visit({Named, All, Where, Qualified ? nullptr : Space});
    return true;
  }

  bool defined(QualType Type, SourceLocation Where) {
    const TagDecl *Tag = Type->getBaseElementTypeUnsafe()->getAsTagDecl();
    if (const auto *Class = dyn_cast_or_null<CXXRecordDecl>(Tag);
        Class && Class->getTemplateInstantiationPattern())
      Tag = Class->getTemplateInstantiationPattern();
    if (const NamedDecl *Definition = Tag ? Tag->getDefinition() : nullptr)
      Visit({nullptr, Definition, Where});
    return true;
  }

  llvm::function_ref<void(const Reference &)> Visit;
  const Decl *Space = nullptr;
};

class TagFinder : public RecursiveASTVisitor<TagFinder> {
public:
  explicit TagFinder(llvm::function_ref<void(const NamedDecl *)> Visit) : Visit(Visit) {}

  bool VisitTagType(TagType *Type) {
    const TagDecl *Tag = Type->getAsTagDecl();
    Visit(Tag);
    const auto *Special = dyn_cast<ClassTemplateSpecializationDecl>(Tag);
    return !Special || TraverseTemplateArguments(Special->getTemplateArgs().asArray());
  }
  bool VisitTemplateSpecializationType(TemplateSpecializationType *Type) {
    if (const TemplateDecl *Template = Type->getTemplateName().getAsTemplateDecl())
      Visit(Template);
    return true;
  }
  /// Nothing is deduced from what stands before `::`.
  template <typename... Ts> bool TraverseDependentNameType(Ts... /*Type*/) { return true; }
  template <typename... Ts> bool TraverseStmt(Ts... /*Expression*/) { return true; }

private:
  llvm::function_ref<void(const NamedDecl *)> Visit;
};
// NOLINTEND(readability-identifier-naming,bugprone-derived-method-shadowing-base-method)

} // namespace

void forEachReference(Decl *Top, llvm::function_ref<void(const Reference &)> Visit) {
  ReferenceFinder(Visit).TraverseDecl(Top);
}

void forEachMember(const Decl *Top, llvm::function_ref<void(const NamedDecl *)> Visit) {
  if (isa<NamespaceDecl, LinkageSpecDecl>(Top) ||
      (isa<EnumDecl>(Top) && !cast<EnumDecl>(Top)->isScoped()))
    for (const Decl *Member : cast<DeclContext>(Top)->decls())
      forEachMember(Member, Visit);
  if (const auto *Named = dyn_cast<NamedDecl>(Top);
      Named && !isa<NamespaceDecl>(Top) &&
      Top->getDeclContext()->getRedeclContext()->isFileContext())
    Visit(Named);
}

const Decl *namespaceOf(const Decl *One) {
  const DeclContext *Scope = One->getDeclContext()->getEnclosingNamespaceContext();
  while (Scope->isInlineNamespace())
    Scope = Scope->getParent()->getEnclosingNamespaceContext();
  return Decl::castFromDeclContext(Scope->getPrimaryContext());
}

void forEachTag(QualType Type, llvm::function_ref<void(const NamedDecl *)> Visit) {
  TagFinder(Visit).TraverseType(Type.getCanonicalType());
}

} // namespace stringent
