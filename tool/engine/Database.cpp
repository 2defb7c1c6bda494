#include "tool/engine/Database.h"

#include "checks/support/Files.h"
#include "checks/support/Root.h"

#include "clang/Tooling/JSONCompilationDatabase.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace stringent {

static constexpr StringRef DatabaseName = "compile_commands.json";

std::string findDatabase(StringRef Start) {
  std::string FlagsFile;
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
    if (FlagsFile.empty() && sys::fs::is_regular_file(joinPath(At, FlagsFileName)))
      FlagsFile = joinPath(At, FlagsFileName);
    const bool IsOutermost = sys::fs::exists(joinPath(At, ConfigurationName)) &&
                             markedRoot(sys::path::parent_path(At)).empty();
    if (IsOutermost || sys::fs::exists(joinPath(At, ".git")))
      break;
  }
  return FlagsFile;
}

StringRef databaseAdvice(StringRef Directory) {
  if (sys::fs::exists(joinPath(Directory, "CMakeLists.txt")))
    return "run `cmake -B build -DCMAKE_EXPORT_COMPILE_COMMANDS=ON` to make one";
  if (sys::fs::exists(joinPath(Directory, "meson.build")))
    return "run `meson setup build` to make one";
  return "make one with `bear -- make`, Meson, or CMake's -DCMAKE_EXPORT_COMPILE_COMMANDS=ON";
}

Expected<std::string> locateDatabase(const CommandRequest &Request) {
  if (!Request.Database.empty()) {
    if (!sys::fs::exists(Request.Database))
      return failure("-p " + Request.Database + ": no such file or directory");
    const std::string Path = sys::fs::is_directory(Request.Database)
                                 ? joinPath(Request.Database, DatabaseName)
                                 : Request.Database;
    if (const std::string Flags = joinPath(Request.Database, FlagsFileName);
        !sys::fs::exists(Path) && sys::fs::exists(Flags))
      return Flags;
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

Expected<std::unique_ptr<clang::tooling::CompilationDatabase>>
readDatabase(const std::string &Path) {
  using namespace clang::tooling;
  auto Text = readFile(Path);
  if (!Text)
    return Text.takeError();
  if (sys::path::filename(Path) == FlagsFileName) {
    std::string Unused;
    return FixedCompilationDatabase::loadFromBuffer(
        realPath(sys::path::parent_path(realPath(Path))), withoutMark(*Text), Unused);
  }
  // Joining the fragments of `clang -MJ` leaves a comma after the last.
  if (StringRef Entries = StringRef(*Text).rtrim();
      Entries.consume_back("]") && Entries.rtrim().ends_with(","))
    (*Text)[Entries.rtrim().size() - 1] = ' ';
  // Clang's loader stops quietly at a syntax error, and would leave the later sources unchecked.
  if (auto Syntax = parseJson(*Text, Path); !Syntax)
    return Syntax.takeError();
  std::string Cause;
  if (auto Database =
          JSONCompilationDatabase::loadFromBuffer(*Text, Cause, JSONCommandLineSyntax::AutoDetect))
    return Database;
  return failure(Path + " is not a compilation database: " + Cause);
}

} // namespace stringent
