#include "tool/engine/layers/Names.h"

#include "checks/support/Sorted.h"
#include "tool/engine/References.h"

#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace stringent {

static bool isInstantiation(const Decl *One) {
  const auto *Function = dyn_cast<FunctionDecl>(One);
  const auto *Variable = dyn_cast<VarDecl>(One);
  return (Function && Function->isTemplateInstantiation()) ||
         (Variable && Variable->getTemplateInstantiationPattern());
}

static std::optional<SectionId> sectionOf(const Transcript &Known, const Decl *One) {
  return Known.sectionAt(One->getLocation(), One->getASTContext().getSourceManager());
}

/// The types that an argument must have for the declaration to be chosen.
static std::vector<QualType> demandsOf(const NamedDecl *Rival) {
  std::vector<QualType> Types;
  if (const auto *Special = dyn_cast<ClassTemplateSpecializationDecl>(Rival)) {
    for (const TemplateArgument &Argument : Special->getTemplateArgs().asArray())
      if (Argument.getKind() == TemplateArgument::Type)
        Types.push_back(Argument.getAsType());
  } else if (const FunctionDecl *Function = Rival->getUnderlyingDecl()->getAsFunction()) {
    for (const ParmVarDecl *Parameter : Function->parameters())
      if (!Parameter->hasDefaultArg())
        Types.push_back(Parameter->getType());
  }
  return Types;
}

/// Whether the name could have meant Rival, had that been declared in time.
static bool competes(const Transcript &Known, const NamedDecl *Rival, const Mention &Use) {
  const NamedDecl *Found = Use.Found->getUnderlyingDecl();
  if (const auto *Function = dyn_cast<FunctionDecl>(Found);
      Function && Function->getPrimaryTemplate())
    Found = Function->getPrimaryTemplate();
  if (declaresSameEntity(Rival->getUnderlyingDecl(), Found))
    return false;
  const DeclContext *Space = Decl::castToDeclContext(namespaceOf(Rival));
  while (isa<NamespaceDecl>(Space) && cast<NamespaceDecl>(Space)->isAnonymousNamespace())
    Space = Space->getParent();
  const auto ExistedThen = [&](const Decl *One) {
    const auto Home = sectionOf(Known, One->getCanonicalDecl());
    return Home && Home <= Use.User.value_or(*Home);
  };
  const bool ByArguments = Rival->getUnderlyingDecl()->getAsFunction() && Found->getAsFunction() &&
                           ExistedThen(namespaceOf(Rival));
  const bool InSight =
      Use.From && (ByArguments || Space->Encloses(Decl::castToDeclContext(Use.From)));
  if (!InSight && namespaceOf(Rival) != namespaceOf(Use.Found))
    return false;
  // No argument can have had a type that was not declared yet.
  bool Possible = true;
  for (const QualType Type : demandsOf(Rival))
    forEachTag(Type, [&](const NamedDecl *Tag) { Possible &= ExistedThen(Tag); });
  return Possible;
}

static void recordReference(Transcript &Known, const Reference &One,
                            std::optional<SectionId> User) {
  if (One.Found && One.Found->getDeclContext()->getRedeclContext()->isFileContext()) {
    std::vector<Mention> &Uses = Known.Mentions[One.Found->getDeclName()];
    if (llvm::none_of(llvm::ArrayRef(Uses).take_back(4), [&](const Mention &Earlier) {
          return Earlier.User == User && Earlier.Found == One.Found && Earlier.From == One.From;
        }))
      Uses.push_back({User, One.Found, Known.Depth, One.From});
  }
  std::vector<SectionId> Homes;
  for (const NamedDecl *Declared : One.Declarations) {
    const auto Home = sectionOf(Known, Declared);
    if (!User || !Home || Home == User)
      return;
    Homes.push_back(*Home);
  }
  sortUnique(Homes);
  // A member may be used in its class before it is declared.
  if (Homes.front() < *User)
    Known.Needs.emplace(*User, std::move(Homes));
}

