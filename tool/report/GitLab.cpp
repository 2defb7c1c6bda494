#include "tool/report/Baseline.h"
#include "tool/report/Report.h"

using namespace llvm;

namespace stringent {

void writeGitLab(const Results &What, raw_ostream &Out) {
  constexpr std::array Severities{"minor", "major", "critical"};
  const std::vector<std::string> Prints = fingerprints(What.Findings, What.Text);
  json::OStream Json(Out, 2);
  Json.arrayBegin();
  for (const auto &[One, Print] : zip(What.Findings, Prints))
    Json.value(json::Object{
        {"description", validText(One.Message)},
        {"check_name", One.Check},
        {"fingerprint", Print},
        {"severity", Severities.at(static_cast<std::size_t>(One.Level))},
        {"location", json::Object{{"path", validText(What.Text.repositoryPath(One.Where.File))},
                                  {"lines", json::Object{{"begin", One.Where.Line}}}}}});
  Json.arrayEnd();
  Out << '\n';
}

} // namespace stringent
