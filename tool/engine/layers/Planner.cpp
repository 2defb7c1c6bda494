#include "tool/engine/layers/Planner.h"

#include "tool/engine/layers/Kinship.h"
#include "tool/engine/layers/Opening.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace stringent {
namespace {

/// The parsing that a layer of project headers must save, in bytes of source.
constexpr std::uint64_t MinSaving = 60'000;
constexpr unsigned MaxDepth = 8;

Layer &addLayer(const Group &Users, std::deque<Layer> &Layers) {
  Layer &Added = Layers.emplace_back();
  Added.Flags = Users.front()->How;
  Added.Base = Users.front()->Top;
  std::vector<const Command *> Others;
  for (PlannedSource *User : Users) {
    User->Top = &Added;
    Others.push_back(User->How);
  }
  Added.MoreFlags = missingSearchFlags(*Added.Flags, Others);
  return Added;
}

void leaveOut(Group &Sources, const Group &Served) {
  const DenseSet<PlannedSource *> Done(Served.begin(), Served.end());
  erase_if(Sources, [&](PlannedSource *Source) { return Done.contains(Source); });
}

/// The project headers that every one of Users includes.
StringSet<> commonHeaders(const Group &Users) {
  StringMap<std::size_t> Counts;
  StringSet<> Common;
  for (const PlannedSource *User : Users)
    for (const ProjectHeader &Header : User->Needs.Headers)
      if (++Counts[Header.RealPath] == Users.size())
        Common.insert(Header.RealPath);
  return Common;
}

/// The headers of one source that lie under Top.
std::vector<const ProjectHeader *> headersUnder(const Includes &Needs, StringRef Top) {
  StringSet<> Paths;
  std::vector<const ProjectHeader *> Under;
  for (const ProjectHeader &Header : Needs.Headers)
    if (Header.RealPath == Top || Paths.contains(Header.Includer)) {
      Paths.insert(Header.RealPath);
      Under.push_back(&Header);
    }
  return Under;
}

/// Whether a source can include the header although a layer has done so already.
bool isRepeatable(const Includes &Needs, const ProjectHeader &Header) {
  return Header.Guarded ||
         (!Header.Declares && all_of(Needs.Headers, [&](const ProjectHeader &Inner) {
           return Inner.Includer != Header.RealPath || isRepeatable(Needs, Inner);
         }));
}

/// Whether the header belongs ahead of the libraries. Declarations there tie all users to one order
/// of includes, so they need a reason.
bool setsScene(const Includes &Needs, const ProjectHeader &Header, bool IsRetry) {
  const bool OnlyDefines = !Header.Declares && none_of(headersUnder(Needs, Header.RealPath),
                                                       std::mem_fn(&ProjectHeader::Declares));
  return IsRetry ? Header.Leading || OnlyDefines
                 : Header.Leading && (OnlyDefines || Header.Configures);
}

/// The sources, if they are the most, that start with the same header, directly or through another.
/// Such a header, often a configuration, decides what the library headers mean.
Group shareOpening(const Group &Sources, bool IsRetry) {
  MapVector<StringRef, Group> Users;
  for (PlannedSource *Source : Sources)
    for (const ProjectHeader &Header : Source->Needs.Headers)
      if ((Header.Leading || IsRetry) && setsScene(Source->Needs, Header, IsRetry))
        Users[Header.RealPath].push_back(Source);
  Group Best;
  std::uint64_t BestSaving = 0;
  for (const auto &[Path, Sharers] : Users) {
    // Each source that is left out needs a layer of libraries too.
    if (Sharers.size() < MinUsers || Sharers.size() * 2 < Sources.size())
      continue;
    std::uint64_t Saving = 0;
    for (const ProjectHeader *Header : headersUnder(Sharers.front()->Needs, Path))
      Saving += Header->Bytes * Sharers.size();
    if (Saving > BestSaving)
      std::tie(Best, BestSaving) = std::tie(Sharers, Saving);
  }
  return Best;
}

/// Returns the sources that get the layer.
Group planLibraries(const Group &Sources, ArrayRef<std::string> Opening,
                    std::deque<Layer> &Layers) {
  if (Sources.empty())
    return {};
  std::vector<std::string> Directives = Sources.front()->Needs.Features;
  append_range(Directives, Opening);
  std::vector<std::string> Start = Directives;
  append_range(Start, map_range(macrosOf(*Sources.front()->How), std::mem_fn(&StringRef::str)));
  StringSet<> Culprits;
  for (const PlannedSource *Source : Sources)
    if (Source->TriedStart == Start)
      Culprits.insert(Source->Culprits.begin(), Source->Culprits.end());
  MapVector<StringRef, std::size_t> Uses;
  for (PlannedSource *Source : Sources) {
    erase_if(Source->Needs.Libraries, [&](StringRef Line) { return Culprits.contains(Line); });
    for (const std::string &Directive : Source->Needs.Libraries)
      ++Uses[Directive];
  }
  // A header that few want saves little, and its macros may spoil the layer for the many.
  const std::size_t Enough = std::max<std::size_t>(2, Sources.size() / 100);
  // In C++, this one adds overloads to the global `floor` that the users of <cmath> must not see.
  const bool HasCmath = Uses.contains("#include <cmath>");
  Uses.remove_if([&](const auto &Use) {
    return Use.second < Enough ||
           (HasCmath && Use.first == "#include <math.h>" && Use.second < Sources.size());
  });
  Group Users;
  copy_if(Sources, std::back_inserter(Users), [&](const PlannedSource *Source) {
    const bool FailsAgain = Source->TriedStart == Start && Source->Culprits.empty();
    return !FailsAgain &&
           any_of(Source->Needs.Libraries, [&](StringRef Line) { return Uses.contains(Line); });
  });
  if (Users.size() < MinUsers)
    return {};
  for (const StringRef Directive : make_first_range(Uses))
    Directives.push_back(Directive.str());
  addLayer(Users, Layers).Directives = std::move(Directives);
  for (PlannedSource *User : Users) {
    User->TriedStart = Start;
    User->Culprits.clear();
  }
  return Users;
}

/// The sources that include the header whose sharing saves most; none if it saves too little.
Group bestUsers(const Group &Sources, const StringSet<> &Below) {
  MapVector<StringRef, std::pair<Group, std::uint64_t>> Users;
  for (PlannedSource *Source : Sources)
    for (const ProjectHeader &Header : Source->Needs.Headers)
      if (Header.Guarded && !Below.contains(Header.RealPath)) {
        Users[Header.RealPath].first.push_back(Source);
        Users[Header.RealPath].second = Header.Bytes;
      }
  // Headers with the same users go into a layer together.
  std::map<Group, std::uint64_t> Bytes;
  for (const auto &[Sharers, Size] : make_second_range(Users))
    if (Sharers.size() >= 2)
      Bytes[Sharers] += Size;
  std::vector<std::pair<std::uint64_t, Group>> Likely;
  Likely.reserve(Bytes.size());
  for (const auto &[Sharers, Size] : Bytes)
    Likely.emplace_back(Size * (Sharers.size() - 1), Sharers);
  sort(Likely, std::greater<>());
  Group Best;
  std::uint64_t BestSaving = MinSaving;
  // So do those that have other users as well, which is costly to work out for every group.
  constexpr std::size_t Candidates = 16;
  for (const Group &Sharers : make_second_range(ArrayRef(Likely).take_front(Candidates))) {
    std::uint64_t Saving = 0;
    for (const auto &[Others, Size] : Bytes)
      if (Others.size() >= Sharers.size() && std::ranges::includes(Others, Sharers))
        Saving += Size * (Sharers.size() - 1);
    if (Saving > BestSaving)
      std::tie(Best, BestSaving) = std::tie(Sharers, Saving);
  }
  return Best;
}

/// What all the users include, in the order of the first. It repeats what lower layers hold, since
/// a layer starts with no macros.
std::vector<std::string> commonDirectives(const Group &Users, const StringSet<> &Common) {
  const Includes &First = Users.front()->Needs;
  std::vector<std::string> Directives = First.Features;
  const auto AddHeaders = [&](bool Leading) {
    StringSet<> Covered;
    for (const ProjectHeader &Header : First.Headers) {
      const bool IsAdded = !Covered.contains(Header.Includer) && Common.contains(Header.RealPath) &&
                           isRepeatable(First, Header);
      if (IsAdded || Covered.contains(Header.Includer))
        Covered.insert(Header.RealPath);
      if (IsAdded && Header.Leading == Leading)
        Directives.push_back(includeDirective(Header.Path));
    }
  };
  AddHeaders(/*Leading=*/true);
  copy_if(First.Libraries, std::back_inserter(Directives), [&](StringRef Directive) {
    return all_of(Users, [&](const PlannedSource *User) {
      return is_contained(User->Needs.Libraries, Directive);
    });
  });
  AddHeaders(/*Leading=*/false);
  return Directives;
}

void stackLayers(Group Sources, const StringSet<> &Below, unsigned Depth,
                 std::deque<Layer> &Layers) {
  while (Depth < MaxDepth) {
    const Group Users = bestUsers(Sources, Below);
    if (Users.empty())
      return;
    const StringSet<> Common = commonHeaders(Users);
    addLayer(Users, Layers).Directives = commonDirectives(Users, Common);
    stackLayers(Users, Common, Depth + 1, Layers);
    leaveOut(Sources, Users);
  }
}

/// The project's headers mean the same to sources that give them the same settings.
void planProject(const Group &Sources, const StringSet<> &Below, std::deque<Layer> &Layers) {
  std::map<std::vector<std::string>, Group> BySettings;
  for (PlannedSource *Source : Sources)
    BySettings[Source->Needs.Settings].push_back(Source);
  for (const Group &Alike : make_second_range(BySettings))
    stackLayers(Alike, Below, 1, Layers);
}

void planAlike(Group Sources, bool IsRetry, std::deque<Layer> &Layers) {
  if (const Group Sharers = shareOpening(Sources, IsRetry); !Sharers.empty()) {
    const Includes &First = Sharers.front()->Needs;
    const StringSet<> Common = commonHeaders(Sharers);
    std::vector<std::string> Opening;
    StringSet<> Opened;
    for (const ProjectHeader &Header : First.Headers)
      if (Common.contains(Header.RealPath) && !Opened.contains(Header.RealPath) &&
          setsScene(First, Header, IsRetry) && isRepeatable(First, Header)) {
        Opening.push_back(includeDirective(Header.Path));
        for (const ProjectHeader *Inner : headersUnder(First, Header.RealPath))
          Opened.insert(Inner->RealPath);
      }
    const Group Users = planLibraries(Sharers, Opening, Layers);
    planProject(Users, Opened, Layers);
    leaveOut(Sources, Users);
  }
  const Group Users = planLibraries(Sources, {}, Layers);
  planProject(Users, {}, Layers);
  leaveOut(Sources, Users);
  planProject(Sources, {}, Layers);
}

} // namespace

/// A macro that many sources start with is most likely meant for their headers.
static void promotePrologues(ArrayRef<PlannedSource *> Sources) {
  StringMap<std::size_t> Uses;
  for (const PlannedSource *Source : Sources)
    for (const std::string &Directive : Source->Needs.Prologue)
      ++Uses[Directive];
  const std::size_t Many = std::max(MinUsers, Sources.size() / 8);
  for (PlannedSource *Source : Sources) {
    sort(Source->Needs.Prologue);
    copy_if(std::exchange(Source->Needs.Prologue, {}), std::back_inserter(Source->Needs.Features),
            [&](StringRef Directive) { return Uses[Directive] >= Many; });
  }
}

void planLayers(ArrayRef<PlannedSource *> Sources, bool IsRetry, std::deque<Layer> &Layers) {
  promotePrologues(Sources);
  for (PlannedSource *Source : Sources)
    Source->Top = nullptr;
  std::map<std::vector<std::string>, Group> ByFeatures;
  for (PlannedSource *Source : Sources)
    ByFeatures[Source->Needs.Features].push_back(Source);
  for (const auto &[Features, Alike] : ByFeatures)
    planAlike(Alike, IsRetry, Layers);
  planOpenings(Sources, Layers);
}

} // namespace stringent
