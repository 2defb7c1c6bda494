#include "checks/identity/Verdict.h"

namespace stringent {

using namespace origin;

bool showOrigin(Program &Facts, Key Node, LabelSet Kinds, Finding &Found,
                std::optional<std::uint64_t> Detail) {
  for (const Note &Step : Facts.evidence(Node, Kinds, Detail))
    if (!llvm::is_contained(Found.Notes, Step))
      Found.Notes.insert(Found.Notes.end() - 1, Step);
  return true;
}

namespace {

std::uint64_t high(std::uint64_t Detail) { return Detail >> 32; }
std::uint64_t low(std::uint64_t Detail) { return Detail & 0xFFFFFFFF; }

class Comparison {
public:
  Comparison(Program &Facts, Finding &Found) : Facts(Facts), Found(Found) {}

  bool judge(Operand A, Operand B) {
    const LabelSet Both = Facts.kinds(A.Node) | Facts.kinds(B.Node);
    if ((Both & Memory) != 0)
      return false;
    if ((Both & Position) != 0)
      return partAgainstConstant(A, B) || partAgainstConstant(B, A);
    if ((A.Traits & operand::Asserted) != 0)
      return constantAgainstRaw(A, B) || constantAgainstRaw(B, A);
    if ((Both & Pool) != 0)
      return pooled(A, B) || pooled(B, A);
    return unshared(A, B) || unshared(B, A) || sameTextElsewhere(A, B, PerSource) ||
           unpooled(A, B) || unpooled(B, A) || constantAgainstRaw(A, B) ||
           constantAgainstRaw(B, A) || bothRaw(A, B) || detectsChange(A, B) ||
           detectsChange(B, A) || (!isHandedOn(A, B) && sameTextElsewhere(A, B, Literal));
  }

private:
  bool has(Operand Side, LabelSet Kinds) { return (Facts.kinds(Side.Node) & Kinds) != 0; }
  bool show(Operand A, LabelSet ItsKinds, Operand B, LabelSet TheirKinds) {
    return showOrigin(Facts, A.Node, ItsKinds, Found) &&
           showOrigin(Facts, B.Node, TheirKinds, Found);
  }
  bool flowsBetween(Operand A, Operand B) {
    return Facts.reaches(A.Node, B.Node) || Facts.reaches(B.Node, A.Node);
  }

  /// Whether one side holds what the other held, as a getter does its field, with no caller in
  /// between.
  bool isHandedOn(Operand A, Operand B) {
    return ((A.Traits | B.Traits) & (operand::Parameter | operand::Twin)) == 0 &&
           flowsBetween(A, B);
  }

  /// Whether one object may reach both sides, which makes a test for that object sensible.
  bool share(Operand A, Operand B, LabelSet Kinds) {
    const auto Theirs = Facts.details(B.Node, Kinds);
    const auto Ours = Facts.details(A.Node, Kinds);
    return (std::max(Ours.size(), Theirs.size()) >= Program::MaxDetails && !Ours.empty() &&
            !Theirs.empty()) ||
           llvm::any_of(Ours,
                        [&](std::uint64_t Detail) { return llvm::is_contained(Theirs, Detail); });
  }

  bool unshared(Operand A, Operand B) {
    return (A.Traits & operand::Unshared) != 0 && Facts.kinds(A.Node) == New &&
           show(A, New, B, Raw | Literal);
  }

  bool pooled(Operand A, Operand B) {
    if (!has(A, Pool))
      return false;
    // What the pool itself stores is raw text, seen from inside.
    const LabelSet Spoilers = (has(B, Pool) ? Raw : Raw & ~(Stored | Buffer)) |
                              (has(B, Pool) || has(A, Literal) ? 0 : Literal);
    const bool Builtin = llvm::none_of(Facts.details(A.Node, Pool), [](std::uint64_t Detail) {
      return high(Detail) == high(contentHash(""));
    });
    if (const LabelSet Kinds = Builtin ? Spoilers | Raw : Spoilers;
        has(B, Kinds) && !(share(A, B, Raw) && !has(B, Pool)))
      return show(A, Pool, B, Kinds);
    for (const std::uint64_t Ours : Facts.details(A.Node, Pool))
      for (const std::uint64_t Theirs : Facts.details(B.Node, Pool))
        if (high(Ours) == high(Theirs) &&
            (low(Ours) == low(Theirs) || low(Ours) == 0 || low(Theirs) == 0))
          return false;
    return has(B, Pool) && !has(A, Unknown) && !has(B, Unknown) && show(A, Pool, B, Pool);
  }

