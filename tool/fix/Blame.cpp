#include "tool/fix/Blame.h"

using namespace llvm;

namespace stringent {

std::vector<Complaint> newComplaints(ArrayRef<Complaint> Before, ArrayRef<Complaint> After) {
  std::map<unsigned, int> Growth;
  for (const Complaint &One : Before)
    --Growth[One.Kind];
  for (const Complaint &One : After)
    ++Growth[One.Kind];
  std::vector<Complaint> New;
  copy_if(After, std::back_inserter(New),
          [&](const Complaint &One) { return One.IsError || Growth[One.Kind] > 0; });
  return New;
}

namespace {

/// One edited file, and the complaints about it.
class Scene {
public:
  explicit Scene(const Revision &File) : Text(File.Current) {
    for (long Shift = 0; const clang::tooling::Replacement &One : File.Latest) {
      Shift += static_cast<long>(One.getReplacementText().size()) - One.getLength();
      Shifts[One.getOffset() + One.getLength()] = Shift;
    }
  }

  void add(const Complaint &One) { Complaints.emplace(One.Offset, &One); }

  /// The first about the lines that now stand where these bytes were, or null.
  const Complaint *about(Extent Old) const {
    // Text that is put before a line has lines of its own.
    const std::size_t Begin = Text.rfind('\n', now(Old.Offset, /*Before=*/true)) + 1;
    const std::size_t Last = now(Old.Offset + Old.Length, /*Before=*/false);
    const std::size_t End = Text.take_front(Last).ends_with("\n") ? Last : Text.find('\n', Last);
    const auto Found = Complaints.lower_bound(Begin);
    return Found != Complaints.end() && Found->first < End ? Found->second : nullptr;
  }

private:
  /// Where an offset has moved to, before or after what was inserted there.
  std::size_t now(unsigned Offset, bool Before) const {
    const auto Next = Before ? Shifts.lower_bound(Offset) : Shifts.upper_bound(Offset);
    return Offset + (Next == Shifts.begin() ? 0 : std::prev(Next)->second);
  }

  StringRef Text;
  /// How far the text from each old offset on has moved.
  std::map<unsigned, long> Shifts;
  std::map<std::size_t, const Complaint *> Complaints;
};

} // namespace

std::vector<Culprit> blame(ArrayRef<const Finding *> Fixes, const Revisions &Edited,
                           ArrayRef<Complaint> Complaints) {
  std::map<std::string, Scene> Scenes;
  for (const Complaint &One : Complaints)
    if (const auto File = Edited.find(One.File); File != Edited.end())
      Scenes.try_emplace(One.File, File->second).first->second.add(One);
  const auto About = [&](const std::string &File, Extent Old) {
    const auto Found = Scenes.find(File);
    return Found == Scenes.end() ? nullptr : Found->second.about(Old);
  };
  std::map<std::pair<StringRef, Extent>, unsigned> Neighbours;
  for (const Finding *One : Fixes)
    ++Neighbours[{One->Where.File, One->Holder}];

  std::vector<Culprit> Culprits;
  for (const Finding *One : Fixes) {
    const Complaint *Cause = nullptr;
    for (const Edit &Change : One->Remedy->Edits)
      Cause = Cause ? Cause : About(Change.File, {Change.Offset, Change.Length});
    if (const Complaint *Nearby = About(One->Where.File, One->Holder);
        !Cause && Nearby && Nearby->IsError && Neighbours[{One->Where.File, One->Holder}] == 1)
      Cause = Nearby;
    if (Cause)
      Culprits.push_back({One, Cause});
  }
  return Culprits;
}

} // namespace stringent
