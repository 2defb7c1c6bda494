// A result in static storage is overwritten while it is still in use.
#include "checks/core/Matchers.h"
#include "checks/semantic/Loops.h"
#include "checks/semantic/Values.h"
#include "checks/static/HeldResult.h"
#include "checks/static/Overwrites.h"
#include "checks/static/OwnBuffer.h"

namespace stringent {

static constexpr Flags<Buffer> Shared = Buffer::Refilled | Buffer::LastResort;

/// Whether the call is worth following, although only the whole program may know what it returns.
static bool mayReturnBuffer(const Call &Maker, Suspect &Case) {
  if (!Maker.isOwn())
    return staticResultOf(Maker).has_value();
  const QualType Type = Maker.Site->getType();
  const RecordDecl *Record =
      Type->isPointerType() ? Type->getPointeeType()->getAsRecordDecl() : nullptr;
  const bool IsDefined = Maker.isDirect() && Maker.Callee->hasBody();
  const bool MayBeScratch = Maker.Site->isLValue()
                                ? Case.U.kindOf(Type) == Kind::String
                                : isCharacters(Type) || Case.U.kindOf(Type) == Kind::View ||
                                      (Record && (IsDefined || Case.U.Models.owns(Record)));
  return MayBeScratch && !Maker.isConstruction() && (Maker.size() != 0 || Maker.Object) &&
         !Case.Out.rulesOut(Case.Out.node<Buffer>(Case.Code, Maker, part::Result), Shared);
}

/// Whether all that the second call is given, the first was given too.
static bool hasSameInput(Function &Code, const Call &First, const Call &Second) {
  const auto Input = [](const Expr *Operand) {
    return addressedBy(Operand) ? addressedBy(Operand) : Operand;
  };
  // Two readings of a clock, one just after the other, are as good as equal.
  const auto AreReadings = [&](const Expr *A, const Expr *B) {
    const auto ReadingOf = [&](const Expr *Name) {
      const Call *Reader =
          isLocal(variableOf(Name)) ? Code.callOf(variableOf(Name)->getInit()) : nullptr;
      const auto IsNull = [&](const Expr *Argument) { return isNull(Argument, Code.context()); };
      return Reader && Reader->isLibrary() && !Reader->Object && Reader->size() == 1 &&
                     IsNull(Reader->Arguments.front()) &&
                     Code.references(variableOf(Name)).size() == 1
                 ? Reader->Callee
                 : nullptr;
    };
    return ReadingOf(A) && ReadingOf(A) == ReadingOf(B);
  };
  const auto AreAlike = [&](const Expr *A, const Expr *B) {
    return Code.values().areEqual(A, B) || AreReadings(A, B);
  };
  const auto IsShared = [&](int Number) {
    return llvm::any_of(First.operands(), [&](int Earlier) {
      return First.argument(Earlier) && Second.argument(Number) &&
             (First.Callee != Second.Callee || Earlier == Number) &&
             AreAlike(Input(First.argument(Earlier)), Input(Second.argument(Number)));
    });
  };
  // A stream, or a cursor that the callee may move, gives something else each time.
  const auto MovesOn = [&](const Expr *Argument) {
    const QualType Type = Argument->getType();
    const QualType Target = Type->isPointerType() ? Type->getPointeeType() : Type;
    return Code.unit().Models.of(Target).has(Trait::Unbounded) ||
           Code.kindOf(Target) == Kind::Stream ||
           (givesWriteAccess(Type) && Target->isPointerType() && isCharacters(Target) &&
            addressedBy(Argument));
  };
  const auto IsEdited = [&](const Expr *Argument) {
    const Path *Whole = Code.paths().of(Input(Argument));
    return Whole && llvm::any_of(Code.paths().changes(), [&](const Change &Edit) {
             return Code.spend() && Edit.How != Change::Kind::Lend && !Edit.Declares &&
                    Edit.Target->startsWith(*Whole) &&
                    Code.indexOf(Edit.Site) > Code.indexOf(First.Site) &&
                    Code.indexOf(Edit.Site) < Code.indexOf(Second.Site) &&
                    !Code.contains(Edit.Site, Second.Site) && !Code.contains(First.Site, Edit.Site);
           });
  };
  return !Second.operands().empty() && llvm::all_of(Second.operands(), IsShared) &&
         llvm::none_of(Second.Arguments, IsEdited) &&
         (!Second.isOwn() || llvm::none_of(Second.Arguments, MovesOn));
}

static bool mayOverwrite(Function &Code, const Call &First, const Call &Second) {
  if (const Expr *Stream = First.argument(Trait::BufferOf))
    return Second.Callee == First.Callee &&
           isSame(Stream, Second.argument(Trait::BufferOf), Code.context());
  if (Second.isOwn())
    return !(Second.function() && Second.function()->isTrivial());
  const auto Written = buffersWrittenBy(Second);
  return First.isOwn() ? !Written.empty()
                       : llvm::is_contained(Written, staticResultOf(First)->Storage);
}

static IsOverwritten::Threat threatOf(const Call &Second, Suspect &Case) {
  IsOverwritten::Threat Result{.Where = Case.Out.because(Second.Site, Second.name())};
  Result.IsSteered = isSteered(Second);
  if (Second.isOwn())
    Result.Callee = Case.Out.calleeOf(Case.Code, Second);
  else if (Second.has(Trait::BufferOf))
    Result.Writes = {staticResultOf(Second)->Storage};
  else
    llvm::append_range(Result.Writes, buffersWrittenBy(Second));
  return Result;
}

static void reportFiled(const Call &Maker, const Expr *Store, Suspect &Case) {
  Report Draft =
      Case.report(Maker.Site, Impact::High,
                  "the static result of " + Maker.name() +
                      " is kept in one of many places, so all of them show the last call's value");
  if (Maker.isOwn()) {
    const Node<Buffer> Result = Case.Out.node<Buffer>(Case.Code, Maker, part::Result);
    Draft.needs("that the result lies in static storage", Result, Buffer::Refilled)
        .unless("only some results lie in static storage", Result, Buffer::Bypassed);
  }
  Draft.note(Store, "only the pointer is stored here").file("store a copy of the text");
}

static void checkResult(const Call &First, Suspect &Case) {
  constexpr std::size_t MaxThreats = 32;
  Function &Code = Case.Code;
  if (Case.lacks("that the result lies in static storage", !mayReturnBuffer(First, Case)))
    return;
  const HeldResult Held = followResult(
      Code, First, [&](const Call &Second) { return mayOverwrite(Code, First, Second); });
  // Of all the callbacks that a collector is ever given, one may well return a static.
  if (Held.Filed && !isa_and_nonnull<ParmVarDecl>(First.Callee))
    return reportFiled(First, Held.Filed, Case);
  IsOverwritten Question{First.isOwn() ? Case.Out.node<Buffer>(Code, First, part::Result)
                                       : Node<Buffer>(),
                         staticResultOf(First).value_or(StaticResult())};
  llvm::SmallDenseMap<const NamedDecl *, unsigned> Repeats;
  for (const auto &[Second, Use, Times] : Held.Interruptions) {
    const bool IsSame =
        Second != &First && hasSameInput(Code, First, *Second) && !Second->has(Trait::Advances);
    // Later calls of one function add nothing, unless they take turns with a ring.
    if (Case.exempt("the same call writes the same result again",
                    IsSame && Second->Callee == First.Callee) ||
        (Second->Callee != First.Callee && Repeats[Second->Callee]++ != 0) ||
        Question.Threats.size() == MaxThreats)
      continue;
    IsOverwritten::Threat &Added = Question.Threats.emplace_back(threatOf(*Second, Case));
    Added.Times = Times;
    // A function that is given the result to change is trusted to leave it as it should be.
    const auto *Given = llvm::find_if(Second->Arguments, [&](const Expr *Argument) {
      return Code.valueOf(Argument) == First.Site;
    });
    Added.IsGivenResult = Second->isOwn() && Given != Second->Arguments.end();
    Added.HasSameInput = IsSame || (Added.IsGivenResult && !isCharacters(First.Site->getType()) &&
                                    Second->mayWrite(*Second->numberOf(*Given)));
    Added.IsBeside = Code.contains(Use, First.Site);
    Added.IsOnTheWay = Added.IsBeside || Code.graph().dominates(Second->Site, Use) ||
                       (Second != &First && Code.graph().dominates(First.Site, Second->Site));
    Added.Use = Case.Out.because(Use, "the first result is used here, after both calls");
  }
  if (Case.lacks("a call that runs while the result is in use", Question.Threats.empty()))
    return;
  Case.report(First.Site, Impact::High,
              " overwrites the static result of an earlier call of " + First.name() +
                  " while that is still in use")
      .note(First.Site, "this result lies in static storage")
      .ask(Question)
      .fix(llvm::is_contained(llvm::map_range(Held.Interruptions, std::mem_fn(&Interruption::By)),
                              &First)
               ? std::nullopt
               : giveOwnBuffer(Code, First))
      .file("copy the first result before the second call, or use a variant that takes a buffer");
}

/// A loop that resumes a hidden scan, as with strtok(NULL, ...), loses its place to a new scan.
static void checkResumption(const Call &Resume, Suspect &Case) {
  Function &Code = Case.Code;
  const Change *Store = isNull(Resume.argument(Trait::Resumes), Code.context())
                            ? Code.values().storeOf(Resume.Site)
                            : nullptr;
  const auto Storage = buffersWrittenBy(Resume);
  Loop &Scan = *Code.loops().around(Resume.Site).front();
  const auto TestsToken = [&](const Guard &Test) {
    return Code.contains(Test.Test, Resume.Site) ||
           Code.mentions(Test.Test, Store->Target->variable());
  };
  if (!Store || Storage.empty() || llvm::none_of(Scan.conditions(), TestsToken))
    return;
  const auto Starts = [&](const Call &Other) {
    return Other.Callee == Resume.Callee && !isNull(Other.argument(Trait::Resumes), Code.context());
  };
  const auto StartsThisPass = [&](const Call &Other) {
    return Starts(Other) && Scan.contains(Other.Site) &&
           Code.graph().dominates(Other.Site, Resume.Site);
  };
  const auto StartsBefore = [&](const Change *Earlier) {
    const Call *Other = Code.callOf(Earlier->Value);
    return Other && Starts(*Other) && !Scan.contains(Other->Site);
  };
  if (Case.exempt("each pass starts a scan of its own",
                  Code.spend(Code.calls().size()) && llvm::any_of(Code.calls(), StartsThisPass) &&
                      llvm::none_of(Code.paths().changesOfShape(*Store->Target), StartsBefore)))
    return;
  IsOverwritten Question{{}, {Storage.front()}};
  for (const Stmt *S : Scan.steps()) {
    const Call *Other = Code.spend() ? Code.callAt(S) : nullptr;
    const bool Restarts = Other && Starts(*Other);
    // One that starts again on the same buffer has put the next line there.
    const auto HasSameBuffer = [&](const Call &Earlier) {
      return Starts(Earlier) && !Scan.contains(Earlier.Site) &&
             isSame(Earlier.argument(Trait::Resumes), Other->argument(Trait::Resumes),
                    Code.context());
    };
    if (Restarts && Code.spend(Code.calls().size()) && llvm::any_of(Code.calls(), HasSameBuffer))
      continue;
    // The loop may start its own next scan.
    const Change *Again = Restarts ? Code.values().storeOf(Other->Site) : nullptr;
    if ((Restarts ? !Again || Again->Target != Store->Target : Other && Other->isOwn()) &&
        Scan.repeats(S)) {
      Question.Threats.push_back(threatOf(*Other, Case));
      Question.Threats.back().Use =
          Case.Out.because(Resume.Site, Resume.name() + " keeps its place in static storage");
    }
  }
  if (!Case.lacks("another scan within the loop", Question.Threats.empty()))
    Case.report(Resume.Site, Impact::High,
                " starts a new scan, so the loop around it loses its place in the first one")
        .ask(Question)
        .file("use the variant that keeps its place in a variable of yours");
}

void registerSharedBuffer(Matchers &M) {
  M.add(expr(anyOf(hasModel(Trait::Buffer), isOwnCall()), isEvaluated()), checkResult);
  M.addRepeated(expr(hasModel(Trait::Resumes)), checkResumption);
}

} // namespace stringent
