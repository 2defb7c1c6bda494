#include "checks/program/Question.h"

#include <cstdlib>

using namespace llvm;

namespace stringent {

static StringRef switchedOff() {
  static const StringRef Wanted = std::getenv("STRINGENT_WITHOUT_EXEMPTION");
  return Wanted;
}

bool hasSwitchedOffExemption() { return !switchedOff().empty(); }

bool isSwitchedOff(StringRef Check, StringRef Exemption) {
  return hasSwitchedOffExemption() && switchedOff().split(": ") == std::pair(Check, Exemption);
}

bool Ruling::exempt(StringRef Name, bool Applies) {
  if (!Applies || isSwitchedOff(Result.Check, Name))
    return false;
  Silent = Name;
  return true;
}

bool Ruling::lacks(StringRef Needed, bool Missing) {
  if (Missing)
    Silent = "nothing shows " + Needed.str();
  return Missing;
}

bool Ruling::show(ArrayRef<Note> Notes) {
  for (const Note &Step : Notes)
    if (!is_contained(Result.Notes, Step))
      Result.Notes.insert(Result.Notes.end() - (Result.Notes.empty() ? 0 : 1), Step);
  return true;
}

bool Ruling::show(const CallGraph::Chain &Steps) {
  for (const CallGraph::Arc *Step : Steps)
    if (Step->Where)
      show(Step->note());
  return true;
}

void Ruling::doubtFix(const Twine &Reason) {
  if (Result.Remedy && Result.Remedy->isSafe())
    Result.Remedy->Doubt = Reason.str();
}

static std::map<std::uint32_t, Decider> &deciders() {
  static std::map<std::uint32_t, Decider> ByNumber;
  return ByNumber;
}

std::uint32_t registerQuestion(StringRef TypeName, Decider Decide) {
  const auto Number = static_cast<std::uint32_t>(contentHash(TypeName));
  if (!deciders().try_emplace(Number, Decide).second)
    report_fatal_error("two questions are called " + TypeName);
  return Number;
}

bool decide(const EncodedQuestion &Asked, Ruling &Verdict) {
  const auto Entry = deciders().find(Asked.Type);
  return Entry != deciders().end() && Entry->second(Asked.Bytes, Verdict);
}

} // namespace stringent
