#include "tool/report/Report.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace stringent {

static std::string pathOf(const Results &What, const std::string &File, JsonExtras Extras) {
  return validText(Extras.FromRoot ? File : What.Text.shownPath(File));
}

static void writeLocated(const Results &What, JsonExtras Extras, const Place &Where,
                         StringRef Message, json::OStream &Json) {
  Json.attribute("file", pathOf(What, Where.File, Extras));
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
  writeLocated(What, Extras, One.Where, One.Message, Json);
  Json.attribute("impact", impactName(One.Level));
  Json.attribute("fix", fixName(One.Remedy));
  if (One.Remedy && !One.Remedy->isSafe())
    Json.attribute("unsafe_because", validText(One.Remedy->Doubt));
  Json.attribute("cause", utohexstr(causeOf(One), /*LowerCase=*/true, 16));
  if (What.IsProfiled)
    Json.attribute("runs", One.Runs ? json::Value(*One.Runs) : nullptr);
  Json.attribute("allocations", One.Cost.Allocations);
  Json.attribute("bytes", One.Cost.Bytes);
  Json.attributeArray("notes", [&] {
    for (const Note &Step : One.Notes)
      Json.object([&] {
        writeLocated(What, Extras, Step.Where, Step.Message, Json);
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
  Json.attributeObject("hidden", [&] {
    Json.attribute("known", What.Baselined);
    for (const Impact Level : {Impact::Low, Impact::Medium})
      Json.attribute(impactName(Level), What.Hidden.contains(Level) ? What.Hidden.at(Level) : 0);
  });
  Json.attributeArray("failures", [&] {
    for (const FailedSource &One : What.Failures)
      Json.value(
          json::Object{{"file", pathOf(What, One.File, Extras)}, {"error", validText(One.Error)}});
  });
  Json.attributeArray("left_out", [&] {
    for (const Omission &One : What.Omitted)
      Json.value(json::Object{{"file", pathOf(What, One.File, Extras)}, {"reason", One.Reason}});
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
