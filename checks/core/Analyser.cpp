#include "checks/core/Analyser.h"

#include "checks/analysis/Census.h"
#include "checks/analysis/Passes.h"
#include "checks/core/Catalogue.h"
#include "checks/core/Check.h"
#include "checks/support/Sorted.h"

#include "clang/AST/DeclFriend.h"
#include "clang/AST/DeclObjC.h"
#include "clang/AST/DeclTemplate.h"
#include "llvm/Support/Path.h"

#include <chrono>

namespace stringent {
namespace {

/// The project's definitions under some declarations, each once.
class Inventory {
public:
  explicit Inventory(Unit &U) : U(U) {}

  std::vector<const Body *> Bodies;
  /// The bodies of templates as they are written. They yield no finding, but their uses count.
  std::vector<const Body *> Patterns;
  std::vector<const VarDecl *> Statics;
  std::vector<const CXXRecordDecl *> Classes;

  void add(const Decl *D) {
    if (isa<TranslationUnitDecl, NamespaceDecl, LinkageSpecDecl, ExportDecl>(D)) {
      if (isa<TranslationUnitDecl>(D) || !U.Owners.isLibrary(D->getLocation()))
        addMembers(cast<DeclContext>(D));
      return;
    }
    const auto *Class = dyn_cast<CXXRecordDecl>(D);
    if (U.Owners.isLibrary(D->getLocation()) || D->isInvalidDecl() ||
        (D->isImplicit() && !isa<CXXMethodDecl>(D)) || (Class && Class->isLambda()) ||
        !Seen.insert(D).second)
      return;
    if (const auto *Friend = dyn_cast<FriendDecl>(D); Friend && Friend->getFriendDecl())
      add(Friend->getFriendDecl());
    else if (const auto *Function = dyn_cast<FunctionDecl>(D))
      addFunction(Function);
    else if (const auto *Variable = dyn_cast<VarDecl>(D))
      addVariable(Variable);
    else if (const auto *Field = dyn_cast<FieldDecl>(D);
             isa<ObjCMethodDecl>(D) ? D->hasBody() : Field && Field->getInClassInitializer())
      addBody(D);
    else if (isa<RecordDecl, ObjCImplDecl>(D))
      addMembers(cast<DeclContext>(D));
    else if (!addTemplate<FunctionTemplateDecl>(D) && !addTemplate<ClassTemplateDecl>(D))
      addTemplate<VarTemplateDecl>(D);
    if (Class && Class->isThisDeclarationADefinition() && !Class->isTemplated())
      Classes.push_back(Class);
  }

private:
  void addMembers(const DeclContext *Scope) {
    for (const Decl *Member : Scope->decls())
      add(Member);
  }

  template <typename T> bool addTemplate(const Decl *D) {
    const auto *Template = dyn_cast<T>(D);
    if (!Template)
      return false;
    add(Template->getTemplatedDecl());
    for (const Decl *Special : llvm::to_vector(Template->specializations()))
      for (const Decl *Version : Special->redecls())
        add(Version);
    return true;
  }

  void addFunction(const FunctionDecl *Function) {
    // A lambda is part of the body around it.
    if (const auto *Method = dyn_cast<CXXMethodDecl>(Function);
        Method && Method->getParent()->isLambda()) {
      if (const DeclContext *Outer = Method->getParent()->getParentFunctionOrMethod())
        add(cast<Decl>(Outer));
    } else if (Function->doesThisDeclarationHaveABody() && Function->getBody() &&
               !Function->isDefaulted()) {
      addBody(Function);
    } else if (isa<CXXConstructorDecl>(Function) && Function->isExplicitlyDefaulted() &&
               Function->isOutOfLine()) {
      U.define(Function);
      U.fact(U.node(Question::Initial, Function));
    }
  }

  void addVariable(const VarDecl *Variable) {
    if (Variable->isThisDeclarationADefinition() && !Variable->isTemplated()) {
      Statics.push_back(Variable);
      U.define(Variable);
    }
    if (Variable->hasInit())
      addBody(Variable);
  }

  void addBody(const Decl *Owner) {
    const Body &Code = U.bodyOf(Owner);
    U.recordUses(Code);
    (Owner->isTemplated() || Code.hasErrors() ? Patterns : Bodies).push_back(&Code);
    for (const DeclStmt *Group : Code.all<DeclStmt>())
      for (const Decl *Local : Group->decls()) {
        if (const auto *Variable = dyn_cast<VarDecl>(Local); !Variable)
          add(Local);
        else if (Variable->isStaticLocal() && !Variable->isTemplated() && !Code.hasErrors())
          Statics.push_back(Variable);
      }
  }

