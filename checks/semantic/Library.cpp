#include "checks/semantic/Library.h"

#include "checks/support/Hash.h"

#include "clang/AST/DeclTemplate.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringSwitch.h"

namespace stringent {

/// ICU renames each function by a macro that appends its version, as in u_strlen_72.
static StringRef withoutVersion(const NamedDecl *Declared) {
  const auto [Stem, Version] = Declared->getName().rsplit('_');
  const bool Renamed = Declared->getLocation().isMacroID() || isa<NamespaceDecl>(Declared);
  return Renamed && Version.size() == 2 && all_of(Version, llvm::isDigit) &&
                 (Stem.starts_with("u") || Stem == "icu")
             ? Stem
             : Declared->getName();
}

static std::string plainName(const NamedDecl *Declared) {
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(Declared))
    Declared = Constructor->getParent();
  if (const auto *Tag = dyn_cast<TagDecl>(Declared); Tag && Tag->getTypedefNameForAnonDecl())
    Declared = Tag->getTypedefNameForAnonDecl();
  if (isa<CXXConversionDecl>(Declared))
    return "operator T";
  if (!Declared->getIdentifier())
    return isa<CXXDestructorDecl>(Declared) ? "~" : Declared->getNameAsString();
  StringRef Name = withoutVersion(Declared);
  // A fortified build calls __builtin___sprintf_chk and its like, whose arguments differ.
  if (isa<FunctionDecl>(Declared))
    Name.consume_front("__builtin_");
  return Name.str();
}

std::string modelName(const NamedDecl *Declared) {
  llvm::SmallVector<std::string, 4> Parts{plainName(Declared)};
  for (const DeclContext *Scope = Declared->getDeclContext(); Scope; Scope = Scope->getParent())
    if (isa<NamespaceDecl, RecordDecl>(Scope) && !Scope->isInlineNamespace())
      Parts.push_back(plainName(cast<NamedDecl>(Scope)));
  return llvm::join(llvm::reverse(Parts), "::");
}

std::string overloadOf(const NamedDecl *Declared) {
  const auto *Written = dyn_cast<FunctionDecl>(Declared);
  if (!Written || !Declared->getLangOpts().CPlusPlus)
    return {};
  if (const FunctionDecl *Pattern = Written->getTemplateInstantiationPattern())
    Written = Pattern;
  const auto *Method = dyn_cast<CXXMethodDecl>(Written);
  std::string Types = Method && Method->isConst() ? "const" : "";
  for (const ParmVarDecl *Parameter : Written->parameters())
    Types += ',' + Parameter->getType().getAsString();
  return llvm::utohexstr(static_cast<std::uint16_t>(contentHash(Types)), /*LowerCase=*/true, 4);
}

const Model &Library::named(StringRef Name) {
  const Model &Described = Known.find(Name);
  if (Described.isUsers())
    Asked[Name] = &Described;
  return Described;
}

bool Library::owns(const Decl *Declared) {
  const auto [Answer, New] = Owned.try_emplace(Declared);
  if (New)
    Answer->second = llvm::any_of(Declared->redecls(), [&](const Decl *Version) {
      const auto *Function = dyn_cast<FunctionDecl>(Version);
      return (Function && Function->getBuiltinID() != 0) ||
             Owners.isLibrary(Version->getLocation());
    });
  return Answer->second;
}

bool Library::involvesProject(QualType Type) {
  Type = Type.getNonReferenceType();
  if (Type->isFunctionType() || Type->isFunctionPointerType() || Type->isBlockPointerType() ||
      Type->isMemberFunctionPointerType())
    return true;
  const CXXRecordDecl *Class = classOf(Type);
  if (!Class)
    return false;
  if (!owns(Class))
    return true;
  if (const auto [Answer, New] = Involved.try_emplace(Class); !New)
    return Answer->second;
  const bool Involves = llvm::any_of(
      typeArgumentsOf(Class), [this](QualType Argument) { return involvesProject(Argument); });
  return Involved[Class] = Involves;
}

/// The condition is a macro's name, or `NAME=value`.
bool Library::isConfigured(StringRef Condition) const {
  const auto [Name, Wanted] = Condition.split('=');
  MacroInfo *Setting = PP.getMacroInfo(PP.getIdentifierInfo(Name));
  if (Setting)
    Setting->setIsUsed(true); // The result depends on it, as on one that a directive tests.
  const std::string Value =
      Setting && Setting->getNumTokens() == 1 ? PP.getSpelling(Setting->tokens().front()) : "";
  return Setting && (Wanted.empty() ? Value != "0" : Value == Wanted);
}

/// Whether it is a function of the project that only happens to have a library's name, so that its
/// body knows better. Only its first declaration counts, since all of its callers see that one.
bool Library::isNamesake(const FunctionDecl &Function) {
  const FunctionDecl *First = Function.getFirstDecl();
  const SourceManager &Sources = PP.getSourceManager();
  return First->getDeclContext()->getRedeclContext()->isTranslationUnit() && !owns(First) &&
         (!First->isExternallyVisible() || First->isThisDeclarationADefinition() ||
          (First->isDefined() && Sources.isInMainFile(First->getLocation())));
}

