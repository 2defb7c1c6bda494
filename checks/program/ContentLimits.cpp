// The part of Contents that finds what limits the size of a text, and what lets it grow.
#include "checks/program/Contents.h"
#include "checks/semantic/Strings.h"

namespace stringent {

/// The text whose length E is, give or take a constant; or null.
static const Expr *measuredBy(Function &Code, const Expr *E) {
  E = Code.valueOf(E);
  if (const auto *Sum = dyn_cast_or_null<BinaryOperator>(E);
      Sum && Sum->isAdditiveOp() && integerValue(Sum->getRHS(), Code.context()))
    return measuredBy(Code, Sum->getLHS());
  if (const Assignment Store = assignmentOf(E); Store.Plain)
    return measuredBy(Code, Store.Value);
  const Call *Count = Code.callAt(E);
  if (!Count || !Count->has(Trait::Counts))
    return nullptr;
  const Expr *Text = Count->has(Trait::Scans) ? Count->argument(Trait::Scans) : Count->source();
  return Text ? stringOf(Code, Text) : nullptr;
}

/// The length that a test shows the text not to exceed.
static std::optional<std::int64_t> boundBy(Function &Code, const Guard &Known, const Path &Text) {
  for (const Relation &Holds : {relationOf(Known), relationOf(Known).mirrored()})
    if (llvm::is_contained({BO_LT, BO_LE, BO_EQ}, Holds.Operator) && Holds.Left && Holds.Right &&
        Code.paths().of(measuredBy(Code, Holds.Left)) == &Text)
      if (const auto Bound = Code.numberOf(Holds.Right); Bound >= 0)
        return Bound;
  return std::nullopt;
}

/// The length to which a change cuts the text, always or whenever it is longer.
static std::optional<std::int64_t> cutBy(Function &Code, const Change &Edit, const Path &Text,
                                         const Expr *Use) {
  const bool Terminates = Edit.How == Change::Kind::Set && Edit.Target->Index &&
                          integerValue(Edit.Value, Code.context()) == 0;
  const bool Truncates = Edit.By && Edit.By->has(Trait::Cuts);
  const auto Length =
      Terminates || Truncates
          ? Code.numberOf(Terminates ? Edit.Target->Index : Edit.By->argument(Trait::Cuts))
          : std::nullopt;
  if (!Length || *Length <= 0)
    return std::nullopt;
  const Graph &Flow = Code.graph();
  const auto TestsLength = [&](const Guard &Known) {
    return boundBy(Code, {Known.Test, !Known.Holds}, Text) && Flow.dominates(Known.Test, Use);
  };
  return Flow.dominates(Edit.Site, Use) || Flow.anyGuard(Edit.Site, TestsLength) ? Length
                                                                                 : std::nullopt;
}

/// Returns whether it has found a limit that holds for all that E can be.
bool Contents::pourLimit(const Expr *E, const Sink &Into) {
  const QualType Type = E->getType();
  // An array of one at the end of a record stands for any length.
  if (const std::uint64_t Bytes =
          Type->isArrayType() && isCharacters(Type) ? sizeOf(Type, U.Context) : 0;
      Bytes > 4 && !isa<StringLiteral>(E)) {
    limit(E, Into, Bytes, Code.describe(E) + " holds");
    return true;
  }
  if (!namedBy(E) || !isText(U, Type) || Code.isStraight())
    return false;
  const Path *Text = Code.paths().of(E);
  if (!Text)
    return false;
  const auto Checks = [&](const Guard &Known) {
    const auto Bound = boundBy(Code, Known, *Text);
    if (Bound)
      limit(Known.Test, Into, *Bound, "this test lets " + Code.describe(E) + " have");
    return Bound.has_value();
  };
  if (Code.graph().anyGuard(E, Checks))
    return true;
  for (const Path *Part : Code.paths().contentsOf(*Text))
    for (const Change *Edit : Code.paths().changesOfShape(*Part))
      if (const auto Length = Code.spend() ? cutBy(Code, *Edit, *Text, E) : std::nullopt) {
        limit(cast<Expr>(Edit->Site), Into, *Length, "this cuts " + Code.describe(E) + " to");
        return true;
      }
  return false;
}

std::optional<std::uint64_t> Contents::limitOf(const Call &Maker) {
  std::optional<std::uint64_t> Product;
  const bool IsCount = Maker.has(Trait::Walks) || Maker.has(Trait::Scans);
  const auto Limits =
      Maker.model().numbers(Maker.has(Trait::Slices) ? Trait::Slices : Trait::Limit);
  for (const int Number : IsCount && !Maker.has(Trait::Slices) ? llvm::ArrayRef<int>() : Limits) {
    const auto Factor = Code.numberOf(Maker.argument(Number));
    if (Factor.value_or(0) <= 0)
      return std::nullopt;
    Product = llvm::SaturatingMultiply<std::uint64_t>(Product.value_or(1), *Factor);
  }
  return Product;
}

namespace {

struct LoopInputs {
  explicit LoopInputs(const Function & /*Code*/) {}

