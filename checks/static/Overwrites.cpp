#include "checks/static/Overwrites.h"

namespace stringent {

namespace {

/// How a call comes to write the storage.
struct Overwrite {
  Impact Level = Impact::High;
  CallGraph::Chain Steps;
};

} // namespace

static std::optional<Overwrite> overwriteBy(const IsOverwritten::Threat &Second, StaticResult First,
                                            Program &Facts) {
  // In a large program, a long enough chain of calls leads from anywhere to anywhere.
  constexpr Flags<Circumstance> Seldom = Circumstance::OnFailure | Circumstance::Once;
  constexpr Route Always{.Last = Link::Writes,
                         .Avoids = Seldom | Circumstance::Conditional,
                         .LastAvoids = Seldom,
                         .MaxLength = 6};
  constexpr Route Sometimes{
      .Last = Link::Writes, .Avoids = Seldom, .LastAvoids = Seldom, .MaxLength = 3};
  if (Second.Callee == 0)
    return llvm::is_contained(Second.Writes, First.Storage) ? std::optional(Overwrite())
                                                            : std::nullopt;
  const Node<Buffer> Result = Node<Buffer>::of(Second.Callee, part::Result);
  CallGraph::Chain Steps = Facts.calls().chain(Second.Callee, First.Storage, Always);
  if (!Steps.empty())
    return Overwrite{Impact::High, Steps};
  if (llvm::is_contained(Facts.details(Result, Buffer::Refilled), First.detail()))
    return Overwrite();
  if (llvm::is_contained(Facts.details(Result, Buffer::LastResort), First.detail()))
    return Second.IsBeside && !Second.IsSteered ? std::optional(Overwrite{Impact::Low})
                                                : std::nullopt;
  Steps = Facts.calls().chain(Second.Callee, First.Storage, Sometimes);
  return Steps.empty() || Second.IsSteered ? std::nullopt
                                           : std::optional(Overwrite{Impact::Medium, Steps});
}

/// How much the evidence allows, apart from the way to the write.
static Impact ceilingFor(const IsOverwritten::Threat &Second, Node<Buffer> Result, Program &Facts) {
  if (Second.HasSameInput)
    return Impact::Low;
  if (Second.IsBeside)
    return Impact::High;
  // It takes two calls that both need the buffer, and nothing shows that they do.
  if (Result && Facts.has(Result, Buffer::Bypassed))
    return Second.IsGivenResult ? Impact::Low : Impact::Medium;
  // Of all the targets of a pointer or a virtual call, one is enough for a finding.
  const bool IsDispatched = Result && Facts.symbols().definitionsOf(Result.symbol()).empty();
  return Second.IsOnTheWay && !IsDispatched ? Impact::High : Impact::Medium;
}

bool IsOverwritten::decide(Ruling &Verdict) const {
  constexpr unsigned Many = 1U << 12;
  Program &Facts = Verdict.Facts;
  constexpr Flags<Buffer> Shared = Buffer::Refilled | Buffer::LastResort;
  const auto Details =
      Result ? Facts.details(Result, Shared) : llvm::SmallVector<std::uint64_t>{Modelled.detail()};
  std::optional<Ruling> Worst;
  for (const std::uint64_t Detail : Details) {
    const StaticResult First = StaticResult::from(Detail);
    const bool IsLastResort =
        Result && !llvm::is_contained(Facts.details(Result, Buffer::Refilled), Detail);
    unsigned Turns = 0;
    for (const Threat &Second : Threats) {
      const std::optional<Overwrite> Way =
          IsLastResort && !Second.IsBeside ? std::nullopt : overwriteBy(Second, First, Facts);
      if (!Way)
        continue;
      const auto Repeats = [](const CallGraph::Arc *Step) {
        return Step->What.has(AnyCall) && Step->When.has(Circumstance::InLoop);
      };
      Turns += llvm::any_of(Way->Steps, Repeats) ? Many : Second.Times;
      const Impact Level =
          IsLastResort ? Impact::Low : std::min(Way->Level, ceilingFor(Second, Result, Facts));
      if (Verdict.exempt("the function takes turns with several buffers",
                         First.Slots > 1 && Turns < First.Slots) ||
          (Worst && Worst->Result.Level >= Level))
        continue;
      Worst.emplace(Facts, Verdict.Source, Verdict.Result);
      const Note Culprit = Verdict.Source.noteOf(Second.Where);
      Worst->Result.Where = Worst->Result.Notes.back().Where = Culprit.Where;
      Worst->Result.Message.insert(0, Culprit.Message);
      Worst->Result.Level = Level;
      if (Result)
        Worst->show(Result, Shared, Detail);
      if (Worst->Result.Notes.size() > 1 && !Way->Steps.empty() &&
          Facts.symbols().resolve(Second.Callee) != Facts.symbols().resolve(Result.symbol()))
        Worst->show(Way->Steps);
      Worst->show(Verdict.Source.noteOf(Second.Use));
    }
  }
  if (Worst)
    Verdict.Result = std::move(Worst->Result);
  else if (Verdict.silence().empty())
    Verdict.lacks(Details.empty() ? "that the result lies in static storage"
                                  : "a call that overwrites the result while it is in use",
                  true);
  return Worst.has_value();
}

} // namespace stringent
