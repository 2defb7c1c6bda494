// The parts of a verdict that wait for the whole program.
//
// A question is a plain struct with two methods:
//   void transfer(auto &Stream);           lists its fields
//   bool decide(Ruling &Verdict) const;    false drops the finding
#pragma once

#include "checks/program/Program.h"

#include "llvm/Support/TypeName.h"

namespace stringent {

/// Whether the tests have switched off this exemption of this check.
bool isSwitchedOff(llvm::StringRef Check, llvm::StringRef Exemption);
bool hasSwitchedOffExemption();

/// A finding while its questions are decided.
class Ruling {
public:
  Ruling(Program &Facts, const Summary &Source, Finding Draft)
      : Facts(Facts), Source(Source), Result(std::move(Draft)) {}

  Program &Facts;
  /// The summary that the question is in, whose texts its Evidence means.
  const Summary &Source;
  Finding Result;
  /// More findings that the same code turns out to cause.
  std::vector<Finding> Others;

  /// Returns Applies. The name says why the code is in order, as in "it is a cache".
  bool exempt(llvm::StringRef Name, bool Applies);
  /// Returns Missing. Needed is the evidence without which there is no finding.
  bool lacks(llvm::StringRef Needed, bool Missing);
  /// Why the finding was dropped.
  const std::string &silence() const { return Silent; }

  /// Adds evidence, before the finding's advice. Returns true.
  bool show(llvm::ArrayRef<Note> Notes);
  bool show(const CallGraph::Chain &Steps);
  template <typename L>
  bool show(Node<L> Asked, std::type_identity_t<Flags<L>> Any,
            std::optional<std::uint64_t> Detail = {}) {
    return show(Facts.trail(Asked, Any, Detail).Notes);
  }
  /// Makes the fix unsafe, unless it already is.
  void doubtFix(const llvm::Twine &Reason);

private:
  std::string Silent;
};

using Decider = bool (*)(llvm::StringRef Bytes, Ruling &);
/// Returns the number that stands for the type in a summary.
std::uint32_t registerQuestion(llvm::StringRef TypeName, Decider Decide);
bool decide(const EncodedQuestion &Asked, Ruling &Verdict);

template <typename Q> struct QuestionType {
  static bool decide(llvm::StringRef Bytes, Ruling &Verdict) {
    Q Asked{};
    ArchiveReader Reader(Bytes);
    Reader(Asked);
    return Reader.succeeded() && Asked.decide(Verdict);
  }
  /// Registered before main, since a process may decide questions that it has not asked.
  // NOLINTNEXTLINE(bugprone-throwing-static-initialization)
  static inline const std::uint32_t Number = registerQuestion(llvm::getTypeName<Q>(), &decide);
};

template <typename Q> EncodedQuestion encodeQuestion(const Q &Asked) {
  ArchiveWriter Writer;
  Writer(Asked);
  return {QuestionType<Q>::Number, Writer.take()};
}

} // namespace stringent
