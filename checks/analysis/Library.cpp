#include "checks/analysis/Library.h"

#include "clang/AST/DeclObjC.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

namespace stringent {

static std::string plainName(const NamedDecl *Declared) {
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(Declared))
    Declared = Constructor->getParent();
  if (const auto *Tag = dyn_cast<TagDecl>(Declared); Tag && Tag->getTypedefNameForAnonDecl())
    Declared = Tag->getTypedefNameForAnonDecl();
  if (isa<CXXConversionDecl>(Declared))
    return "operator T";
  if (!Declared->getIdentifier())
    return isa<CXXDestructorDecl>(Declared) ? "~" : Declared->getNameAsString();
  // ICU appends its version, as in u_strlen_72.
  StringRef Name = Declared->getName();
  if (const auto [Stem, Version] = Name.rsplit('_');
      Version.size() == 2 && all_of(Version, llvm::isDigit))
    Name = Stem;
  if (isa<FunctionDecl>(Declared))
    Name.consume_front("__builtin_");
  return Name.str();
}

std::string modelName(const NamedDecl *Declared) {
  std::string Name = plainName(Declared);
  for (const DeclContext *Scope = Declared->getDeclContext(); Scope; Scope = Scope->getParent())
    if (isa<NamespaceDecl, RecordDecl>(Scope) && !Scope->isInlineNamespace())
      Name.insert(0, plainName(cast<NamedDecl>(Scope)) + "::");
  return Name;
}

bool Library::owns(const Decl *Declared) {
  return llvm::any_of(Declared->redecls(), [&](const Decl *One) {
    const auto *Function = dyn_cast<FunctionDecl>(One);
    return (Function && Function->getBuiltinID() != 0) || Owners.isLibrary(One->getLocation());
  });
}

const Model &Library::lookUp(const NamedDecl *Declared) {
  const Model &Nothing = named("");
  const Model *Found = &named(modelName(Declared));
  if (const StringRef Macro = Found->text(Trait::When); !Macro.empty()) {
    const MacroInfo *Setting = PP.getMacroInfo(PP.getIdentifierInfo(Macro));
    if (!Setting ||
        (Setting->getNumTokens() == 1 && PP.getSpelling(Setting->tokens().front()) == "0"))
      return Nothing;
  }
  const auto *Method = dyn_cast<CXXMethodDecl>(Declared);
  if (Method && Found->empty()) {
    const StringRef Class = of(Method->getParent()).text(Trait::Class);
    return Class.empty() ? Nothing : named(("<" + Class + ">::" + plainName(Method)).str());
  }
  // A function of the project may happen to have a library's name. Its body knows better.
  const auto *Function = dyn_cast<FunctionDecl>(Declared);
  if (Function && !Found->isUsers() && !Found->has(Trait::Unloads) && Function->isDefined() &&
      Function->getDeclContext()->getRedeclContext()->isTranslationUnit() && !owns(Function))
    return Nothing;
  return *Found;
}

const Model &Library::of(const NamedDecl *Callee) {
  if (!Callee)
    return named("");
  // Specialisations share their template's name, and there can be very many.
  const auto *Function = dyn_cast<FunctionDecl>(Callee);
  if (const FunctionDecl *Pattern =
          Function ? Function->getTemplateInstantiationPattern(false) : nullptr)
    Callee = Pattern;
  else if (const auto *Special = dyn_cast<ClassTemplateSpecializationDecl>(Callee))
    Callee = Special->getSpecializedTemplate();
  if (const Model *Found = Cached.lookup(Callee))
    return *Found;
  const Model &Found = lookUp(Callee);
  Cached[Callee] = &Found;
  return Found;
}

const Model &Library::of(const ObjCMessageExpr &Message) {
  const std::string Selector = "." + Message.getSelector().getAsString();
  const ObjCInterfaceDecl *Class = Message.getReceiverInterface();
  if (const auto *Made = as<ObjCMessageExpr>(Message.getInstanceReceiver());
      Made && Made->getMethodFamily() == OMF_alloc)
    Class = Made->getReceiverInterface();
  if (!Class && Message.getMethodDecl())
    Class = Message.getMethodDecl()->getClassInterface();
  for (; Class; Class = Class->getSuperClass())
    if (const Model &Found = named(Class->getName().str() + Selector); !Found.empty())
      return Found;
  return named("NSObject" + Selector);
}

const Model &Library::of(QualType Type) {
  Type = Type.getNonReferenceType();
  if (const RecordDecl *Record = Type->getAsRecordDecl())
    return of(Record);
  if (const auto *Object = Type->getAs<ObjCObjectPointerType>())
    return of(Object->getInterfaceDecl());
  if (!Type->isPointerType())
    return named("");
  for (const auto *Alias = Type->getAs<TypedefType>(); Alias;
       Alias = Alias->desugar()->getAs<TypedefType>())
    if (const Model &Found = of(Alias->getDecl()); !Found.empty())
      return Found;
  const auto *Alias = Type->getPointeeType()->getAs<TypedefType>();
  const Model &Pointee = of(Alias ? Alias->getDecl() : nullptr);
  return Pointee.text(Trait::Class) == "object" ? Pointee : named("");
}

Kind Library::kindOf(QualType Type) {
  return llvm::StringSwitch<Kind>(of(Type).text(Trait::Class))
      .Case("", Kind::None)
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
      .Default(Kind::MutableHandle);
}

} // namespace stringent
