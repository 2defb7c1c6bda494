#include "checks/identity/Verdict.h"

namespace stringent {
namespace {

constexpr Flags<Origin> Constant = Origin::Literal | Origin::Tag;

/// Compilers and linkers treat the empty literal like any other, but code uses it as "none".
bool isEmptyText(std::uint64_t Literal) {
  return Halves::from(Literal).High == Halves::of(contentHash(""), 0).High;
}

class Comparison {
  using Side = Operand::Trait;

public:
  explicit Comparison(Ruling &Verdict) : Verdict(Verdict), Facts(Verdict.Facts) {}

  bool judge(Operand A, Operand B) {
    const auto EitherWay = [&](bool (Comparison::*Rule)(Operand, Operand)) {
      return (this->*Rule)(A, B) || (this->*Rule)(B, A);
    };
    const Flags<Origin> Both = Facts.labels(A.Of) | Facts.labels(B.Of);
    if (EitherWay(&Comparison::isUnshared))
      return true;
    if (Verdict.exempt("one side is raw memory", Both.has(Origin::Memory)))
      return false;
    if (Both.has(Origin::Position) && EitherWay(&Comparison::isPartAgainstConstant))
      return true;
    if (Verdict.exempt("one side is a position in other text", Both.has(Origin::Position)))
      return false;
    Verdict.lacks("that equal text can lie at two addresses", true);
    if (A.Traits.has(Side::Asserted))
      return EitherWay(&Comparison::isConstantAgainstRaw);
    if (Both.has(Origin::Pool))
      return EitherWay(&Comparison::isPooledAgainstOther);
    return isSameTextElsewhere(A, B, Origin::PerSource) || EitherWay(&Comparison::isUnpooled) ||
           EitherWay(&Comparison::isConstantAgainstRaw) || areBothRaw(A, B) ||
           EitherWay(&Comparison::detectsChange) ||
           (!isHandedOn(A, B) && isSameTextElsewhere(A, B, Origin::Literal)) ||
           areUnrelatedObjects(A, B);
  }

private:
  bool has(Operand Any, Flags<Origin> Labels) { return Facts.has(Any.Of, Labels); }

  bool show(const Trail &First, const Trail &Second) {
    const bool AreApart = First.Source && Second.Source &&
                          First.Source->Source != Second.Source->Source &&
                          !Facts.linkage().mayBeLinked(First.Source->Source, Second.Source->Source);
    return !Verdict.exempt("the two strings come from different programs", AreApart) &&
           Verdict.show(First.Notes) && Verdict.show(Second.Notes);
  }

  bool show(Operand A, Flags<Origin> Its, Operand B, Flags<Origin> Theirs) {
    return show(Facts.trail(A.Of, Its), Facts.trail(B.Of, Theirs));
  }

  bool flowsBetween(Operand A, Operand B) {
    return Facts.reaches(A.Of, B.Of) || Facts.reaches(B.Of, A.Of);
  }

  /// Whether one side holds what the other held, as a getter does its field, with no caller in
  /// between.
  bool isHandedOn(Operand A, Operand B) {
    return !(A.Traits | B.Traits).has(Side::Parameter | Side::Twin) && flowsBetween(A, B);
  }

  /// Whether one object may reach both sides, which makes a test for that object sensible.
  bool share(Operand A, Operand B, Flags<Origin> Labels) {
    const auto Ours = Facts.details(A.Of, Labels);
    const auto Theirs = Facts.details(B.Of, Labels);
    const bool AreTooMany = std::max(Ours.size(), Theirs.size()) >= Solver::MaxDetails &&
                            !Ours.empty() && !Theirs.empty();
    return AreTooMany || llvm::any_of(Ours, [&](std::uint64_t Detail) {
             return llvm::is_contained(Theirs, Detail);
           });
  }

  /// One side that nothing else can point to is enough, whatever the other is.
  bool isUnshared(Operand A, Operand B) {
    const bool IsNew = A.Traits.has(Side::Unshared) && Facts.labels(A.Of) == Origin::New;
    return (IsNew || A.Traits.has(Side::Younger)) && Verdict.show(A.Of, RawText) &&
           Verdict.show(B.Of, RawText | Origin::Literal);
  }

  bool isPooledAgainstOther(Operand A, Operand B) {
    if (!has(A, Origin::Pool))
      return false;
    const bool BothPooled = has(B, Origin::Pool);
    // What a pool of the project's stores is raw text, seen from inside.
    const bool SeesInside =
        !BothPooled && llvm::any_of(Facts.details(A.Of, Origin::Pool), isOwnPool);
    const Flags<Origin> Spoilers =
        (RawText - Flags<Origin>().addIf(SeesInside, Origin::Stored | Origin::Array))
            .addIf(!BothPooled && !has(A, Origin::Literal), Origin::Literal);
    if (has(B, Spoilers) && (BothPooled || !share(A, B, RawText))) {
      // The record with the raw text may be one that never comes here.
      if (BothPooled && A.Traits.has(Side::Twin))
        Verdict.Result.Level = Impact::Medium;
      return show(A, Origin::Pool, B, Spoilers);
    }
    const auto MayBeSamePool = [&](std::uint64_t Ours) {
      return llvm::any_of(Facts.details(B.Of, Origin::Pool),
                          [First = Halves::from(Ours)](std::uint64_t Theirs) {
                            const Halves Second = Halves::from(Theirs);
                            return First.High == Second.High &&
                                   (First.Low == Second.Low || First.Low == 0 || Second.Low == 0);
                          });
    };
    return !Verdict.exempt("both come from one pool",
                           llvm::any_of(Facts.details(A.Of, Origin::Pool), MayBeSamePool)) &&
           BothPooled && !has(A, Origin::Unknown) && !has(B, Origin::Unknown) &&
           show(A, Origin::Pool, B, Origin::Pool);
  }

