#include "tool/report/Report.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace stringent {

static json::Object located(const Report &What, const Place &Where, StringRef Message) {
  return json::Object{{"file", validText(What.Text.shownPath(Where.File))},
                      {"line", Where.Line},
                      {"column", Where.Column},
                      {"message", validText(Message)}};
}

json::Object toJson(const Report &What) {
  json::Array Findings;
  for (const Finding &One : What.Findings) {
    json::Array Notes;
    for (const Note &Step : One.Notes)
      Notes.push_back(located(What, Step.Where, Step.Message));
    json::Object Item = located(What, One.Where, One.Message);
    Item["check"] = One.Check;
    Item["impact"] = impactName(One.Level);
    Item["fix"] = "none";
    if (One.Remedy)
      Item["fix"] = One.Remedy->Safe ? "safe" : "unsafe";
    Item["allocations"] = One.Cost.Allocations;
    Item["bytes"] = One.Cost.Bytes;
    Item["notes"] = std::move(Notes);
    Findings.push_back(std::move(Item));
  }
  return json::Object{{"version", 1},
                      {"findings", std::move(Findings)},
                      {"files", json::Object{{"analysed", What.Files.Analysed},
                                             {"cached", What.Files.Cached},
                                             {"failed", What.Files.Failed}}},
                      {"literals", json::Object{{"ascii", What.Literals.Ascii},
                                                {"latin1", What.Literals.Latin1},
                                                {"wider", What.Literals.Wider},
                                                {"bytes", What.Literals.Bytes},
                                                {"savable_bytes", What.Literals.SavableBytes}}}};
}

void writeJson(const Report &What, raw_ostream &Out) {
  Out << formatv("{0:2}\n", json::Value(toJson(What)));
}

} // namespace stringent
