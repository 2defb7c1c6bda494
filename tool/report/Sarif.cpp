#include "checks/core/Catalogue.h"
#include "checks/support/Version.h"
#include "tool/report/Baseline.h"
#include "tool/report/Report.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace stringent {

using json::Array;
using json::Object;

/// Braces stand for arguments and brackets for links, unless escaped.
static Object message(StringRef Text) {
  std::string Escaped;
  for (const char Next : validText(Text)) {
    if (Next == '{' || Next == '}')
      Escaped += Next;
    else if (Next == '[' || Next == ']' || Next == '\\')
      Escaped += '\\';
    Escaped += Next;
  }
  return Object{{"text", Escaped}};
}

static Object artifact(Sources &Text, const std::string &File) {
  const std::string Path = Text.repositoryPath(File);
  std::string Uri = Path.starts_with('/') ? "file://" : "";
  for (const char Next : Path)
    Uri += isAlnum(Next) || StringRef("/-._~").contains(Next) ? std::string(1, Next)
                                                              : "%" + toHex(StringRef(&Next, 1));
  return Object{{"uri", Uri}};
}

static Object region(Sources &Text, const std::string &File, unsigned Offset, unsigned Length) {
  const Sources::Position Start = Text.position(File, Offset);
  const Sources::Position End = Text.position(File, Offset + Length);
  return Object{{"startLine", Start.Line},
                {"startColumn", Start.Column},
                {"endLine", End.Line},
                {"endColumn", End.Column}};
}

static Object location(Sources &Text, const Place &Where) {
  return Object{{"physicalLocation",
                 Object{{"artifactLocation", artifact(Text, Where.File)},
                        {"region", region(Text, Where.File, Where.Offset, Where.Length)}}}};
}

static Object fix(Sources &Text, const Fix &Remedy) {
  std::map<std::string, Array> ByFile;
  for (const Edit &One : Remedy.Edits)
    ByFile[One.File].push_back(
        Object{{"deletedRegion", region(Text, One.File, One.Offset, One.Length)},
               {"insertedContent", Object{{"text", validText(One.Text)}}}});
  Array Changes;
  for (auto &[File, Replacements] : ByFile)
    Changes.push_back(Object{{"artifactLocation", artifact(Text, File)},
                             {"replacements", std::move(Replacements)}});
  return Object{{"description", message((Remedy.isSafe() ? "" : "unsafe: ") + Remedy.Title)},
                {"artifactChanges", std::move(Changes)},
                {"properties", Object{{"safe", Remedy.isSafe()}}}};
}

static Object result(Sources &Text, const Finding &One, const std::string &Fingerprint) {
  Array Related;
  Array Steps;
  for (const Note &Step : One.Notes) {
    Object Where = location(Text, Step.Where);
    Where["message"] = message(Step.Message);
    Steps.push_back(Object{{"location", Object(Where)}});
    Where["id"] = Related.size() + 1;
    Related.push_back(std::move(Where));
  }
  constexpr std::array Levels{"note", "warning", "error"};
  Object Result{{"ruleId", One.Check},
                {"ruleIndex", findCheck(One.Check) - catalogue().data()},
                {"level", Levels.at(static_cast<std::size_t>(One.Level))},
                {"message", message(One.Message)},
                {"locations", Array{location(Text, One.Where)}},
                {"relatedLocations", std::move(Related)},
                {"partialFingerprints", Object{{"stringent/v1", Fingerprint}}},
                {"properties", Object{{"impact", impactName(One.Level)}}}};
  if (!Steps.empty())
    Result["codeFlows"] =
        Array{Object{{"threadFlows", Array{Object{{"locations", std::move(Steps)}}}}}};
  if (One.Remedy)
    Result["fixes"] = Array{fix(Text, *One.Remedy)};
  return Result;
}

void writeSarif(const Results &What, raw_ostream &Out) {
  Array Rules;
  for (const CatalogueEntry &Entry : catalogue())
    Rules.push_back(
        Object{{"id", Entry.Name},
               {"shortDescription", Object{{"text", Entry.Reports}}},
               {"fullDescription", Object{{"text", "Reports " + Entry.Reports.str() + "."}}},
               {"help", Object{{"text", Entry.page()}, {"markdown", Entry.page()}}},
               {"properties", Object{{"tags", Array{Entry.family()}}}}});
  const std::vector<std::string> Prints = fingerprints(What.Findings, What.Text);
  json::OStream Json(Out, 1);
  const auto WriteRun = [&] {
    Json.attribute("tool", Object{{"driver", Object{{"name", "stringent"},
                                                    {"semanticVersion", version()},
                                                    {"rules", std::move(Rules)}}}});
    Json.attribute("columnKind", "unicodeCodePoints");
    Array Failures;
    for (const FailedSource &One : What.Failures)
      Failures.push_back(Object{
          {"level", "error"},
          {"message",
           message(What.Text.repositoryPath(One.File) + " could not be analysed: " + One.Error)},
          {"locations",
           Array{Object{{"physicalLocation",
                         Object{{"artifactLocation", artifact(What.Text, One.File)}}}}}}});
    Json.attribute("invocations",
                   Array{Object{{"executionSuccessful", What.Failures.empty()},
                                {"toolExecutionNotifications", std::move(Failures)}}});
    // One to a line: indented, a result is mostly blanks.
    Json.attributeArray("results", [&] {
      for (const auto &[One, Print] : zip(What.Findings, Prints))
        Json.rawValue(formatv("{0}", json::Value(result(What.Text, One, Print))).str());
    });
  };
  Json.object([&] {
    Json.attribute("$schema", "https://json.schemastore.org/sarif-2.1.0.json");
    Json.attribute("version", "2.1.0");
    Json.attributeArray("runs", [&] { Json.object(WriteRun); });
  });
  Out << '\n';
}

} // namespace stringent
