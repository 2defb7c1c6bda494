#include "tool/cli/Options.h"

#include "checks/support/Files.h"
#include "checks/support/Version.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;

namespace stringent {
namespace {

enum class Format : std::uint8_t { Text, Json, Sarif, GitHub, GitLab, Html };
constexpr std::array Writers{writeText, writeJson, writeSarif, writeGitHub, writeGitLab, writeHtml};

cl::ValuesClass levels() {
  return cl::values(
      clEnumValN(Impact::Low, "low", "Shown to be small, rare or harmless"),
      clEnumValN(Impact::Medium, "medium", "A repeated cost of unknown size"),
      clEnumValN(Impact::High, "high", "A wrong result, or quadratic time on text of any size"));
}

struct Syntax {
  template <typename T> using Flag = cl::opt<T>;
  using Text = Flag<std::string>;

  cl::OptionCategory Category{"Options"};
  cl::cat Ours{Category};
  cl::SubCommand CheckTask{"check", "Analyse a project, or some of its files"};
  cl::SubCommand MergeTask{"merge", "Report on the files that `check --shard` wrote"};
  cl::SubCommand InferTask{"infer",
                           "Save what the plugin and the editor need to know of other files"};
  cl::SubCommand ListTask{"list", "List the checks"};
  cl::SubCommand ExplainTask{"explain", "Print the manual page of a check"};
  cl::SubCommand InitTask{"init", "Write a starting configuration"};
  cl::sub Check{CheckTask}, Merge{MergeTask}, Infer{InferTask};

  cl::list<std::string> Paths{cl::Positional, cl::desc("[PATH...] [-- COMPILER FLAGS]"), Check,
                              Infer, Ours};
  cl::list<std::string> Shards{cl::Positional, cl::desc("SHARD..."), Merge, Ours};
  cl::list<std::string> Names{cl::Positional, cl::desc("CHECK"), cl::sub(ExplainTask), Ours};
  Flag<bool> PrintPlugin{"print-plugin", cl::desc("Print the path of the clang-tidy plugin"), Ours};

  Text Database{
      "p", cl::value_desc("DIR"), cl::desc("Where compile_commands.json is"), Check, Infer, Ours};
  cl::list<std::string> ExtraArgs{"extra-arg",
                                  cl::value_desc("FLAG"),
                                  cl::desc("Add this to every compile command"),
                                  Check,
                                  Infer,
                                  Ours};
  cl::list<std::string> RemoveArgs{
      "remove-arg",
      cl::value_desc("GLOB"),
      cl::desc("Take the flags that match out of every compile command"),
      Check,
      Infer,
      Ours};
  Flag<unsigned> Jobs{"j",
                      cl::Prefix,
                      cl::value_desc("N"),
                      cl::desc("Parse N files at a time (default: one for each core)"),
                      Check,
                      Infer,
                      Ours};
  Flag<unsigned> TimeLimit{"time-limit",
                           cl::init(EngineOptions().TimeLimit.count()),
                           cl::value_desc("SECONDS"),
                           cl::desc("Give up on a file after this long (default: 300)"),
                           Check,
                           Infer,
                           Ours};
  Flag<bool> FullParse{"full-parse", cl::desc("Take no shortcut in parsing"), Check, Infer, Ours};
  Flag<bool> NoCache{"no-cache", cl::desc("Neither read nor write the cache"), Check, Infer, Ours};
  Text CacheDirectory{"cache-dir",
                      cl::value_desc("DIR"),
                      cl::desc("Keep the cache here (default: .stringent/cache)"),
                      Check,
                      Infer,
                      Ours};
  Flag<bool> ShowTimings{"timings", cl::desc("Print where the time went"), Check, Infer, Ours};
  Text Part{"shard", cl::value_desc("I/N"),
            cl::desc("Analyse the Ith of N parts, for `merge`; needs -o"), Check, Ours};

