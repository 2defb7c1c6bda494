#include "checks/support/Installation.h"

#include "checks/support/Files.h"

using namespace llvm;

namespace stringent {

std::string installedFile(StringRef Name) {
  static int Anchor = 0;
  const std::string Self = sys::fs::getMainExecutable("stringent", &Anchor);
  return joinPath(sys::path::parent_path(sys::path::parent_path(Self)), Name);
}

const std::string &builtinHeaders() {
  static const std::string Directory = [] {
    const std::string Own = installedFile("lib/stringent");
    return sys::fs::is_directory(joinPath(Own, "include")) ? Own : STRINGENT_RESOURCE_DIR;
  }();
  return Directory;
}

} // namespace stringent
