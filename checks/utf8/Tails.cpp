#include "checks/utf8/Tails.h"

#include "checks/semantic/Strings.h"

namespace stringent {

/// The storage that moves the start of the string along, as in `p` or `s + i`; or null.
static const Path *cursorOf(Function &Code, const Expr *Text, Loop &Repeat) {
  const Expr *Value = Code.valueOf(stringOf(Code, Text));
  const TextPosition Start = positionOf(
      Code,
      Repeat.contains(Value) && !Repeat.motionOf(stringOf(Code, Text)).advances() ? Value : Text);
  const QualType Type = Start.String->getType();
  const bool IsIndexed = Start.Offset && !Repeat.varies(Start.String);
  if (!isCharacters(Type) && !(IsIndexed && isText(Code.unit(), Type)) &&
      !(Type->isRecordType() && Type.isTriviallyCopyableType(Code.context())))
    return nullptr;
  const Path *Cursor = Code.paths().of(IsIndexed ? Start.Offset : Start.String);
  return Cursor && Cursor->Named && Repeat.motionOf(Cursor).advances() ? Cursor : nullptr;
}

/// Whether the cursor then skips what a scan has measured, so that no byte is read twice.
static bool skipsMeasured(Function &Code, const Path &Cursor, Loop &Repeat, const Work &Scan) {
  const auto Measures = [&](const Expr *Part) {
    const Call *Count = Repeat.contains(Part) ? Code.callAt(Part) : nullptr;
    return Count && (Count == Scan.By ? Count->isOwn() || Count->has(Trait::Counts)
                                      : Count->has(Trait::Counts) &&
                                            Code.mentions(Part, cast<ValueDecl>(Cursor.Named)));
  };
  // What another function makes of the measure may be any part of it.
  llvm::SmallPtrSet<const Expr *, 8> Seen;
  llvm::SmallVector<const Expr *> Terms;
  for (const Change *Step : Repeat.changesOfShape(Cursor))
    Terms.push_back(Step->Value);
  while (!Terms.empty())
    for (const Expr *Term : Code.values().sourcesOf(Terms.pop_back_val())) {
      if (Measures(Term) || (namedBy(Term) && Code.paths().of(Term) != &Cursor &&
                             Code.values().dependsOn(Term, Measures)))
        return true;
      if (const auto *Sum = dyn_cast<BinaryOperator>(Term); Sum && Seen.insert(Sum).second)
        Terms.append({Sum->getLHS(), Sum->getRHS()});
      else if (const auto *Element = as<ArraySubscriptExpr>(addressedBy(Term));
               Element && Seen.insert(Term).second)
        Terms.push_back(Element->getIdx());
      else if (const Call *Choice = Code.callAt(Term);
               Choice && Choice->isPure() && Seen.insert(Term).second)
        llvm::append_range(Terms, Choice->Arguments);
    }
  return false;
}

/// Whether a terminator that the loop has written can still be there when the scan runs.
static bool meetsNewTerminator(Function &Code, const Work &Scan, Loop &Repeat) {
  const Path *Scanned = Code.paths().pointee(positionOf(Code, Scan.Text).String);
  const auto Terminates = [&](const Change *Store) {
    if (Store->How == Change::Kind::Set)
      return Store->Value && isCharacter(Store->Value->getType()) && !Store->Target->Named &&
             integerValue(Store->Value, Code.context()) == 0;
    return Store->How != Change::Kind::Step && Store->By != Scan.By && Scanned &&
           Store->Target->Shape == Scanned->Shape;
  };
  const auto Lasts = [&](const Change *Store) {
    bool Reaches = false;
    Code.graph().walkAfter(Store->Site, [&](const Stmt *S) {
      const auto Restores = [&](const Change *Later) {
        return Later->Target == Store->Target && Later->How == Change::Kind::Set &&
               !Terminates(Later);
      };
      Reaches = S == Scan.Site;
      if (Reaches)
        return Walk::Stop;
      return !Repeat.contains(S) || llvm::any_of(Code.paths().changesAt(S), Restores)
                 ? Walk::EndPath
                 : Walk::GoOn;
    });
    return Reaches || Repeat.driver();
  };
  return llvm::any_of(Repeat.steps(), [&](const Stmt *S) {
    return Code.spend() && llvm::any_of(Code.paths().changesAt(S), [&](const Change *Store) {
             return Terminates(Store) && Lasts(Store);
           });
  });
}

/// Whether the cursor stays inside one string, rather than stepping from record to record.
static bool staysInText(Function &Code, const Path &Cursor, Loop &Repeat, const Work &Scan) {
  const Expr *Condition =
      isa<LabelStmt>(Repeat.statement()) ? Repeat.header()->Test : conditionOf(Repeat.statement());
  const bool IsEndless = !Condition || integerValue(Condition, Code.context());
  const auto ReadsText = [&](const Guard &GoesOn) {
    const auto IsRead = [](const Expr *Part) {
      return isCharacter(Part->getType()) || isa<CallExpr>(Part);
    };
    return Code.spend() && Repeat.alwaysRuns(GoesOn.Test) &&
           !Repeat.anyGuard(GoesOn.Test, [](const Guard &) { return true; }) &&
           Code.mentions(GoesOn.Test, cast<ValueDecl>(Cursor.Named)) &&
           llvm::any_of(Code.all<Expr>(GoesOn.Test), IsRead) &&
           (IsEndless || Code.contains(Condition, GoesOn.Test));
  };
  const auto IsWithinText = [&](const Change *Step) {
    const auto ComesFromText = [&](const Expr *Part) {
      return Repeat.contains(Part) && (Part == Scan.Site || decodes(Code, Part));
    };
    return (Step->How == Change::Kind::Step && (!Step->Value || Code.numberOf(Step->Value) == 1)) ||
           Code.values().dependsOn(Step->Value, ComesFromText);
  };
  const auto IsCopy = [&](const Change *Step) {
    const Call *Maker = Code.callOf(Code.valueOf(Step->Value));
    return Maker &&
           (Maker->isOwn() ? Repeat.isRecursion() && givesWriteAccess(Maker->Site->getType())
                           : Maker->returns("fresh") || Maker->has(Trait::Duplicates));
  };
  if (llvm::any_of(Repeat.changesOfShape(Cursor), IsCopy))
    return false;
  return llvm::any_of(Repeat.conditions(), ReadsText) ||
         llvm::all_of(Repeat.changesOfShape(Cursor), IsWithinText);
}

/// As for `if (isdigit(*p) && sscanf(p, ...) == 1) break;`.
static bool endsLoopOnSuccess(Function &Code, const Work &Scan, Loop &Repeat) {
  const Guard *GoesOn = Repeat.conditionAround(Scan.By->Site);
  const Relation Holds = GoesOn ? relationOf(*GoesOn) : Relation();
  return GoesOn && !Scan.Described->has(Trait::Counts) && bare(Holds.Left) == Scan.Site &&
         (Holds.Operator == BO_NE || Holds.Operator == BO_LT) &&
         integerValue(Holds.Right, Code.context()) > 0;
}

bool judgeTail(const Work &Scan, Loop &Repeat, Suspect &Case) {
  Function &Code = Case.Code;
  const Path *Cursor = cursorOf(Code, Scan.Text, Repeat);
  if (Case.lacks("that each pass scans the same text", !Cursor))
    return false;
  const auto TestsNoText = [&](const Guard &Known) {
    return llvm::none_of(Code.all<Expr>(Known.Test),
                         [](const Expr *Part) { return isCharacter(Part->getType()); });
  };
  const bool Skips = skipsMeasured(Code, *Cursor, Repeat, Scan);
  if (Case.exempt("only some passes measure, as for a last piece",
                  !Repeat.alwaysRuns(Scan.Site) && (Repeat.anyGuard(Scan.Site, TestsNoText) ||
                                                    endsLoopOnSuccess(Code, Scan, Repeat))) ||
      Case.exempt("the cursor skips what was measured", Skips && !Scan.If.Of) ||
      Case.exempt("the loop cuts the text into pieces", meetsNewTerminator(Code, Scan, Repeat)) ||
      Case.exempt("the cursor steps from record to record",
                  !staysInText(Code, *Cursor, Repeat, Scan)))
    return false;
  const Expr *String = stringOf(Code, Scan.Text);
  Report Draft =
      reportQuadratic(Case, Scan, Repeat, "rescans the rest of " + Code.describe(String), String);
  // A function that decodes returns the size of one character, not of all that it has scanned.
  if (Skips && Scan.If.Of)
    Draft.needs("that the cursor skips less than was measured",
                Case.Out.node<Cost>(Code, *Scan.By, part::Result), Cost::Decodes);
  Draft.file(Scan.If.Of || Scan.Described->has(Trait::Counts)
                 ? "find the end once, before the loop, and compare the cursor with it"
                 : "use a call that reads no further than it must");
  return true;
}

} // namespace stringent
