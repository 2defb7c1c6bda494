#include "checks/core/Analyser.h"

#include "checks/core/Census.h"
#include "checks/core/Inventory.h"
#include "checks/core/Matchers.h"
#include "checks/program/Summarise.h"
#include "checks/support/Sorted.h"

#include "llvm/Support/thread.h"

#include <chrono>

namespace stringent {
namespace {

using Summariser = std::pair<StringRef, void (*)(Function &, Facts &)>;

constexpr std::array<Summariser, 11> Summaries{{
    {"uses", summariseUses},
    {"calls", summariseCalls},
    {"origins", summariseOrigins},
    {"contents", summariseContents},
    {"cost", summariseCost},
    {"buffers", summariseBuffers},
    {"views", summariseViews},
    {"other summaries", summariseInitialValues},
    {"other summaries", summariseMaking},
    {"other summaries", summariseModules},
    {"other summaries", summariseTags},
}};

/// In the order of the catalogue.
const std::vector<Matchers> &allMatchers() {
  static const std::vector<Matchers> All = [] {
    std::vector<Matchers> Made(catalogue().size());
    for (const auto &[Entry, Own] : llvm::zip(catalogue(), Made))
      Entry.Register(Own);
    return Made;
  }();
  return All;
}

/// The analysis of one translation unit.
class Run {
public:
  Run(Unit &U, const Analyser::Request &Asked) : U(U), Asked(Asked), Out(U, Result), Code(U) {}

  void timed(StringRef Name, llvm::function_ref<void()> Work) const {
    const double Start = Asked.Clock ? processorSeconds() : 0;
    Work();
    if (Asked.Clock)
      (*Asked.Clock)[Name.str()] += processorSeconds() - Start;
  }

  void listScopes() {
    const auto Add = [&](const Decl *Where, const Decl *Scope) {
      const auto *Named = dyn_cast<NamedDecl>(Scope);
      if (!Named || !isOwn(Where))
        return;
      const std::string &File = U.Owners.of(Where->getLocation()).Name;
      const std::string Name = modelName(Named);
      Result.Scopes.insert(Result.Scopes.end(),
                           {scopeKey(File, Name), scopeKey(File, Name, overloadOf(Named))});
    };
    for (const Function *Defined : llvm::concat<Function *const>(Code.Definitions, Code.Unfinished))
      if (!Defined->isInstantiation())
        Add(Defined->owner(), Defined->owner());
    for (const VarDecl *Static : Code.Statics)
      Add(Static, Decl::castFromDeclContext(Static->getDeclContext()));
    sortUnique(Result.Scopes);
  }

  void summarise(Function &Defined, llvm::ArrayRef<Summariser> Kinds) {
    if (Defined.nodes().empty() && !Defined.isFunction())
      return;
    for (const Summariser &Kind : Kinds) {
      Out.enter(Defined.owner());
      Defined.renewBudget();
      timed(Kind.first, [&] { Kind.second(Defined, Out); });
    }
    // The checks need its analyses again, but a unit of many functions cannot keep them all.
    constexpr std::size_t Many = 2000;
    if (Code.Definitions.size() > Many)
      Defined.forgetAnalyses();
  }

  void summarise() {
    for (Function *Defined : Code.Unfinished)
      summarise(*Defined, llvm::ArrayRef(Summaries).take_front());
    for (Function *Defined : Code.Definitions)
      summarise(*Defined, Summaries);
    timed("other summaries", [&] {
      for (const VarDecl *Static : Code.Statics) {
        Out.enter(Static);
        summariseStatic(*Static, Out);
      }
      for (const Function *Defined : Code.Definitions)
        if (const auto *Class = dyn_cast<CXXRecordDecl>(Defined->owner())) {
          Out.enter(Class);
          summariseClass(*Class, Out);
        }
      summariseHiddenNames(Out);
    });
    Out.close();
  }

  void check(Function &Defined, unsigned Version) {
    for (const auto &[Entry, Patterns] : llvm::zip(catalogue(), allMatchers())) {
      if (!Asked.Checks.contains(Entry))
        continue;
      Out.enter(Defined.owner());
      Defined.renewBudget();
      timed(Entry.Name, [&, &Entry = Entry, &Patterns = Patterns] {
        Patterns.run({Defined, Out, Entry.Name, Result.Sightings[Version], Version,
                      Asked.WhyNot ? &*Asked.WhyNot : nullptr});
      });
    }
    Defined.forgetAnalyses();
  }

