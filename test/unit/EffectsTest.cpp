// What code does to storage, and the fixes whose safety rests on that.

#include "checks/semantic/Effects.h"
#include "checks/core/FixPlan.h"
#include "test/unit/Snippet.h"

#include <gtest/gtest.h>

namespace stringent {
namespace {

void expectUse(const std::string &Body, Flags<Use> Some, Flags<Use> None = {}) {
  inspect("char *kept; char *f(char *text) {" + Body + "; return nullptr; }",
          [&](const Snippet &S) {
            Usage Uses(S.Code);
            Uses.follow(S.variable("text"), Via::Pointer);
            EXPECT_TRUE(Uses.has(Some));
            EXPECT_FALSE(Uses.has(None));
          });
}

TEST(Usage, SeesAPlainRead) { expectUse("puts(text + 1)", Use::Read, Escapes); }

TEST(Usage, FollowsAnAddressUnderAnyName) {
  expectUse("char *p = text + 1; *p = 0", Use::Written);
  expectUse("*strchr(text, ' ') = 0", Use::Written);
  expectUse("char *end; strtol(text, &end, 10); *end = 0", Use::Written);
  expectUse("char *p = unknown() ? text : nullptr; free(p)", Use::Freed);
}

TEST(Usage, SeesAnAddressOutliveTheCall) {
  expectUse("kept = text", Leaks);
  expectUse("putenv(text)", Leaks);
  expectUse("if (unknown()) return text", Use::Returned);
}

TEST(Usage, DoubtsALibraryThatHasNoModel) {
  expectUse("unknown(text)", Use::Doubted, Use::Written);
}

/// Whether the body of a loop could change the length in its condition.
void expectChange(const std::string &Body, bool Could) {
  inspect("int count; void f(char *text, char *out) { int sum = 0; /*loop*/while "
          "(/*length*/strlen(text)) {\n" +
              Body + "\n} }",
          [&](const Snippet &S) {
            EXPECT_EQ(changesResultOf(S.Code, S.at("loop"), S.call("length")).Level != Answer::No,
                      Could);
          });
}

TEST(Effects, AnswerNoOnlyWithProof) {
  expectChange("sum += text[sum];", false);
  for (const char *Body :
       {"text[sum] = 0;", "out[sum] = 0;", "text++;", "strcpy(out, \"\");", "unknown();",
        "[&] { *text = 0; }();", "#ifdef OTHER\n*text = 0;\n#endif", "asm(\"\" ::: \"memory\");"})
    expectChange(Body, true);
}

TEST(Effects, LeaveTheProjectsFunctionsToTheWholeProgram) {
  inspect("void helper(); void f(char *text) { /*loop*/while (/*length*/strlen(text)) helper(); }",
          [](const Snippet &S) {
            const Hazard Risk = changesResultOf(S.Code, S.at("loop"), S.call("length"));
            EXPECT_EQ(Risk.Level, Answer::No);
            ASSERT_EQ(Risk.Callees.size(), 1U);
            EXPECT_EQ(Risk.Callees.front().Callee->getName(), "helper");
          });
}

TEST(Effects, TellAValueFromAnAction) {
  inspect("void f(int n) { int a = /*value*/n + 1, b = /*action*/n++; }", [](const Snippet &S) {
    EXPECT_EQ(hasEffect(S.Code, S.value("value")).Level, Answer::No);
    EXPECT_NE(hasEffect(S.Code, S.value("action")).Level, Answer::No);
  });
}

TEST(FixPlan, IsUnsafeUntilItsObligationsAreMet) {
  inspect("int f() { return /*a*/1; }", [](const Snippet &S) {
    const auto Plan = [&] { return FixPlan(S.Code, "").replace(S.value("a"), "2"); };
    EXPECT_FALSE(Plan().finish()->isSafe());
    EXPECT_TRUE(Plan().safeUnless({Hazard()}).finish()->isSafe());
    EXPECT_EQ(Plan().safeUnless({Hazard::maybe("it may matter")}).finish()->Doubt, "it may matter");
    EXPECT_FALSE(Plan().safeUnless({Hazard::yes("it matters")}).finish());
  });
}

TEST(FixPlan, EditsNothingInsideAMacro) {
  inspect("#define SUM 1 + 2\nint f() { return /*a*/SUM; }", [](const Snippet &S) {
    EXPECT_FALSE(
        FixPlan(S.Code, "").replace(cast<BinaryOperator>(S.at("a"))->getLHS(), "3").finish());
  });
}

TEST(FixPlan, DeclaresNothingThatAJumpCouldPass) {
  inspect("void f(int n) { if (n) goto in; /*a*/while (n) { in: n--; } }", [](const Snippet &S) {
    EXPECT_FALSE(FixPlan(S.Code, "").declareBefore(S.at("a"), "int m = n;").finish());
  });
}

} // namespace
} // namespace stringent
