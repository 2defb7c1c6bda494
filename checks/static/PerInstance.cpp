// A member holds the same constant in every object.
#include "checks/core/Matchers.h"
#include "checks/program/Initial.h"
#include "checks/program/Uses.h"
#include "checks/semantic/ConstantTable.h"

namespace stringent {

namespace {

struct SameInEveryObject {
  Node<Initial> Member;
  std::vector<Node<Initial>> Constructors;

  void transfer(auto &Stream) { Stream(Member, Constructors); }

  bool decide(Ruling &Verdict) const {
    const auto IsUnknown = [&](Node<Initial> Asked) {
      return Verdict.Facts.has(Asked, Initial::Unknown);
    };
    const auto Values = Verdict.Facts.details(Member, Initial::Constant);
    if (Verdict.lacks("that every constructor gives it the same constant",
                      Values.size() != 1 || IsUnknown(Member) ||
                          llvm::any_of(Constructors, IsUnknown)))
      return false;
    Finding &Result = Verdict.Result;
    Result.Cost.Bytes = Halves::from(Values.front()).Low;
    Result.Message += " (" + std::to_string(Result.Cost.Bytes) + " bytes each)";
    return Verdict.show(Member, Initial::Constant);
  }
};

} // namespace

static std::optional<FixPlan> makeStatic(Function &Code, const CXXRecordDecl &Class,
                                         const FieldDecl &Field) {
  Unit &U = Code.unit();
  const auto MayList = [&](const CXXConstructorDecl *Constructor) {
    const auto *Defined = cast_or_null<CXXConstructorDecl>(Constructor->getDefinition());
    return Constructor->isUserProvided() &&
           (!Defined || llvm::any_of(Defined->inits(), [&](const CXXCtorInitializer *Listed) {
             return Listed->isWritten() && Listed->getAnyMember() == &Field;
           }));
  };
  const bool IsPlainMember = Field.hasInClassInitializer() && Field.getAccess() != AS_public &&
                             isConstObject(Field.getType()) && !U.Text.sharesDeclaration(Field);
  if (!U.language().CPlusPlus17 || !IsPlainMember || Class.isLocalClass() ||
      !Class.getIdentifier() || llvm::any_of(Class.ctors(), MayList))
    return std::nullopt;
  FixPlan Plan(Code, "keep one copy for the class");
  Plan.unsafeBecause(
      Field.getType().isDestructedType()
          ? "the layout of the class changes, and an object that is made before main may find the "
            "member unbuilt"
          : "the layout of the class changes, which code that was compiled before will not know");
  const SourceLocation Const = U.Text.findSpecifier(Field, "const");
  if (Const == Field.getBeginLoc() &&
      U.Context.getBaseElementType(Field.getType())->isArithmeticType())
    return Plan.replace(Const, "static constexpr");
  return Plan.insertBefore(Field.getBeginLoc(), "static inline ");
}

/// Whether some constructor has no body that could be summarised.
static bool hasUnseenConstructor(const CXXRecordDecl &Class, const FieldDecl &Field) {
  const auto IsTemplate = [](const Decl *Member) {
    return isa<FunctionTemplateDecl>(Member) && isa<CXXConstructorDecl>(Member->getAsFunction());
  };
  const auto IsDefaulted = [](const CXXConstructorDecl *Constructor) {
    return Constructor->isDefaultConstructor() && !Constructor->isUserProvided();
  };
  const bool LeavesMembers = Class.needsImplicitDefaultConstructor() ||
                             Class.hasInheritedConstructor() ||
                             llvm::any_of(Class.ctors(), IsDefaulted);
  return (LeavesMembers && !Field.hasInClassInitializer()) ||
         llvm::any_of(Class.decls(), IsTemplate);
}

static void checkMember(const FieldDecl &Field, Suspect &Case) {
  const auto &Class = *cast<CXXRecordDecl>(Case.Code.owner());
  const bool IsConst = isConstObject(Field.getType());
  if (!isTableLike(Case.U, Field.getType()) || Class.getTemplateInstantiationPattern() ||
      Class.isUnion() ||
      Case.exempt("a macro makes the class, as for a test with one object",
                  Class.getLocation().isMacroID()) ||
      Case.exempt("any code may write it",
                  !IsConst && Field.getAccess() == AS_public && !Case.U.isPrivate(&Class)) ||
      Case.lacks("what each constructor gives it", hasUnseenConstructor(Class, Field)))
    return;
  SameInEveryObject Question{Case.Out.node<Initial>(&Field)};
  for (const CXXConstructorDecl *Constructor : Class.ctors())
    if (Constructor->isUserProvided())
      Question.Constructors.push_back(Case.Out.node<Initial>(Constructor));
  Report Draft = Case.report(Field, Impact::Medium,
                             quoted(&Field) + " holds the same constant " +
                                 nounFor(Case.U, Field.getType()) + " in every " + quoted(&Class));
  Draft.costs(Field.getType().isDestructedType() != QualType::DK_none, 0).ask(Question);
  if (!IsConst)
    Draft.needsAllUsesOf(Field).unless("it is changed", Case.Out.node<Use>(&Field),
                                       Use::Unknown | Use::Written | Use::Freed | Use::Inserted |
                                           Use::Mutable);
  Draft.fix(makeStatic(Case.Code, Class, Field)).file("make it a static const member");
}

void registerPerInstance(Matchers &M) {
  M.add(fieldDecl(unless(hasType(referenceType()))), checkMember);
}

} // namespace stringent
