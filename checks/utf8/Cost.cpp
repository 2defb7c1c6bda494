// Infers from a function's body whether it walks to an offset in a string, or scans all of it.

#include "checks/analysis/Flow.h"
#include "checks/analysis/Loops.h"
#include "checks/analysis/Passes.h"
#include "checks/analysis/Strings.h"
#include "checks/utf8/Bounds.h"

#include <set>

namespace stringent {
namespace {

class CostInference : ParameterTracer {
public:
  CostInference(Unit &U, const Body &Code) : ParameterTracer(Code), U(U) {}

  void run() {
    const bool Decodes = recordDecoding();
    const auto *Method = dyn_cast<CXXMethodDecl>(Code.owner());
    const auto HoldsText = [&](const ParmVarDecl *One) {
      return holdsText(U, One->getType()) || U.Models.of(One->getType()).empty();
    };
    if (isa<CXXConstructorDecl>(Code.owner()) ||
        (!Method && llvm::none_of(Parameters, HoldsText)) || remembers())
      return;
    // A large function works on the text; it does not merely find a place in it.
    constexpr std::size_t Large = 1200;
    if (Code.nodes().size() > Large)
      return;
    for (const Call &One : Code.calls())
      inherit(One);
    for (const Loop &Repeat : loopsIn(Code))
      if (const auto String = stringRead(Repeat); String && !compares(Repeat))
        classify(Repeat, *String, Decodes);
  }

private:
  Key costOf(int String) { return U.node(Question::Cost, Code.owner(), String); }

  /// Only small functions decode one character; a parser's masks say nothing of what it returns.
  bool recordDecoding() {
    const bool Direct = llvm::any_of(Code.nodes(), [&](const Stmt *S) { return decodes(Code, S); });
    if (Direct)
      U.fact(U.node(Question::Decodes, Code.owner()), Yes);
    constexpr std::size_t FewCalls = 6;
    if (!Direct && Code.calls().size() <= FewCalls)
      for (const Call &One : Code.calls())
        if (mayDecode(One))
          U.flow({U.node(Question::Decodes, One.Callee), U.node(Question::Decodes, Code.owner()),
                  Yes});
    return Direct;
  }

  /// The first argument that is a byte, a cursor or a string, as against a context; or null.
  static const Expr *textArgument(const Call &One) {
    const auto *Found = llvm::find_if(One.Arguments, [](const Expr *Argument) {
      const QualType Type = bare(Argument)->getType();
      return Type->isAnyCharacterType() || isCharacters(Type) ||
             (Type->isPointerType() && isCharacters(Type->getPointeeType())) ||
             (Type->isRecordType() && Argument->isGLValue());
    });
    return Found == One.Arguments.end() ? nullptr : *Found;
  }

  static bool mayDecode(const Call &One) { return One.summarised() && textArgument(One); }

  /// Whether it keeps a position or a length for the next call.
  bool remembers() const {
    return llvm::any_of(Code.nodes(), [&](const Stmt *S) {
      const Assignment Change = assignmentOf(S);
      const ValueDecl *Kept = Change ? namedBy(Change.Target) : nullptr;
      return Kept && !isAutomatic(Kept) &&
             Code.references(Kept).size() > Code.changes(Kept).size() &&
             !isAutomatic(storageOf(Change.Target));
    });
  }

  /// A wrapper costs what it calls.
  void inherit(const Call &One) {
    if (One.Callee == Code.owner() || (One->empty() && !One.summarised()))
      return;
    for (int Number = Receiver; Number < std::min(One.size(), cost::MaxArguments); ++Number) {
      const Expr *Argument = One.argument(Number);
      const bool Walks = One->number(Trait::Walks) == Number;
      const bool Scans = One->number(Trait::Scans) == Number;
      if (!Argument || !(Walks || Scans || (One.summarised() && holdsText(U, Argument->getType()))))
        continue;
      const auto String = sourceOf(Argument);
      if (!String ||
          (*String != Receiver && !Code.changes(Parameters[*String]).empty() && One.summarised()))
        continue;
      const auto Pass = [&](LabelSet Theirs, LabelSet Ours, bool Modelled) {
        if (!Modelled && !One.summarised())
          return;
        const Evidence Why =
            U.because(One.Site, quoted(Code.owner()) + " hands the string to " + One.name() +
                                    (Modelled ? ", which starts from its first byte" : ""));
        if (Modelled)
          U.fact(costOf(*String), Ours, 0, Why);
        else
          U.flow({.From = U.node(Question::Cost, One.Callee, Number),
                  .To = costOf(*String),
                  .Kinds = Theirs,
                  .Becomes = Ours,
                  .Why = Why});
      };
      const Expr *Limit = One.argument(Trait::Limit);
      if (!guardOf(Code, One.Site) && returnsNumber())
        Pass(cost::Scans, cost::Scans,
             Scans && (!Limit || integerValue(Limit, U.Context).value_or(0) < 0));
      for (int Other = 0; Other < std::min(One.size(), cost::MaxArguments); ++Other)
        if (const auto Amount = Other != Number ? amountOf(One.argument(Other)) : std::nullopt) {
          Pass(cost::walksTo(Other), cost::walksTo(*Amount),
               Walks && One->lists(Trait::Offset, Other) && !One->has(Trait::Remembers));
          Pass(cost::scansTo(Other), cost::scansTo(*Amount),
               Scans && One->number(Trait::Limit) == Other);
        }
    }
  }

