#include "tool/engine/Flags.h"
#include "tool/engine/Workers.h"

#include <gtest/gtest.h>

#include <csignal>
#include <map>
#include <unistd.h>

namespace stringent {
namespace {

using Words = std::vector<std::string>;

Words cleaned(const Words &Line) { return llvm::cantFail(cleanFlags(Line, "/")); }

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
  runInWorkers(
      5, {2, std::chrono::seconds(2)},
      [](std::size_t Job) {
        if (Job == 1)
          raise(SIGKILL);
        if (Job == 2)
          pause();
        return std::to_string(Job);
      },
      [&](std::size_t Job, llvm::Expected<std::string> Result) {
        Results[Job] = Result ? *Result : llvm::toString(Result.takeError());
      });
  EXPECT_EQ(Results, (std::map<std::size_t, std::string>{
                         {0, "0"},
                         {1, "the parser crashed or ran out of memory (Killed)"},
                         {2, "it took longer than the time limit of 2 s (see --time-limit)"},
                         {3, "3"},
                         {4, "4"}}));
}

} // namespace
} // namespace stringent
