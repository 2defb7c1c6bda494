// The part of LayerGuard that looks at the names in a declaration.

#include "tool/engine/LayerGuard.h"

#include "clang/AST/RecursiveASTVisitor.h"

using namespace clang;

namespace stringent {
namespace {

// NOLINTBEGIN(readability-identifier-naming,bugprone-derived-method-shadowing-base-method)
class NameChecker : public RecursiveASTVisitor<NameChecker> {
public:
  explicit NameChecker(LayerGuard &Guard) : Guard(Guard) {}

  bool VisitDeclRefExpr(DeclRefExpr *Use) { return declared(Use->getFoundDecl()); }
  bool VisitMemberExpr(MemberExpr *Use) { return declared(Use->getMemberDecl()); }
  bool VisitCXXConstructExpr(CXXConstructExpr *Use) { return defined(Use->getType()); }
  bool VisitObjCMessageExpr(ObjCMessageExpr *Use) { return declared(Use->getMethodDecl()); }
  bool VisitUnaryExprOrTypeTraitExpr(UnaryExprOrTypeTraitExpr *Use) {
    return defined(Use->getTypeOfArgument());
  }
  bool VisitUnresolvedLookupExpr(UnresolvedLookupExpr *Use) {
    return Use->requiresADL() ||
           llvm::any_of(Use->decls(), [this](const Decl *Found) { return isDeclared(Found); }) ||
           (Use->getNumDecls() != 0 && declared(*Use->decls_begin()));
  }
  bool VisitTypedefTypeLoc(TypedefTypeLoc Use) { return declared(Use.getTypePtr()->getDecl()); }
  bool VisitUsingTypeLoc(UsingTypeLoc Use) { return declared(Use.getType()->getAsTagDecl()); }
  bool VisitTagTypeLoc(TagTypeLoc Use) {
    // In C, `struct name` declares the name if nothing has.
    const TagDecl *Tag = Use.getType()->getAsTagDecl();
    return !Tag || !Tag->getLangOpts().CPlusPlus || declared(Tag);
  }
  bool VisitTemplateSpecializationTypeLoc(TemplateSpecializationTypeLoc Use) {
    return declared(Use.getTypePtr()->getTemplateName().getAsTemplateDecl());
  }
  bool VisitUsingDecl(UsingDecl *Use) {
    return Use->shadow_size() == 0 ||
           llvm::any_of(
               Use->shadows(),
               [this](const UsingShadowDecl *One) { return isDeclared(One->getTargetDecl()); }) ||
           declared(Use->shadow_begin()->getTargetDecl());
  }
  bool VisitFieldDecl(FieldDecl *Field) { return defined(Field->getType()); }
  bool VisitVarDecl(VarDecl *Variable) {
    return isa<ParmVarDecl>(Variable) || !Variable->isThisDeclarationADefinition() ||
           defined(Variable->getType());
  }
  bool VisitCXXRecordDecl(CXXRecordDecl *Class) {
    return !Class->isThisDeclarationADefinition() ||
           llvm::all_of(Class->bases(),
                        [this](const auto &Base) { return defined(Base.getType()); });
  }

private:
  bool isDeclared(const Decl *Named) {
    if (!Named || Verified.contains(Named))
      return true;
    const auto Visible = [this](const Decl *One) {
      // Clang declares the C library's functions by itself, which lets no code use them.
      return !(One->isImplicit() && isa<FunctionDecl>(One) && One->getPreviousDecl() == nullptr &&
               One->getMostRecentDecl() != One) &&
             Guard.isVisible(One->getLocation());
    };
    const auto *Function = dyn_cast<FunctionDecl>(Named);
    const auto *Shadow = dyn_cast<UsingShadowDecl>(Named);
    if (!llvm::any_of(Named->redecls(), Visible) &&
        !(Function && Function->getPrimaryTemplate() &&
          isDeclared(Function->getPrimaryTemplate())) &&
        !(Shadow && isRedundant(*Shadow)))
      return false;
    Verified.insert(Named);
    return true;
  }

  /// Whether the name would be found without this using-declaration.
  bool isRedundant(const UsingShadowDecl &Shadow) {
    const DeclContext *Scope = Shadow.getDeclContext()->getRedeclContext();
    return Scope->isRecord() ||
           (Scope->Equals(Shadow.getTargetDecl()->getDeclContext()->getRedeclContext()) &&
            isDeclared(Shadow.getTargetDecl()));
  }

  bool declared(const NamedDecl *Named) {
    const bool Known = isDeclared(Named);
    if (!Known)
      Guard.reject(Named->getQualifiedNameAsString() + " is not included");
    return Known;
  }

  bool defined(QualType Type) {
    const TagDecl *Tag = Type->getBaseElementTypeUnsafe()->getAsTagDecl();
    if (const auto *Class = dyn_cast_or_null<CXXRecordDecl>(Tag);
        Class && Class->getTemplateInstantiationPattern())
      Tag = Class->getTemplateInstantiationPattern();
    const TagDecl *Definition = Tag ? Tag->getDefinition() : nullptr;
    const bool Known = !Definition || Guard.isVisible(Definition->getLocation());
    if (!Known)
      Guard.reject("the definition of " + Tag->getQualifiedNameAsString() + " is not included");
    return Known;
  }

  LayerGuard &Guard;
  llvm::DenseSet<const Decl *> Verified;
};
// NOLINTEND(readability-identifier-naming,bugprone-derived-method-shadowing-base-method)

} // namespace

void LayerGuard::checkDeclaration(Decl *Top) {
  // The parser reads a token ahead, and so may have passed includes that come after the
  // declaration.
  llvm::erase_if(Recent, [&](const auto &One) {
    return Top->getEndLoc().isInvalid() ||
           PP.getSourceManager().isBeforeInTranslationUnit(One.second, Top->getEndLoc());
  });
  for (const auto &[File, Directive] : Recent)
    Included[File] = false;
  if (llvm::is_contained(Included, false))
    NameChecker(*this).TraverseDecl(Top);
  for (const auto &[File, Directive] : Recent)
    Included[File] = true;
}

} // namespace stringent
