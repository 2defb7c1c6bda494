#include "checks/core/Suspect.h"

namespace stringent {

Suspect::~Suspect() {
  if (!Explained)
    explain("the code does not have the form of this fault");
}

void Suspect::explain(const llvm::Twine &Reason) {
  Explained = true;
  if (!Setting.WhyNot)
    return;
  if (const Place Where = U.placeOf(Matched);
      Where.File == Setting.WhyNot->File && Where.Line == Setting.WhyNot->Line)
    Out.summary().Silences.push_back(
        {Where, Setting.Check.str(),
         Code.isExhausted() ? "the function is too intricate to follow" : Reason.str()});
}

bool Suspect::exempt(StringRef Name, bool Applies) {
  if (!Applies || isSwitchedOff(Setting.Check, Name))
    return false;
  explain(Name);
  return true;
}

bool Suspect::lacks(StringRef Needed, bool Missing) {
  if (Missing)
    explain("nothing shows " + Needed);
  return Missing;
}

Report Suspect::report(const Stmt *Where, Impact Level, const llvm::Twine &Message) {
  Explained = !Code.isExhausted();
  return {Setting, Matched, Code.owner(), Where->getSourceRange(), Level, Message};
}

Report Suspect::report(const NamedDecl &Where, Impact Level, const llvm::Twine &Message) {
  Explained = !Code.isExhausted();
  Report Draft(Setting, Matched, Decl::castFromDeclContext(Where.getDeclContext()),
               Where.getLocation(), Level, Message);
  if (!Where.getParentFunctionOrMethod())
    Draft.holdIn(Where);
  return Draft;
}

} // namespace stringent
