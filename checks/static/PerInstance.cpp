#include "checks/analysis/Draft.h"
#include "checks/analysis/Passes.h"
#include "checks/analysis/Spelling.h"
#include "checks/analysis/Uses.h"
#include "checks/program/Program.h"
#include "checks/static/Tables.h"

namespace stringent {

static std::optional<BuildCost> costOfMember(Unit &U, const Body &Code, const FieldDecl &Field,
                                             const Expr *Value) {
  const auto Text =
      U.kindOf(Field.getType()) == Kind::String ? constantText(U, Code, Value) : std::nullopt;
  if (!Text)
    return costOfConstant(U, Code, Field.getType(), Value);
  const std::uint64_t Bytes = heapBytes(U, Field.getType(), *Text);
  return Bytes == 0 || !Text->Plain || Text->Pieces.size() != 1
             ? std::nullopt
             : std::optional(BuildCost{1, Bytes, contentHash(Text->literal()->getBytes())});
}

static void recordValue(Unit &U, const Body &Code, const FieldDecl &Field, const Expr *Value) {
  // Copying from another object changes nothing, if all objects agree.
  const Call *Copy = Code.callOf(Value);
  if (namedBy(Copy && Copy->size() == 1 ? Copy->argument(0) : nullptr) == &Field)
    return;
  const auto Cost = Value && isa<CXXConstructorDecl, FieldDecl>(Code.owner())
                        ? costOfMember(U, Code, Field, Value)
                        : std::nullopt;
  U.fact(U.node(Question::Initial, &Field), Cost ? Yes : Unknown,
         Cost ? mix(Cost->Hash, 0) << 24 | std::min<std::uint64_t>(Cost->Bytes, 0xFFFFFF) : 0,
         Cost ? U.because(Value, "it is given this constant") : Evidence());
}

void recordInitialValues(Unit &U, const Body &Code) {
  if (const auto *Field = dyn_cast<FieldDecl>(Code.owner());
      Field && isTableLike(U, Field->getType()))
    recordValue(U, Code, *Field, Field->getInClassInitializer());
  for (const InitListExpr *List : Code.all<InitListExpr>()) {
    const CXXRecordDecl *Class = List->getType()->getAsCXXRecordDecl();
    if (!Class || List->isTransparent() || U.Models.owns(Class))
      continue;
    for (const FieldDecl *Field : Class->fields())
      if (const unsigned Index = Class->getNumBases() + Field->getFieldIndex();
          isTableLike(U, Field->getType()) &&
          (Index >= List->getNumInits() ||
           !isa_and_nonnull<CXXDefaultInitExpr>(List->getInit(Index))))
        recordValue(U, Code, *Field, nullptr);
  }
  const auto *Constructor = dyn_cast<CXXConstructorDecl>(Code.owner());
  if (!Constructor || Code.isInstantiation())
    return;
  U.fact(U.node(Question::Initial, Constructor));
  for (const FieldDecl *Field : Constructor->getParent()->fields()) {
    if (Constructor->isDelegatingConstructor() || !isTableLike(U, Field->getType()))
      continue;
    const auto *Given = llvm::find_if(Constructor->inits(), [&](const auto *One) {
      return One->isWritten() && One->getAnyMember() == Field;
    });
    if (Given != Constructor->init_end() || !Field->hasInClassInitializer())
      recordValue(U, Code, *Field,
                  Given == Constructor->init_end() ? nullptr : (*Given)->getInit());
  }
}

static std::optional<Fix> makeStatic(Unit &U, const CXXRecordDecl &Class, const FieldDecl &Field) {
  const bool Listed = llvm::any_of(Class.ctors(), [&](const CXXConstructorDecl *One) {
    const FunctionDecl *Definition = One->getDefinition();
    return One->isUserProvided() &&
           (!Definition ||
            llvm::any_of(cast<CXXConstructorDecl>(Definition)->inits(), [&](const auto *Given) {
              return Given->isWritten() && Given->getAnyMember() == &Field;
            }));
  });
  if (!U.language().CPlusPlus17 || !Field.hasInClassInitializer() || Listed ||
      Class.isAggregate() || Class.isLocalClass() || !Class.getIdentifier() ||
      Field.getAccess() == AS_public || Field.isMutable() || sharesDeclaration(U, &Field) ||
      !isConstObject(Field.getType(), U.Context))
    return std::nullopt;
  // The layout of the class changes, which code that was compiled before will not know.
  Rewrite Edits(U, "keep one copy for the class", Safety::Unsafe);
  const SourceLocation Const = findSpecifier(U, &Field, "const");
  if (Const == Field.getBeginLoc() &&
      U.Context.getBaseElementType(Field.getType())->isArithmeticType())
    return Edits.replace(Const, "static constexpr").finish();
  return Edits.insertBefore(Field.getBeginLoc(), "static inline ").finish();
}

static void run(Unit &U, const CXXRecordDecl &Class) {
  const auto IsConstructorTemplate = [](const Decl *Member) {
    return isa<FunctionTemplateDecl>(Member) && isa<CXXConstructorDecl>(Member->getAsFunction());
  };
  // Library code can fill an aggregate in, and a class that a macro makes is a test with one
  // object.
  if (Class.getTemplateInstantiationPattern() || Class.isUnion() ||
      Class.getLocation().isMacroID() || llvm::any_of(Class.decls(), IsConstructorTemplate))
    return;
  for (const FieldDecl *Field : Class.fields()) {
    const bool Const = isConstObject(Field->getType(), U.Context);
    const bool Defaulted = Class.needsImplicitDefaultConstructor() ||
                           llvm::any_of(Class.ctors(), [](const CXXConstructorDecl *One) {
                             return One->isDefaultConstructor() && !One->isUserProvided();
                           });
    if (!isTableLike(U, Field->getType()) ||
        (!Const && Field->getAccess() == AS_public && !U.isPrivate(&Class)) ||
        (!Field->hasInClassInitializer() && (Defaulted || Class.hasInheritedConstructor())))
      continue;
    Draft Found(U, Field, Impact::Medium,
                quoted(Field) + " holds the same constant " + nounFor(U, Field->getType()) +
                    " in every " + quoted(&Class));
    for (const CXXConstructorDecl *Constructor : Class.ctors())
      if (Constructor->isUserProvided())
        Found.ifLacks(U.node(Question::Initial, Constructor), Unknown);
    if (!Const)
      Found.ifAllUsesSeen(Field).ifLacks(U.node(Question::Use, Field), use::Written | use::Freed |
                                                                           use::Inserted |
                                                                           use::Mutable | Unknown);
    Found.ifLacks(U.node(Question::Initial, Field), Unknown)
        .ifShows(U.node(Question::Initial, Field), Yes)
        .judgedOn({U.node(Question::Initial, Field),
                   Field->getType().isDestructedType() != QualType::DK_none})
        .fix(makeStatic(U, Class, *Field))
        .advise("make it a static const member");
  }
}

static bool judge(Program &Facts, llvm::ArrayRef<std::uint64_t> Subjects, Finding &Found) {
  // The detail's low bits are the size, and its high ones stand for the contents.
  const auto Values = Facts.details(Subjects[0], Yes);
  Found.Cost = {Subjects[1], Values.front() & 0xFFFFFF};
  Found.Message += " (" + std::to_string(Found.Cost.Bytes) + " bytes each)";
  return Values.size() == 1;
}

extern const Check PerInstance{.OnClass = run, .Judge = judge};

} // namespace stringent
