#include "tool/engine/Pruner.h"

#include "clang/AST/DeclFriend.h"

using namespace clang;

namespace stringent {

bool Pruner::canSkipBody(const Decl *Function) {
  const FunctionDecl *Declared = Function->getAsFunction();
  return Owners.isLibrary(Function->getLocation()) && !Function->isTemplated() &&
         !(Declared && Declared->isTemplateInstantiation());
}

bool Pruner::canSkipInstantiation(const FunctionDecl *Function) {
  const FunctionDecl *Pattern = Function->getTemplateInstantiationPattern();
  return Pattern && Owners.isLibrary(Pattern->getLocation()) && !leadsToTemplate(Function);
}

bool Pruner::leadsToTemplate(QualType Type) {
  const clang::Type *Bare = Type.getCanonicalType().getTypePtr();
  if (const auto *Member = dyn_cast<MemberPointerType>(Bare);
      Member && Member->getMostRecentCXXRecordDecl() &&
      leadsToTemplate(Member->getMostRecentCXXRecordDecl()))
    return true;
  if (!Bare->getPointeeType().isNull())
    return leadsToTemplate(Bare->getPointeeType());
  if (const auto *Array = dyn_cast<ArrayType>(Bare))
    return leadsToTemplate(Array->getElementType());
  if (const auto *Function = dyn_cast<FunctionProtoType>(Bare))
    return leadsToTemplate(Function->getReturnType()) ||
           llvm::any_of(Function->param_types(), [this](QualType T) { return leadsToTemplate(T); });
  const CXXRecordDecl *Class = Bare->getAsCXXRecordDecl();
  return Class && leadsToTemplate(Class);
}

bool Pruner::leadsToTemplate(llvm::ArrayRef<TemplateArgument> Arguments) {
  return llvm::any_of(Arguments, [this](const TemplateArgument &Argument) {
    switch (Argument.getKind()) {
    case TemplateArgument::Type:
      return leadsToTemplate(Argument.getAsType());
    case TemplateArgument::Pack:
      return leadsToTemplate(Argument.getPackAsArray());
    case TemplateArgument::Template: {
      const TemplateDecl *Template = Argument.getAsTemplate().getAsTemplateDecl();
      return !Template || !Owners.isLibrary(Template->getLocation());
    }
    default:
      return false;
    }
  });
}

/// Whether library code that is given this class of the project could instantiate something in it.
bool Pruner::holdsTemplate(const CXXRecordDecl *Class) {
  if (!Class->hasDefinition())
    return true;
  Class = Class->getDefinition();
  if (Class->isLambda())
    return Class->isGenericLambda();
  const auto IsTemplate = [](const Decl *Member) {
    const auto *Friend = dyn_cast<FriendDecl>(Member);
    return isa_and_nonnull<TemplateDecl>(Friend ? Friend->getFriendDecl() : Member);
  };
  return Class->getTemplateInstantiationPattern() || llvm::any_of(Class->decls(), IsTemplate) ||
         llvm::any_of(Class->bases(),
                      [this](const auto &B) { return leadsToTemplate(B.getType()); }) ||
         llvm::any_of(Class->fields(), [this](const FieldDecl *Field) {
           return !Field->getType()->isPointerType() && leadsToTemplate(Field->getType());
         });
}

bool Pruner::leadsToTemplate(const DeclContext *Scope) {
  if (!Scope || Scope->isFileContext())
    return false;
  if (const auto [Found, New] = Known.try_emplace(Scope, false); !New)
    return Found->second;
  bool Leads = false;
  const auto *Class = dyn_cast<CXXRecordDecl>(Scope);
  const auto *Function = dyn_cast<FunctionDecl>(Scope);
  const auto *Special = dyn_cast<ClassTemplateSpecializationDecl>(Scope);
  if (Class && !Owners.isLibrary(Class->getLocation()))
    Leads = holdsTemplate(Class);
  else
    Leads = (Special && leadsToTemplate(Special->getTemplateArgs().asArray())) ||
            (Function && Function->getTemplateSpecializationArgs() &&
             leadsToTemplate(Function->getTemplateSpecializationArgs()->asArray())) ||
            leadsToTemplate(Scope->getLexicalParent());
  return Known[Scope] = Leads;
}

} // namespace stringent
