#include "tool/cli/Doubts.h"

#include "tool/engine/Outline.h"

#include "clang/Basic/CharInfo.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
namespace scan = clang::dependency_directives_scan;

namespace stringent {

/// Those in comments too.
static std::vector<StringRef> wordsIn(StringRef Text) {
  const auto InWord = [](char Next) { return clang::isAsciiIdentifierContinue(Next); };
  std::vector<StringRef> Words;
  while (!(Text = Text.drop_until(InWord)).empty()) {
    const StringRef Word = Text.take_while(InWord);
    Text = Text.drop_front(Word.size());
    if (!isDigit(Word.front()) && Word != "defined")
      Words.push_back(Word);
  }
  return Words;
}

static bool mentions(StringRef Text, const StringSet<> &Names) {
  return any_of(wordsIn(Text), [&](StringRef Word) { return Names.contains(Word); });
}

void Doubts::addGenerated(const std::string &Name, StringRef Text) {
  Files.insert(sys::path::filename(Name));
  // A setting that is off is written as /* #undef NAME */.
  for (StringRef Last; const StringRef Word : wordsIn(Text))
    if (is_contained({"define", "undef"}, std::exchange(Last, Word)))
      Macros.insert(Word);
}

/// The files that a build's script names, each without directory or extension.
static void addStems(StringRef Script, StringSet<> &Stems) {
  const auto InName = [](char Next) { return isAlnum(Next) || StringRef("_-+.").contains(Next); };
  while (!(Script = Script.drop_until(InName)).empty()) {
    const StringRef Name = Script.take_while(InName);
    Script = Script.drop_front(Name.size());
    if (Name.contains('.'))
      Stems.insert(sys::path::stem(Name));
  }
}

/// The lines of a build's script that depend on a test of one of the options.
static std::vector<StringRef> linesUnder(StringRef Script, const StringSet<> &Options) {
  std::vector<StringRef> Lines;
  std::vector<bool> Open;
  for (const StringRef Line : split(Script, '\n')) {
    const std::string Keyword = Line.ltrim().take_while(isAlpha).lower();
    if (is_contained({"if", "ifeq", "ifneq", "ifdef", "ifndef"}, Keyword))
      Open.push_back(false);
    if (Open.empty())
      continue;
    if (Keyword == "endif" || Keyword == "fi")
      Open.pop_back();
    else if (StringRef(Keyword).starts_with("if") || StringRef(Keyword).starts_with("el"))
      Open.back() = Open.back() || mentions(Line.ltrim().drop_front(Keyword.size()), Options);
    else if (is_contained(Open, true))
      Lines.push_back(Line);
  }
  return Lines;
}

void Doubts::addOptions(StringRef Line) {
  for (const StringRef Word : wordsIn(Line))
    Options.insert(Word.begin() != Line.begin() && Word.begin()[-1] == '-' && Word[0] == 'D'
                       ? Word.drop_front()
                       : Word);
}

void Doubts::addIfNewlyListed(StringRef Source) {
  if (const StringRef Stem = sys::path::stem(Source);
      ListedNow.contains(Stem) && !ListedThen.contains(Stem))
    Files.insert(sys::path::filename(Source));
}

void Doubts::addBuildInput(StringRef Before, StringRef After, ArrayRef<Command> Commands) {
  addStems(Before, ListedThen);
  addStems(After, ListedNow);
  for (const auto &[Ours, Theirs] : {std::pair(Before, After), std::pair(After, Before)}) {
    StringSet<> Kept;
    for (const StringRef Line : split(Theirs, '\n'))
      Kept.insert(Line);
    for (const StringRef Line : split(Ours, '\n'))
      if (!Kept.contains(Line))
        addOptions(Line);
  }
  for (const StringRef Line : linesUnder(After, Options))
    addOptions(Line);
  for (const Command &How : Commands)
    for (const auto &[Flag, Value] : zip(How.Flags, drop_begin(How.Flags)))
      if (const StringRef Name = StringRef(Value).split('=').first;
          Flag == "-D" && Options.contains(Name))
        Macros.insert(Name);
}

bool Doubts::isWhollyInDoubt(StringRef Name) const {
  return Files.contains(sys::path::filename(Name));
}

bool Doubts::spreadThrough(const std::string &Name, StringRef Text) {
  const std::size_t Before = Macros.size() + Files.size();
  auto &Ranges = Regions[Name] = {};
  // For each open #if, where the doubt began, if it has.
  std::vector<std::optional<unsigned>> Open;
  clang::LangOptions Language;
  Language.LineComment = true;
  for (const Outline Parts(Text, Language); const scan::Directive &One : Parts.directives()) {
    if (One.Tokens.size() < 2)
      continue;
    const StringRef Rest = Text.slice(One.Tokens[1].getEnd(), One.Tokens.back().Offset);
    const bool InDoubt =
        isWhollyInDoubt(Name) || any_of(Open, [](auto Start) { return Start.has_value(); });
    if (opensCondition(One))
      Open.emplace_back();
    if (One.Kind == scan::pp_endif && !Open.empty()) {
      if (Open.back())
        Ranges.emplace_back(*Open.back(), One.Tokens.front().Offset);
      Open.pop_back();
    } else if (testsCondition(One) && !Open.empty()) {
      if (!Open.back() && (mentions(Rest, Macros) || mentions(Rest, Options)))
        Open.back() = One.Tokens.front().Offset;
    } else if (includesFile(One) && InDoubt) {
      Files.insert(sys::path::filename(Rest.trim().drop_front().take_until(
          [](char Next) { return Next == '"' || Next == '>'; })));
    } else if (is_contained({scan::pp_define, scan::pp_undef}, One.Kind) &&
               (InDoubt || mentions(Rest, Macros)) && !wordsIn(Rest).empty()) {
      Macros.insert(wordsIn(Rest).front());
    }
  }
  return Macros.size() + Files.size() != Before;
}

void Doubts::spread(ArrayRef<Outcome> Outcomes, Sources &Text) {
  std::set<std::string> Names;
  for (const Outcome &One : Outcomes)
    for (const SeenFile &File : One.files())
      Names.insert(File.Name);
  for (bool Learned = true; std::exchange(Learned, false);)
    for (const std::string &Name : Names)
      Learned |= spreadThrough(Name, Text.text(Name));
}

bool Doubts::overlaps(const std::string &Name, unsigned Offset, unsigned Length) const {
  const auto Ranges = Regions.find(Name);
  return isWhollyInDoubt(Name) ||
         (Ranges != Regions.end() && any_of(Ranges->second, [&](const auto &Range) {
            return Range.first <= Offset + Length && Offset <= Range.second;
          }));
}

bool Doubts::cover(const Finding &One, Sources &Text) const {
  if (Regions.empty())
    return false;
  const std::string &File = One.Where.File;
  return overlaps(File, One.Holder.Offset, One.Holder.Length) ||
         mentions(Text.text(File).substr(One.Holder.Offset, One.Holder.Length), Macros) ||
         any_of(One.Notes, [&](const Note &Step) {
           return overlaps(Step.Where.File, Step.Where.Offset, Step.Where.Length);
         });
}

} // namespace stringent
