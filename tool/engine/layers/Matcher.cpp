#include "tool/engine/layers/Matcher.h"

using namespace clang;

namespace stringent {

const IdentifierInfo *Matcher::changedMacro(const Reading &Then, Redefined Changed) {
  for (const auto &[Name, Before, Expanded, Called] : Then.Names) {
    const MacroInfo *Now = Name == Changed.first ? Changed.second : PP.getMacroInfo(Name);
    const bool StaysAsItIs = !Now || (Now->isFunctionLike() && !Called);
    if (Now == Before || (StaysAsItIs && !Expanded) ||
        (Now && Before && Twins.lookup(Now) == Before))
      continue;
    if (!Now || !Before || Now->isBuiltinMacro() != Before->isBuiltinMacro() ||
        !Now->isIdenticalTo(*Before, PP, /*Syntactically=*/true))
      return Name;
    Twins[Now] = Before;
  }
  if (Then.Counts != 0 && Then.Counter != PP.getCounterValue())
    return PP.getIdentifierInfo("__COUNTER__");
  return nullptr;
}

std::string Matcher::narrow(const LayerFile &File, const Passage &Text, Redefined Changed) {
  const Enclosure Around = Braces.enclosure();
  const IdentifierInfo *Macro = nullptr;
  bool Misplaced = false;
  llvm::erase_if(Candidates, [&](SectionId Id) {
    const Section &One = Known.Sections[Id];
    const Reading &Then = One.Readings[Matched];
    // Findings point into the project's text, so only a library's may stand for its like.
    if (Then.Text != &Text && (One.InProject || File.inProject() || Then.Text->Hash != Text.Hash))
      return true;
    if (One.Around.Namespace != Around.Namespace ||
        (One.InProject && One.Around.InLinkageC != Around.InLinkageC))
      return Misplaced = true;
    const IdentifierInfo *Other = changedMacro(Then, Changed);
    Macro = Other ? Other : Macro;
    return Other != nullptr;
  });
  if (!Candidates.empty())
    return {};
  if (Macro)
    return "has another definition of the macro " + Macro->getName().str();
  return Misplaced ? "is included between other braces" : "is not what the shared headers read";
}

std::optional<Objection> Matcher::pass(const LayerFile &File, const Passage &Text, Moment Now,
                                       Redefined Changed) {
  if (Matched == 0)
    Candidates = File.SectionsAt[&Text - File.Parts.passages().data()];
  std::string Reason = narrow(File, Text, Changed);
  if (!Reason.empty() && Matched == 0 && !File.inProject()) {
    Candidates = Known.ByText.lookup(Text.Hash);
    if (narrow(File, Text, Changed).empty())
      Reason.clear();
  }
  if (!Reason.empty()) {
    const SourceManager &Sources = PP.getSourceManager();
    const unsigned Line = Sources.getLineNumber(Sources.translateFile(File.Entry), Text.Begin);
    Objection Misfit{(File.Entry.getName() + ":" + Twine(Line) + " " + Reason).str(), &File,
                     File.Layer};
    if (Matched == 0 && !File.inProject())
      Misfit.ParseAgain = {File.Number,
                           static_cast<unsigned>(&Text - File.Parts.passages().data())};
    return Misfit;
  }
  PP.setCounterValue(PP.getCounterValue() +
                     Known.Sections[Candidates.front()].Readings[Matched].Counts);
  ++Matched;
  // Text that the layers parsed twice is matched in the same order.
  std::optional<SectionId> Ended;
  for (const SectionId Id : Candidates)
    if (Known.Sections[Id].Readings.size() == Matched && (!Ended || Reached[*Ended] != Never))
      Ended = Id;
  return Ended ? complete(*Ended, Now) : std::nullopt;
}

std::optional<Objection> Matcher::complete(SectionId Id, Moment Now) {
  const Section &One = Known.Sections[Id];
  const auto Refuse = [&](const char *Cause) {
    return Objection{One.File->Entry.getName().str() + Cause, One.File, One.Layer};
  };
  if (One.HasEffects)
    return Refuse(" changes macros from within its text");
  if (One.Closes > Braces.Open.size() ||
      llvm::any_of(llvm::ArrayRef(Braces.Open).take_back(One.Closes), std::mem_fn(&Brace::Parsed)))
    return Refuse(" closes a brace of another file");
  if (One.InProject && Reached[Id] != Never)
    return Refuse(" is included again");
  Matched = 0;
  Reached[Id] = std::min(Reached[Id], Now);
  Braces.Open.pop_back_n(One.Closes);
  for (const Brace &Opened : One.Opens)
    Braces.Open.push_back({Opened.What, Opened.Name, /*Parsed=*/false});
  return std::nullopt;
}

bool Matcher::admitsToken(bool OfLibrary) const {
  return Matched == 0 && llvm::all_of(Braces.Open, [&](const Brace &One) {
           return One.Parsed || (OfLibrary && One.What != Brace::Kind::Namespace);
         });
}

} // namespace stringent
