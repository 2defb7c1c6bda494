// Whether the program comes to a local static again, and has changed a setting in between.
#pragma once

#include "checks/program/Facts.h"
#include "checks/program/Question.h"

namespace stringent {

/// The fault is only latent in a function that runs once.
struct IsPassedAgain {
  Key Function = 0;
  bool InLoop = false;

  void transfer(auto &Stream) { Stream(Function, InLoop); }
  bool decide(Ruling &Verdict) const;
};

/// Some function leads to the static, then sets a global that its initialiser read, and then leads
/// to it again. Adds the global's name to the message.
struct SettingChanges {
  Key Function = 0;
  /// The globals that the initialiser reads, and the functions that it calls.
  std::vector<Key> Globals;
  std::vector<Key> Callees;

  void transfer(auto &Stream) { Stream(Function, Globals, Callees); }
  bool decide(Ruling &Verdict) const;
};

/// Nothing if the initialiser can read no global.
std::optional<SettingChanges> settingsBehind(Function &Code, const Expr *Initialiser, Facts &Out);

} // namespace stringent
