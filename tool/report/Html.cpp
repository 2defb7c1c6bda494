#include "tool/report/Diff.h"
#include "tool/report/Report.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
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
  const StringRef Rest = All.substr(Where.Offset).split('\n').first.rtrim();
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
    Diff += unifiedDiff(Text.shownPath(File), Text.text(File), Edits, 1);
  return validText(Diff);
}

void writeHtml(const Report &What, raw_ostream &Out) {
  json::Object Data = toJson(What);
  Data["project"] = validText(sys::path::filename(What.Text.project().root()));
  for (auto [One, Value] : zip(What.Findings, *Data.getArray("findings"))) {
    json::Object &Item = *Value.getAsObject();
    Item["code"] = excerpt(What.Text, One.Where);
    for (auto [Step, Shown] : zip(One.Notes, *Item.getArray("notes")))
      if (Step.Where != One.Where)
        (*Shown.getAsObject())["code"] = excerpt(What.Text, Step.Where);
    if (One.Remedy)
      Item["diff"] = diffOf(What.Text, *One.Remedy);
  }
  // With no '<' in the data, no source text can end the script element.
  const std::string Json = formatv("{0}", json::Value(std::move(Data)));
  Out << asset("markup") << "<style>\n"
      << asset("style") << "</style>\n"
      << R"(<script type="application/json" id="data">)" << join(split(Json, '<'), "\\u003c")
      << "</script>\n<script>\n"
      << asset("script") << "</script>\n";
}

} // namespace stringent
