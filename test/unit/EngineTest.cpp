#include "tool/engine/Flags.h"
#include "tool/engine/Workers.h"

#include <gtest/gtest.h>

#include <csignal>
#include <map>
#include <set>
#include <unistd.h>

namespace stringent {
namespace {

using Words = std::vector<std::string>;

Words cleaned(const Words &Line) { return llvm::cantFail(cleanFlags(compilerCommand(Line), "/")); }

TEST(Flags, DropLaunchersInputsAndOutputs) {
  EXPECT_EQ(
      cleaned({"env", "X=1", "ccache", "icecc", "clang", "-DA", "-c", "a.c", "-o", "a.o", "-MD",
               "-MF", "a.d", "-Wp,-MD,a.d", "--serialize-diagnostics", "a.dia", "-I", "inc"}),
      (Words{"clang", "-D", "A", "-I", "inc"}));
}

TEST(Flags, DropWhatOnlyGccKnowsAndWhatMakesWarningsFatal) {
  EXPECT_EQ(cleaned({"clang", "-fconserve-stack", "-fmodule-mapper=x", "@a.o.modmap", "-Werror",
                     "-Werror=shadow", "-Wall"}),
            (Words{"clang", "-Wall"}));
}

TEST(Workers, LoseOnlyTheJobThatCrashesOrHangs) {
  std::map<std::size_t, std::string> Results;
  Workers Pool({2, std::chrono::seconds(2)}, [](Channel & /*Link*/, std::string Request) {
    if (Request == "1")
      raise(SIGKILL);
    if (Request == "2")
      pause();
    return Request;
  });
  for (std::size_t Number = 0; Number < 5; ++Number)
    Pool.add({.Request = std::to_string(Number), .Done = [&, Number](const Reply &Answer) {
                Results[Number] = Answer.Result.value_or(Answer.Failure);
              }});
  Pool.run();
  EXPECT_EQ(Results, (std::map<std::size_t, std::string>{
                         {0, "0"},
                         {1, "the parser crashed or ran out of memory (Killed)"},
                         {2, "it took longer than the time limit of 2 s (see --time-limit)"},
                         {3, "3"},
                         {4, "4"}}));
}

TEST(Workers, StartEachJobFromTheHostAsItWas) {
  Workers Pool({2, std::chrono::seconds(2)}, [](Channel &Link, std::string Memory) -> std::string {
    Memory += Link.host("ready");
    if (Memory.ends_with("hang"))
      pause();
    Link.finish(Memory);
  });
  std::set<std::string> Results;
  const auto Keep = [&](const Reply &Answer) { Results.insert(Answer.Result.value_or("nothing")); };
  Pool.add({.Request = "host ", .MayStay = true, .Done = [&](const Reply &Answer) {
              for (const char *Request : {"one", "hang", "two"})
                Pool.add({.Request = Request, .On = Answer.Stayed, .Done = Keep});
            }});
  Pool.run();
  EXPECT_EQ(Results, (std::set<std::string>{"host one", "host two", "nothing"}));
}

} // namespace
} // namespace stringent