  bool isUnpooled(Operand A, Operand B) {
    constexpr Flags<Origin> Known = RawText | Origin::Unpooled | Origin::Literal;
    return has(A, Origin::Unpooled) && (Facts.labels(A.Of) == Origin::Unpooled || has(B, Known)) &&
           !Facts.isSame(A.Of, B.Of) && show(A, Origin::Unpooled, B, Known);
  }

  bool isConstantAgainstRaw(Operand A, Operand B) {
    if (!has(A, Constant) || has(A, RawText | Origin::Unknown) || !has(B, RawText))
      return false;
    const bool IsSentinel = share(A, B, Origin::Tag) ||
                            (has(A, Origin::Tag) && has(B, Origin::Unknown)) ||
                            (!B.Traits.has(Side::Parameter) &&
                             (Facts.reaches(A.Of, B.Of) || share(A, B, Origin::Literal)));
    return !Verdict.exempt("the constant is a default that is recognised again", IsSentinel) &&
           show(A, Constant, B, RawText);
  }

  /// A part of run-time text is never a constant.
  bool isPartAgainstConstant(Operand A, Operand B) {
    return has(A, RawText) && Facts.labels(A.Of).hasOnly(RawText | Origin::Position) &&
           Facts.labels(B.Of).hasOnly(Constant) && show(A, RawText, B, Constant);
  }

  bool areBothRaw(Operand A, Operand B) {
    constexpr Flags<Origin> Text = RawText - Origin::Array;
    const bool AreBuffers =
        !has(A, Text) && !has(B, Text) && !(A.Traits & B.Traits).has(Side::ReadOnly);
    if (!has(A, RawText) || !has(B, RawText) || AreBuffers || has(A, Origin::Unknown) ||
        has(B, Origin::Unknown))
      return false;
    const bool MayBeOne =
        A.Traits.has(Side::Twin)
            ? Facts.reaches(A.Of, A.Of) || !Facts.labels(A.Of).hasOnly(Text | Origin::Literal)
            : share(A, B, RawText | Origin::Tag) || flowsBetween(A, B);
    return !Verdict.exempt("one string can reach both sides", MayBeOne) &&
           show(A, RawText, B, RawText);
  }

  /// A setter that compares its argument with the one that it kept last time.
  bool detectsChange(Operand A, Operand B) {
    constexpr Flags<Origin> Passing = Origin::Characters | Origin::External;
    return A.Traits.has(Side::Parameter) && !B.Traits.has(Side::Parameter) && has(A, Passing) &&
           Facts.reaches(A.Of, B.Of) && !Facts.reaches(B.Of, A.Of) &&
           show(A, Passing, B, Origin::Literal);
  }

  /// Whether one text, or one header's constant, reaches the two sides from different places.
  bool isSameTextElsewhere(Operand A, Operand B, Origin Label) {
    if (Facts.isSame(A.Of, B.Of) && !A.Traits.has(Side::Twin))
      return false;
    for (const std::uint64_t Ours : Facts.details(A.Of, Label))
      for (const std::uint64_t Theirs : Facts.details(B.Of, Label))
        if (Ours != Theirs && Halves::from(Ours).High == Halves::from(Theirs).High &&
            !isEmptyText(Ours) &&
            show(Facts.trail(A.Of, Label, Ours), Facts.trail(B.Of, Label, Theirs)))
          return true;
    return false;
  }

  /// Nothing keeps two equal Objective-C strings in one object, so identity must be shown.
  bool areUnrelatedObjects(Operand A, Operand B) {
    if (!(A.Traits & B.Traits).has(Side::Object))
      return false;
    const bool AreConstants = Facts.labels(A.Of).hasOnly(Constant | Origin::PerSource) &&
                              Facts.labels(B.Of).hasOnly(Constant | Origin::PerSource);
    const bool IsMeant = AreConstants || share(A, B, ~Flags(Origin::Unknown)) ||
                         (!A.Traits.has(Side::Twin) && flowsBetween(A, B));
    return !Verdict.exempt("one string can reach both sides", IsMeant) &&
           show(A, RawText | Constant, B, RawText | Constant);
  }

  Ruling &Verdict;
  Program &Facts;
};

} // namespace

bool canDiffer(Ruling &Verdict, Operand Left, Operand Right) {
  return Comparison(Verdict).judge(Left, Right);
}

} // namespace stringent
