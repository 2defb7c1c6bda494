#include "checks/core/Catalogue.h"
#include "checks/support/Files.h"
#include "tool/report/Baseline.h"
#include "tool/report/Diff.h"
#include "tool/report/Report.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace stringent {

static StringRef asset(StringRef Name) {
  static const std::map<StringRef, StringRef> Assets{
#include "PageAssets.inc"
  };
  return Assets.at(Name);
}

/// The statement around a place, as the text before it, its own text and the text after it. Where
/// any is cut short, an ellipsis says so.
static json::Array excerpt(Sources &Text, const Place &Where) {
  constexpr std::size_t Longest = 1200;
  const StringRef All = Text.text(Where.File);
  const Extent Whole = Text.statementAround(Where);
  const StringRef Above = withoutMark(All.take_front(Whole.Offset));
  const StringRef Below = All.substr(Whole.Offset + Whole.Length);
  const auto IsInCharacter = [](unsigned char Byte) { return (Byte & 0xC0) == 0x80; };
  const auto WholeCharacters = [&](StringRef Part) {
    while (!Part.empty() && Part.end() != All.end() && IsInCharacter(*Part.end()))
      Part = Part.drop_back();
    return validText(Part.drop_while(IsInCharacter));
  };
  const auto Cut = [](bool IsCut) { return IsCut ? " … " : ""; };
  const StringRef Marked = All.substr(Where.Offset, Where.Length);
  return json::Array{
      Cut(!Above.empty() && !Above.ends_with("\n")) +
          WholeCharacters(All.slice(Whole.Offset, Where.Offset)),
      WholeCharacters(Marked.take_front(Longest)) + Cut(Marked.size() > Longest),
      WholeCharacters(All.slice(Where.Offset + Where.Length, Whole.Offset + Whole.Length).rtrim()) +
          Cut(!Below.empty() && !Below.starts_with("\n"))};
}

static std::string diffOf(Sources &Text, const Fix &Remedy) {
  std::map<std::string, std::vector<Edit>> ByFile;
  for (const Edit &One : Remedy.Edits)
    ByFile[One.File].push_back(One);
  std::string Diff;
  for (const auto &[File, Edits] : ByFile)
    Diff += unifiedDiff(File, Text.text(File), Edits, 1,
                        Text.position(File, Edits.front().Offset).Line);
  return validText(Diff);
}

namespace {

/// With no '<' in the data, no source text can end the script element.
class ScriptData : public raw_ostream {
public:
  explicit ScriptData(raw_ostream &Page) : raw_ostream(/*unbuffered=*/true), Page(Page) {}

private:
  void write_impl(const char *Bytes, std::size_t Size) override {
    interleave(split(StringRef(Bytes, Size), '<'), Page, "\\u003c");
  }
  std::uint64_t current_pos() const override { return Page.tell(); }

  raw_ostream &Page;
};

} // namespace

void writeHtml(const Results &What, raw_ostream &Out) {
  Out << asset("markup") << "<style>\n"
      << asset("style") << "</style>\n"
      << R"(<script type="application/json" id="data">)";
  ScriptData Data(Out);
  json::OStream Json(Data);
  const std::vector<std::string> Prints = fingerprints(What.Findings, What.Text);
  std::map<StringRef, const CatalogueEntry *> Checks;
  const auto OfFinding = [&](const Finding &One) {
    constexpr std::size_t ShortPrint = 12;
    Checks[One.Check] = findCheck(One.Check);
    Json.attribute("id", Prints[&One - What.Findings.data()].substr(0, ShortPrint));
    // A namespace with no name leaves a gap.
    SmallVector<StringRef> Names;
    StringRef(One.Scope).split(Names, "::", -1, /*KeepEmpty=*/false);
    Json.attribute("scope", validText(join(Names, "::")));
    Json.attribute("code", excerpt(What.Text, One.Where));
    if (One.Remedy) {
      Json.attribute("remedy", validText(One.Remedy->Title));
      Json.attribute("diff", diffOf(What.Text, *One.Remedy));
    }
  };
  const auto OfNote = [&](const Finding &One, const Note &Step) {
    if (Step.Where.File != One.Where.File || Step.Where.Line != One.Where.Line)
      Json.attribute("code", excerpt(What.Text, Step.Where));
  };
  Json.object([&] {
    Json.attribute("project", validText(sys::path::filename(What.Text.project().root())));
    writeJsonAttributes(What, Json, {OfFinding, OfNote, /*FromRoot=*/true});
    Json.attributeObject("checks", [&] {
      for (const auto &[Name, Entry] : Checks)
        Json.attribute(Name, json::Object{{"page", Entry->page()},
                                          {"wrong", Entry->Does == Harm::WrongResult},
                                          {"measured", Entry->Does == Harm::Quadratic ||
                                                           Entry->Does == Harm::EachRun}});
    });
  });
  Out << "</script>\n<script>\n"
      << asset("dom") << asset("manual") << asset("view") << asset("overview") << asset("cards")
      << asset("script") << "</script>\n";
}

} // namespace stringent
