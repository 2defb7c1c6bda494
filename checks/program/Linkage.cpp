#include "checks/program/Linkage.h"

#include "checks/support/Sorted.h"

using namespace llvm;

namespace stringent {

Linkage::Linkage(const Symbols &Names, const CallGraph &Calls) {
  SmallVector<Member *> Mains;
  for (const Summary *File : Names.summaries()) {
    if (File->Source.empty())
      continue;
    Member &Source = Members[File->Source];
    for (const Definition &Defined : File->Definitions) {
      if (Defined.Roles.has(Role::Main) && !is_contained(Mains, &Source))
        Mains.push_back(&Source);
      if (!Defined.Roles.has(Role::InHeader) && !Names.rivalsOf(Defined.Name).empty())
        Source.Contested.push_back(Defined.Name);
    }
    sortUnique(Source.Contested);
  }
  Programs = Mains.size();
  const auto SourceOf = [&](Key Symbol) -> Member * {
    const auto Versions = Names.definitionsOf(Symbol);
    return Versions.empty() || Versions.front()->Roles.has(Role::InHeader)
               ? nullptr
               : &Members[Versions.front().File->Source];
  };
  for (const Summary *File : Mains.empty() ? ArrayRef<const Summary *>() : Names.summaries()) {
    if (File->Source.empty())
      continue;
    // A header's function is a part of each source that calls it.
    Member &Source = Members[File->Source];
    DenseSet<Key> Seen;
    SmallVector<Key> Pending;
    for (const Definition &Defined : File->Definitions)
      if (!Defined.Roles.has(Role::InHeader))
        Pending.push_back(Defined.Symbol);
    while (!Pending.empty())
      for (const CallGraph::Arc &Step : Calls.from(Pending.pop_back_val())) {
        if (!Seen.insert(Step.To).second)
          continue;
        if (Member *Needed = SourceOf(Step.To))
          Source.Needs.push_back(Needed);
        else if (Names.rolesOf(Step.To).has(Role::InHeader))
          Pending.push_back(Step.To);
      }
    sortUnique(Source.Needs);
  }
  for (auto &Entry : Members)
    Entry.second.Programs.resize(Programs);
  for (const auto &[Number, Main] : enumerate(Mains))
    for (SmallVector<Member *> Pending{Main}; !Pending.empty();)
      if (Member *Source = Pending.pop_back_val(); !Source->Programs.test(Number)) {
        Source->Programs.set(Number);
        // No program takes a second main, whatever else that source defines.
        copy_if(Source->Needs, std::back_inserter(Pending),
                [&](Member *Needed) { return !is_contained(Mains, Needed); });
      }
}

const Linkage::Member &Linkage::memberOf(StringRef Source) const {
  static const Member Unseen;
  const auto Entry = Members.find(Source);
  return Entry == Members.end() ? Unseen : Entry->second;
}

bool Linkage::mayBeLinked(StringRef First, StringRef Second) const {
  const Member &A = memberOf(First);
  const Member &B = memberOf(Second);
  const auto Shares = [&](Key Name) { return binary_search(B.Contested, Name); };
  return First == Second ||
         (none_of(A.Contested, Shares) &&
          (A.Programs.none() || B.Programs.none() || A.Programs.anyCommon(B.Programs)));
}

bool Linkage::isAlwaysWith(StringRef Source, StringRef User) const {
  return mayBeLinked(Source, User) && !memberOf(User).Programs.test(memberOf(Source).Programs);
}

std::size_t Linkage::mostInOneProgram(ArrayRef<StringRef> Sources) const {
  std::vector<StringRef> Distinct = Sources;
  sortUnique(Distinct);
  // The last count is for a program out of sight.
  std::vector<std::size_t> Counts(Programs + 1);
  std::size_t InAny = 0;
  for (const StringRef Name : Distinct) {
    const Member &Source = memberOf(Name);
    for (const unsigned Number : Source.Programs.set_bits())
      ++Counts[Number];
    if (Source.Programs.none() && Source.Contested.empty())
      ++InAny;
    else if (Source.Programs.none())
      Counts.back() = 1;
  }
  return InAny + *std::ranges::max_element(Counts);
}

bool Linkage::isLibrary(StringRef Source) const { return memberOf(Source).Programs.count() != 1; }

} // namespace stringent
