#include "checks/program/Program.h"

#include <gtest/gtest.h>

#include <random>

namespace stringent {
namespace {

constexpr Node<Use> node(unsigned Symbol) { return Node<Use>::of(Key{Symbol} << 12); }
Fact fact(unsigned Symbol, Flags<Use> Labels, std::uint64_t Detail = 0) {
  return {node(Symbol).Id, Labels.bits(), Detail};
}
Flow flow(unsigned From, unsigned To) {
  return {node(From).Id, node(To).Id, Flags<Use>::all().bits()};
}

Flags<Use> labelsOf(unsigned Symbol, llvm::ArrayRef<const Summary *> Files) {
  return Program(Files, true).labels(node(Symbol));
}

TEST(Program, CarriesLabelsAroundACycle) {
  const Summary File{.Facts = {fact(1, Use::Written)},
                     .Flows = {flow(1, 2), flow(2, 3), flow(3, 2)}};
  EXPECT_EQ(labelsOf(3, &File), Use::Written);
}

TEST(Program, TakesAMissingDefinitionAsUnknown) {
  const Summary File{.Flows = {flow(1, 2)}};
  EXPECT_EQ(labelsOf(2, &File), Use::Unknown);
}

TEST(Program, KeepsAGateShutUntilTheParameterIsReturned) {
  Summary File{.Facts = {fact(1, Use::Written), fact(2, Use::Read)}, .Flows = {flow(1, 3)}};
  File.Flows.front().Gate = node(2).Id;
  EXPECT_TRUE(labelsOf(3, &File).empty());
  File.Facts.push_back(fact(2, Use::Returned));
  EXPECT_EQ(labelsOf(3, &File), Use::Written);
}

TEST(Program, KeepsOnlyWhatTwoDefinitionsAgreeOn) {
  const auto Defining = [](unsigned Symbol, Use Label) {
    return Summary{.Definitions = {{node(Symbol).symbol(), node(1).symbol()}},
                   .Facts = {fact(Symbol, Label)}};
  };
  const Summary First = Defining(2, Use::Read);
  const Summary Alike = Defining(3, Use::Read);
  const Summary Other = Defining(3, Use::Freed);
  EXPECT_EQ(labelsOf(1, &First), Use::Read);
  EXPECT_EQ(labelsOf(1, {&First, &Alike}), Use::Read);
  EXPECT_EQ(labelsOf(1, {&First, &Other}), Use::Unknown);
}

TEST(Program, GivesASlotWhatItsTargetsDo) {
  const Summary File{
      .Facts = {fact(2, Use::Read), fact(3, Use::Freed)},
      .Bindings = {{node(1).symbol(), node(2).symbol()}, {node(1).symbol(), node(3).symbol()}}};
  EXPECT_EQ(labelsOf(1, &File), Use::Read | Use::Freed);
}

TEST(Program, AnswersTheSameInAnyOrder) {
  constexpr unsigned Nodes = 40;
  std::mt19937 Random(7); // NOLINT(bugprone-random-generator-seed): the test must repeat.
  const auto Any = [&] { return static_cast<unsigned>(1 + (Random() % Nodes)); };
  for (int Round = 0; Round < 50; ++Round) {
    Summary File;
    for (int Count = 0; Count < 60; ++Count) {
      File.Facts.push_back(fact(Any(), Use::Stashed, Random() % 100));
      File.Flows.push_back(flow(Any(), Any()));
    }
    Summary Shuffled = File;
    std::ranges::shuffle(Shuffled.Facts, Random);
    std::ranges::shuffle(Shuffled.Flows, Random);
    const std::array<const Summary *, 2> Files{&File, &Shuffled};
    Program Forwards(Files[0], true);
    Program Backwards(Files[1], true);
    for (unsigned Symbol = Nodes; Symbol > 0; --Symbol)
      Backwards.labels(node(Symbol));
    for (unsigned Symbol = 1; Symbol <= Nodes; ++Symbol)
      ASSERT_EQ(Forwards.details(node(Symbol), Use::Stashed),
                Backwards.details(node(Symbol), Use::Stashed));
  }
}

} // namespace
} // namespace stringent
