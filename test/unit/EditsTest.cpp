#include "tool/fix/EditSet.h"
#include "tool/report/Diff.h"

#include <gtest/gtest.h>

namespace stringent {
namespace {

Fix fixOf(std::vector<Edit> Edits) { return {"", "", std::move(Edits)}; }

TEST(EditSet, CountsEqualEditsOnce) {
  EditSet Edits;
  EXPECT_TRUE(Edits.add(fixOf({{"a", 0, 0, "static "}})));
  EXPECT_TRUE(Edits.add(fixOf({{"a", 0, 0, "static "}})));
  EXPECT_EQ(Edits.byFile().at("a").size(), 1U);
}

TEST(EditSet, TakesAllOfAFixOrNone) {
  EditSet Edits;
  EXPECT_TRUE(Edits.add(fixOf({{"a", 10, 5, "x"}})));
  EXPECT_FALSE(Edits.add(fixOf({{"b", 0, 1, "y"}, {"a", 12, 5, "z"}})));
  EXPECT_FALSE(Edits.byFile().contains("b"));
}

TEST(EditSet, AddsSeveralIncludesInOnePlace) {
  EditSet Edits;
  EXPECT_TRUE(Edits.add(fixOf({{"a", 0, 0, "#include <b>\n"}})));
  EXPECT_TRUE(Edits.add(fixOf({{"a", 0, 0, "#include <a>\n"}})));
  Revision File{"int x;\n", "int x;\n", {}};
  llvm::cantFail(File.apply(Edits.byFile().at("a"), "/nowhere/a"));
  EXPECT_EQ(File.Current, "#include <a>\n#include <b>\nint x;\n");
}

TEST(Diff, KeepsLineNumbersRightAcrossHunks) {
  const std::vector<Edit> Edits{{"", 0, 0, "new\n"}, {"", 12, 1, "G"}};
  EXPECT_EQ(unifiedDiff("f", "a\nb\nc\nd\ne\nf\ng", Edits, 1),
            "--- a/f\n+++ b/f\n@@ -1,1 +1,2 @@\n+new\n a\n@@ -6,2 +7,2 @@\n f\n"
            "-g\n\\ No newline at end of file\n+G\n\\ No newline at end of file\n");
}

} // namespace
} // namespace stringent
