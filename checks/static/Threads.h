// Whether several threads can come to the same write at once.
#pragma once

#include "checks/program/Question.h"

namespace stringent {

struct IsWrittenByThreads {
  Key Storage = 0;
  /// The writes that count.
  Flags<Link> Writes;
  /// If it is not zero, one of the threads must write from this function.
  Key Writer = 0;

  void transfer(auto &Stream) { Stream(Storage, Writes, Writer); }
  bool decide(Ruling &Verdict) const;
};

} // namespace stringent
