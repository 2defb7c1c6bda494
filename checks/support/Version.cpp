#include "checks/support/Version.h"

#include "BuildId.inc"

namespace stringent {

llvm::StringRef version() { return STRINGENT_VERSION; }
llvm::StringRef buildId() { return STRINGENT_BUILD_ID; }

} // namespace stringent
