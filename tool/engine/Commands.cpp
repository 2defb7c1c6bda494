#include "tool/engine/Commands.h"

#include "checks/support/Files.h"
#include "checks/support/Sorted.h"
#include "tool/engine/Database.h"
#include "tool/engine/FileKinds.h"
#include "tool/engine/Flags.h"

#include "clang/Tooling/JSONCompilationDatabase.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
namespace tooling = clang::tooling;

namespace stringent {

std::string Command::configuration() const {
  return Directory + '\0' + sys::path::extension(Spelling).str() + '\0' +
         join(Flags, StringRef("\0", 1));
}

static Expected<Command> toCommand(const tooling::CompileCommand &Entry, StringRef Base) {
  const std::string Directory = realPath(Entry.Directory, Base);
  auto Flags = cleanFlags(Entry.CommandLine, Directory, Entry.Filename);
  if (!Flags)
    return createFileError(Entry.Filename, Flags.takeError());
  return Command{realPath(Entry.Filename, Directory), Entry.Filename, Directory, std::move(*Flags)};
}

static Error readAll(const tooling::CompilationDatabase &Database, Workload &Work) {
  std::vector<Command> Headers;
  for (const tooling::CompileCommand &Entry : Database.getAllCompileCommands()) {
    auto One = toCommand(Entry, Work.databaseDirectory());
    if (!One)
      return One.takeError();
    const StringRef Language = forcedLanguage(One->Flags);
    if (Language.ends_with("-header") || (Language.empty() && isHeader(One->Spelling)))
      Headers.push_back(std::move(*One));
    else if (Language.empty() ? isSource(One->Spelling) : !Language.starts_with("assembler"))
      Work.All.push_back(std::move(*One));
    else
      Work.Skipped.push_back(One->Source);
  }
  // Meson forces its precompiled header in by name, and only that header's entry says where it is.
  for (Command &One : Work.All)
    for (auto At = find(One.Flags, "-include"); const Command &Header : Headers)
      if (std::distance(At, One.Flags.end()) > 1 && At[1] == sys::path::filename(Header.Source)) {
        One.Flags.push_back(("-idirafter" + sys::path::parent_path(Header.Source)).str());
        break;
      }
  if (Work.All.empty())
    Work.All = std::move(Headers);
  sortUnique(Work.All);
  return Error::success();
}

/// For a source that has no entry. Database infers one from its neighbours.
static Error borrowFlags(const std::string &Source, const tooling::CompilationDatabase &Database,
                         Workload &Work) {
  const StringRef Shown = shorten(Source, realPath("."));
  const auto Borrowed = Database.getCompileCommands(Source);
  if (Borrowed.empty())
    return failure("no source in the compilation database matches " + Shown);
  auto One = toCommand(Borrowed.front(), Work.databaseDirectory());
  if (!One)
    return One.takeError();
  Work.Selected.push_back(std::move(*One));
  Work.Remarks.push_back(
      (Shown + " is not in the compilation database; its flags are " + Borrowed.front().Heuristic)
          .str());
  return Error::success();
}

static Error select(const std::string &Typed, const tooling::CompilationDatabase &Database,
                    Workload &Work, bool &WantsHeader) {
  const std::string Path = realPath(Typed);
  const std::size_t Before = Work.Selected.size();
  copy_if(Work.All, std::back_inserter(Work.Selected),
          [&](const Command &One) { return isWithin(One.Source, Path); });
  Work.Scope.push_back(Path);
  if (Work.Selected.size() > Before)
    return Error::success();
  const std::vector<std::string> Files =
      sys::fs::is_directory(Path) ? codeUnder(Path) : std::vector{Path};
  if (none_of(Files, isHeader) && none_of(Files, isSource))
    return failure("no source in the compilation database matches " + Typed);
  WantsHeader |= any_of(Files, isHeader);
  for (const std::string &Source : make_filter_range(Files, isSource))
    if (Error Problem = borrowFlags(Source, Database, Work))
      return Problem;
  return Error::success();
}

static Expected<Workload> fromFlags(const std::vector<std::string> &Paths,
                                    std::vector<std::string> Words) {
  if (Paths.empty())
    return failure("name the files to check before --");
  Words.insert(Words.begin(), "clang");
  const std::string Here = realPath(".");
  auto Flags = cleanFlags(Words, Here);
  if (!Flags)
    return Flags.takeError();
  Workload Work;
  for (const std::string &Path : Paths) {
    std::vector<std::string> Files{Path};
    if (sys::fs::is_directory(Path)) {
      Files = codeUnder(Path);
      erase_if(Files, std::not_fn(isSource));
    }
    if (Files.empty())
      return failure("there is no C, C++ or Objective-C source in " + Path);
    for (const std::string &File : Files)
      Work.Selected.push_back({realPath(File), File, Here, *Flags});
  }
  sortUnique(Work.Selected);
  return Work;
}

Expected<Workload> loadCommands(const CommandRequest &Request) {
  for (const std::string &Path : Request.Paths)
    if (!sys::fs::exists(Path))
      return failure(Path + ": no such file or directory");
  if (Request.Flags)
    return fromFlags(Request.Paths, *Request.Flags);

  auto Path = locateDatabase(Request);
  auto Text = Path ? readFile(*Path) : Path.takeError();
  if (!Text)
    return Text.takeError();
  // Clang's loader stops quietly at a syntax error, and would leave the later sources unchecked.
  if (auto Syntax = parseJson(*Text, *Path); !Syntax)
    return Syntax.takeError();
  std::string Cause;
  std::unique_ptr<tooling::CompilationDatabase> Database =
      tooling::JSONCompilationDatabase::loadFromBuffer(*Text, Cause,
                                                       tooling::JSONCommandLineSyntax::AutoDetect);
  if (!Database)
    return failure(*Path + " is not a compilation database: " + Cause);
  Workload Work;
  Work.Database = realPath(*Path);
  if (Error Problem = readAll(*Database, Work))
    return createFileError(*Path, std::move(Problem));
  if (Work.All.empty())
    return failure(*Path + " lists no C, C++ or Objective-C source");

  bool WantsHeader = false;
  if (!Request.Paths.empty())
    Database = tooling::inferMissingCompileCommands(std::move(Database));
  for (const std::string &Typed : Request.Paths)
    if (Error Problem = select(Typed, *Database, Work, WantsHeader))
      return Problem;
  if (WantsHeader || Request.Paths.empty())
    append_range(Work.Selected, Work.All);
  erase_if(Work.Skipped, [&](StringRef File) {
    return !Work.Scope.empty() &&
           none_of(Work.Scope, [&](StringRef Wanted) { return isWithin(File, Wanted); });
  });
  if (!WantsHeader)
    Work.Scope.clear();
  sortUnique(Work.Selected);
  return Work;
}

} // namespace stringent
