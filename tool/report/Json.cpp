#include "tool/report/Report.h"

using namespace llvm;

namespace stringent {

static void writeLocated(const Results &What, const Place &Where, StringRef Message,
                         json::OStream &Json) {
  Json.attribute("file", validText(What.Text.shownPath(Where.File)));
  Json.attribute("line", Where.Line);
  Json.attribute("column", Where.Column);
  Json.attribute("message", validText(Message));
}

static StringRef fixName(const std::optional<Fix> &Remedy) {
  if (!Remedy)
    return "none";
  return Remedy->isSafe() ? "safe" : "unsafe";
}

static void writeFinding(const Results &What, const Finding &One, json::OStream &Json,
                         JsonExtras Extras) {
  Json.attribute("check", One.Check);
  writeLocated(What, One.Where, One.Message, Json);
  Json.attribute("impact", impactName(One.Level));
  Json.attribute("fix", fixName(One.Remedy));
  if (One.Remedy && !One.Remedy->isSafe())
    Json.attribute("unsafe_because", validText(One.Remedy->Doubt));
  Json.attribute("allocations", One.Cost.Allocations);
  Json.attribute("bytes", One.Cost.Bytes);
  Json.attributeArray("notes", [&] {
    for (const Note &Step : One.Notes)
      Json.object([&] {
        writeLocated(What, Step.Where, Step.Message, Json);
        if (Extras.OfNote)
          Extras.OfNote(One, Step);
      });
  });
  if (Extras.OfFinding)
    Extras.OfFinding(One);
}

void writeJsonAttributes(const Results &What, json::OStream &Json, JsonExtras Extras) {
  Json.attribute("version", 1);
  Json.attributeArray("findings", [&] {
    for (const Finding &One : What.Findings)
      Json.object([&] { writeFinding(What, One, Json, Extras); });
  });
  Json.attribute("files", json::Object{{"analysed", What.Files.Analysed},
                                       {"cached", What.Files.Cached},
                                       {"failed", What.Files.Failed}});
  Json.attributeArray("left_out", [&] {
    for (const Omission &One : What.Omitted)
      Json.value(
          json::Object{{"file", validText(What.Text.shownPath(One.File))}, {"reason", One.Reason}});
  });
  Json.attribute("literals", json::Object{{"ascii", What.Literals.Ascii},
                                          {"latin1", What.Literals.Latin1},
                                          {"wider", What.Literals.Wider},
                                          {"bytes", What.Literals.Bytes},
                                          {"savable_bytes", What.Literals.SavableBytes}});
}

void writeJson(const Results &What, raw_ostream &Out) {
  json::OStream Json(Out, 2);
  Json.object([&] { writeJsonAttributes(What, Json); });
  Out << '\n';
}

} // namespace stringent
