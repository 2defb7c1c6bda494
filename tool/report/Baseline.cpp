#include "tool/report/Baseline.h"

#include "checks/support/Files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MD5.h"

using namespace llvm;

namespace stringent {

static constexpr std::int64_t FormatVersion = 1;

/// The same whether or not a formatter has broken a literal in two.
static std::string withLiteralsJoined(StringRef Code) { return join(split(Code, R"("")"), ""); }

static Baseline::Identity identify(const Finding &One, Sources &Text) {
  return {
      validText(One.Where.File), One.Check,   validText(One.Scope), Text.code(One.Where), One.Level,
      Text.shape(One),           One.Overload};
}

Baseline::Baseline(ArrayRef<Finding> Findings, Sources &Text) {
  for (const Finding &One : Findings)
    add(identify(One, Text), {1, One.NeedsWholeRun});
}

void Baseline::add(const Identity &Which, const Entry &More) {
  Entry &Same = Known[Which];
  Same = {Same.Count + More.Count, Same.NeedsWholeRun || More.NeedsWholeRun};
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
    std::string Level = "high";
    if (!(Fields && Fields.map("file", Which.File) && Fields.map("check", Which.Check) &&
          Fields.map("in", Which.Scope) && Fields.map("code", Which.Code) &&
          Fields.mapOptional("impact", Level) && Fields.mapOptional("shape", Which.Shape) &&
          Fields.mapOptional("overload", Which.Overload) &&
          Fields.mapOptional("count", Read.Count) &&
          Fields.mapOptional("whole", Read.NeedsWholeRun)))
      return failure(Path + ": finding " + Twine(Index + 1) + ": " + toString(Problem.getError()));
    if (Read.Count < 1 || Read.Count > std::numeric_limits<int>::max())
      return failure(Path + ": finding " + Twine(Index + 1) + ": 'count' is out of range");
    if (!parseImpact(Level))
      return failure(Path + ": finding " + Twine(Index + 1) + ": no impact is called '" + Level +
                     "'");
    Which.Level = *parseImpact(Level);
    Result.add(Which, Read);
  }
  return Result;
}

Error Baseline::write(StringRef Path) const {
  // One line for each entry, so that a review shows what was accepted.
  std::vector<std::string> Lines;
  for (const auto &[Which, Same] : Known)
    Lines.push_back(formatv(
        R"(  {{"file": {0}, "check": {1}, "in": {2}, "code": {3}, "impact": "{4}", "shape": {5}, )"
        R"("count": {6}{7}{8}})",
        json::Value(Which.File), json::Value(Which.Check), json::Value(Which.Scope),
        json::Value(Which.Code), impactName(Which.Level), json::Value(Which.Shape), Same.Count,
        Which.Overload.empty() ? ""
                               : formatv(R"(, "overload": {0})", json::Value(Which.Overload)).str(),
        Same.NeedsWholeRun ? R"(, "whole": true)" : ""));
  return writeFile(Path, formatv("{{\"stringent-baseline\": {0}, \"findings\": [\n{1}\n]}\n",
                                 FormatVersion, join(Lines, ",\n"))
                             .str());
}

Baseline::Match Baseline::match(ArrayRef<Finding> Findings, Sources &Text,
                                function_ref<bool(const Identity &)> IsGone) const {
  Match Result{BitVector(Findings.size()), Known};
  std::vector<Identity> Present;
  for (const Finding &One : Findings)
    Present.push_back(identify(One, Text));

  /// Pairs the findings and entries that have the same key and are still free. An empty key is
  /// none.
  const auto Pair = [&](auto KeyOfFinding, auto KeyOfEntry) {
    // In order of impact, so that a finding takes the least entry that suffices.
    std::multimap<std::pair<std::string, Impact>, Entry *> Free;
    for (auto &[Which, Left] : Result.Left)
      if (std::string Key = Left.Count != 0 ? KeyOfEntry(Which) : ""; !Key.empty())
        Free.emplace(std::pair(std::move(Key), Which.Level), &Left);
    for (const auto &[Index, Which] : enumerate(Present)) {
      if (Result.Known.test(Index))
        continue;
      const std::string Key = KeyOfFinding(Which);
      const auto Taken = Free.lower_bound({Key, Which.Level});
      if (Taken == Free.end() || Taken->first.first != Key)
        continue;
      Result.Known.set(Index);
      if (--Taken->second->Count == 0)
        Free.erase(Taken);
    }
  };
  const auto InPlace = [](const Identity &Which) {
    return join_items('\n', Which.File, Which.Check, Which.Scope, withLiteralsJoined(Which.Code));
  };
  const auto SameOverload = [&](const Identity &Which) { return InPlace(Which) + Which.Overload; };
  const auto Unchanged = [&](const Identity &Which) { return SameOverload(Which) + Which.Shape; };
  const auto InFile = [](const Identity &Which) {
    return join_items('\n', Which.File, Which.Check, withLiteralsJoined(Which.Code));
  };
  const auto Anywhere = [](const Identity &Which) {
    return join_items('\n', Which.Check, withLiteralsJoined(Which.Code), Which.Shape);
  };
  Pair(Unchanged, Unchanged);
  Pair(SameOverload, SameOverload);
  // Its parameters may have changed.
  Pair(InPlace, [&](const Identity &Which) {
    return Which.Overload.empty() || IsGone(Which) ? InPlace(Which) : "";
  });
  // A function may be renamed or moved. While the old one is there, its like is another.
  Pair(Anywhere, [&](const Identity &Which) { return IsGone(Which) ? Anywhere(Which) : ""; });
  Pair(InFile, [&](const Identity &Which) {
    return Which.Shape.empty() && IsGone(Which) ? InFile(Which) : "";
  });
  std::erase_if(Result.Left, [](const auto &One) { return One.second.Count == 0; });
  return Result;
}

std::vector<std::string> fingerprints(ArrayRef<Finding> Findings, Sources &Text) {
  std::map<Baseline::Identity, unsigned> Occurrences;
  std::vector<std::string> Prints;
  for (const Finding &One : Findings) {
    const Baseline::Identity Which{validText(One.Where.File), One.Check, validText(One.Scope),
                                   Text.code(One.Where)};
    const std::string Name = join_items('\n', Which.File, Which.Check, Which.Scope, Which.Code,
                                        utostr(++Occurrences[Which]));
    Prints.push_back(MD5::hash(arrayRefFromStringRef(Name)).digest().str().str());
  }
  return Prints;
}

} // namespace stringent
