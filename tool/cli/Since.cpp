#include "tool/cli/Since.h"

#include "checks/support/Files.h"
#include "checks/support/Root.h"
#include "tool/cli/History.h"
#include "tool/engine/FileKinds.h"

#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace stringent {

std::vector<std::string> revisedDirectories(const Project &Owner, const Workload &Work) {
  std::vector<std::string> Directories{Owner.root().str()};
  for (const std::string &Other :
       {findUpwards(Owner.root(), ".git"), Work.databaseDirectory().str()})
    if (!Other.empty())
      Directories.push_back(Other);
  return Directories;
}

namespace {

/// Text that no build reads.
bool isProse(StringRef Path) {
  const StringRef Name = sys::path::filename(Path);
  return Name.starts_with(".git") || Name.starts_with(".clang") ||
         is_contained({".editorconfig", ".mailmap", ".pre-commit-config.yaml"}, Name) ||
         is_contained({".md", ".rst", ".adoc", ".png", ".svg"}, sys::path::extension(Name));
}

/// Whether the code is that of a program that writes headers.
bool printsMacros(StringRef Code) {
  return Code.contains("\"#define") || Code.contains("\\n#define");
}

StringRef stemOf(StringRef Path) { return sys::path::filename(Path).split('.').first; }

class Reconstruction {
public:
  Reconstruction(const Analysis &Done, const Workload &Work, const History &Git, StringRef Revision,
                 EngineOptions Engine)
      : Done(Done), Owner(Done.Owner), Work(Work), Git(Git), Revision(Revision),
        Engine(std::move(Engine)) {}

  Expected<Past> run() {
    classifyInputs();
    if (Error Problem = readOldFiles())
      return Problem;
    std::vector<Command> Changed;
    for (const auto &[How, Now] : zip(Work.Commands, Done.Outcomes)) {
      if (Now.failed() || isNew(How.Source) || isUnknowable(How, Now))
        continue;
      if (any_of(Now.Inputs, [&](StringRef Path) { return differs(Path); }))
        Changed.push_back(How);
      else
        Result.Outcomes.push_back(Now);
    }
    std::vector<Command> Failed = analyseAgain(Changed);
    analyseAgain(deletedSources());
    // A file that git has not been told to ignore may be generated all the same.
    for (const auto &Path : Unversioned)
      Engine.Overlay.erase(Path.getKey().str());
    if (!Unversioned.empty() && !Failed.empty()) {
      Generated.insert(Unversioned.keys().begin(), Unversioned.keys().end());
      erase_if(Failed, [&](const Command &How) {
        return isUnknowable(How,
                            Done.Outcomes[lower_bound(Work.Commands, How) - Work.Commands.begin()]);
      });
      Failed = analyseAgain(Failed);
    }
    for (const Command &How : Failed)
      giveUp(How, "does not compile with today's flags");
    if (!BuildInputs.empty())
      Result.Unsure = findDoubts();
    return std::move(Result);
  }

private:
  const std::string &real(StringRef Path) {
    std::string &Known = Resolved[Path];
    if (Known.empty())
      Known = realPath(Path);
    return Known;
  }

  /// A parse that finds no such directory looks for nothing in it.
  bool differs(StringRef Path) {
    const std::string &Real = real(Path);
    const auto Below = Engine.Overlay.lower_bound(Real + '/');
    return Engine.Overlay.contains(Real) ||
           (Below != Engine.Overlay.end() && isWithin(Below->first, Real) &&
            !sys::fs::exists(Real));
  }

  bool isNew(const std::string &Source) const {
    const auto Old = Engine.Overlay.find(Source);
    return Old != Engine.Overlay.end() && !Old->second;
  }

  /// Their functions may have moved. Each borrows the flags of the source whose path is most alike.
  std::vector<Command> deletedSources() const {
    StringSet<> Renamed;
    for (const Command &How : Work.Commands)
      if (Git.formerPath(How.Source) != How.Source)
        Renamed.insert(Git.formerPath(How.Source));
    std::vector<Command> Deleted;
    for (const auto &[Path, Old] : Engine.Overlay) {
      if (!Old || !isSource(Path) || Renamed.contains(Path) || sys::fs::exists(Path))
        continue;
      const auto Likeness = [&, &Path = Path](const Command &How) {
        return std::tuple(sys::path::extension(How.Source) == sys::path::extension(Path),
                          sys::path::filename(How.Source) == sys::path::filename(Path),
                          std::ranges::mismatch(Path, How.Source).in1 - Path.begin(),
                          isNew(How.Source));
      };
      Command &Borrowed = Deleted.emplace_back(std::ranges::max(Work.Commands, {}, Likeness));
      Borrowed.Source = Borrowed.Spelling = Path;
    }
    return Deleted;
  }

