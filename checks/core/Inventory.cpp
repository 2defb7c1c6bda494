#include "checks/core/Inventory.h"

#include "clang/AST/DeclFriend.h"
#include "clang/AST/DeclTemplate.h"

namespace stringent {

template <typename Template> bool Inventory::addTemplate(const Decl *Declared) {
  const auto *Pattern = dyn_cast<Template>(Declared);
  if (!Pattern)
    return false;
  add(Pattern->getTemplatedDecl());
  for (const Decl *Special : llvm::to_vector(Pattern->specializations()))
    for (const Decl *Version : Special->redecls())
      add(Version);
  return true;
}

/// The project may specialise a library's template, which alone lists the instances.
template <typename Partial> void Inventory::addInstancesOfPartial(const Decl *Declared) {
  if (const auto *Pattern = dyn_cast<Partial>(Declared))
    for (const Decl *Special :
         llvm::to_vector(Pattern->getSpecializedTemplate()->specializations()))
      add(Special);
}

void Inventory::add(const Decl *Declared) {
  const bool IsLibrary =
      !isa<TranslationUnitDecl>(Declared) && U.Owners.isLibrary(Declared->getLocation());
  if (!IsLibrary && isa<TranslationUnitDecl, NamespaceDecl, LinkageSpecDecl, ExportDecl>(Declared))
    return addMembers(*cast<DeclContext>(Declared));
  const auto *Class = dyn_cast<CXXRecordDecl>(Declared);
  if (IsLibrary || Declared->isInvalidDecl() ||
      (Declared->isImplicit() && !isa<CXXMethodDecl>(Declared)) || (Class && Class->isLambda()) ||
      !Seen.insert(Declared).second)
    return;
  const auto *Friend = dyn_cast<FriendDecl>(Declared);
  const auto *Variable = dyn_cast<VarDecl>(Declared);
  const auto *Field = dyn_cast<FieldDecl>(Declared);
  if (Friend && Friend->getFriendDecl())
    add(Friend->getFriendDecl());
  else if (const auto *Plain = dyn_cast<FunctionDecl>(Declared))
    addFunction(*Plain);
  else if (Variable ? Variable->hasInit() || Variable->isThisDeclarationADefinition()
                    : (Field && Field->getInClassInitializer()) ||
                          (isa<ObjCMethodDecl>(Declared) && Declared->hasBody()))
    addDefinition(*cast<NamedDecl>(Declared));
  else if (isa<RecordDecl, ObjCImplDecl>(Declared))
    addMembers(*cast<DeclContext>(Declared));
  else if (!addTemplate<FunctionTemplateDecl>(Declared) &&
           !addTemplate<ClassTemplateDecl>(Declared))
    addTemplate<VarTemplateDecl>(Declared);
  addInstancesOfPartial<ClassTemplatePartialSpecializationDecl>(Declared);
  addInstancesOfPartial<VarTemplatePartialSpecializationDecl>(Declared);
  if (Class && Class->isThisDeclarationADefinition() && !Class->isTemplated())
    addDefinition(*Class);
}

void Inventory::addMembers(const DeclContext &Scope) {
  for (const Decl *Member : Scope.decls())
    add(Member);
}

void Inventory::addFunction(const FunctionDecl &Declared) {
  // A lambda is part of the body around it.
  if (const auto *Method = dyn_cast<CXXMethodDecl>(&Declared);
      Method && Method->getParent()->isLambda()) {
    if (const DeclContext *Outer = Method->getParent()->getParentFunctionOrMethod())
      add(cast<Decl>(Outer));
    return;
  }
  for (const ParmVarDecl *Parameter : Declared.parameters())
    if (Parameter->getInit() && !Parameter->hasInheritedDefaultArg() &&
        !Declared.isTemplateInstantiation() && !Parameter->getType()->isArithmeticType())
      addDefinition(*Parameter);
  const bool IsDefaultedApart = isa<CXXConstructorDecl>(Declared) &&
                                Declared.isExplicitlyDefaulted() && Declared.isOutOfLine();
  if (IsDefaultedApart ||
      (Declared.doesThisDeclarationHaveABody() && Declared.getBody() && !Declared.isDefaulted()))
    addDefinition(Declared);
}

void Inventory::addDefinition(const NamedDecl &Owner) {
  Function &Code = U.functionOf(&Owner);
  U.listReferences(Code);
  const bool IsFinished = !Owner.isTemplated() && !Code.hasErrors();
  (IsFinished ? Definitions : Unfinished).push_back(&Code);
  if (const auto *Global = dyn_cast<VarDecl>(&Owner);
      IsFinished && isStatic(Global) && Global->isThisDeclarationADefinition())
    Statics.push_back(Global);
  for (const DeclStmt *Group : Code.all<DeclStmt>())
    for (const Decl *Local : Group->decls()) {
      const auto *Variable = dyn_cast<VarDecl>(Local);
      if (!Variable)
        add(Local);
      else if (Variable->isStaticLocal() && IsFinished)
        Statics.push_back(Variable);
    }
}

} // namespace stringent
