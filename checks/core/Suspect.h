// Code that a check's matcher has picked out, while the check decides about it.
#pragma once

#include "checks/core/Report.h"

namespace stringent {

class Suspect {
public:
  Suspect(const Inquiry &Setting, SourceLocation Matched)
      : Code(Setting.Code), U(Code.unit()), Out(Setting.Out), Setting(Setting), Matched(Matched) {}
  Suspect(const Suspect &) = delete;
  Suspect &operator=(const Suspect &) = delete;
  ~Suspect();

  Function &Code;
  Unit &U;
  Facts &Out;

  /// For a part of what was matched.
  Suspect at(SourceLocation Part) const { return {Setting, Part}; }

  /// Returns Applies. The name says why the code is in order, as in "it is a cache".
  bool exempt(llvm::StringRef Name, bool Applies);
  /// Returns Missing. Needed is the evidence without which there is no finding.
  bool lacks(llvm::StringRef Needed, bool Missing);

  Report report(const Stmt *Where, Impact Level, const llvm::Twine &Message);
  Report report(const NamedDecl &Where, Impact Level, const llvm::Twine &Message);

private:
  void explain(const llvm::Twine &Reason);

  const Inquiry &Setting;
  SourceLocation Matched;
  bool Explained = false;
};

} // namespace stringent
