#include "tool/engine/CrossCompilers.h"

#include "checks/support/Files.h"
#include "checks/support/Subprocess.h"
#include "tool/engine/Flags.h"

#include "clang/Driver/ToolChain.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Program.h"
#include "llvm/TargetParser/Host.h"

using namespace llvm;

namespace stringent {

static std::string prefixOf(StringRef CompilerName) {
  return clang::driver::ToolChain::getTargetAndModeFromProgramName(CompilerName).TargetPrefix;
}

static bool isKnownTarget(StringRef Name) {
  return Triple(Triple::normalize(Name)).getArch() != Triple::UnknownArch;
}

std::string impliedTarget(StringRef CompilerName) {
  const std::string Prefix = prefixOf(CompilerName);
  return isKnownTarget(Prefix) ? Prefix : "";
}

static bool isCrossGcc(StringRef Compiler) {
  const StringRef Name = sys::path::filename(Compiler);
  if (!Name.contains('-') || Name.contains("clang"))
    return false;
  const std::string Prefix = prefixOf(Compiler);
  return !Prefix.empty() &&
         Triple::normalize(Prefix) != Triple::normalize(sys::getProcessTriple()) &&
         Prefix != (Triple(sys::getProcessTriple()).getArchName() + "-linux-gnu").str();
}

/// From what GCC prints for -E -v.
static std::vector<std::string> flagsFrom(StringRef Report, bool NeedsTarget) {
  const StringRef List = Report.split("#include <...>").second.split("End of search list").first;
  if (List.empty())
    return {};
  std::vector<std::string> Flags{"-nostdlibinc"};
  std::vector<std::string> Last;
  for (const StringRef Line : drop_begin(split(List.rtrim(), '\n'))) {
    const std::string Directory = realPath(Line.trim());
    // Clang's own headers go between those of C++ and those of C, and hide GCC's.
    if (StringRef(Directory).contains("/c++"))
      Flags.push_back("-isystem" + Directory);
    else
      (StringRef(Directory).contains(GccDirectory) ? Last : Flags)
          .push_back("-idirafter" + Directory);
  }
  append_range(Flags, Last);
  if (const StringRef Target = Report.split("Target: ").second.split('\n').first.trim();
      NeedsTarget && isKnownTarget(Target))
    Flags.push_back("--target=" + Target.str());
  return Flags;
}

std::vector<std::string> CrossCompilers::ask(const Command &How, ArrayRef<StringRef> Words) const {
  const StringRef Name = Words.front();
  const auto Found =
      sys::findProgramByName(Name.contains('/') ? joinPath(How.Directory, Name) : Name.str());
  if (!Found || isWithin(realPath(*Found), Root))
    return {};
  std::vector<StringRef> Question = Words;
  Question.front() = *Found;
  const auto Run = expectedToOptional(runProgram(Question, {"LC_ALL=C"}));
  return Run ? flagsFrom(Run->Errors, impliedTarget(Name).empty()) : std::vector<std::string>();
}

const std::vector<std::string> &CrossCompilers::flagsFor(const Command &How) {
  const auto SaysItself = [](StringRef Flag) {
    return Flag == "-nostdinc" || Flag.contains("-target") || Flag.starts_with("--sysroot");
  };
  if (!isCrossGcc(How.Flags.front()) || any_of(How.Flags, SaysItself))
    return Answers[""];
  // Only flags that choose a variant of the libraries, and none that could run anything.
  std::vector<StringRef> Words{How.Flags.front()};
  copy_if(How.Flags, std::back_inserter(Words), [](StringRef Flag) {
    return (Flag.starts_with("-m") && Flag != "-mllvm") || Flag == "-nostdinc++";
  });
  const StringRef Language = forcedLanguage(How.Flags);
  const bool IsC = Language.empty() ? sys::path::extension(How.Spelling) == ".c" : Language == "c";
  Words.insert(Words.end(), {"-x", IsC ? "c" : "c++", "-E", "-v", "/dev/null"});
  const auto [Answer, New] = Answers.try_emplace(join(Words, " "));
  if (New)
    Answer->second = ask(How, Words);
  return Answer->second;
}

} // namespace stringent
