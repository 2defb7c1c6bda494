#include "checks/models/Model.h"

#include "checks/support/Archive.h"

#include <string_view>

namespace stringent {

using namespace std::string_view_literals;

/// The YAML files beside this one, parsed at build time so that no run pays for it.
static constexpr std::string_view Builtin =
#include "BuiltinModels.inc"
    ;

Models::Models(llvm::ArrayRef<ModelEntry> Extra)
    : Entries(decode<std::vector<ModelEntry>>(Builtin).value_or(std::vector<ModelEntry>())) {
  llvm::append_range(Entries, Extra);
  for (const auto &[Index, Entry] : llvm::enumerate(Entries))
    for (const std::string &Name : Entry.Names)
      for (const TraitValue &Value : Entry.Traits)
        ByName[Name].add(Value, Index + Extra.size() >= Entries.size());
}

const Model &Models::find(llvm::StringRef Name) const {
  static const Model Unknown;
  const auto Found = ByName.find(Name);
  return Found == ByName.end() ? Unknown : Found->second;
}

} // namespace stringent
