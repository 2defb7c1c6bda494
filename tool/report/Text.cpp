#include "tool/report/Report.h"

#include "clang/Frontend/TextDiagnostic.h"
#include "llvm/Support/Format.h"

using namespace clang;
using namespace llvm;

namespace stringent {

std::string counted(std::size_t Count, StringRef Noun) {
  const StringRef Plural = Noun.ends_with("x") ? "es" : "s";
  return (Twine(Count) + " " + Noun + (Count == 1 ? "" : Plural)).str();
}

static void writeFindings(const Results &What, raw_ostream &Out) {
  compat::DiagnosticSettings Settings;
  Settings->ShowColors = Out.colors_enabled();
  Settings->SnippetLineLimit = 4;
  const LangOptions Language;
  TextDiagnostic Printer(Out, Language, Settings.get());
  const auto RangeOf = [&](const std::string &File, unsigned Offset, unsigned Length) {
    return CharSourceRange::getCharRange(What.Text.locate(File, Offset),
                                         What.Text.locate(File, Offset + Length));
  };
  const auto Print = [&](DiagnosticsEngine::Level Level, const Place &Where, StringRef Message,
                         const Fix *Shown, bool Quotes) {
    std::vector<FixItHint> Hints;
    for (const Edit &One : Shown ? ArrayRef(Shown->Edits) : ArrayRef<Edit>())
      // Clang draws a hint under the quoted line, so one that adds lines has no place there.
      if (One.File == Where.File && !StringRef(One.Text).contains('\n') &&
          What.Text.position(One.File, One.Offset).Line == Where.Line)
        Hints.push_back(
            FixItHint::CreateReplacement(RangeOf(One.File, One.Offset, One.Length), One.Text));
    const CharSourceRange Range = RangeOf(Where.File, Where.Offset, Where.Length);
    Settings->ShowCarets = Quotes || !Hints.empty();
    Printer.emitDiagnostic(FullSourceLoc(Range.getBegin(), What.Text.manager()), Level, Message,
                           Quotes ? ArrayRef(Range) : ArrayRef<CharSourceRange>(), Hints);
  };
  std::vector<CauseGroup> Groups = groupByCause(What.Findings);
  // A file is read from its top, but a terminal is left showing the end.
  if (Out.is_displayed())
    std::ranges::sort(Groups, {}, [](const CauseGroup &Same) {
      return std::pair(Same.front()->Level, Same.front());
    });
  for (const CauseGroup &Same : Groups) {
    const Finding &One = *Same.front();
    const Fix *Remedy = One.Remedy ? &*One.Remedy : nullptr;
    Print(DiagnosticsEngine::Warning, One.Where,
          (impactName(One.Level) + " impact: " + One.Message + " [" + One.Check + "]").str(),
          Remedy && Remedy->isSafe() ? Remedy : nullptr, /*Quotes=*/true);
    std::set<std::pair<StringRef, unsigned>> Quoted{{One.Where.File, One.Where.Line}};
    for (const Note &Step : One.Notes)
      Print(DiagnosticsEngine::Note, Step.Where, Step.Message, nullptr,
            Quoted.emplace(Step.Where.File, Step.Where.Line).second);
    if (Remedy && !Remedy->isSafe())
      Print(DiagnosticsEngine::Note, One.Where,
            "unsafe fix: " + Remedy->Title + " (" + Remedy->Doubt + ")", Remedy, /*Quotes=*/false);
    if (Same.size() > 1)
      Print(DiagnosticsEngine::Note, One.Where,
            otherPlaces(Same, [&](const std::string &File) { return What.Text.shownPath(File); }),
            nullptr, /*Quotes=*/false);
  }
}

static void writeOmissions(const Results &What, raw_ostream &Out) {
  std::map<StringRef, std::vector<std::string>> ByReason;
  for (const Omission &One : What.Omitted)
    ByReason[One.Reason].push_back(What.Text.shownPath(One.File));
  for (const auto &[Reason, Files] : ByReason)
    Out << "not reported on: " << counted(Files.size(), "source") << ' '
        << Reason
        // The user knows what has been excluded.
        << (Reason == "excluded" ? "" : " (" + Files.front() + (Files.size() > 1 ? ", ...)" : ")"))
        << '\n';
}

static void writeSummary(const Results &What, raw_ostream &Out) {
  std::map<std::pair<Impact, StringRef>, unsigned> ByCheck;
  unsigned Safe = 0;
  unsigned Unsafe = 0;
  for (const Finding &One : What.Findings) {
    ++ByCheck[{One.Level, One.Check}];
    if (One.Remedy)
      ++(One.Remedy->isSafe() ? Safe : Unsafe);
  }
  Out << (ByCheck.empty() ? "" : "\n");
  for (const auto &[Kind, Count] : reverse(ByCheck))
    Out << format_decimal(Count, 6) << "  " << Kind.second << " (" << impactName(Kind.first)
        << ")\n";
  Out << (ByCheck.empty() ? "no findings" : counted(What.Findings.size(), "finding")) << " in "
      << counted(What.Files.Analysed + What.Files.Cached -
                     count_if(What.Omitted, std::mem_fn(&Omission::Parsed)),
                 "source");
  if (What.Fixed != 0)
    Out << "; " << What.Fixed << " fixed";
  if (What.Baselined != 0)
    Out << "; " << What.Baselined << " known already";
  if (What.Files.Failed != 0)
    Out << "; " << counted(What.Files.Failed, "source") << " could not be analysed";
  if (Safe + Unsafe != 0)
    Out << "; " << counted(Safe, "safe fix") << " and " << Unsafe << " unsafe";
  Out << '\n';
  for (const auto &[Level, Count] : reverse(What.Hidden))
    Out << "not shown: " << counted(Count, "finding") << " of " << impactName(Level)
        << " impact (--min-impact " << impactName(Level) << ")\n";
  writeOmissions(What, Out);
  if (Safe + Unsafe != 0 && !What.Typed.Options.empty())
    Out << "next: " << What.Typed.Options << (Safe != 0 ? " --fix" : " --diff --unsafe-fixes")
        << What.Typed.Flags << '\n';
  else if (!ByCheck.empty())
    Out << "next: stringent explain " << ByCheck.rbegin()->first.second << '\n';
}

void writeText(const Results &What, raw_ostream &Out) {
  writeFindings(What, Out);
  writeSummary(What, Out);
}

} // namespace stringent
