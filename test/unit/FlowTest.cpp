// The graph, the values that it leads to, and the loops in it.

#include "checks/semantic/Graph.h"
#include "checks/semantic/Loops.h"
#include "checks/semantic/Values.h"
#include "test/unit/Snippet.h"

#include <gtest/gtest.h>

namespace stringent {
namespace {

TEST(Graph, KnowsWhatEveryPathPasses) {
  inspect(R"(void f(int n) { /*a*/puts(""); if (n) /*b*/puts(""); /*c*/puts(""); })",
          [](const Snippet &S) {
            const Graph &Flow = S.Code.graph();
            EXPECT_TRUE(Flow.dominates(S.at("a"), S.at("c")));
            EXPECT_FALSE(Flow.dominates(S.at("b"), S.at("c")));
            EXPECT_TRUE(Flow.alwaysRuns(S.at("c")));
            EXPECT_FALSE(Flow.alwaysRuns(S.at("b")));
          });
}

TEST(Graph, TellsExclusiveBranchesHoweverTheyAreWritten) {
  for (const char *Body :
       {R"(if (n) /*a*/puts(""); else /*b*/puts("");)",
        R"(switch (n) { case 1: /*a*/puts(""); break; default: /*b*/puts(""); })",
        R"(if (n) { /*a*/puts(""); return; } /*b*/puts("");)",
        R"(if (n) { /*a*/puts(""); abort(); } /*b*/puts("");)",
        R"(if (n) goto other; /*a*/puts(""); goto end; other: /*b*/puts(""); end:;)"})
    inspect("void f(int n) {" + std::string(Body) + "}",
            [](const Snippet &S) { EXPECT_FALSE(S.Code.graph().canFollow(S.at("a"), S.at("b"))); });
}

TEST(Graph, FollowsACaseThatFallsThrough) {
  inspect(R"(void f(int n) { switch (n) { case 1: /*a*/puts(""); default: /*b*/puts(""); } })",
          [](const Snippet &S) { EXPECT_TRUE(S.Code.graph().canFollow(S.at("a"), S.at("b"))); });
}

TEST(Graph, FindsThePathsThatFail) {
  inspect(R"(void f(int n) { if (n) { /*a*/puts(""); throw 1; } /*b*/puts(""); })",
          [](const Snippet &S) {
            EXPECT_TRUE(S.Code.graph().leadsToFailure(S.at("a")));
            EXPECT_FALSE(S.Code.graph().leadsToFailure(S.at("b")));
          });
}

TEST(Values, SeeTheLastStore) {
  inspect(
      R"(int f() { const char *p = "old"; p = /*new*/"new"; const char *q = p; return puts(/*use*/q); })",
      [](const Snippet &S) { EXPECT_EQ(S.Code.valueOf(S.value("use")), S.value("new")); });
}

TEST(Values, ListEachStoreThatMayBeTheLast) {
  inspect(
      R"(int f(int n) { const char *p = /*a*/"a"; if (n) p = /*b*/"b"; return puts(/*use*/p); })",
      [](const Snippet &S) {
        EXPECT_EQ(S.Code.valueOf(S.value("use")), S.value("use"));
        const auto Sources = S.Code.values().sourcesOf(S.value("use"));
        EXPECT_EQ(std::set(Sources.begin(), Sources.end()), std::set({S.value("a"), S.value("b")}));
      });
}

TEST(Values, AreUnknownOnceOtherCodeMayHaveChangedThem) {
  for (const char *Change : {"char *end = p; strtol(\"1\", &p, 10);", "[&] { p = nullptr; }();",
                             "char *&r = p; r = nullptr;"})
    inspect("int f(char *given) { char *p = given;" + std::string(Change) +
                "return puts(/*use*/p); }",
            [](const Snippet &S) {
              EXPECT_NE(variableOf(S.Code.valueOf(S.value("use"))), S.variable("given"));
            });
}

TEST(Paths, NameOneObjectOneWay) {
  inspect(R"(struct R { int a, b; };
             void f(R *r) { R &same = *r; unknown(&/*x*/r->a); unknown(&/*y*/same.a); unknown(&/*z*/(*r).b); })",
          [](const Snippet &S) {
            Paths &Storage = S.Code.paths();
            EXPECT_EQ(Storage.of(S.value("x")), Storage.of(S.value("y")));
            EXPECT_NE(Storage.of(S.value("x")), Storage.of(S.value("z")));
            EXPECT_TRUE(Storage.of(S.value("z"))->startsWith(*Storage.of(S.variable("r"))));
            EXPECT_TRUE(Storage.of(S.value("z"))->Indirect);
          });
}

TEST(Loops, AreCyclesHoweverTheyAreWritten) {
  for (const char *Body :
       {"for (; i < n; i++) /*a*/unknown();", "while (i < n) { /*a*/unknown(); i += 1; }",
        "do /*a*/unknown(); while (++i < n);",
        "again: /*a*/unknown(); i = i + 1; if (i < n) goto again;"})
    inspect("void f(int n) { int i = 0;" + std::string(Body) + "}", [](const Snippet &S) {
      const auto Around = S.Code.loops().around(S.at("a"));
      ASSERT_EQ(Around.size(), 1U);
      EXPECT_TRUE(Around.front()->motionOf(S.Code.paths().of(S.variable("i"))).advances());
      EXPECT_FALSE(Around.front()->motionOf(S.Code.paths().of(S.variable("n"))).changes());
    });
}

TEST(Loops, LeaveOutWhatRunsOnce) {
  for (const char *Body :
       {"do /*a*/unknown(); while (0);", "for (int i = 0; i < 3; i++) /*a*/unknown();",
        "while (n--) if (n == 5) { /*a*/unknown(); break; }", "for (/*a*/unknown(); n; n--) {}"})
    inspect("void f(int n) {" + std::string(Body) + "}",
            [](const Snippet &S) { EXPECT_TRUE(S.Code.loops().around(S.at("a")).empty()); });
}

TEST(Loops, CountTheirPasses) {
  inspect("enum { Rows = 100 }; void f() { for (int i = 0; i < Rows; i++) /*a*/unknown(); }",
          [](const Snippet &S) {
            EXPECT_NEAR(S.Code.loops().around(S.at("a")).front()->maxPasses().value_or(0), 100, 1);
          });
}

TEST(Loops, IncludeRecursion) {
  inspect("void f(const char *s) { if (!*s) return; /*a*/puts(s); f(s + 1); }",
          [](const Snippet &S) {
            EXPECT_TRUE(S.Code.loops().around(S.at("a")).front()->isRecursion());
          });
}

} // namespace
} // namespace stringent
