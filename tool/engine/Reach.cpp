#include "tool/engine/Reach.h"

#include "tool/engine/References.h"

#include "clang/AST/DeclFriend.h"
#include "llvm/ADT/MapVector.h"

using namespace clang;

namespace stringent {

static void addTags(QualType Type, llvm::SmallVectorImpl<const Decl *> &Next) {
  if (!Type.isNull() && !Type->isBuiltinType())
    forEachTag(Type, [&](const NamedDecl *Tag) { Next.push_back(Tag->getCanonicalDecl()); });
}

static void addArguments(ArrayRef<TemplateArgument> Arguments,
                         llvm::SmallVectorImpl<const Decl *> &Next) {
  for (const TemplateArgument &One : Arguments) {
    if (One.getKind() == TemplateArgument::Pack)
      addArguments(One.getPackAsArray(), Next);
    else if (One.getKind() == TemplateArgument::Type)
      addTags(One.getAsType(), Next);
    else if (One.getKind() != TemplateArgument::Template)
      addTags(One.getKind() == TemplateArgument::TemplateExpansion
                  ? QualType()
                  : One.getNonTypeTemplateArgumentType(),
              Next);
    else if (const TemplateDecl *Template = One.getAsTemplate().getAsTemplateDecl())
      Next.push_back(Template);
  }
}

/// A default is evaluated by whoever uses it.
static void addDefaults(const Decl *One, llvm::SmallVectorImpl<const Decl *> &Next) {
  forEachReference(const_cast<Decl *>(One), [&](const Reference &Use) {
    Next.push_back(Use.Found ? Use.Found : Use.Declarations.front());
  });
}

void Reach::noteDeclaration(const Decl *Top) {
  if (!isProjects(Top))
    return;
  forEachMember(Top, [this](const NamedDecl *Named) {
    if (isa<TemplateDecl>(Named))
      Templates.insert(Named->getIdentifier());
    const auto *Function = dyn_cast<FunctionDecl>(Named);
    const auto *Special = dyn_cast<ClassTemplateSpecializationDecl>(Named);
    if (Function ? !Function->isTemplateInstantiation()
                 : isa<FunctionTemplateDecl, UsingShadowDecl, UsingDecl>(Named) ||
                       (Special && !isProjects(Special->getSpecializedTemplate())))
      Entrances.push_back(Named);
  });
}

void Reach::noteLibraryToken(const Token &Next) {
  const tok::TokenKind Before = std::exchange(Last, Next.getKind());
  if (Callee && !(Before == tok::identifier && Next.is(tok::l_paren))) {
    if (Before == tok::l_paren ? Next.isNot(tok::r_paren) : Next.is(tok::less))
      Calls.insert(Callee);
    Callee = nullptr;
  }
  if (Next.isNot(tok::identifier))
    return;
  if (llvm::is_contained({tok::period, tok::arrow, tok::coloncolon, tok::kw_template}, Before))
    Members.insert(Next.getIdentifierInfo());
  else if (!llvm::is_contained({tok::identifier, tok::kw_auto, tok::kw_void, tok::kw_bool}, Before))
    Callee = Next.getIdentifierInfo();
}

static bool isAmong(const NamedDecl *Named, const llvm::DenseSet<const IdentifierInfo *> &Names) {
  const IdentifierInfo *Name = Named->getIdentifier();
  // The language itself calls these, for range-for and for structured bindings.
  return !Name || Names.contains(Name) ||
         llvm::is_contained({"begin", "end", "get"}, Name->getName());
}

void Reach::attach(const NamedDecl *Entrance) {
  const NamedDecl *Target = Entrance->getUnderlyingDecl();
  llvm::SmallVector<const Decl *> Demanded;
  if (const auto *Special = dyn_cast<ClassTemplateSpecializationDecl>(Target))
    addArguments(Special->getTemplateArgs().asArray(), Demanded);
  else if (const FunctionDecl *Function = Target->getAsFunction())
    for (const ParmVarDecl *Parameter : Function->parameters())
      addTags(Parameter->getType(), Demanded);
  else
    return;
  llvm::erase_if(Demanded, [this](const Decl *Tag) { return !isProjects(Tag); });
  // Whoever has such an argument has reached a template already.
  if (!isProjects(Target) || llvm::any_of(Demanded, llvm::IsaPred<TemplateDecl>))
    return;
  for (const Decl *Tag : Demanded)
    Attached[Tag].push_back(Target);
  if (!Target->isTemplated())
    return;
  // The namespace of any argument finds a template, which may then convert that argument.
  const Decl *Space = namespaceOf(Entrance);
  if (isa<TranslationUnitDecl>(Space) || isProjects(Space))
    Attached[Space].push_back(Target);
  else
    Everywhere |= Demanded.empty();
  if (isa<TranslationUnitDecl>(Space) && Demanded.empty() && FirstGlobal.isInvalid())
    FirstGlobal = Entrance->getLocation();
}

void Reach::reconsider() {
  Known.clear();
  llvm::erase_if(Entrances, [this](const NamedDecl *Entrance) {
    // What the project adds to a library's namespace may be named in any way.
    if (!isAmong(Entrance, Calls) && !isa<TagDecl>(Entrance) &&
        (isProjects(namespaceOf(Entrance)) || isa<TranslationUnitDecl>(namespaceOf(Entrance))))
      return false;
    if (const auto *Using = dyn_cast<UsingDecl>(Entrance))
      for (const UsingShadowDecl *Shadow : Using->shadows())
        attach(Shadow);
    else
      attach(Entrance);
    return true;
  });
}

void Reach::expandClass(const CXXRecordDecl &Class, Steps &Next) {
  for (const CXXBaseSpecifier &Base : Class.bases())
    addTags(Base.getType(), Next);
  for (const Decl *Member : Class.decls()) {
    const auto *Friend = dyn_cast<FriendDecl>(Member);
    const auto *Named = dyn_cast_or_null<NamedDecl>(Friend ? Friend->getFriendDecl() : Member);
    const auto *Field = dyn_cast<FieldDecl>(Member);
    if (Field && Field->hasInClassInitializer())
      addDefaults(Field, Next);
    if (Field && (!Field->getType()->isPointerType() || Field->getAccess() == AS_public))
      addTags(Field->getType(), Next);
    else if (Named && isAmong(Named, Friend ? Calls : Members) &&
             !(Friend && isa<ClassTemplateDecl>(Named)))
      Next.push_back(Named->getUnderlyingDecl());
  }
}

bool Reach::expand(const Decl *One, Steps &Next) {
  llvm::append_range(Next, Attached.lookup(One));
  if (isa<NamespaceDecl, TranslationUnitDecl>(One))
    return false;
  const bool InProject = isProjects(One);
  const auto *Class = dyn_cast<CXXRecordDecl>(One);
  const auto *Function = dyn_cast<FunctionDecl>(One);
  if (InProject && (One->isTemplated() || isa<TemplateDecl>(One) ||
                    (Function && Function->isTemplateInstantiation()) ||
                    (Class && Class->getTemplateInstantiationPattern())))
    return !isa<TypeAliasTemplateDecl, ConceptDecl>(One);
  if (const auto *Special = dyn_cast<ClassTemplateSpecializationDecl>(One)) {
    addArguments(Special->getTemplateArgs().asArray(), Next);
    if (!Special->hasDefinition())
      Next.push_back(Special->getSpecializedTemplate());
  } else if (Function && Function->getTemplateSpecializationArgs()) {
    addArguments(Function->getTemplateSpecializationArgs()->asArray(), Next);
  }
  if (isa<TagDecl>(One))
    Next.push_back(namespaceOf(One));
  if (const DeclContext *Outer = One->getLexicalDeclContext();
      !InProject && !Outer->getRedeclContext()->isFileContext())
    Next.push_back(Decl::castFromDeclContext(Outer)->getCanonicalDecl());
  if (!InProject)
    return false;
  if (Class && Class->hasDefinition())
    expandClass(*Class->getDefinition(), Next);
  else if (const auto *Alias = dyn_cast<TypedefNameDecl>(One))
    addTags(Alias->getUnderlyingType(), Next);
  else if (const auto *Value = dyn_cast<ValueDecl>(One))
    addTags(Value->getType(), Next);
  for (const ParmVarDecl *Parameter : Function ? Function->parameters() : ArrayRef<ParmVarDecl *>())
    if (Parameter->hasDefaultArg())
      addDefaults(Parameter, Next);
  return false;
}

bool Reach::leadsToTemplate(const FunctionDecl *Function) {
  // The standard library has its own function of each name that it calls, which hides a global one.
  if (Everywhere ||
      (FirstGlobal.isValid() && !Function->getEnclosingNamespaceContext()->isStdNamespace() &&
       Function->getASTContext().getSourceManager().isBeforeInTranslationUnit(
           FirstGlobal, Function->getLocation())))
    return true;
  // For each declaration found, the one that led to it.
  llvm::SmallMapVector<const Decl *, const Decl *, 16> Found;
  Found[Function] = nullptr;
  for (std::size_t At = 0; At < Found.size(); ++At) {
    const Decl *One = Found.begin()[At].first;
    const auto Earlier = Known.find(One);
    llvm::SmallVector<const Decl *, 16> Next;
    if (Earlier != Known.end() ? Earlier->second : expand(One, Next)) {
      for (; One; One = Found.lookup(One))
        Known[One] = true;
      return true;
    }
    for (const Decl *Step : Next)
      Found.insert({Step, One});
  }
  for (const Decl *One : llvm::make_first_range(Found))
    Known[One] = false;
  return false;
}

} // namespace stringent
