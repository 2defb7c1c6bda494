#include "checks/core/Catalogue.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <array>
#include <map>

using namespace llvm;

namespace stringent {

#define CHECK(Logic, Name, Does, Reports) void register##Logic(Matchers &);
#include "checks/core/Catalogue.def"

static constexpr StringRef Prefix = "stringent-";

ArrayRef<CatalogueEntry> catalogue() {
  static constexpr std::array Entries{
#define CHECK(Logic, Name, Does, Reports)                                                          \
  CatalogueEntry{"stringent-" Name, Reports, Harm::Does, &register##Logic},
#include "checks/core/Catalogue.def"
  };
  return Entries;
}

const CatalogueEntry *findCheck(StringRef Name) {
  const auto *Found =
      find_if(catalogue(), [&](const CatalogueEntry &One) { return One.Name == Name; });
  return Found == catalogue().end() ? nullptr : Found;
}

std::string noSuchCheck(StringRef Name) {
  return "no check is called '" + Name.str() + "'; `stringent list` has the names";
}

StringRef CatalogueEntry::family() const { return Name.drop_front(Prefix.size()).split('-').first; }

StringRef CatalogueEntry::page() const {
  static const std::map<StringRef, StringRef> Pages{
#include "CheckPages.inc"
  };
  const auto Found = Pages.find(Name.drop_front(Prefix.size()));
  return Found == Pages.end() ? Reports : Found->second;
}

std::vector<StringRef> splitGlobs(StringRef Globs) {
  std::vector<StringRef> Items;
  for (const StringRef Line : split(Globs, '\n'))
    for (const StringRef Item : split(Line, ','))
      if (!Item.trim().empty())
        Items.push_back(Item.trim());
  return Items;
}

std::string withDefaultChecks(StringRef Globs, bool IsNested) {
  std::string Result = Globs.str() + ",stringent-*";
  bool EnablesNothing = false;
  for (const StringRef Item : splitGlobs(Globs)) {
    if (Item.starts_with("stringent"))
      return Globs.str();
    if (Item == "-*" || !Item.starts_with("-"))
      EnablesNothing = Item == "-*";
    else
      Result += "," + Item.str();
  }
  return IsNested && EnablesNothing ? Globs.str() : Result;
}

} // namespace stringent
