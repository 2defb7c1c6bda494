#include "tool/cli/Profile.h"

#include "checks/support/Files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;

namespace stringent {

/// Fewer runs than this take about a millisecond together.
static constexpr std::uint64_t Hardly = 1'000;
static constexpr std::uint64_t VeryOften = 1'000'000;

Expected<Profile> Profile::read(StringRef Path) {
  auto Text = readFile(Path);
  if (!Text)
    return Text.takeError();
  Profile Result;
  Result.Path = Path;
  Counts *Open = nullptr;
  unsigned Number = 0;
  for (const StringRef Written : split(withoutMark(*Text), '\n')) {
    ++Number;
    const auto [Kind, Value] = Written.trim().split(':');
    if (Kind == "SF") {
      Open = &Result.ByFile[Value.str()];
    } else if (Kind == "end_of_record") {
      Open = nullptr;
    } else if (Kind == "DA") {
      // A checksum may follow. Threads that race on a counter can make it negative.
      const auto [LineText, Rest] = Value.split(',');
      unsigned Line = 0;
      double Count = 0;
      if (!Open || !to_integer(LineText, Line, 10) || !to_float(Rest.split(',').first, Count) ||
          !std::isfinite(Count))
        return failure(Path + ":" + Twine(Number) +
                       ": a line of an lcov tracefile is DA:LINE,COUNT, after SF:FILE");
      (*Open)[Line] =
          SaturatingAdd((*Open)[Line], static_cast<std::uint64_t>(std::clamp(Count, 0.0, 1e18)));
    }
  }
  if (Result.ByFile.empty())
    return failure(Path + " is not an lcov tracefile; `lcov --capture`, `gcovr --lcov` and "
                          "`llvm-cov export -format=lcov` write those");
  return Result;
}

Error Profile::match(const Analysis &Done) {
  StringSet<> Seen;
  for (const Outcome &One : Done.Outcomes)
    for (const SeenFile &File : One.files())
      Seen.insert(File.Name);
  const auto NameOf = [&](StringRef Listed) -> std::string {
    for (const std::string &Base : {realPath("."), realPath("..", realPath(Path)),
                                    Done.Owner.root().str(), Done.BuildDirectory})
      if (std::string Name = Done.Owner.nameOf(realPath(Listed, Base)); Seen.contains(Name))
        return Name;
    // A file that is here is not a file of another checkout.
    const bool IsOther = sys::fs::exists(Listed) && isWithin(realPath(Listed), Done.Owner.root());
    while (!IsOther && !Listed.empty() && !Seen.contains(Listed))
      Listed = Listed.split('/').second;
    return IsOther ? "" : Listed.str();
  };
  for (const auto &[Listed, Lines] : std::exchange(ByFile, {}))
    if (const std::string Name = NameOf(Listed); !Name.empty())
      for (Counts &Sum = ByFile[Name]; const auto &[Line, Count] : Lines)
        Sum[Line] = SaturatingAdd(Sum[Line], Count);
  return ByFile.empty() ? failure(Path + " has counts for none of this project's sources")
                        : Error::success();
}

std::optional<std::uint64_t> Profile::runsOf(const Finding &One, Sources &Text) const {
  const auto File = ByFile.find(One.Where.File);
  if (File == ByFile.end())
    return std::nullopt;
  // Not every line of a long statement has a count.
  const unsigned First = Text.position(One.Where.File, Text.statementAround(One.Where).Offset).Line;
  const auto Next = File->second.upper_bound(One.Where.Line);
  if (Next == File->second.begin() || std::prev(Next)->first < First)
    return std::nullopt;
  return std::prev(Next)->second;
}

/// Such as "4.2 million". Units are those of each thousandfold.
static std::string rounded(double Value, ArrayRef<StringRef> Units) {
  while (Value >= 999.5 && Units.size() > 1) {
    Value /= 1000;
    Units = Units.drop_front();
  }
  const std::string Digits = formatv(Value < 9.95 ? "{0:f1}" : "{0:f0}", Value);
  return (StringRef(Digits).split(".0").first + Units.front()).str();
}

void Profile::measure(Finding &One, Sources &Text) const {
  One.Runs = runsOf(One, Text);
  const Harm Does = findCheck(One.Check)->Does;
  if (!One.Runs || (Does != Harm::Quadratic && Does != Harm::EachRun))
    return;
  const auto Runs = static_cast<double>(*One.Runs);
  One.Message +=
      "; measured: " +
      (Runs == 1 ? "once" : rounded(Runs, {"", " thousand", " million", " billion"}) + " times");
  if (Runs != 0 && One.Cost.Bytes != 0)
    One.Message += ", " + rounded(Runs * static_cast<double>(One.Cost.Bytes),
                                  {" bytes", " KB", " MB", " GB", " TB"});
  // A count says nothing against a text that is small, or a scan that the compiler hoists.
  if (*One.Runs < Hardly)
    One.Level = Impact::Low;
  else if (Does == Harm::EachRun || One.Level != Impact::Low)
    One.Level = std::max(One.Level, *One.Runs < VeryOften ? Impact::Medium : Impact::High);
}

} // namespace stringent
