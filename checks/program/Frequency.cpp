#include "checks/program/Frequency.h"

using namespace llvm;

namespace stringent {

using How = Frequency::Kind;

/// More runs than this are no longer a step of setting up.
static constexpr unsigned Few = 4;
static constexpr Flags<Link> Runs = AnyCall | Link::Mentions | Link::Spawns | Link::Destroys;

/// Before any caller is counted.
Frequency Frequencies::ofItself(Key Function) const {
  const auto Versions = Names.definitionsOf(Function);
  const Flags<Role> Roles = Names.rolesOf(Function);
  if (Roles.has(Role::Test))
    return {How::InTests};
  if (Roles.has(Role::Main | Role::StartsUp))
    return {How::FewTimes, 1};
  const bool IsCalled =
      any_of(Calls.into(Function), [](const CallGraph::Arc *Step) { return Step->What.has(Runs); });
  const bool IsOffered =
      !Versions.empty() && (Versions.front()->Name != 0 || Roles.has(Role::InHeader));
  const bool HasOtherCallers = IsOffered && (!Whole || Roles.has(Role::InHeader) ||
                                             Programs.isLibrary(Versions.front().File->Source));
  return {!IsCalled || HasOtherCallers ? How::Unknown : How::OnFailure};
}

Frequency Frequencies::through(const CallGraph::Arc &Step, Frequency Caller) const {
  if (Caller.How == How::OnFailure || Step.When.has(Circumstance::OnFailure))
    return {How::OnFailure, 0, &Step};
  if (Caller.How == How::InTests) {
    // What a test calls in another file is what it tests, and has its real callers elsewhere.
    const auto Tested = Names.definitionsOf(Step.To);
    const bool IsHelper =
        !Tested.empty() && Step.File &&
        Tested.front().File->Texts[Tested.front()->Where.File] == Step.File->Texts[Step.Where.File];
    return {IsHelper ? How::InTests : How::Unknown, 0, &Step};
  }
  if (Step.When.has(Circumstance::InLoop) && Step.What.has(AnyCall))
    return {How::InLoop, 0, &Step};
  if (Step.What.has(Link::Mentions) || Step.When.has(Circumstance::InLoop))
    return {How::Unknown};
  if (Step.When.has(Circumstance::Once))
    return {How::FewTimes, Step.Count, &Step};
  return {Caller.How, std::min(Caller.Count * std::min(Step.Count, Few + 1), Few + 1),
          Caller.How == How::InLoop ? Caller.Because : &Step};
}

static void add(Frequency &Total, const Frequency &More) {
  const unsigned Count = Total.Count + More.Count;
  if (More.How > Total.How || (More.How == Total.How && !Total.Because))
    Total = More;
  Total.Count = Count;
  if (Total.How == How::FewTimes && Count > Few)
    Total = {How::Unknown};
}

Frequencies::Frequencies(const Symbols &Names, const CallGraph &Calls, const Linkage &Programs,
                         bool Whole)
    : Names(Names), Calls(Calls), Programs(Programs), Whole(Whole) {
  // Callers before callees. What is left over lies on or below a recursion.
  DenseMap<Key, unsigned> Waiting;
  for (const CallGraph::Arc &Step : Calls.arcs())
    if (Step.What.has(Runs) && Step.From != Step.To)
      ++Waiting[Step.To];
  std::vector<Key> Ready;
  for (const CallGraph::Arc &Step : Calls.arcs())
    if (!Waiting.contains(Step.From) && (Ready.empty() || Ready.back() != Step.From))
      Ready.push_back(Step.From);
  for (std::size_t Next = 0; Next < Ready.size(); ++Next) {
    const Key Function = Ready[Next];
    Frequency Total = ofItself(Function);
    const bool IsRoot = Total.How == How::InTests || Total.How == How::FewTimes;
    for (const CallGraph::Arc *Step :
         IsRoot ? ArrayRef<const CallGraph::Arc *>() : Calls.into(Function))
      if (Step->What.has(Runs))
        add(Total, Step->From == Function ? Frequency{How::Unknown}
                                          : through(*Step, Known.lookup(Step->From)));
    Known[Function] = Total;
    for (const CallGraph::Arc &Step : Calls.from(Function))
      if (Step.What.has(Runs) && Step.To != Function && --Waiting[Step.To] == 0)
        Ready.push_back(Step.To);
  }
}

Frequency Frequencies::of(Key Function) const {
  const auto Entry = Known.find(Names.resolve(Function));
  if (Entry != Known.end())
    return Entry->second;
  const Frequency Own = ofItself(Function);
  return Own.How == How::OnFailure ? Frequency{How::Unknown} : Own;
}

} // namespace stringent
