#include "checks/core/Finding.h"

namespace stringent {

llvm::StringRef impactName(Impact Level) {
  switch (Level) {
  case Impact::Low:
    return "low";
  case Impact::Medium:
    return "medium";
  case Impact::High:
    break;
  }
  return "high";
}

std::optional<Impact> parseImpact(llvm::StringRef Name) {
  for (const Impact Level : {Impact::Low, Impact::Medium, Impact::High})
    if (impactName(Level) == Name)
      return Level;
  return std::nullopt;
}

} // namespace stringent