  void check() {
    std::vector<Function *> Own;
    llvm::copy_if(Code.Definitions, std::back_inserter(Own),
                  [&](const Function *Defined) { return isOwn(Defined->owner()); });
    for (const Function *Defined : Own) {
      // An instantiation may be placed at the template's declaration, but its code is where it is
      // written.
      const Stmt *Root = Defined->callables().front().Root;
      const SourceLocation Where =
          Root && Defined->isFunction() ? Root->getBeginLoc() : Defined->owner()->getLocation();
      Result.Sightings.push_back(
          mix(contentHash(U.Owners.of(Where).Name),
              U.Sources.getFileOffset(U.Sources.getFileLoc(Where)),
              Where.isMacroID() ? contentHash(modelName(Defined->owner())) : 0));
    }
    for (const auto &[Version, Defined] : llvm::enumerate(Own))
      check(*Defined, Version);
  }

  void listModelUses() {
    llvm::DenseMap<const Model *, unsigned> Arguments;
    for (const auto &[Where, Macro] : U.Hidden.macros())
      Arguments[&U.Models.named(Macro.Name)] = Macro.Arguments.size();
    if (U.Models.usersModels().empty())
      return;
    for (const Function *Defined : Code.Definitions)
      for (const Call &Invocation : Defined->calls())
        if (unsigned &Most = Arguments[Invocation.Described]; Invocation.function())
          Most = std::max(Most, Invocation.function()->isVariadic() ? ~0U : Invocation.size());
        else
          Most = std::max<unsigned>(Most, Invocation.size());
    for (const auto &[Name, Described] : U.Models.usersModels())
      Result.ModelUses.push_back({Name.str(), Arguments.try_emplace(Described, ~0U).first->second});
    std::ranges::sort(Result.ModelUses, {}, &ModelUse::Name);
  }

  /// Clang's graph builder and some of our own walks recurse over the syntax, and generated code
  /// has chains that are thousands deep.
  void withEnoughStack(llvm::function_ref<void()> Work) const {
    constexpr unsigned Shallow = 200;
    constexpr unsigned Deepest = 100'000;
    constexpr unsigned BytesForEachLevel = 8 << 10;
    unsigned Depth = 0;
    for (const Function *Defined : llvm::concat<Function *const>(Code.Definitions, Code.Unfinished))
      Depth = std::max<unsigned>(
          {Depth, Defined->depth(), static_cast<unsigned>(Defined->locals().size())});
    if (Depth <= Shallow)
      return Work();
    llvm::thread(std::optional((8 << 20) + (std::min(Depth, Deepest) * BytesForEachLevel)), Work)
        .join();
  }

  bool isOwn(const Decl *Declared) const {
    return U.Owners.of(Declared->getLocation()).Owner == Ownership::Own;
  }

  Unit &U;
  const Analyser::Request &Asked;
  Summary Result;
  Facts Out;
  Inventory Code;
};

} // namespace

Analyser::Analyser(const Project &Owner, Preprocessor &PP)
    : Owner(Owner), PP(PP), Hidden(HiddenCode::watch(Owner, PP)) {}

void Analyser::restart() { Hidden->forgetFiles(); }

std::vector<SeenFile> Analyser::listFiles(Unit &U, Subject What) {
  std::map<std::string, FileID> ByName;
  for (const FileID File : Hidden->files())
    if (U.Owners.of(File).Owner != Ownership::Library)
      ByName.try_emplace(U.Owners.of(File).Name, File);
  std::vector<SeenFile> Files;
  for (const auto &[Name, File] : ByName) {
    const bool Own = U.Owners.of(File).Owner == Ownership::Own;
    if (What != LoneSource && !Listed.contains(Name))
      Listed[Name] = {Name, contentHash(U.Sources.getBufferData(File)), Own,
                      U.Sources.getFileIDSize(File),
                      Own ? countLiterals(U, File) : LiteralCensus()};
    Files.push_back(What == LoneSource ? SeenFile{Name, 0, Own} : Listed[Name]);
  }
  return Files;
}

Summary Analyser::run(ASTContext &Context, llvm::ArrayRef<Decl *> Roots, const Request &Asked) {
  Unit U(Owner, Context, PP, *Hidden);
  Run Analysis(U, Asked);
  if (Asked.What != Headers)
    Analysis.Result.Source = U.Owners.of(U.Sources.getMainFileID()).Name;
  Analysis.timed("listing files", [&] { Analysis.Result.Files = listFiles(U, Asked.What); });
  Analysis.timed("indexing", [&] {
    for (const Decl *Root : Roots)
      Analysis.Code.add(Root);
    if (Asked.What != LoneSource)
      Analysis.listScopes();
  });
  Analysis.withEnoughStack([&] {
    Analysis.summarise();
    Analysis.check();
  });
  Analysis.listModelUses();
  return std::move(Analysis.Result);
}

} // namespace stringent
