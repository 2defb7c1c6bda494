// Drafts a finding, with the questions that the whole-program step must decide.
#pragma once

#include "checks/core/FixPlan.h"
#include "checks/program/Facts.h"
#include "checks/program/Question.h"

namespace stringent {

/// One check at work on one function.
struct Inquiry {
  Function &Code;
  Facts &Out;
  llvm::StringRef Check;
  /// See Candidate.
  std::uint32_t Sighting = 0;
  unsigned Version = 0;
  /// The line that --why-not asks about, or null.
  const Place *WhyNot = nullptr;
};

/// A test of one node's labels.
template <typename L> struct LabelTest {
  enum class Meaning : std::uint8_t { Exempts, IsNeeded, RulesOutFix, DoubtsFix };

  Node<L> Asked;
  Flags<L> Any;
  Meaning Means = Meaning::Exempts;
  /// Indexes Summary::Texts.
  unsigned Words = 0;

  void transfer(auto &Stream) { Stream(Asked, Any, Means, Words); }
  bool decide(Ruling &Verdict) const {
    const bool IsAboutFix = Means == Meaning::RulesOutFix || Means == Meaning::DoubtsFix;
    if (IsAboutFix && !Verdict.Result.Remedy)
      return true;
    const bool Holds =
        Means == Meaning::IsNeeded ? Verdict.Facts.gets(Asked, Any) : Verdict.Facts.has(Asked, Any);
    const llvm::StringRef Text = Verdict.Source.Texts[Words];
    if (Means == Meaning::Exempts)
      return !Verdict.exempt(Text, Holds);
    if (Means == Meaning::IsNeeded)
      return !Verdict.lacks(Text, !Holds) && Verdict.show(Asked, Any);
    if (Holds && Means == Meaning::RulesOutFix)
      Verdict.Result.Remedy.reset();
    else if (Holds)
      Verdict.doubtFix(Text);
    return true;
  }
};

class Report {
  template <typename L> using Labels = std::type_identity_t<Flags<L>>;

public:
  /// Scope is the function or class that holds the code.
  Report(const Inquiry &Setting, SourceLocation Matched, const Decl *Scope, SourceRange Where,
         Impact Level, const llvm::Twine &Message);

  Report &note(Place Where, const llvm::Twine &Text);
  Report &note(const Stmt *Where, const llvm::Twine &Text) { return note(U.placeOf(Where), Text); }
  Report &note(const Decl *Where, const llvm::Twine &Text) { return note(U.placeOf(Where), Text); }
  Report &costs(std::uint64_t Allocations, std::uint64_t Bytes);
  Report &rank(Impact Level);
  /// For findings that one edit or one decision would settle.
  Report &sharesCause(std::uint64_t Cause);
  /// Makes it the declaration's text that tells a baseline where the finding belongs.
  void holdIn(const Decl &Holder);

  template <typename Q> Report &ask(const Q &Question) {
    Draft.Questions.push_back(encodeQuestion(Question));
    return *this;
  }
  /// An exemption that other code may turn out to give.
  template <typename L> Report &unless(llvm::StringRef Name, Node<L> Asked, Labels<L> Any) {
    return ask(LabelTest<L>{Asked, Any, LabelTest<L>::Meaning::Exempts, Out.intern(Name)});
  }
  /// Evidence that other code must give. It becomes notes.
  template <typename L> Report &needs(llvm::StringRef Needed, Node<L> Asked, Labels<L> Any) {
    return ask(LabelTest<L>{Asked, Any, LabelTest<L>::Meaning::IsNeeded, Out.intern(Needed)});
  }
  /// For a claim about all uses: it holds only if none can be out of sight.
  Report &needsAllUsesOf(const NamedDecl &Declared);
  /// For a cost that S pays: it is low where the call graph shows that S seldom runs.
  Report &paidAt(const Stmt *S);

  Report &fix(const std::optional<FixPlan> &Plan);
  template <typename L> Report &noFixIf(Node<L> Asked, Labels<L> Any) {
    return ask(LabelTest<L>{Asked, Any, LabelTest<L>::Meaning::RulesOutFix});
  }
  template <typename L> Report &unsafeIf(llvm::StringRef Reason, Node<L> Asked, Labels<L> Any) {
    return ask(LabelTest<L>{Asked, Any, LabelTest<L>::Meaning::DoubtsFix, Out.intern(Reason)});
  }

  /// Adds the last note, which says what to do, and files the draft unless the code is not the
  /// project's own.
  void file(const llvm::Twine &Advice);

private:
  const Inquiry &Setting;
  Unit &U;
  Facts &Out;
  bool Stands;
  Candidate Draft;
};

} // namespace stringent
