#include "tool/report/Report.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SHA256.h"

using namespace llvm;

namespace stringent {

static std::string escaped(StringRef Text, StringRef Special) {
  std::string Result;
  for (const char Next : Text)
    Result += Special.contains(Next) ? "%" + toHex(StringRef(&Next, 1)) : std::string(1, Next);
  return Result;
}

void writeGitHub(const Results &What, raw_ostream &Out) {
  constexpr std::array Levels{"::notice", "::warning", "::error"};
  const auto PathOf = [&](const std::string &File) { return What.Text.repositoryPath(File); };
  for (const CauseGroup &Same : groupByCause(What.Findings)) {
    const Finding &One = *Same.front();
    const Sources::Position Start = What.Text.position(One.Where.File, One.Where.Offset);
    const Sources::Position End =
        What.Text.position(One.Where.File, One.Where.Offset + One.Where.Length);
    std::string Message = One.Message;
    for (const Note &Step : One.Notes)
      Message += "\n" + What.Text.repositoryPath(Step.Where.File) + ":" + utostr(Step.Where.Line) +
                 ": " + Step.Message;
    if (Same.size() > 1)
      Message += "\n" + otherPlaces(Same, PathOf);
    Out << Levels.at(static_cast<std::size_t>(One.Level))
        << " file=" << escaped(What.Text.repositoryPath(One.Where.File), "%\r\n:,")
        << ",line=" << Start.Line << ",endLine=" << End.Line;
    if (Start.Line == End.Line)
      Out << ",col=" << Start.Column << ",endColumn=" << End.Column;
    Out << ",title=" << One.Check << "::" << escaped(Message, "%\r\n") << '\n';
  }

  for (const FailedSource &One : What.Failures)
    Out << "::error file=" << escaped(PathOf(One.File), "%\r\n:,") << ",title=stringent::"
        << escaped(PathOf(One.File) + " could not be analysed: " + One.Error, "%\r\n") << '\n';
  // A step shows only ten annotations, so the log gets everything. Quoted source must not be read
  // as commands; no text can hold its own hash.
  std::string Log;
  raw_string_ostream LogStream(Log);
  writeText(What, LogStream);
  const StringRef Text = Log;
  const auto IsCommand = [](StringRef Line) { return Line.ltrim().starts_with("::"); };
  if (!Text.contains("##[") && none_of(split(Text, '\n'), IsCommand)) {
    Out << Log;
    return;
  }
  const std::string Token = toHex(SHA256::hash(arrayRefFromStringRef(Log)));
  Out << "::stop-commands::" << Token << '\n' << Log << "::" << Token << "::\n";
}

} // namespace stringent