  /// A function that makes something of all the text must read it; only a measure can be kept.
  bool returnsNumber() const {
    const auto *Method = dyn_cast<ObjCMethodDecl>(Code.owner());
    const QualType Type = Method ? Method->getReturnType() : Code.function()->getReturnType();
    constexpr std::size_t Small = 150;
    return Type->isIntegerType() && Code.nodes().size() < Small;
  }

  /// The parameter whose bytes the loop goes through.
  std::optional<int> stringRead(const Loop &Repeat) const {
    if (Repeat.range())
      return holdsText(U, stringOf(Code, Repeat.range())->getType()) ? sourceOf(Repeat.range())
                                                                     : std::nullopt;
    for (const Expr *E : Code.all<Expr>(Repeat.statement())) {
      const Expr *From = E->getType()->isAnyCharacterType() && E->isGLValue() && E == bare(E)
                             ? innerOf(E)
                             : nullptr;
      const Call *Made = Code.callAt(E);
      if (!From && Made && (mayDecode(*Made) || (*Made)->has(Trait::Decodes)))
        From = textArgument(*Made);
      while (From && innerOf(From))
        From = innerOf(From);
      if (const auto String = From ? sourceOf(From) : std::nullopt)
        return String;
    }
    return std::nullopt;
  }

  void classify(const Loop &Repeat, int String, bool FunctionDecodes) {
    const auto Around = loopsAround(Code, Repeat.statement());
    if (!Around.empty() && !Around.front().isRecursion())
      return;
    const Bounds Found = boundsOf(*this, Repeat, String);
    const Stmt *Where = Repeat.isRecursion() ? Repeat.driver()->Site : Repeat.statement();
    const bool Decodes =
        FunctionDecodes && llvm::any_of(Code.within(Repeat.statement()),
                                        [&](const Stmt *S) { return decodes(Code, S); });
    LabelSet Kind = cost::Scans;
    StringRef Action = " goes through the whole string here";
    if (Found.Characters && !Found.StartsPartWay) {
      Kind = cost::walksTo(*Found.Characters);
      Action = " walks from the first byte to the offset here";
    } else if (Found.Characters || (Found.Searches && !Repeat.isRecursion()) || !returnsNumber() ||
               !counts(Repeat) || Found.StartsPartWay ||
               (!Found.Bytes && !Found.Ends && !Repeat.range())) {
      return;
    } else if (Found.Bytes) {
      Kind = cost::scansTo(*Found.Bytes);
      Action = " counts from the first byte here";
    }
    const Evidence Why = U.because(Where, quoted(Code.owner()) + Action);
    const bool IsStrlen = Kind == cost::Scans && !Repeat.driver() && !Repeat.range() &&
                          Code.callsWithin(Repeat.statement()).empty() &&
                          Code.all<IfStmt>(Repeat.statement()).empty() &&
                          Code.all<CompoundAssignOperator>(Repeat.statement()).empty();
    if (Decodes || IsStrlen)
      return U.fact(costOf(String), Kind, 0, Why);
    for (const Call &One : Code.callsWithin(Repeat.statement()))
      if (mayDecode(One) && &One != Repeat.driver())
        U.flow({.From = U.node(Question::Decodes, One.Callee),
                .To = costOf(String),
                .Kinds = Yes,
                .Becomes = Kind,
                .Why = Why});
  }

  /// Whether it moves through two strings that it only reads, and so stops where they differ.
  bool compares(const Loop &Repeat) const {
    std::set<int> Strings;
    for (const DeclRefExpr *Use : Code.all<DeclRefExpr>(Repeat.statement())) {
      const auto String = isCharacters(Use->getType()) ? sourceOf(Use) : std::nullopt;
      if (String && *String != Receiver && isCharacters(Parameters[*String]->getType()) &&
          isConstObject(elementOf(Parameters[*String]->getType(), U.Context), U.Context) &&
          Repeat.varies(Use))
        Strings.insert(*String);
    }
    return Strings.size() > 1;
  }

  /// Whether the loop does little but count.
  bool counts(const Loop &Repeat) const {
    return llvm::none_of(Code.within(Repeat.statement()), [](const Stmt *S) {
      const Assignment Change = assignmentOf(S);
      return Change && !namedBy(Change.Target);
    });
  }

  Unit &U;
};

} // namespace

void summariseCost(Unit &U, const Body &Code) { CostInference(U, Code).run(); }

} // namespace stringent