  llvm::DenseMap<const Loop *, const Call *> Readers;
};

} // namespace

bool Contents::readsInput(const Call &Reader) {
  // In `in >> a >> b`, the second read is of what the first returns.
  for (const Call *Step = &Reader; Step && Step->has(Trait::Unbounded);) {
    const Expr *Stream = Step->Object ? Step->Object : Step->argument(0);
    if (Stream && U.Models.of(bare(Stream)->getType()).has(Trait::InMemory))
      return false;
    Step = Stream ? Code.callAt(bare(Stream)) : nullptr;
  }
  return Reader.has(Trait::Unbounded);
}

const Call *Contents::inputOf(Loop &Repeat) {
  const auto [Known, New] = Code.indexed<LoopInputs>().Readers.try_emplace(&Repeat);
  const Call *&Reader = Known->second;
  const auto Reads = [&](const Expr *Part) {
    const Call *Invocation = Code.callAt(Part);
    const auto IsInput = [&](const Expr *Argument) {
      const QualType Type = Argument->getType();
      return U.Models.of(Type->isPointerType() ? Type->getPointeeType() : Type)
          .has(Trait::Unbounded);
    };
    if (Invocation && Repeat.contains(Part) &&
        (readsInput(*Invocation) ||
         (Invocation->isOwn() && llvm::any_of(Invocation->Arguments, IsInput))))
      Reader = Invocation;
    return Reader != nullptr;
  };
  for (const Guard &GoesOn : New ? Repeat.conditions() : llvm::ArrayRef<Guard>())
    if (Code.values().dependsOn(GoesOn.Test, Reads))
      break;
  return Reader;
}

/// For a block of so many bytes, the product of the factors.
void Contents::pourBlock(const Expr *Maker, llvm::ArrayRef<const Expr *> Factors,
                         const Sink &Into) {
  std::optional<std::uint64_t> Bytes = 1;
  for (const Expr *Factor : Factors) {
    const auto Value = Code.numberOf(Factor);
    Bytes = Bytes && Value > 0
                ? std::optional(llvm::SaturatingMultiply<std::uint64_t>(*Bytes, *Value))
                : std::nullopt;
  }
  if (Bytes)
    return limit(Maker, Into, *Bytes, "this block holds");
  bool IsMeasured = false;
  const auto IsInputSize = [&](const Expr *Part) {
    const Call *Invocation = Code.callAt(Part);
    const ValueDecl *Field = isa<MemberExpr>(Part) ? namedBy(Part) : nullptr;
    if (const Expr *Text = Invocation ? measuredBy(Code, Part) : nullptr) {
      IsMeasured = true;
      pour(Text, Into.only(Sizes));
    }
    const auto *Count = dyn_cast<UnaryOperator>(Part);
    if (Count && Count->isIncrementOp())
      return llvm::any_of(Code.loops().around(Count),
                          [&](Loop *Repeat) { return inputOf(*Repeat); });
    return Invocation ? readsInput(*Invocation) : Field && U.Models.of(Field).has(Trait::Unbounded);
  };
  if (llvm::any_of(Factors, [&](const Expr *Factor) {
        return Code.values().dependsOn(Factor, IsInputSize);
      }))
    label(Maker, Into, Content::Unbounded, "this block is as large as the input");
  else if (!IsMeasured)
    label(Maker, Into, Content::UnknownSize);
}

/// For a change that adds to its target: whether a loop lets that go on.
void Contents::pourGrowth(const Change &Edit, const Sink &Into) {
  const Path *Holder = Edit.Target->Named ? Edit.Target : Edit.Target->Parent;
  if (!Holder || !Into.Only.has(Content::Growing | Content::Unbounded))
    return;
  for (Loop *Repeat : Code.loops().around(Edit.Site)) {
    const auto Empties = [&](const Change *Other) {
      return Other->How == Change::Kind::Set
                 ? Other != &Edit && !Code.mentions(Other->Site, Holder->variable())
                 : Other->By && (Other->By->has(Trait::Clears) || Other->By->has(Trait::Into));
    };
    const auto IsReadInto = [&](const Change *Other) {
      return Other != &Edit && Other->By && Other->By == inputOf(*Repeat);
    };
    const bool MovesToLargerBlock = Edit.How == Change::Kind::Set && !Edit.Target->Parent;
    if ((MovesToLargerBlock ? Repeat->declares(Holder->variable())
                            : Repeat->motionOf(Holder).Restarts) ||
        llvm::any_of(Repeat->changesOfShape(*Edit.Target), Empties) ||
        llvm::any_of(Repeat->changesOfShape(*Holder), IsReadInto))
      return;
    if (const Call *Reader = inputOf(*Repeat))
      return label(Edit.Site, Into, Content::Unbounded,
                   "it grows here for as long as " + Reader->name() + " gives more");
    // It becomes as large as what the loop goes through.
    Sink Passes = Into.only(Content::Unbounded);
    Passes.Why = Out.because(Edit.Site, "it grows here in each pass of a loop");
    if (Repeat->range() && carries(Repeat->range()->getType()))
      pour(Repeat->range(), Passes);
    for (const Guard &GoesOn : Repeat->conditions())
      if (const Expr *Bound =
              relationOf(GoesOn).Right ? measuredBy(Code, relationOf(GoesOn).Right) : nullptr)
        pour(Bound, Passes);
    label(Edit.Site, Into, Content::Growing);
  }
}

} // namespace stringent
