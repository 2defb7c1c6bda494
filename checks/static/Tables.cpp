#include "checks/static/Tables.h"

#include "checks/program/Program.h"

#include "llvm/Support/Path.h"

namespace stringent {

std::optional<BuildCost> costOfConstant(Unit &U, const Body &Code, QualType Type,
                                        const Expr *Initialiser) {
  // Up to a cache line is built in about a nanosecond.
  constexpr std::uint64_t FreeBytes = 64;
  constexpr std::uint64_t FewElements = 3;
  const Kind What = U.kindOf(Type);
  const bool IsArray = Type->isConstantArrayType() || What == Kind::Array;
  if (Type->isReferenceType() || (!IsArray && !isContainer(What) && What != Kind::Pattern))
    return std::nullopt;
  const auto Table = constantTable(U, Code, Initialiser);
  if (!Table)
    return std::nullopt;
  if (What == Kind::Pattern)
    return Code.all<StringLiteral>(Initialiser).empty() &&
                   Code.all<DeclRefExpr>(Initialiser).empty()
               ? std::nullopt
               : std::optional(BuildCost{1, sizeOf(Type, U.Context), Table->Hash});
  const std::uint64_t Bytes = Table->Elements * sizeOf(elementOf(Type, U.Context), U.Context);
  if (Table->Elements < FewElements ||
      (IsArray && Bytes < FreeBytes + !isa<FieldDecl, CXXConstructorDecl>(Code.owner())))
    return std::nullopt;
  return BuildCost{What == Kind::Map || What == Kind::Set ? Table->Elements
                                                          : std::uint64_t{!IsArray},
                   Bytes, Table->Hash};
}

void addConst(Unit &U, Rewrite &Edits, const VarDecl &Variable, llvm::StringRef Before) {
  const QualType Element = U.Context.getBaseElementType(Variable.getType());
  const bool Declarator = Element->isAnyPointerType() && !Element->isTypedefNameType();
  const bool Needed = !Element.isConstQualified();
  if (Declarator && Needed &&
      (Element->isFunctionPointerType() ||
       U.Sources.getCharacterData(Variable.getLocation())[-1] == '('))
    Edits.abandon();
  if (Declarator && Needed)
    Edits.insertBefore(Variable.getQualifierLoc() ? Variable.getQualifierLoc().getBeginLoc()
                                                  : Variable.getLocation(),
                       "const ");
  const SourceLocation Start =
      Before.empty() ? Variable.getTypeSpecStartLoc() : Variable.getBeginLoc();
  if (const std::string Text = Before.str() + (Needed && !Declarator ? "const " : "");
      !Text.empty())
    Edits.insertBefore(Start, Text);
}

bool isCopiedPerSource(Unit &U, const VarDecl &Variable) {
  // A source that is included, as in a unity build, is no header.
  const StringRef Extension = llvm::sys::path::extension(U.Owners.of(Variable.getLocation()).Name);
  return Variable.getDeclContext()->getRedeclContext()->isFileContext() &&
         !Variable.isExternallyVisible() && !U.isPrivate(&Variable) &&
         !Extension.starts_with_insensitive(".c") && !Extension.starts_with(".m");
}

std::size_t countCopies(Program &Facts, llvm::ArrayRef<std::uint64_t> Sources) {

  std::set<std::uint64_t> Distinct;
  for (const std::uint64_t Source : Sources)
    Distinct.insert(Facts.hasRival(Source) ? 0 : Source);
  return Distinct.size();
}

} // namespace stringent
