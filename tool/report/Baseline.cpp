#include "tool/report/Baseline.h"

#include "checks/Files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MD5.h"

using namespace llvm;

namespace stringent {

static constexpr std::int64_t FormatVersion = 1;

static Baseline::Identity identify(const Finding &One, Sources &Text) {
  return {validText(One.Where.File), One.Check, validText(One.Scope), Text.code(One.Where)};
}

Baseline::Baseline(ArrayRef<Finding> Findings, Sources &Text) {
  for (const Finding &One : Findings) {
    Entry &Same = Known[identify(One, Text)];
    ++Same.Count;
    Same.NeedsWholeRun |= One.NeedsWholeRun;
  }
}

void Baseline::keep(const Identity &Which, const Entry &Old) {
  Entry &Same = Known[Which];
  Same = {std::max(Same.Count, Old.Count), Same.NeedsWholeRun || Old.NeedsWholeRun};
}

Expected<Baseline> Baseline::read(StringRef Path) {
  auto Text = readFile(Path);
  auto Value = Text ? parseJson(*Text, Path) : Text.takeError();
  if (!Value)
    return Value.takeError();
  const json::Object *Top = Value->getAsObject();
  const auto Version = Top ? Top->getInteger("stringent-baseline") : std::nullopt;
  if (Version > FormatVersion)
    return failure(Path + " is in a newer baseline format; upgrade stringent");
  const json::Array *Items = Version == FormatVersion ? Top->getArray("findings") : nullptr;
  if (!Items)
    return failure(Path + " is not a stringent baseline");
  Baseline Result;
  for (const auto &[Index, Item] : enumerate(*Items)) {
    json::Path::Root Problem("entry");
    json::ObjectMapper Fields(Item, Problem);
    Identity Which;
    Entry Read{1, false};
    if (!(Fields && Fields.map("file", Which.File) && Fields.map("check", Which.Check) &&
          Fields.map("in", Which.Scope) && Fields.map("code", Which.Code) &&
          Fields.mapOptional("count", Read.Count) &&
          Fields.mapOptional("whole", Read.NeedsWholeRun)))
      return failure(Path + ": finding " + Twine(Index + 1) + ": " + toString(Problem.getError()));
    if (Read.Count < 1 || Read.Count > std::numeric_limits<int>::max())
      return failure(Path + ": finding " + Twine(Index + 1) + ": 'count' is out of range");
    Read.Count += Result.Known[Which].Count;
    Result.keep(Which, Read);
  }
  return Result;
}

Error Baseline::write(StringRef Path) const {
  // One line for each entry, so that a review shows what was accepted.
  std::vector<std::string> Lines;
  for (const auto &[Which, Same] : Known)
    Lines.push_back(formatv(
        R"(  {{"file": {0}, "check": {1}, "in": {2}, "code": {3}, "count": {4}{5}})",
        json::Value(Which.File), json::Value(Which.Check), json::Value(Which.Scope),
        json::Value(Which.Code), Same.Count, Same.NeedsWholeRun ? R"(, "whole": true)" : ""));
  return writeFile(Path, formatv("{{\"stringent-baseline\": {0}, \"findings\": [\n{1}\n]}\n",
                                 FormatVersion, join(Lines, ",\n"))
                             .str());
}

Baseline::Match Baseline::match(ArrayRef<Finding> Findings, Sources &Text) const {
  Match Result{BitVector(Findings.size()), Known};
  Entries &Left = Result.Left;
  const auto Take = [&](std::size_t Index, Entries::iterator Same) {
    Result.Known.set(Index);
    if (--Same->second.Count == 0)
      Left.erase(Same);
  };
  for (const auto &[Index, One] : enumerate(Findings))
    if (const auto Same = Left.find(identify(One, Text)); Same != Left.end())
      Take(Index, Same);
  // What is left may have moved to another function, or its function may have a new name.
  for (const auto &[Index, One] : enumerate(Findings)) {
    if (Result.Known.test(Index))
      continue;
    const Identity Which = identify(One, Text);
    for (auto At = Left.lower_bound({Which.File, Which.Check, "", ""});
         At != Left.end() && At->first.File == Which.File && At->first.Check == Which.Check; ++At)
      if (At->first.Code == Which.Code) {
        Take(Index, At);
        break;
      }
  }
  return Result;
}

std::vector<std::string> fingerprints(ArrayRef<Finding> Findings, Sources &Text) {
  std::map<Baseline::Identity, unsigned> Occurrences;
  std::vector<std::string> Prints;
  for (const Finding &One : Findings) {
    const Baseline::Identity Which = identify(One, Text);
    const std::string Name = join_items('\n', Which.File, Which.Check, Which.Scope, Which.Code,
                                        utostr(++Occurrences[Which]));
    Prints.push_back(MD5::hash(arrayRefFromStringRef(Name)).digest().str().str());
  }
  return Prints;
}

} // namespace stringent
