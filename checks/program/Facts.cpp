#include "checks/program/Facts.h"

#include "checks/semantic/Values.h"
#include "checks/support/Compat.h"

namespace stringent {

Facts::Facts(Unit &U, Summary &Out) : U(U), Out(Out) { intern(""); }

Key Facts::nameOf(const Decl *Declared) {
  Declared = Declared->getCanonicalDecl();
  const auto [Entry, New] = Names.try_emplace(Declared);
  if (New) {
    llvm::SmallString<256> Usr;
    if (const auto *Named = dyn_cast<NamedDecl>(Declared);
        index::generateUSRForDecl(Declared, Usr) && Named)
      Usr = Named->getQualifiedNameAsString();
    Entry->second = contentHash(Usr) & SymbolMask;
  }
  return Entry->second;
}

/// The declaration whose file tells same-named symbols apart; null if it is defined elsewhere.
static const Decl *definingDeclaration(const Decl *Declared) {
  if (isa<ObjCMethodDecl, ObjCPropertyDecl>(Declared))
    return nullptr;
  const auto *Named = dyn_cast<NamedDecl>(Declared);
  if (!isa<FunctionDecl, VarDecl>(Declared) || !Named->isExternallyVisible())
    return Declared;
  if (const auto *Function = dyn_cast<FunctionDecl>(Declared)) {
    const FunctionDecl *Pattern = Function->getTemplateInstantiationPattern(false);
    return Pattern ? Pattern->getFirstDecl() : Function->getDefinition();
  }
  const auto *Variable = cast<VarDecl>(Declared);
  const VarDecl *Definition = Variable->getDefinition();
  for (const VarDecl *Version : Variable->redecls())
    if (!Definition && Version->isThisDeclarationADefinition() == VarDecl::TentativeDefinition)
      Definition = Version;
  return Definition;
}

Key Facts::symbolOfDefinition(const Decl *Declared) {
  if (const Key Known = Symbols.lookup(Declared))
    return Known;
  Key Symbol = 0;
  const DeclContext *Around = Declared->getParentFunctionOrMethod();
  if (Around && !Declared->isLocalExternDecl()) {
    // A local's USR holds no template arguments, and is the same for all locals of one macro.
    const auto *Named = dyn_cast<NamedDecl>(Declared);
    Symbol = mix(symbolOfDefinition(cast<Decl>(Around)->getCanonicalDecl()),
                 U.placeOf(Declared).Offset, contentHash(Named ? Named->getNameAsString() : ""),
                 isa<FunctionDecl>(Declared) ? nameOf(Declared) : 0);
  } else if (const Decl *Definition = definingDeclaration(Declared)) {
    Symbol = mix(nameOf(Declared), contentHash(U.Owners.of(Definition->getLocation()).Name));
  } else {
    Symbol = nameOf(Declared);
  }
  return Symbols[Declared] = Symbol & SymbolMask;
}

Key Facts::symbolOf(const Decl *Declared) {
  Declared = Declared->getCanonicalDecl();
  // A header's code means the same in each source, also in the one that has the definition.
  if (InHeader && !Declared->getParentFunctionOrMethod())
    if (const Decl *Definition = definingDeclaration(Declared);
        Definition && Definition != Declared && U.isInMainFile(Definition))
      return nameOf(Declared);
  return symbolOfDefinition(Declared);
}

Key Facts::identityOf(const ValueDecl *Declared) {
  const bool IsLocal = Declared->getParentFunctionOrMethod() && !Declared->isLocalExternDecl();
  return Declared->isExternallyVisible() && !IsLocal && !isa<FieldDecl>(Declared)
             ? nameOf(Declared)
             : symbolOf(Declared);
}

Key Facts::slotOf(const NamedDecl *Holder) {
  const auto *Parameter = dyn_cast<ParmVarDecl>(Holder);
  const auto *Taker = Parameter ? dyn_cast<FunctionDecl>(Parameter->getDeclContext()) : nullptr;
  const auto *Value = Taker ? Taker : dyn_cast<ValueDecl>(Holder);
  return mix(Value ? identityOf(Value) : symbolOf(Holder),
             Taker ? Parameter->getFunctionScopeIndex() + 1 : 0) &
         SymbolMask;
}

Key Facts::calleeOf(Function &Code, const Call &Invocation) {
  if (Invocation.isDirect())
    return symbolOf(Invocation.Callee);
  // A constant table, or a local, may say just which function it is.
  if (!Invocation.function()) {
    const Expr *Pointer = bare(cast<CallExpr>(Invocation.Site)->getCallee());
    if (const auto *Star = dyn_cast<UnaryOperator>(Pointer); Star && Star->getOpcode() == UO_Deref)
      Pointer = Star->getSubExpr();
    Pointer = Code.valueOf(Pointer);
    if (const Expr *Constant = Code.values().constantOf(Pointer))
      Pointer = Constant;
    const auto *Named = as<DeclRefExpr>(addressedBy(Pointer) ? addressedBy(Pointer) : Pointer);
    if (Named && isa<FunctionDecl>(Named->getDecl()))
      return symbolOf(Named->getDecl());
  }
  return slotOf(Invocation.Callee);
}

std::uint64_t Facts::siteOf(const Stmt *S) {
  const auto [File, Offset] = U.Sources.getDecomposedLoc(U.Sources.getFileLoc(S->getBeginLoc()));
  return mix(contentHash(U.Owners.of(File).Name), Offset);
}

std::uint32_t Facts::bracketOf(const Function &Code, const Call &Invocation) {
  return static_cast<std::uint32_t>(node<Content>(Code, Invocation.Site).Id >> 32) | 2U;
}

void Facts::define(const Decl *Declared, Flags<Role> Roles, Flags<Effect> Effects) {
  const auto *Function = dyn_cast<FunctionDecl>(Declared);
  const auto *Variable = dyn_cast<VarDecl>(Declared);
  const bool IsExported =
      Function ? Function->isExternallyVisible() && !Function->isTemplateInstantiation()
               : Variable && Variable->isExternallyVisible();
  const Key Symbol = symbolOfDefinition(Declared->getCanonicalDecl());
  Defined.insert(Symbol);
  Out.Definitions.push_back(
      {Symbol, IsExported && !Declared->getParentFunctionOrMethod() ? nameOf(Declared) : 0,
       Roles.addIf(!U.isInMainFile(Declared), Role::InHeader), Effects,
       Variable ? because(U.placeOf(Variable), quoted(Variable))
                : Evidence{intern(U.Owners.of(Declared->getLocation()).Name)}});
}

unsigned Facts::intern(llvm::StringRef Text) {
  const auto [Entry, New] = Texts.try_emplace(Text, Out.Texts.size());
  if (New)
    Out.Texts.push_back(Text.str());
  return Entry->second;
}

Evidence Facts::because(const Place &Where, const llvm::Twine &Text) {
  if (Where.File.empty())
    return {};
  llvm::SmallString<128> Buffer;
  return {intern(Where.File), Where.Line,   Where.Column,
          Where.Offset,       Where.Length, intern(Text.toStringRef(Buffer))};
}

void Facts::add(const Fact &Known) {
  const Evidence &Why = Known.Why;
  // The top bit goes, since the set keeps two large numbers for itself.
  if (!Emitted
           .insert(mix(Known.Id, Known.Labels, Known.Detail, Why.File, Why.Offset, Why.Text) >> 1)
           .second)
    return;
  Out.Facts.push_back(Known);
  Possible[Known.Id] |= Known.Labels;
}

void Facts::add(const Flow &Passing) {
  const Evidence &Why = Passing.Why;
  const std::uint64_t Hash =
      mix(Passing.From, Passing.To, Passing.Only, Passing.OnlyDetail, Passing.Becomes,
          Passing.Detail, Passing.Gate, Why.File, Why.Offset, Why.Text, Passing.Calls.PassedAt,
          Passing.Calls.ReturnedAt);
  if (!Emitted.insert(Hash >> 1).second)
    return;
  Out.Flows.push_back(Passing);
  Possible[Passing.To] |= Passing.Becomes != 0 ? Passing.Becomes : Passing.Only;
}

} // namespace stringent
