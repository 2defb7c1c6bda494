#include "tool/cli/Outputs.h"

#include "checks/support/Files.h"
#include "tool/engine/FileKinds.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

using namespace llvm;

namespace stringent {

Error protectInputs(const Analysis &Done, const Options &Given) {
  std::vector<std::string> Inputs = Done.MainSources;
  append_range(Inputs, Given.Request.Paths);
  Inputs.insert(Inputs.end(), {Given.BaselinePath, Given.ProfilePath, Given.Request.Database});
  for (const std::string &Path : {Given.Output, Given.ExportPath}) {
    if (!sys::fs::is_regular_file(Path))
      continue;
    const std::string Real = realPath(Path);
    if (isSource(Real) || isHeader(Real) ||
        is_contained({"compile_commands.json", "stringent.yaml", ".clang-tidy", ".clang-format"},
                     sys::path::filename(Real)) ||
        any_of(Inputs,
               [&](const std::string &Input) { return sys::fs::equivalent(Input, Real); }) ||
        any_of(Done.Outcomes, [&](const Outcome &One) { return One.saw(Done.Owner.nameOf(Real)); }))
      return failure(Path + " is an input, and will not be overwritten");
  }
  return Error::success();
}

Error emit(StringRef Path, function_ref<void(raw_ostream &)> Write) {
  if (Path.empty() || Path == "-") {
    outs().enable_colors(outs().has_colors() && !sys::Process::GetEnv("NO_COLOR"));
    Write(outs());
    return Error::success();
  }
  return writeFile(Path, Write);
}

Status statusOf(const Results &Result, const Options &Given) {
  if (Result.Files.Failed != 0)
    return Status::Incomplete;
  return any_of(Result.Findings,
                [&](const Finding &One) { return One.Level >= Given.FailOn.value_or(Impact::Low); })
             ? Status::Findings
             : Status::Clean;
}

Expected<Status> publish(const Results &Result, bool HasFaultySuppressions, const Options &Given) {
  if (Error Problem = emit(Given.Output, [&](raw_ostream &Out) { Given.Write(Result, Out); }))
    return Problem;
  return std::max(statusOf(Result, Given),
                  HasFaultySuppressions ? Status::Findings : Status::Clean);
}

Expected<Status> publish(const Analysis &Done, const Audit &Judge, const Options &Given) {
  Sources Text(Done.Owner);
  Audit::Leftovers Rest;
  const Results Result = Judge.report(Done.Outcomes, Text, &Rest);
  return publish(Result, Judge.review(Done.Outcomes, Rest), Given);
}

} // namespace stringent
