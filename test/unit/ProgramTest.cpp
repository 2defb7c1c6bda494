#include "checks/program/Program.h"

#include <gtest/gtest.h>

#include <random>

namespace stringent {
namespace {

constexpr Key node(unsigned Symbol) { return nodeOf(Question::Use, Key{Symbol} << 12); }

TEST(Program, CarriesLabelsAroundACycle) {
  Summary File;
  File.Facts = {{node(1), use::Written}};
  File.Flows = {
      {node(1), node(2), AnyLabel}, {node(2), node(3), AnyLabel}, {node(3), node(2), AnyLabel}};
  EXPECT_EQ(Program({&File}, true).kinds(node(3)), use::Written);
}

TEST(Program, TakesAMissingDefinitionAsUnknown) {
  Summary File;
  File.Flows = {{node(1), node(2), AnyLabel}};
  EXPECT_EQ(Program({&File}, true).kinds(node(2)), Unknown);
}

TEST(Program, KeepsAGateShutUntilItHasItsLabel) {
  Summary File;
  File.Facts = {{node(1), use::Written}, {node(2), use::Used}};
  File.Flows = {{.From = node(1),
                 .To = node(3),
                 .Kinds = AnyLabel,
                 .Gate = node(2),
                 .GateKinds = use::Returned}};
  EXPECT_EQ(Program({&File}, true).kinds(node(3)), 0U);
  File.Facts.push_back({node(2), use::Returned});
  EXPECT_EQ(Program({&File}, true).kinds(node(3)), use::Written);
}

TEST(Program, KeepsOnlyWhatTwoDefinitionsAgreeOn) {
  const auto Defining = [](unsigned Symbol, LabelSet Kind) {
    Summary File;
    File.Definitions = {{node(1) & SymbolMask, node(Symbol) & SymbolMask}};
    File.Facts = {{node(Symbol), Kind}};
    return File;
  };
  const Summary First = Defining(2, use::Used);
  const Summary Alike = Defining(3, use::Used);
  const Summary Other = Defining(3, use::Freed);
  EXPECT_EQ(Program({&First}, true).kinds(node(1)), use::Used);
  EXPECT_EQ(Program({&First, &Alike}, true).kinds(node(1)), use::Used);
  EXPECT_EQ(Program({&First, &Other}, true).kinds(node(1)), Unknown);
}

TEST(Program, AnswersTheSameInAnyOrder) {
  constexpr unsigned Nodes = 40;
  std::mt19937 Random(7); // NOLINT(bugprone-random-generator-seed): the test must repeat.
  const auto Any = [&] { return node(1 + (Random() % Nodes)); };
  for (int Round = 0; Round < 50; ++Round) {
    Summary File;
    for (int Count = 0; Count < 60; ++Count) {
      File.Facts.push_back({Any(), use::Stashed, Random() % 100});
      File.Flows.push_back({Any(), Any(), AnyLabel});
    }
    Summary Shuffled = File;
    std::ranges::shuffle(Shuffled.Facts, Random);
    std::ranges::shuffle(Shuffled.Flows, Random);
    const std::array<const Summary *, 2> Files{&File, &Shuffled};
    Program Forwards(Files[0], true);
    Program Backwards(Files[1], true);
    for (unsigned Symbol = Nodes; Symbol > 0; --Symbol)
      Backwards.kinds(node(Symbol));
    for (unsigned Symbol = 1; Symbol <= Nodes; ++Symbol)
      ASSERT_EQ(Forwards.labels(node(Symbol)), Backwards.labels(node(Symbol)));
  }
}

} // namespace
} // namespace stringent
