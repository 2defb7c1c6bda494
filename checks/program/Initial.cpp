#include "checks/program/Initial.h"

#include "checks/program/Summarise.h"
#include "checks/program/Uses.h"
#include "checks/semantic/ConstantTable.h"
#include "checks/semantic/Constants.h"

#include "clang/AST/ODRHash.h"

namespace stringent {

static std::optional<std::uint64_t> bytesOfConstant(Function &Code, const FieldDecl &Field,
                                                    const Expr *Value) {
  const auto Text =
      Code.kindOf(Field.getType()) == Kind::String ? constantText(Code, Value) : std::nullopt;
  if (!Text) {
    const auto Cost = costOfConstant(Code, Field.getType(), Value);
    return Cost ? std::optional(Cost->Bytes) : std::nullopt;
  }
  const std::uint64_t Bytes = heapBytes(Code.unit(), Field.getType(), *Text);
  return Bytes != 0 && Text->Plain ? std::optional(Bytes) : std::nullopt;
}

/// Equal for equal contents, whichever form of initialiser has them.
static std::uint32_t hashOfContents(const Expr *Value) {
  ODRHash Contents;
  for (llvm::SmallVector<const Stmt *> Pending{Value}; !Pending.empty();) {
    const Stmt *Part = Pending.pop_back_val();
    if (isa_and_nonnull<InitListExpr, CXXConstructExpr, CXXStdInitializerListExpr>(Part) ||
        (Part && unwrap(cast<Expr>(Part))))
      llvm::append_range(Pending, Part->children());
    else if (Part && !isa<CXXDefaultArgExpr>(Part))
      Contents.AddStmt(Part);
  }
  return Contents.CalculateHash();
}

/// Value is null if the member gets none that is known.
static void record(Function &Code, const FieldDecl &Field, const Expr *Value, Facts &Out) {
  // Copying from another object changes nothing, if all objects agree.
  const Call *Copy = Code.callOf(Value);
  if (!isTableLike(Code.unit(), Field.getType()) ||
      (Copy && Copy->size() == 1 && namedBy(Copy->argument(0)) == &Field))
    return;
  const Node<Initial> Start = Out.node<Initial>(&Field);
  if (const auto Bytes = Value ? bytesOfConstant(Code, Field, Value) : std::nullopt)
    Out.add(Start, Initial::Constant,
            Halves{hashOfContents(Value), static_cast<std::uint32_t>(*Bytes)}.detail(),
            Out.because(Value, "it is given this constant"));
  else
    Out.add(Start, Initial::Unknown);
}

void summariseInitialValues(Function &Code, Facts &Out) {
  if (!Code.unit().language().CPlusPlus)
    return;
  if (const auto *Field = dyn_cast<FieldDecl>(Code.owner()))
    record(Code, *Field, Field->getInClassInitializer(), Out);
  for (const InitListExpr *List : Code.all<InitListExpr>())
    forEachField(*List, [&](const FieldDecl &Field, const Expr *Value) {
      if (!isa_and_nonnull<CXXDefaultInitExpr>(Value) && !Code.unit().Models.owns(&Field))
        record(Code, Field, nullptr, Out);
    });
  const auto *Constructor = dyn_cast<CXXConstructorDecl>(Code.owner());
  if (!Constructor || Code.isInstantiation())
    return;
  Out.add(Out.node<Initial>(Constructor));
  if (Constructor->isDelegatingConstructor() ||
      (Constructor->isDefaulted() && Constructor->isCopyOrMoveConstructor()))
    return;
  llvm::SmallDenseMap<const FieldDecl *, const Expr *> Given;
  for (const CXXCtorInitializer *Listed : Constructor->inits())
    if (Listed->isWritten())
      Given[Listed->getAnyMember()] = Listed->getInit();
  for (const FieldDecl *Field : Constructor->getParent()->fields())
    if (Given.contains(Field) || !Field->hasInClassInitializer())
      record(Code, *Field, Given.lookup(Field), Out);
}

} // namespace stringent
