// Text that need not be Latin-1 is narrowed to it.
#include "checks/core/Matchers.h"
#include "checks/program/Contents.h"

namespace stringent {

namespace {

struct LosesText {
  Node<Content> Text;
  /// The detail of the Latin1 label that the call gives.
  std::uint64_t Site = 0;

  void transfer(auto &Stream) { Stream(Text, Site); }

  bool decide(Ruling &Verdict) const {
    Program &Facts = Verdict.Facts;
    if (Facts.gets(Text, Content::AnyScript)) {
      Verdict.Result.Message +=
          "text that may be in any script to Latin-1, so other characters are lost";
      return Verdict.show(Text, Content::AnyScript);
    }
    Trail Decoded = Facts.trail(DecodedAsUtf8, Content::Latin1, Site);
    if (Verdict.lacks("that the text can be anything but Latin-1", !Decoded.Found) ||
        Verdict.exempt("the text is ASCII",
                       (Facts.labels(Text) & (Scripts | Content::Unknown)).hasOnly(Content::Ascii)))
      return false;
    Verdict.Result.Message +=
        "text to Latin-1 that is later read as UTF-8, so anything past ASCII is garbled";
    std::vector<Note> &Steps = Decoded.Notes;
    std::erase_if(Steps, [&](const Note &Step) { return Step.Where == Verdict.Result.Where; });
    std::ranges::reverse(Steps);
    return Verdict.show(Steps);
  }
};

} // namespace

static std::optional<FixPlan> encodeAsUtf8(Function &Code, const Call &Narrow) {
  const auto *Method = dyn_cast<CXXMemberCallExpr>(Narrow.Site);
  if (!Method || !Narrow.has(Trait::Instead))
    return std::nullopt;
  return FixPlan(Code, "encode it as UTF-8")
      .replace(SourceRange(Method->getExprLoc()), Narrow.model().text(Trait::Instead))
      .unsafeBecause("whatever reads the bytes must expect UTF-8");
}

static void checkNarrowing(const Call &Narrow, Suspect &Case) {
  const Expr *Text = Narrow.source();
  if (Narrow.model().text(Trait::Gives) != "latin1" || !Text || !namesLatin1(Case.Code, Narrow) ||
      isCharacter(Narrow.Site->getType()))
    return;
  Case.report(Narrow.Site, Impact::High, Narrow.name() + " narrows ")
      .ask(LosesText{Contents(Case.Code, Case.Out).of(Text), Case.Out.siteOf(Narrow.Site)})
      .fix(encodeAsUtf8(Case.Code, Narrow))
      .file("encode it as UTF-8");
}

void registerLossyNarrowing(Matchers &M) {
  M.add(expr(hasModel(Trait::Gives), isEvaluated()), checkNarrowing);
}

} // namespace stringent