const Model &Library::lookUp(const NamedDecl *Declared) {
  const Model &ByName = named(modelName(Declared));
  if (ByName.has(Trait::When) && !isConfigured(ByName.text(Trait::When)))
    return Nothing;
  const auto *Method = dyn_cast<CXXMethodDecl>(Declared);
  if (Method && ByName.empty()) {
    const StringRef Class = of(Method->getParent()).text(Trait::Class);
    return Class.empty() ? Nothing : named(("<" + Class + ">::" + plainName(Method)).str());
  }
  const auto *Function = dyn_cast<FunctionDecl>(Declared);
  const bool Yields = Function && !ByName.empty() && !ByName.isUsers() &&
                      !ByName.has(Trait::Unloads) && isNamesake(*Function);
  return Yields ? Nothing : ByName;
}

static Kind kindNamed(StringRef Class) {
  return llvm::StringSwitch<Kind>(Class)
      .Case("string", Kind::String)
      .Case("view", Kind::View)
      .Case("sequence", Kind::Sequence)
      .Case("array", Kind::Array)
      .Case("map", Kind::Map)
      .Case("set", Kind::Set)
      .Case("pair", Kind::Pair)
      .Case("pattern", Kind::Pattern)
      .Case("owner", Kind::Owner)
      .Case("stream", Kind::Stream)
      .Case("handle", Kind::Handle)
      .Case("object", Kind::Object)
      .Case("mutable-handle", Kind::MutableHandle)
      .Case("lock", Kind::Lock)
      .Default(Kind::None);
}

Library::Entry Library::entryOf(const NamedDecl *Declared) {
  if (!Declared)
    return {&Nothing};
  // Specialisations share their template's name, and there can be very many.
  const auto *Function = dyn_cast<FunctionDecl>(Declared);
  if (const FunctionDecl *Pattern =
          Function ? Function->getTemplateInstantiationPattern(false) : nullptr)
    Declared = Pattern;
  else if (const auto *Special = dyn_cast<ClassTemplateSpecializationDecl>(Declared))
    Declared = Special->getSpecializedTemplate();
  if (const Entry Cached = Entries.lookup(Declared); Cached.Described)
    return Cached;
  const Model &Described = lookUp(Declared);
  return Entries[Declared] = {&Described, kindNamed(Described.text(Trait::Class))};
}

const Model &Library::of(const ObjCMessageExpr &Message) {
  const std::string Selector = "." + Message.getSelector().getAsString();
  const ObjCInterfaceDecl *Class = Message.getReceiverInterface();
  if (const auto *Allocation = as<ObjCMessageExpr>(Message.getInstanceReceiver());
      Allocation && Allocation->getMethodFamily() == OMF_alloc)
    Class = Allocation->getReceiverInterface();
  if (!Class && Message.getMethodDecl())
    Class = Message.getMethodDecl()->getClassInterface();
  for (; Class; Class = Class->getSuperClass())
    if (const Model &Inherited = named(Class->getName().str() + Selector); !Inherited.empty())
      return Inherited;
  return named("NSObject" + Selector);
}

QualType Library::stringBaseOf(QualType Type) {
  const CXXRecordDecl *Class = Type->isArrayType() ? nullptr : classOf(Type);
  if (!Class || Class->getNumBases() != 1 || !Class->field_empty() || owns(Class))
    return Type;
  const QualType Base = stringBaseOf(Class->bases_begin()->getType());
  return entryOf(Base->getAsRecordDecl()).Class == Kind::String ? Base : Type;
}

Library::Entry Library::entryOf(QualType Type) {
  Type = Type.getNonReferenceType();
  if (Type->isRecordType()) {
    const clang::Type *Canonical = Type.getCanonicalType().getTypePtr();
    if (const Entry Cached = OfRecords.lookup(Canonical); Cached.Described)
      return Cached;
    const Entry Found = entryOf(stringBaseOf(Type)->getAsRecordDecl());
    return OfRecords[Canonical] = Found;
  }
  if (const auto *Object = Type->getAs<ObjCObjectPointerType>())
    return entryOf(Object->getInterfaceDecl());
  if (!Type->isPointerType())
    return {&Nothing};
  for (const auto *Alias = Type->getAs<TypedefType>(); Alias;
       Alias = Alias->desugar()->getAs<TypedefType>())
    if (const Entry Named = entryOf(Alias->getDecl()); !Named.Described->empty())
      return Named;
  const auto *Alias = Type->getPointeeType()->getAs<TypedefType>();
  const Entry Pointee = entryOf(Alias ? Alias->getDecl() : nullptr);
  return Pointee.Class == Kind::Object ? Pointee : Entry{&Nothing};
}

} // namespace stringent