void recordNames(Transcript &Known, FileOwners &Owners, Declarations OfLayer) {
  for (Decl *Top : llvm::make_first_range(OfLayer)) {
    const SourceManager &Sources = Top->getASTContext().getSourceManager();
    const bool Instantiated = isInstantiation(Top);
    if (!Instantiated && Owners.isLibrary(Top->getLocation()))
      continue;
    forEachReference(Top, [&](const Reference &One) {
      const auto User = Instantiated ? std::nullopt : Known.sectionAt(One.Where, Sources);
      // An instantiation finds later declarations only through its arguments.
      if (Instantiated ? isa_and_nonnull<FunctionDecl, ClassTemplateDecl>(One.Found) && One.From
                       : User.has_value())
        recordReference(Known, One, User);
    });
  }
  for (const Decl *Top : llvm::make_first_range(OfLayer))
    forEachMember(Top, [&](const NamedDecl *Rival) {
      const auto Uses = Known.Mentions.find(Rival->getDeclName());
      if (Uses == Known.Mentions.end() || isInstantiation(Rival))
        return;
      const auto Home = sectionOf(Known, Rival);
      for (const Mention &Use : Uses->second)
        if (Use.User && Use.User < Home && competes(Known, Rival, Use))
          Known.MustPrecede.emplace(*Use.User, *Home);
    });
}

namespace {

class NameCheck {
public:
  NameCheck(const Transcript &Known, const Matcher &Passed) : Known(Known), Passed(Passed) {}

  std::optional<Objection> Misuse;

  void checkLayers() {
    for (const auto &[User, Homes] : Known.Needs)
      if (llvm::none_of(Homes, [&, User = User](SectionId Home) {
            return Passed.reached(Home) < Passed.reached(User);
          }))
        object(User, " needs " + nameOf(Homes.front()) + ", which is not included before it");
    for (const auto &[User, Rival] : Known.MustPrecede)
      if (Passed.reached(Rival) < Passed.reached(User))
        object(User, " is included after " + nameOf(Rival));
  }

  void checkUses(Decl *Top, Moment End) {
    forEachReference(Top, [&](const Reference &One) {
      if (Verified.contains(One.Declarations.front()))
        return;
      const auto IsVisible = [&](const NamedDecl *Declared) {
        const auto Home = sectionOf(Known, Declared);
        return !Home || Passed.reached(*Home) <= End;
      };
      if (llvm::any_of(One.Declarations, IsVisible)) {
        if (IsVisible(One.Declarations.front()))
          Verified.insert(One.Declarations.front());
      } else if (!Misuse) {
        const Section &Home = Known.Sections[*sectionOf(Known, One.Declarations.front())];
        Misuse = {One.Declarations.front()->getQualifiedNameAsString() + " is not included",
                  Home.File, Home.Layer};
      }
    });
  }

  void checkRivals(const Decl *Top, Moment End) {
    forEachMember(Top, [&](const NamedDecl *Rival) {
      const auto Uses = Known.Mentions.find(Rival->getDeclName());
      if (Uses == Known.Mentions.end())
        return;
      // Only a function or a specialisation is found after the use.
      const bool FoundLater =
          Rival->getAsFunction() || isa<ClassTemplatePartialSpecializationDecl>(Rival);
      for (const Mention &Use : Uses->second)
        if (!Misuse && (Use.User ? End < Passed.reached(*Use.User) : FoundLater) &&
            competes(Known, Rival, Use))
          Misuse = {"a shared header may have meant " + Rival->getQualifiedNameAsString(), nullptr,
                    Use.Layer};
    });
  }

private:
  std::string nameOf(SectionId Id) const { return Known.Sections[Id].File->Entry.getName().str(); }
  void object(SectionId User, const std::string &Cause) {
    if (!Misuse)
      Misuse = {nameOf(User) + Cause, nullptr, Known.Sections[User].Layer};
  }

  const Transcript &Known;
  const Matcher &Passed;
  llvm::DenseSet<const Decl *> Verified;
};

} // namespace

std::optional<Objection> checkOrder(const Transcript &Known, const Matcher &Passed) {
  NameCheck Check(Known, Passed);
  Check.checkLayers();
  return Check.Misuse;
}

std::optional<Objection> checkRivals(const Transcript &Known, const Matcher &Passed,
                                     const Decl *Top, Moment End) {
  NameCheck Check(Known, Passed);
  if (!isInstantiation(Top))
    Check.checkRivals(Top, End);
  return Check.Misuse;
}

std::optional<Objection> checkNames(const Transcript &Known, const Matcher &Passed,
                                    FileOwners &Owners, Declarations OfSource) {
  NameCheck Check(Known, Passed);
  // What is visible at one moment stays so, and an instantiation sees the whole source.
  for (const bool Instantiated : {false, true})
    for (const auto &[Top, End] : OfSource)
      if (isInstantiation(Top) == Instantiated && !Owners.isLibrary(Top->getLocation()))
        Check.checkUses(Top, Instantiated ? Never - 1 : End);
  return Check.Misuse;
}

} // namespace stringent
