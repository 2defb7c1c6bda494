#include "tool/engine/Commands.h"

#include "checks/Files.h"
#include "tool/engine/Flags.h"

#include "clang/Driver/Types.h"
#include "clang/Tooling/JSONCompilationDatabase.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
namespace tooling = clang::tooling;
namespace types = clang::driver::types;

namespace stringent {

static constexpr StringRef DatabaseName = "compile_commands.json";

std::string Command::configuration() const {
  return Directory + '\0' + sys::path::extension(Spelling).str() + '\0' +
         join(Flags, StringRef("\0", 1));
}

static types::ID typeOf(StringRef Path) {
  return types::lookupTypeForExtension(sys::path::extension(Path).substr(1));
}

static bool isHeader(StringRef Path) {
  const types::ID Type = typeOf(Path);
  return Type == types::TY_INVALID || types::onlyPrecompileType(Type);
}

static bool isSource(StringRef Path) {
  const types::ID Type = typeOf(Path);
  return !isHeader(Path) && types::isDerivedFromC(Type) && !types::isCuda(Type);
}

static std::vector<std::string> filesUnder(const std::string &Directory) {
  std::vector<std::string> Files;
  std::error_code Problem;
  for (sys::fs::recursive_directory_iterator At(Directory, Problem, /*follow_symlinks=*/false), End;
       At != End && !Problem; At.increment(Problem)) {
    if (sys::path::filename(At->path()).starts_with("."))
      At.no_push();
    else if (typeOf(At->path()) != types::TY_INVALID && sys::fs::is_regular_file(At->path()))
      Files.push_back(At->path());
  }
  return Files;
}

std::string findDatabase(StringRef Start) {
  for (StringRef At = Start; !At.empty(); At = sys::path::parent_path(At)) {
    std::vector<std::string> Places;
    std::error_code Problem;
    for (const std::string &Parent : {At.str(), joinPath(At, "build"), joinPath(At, "out/build")})
      for (sys::fs::directory_iterator Child(Parent, Problem), End; Child != End && !Problem;
           Child.increment(Problem))
        if (const StringRef Name = shorten(Child->path(), At);
            Name.contains_insensitive("build") || Name == "out")
          Places.push_back(Child->path());
    sort(Places);
    Places.insert(Places.begin(), {At.str(), joinPath(At, "build")});
    for (const std::string &Place : Places)
      if (sys::fs::is_regular_file(joinPath(Place, DatabaseName)))
        return joinPath(Place, DatabaseName);
    if (sys::fs::exists(joinPath(At, ".git")) || sys::fs::exists(joinPath(At, "stringent.yaml")))
      break;
  }
  return {};
}

StringRef databaseAdvice(StringRef Directory) {
  if (sys::fs::exists(joinPath(Directory, "CMakeLists.txt")))
    return "run `cmake -B build -DCMAKE_EXPORT_COMPILE_COMMANDS=ON` to make one";
  if (sys::fs::exists(joinPath(Directory, "meson.build")))
    return "run `meson setup build` to make one";
  return "make one with `bear -- make`, Meson, or CMake's -DCMAKE_EXPORT_COMPILE_COMMANDS=ON";
}

static Expected<std::string> locateDatabase(const CommandRequest &Request) {
  if (!Request.Database.empty()) {
    if (!sys::fs::exists(Request.Database))
      return failure("-p " + Request.Database + ": no such file or directory");
    const std::string Path = sys::fs::is_directory(Request.Database)
                                 ? joinPath(Request.Database, DatabaseName)
                                 : Request.Database;
    if (!sys::fs::exists(Path))
      return failure("there is no " + Path + "; " + databaseAdvice("."));
    return Path;
  }
  std::string Found = Request.Paths.empty() ? "" : findDatabase(realPath(Request.Paths.front()));
  if (Found.empty())
    Found = findDatabase(realPath("."));
  if (Found.empty())
    return failure("found no compile_commands.json; " + databaseAdvice(".") +
                   ", name its directory with -p, or give the flags after --");
  return Found;
}

static void sortUnique(std::vector<Command> &Commands) {
  sort(Commands);
  Commands.erase(std::ranges::unique(Commands).begin(), Commands.end());
}

static Expected<Command> toCommand(const tooling::CompileCommand &Entry, StringRef Base) {
  const std::string Directory = realPath(Entry.Directory, Base);
  auto Flags = cleanFlags(Entry.CommandLine, Directory);
  if (!Flags)
    return createFileError(Entry.Filename, Flags.takeError());
  return Command{realPath(Entry.Filename, Directory), Entry.Filename, Directory, std::move(*Flags)};
}

static Error readAll(const tooling::CompilationDatabase &Database, Workload &Work) {
  std::vector<Command> Headers;
  for (const tooling::CompileCommand &Entry : Database.getAllCompileCommands()) {
    auto One = toCommand(Entry, Work.BuildDirectory);
    if (!One)
      return One.takeError();
    const StringRef Language = forcedLanguage(One->Flags);
    if (Language.ends_with("-header") ||
        (Language.empty() && typeOf(One->Spelling) != types::TY_INVALID && isHeader(One->Spelling)))
      Headers.push_back(std::move(*One));
    else if (Language.empty() ? isSource(One->Spelling) : !Language.starts_with("assembler"))
      Work.All.push_back(std::move(*One));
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

static Error select(const std::string &Typed, const tooling::CompilationDatabase &Database,
                    Workload &Work, bool &WantsHeader) {
  const std::string Path = realPath(Typed);
  const std::size_t Before = Work.Selected.size();
  copy_if(Work.All, std::back_inserter(Work.Selected),
          [&](const Command &One) { return isWithin(One.Source, Path); });
  Work.Scope.push_back(Path);
  if (Work.Selected.size() > Before)
    return Error::success();
  if (sys::fs::is_directory(Path) ? any_of(filesUnder(Path), isHeader)
                                  : typeOf(Path) != types::TY_INVALID && isHeader(Path)) {
    WantsHeader = true;
    return Error::success();
  }
  const auto Borrowed =
      isSource(Path) ? Database.getCompileCommands(Path) : std::vector<tooling::CompileCommand>();
  if (Borrowed.empty())
    return failure("no source in the compilation database matches " + Typed);
  auto One = toCommand(Borrowed.front(), Work.BuildDirectory);
  if (!One)
    return One.takeError();
  Work.Selected.push_back(std::move(*One));
  Work.Remarks.push_back(Typed + " is not in the compilation database; its flags are " +
                         Borrowed.front().Heuristic);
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
      Files = filesUnder(Path);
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
  Work.BuildDirectory = sys::path::parent_path(realPath(*Path));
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
  if (!WantsHeader)
    Work.Scope.clear();
  sortUnique(Work.Selected);
  return Work;
}

} // namespace stringent