  Unit &U;
  llvm::DenseSet<const Decl *> Seen;
};

void timed(Timings *Clock, StringRef Name, llvm::function_ref<void()> Work) {
  const auto Start = std::chrono::steady_clock::now();
  Work();
  if (Clock)
    (*Clock)[Name.str()] +=
        std::chrono::duration<double>(std::chrono::steady_clock::now() - Start).count();
}

void listFiles(Unit &U, Analyser::Subject What, std::map<std::string, SeenFile> &Listed) {
  std::map<std::string, FileID> Files;
  for (const FileID File : U.Hidden.files())
    if (U.Owners.of(File).Owner != Ownership::Library)
      Files.try_emplace(U.Owners.of(File).Name, File);
  for (const auto &[Name, File] : Files) {
    const bool Own = U.Owners.of(File).Owner == Ownership::Own;
    if (What == Analyser::LoneSource) {
      U.Out.Files.push_back({Name, 0, Own, {}});
      continue;
    }
    if (!Listed.contains(Name))
      Listed[Name] = {Name, contentHash(U.Sources.getBufferData(File)), Own,
                      Own ? countLiterals(U, File) : LiteralCensus()};
    U.Out.Files.push_back(Listed[Name]);
  }
  std::set<Key> Hidden;
  for (const auto &[File, Names] : U.Hidden.names())
    for (const auto &Name : Names)
      Hidden.insert(nodeNamed(Question::Hidden, Name.getKey()));
  for (const Key Node : Hidden)
    U.fact(Node, Yes);
}

void listScopes(Unit &U, const Inventory &Found) {
  const auto Add = [&](const Decl *Where, const Decl *Scope) {
    const FileOwners::File &File = U.Owners.of(Where->getLocation());
    if (const auto *Named = dyn_cast<NamedDecl>(Scope); Named && File.Owner == Ownership::Own)
      U.Out.Scopes.push_back(scopeKey(File.Name, modelName(Named)));
  };
  for (const Body *Code : llvm::concat<const Body *const>(Found.Bodies, Found.Patterns))
    if (!Code->isInstantiation())
      Add(Code->owner(), Code->owner());
  for (const VarDecl *Variable : Found.Statics)
    Add(Variable, Decl::castFromDeclContext(Variable->getDeclContext()));
  for (const CXXRecordDecl *Class : Found.Classes)
    Add(Class, Class);
  sortUnique(U.Out.Scopes);
}

void summarise(Unit &U, const Body &Code) {
  U.define(Code.owner());
  summariseParameters(U, Code);
  summariseCost(U, Code);
  summariseDuplication(U, Code);
  summariseEffects(U, Code);
}

void describeProgram(Unit &U, const FunctionDecl *Function) {
  const std::string &File = U.Owners.of(Function->getLocation()).Name;
  if (Function->isMain())
    U.fact(EntryPoint, Yes);
  if (U.Models.of(Function).has(Trait::Unloads)) {
    U.fact(UnloadableCode, Yes);
    U.fact(nodeNamed(Question::Unloadable, llvm::sys::path::parent_path(File)), Yes);
  }
}

void runCheck(Unit &U, const Check &Logic, const Inventory &Found) {
  const auto IsOwn = [&](const Decl *D) {
    return U.Owners.of(D->getLocation()).Owner == Ownership::Own;
  };
  for (const Body *Code : Found.Bodies)
    if (Logic.OnBody && IsOwn(Code->owner()))
      Logic.OnBody(U, *Code);
  for (const VarDecl *Variable : Found.Statics)
    if (Logic.OnStatic)
      Logic.OnStatic(U, *Variable);
  for (const CXXRecordDecl *Class : Found.Classes)
    if (Logic.OnClass && IsOwn(Class))
      Logic.OnClass(U, *Class);
}

} // namespace

Analyser::Analyser(const Project &Owner, Preprocessor &PP)
    : Owner(Owner), PP(PP), Hidden(HiddenCode::watch(Owner, PP)) {}

void Analyser::restart() { Hidden->forgetFiles(); }

Summary Analyser::run(ASTContext &Context, llvm::ArrayRef<Decl *> Roots, CheckSet Enabled,
                      Subject What, Timings *Clock) {
  Unit U(Owner, Context, PP, *Hidden);
  U.SummariseOnDemand = What == LoneSource;
  if (What != Headers)
    U.Out.Source = U.Owners.of(U.Sources.getMainFileID()).Name;
  timed(Clock, "listing files", [&] { listFiles(U, What, Listed); });
  Inventory Found(U);
  timed(Clock, "indexing", [&] {
    for (const Decl *Root : Roots)
      Found.add(Root);
    if (What != LoneSource)
      listScopes(U, Found);
  });
  timed(Clock, "uses", [&] {
    for (const Body *Code : llvm::concat<const Body *>(Found.Bodies, Found.Patterns))
      recordObjectUses(U, *Code);
  });
  timed(Clock, "origins", [&] {
    for (const Body *Code : Found.Bodies)
      recordOrigins(U, *Code);
  });
  timed(Clock, "summaries", [&] {
    for (const Body *Code : Found.Bodies) {
      recordInitialValues(U, *Code);
      recordAccesses(U, *Code);
      const FunctionDecl *Function = Code->function();
      if (Function)
        describeProgram(U, Function);
      if (Code->isFunction() && !(Function && U.waitsForDemand(Function)))
        summarise(U, *Code);
    }
  });
  for (const CatalogueEntry &Entry : catalogue()) {
    if (!Enabled.contains(Entry))
      continue;
    U.CurrentCheck = Entry.Name;
    timed(Clock, Entry.Name, [&] { runCheck(U, *Entry.Logic, Found); });
  }
  timed(Clock, "summaries", [&] {
    while (const FunctionDecl *Function = U.takeDemanded())
      if (const Body *Code = U.definitionOf(Function))
        summarise(U, *Code);
  });
  return std::move(U.Out);
}

} // namespace stringent
