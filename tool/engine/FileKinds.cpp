#include "tool/engine/FileKinds.h"

#include "clang/Driver/Types.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
namespace types = clang::driver::types;

namespace stringent {

static types::ID typeOf(StringRef Path) {
  return types::lookupTypeForExtension(sys::path::extension(Path).substr(1));
}

bool isHeader(StringRef Path) {
  const types::ID Type = typeOf(Path);
  return (Type != types::TY_INVALID && types::onlyPrecompileType(Type)) ||
         is_contained({".inl", ".ipp", ".tpp", ".tcc", ".txx", ".h++", ".inc", ".def"},
                      sys::path::extension(Path));
}

bool isSource(StringRef Path) {
  const types::ID Type = typeOf(Path);
  return !isHeader(Path) && types::isDerivedFromC(Type) && !types::isCuda(Type);
}

bool isCodeOfOtherLanguage(StringRef Path) {
  return !isSource(Path) && !isHeader(Path) &&
         ((typeOf(Path) != types::TY_INVALID && typeOf(Path) != types::TY_Object) ||
          is_contained({".asm", ".rc", ".rs", ".swift", ".vala", ".d"},
                       sys::path::extension(Path)));
}

std::vector<std::string> codeUnder(const std::string &Directory) {
  std::vector<std::string> Files;
  std::error_code Problem;
  for (sys::fs::recursive_directory_iterator At(Directory, Problem, /*follow_symlinks=*/false), End;
       At != End && !Problem; At.increment(Problem)) {
    if (sys::path::filename(At->path()).starts_with("."))
      At.no_push();
    else if ((isSource(At->path()) || isHeader(At->path())) && sys::fs::is_regular_file(At->path()))
      Files.push_back(At->path());
  }
  sort(Files);
  return Files;
}

} // namespace stringent
