#include "tool/engine/layers/Recorder.h"

#include "clang/Lex/MacroArgs.h"

using namespace clang;

namespace stringent {

void Recorder::begin(LayerFile &File, const Passage &Text, SourceLocation StartOfFile,
                     bool StartsSection) {
  const std::size_t Index = &Text - File.Parts.passages().data();
  File.Parsed[Index] = true;
  if (StartsSection || !Open) {
    close();
    const SectionId Id = Into.Sections.size();
    Open = &Into.Sections.emplace_back(
        Section{.File = &File, .Layer = Into.Depth, .Around = Braces.enclosure()});
    DepthBefore = Braces.Lowest = Braces.Open.size();
    File.SectionsAt[Index].push_back(Id);
    if (!File.inProject())
      Into.ByText[Text.Hash].push_back(Id);
  }
  Open->InProject |= File.inProject();
  Open->Readings.push_back({.Text = &Text});
  ++Readings;
  Parentheses = std::max(0, Parentheses + Text.Parentheses);
  Into.Spans.push_back({StartOfFile.getLocWithOffset(static_cast<int>(Text.Begin)),
                        StartOfFile.getLocWithOffset(static_cast<int>(Text.End)),
                        static_cast<SectionId>(Into.Sections.size() - 1)});
}

void Recorder::close() {
  if (!Open)
    return;
  Open->Closes = DepthBefore - Braces.Lowest;
  llvm::append_range(Open->Opens, llvm::drop_begin(Braces.Open, Braces.Lowest));
  Open = nullptr;
}

MacroState &Recorder::stateOf(const IdentifierInfo *Name) {
  std::vector<MacroState> &Names = Open->Readings.back().Names;
  auto &[Reading, Place] = Noted[Name];
  if (std::exchange(Reading, Readings) != Readings) {
    Place = Names.size();
    Names.push_back({Name, PP.getMacroInfo(Name)});
  }
  return Names[Place];
}

void Recorder::noteName(const IdentifierInfo *Name) {
  if (Name)
    stateOf(Name).Called = true;
}

void Recorder::noteToken(const Token &Next) {
  const IdentifierInfo *Name = Next.isAnnotation() ? nullptr : Next.getIdentifierInfo();
  if (Open && Name)
    stateOf(Name);
  if (Open && Next.is(tok::l_paren))
    noteName(LastName);
  LastName = Name;
}

void Recorder::noteExpansion(const IdentifierInfo *Name, const MacroInfo &Macro,
                             const MacroArgs *Arguments) {
  if (!Open)
    return;
  if (Reading &Current = Open->Readings.back();
      Macro.isBuiltinMacro() && Name->isStr("__COUNTER__") && Current.Counts++ == 0)
    Current.Counter = PP.getCounterValue();
  // A name that is pasted or quoted never shows among the tokens.
  for (unsigned Number = 0; Arguments && Number < Macro.getNumParams(); ++Number)
    for (const Token *Part = Arguments->getUnexpArgument(Number); Part->isNot(tok::eof); ++Part)
      noteName(Part->isAnnotation() ? nullptr : Part->getIdentifierInfo());
  if (std::exchange(stateOf(Name).Expanded, true))
    return;
  const ArrayRef<Token> Body = Macro.tokens();
  for (const auto &[At, Part] : llvm::enumerate(Body)) {
    const IdentifierInfo *Inner = Part.getIdentifierInfo();
    // The start of a pasted name, as in `_##Type`, is never called, so gettext's `_` leaves it be.
    if (Inner && Macro.getParameterNum(Inner) < 0)
      stateOf(Inner).Called |= At + 1 == Body.size() || Body[At + 1].isNot(tok::hashhash);
  }
}

void Recorder::noteEffect() {
  if (Open)
    Open->HasEffects = true;
}

} // namespace stringent
