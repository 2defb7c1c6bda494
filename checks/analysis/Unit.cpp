#include "checks/analysis/Unit.h"

#include "checks/support/Compat.h"

#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringExtras.h"

namespace stringent {

const Body &Unit::bodyOf(const Decl *Definition) {
  std::unique_ptr<Body> &Found = Bodies[Definition];
  if (!Found)
    Found = std::make_unique<Body>(Definition, Models);
  return *Found;
}

const Body *Unit::definitionOf(const Decl *Function) {
  const FunctionDecl *Definition = nullptr;
  const auto *Plain = dyn_cast_or_null<FunctionDecl>(Function);
  if (!Plain || Models.owns(Plain) || !Plain->hasBody(Definition) || !Definition->getBody() ||
      Definition->isTemplated())
    return nullptr;
  const Body &Code = bodyOf(Definition);
  return Code.hasErrors() ? nullptr : &Code;
}

void Unit::recordUses(const Body &Code) {
  const auto Record = [&](const NamedDecl *Named, const Stmt *S) {
    if ((isa<FunctionDecl>(Named) || isStatic(dyn_cast<ValueDecl>(Named))) &&
        !Named->isFromASTFile())
      Uses[Named->getCanonicalDecl()].emplace_back(&Code, cast<Expr>(S));
  };
  for (const Stmt *S : Code.nodes()) {
    if (const auto *Reference = dyn_cast<DeclRefExpr>(S))
      Record(Reference->getDecl(), S);
    else if (const auto *Member = dyn_cast<MemberExpr>(S))
      Record(Member->getMemberDecl(), S);
    else if (const auto *Overloads = dyn_cast<OverloadExpr>(S))
      for (const NamedDecl *One : Overloads->decls())
        Record(One, S);
  }
}

llvm::ArrayRef<Unit::Use> Unit::usesOf(const ValueDecl *Declared) const {
  const auto Found = Uses.find(Declared->getCanonicalDecl());
  return Found == Uses.end() ? llvm::ArrayRef<Use>() : llvm::ArrayRef(Found->second);
}

std::vector<Unit::Use> Unit::usesOf(const Body &Code, const VarDecl *Local) {
  std::vector<Use> All;
  for (const Expr *Reference : Code.references(Local))
    All.emplace_back(&Code, Reference);
  return All;
}

bool Unit::isPrivate(const NamedDecl *Declared) {
  return llvm::all_of(Declared->redecls(), [this](const Decl *One) { return isInMainFile(One); }) &&
         (Declared->isCXXClassMember() || isa<TagDecl>(Declared) ||
          !Declared->isExternallyVisible() || Declared->getParentFunctionOrMethod());
}

bool Unit::isMentionedUnseen(const NamedDecl *Declared) const {
  const auto Found =
      Hidden.names().find(Sources.getFileID(Sources.getExpansionLoc(Declared->getLocation())));
  return Found != Hidden.names().end() && Found->second.contains(Declared->getNameAsString());
}

Place Unit::placeOf(SourceRange Range) {
  CharSourceRange Text =
      Lexer::makeFileCharRange(CharSourceRange::getTokenRange(Range), Sources, language());
  if (Text.isInvalid())
    Text = Lexer::getAsCharRange(Sources.getExpansionRange(Range), Sources, language());
  if (Text.isInvalid())
    return {};
  const auto [File, Begin] = Sources.getDecomposedLoc(Text.getBegin());
  const auto [EndFile, End] = Sources.getDecomposedLoc(Text.getEnd());
  return {Owners.of(File).Name, Sources.getLineNumber(File, Begin),
          Sources.getColumnNumber(File, Begin), Begin,
          EndFile == File && End > Begin ? End - Begin : 0};
}

Place Unit::placeOf(const Stmt *S) {
  return placeOf(isa<Expr>(S) ? S->getSourceRange() : S->getBeginLoc());
}

std::string Unit::describe(const Expr *E) {
  constexpr std::size_t Longest = 40;
  E = bare(E);
  if (isa<CXXThisExpr>(E))
    return "this object";
  const CharSourceRange Range = Lexer::makeFileCharRange(
      CharSourceRange::getTokenRange(E->getSourceRange()), Sources, language());
  const ValueDecl *Named = holderOf(E);
  if (Range.isInvalid() || (Named && Named->isImplicit()))
    return Named && !Named->isImplicit() ? quoted(Named) : "this string";
  llvm::SmallVector<StringRef> Words;
  llvm::SplitString(Lexer::getSourceText(Range, Sources, language()), Words);
  std::string Text = llvm::join(Words, " ");
  if (Text.size() > Longest) {
    std::size_t Cut = Longest - 3;
    while (Cut > 0 && (static_cast<unsigned char>(Text[Cut]) & 0xC0) == 0x80)
      --Cut;
    Text = Text.substr(0, Cut) + "...";
  }
  return isa<StringLiteral, ObjCStringLiteral>(E) && Text.ends_with('"') ? Text : quoted(Text);
}

Key Unit::nameOf(const Decl *Declared) {
  llvm::SmallString<256> Usr;
  if (index::generateUSRForDecl(Declared, Usr))
    Usr = cast<NamedDecl>(Declared)->getQualifiedNameAsString();
  return contentHash(Usr) & SymbolMask;
}

/// The declaration whose file tells same-named symbols apart; null if it is defined elsewhere.
static const Decl *definingDeclaration(const Decl *Declared) {
  if (const auto *Function = dyn_cast<FunctionDecl>(Declared)) {
    const FunctionDecl *Definition = nullptr;
    if (const FunctionDecl *Pattern = Function->getTemplateInstantiationPattern())
      return Pattern;
    if (Function->isDefined(Definition))
      return Definition;
    return Function->isExternallyVisible() ? nullptr : Function;
  }
  if (const auto *Variable = dyn_cast<VarDecl>(Declared)) {
    if (const VarDecl *Definition = Variable->getDefinition())
      return Definition;
    return llvm::any_of(Variable->redecls(),
                        [](const VarDecl *One) { return One->isThisDeclarationADefinition(); })
               ? Variable->getMostRecentDecl()
               : nullptr;
  }
  return isa<ObjCMethodDecl, ObjCPropertyDecl>(Declared) ? nullptr : Declared;
}

Key Unit::symbolOf(const Decl *Declared) {
  Declared = Declared->getCanonicalDecl();
  if (const Key Known = Symbols.lookup(Declared))
    return Known;
  Key Symbol = 0;
  const DeclContext *Function = Declared->getParentFunctionOrMethod();
  if (Function && !Declared->isLocalExternDecl()) {
    // A local's USR holds no template arguments, and is the same for all locals of one macro.
    const Place Where = placeOf(Declared->getLocation());
    const auto *Named = dyn_cast<NamedDecl>(Declared);
    Symbol = mix(symbolOf(cast<Decl>(Function)),
                 mix(Where.Offset, contentHash(Named ? Named->getNameAsString() : "")));
  } else if (const Decl *Definition = definingDeclaration(Declared)) {
    Symbol = mix(nameOf(Declared), contentHash(Owners.of(Definition->getLocation()).Name));
  } else {
    Symbol = nameOf(Declared);
  }
  if (const auto *Plain = dyn_cast<FunctionDecl>(Declared); Plain && waitsForDemand(Plain))
    Demanded.push_back(Plain);
  return Symbols[Declared] = Symbol & SymbolMask;
}

void Unit::define(const NamedDecl *Definition) {
  if (isa<FunctionDecl>(Definition) && !isInMainFile(Definition))
    Out.HeaderFunctions.push_back(
        {symbolOf(Definition), intern(Owners.of(Definition->getLocation()).Name)});
  if (Definition->isExternallyVisible() &&
      !(Definition->getAsFunction() &&
        Definition->getAsFunction()->getTemplateSpecializationKind() ==
            TSK_ImplicitInstantiation) &&
      isa<FunctionDecl, VarDecl>(Definition))
    Out.Definitions.push_back({nameOf(Definition), symbolOf(Definition)});
}

std::uint64_t Unit::siteOf(const Stmt *S) {
  const auto [File, Offset] = Sources.getDecomposedLoc(Sources.getFileLoc(S->getBeginLoc()));
  return mix(contentHash(Owners.of(File).Name), Offset);
}

Key Unit::node(Question What, const Decl *Declared, int Index) {
  return nodeOf(What, symbolOf(Declared), Index);
}

Key Unit::node(Question What, const Body &Code, const Stmt *S) {
  // With the size too, since the same function may be compiled with different macros.
  return nodeOf(What, mix(mix(symbolOf(Code.owner()), Code.nodes().size()), Code.order(S)));
}

unsigned Unit::intern(llvm::StringRef Text) {
  const auto [Found, New] = Texts.try_emplace(Text, Out.Texts.size());
  if (New)
    Out.Texts.push_back(Text.str());
  return Found->second;
}

Evidence Unit::because(const Place &Where, const llvm::Twine &Text) {
  if (Where.File.empty())
    return {};
  return {intern(Where.File), Where.Line,   Where.Column,
          Where.Offset,       Where.Length, intern(Text.str())};
}

static std::uint64_t hashOf(const Evidence &Why) {
  return mix(mix(Why.File, Why.Offset), Why.Text);
}

void Unit::fact(Key Node, LabelSet Kinds, std::uint64_t Detail, Evidence Why) {
  if (Emitted.insert(mix(mix(Node, Kinds), mix(Detail, hashOf(Why))) >> 1).second)
    Out.Facts.push_back({Node, Kinds, Detail, Why});
}

void Unit::flow(const Flow &Edge) {
  const std::uint64_t Passage = mix(mix(Edge.Kinds, Edge.Becomes), mix(Edge.Detail, Edge.Gate));
  if (Emitted.insert(mix(mix(Edge.From, Edge.To), mix(Passage, hashOf(Edge.Why))) >> 1).second)
    Out.Flows.push_back(Edge);
}

} // namespace stringent
