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

/// The line of a place, as the text before it, its own text and the text after it.
static json::Array excerpt(Sources &Text, const Place &Where) {
  constexpr std::size_t Longest = 200;
  const StringRef All = Text.text(Where.File);
  const StringRef Rest = All.substr(Where.Offset, Where.Length + Longest).split('\n').first.rtrim();
  return json::Array{
      validText(
          All.take_front(Where.Offset).take_back(Where.Column - 1).ltrim().take_back(Longest)),
      validText(Rest.take_front(Where.Length).take_front(Longest)),
      validText(Rest.substr(Where.Length, Longest))};
}

static std::string diffOf(Sources &Text, const Fix &Remedy) {
  std::map<std::string, std::vector<Edit>> ByFile;
  for (const Edit &One : Remedy.Edits)
    ByFile[One.File].push_back(One);
  std::string Diff;
  for (const auto &[File, Edits] : ByFile)
    Diff += unifiedDiff(Text.shownPath(File), Text.text(File), Edits, 1,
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
  const auto OfFinding = [&](const Finding &One) {
    Json.attribute("code", excerpt(What.Text, One.Where));
    if (One.Remedy)
      Json.attribute("diff", diffOf(What.Text, *One.Remedy));
  };
  const auto OfNote = [&](const Finding &One, const Note &Step) {
    if (Step.Where != One.Where)
      Json.attribute("code", excerpt(What.Text, Step.Where));
  };
  Json.object([&] {
    Json.attribute("project", validText(sys::path::filename(What.Text.project().root())));
    writeJsonAttributes(What, Json, {OfFinding, OfNote});
  });
  Out << "</script>\n<script>\n" << asset("script") << "</script>\n";
}

} // namespace stringent
