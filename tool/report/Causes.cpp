#include "tool/report/Report.h"

#include "checks/core/Catalogue.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace stringent {

std::uint64_t causeOf(const Finding &One) {
  return One.Cause != 0
             ? One.Cause
             : mix(contentHash(One.Where.File + One.Check), One.Where.Offset, One.Where.Length);
}

/// Within an impact, wrong results come first, and then what was measured to run most.
static auto weightOf(const Finding &One) {
  return std::tuple(One.Level, findCheck(One.Check)->Does == Harm::WrongResult,
                    One.Runs.value_or(0));
}

std::vector<CauseGroup> groupByCause(ArrayRef<Finding> Findings) {
  CauseGroup All;
  append_range(All, make_pointer_range(Findings));
  std::ranges::sort(All, [](const Finding *A, const Finding *B) {
    return std::pair(weightOf(*B), A) < std::pair(weightOf(*A), B);
  });
  std::map<std::uint64_t, std::size_t> Places;
  std::vector<CauseGroup> Groups;
  for (const Finding *One : All) {
    const auto [Place, New] = Places.try_emplace(causeOf(*One), Groups.size());
    (New ? Groups.emplace_back() : Groups[Place->second]).push_back(One);
  }
  return Groups;
}

std::string otherPlaces(const CauseGroup &Same,
                        function_ref<std::string(const std::string &)> PathOf) {
  constexpr std::size_t FewPlaces = 5;
  const auto Others = ArrayRef(Same).drop_front();
  std::vector<std::string> Places;
  for (const Finding *One : Others.take_front(FewPlaces))
    Places.push_back(PathOf(One->Where.File) + ":" + utostr(One->Where.Line));
  if (Places.empty())
    return {};
  return "the same cause gives " + counted(Same.size(), "finding") + "; also at " +
         join(Places, ", ") + (Others.size() > FewPlaces ? ", ..." : "");
}

} // namespace stringent