  bool unpooled(Operand A, Operand B) {
    return has(A, Unpooled) &&
           (Facts.kinds(A.Node) == Unpooled || has(B, Unpooled | Literal | Raw)) &&
           Facts.resolve(A.Node) != Facts.resolve(B.Node) &&
           show(A, Unpooled, B, Unpooled | Literal | Raw);
  }

  bool constantAgainstRaw(Operand A, Operand B) {
    if (!has(A, Literal | Tag) || has(A, Raw | Unknown) || !has(B, Raw))
      return false;
    // A default or a sentinel is stored on the other side, to be recognised again by its address.
    const bool Sentinel = share(A, B, Tag) || (has(A, Tag) && has(B, Unknown)) ||
                          ((B.Traits & operand::Parameter) == 0 &&
                           (Facts.reaches(A.Node, B.Node) || share(A, B, Literal)));
    return !Sentinel && show(A, Literal | Tag, B, Raw);
  }

  /// A part of run-time text is never a constant.
  bool partAgainstConstant(Operand A, Operand B) {
    return has(A, Raw) && !has(A, ~(Raw | Position)) && has(B, Tag | Literal) &&
           !has(B, ~(Tag | Literal)) && show(A, Raw, B, Tag | Literal);
  }

  bool bothRaw(Operand A, Operand B) {
    constexpr LabelSet Text = Raw & ~Buffer;
    if (!has(A, Raw) || !has(B, Raw) ||
        (!has(A, Text) && !has(B, Text) && (A.Traits & B.Traits & operand::ReadOnly) == 0) ||
        has(A, Unknown) || has(B, Unknown))
      return false;
    const bool Distinct =
        (A.Traits & operand::Twin) != 0
            ? !Facts.reaches(A.Node, A.Node) && (Facts.kinds(A.Node) & ~(Text | Literal)) == 0
            : !share(A, B, Raw | Tag) && !flowsBetween(A, B);
    return Distinct && show(A, Raw, B, Raw);
  }

  /// A setter that compares its argument with the one that it kept last time.
  bool detectsChange(Operand A, Operand B) {
    return (A.Traits & operand::Parameter) != 0 && (B.Traits & operand::Parameter) == 0 &&
           has(A, Characters | External) && Facts.reaches(A.Node, B.Node) &&
           !Facts.reaches(B.Node, A.Node) && show(A, Characters | External, B, Literal);
  }

  /// Whether one text, or one header's constant, reaches the two sides from different places.
  bool sameTextElsewhere(Operand A, Operand B, LabelSet Kind) {
    if (Facts.resolve(A.Node) == Facts.resolve(B.Node) && (A.Traits & operand::Twin) == 0)
      return false;
    for (const std::uint64_t Ours : Facts.details(A.Node, Kind))
      for (const std::uint64_t Theirs : Facts.details(B.Node, Kind))
        if (high(Ours) == high(Theirs) && Ours != Theirs && high(Ours) != high(contentHash("")))
          return showOrigin(Facts, A.Node, Kind, Found, Ours) &&
                 showOrigin(Facts, B.Node, Kind, Found, Theirs);
    return false;
  }

  Program &Facts;
  Finding &Found;
};

} // namespace

bool canDiffer(Program &Facts, Operand Left, Operand Right, Finding &Found) {
  return Comparison(Facts, Found).judge(Left, Right);
}

} // namespace stringent