  Text Checks{"checks",
              cl::value_desc("GLOBS"),
              cl::desc("Enable or disable checks, after .clang-tidy"),
              Check,
              Merge,
              Ours};
  Flag<Impact> MinImpact{
      "min-impact", levels(), cl::desc("Hide findings below this impact (default: medium)"),
      Check,        Merge,    Ours};
  Flag<Impact> FailOn{
      "fail-on",
      levels(),
      cl::desc("Exit with 1 for findings from this impact up (default: any that is shown)"),
      Check,
      Merge,
      Ours};
  Text Known{"baseline",
             cl::value_desc("FILE"),
             cl::desc("Leave out the findings in this baseline"),
             Check,
             Merge,
             Ours};
  Text NewBaseline{"write-baseline",
                   cl::value_desc("FILE"),
                   cl::desc("Accept the present findings"),
                   Check,
                   Merge,
                   Ours};
  Text Since{"since", cl::value_desc("REV"),
             cl::desc("Leave out the findings that this git revision had"), Check, Ours};

  Text Counts{"profile",
              cl::value_desc("FILE"),
              cl::desc("Rank costs by the counts of this lcov tracefile"),
              Check,
              Merge,
              Ours};
  Flag<bool> UnusedSuppressions{"unused-suppressions",
                                cl::desc("Fail on a suppression of ours that silences nothing"),
                                Check, Merge, Ours};
  Text WhyNot{"why-not", cl::value_desc("FILE:LINE"),
              cl::desc("Say why the checks are silent about this line, in place of the report"),
              Check, Ours};
  Flag<Format> Shape{"format",
                     cl::init(Format::Text),
                     cl::desc("The form of the report"),
                     cl::values(clEnumValN(Format::Text, "text", "As Clang prints warnings"),
                                clEnumValN(Format::Json, "json", "For scripts"),
                                clEnumValN(Format::Sarif, "sarif", "SARIF 2.1.0"),
                                clEnumValN(Format::GitHub, "github", "GitHub annotations"),
                                clEnumValN(Format::GitLab, "gitlab", "GitLab Code Quality"),
                                clEnumValN(Format::Html, "html", "One page that works offline")),
                     Check,
                     Merge,
                     Ours};
  Text Output{"o", cl::value_desc("FILE"), cl::desc("Write the report here"), Check, Merge, Ours};
  Flag<bool> Fix{"fix", cl::desc("Apply the safe fixes"), Check, Ours};
  Flag<bool> UnsafeFixes{"unsafe-fixes", cl::desc("Include the fixes that may change behaviour"),
                         Check, Merge, Ours};
  Flag<bool> Diff{"diff", cl::desc("Print the fixes in place of the report, and change no file"),
                  Check, Ours};
  Text Export{"export-fixes",
              cl::value_desc("FILE"),
              cl::desc("Write the fixes for clang-apply-replacements"),
              Check,
              Merge,
              Ours};
};

Error validate(const Options &Given) {
  if (Given.What == Task::Merge && Given.Request.Paths.empty())
    return failure("merge needs the files that `check --shard` wrote");
  if (Given.What == Task::Explain && Given.Request.Paths.size() != 1)
    return failure("explain needs the name of one check; `stringent list` has them");
  if (Given.TimeLimit == 0)
    return failure("--time-limit must be at least 1");
  const bool Edits = Given.Fix || Given.Diff;
  if (Given.WhyNot &&
      (Edits || Given.Part || !Given.NewBaselinePath.empty() || !Given.ExportPath.empty()))
    return failure("--why-not cannot be combined with --fix, --diff, --export-fixes, --shard or "
                   "--write-baseline");
  if (Given.Part && Given.Output.empty())
    return failure("--shard needs -o FILE");
  if (Given.Part && (Edits || !Given.Since.empty() || !Given.NewBaselinePath.empty() ||
                     !Given.ExportPath.empty()))
    return failure("--shard cannot be combined with --fix, --diff, --export-fixes, --since or "
                   "--write-baseline");
  if (!Given.NewBaselinePath.empty() && (Edits || !Given.Since.empty()))
    return failure("--write-baseline cannot be combined with --fix, --diff or --since");
  return Error::success();
}

Expected<Options> collect(const Syntax &Line) {
  Options Given;
  const std::array<std::pair<bool, Task>, 7> Tasks{{{bool(Line.CheckTask), Task::Check},
                                                    {bool(Line.MergeTask), Task::Merge},
                                                    {bool(Line.InferTask), Task::Infer},
                                                    {bool(Line.ListTask), Task::List},
                                                    {bool(Line.ExplainTask), Task::Explain},
                                                    {bool(Line.InitTask), Task::Init},
                                                    {Line.PrintPlugin, Task::PrintPlugin}}};
  const auto *Chosen = find_if(Tasks, [](const auto &One) { return One.first; });
  if (Chosen == Tasks.end())
    return failure("name a command, such as `stringent check`; `stringent --help` lists them");
  Given.What = Chosen->second;
  for (const auto *List : {&Line.Paths, &Line.Shards, &Line.Names})
    append_range(Given.Request.Paths, *List);
  Given.Request.Database = Line.Database;
  Given.Jobs = Line.Jobs;
  Given.TimeLimit = Line.TimeLimit;
  Given.FullParse = Line.FullParse;
  Given.NoCache = Line.NoCache;
  Given.CacheDirectory = Line.CacheDirectory;
  Given.ShowTimings = Line.ShowTimings;
  if (Line.Part.getNumOccurrences() != 0) {
    const auto [Index, Count] = StringRef(Line.Part).split('/');
    Shard &Part = Given.Part.emplace();
    if (!to_integer(Index, Part.Index, 10) || !to_integer(Count, Part.Count, 10) ||
        Part.Index == 0 || Part.Index > Part.Count)
      return failure("--shard takes I/N with I from 1 to N, not '" + Line.Part + "'");
  }
  Given.Checks = Line.Checks;
  if (Line.MinImpact.getNumOccurrences() != 0)
    Given.MinImpact = Line.MinImpact;
  if (Line.FailOn.getNumOccurrences() != 0)
    Given.FailOn = Line.FailOn;
  Given.UnusedSuppressions = Line.UnusedSuppressions;
  Given.ProfilePath = Line.Counts;
  append_range(Given.ExtraArgs, Line.ExtraArgs);
  append_range(Given.RemoveArgs, Line.RemoveArgs);
  Given.BaselinePath = Line.Known;
  Given.NewBaselinePath = Line.NewBaseline;
  Given.Since = Line.Since;
  if (Line.WhyNot.getNumOccurrences() != 0) {
    const auto [File, Number] = StringRef(Line.WhyNot).rsplit(':');
    if (Given.WhyNot = {File.str()};
        !to_integer(Number, Given.WhyNot->Line, 10) || Given.WhyNot->Line == 0)
      return failure("--why-not takes FILE:LINE, not '" + Line.WhyNot + "'");
  }
  Given.Write = Writers.at(static_cast<std::size_t>(Line.Shape.getValue()));
  Given.Output = Line.Output;
  Given.Fix = Line.Fix;
  Given.UnsafeFixes = Line.UnsafeFixes;
  Given.Diff = Line.Diff;
  Given.ExportPath = Line.Export;
  if (Error Problem = validate(Given))
    return Problem;
  return Given;
}

} // namespace

std::string shellWord(StringRef Word) {
  const auto Plain = [](char C) { return isAlnum(C) || StringRef("_-+=/.,:@").contains(C); };
  return !Word.empty() && all_of(Word, Plain) ? Word.str()
                                              : "'" + join(split(Word, '\''), "'\\''") + "'";
}

Expected<Options> parseOptions(ArrayRef<const char *> Words) {
  const ArrayRef<const char *> Own = Words.take_until([](StringRef Word) { return Word == "--"; });
  Syntax Line;
  cl::HideUnrelatedOptions(Line.Category);
  cl::SetVersionPrinter([](raw_ostream &Out) {
    Out << "stringent " << version() << " (LLVM " LLVM_VERSION_STRING ")\n";
  });
  std::string Complaint;
  raw_string_ostream Complaints(Complaint);
  if (!cl::ParseCommandLineOptions(static_cast<int>(Own.size()), Own.data(),
                                   "finds string and storage faults in C, C++ and Objective-C\n",
                                   &Complaints))
    return failure(Complaint.empty() ? "bad usage; see `stringent --help`"
                                     : StringRef(Complaint).trim());
  auto Given = collect(Line);
  if (!Given)
    return Given;
  if (Own.size() != Words.size())
    Given->Request.Flags.emplace(Words.begin() + Own.size() + 1, Words.end());
  if (Given->What == Task::Check) {
    Given->Typed.Options = "stringent";
    for (const StringRef Word : Own.drop_front())
      if (Word != "--fix" && Word != "--unsafe-fixes")
        Given->Typed.Options += " " + shellWord(Word);
    for (const StringRef Word : Words.drop_front(Own.size()))
      Given->Typed.Flags += " " + shellWord(Word);
  }
  return Given;
}

} // namespace stringent
