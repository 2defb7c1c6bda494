#include "tool/cli/NoLint.h"

#include "tool/cli/Accounting.h"

#include "clang-tidy/GlobList.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace stringent {

NoLint::File &NoLint::read(const std::string &Name) {
  const auto Known = Files.find(Name);
  return Known != Files.end()
             ? Known->second
             : Files.emplace(Name, File{Suppressions(Text.text(Name))}).first->second;
}

std::string NoLint::placeOf(const std::string &Name, unsigned Offset) {
  return Text.shownPath(Name) + ":" + utostr(Text.position(Name, Offset).Line);
}

bool NoLint::silences(const Finding &One) {
  bool Silenced = false;
  for (const Place &Where : concat<const Place>(ArrayRef(One.Where), One.InMacros)) {
    File &Home = read(Where.File);
    for (const Suppressions::Match &By : Home.Comments.silencing(One.Check, Where.Offset)) {
      Home.Used.insert(By);
      Silenced = true;
    }
  }
  return Silenced;
}

void NoLint::listUnbalanced() {
  for (const auto &[Name, Home] : Files)
    for (const unsigned Offset : Home.Comments.unbalanced())
      remark(placeOf(Name, Offset) + ": unmatched NOLINT"
                                     "BEGIN or NOLINT"
                                     "END; the two must name the same checks");
}

std::vector<std::string> NoLint::unused(const StringMap<CheckSet> &ByFile, bool SawAll) {
  std::vector<std::string> Names(ByFile.keys().begin(), ByFile.keys().end());
  sort(Names);
  std::vector<std::string> Lines;
  for (const std::string &Name : Names) {
    const File &Home = read(Name);
    for (const Suppressions::Comment &Written : Home.Comments.comments())
      for (const StringRef Glob : splitGlobs(Written.Checks.value_or(""))) {
        if (!Glob.starts_with("stringent") || Home.Used.contains({Written.Offset, Glob}))
          continue;
        const clang::tidy::GlobList Pattern(Glob);
        CheckSet Meant;
        for (const CatalogueEntry &One : catalogue())
          if (Pattern.contains(One.Name))
            Meant.add(One);
        if (Meant.empty())
          Lines.push_back(placeOf(Name, Written.Offset) + ": " + noSuchCheck(Glob));
        else if (SawAll && ByFile.lookup(Name).contains(Meant))
          Lines.push_back(placeOf(Name, Written.Offset) + ": the suppression of " + Glob.str() +
                          " silences nothing");
      }
  }
  return Lines;
}

} // namespace stringent
