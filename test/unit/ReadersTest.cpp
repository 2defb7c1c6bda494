// The readers of files that users write or carry between machines.

#include "checks/models/Configuration.h"
#include "checks/program/Summary.h"
#include "checks/support/Archive.h"
#include "checks/support/Files.h"

#include <gtest/gtest.h>

#include <random>

namespace stringent {
namespace {

constexpr llvm::StringRef Sample = "min-impact: medium\n"
                                   "exclude: [vendor]\n"
                                   "models:\n"
                                   "  - name: [at, Text::at]\n"
                                   "    walks: this\n"
                                   "    offset: 0\n";

std::string errorFor(llvm::StringRef Text) {
  auto Result = parseConfiguration(Text, "s.yaml");
  return Result ? "" : llvm::toString(Result.takeError());
}

/// Calls Visit with damaged versions of the bytes.
void mutate(llvm::StringRef Bytes, llvm::function_ref<void(const std::string &)> Visit) {
  std::mt19937 Random(11); // NOLINT(bugprone-random-generator-seed): the test must repeat.
  for (int Round = 0; Round < 3000; ++Round) {
    std::string Damaged = Bytes.str();
    for (unsigned Count = 1 + (Random() % 3); Count > 0 && !Damaged.empty(); --Count)
      Damaged.replace(Random() % Damaged.size(), Random() % 3, Random() % 3,
                      Random() % 2 != 0 ? Bytes[Random() % Bytes.size()]
                                        : static_cast<char>(Random()));
    Visit(Damaged);
  }
}

TEST(Configuration, ReadsModels) {
  const Configuration Read = llvm::cantFail(parseConfiguration(Sample, "s.yaml"));
  EXPECT_EQ(Read.MinImpact, Impact::Medium);
  const Models Known(Read.Entries);
  EXPECT_EQ(Known.find("Text::at").number(Trait::Walks), Receiver);
  EXPECT_TRUE(Known.find("at").lists(Trait::Offset, 0));
  EXPECT_TRUE(Known.find("strlen").has(Trait::Counts));
}

TEST(Configuration, NamesTheLineAndTheCause) {
  EXPECT_EQ(errorFor("models:\n  - name: f\n    walk: 0\n"),
            "s.yaml:3: unknown key 'walk' in a model");
  EXPECT_EQ(errorFor("models:\n  - name: f\n    scans: first\n"),
            "s.yaml:3: 'scans' takes a number from 0, or 'this', not 'first'");
  EXPECT_EQ(errorFor("exclude: a\nexclude: b\n"), "s.yaml:2: 'exclude' is given twice");
  EXPECT_EQ(errorFor("models:\n  - scans: 0\n"), "s.yaml:2: a model needs a 'name'");
}

TEST(Configuration, RefusesWhatIsPastItsLimits) {
  EXPECT_EQ(errorFor("exclude: " + std::string(5000, '[')), "s.yaml:1: nested too deeply");
  EXPECT_EQ(errorFor(std::string(5 << 20, '#')), "s.yaml: larger than the limit of 4 MiB");
}

TEST(Configuration, AcceptsOrExplainsAnyDamage) {
  mutate(Sample, [](const std::string &Text) {
    const std::string Problem = errorFor(Text);
    EXPECT_TRUE(Problem.empty() || Problem.starts_with("s.yaml:")) << Problem;
  });
}

TEST(Json, RefusesDeepNestingButNotBracketsInText) {
  EXPECT_TRUE(llvm::errorToBool(parseJson(std::string(100000, '['), "b.json").takeError()));
  EXPECT_FALSE(llvm::errorToBool(
      parseJson("[\"\\\"" + std::string(1000, '[') + "\"]", "b.json").takeError()));
}

TEST(Archive, ReadsBackOnlyWhatWasWritten) {
  Summary Original;
  Original.Source = "a.c";
  Original.Facts = {{~Key{0}, 2, 3, {}}};
  Original.Candidates.emplace_back().Draft.Remedy = Fix{"title", "", {{"a.c", 1, 2, "text"}}};
  const std::string Bytes = encode(Original);
  EXPECT_EQ(encode(decode<Summary>(Bytes).value_or(Summary())), Bytes);
  mutate(Bytes, [&](const std::string &Damaged) {
    EXPECT_EQ(decode<Summary>(Damaged).has_value(), Damaged == Bytes);
    // Without the checksum, the reader must still stay inside its input.
    Summary Unchecked;
    ArchiveReader Reader(Damaged);
    Reader(Unchecked);
    EXPECT_LE(Unchecked.Facts.size(), Damaged.size());
  });
}

} // namespace
} // namespace stringent
