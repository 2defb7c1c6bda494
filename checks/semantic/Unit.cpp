#include "checks/semantic/Unit.h"

#include "checks/semantic/Function.h"

#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringExtras.h"

namespace stringent {

Unit::Unit(const Project &Owner, ASTContext &Context, Preprocessor &PP, const HiddenCode &Hidden)
    : Context(Context), Sources(Context.getSourceManager()), PP(PP), Hidden(Hidden),
      Owners(Owner, Sources), Models(Owner.models(), Owners, PP),
      Text(Sources, Context.getLangOpts()) {}

Unit::~Unit() = default;

Function &Unit::functionOf(const NamedDecl *Definition) {
  std::unique_ptr<Function> &Code = Functions[Definition];
  if (!Code)
    Code = std::make_unique<Function>(*this, Definition);
  return *Code;
}

void Unit::listReferences(Function &Code) {
  const auto Add = [&](const NamedDecl *Named, const Stmt *S) {
    if ((isa<FunctionDecl>(Named) || isStatic(dyn_cast<ValueDecl>(Named))) && !Models.owns(Named))
      References[Named->getCanonicalDecl()].push_back({&Code, cast<Expr>(S)});
  };
  for (const Stmt *S : Code.nodes()) {
    if (const auto *Name = dyn_cast<DeclRefExpr>(S))
      Add(Name->getDecl(), S);
    else if (const auto *Member = dyn_cast<MemberExpr>(S))
      Add(Member->getMemberDecl(), S);
    else if (const auto *Overloads = dyn_cast<OverloadExpr>(S))
      for (const NamedDecl *Candidate : Overloads->decls())
        Add(Candidate->getUnderlyingDecl(), S);
  }
}

llvm::ArrayRef<Unit::Reference> Unit::referencesTo(const ValueDecl *Declared) const {
  const auto Entry = References.find(Declared->getCanonicalDecl());
  return Entry == References.end() ? llvm::ArrayRef<Reference>() : llvm::ArrayRef(Entry->second);
}

bool Unit::isPrivate(const NamedDecl *Declared) const {
  const bool HasNoExport = Declared->isCXXClassMember() || isa<TagDecl>(Declared) ||
                           !Declared->isExternallyVisible() ||
                           Declared->getParentFunctionOrMethod();
  return HasNoExport && llvm::all_of(Declared->redecls(),
                                     [this](const Decl *Version) { return isInMainFile(Version); });
}

bool Unit::isLibraryText(SourceLocation Where) {
  // What `#`, `##` or __FILE__ makes belongs to the macro that asked for it.
  while (Where.isMacroID() && Sources.isWrittenInScratchSpace(Sources.getSpellingLoc(Where)))
    Where = Sources.getImmediateMacroCallerLoc(Where);
  return Owners.isLibrary(Sources.getSpellingLoc(Where));
}

static CharSourceRange textOf(SourceRange Range, const Unit &U) {
  return Lexer::makeFileCharRange(CharSourceRange::getTokenRange(Range), U.Sources, U.language());
}

Place Unit::placeOf(SourceRange Range) {
  if (Range.isInvalid())
    return {};
  CharSourceRange Written = textOf(Range, *this);
  if (Written.isInvalid())
    Written = Lexer::getAsCharRange(Sources.getExpansionRange(Range), Sources, language());
  if (Written.isInvalid())
    return {};
  const auto [File, Begin] = Sources.getDecomposedLoc(Written.getBegin());
  const auto [EndFile, End] = Sources.getDecomposedLoc(Written.getEnd());
  return {Owners.of(File).Name, Sources.getLineNumber(File, Begin),
          Sources.getColumnNumber(File, Begin), Begin,
          EndFile == File && End > Begin ? End - Begin : 0};
}

Place Unit::placeOf(const Stmt *S) {
  return placeOf(isa<Expr>(S) ? S->getSourceRange() : S->getBeginLoc());
}

static std::string shortened(StringRef Code) {
  constexpr std::size_t Longest = 40;
  llvm::SmallVector<StringRef> Words;
  llvm::SplitString(Code, Words);
  std::string Line = llvm::join(Words, " ");
  if (Line.size() <= Longest)
    return Line;
  std::size_t Cut = Longest - 3;
  while (Cut > 0 && (static_cast<unsigned char>(Line[Cut]) & 0xC0) == 0x80)
    --Cut;
  return Line.substr(0, Cut) + "...";
}

std::string Unit::describe(const Expr *E) {
  E = bare(E);
  if (isa<CXXThisExpr>(E))
    return "this object";
  const ValueDecl *Named = holderOf(E);
  if (Named && Named->isImplicit())
    return "this string";
  const CharSourceRange Written = textOf(E->getSourceRange(), *this);
  std::string Code;
  if (Written.isValid() &&
      (!E->getExprLoc().isMacroID() || !Named || Sources.isMacroArgExpansion(E->getExprLoc()))) {
    Code = Lexer::getSourceText(Written, Sources, language());
  } else {
    // A macro has put it together, so no text shows it.
    llvm::raw_string_ostream Out(Code);
    PrintingPolicy Policy = Context.getPrintingPolicy();
    Policy.SuppressImplicitBase = true;
    E->printPretty(Out, nullptr, Policy);
  }
  Code = shortened(Code);
  return isa<StringLiteral, ObjCStringLiteral>(E) && Code.ends_with('"') ? Code : quoted(Code);
}

} // namespace stringent
