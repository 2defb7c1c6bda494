#include "tool/engine/Database.h"

#include "checks/support/Files.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace stringent {

static constexpr StringRef DatabaseName = "compile_commands.json";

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

Expected<std::string> locateDatabase(const CommandRequest &Request) {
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

} // namespace stringent