  void classifyInputs() {
    for (const Outcome &One : Done.Outcomes)
      for (const std::string &Path : One.Inputs)
        Read.insert(real(Path));
    for (const StringRef Path : Read.keys())
      if (!Git.isTracked(Path) && sys::fs::is_regular_file(Path))
        (Git.isUntracked(Path) && Owner.standing(Path) != Standing::Generated ? Unversioned
                                                                              : Generated)
            .insert(Path);
  }

  Error readOldFiles() {
    for (const StringRef Path : Unversioned.keys())
      Engine.Overlay[Path.str()] = std::nullopt;
    StringSet<> Sources;
    Sources.insert(Done.MainSources.begin(), Done.MainSources.end());
    for (const std::string &Path : Git.changed()) {
      const bool IsCode = Read.contains(Path) || isSource(Path) || isHeader(Path);
      if (!Read.contains(Path) && !isProse(Path))
        Stems.insert(stemOf(Path));
      if (isProse(Path) && !IsCode)
        continue;
      // The database knows a renamed source by its new name only.
      auto Old = Git.contents(Sources.contains(Path) ? Git.formerPath(Path) : Path);
      if (!Old)
        return Old.takeError();
      if (!IsCode)
        BuildInputs.push_back({Old->value_or(""), readFileOrNothing(Path)});
      else if (printsMacros(Old->value_or("")))
        BuildInputs.emplace_back();
      if (*Old)
        Result.Texts[Owner.nameOf(Path)] = **Old;
      Engine.Overlay[Path] = std::move(*Old);
    }
    return Error::success();
  }

  void giveUp(const Command &How, const Twine &Reason) const {
    errs() << "stringent: " << Owner.nameOf(How.Source) << " as of " << Revision << " " << Reason
           << ", so all of its findings count as new\n";
  }

  /// Says so, if the source reads a file whose old text cannot be had.
  bool isUnknowable(const Command &How, const Outcome &Now) {
    for (const std::string &Path : Now.Inputs) {
      // As config.h comes from config.h.in, and parser.c from parser.y.
      const bool Regenerated = Generated.contains(real(Path)) && Stems.contains(stemOf(Path));
      if (Regenerated || Git.isUnknowable(Path) || Git.isUnknowable(real(Path))) {
        giveUp(How, "read a " + Owner.nameOf(Path) + " that cannot be known");
        return true;
      }
    }
    return false;
  }

  /// Returns those that fail.
  std::vector<Command> analyseAgain(ArrayRef<Command> Commands) {
    std::vector<Command> Failed;
    for (const std::vector<Outcome> Again = analyse(Owner, Commands, Engine);
         const auto &[How, Then] : zip(Commands, Again)) {
      if (Then.failed())
        Failed.push_back(How);
      else
        Result.Outcomes.push_back(Then);
    }
    return Failed;
  }

  Doubts findDoubts() const {
    Doubts Unsure;
    for (const StringRef Path : Generated.keys())
      Unsure.addGenerated(Owner.nameOf(Path), readFileOrNothing(Path));
    for (const auto &[Before, After] : BuildInputs)
      Unsure.addBuildInput(Before, After, Work.Commands);
    for (const Command &How : Work.Commands)
      if (Git.formerPath(How.Source) == How.Source)
        Unsure.addIfNewlyListed(How.Source);
    Sources Text(Owner, Result.Texts);
    Unsure.spread(Result.Outcomes, Text);
    return Unsure;
  }

  const Analysis &Done;
  const Project &Owner;
  const Workload &Work;
  const History &Git;
  StringRef Revision;
  EngineOptions Engine;
  Past Result;

  StringMap<std::string> Resolved;
  /// What today's parses read or looked for.
  StringSet<> Read;
  /// Those of them that the build made.
  StringSet<> Generated;
  /// Those that git neither tracks nor ignores, which are taken to be new.
  StringSet<> Unversioned;
  /// Of the changed files that no parse reads.
  StringSet<> Stems;
  /// The old and the new text of each changed file that is not code.
  std::vector<std::pair<std::string, std::string>> BuildInputs;
};

} // namespace

Expected<Past> analysePast(const Analysis &Done, const Workload &Work, StringRef Revision,
                           EngineOptions Engine) {
  auto Git = History::since(Done.Owner.root(), Revision);
  if (!Git)
    return Git.takeError();
  return Reconstruction(Done, Work, *Git, Revision, std::move(Engine)).run();
}

} // namespace stringent
