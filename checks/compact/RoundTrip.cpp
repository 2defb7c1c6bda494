#include "checks/analysis/Draft.h"
#include "checks/analysis/Flow.h"

namespace stringent {

static void run(Unit &U, const Body &Code) {
  for (const Call &Narrow : Code.calls()) {
    if (!Narrow->has(Trait::Narrows) || !Narrow.Object)
      continue;
    // A variable in between is fine, if nothing else wants the wide text.
    const VarDecl *Variable = variableOf(Narrow.Object);
    const Call *Widen = Variable && Code.references(Variable).size() != 1
                            ? nullptr
                            : Code.callOf(Code.valueOf(Narrow.Object));
    const Expr *Bytes = Widen ? Widen->argument(Trait::Widens) : nullptr;
    if (!Bytes || as<StringLiteral>(Bytes) ||
        (isa<CXXConstructExpr>(Widen->Site) && !isCharacters(Bytes->getType()) &&
         (Widen->size() != 1 || U.kindOf(Bytes->getType()) != Kind::String ||
          U.Context.hasSameUnqualifiedType(Bytes->getType(), Widen->Site->getType()))))
      continue;
    const Frequency How = frequencyOf(U, Code, Narrow.Site);
    Draft Found(U, Code.owner(), Narrow.Site, How.Level,
                U.describe(Bytes) + " is widened by " + Widen->name() +
                    " and at once narrowed by " + Narrow.name() + ", which copies it twice " +
                    How.Words);
    if (Variable)
      Found.note(Widen->Site, "it is widened here");
    Found.costs(2, 0).advise(
        "use the UTF-8 as it is, unless this is meant to replace malformed bytes");
  }
}

extern const Check RoundTrip{.OnBody = run};

} // namespace stringent
