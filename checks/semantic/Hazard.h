// The answer to "could this go wrong?", on which a fix's safety rests.
#pragma once

#include "checks/semantic/Effect.h"
#include "checks/semantic/Usage.h"

namespace stringent {

enum class Answer : std::uint8_t { No, Maybe, Yes };

struct Hazard {
  /// The answer is maybe, unless the callee's summary shows none of these uses of an argument.
  struct OnArgument {
    Usage::Handoff Given;
    Flags<Use> Harmful;
  };
  /// The answer is maybe, unless the callee's summary shows none of these effects.
  struct OnCallee {
    const NamedDecl *Callee = nullptr;
    Flags<Effect> Harmful;
  };

  /// As far as this function shows.
  Answer Level = Answer::No;
  /// What could go wrong, as a clause: "the loop may write 'text'".
  std::string Reason;
  llvm::SmallVector<OnArgument, 0> Arguments;
  llvm::SmallVector<OnCallee, 0> Callees;

  static Hazard maybe(const llvm::Twine &Reason) { return {Answer::Maybe, Reason.str()}; }
  static Hazard yes(const llvm::Twine &Reason) { return {Answer::Yes, Reason.str()}; }
  static Hazard maybeIf(bool Holds, const llvm::Twine &Reason) {
    return Holds ? maybe(Reason) : Hazard();
  }
  static Hazard yesIf(bool Holds, const llvm::Twine &Reason) {
    return Holds ? yes(Reason) : Hazard();
  }

  /// The worse of the two.
  Hazard &operator|=(Hazard Other) {
    if (Other.Level > Level) {
      Level = Other.Level;
      Reason = std::move(Other.Reason);
    }
    Arguments.append(Other.Arguments);
    Callees.append(Other.Callees);
    return *this;
  }
};

} // namespace stringent
