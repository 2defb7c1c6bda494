// Whether any of some calls writes the static storage in which a result lies.
#pragma once

#include "checks/program/Buffers.h"
#include "checks/program/Question.h"

namespace stringent {

/// Moves the finding to the call that does so, and puts its name before the message.
struct IsOverwritten {
  struct Threat {
    /// The project's function; or else the storage that a library's writes.
    Key Callee = 0;
    std::vector<Key> Writes;
    unsigned Times = 1;
    /// Whether all that it is given, the first call was given too.
    bool HasSameInput = false;
    /// Whether both calls are arguments of one call.
    bool IsBeside = false;
    /// It is given the first result.
    bool IsGivenResult = false;
    /// Whether it always comes after the first call, or always before the use.
    bool IsOnTheWay = true;
    bool IsSteered = false;
    /// Its text is the name of the callee.
    Evidence Where;
    Evidence Use;

    void transfer(auto &Stream) {
      Stream(Callee, Writes, Times, HasSameInput, IsBeside, IsSteered, IsGivenResult, IsOnTheWay,
             Where, Use);
    }
  };

  /// The summary of the project's function; or else what a library's returns.
  Node<Buffer> Result;
  StaticResult Modelled;
  std::vector<Threat> Threats;

  void transfer(auto &Stream) { Stream(Result, Modelled, Threats); }
  bool decide(Ruling &Verdict) const;
};

} // namespace stringent
