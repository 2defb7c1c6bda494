#include "tool/engine/Attempt.h"

#include "checks/support/FileOwners.h"

using namespace clang;
using namespace llvm;

namespace stringent {

static Complaint complaintOf(const Project &Owner, DiagnosticsEngine::Level Level,
                             const Diagnostic &Info) {
  SmallString<128> Message;
  Info.FormatDiagnostic(Message);
  Complaint Result{Info.getID(), Level >= DiagnosticsEngine::Error, "", 0, Message.str().str()};
  if (Info.getLocation().isValid()) {
    const SourceManager &Sources = Info.getSourceManager();
    Result.File = FileOwners(Owner, Sources).of(Info.getLocation()).Name;
    Result.Offset = Sources.getDecomposedExpansionLoc(Info.getLocation()).second;
  }
  return Result;
}

void Attempt::Reporter::HandleDiagnostic(DiagnosticsEngine::Level Level, const Diagnostic &Info) {
  if (State.Setting.Options.Complaints && Level >= DiagnosticsEngine::Warning)
    State.Out.Complaints.push_back(complaintOf(State.Setting.Owner, Level, Info));
  if (Level != DiagnosticsEngine::Note)
    InError = Level >= DiagnosticsEngine::Error;
  if (!InError)
    return;
  TextDiagnosticPrinter::HandleDiagnostic(Level, Info);
  // Only a full parse reports errors, and only a layer needs to know all of its own.
  if (State.OnLayer && !State.isLayer())
    State.leave(false);
  if (!State.isLayer() || Level == DiagnosticsEngine::Note || Info.getLocation().isInvalid())
    return;
  const SourceManager &Sources = Info.getSourceManager();
  SourceLocation At = Sources.getExpansionLoc(Info.getLocation());
  while (At.isValid() && Sources.getFileID(At) != State.LayerText)
    At = Sources.getIncludeLoc(Sources.getFileID(At));
  if (At.isValid())
    State.Out.Lines.push_back(Sources.getExpansionLineNumber(At));
}

Attempt::Attempt(ParseSetting &Setting, Channel &Link, ParseRequest First)
    : Setting(Setting), Request(std::move(First)), Link(Link) {}

Parsed Attempt::conclude(bool Succeeded, StringRef Cause) {
  Succeeded |= Out.Result.TwinsDiffer;
  Out.Succeeded = Succeeded;
  Out.Result.Inputs = Setting.Clang.files().takeInputs();
  if (Setting.Options.Clock) {
    double Rest = processorSeconds() - Start;
    for (const auto &[Name, Seconds] : Clock)
      Rest -= Seconds;
    std::string Stage = isLayer() ? "parsing shared headers" : "parsing";
    if (!Succeeded)
      Stage += ", abandoned: " + (Cause.empty() ? firstError(Out.Errors) : Cause.str());
    else if (!OnLayer && !isLayer())
      Stage += " alone";
    Clock[Stage] += Rest;
    for (const auto &[Name, Seconds] : std::exchange(Clock, {}))
      Out.Laps.push_back({Name, static_cast<std::uint64_t>(std::max(Seconds, 0.0) * 1e9)});
  }
  return std::exchange(Out, {});
}

void Attempt::leave(bool Succeeded, StringRef Cause) {
  Link.finish(encode(conclude(Succeeded, Cause)));
}

void Attempt::host() {
  Request = *decode<ParseRequest>(Link.host(encode(conclude(true))));
  OnLayer = true;
  Start = processorSeconds();
}

} // namespace stringent
