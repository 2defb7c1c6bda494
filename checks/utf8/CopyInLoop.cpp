// A loop copies, shifts or searches all of a string for each small step that it takes.
#include "checks/program/Growth.h"
#include "checks/semantic/Constants.h"
#include "checks/semantic/Strings.h"
#include "checks/utf8/LoopFixes.h"

namespace stringent {

/// Whether a loop around the work also adds to the text, which then never holds much.
static bool isAlsoFilled(Function &Code, const Work &Rebuild, const Path &Holder) {
  const auto Fills = [&](const Change *Edit) {
    return Edit->By && Edit->By != Rebuild.By &&
           (Edit->By->has(Trait::Appends) || Edit->By->has(Trait::Unbounded));
  };
  // The read may go through another pointer into the same block.
  const auto ReadsNext = [&](const Call &Reader) {
    return Reader.has(Trait::Unbounded) && Reader.has(Trait::Into) &&
           Rebuild.By->has(Trait::Into) &&
           Code.values().dependsOn(Reader.argument(Trait::Into), [&](const Expr *Part) {
             return namedBy(Part) && Code.paths().of(Part) == Code.paths().of(Rebuild.Text);
           });
  };
  return llvm::any_of(Code.loops().around(Rebuild.Site), [&](Loop *Outer) {
    return llvm::any_of(Code.callsWithin(Outer->statement()), ReadsNext) ||
           llvm::any_of(Code.paths().contentsOf(Holder), [&](const Path *Part) {
             return llvm::any_of(Outer->changesOfShape(*Part), Fills);
           });
  });
}

/// Whether another of the project's functions is given the text in the loop, and may fill it.
static bool isLentToOther(Function &Code, const Work &Rebuild, Loop &Repeat, const Path &Holder) {
  const auto IsOther = [&](const Change *Loan) {
    return Loan->By && Loan->By->Callee != Rebuild.By->Callee && Loan->By->isOwn();
  };
  const auto IsLent = [&](const Path *Part) {
    return llvm::any_of(Repeat.changesOfShape(*Part), IsOther);
  };
  for (const Path *Whole = Holder.Parent; Whole; Whole = Whole->Parent)
    if (IsLent(Whole))
      return true;
  return llvm::any_of(Code.paths().contentsOf(Holder), IsLent);
}

/// Whether the loop goes on only while the character at one end is of some kind.
static bool onlyStrips(Function &Code, const Work &Rebuild, Loop &Repeat, const Path &Holder) {
  const bool TakesFew = Rebuild.By->size() != 0 && Code.numberOf(Rebuild.By->Arguments.back()) > 0;
  return llvm::any_of(Repeat.conditions(), [&](const Guard &GoesOn) {
    const Relation Holds = relationOf(GoesOn);
    const auto IsItsCharacter = [&](const Expr *Part) {
      const Call *Access = Code.callAt(Part);
      if (Access && Access->isOwn() && TakesFew && Part->getType()->isBooleanType())
        return llvm::any_of(Access->Arguments, [&](const Expr *Given) {
          return as<StringLiteral>(stringOf(Code, Given));
        });
      const Expr *String = Access ? Access->Object : innerOf(Part);
      return String &&
             (isCharacter(Part->getType()) || (Access && Access->has(Trait::TestsStart))) &&
             holderOfText(Code, String) == &Holder;
    };
    const bool IsTerminator = Holds.Operator == BO_NE && isCharacter(bare(Holds.Left)->getType());
    return !IsTerminator &&
           (Repeat.alwaysRuns(GoesOn.Test) ||
            Code.contains(conditionOf(Repeat.statement()), GoesOn.Test)) &&
           llvm::any_of(Code.all<Expr>(GoesOn.Test), IsItsCharacter);
  });
}

/// Whether the loop goes on only while the text is shorter than some width.
static bool onlyPads(Function &Code, Loop &Repeat, const Path &Holder) {
  const auto IsLength = [&](const Expr *Side) {
    const Call *Count = Code.callOf(Side);
    return Count && Count->has(Trait::Counts) &&
           holderOfText(Code, Count->Object ? Count->Object : Count->argument(0)) == &Holder;
  };
  return llvm::any_of(Repeat.conditions(), [&](const Guard &GoesOn) {
    const Relation Holds =
        IsLength(relationOf(GoesOn).Left) ? relationOf(GoesOn) : relationOf(GoesOn).mirrored();
    return (Holds.Operator == BO_LT || Holds.Operator == BO_LE) && IsLength(Holds.Left);
  });
}

/// Whether the copy is made only when a test finds the block full, and its size is then multiplied.
static bool growsByFactor(Function &Code, const Work &Rebuild, Loop &Repeat) {
  const auto Multiplies = [&](const Change *Step) {
    return llvm::any_of(Code.all<BinaryOperator>(Step->Site), [](const BinaryOperator *Sum) {
      return llvm::is_contained({BO_Mul, BO_MulAssign, BO_Shl, BO_ShlAssign}, Sum->getOpcode());
    });
  };
  const auto IsRoom = [&](const Expr *Part) {
    const Path *Room =
        Part->isGLValue() && Part->getType()->isIntegerType() ? Code.paths().of(Part) : nullptr;
    return Room && llvm::any_of(Repeat.changesOfShape(*Room), Multiplies);
  };
  return Code.graph().anyGuard(Rebuild.Site, [&](const Guard &Known) {
    return !Repeat.conditionAround(Known.Test) && Code.values().dependsOn(Known.Test, IsRoom);
  });
}

static bool judgeRebuild(const Work &Rebuild, Loop &Repeat, Suspect &Case) {
  Function &Code = Case.Code;
  const Expr *String = positionOf(Code, Rebuild.Text).String;
  const Path *Holder = holderOfText(Code, Rebuild.Text);
  const bool IsReadOnly = Rebuild.If.Label == Cost::Rebuilds &&
                          !Rebuild.By->mayWrite(*Rebuild.By->numberOf(Rebuild.Text));
  if (!Holder || IsReadOnly || Repeat.isRecursion())
    return false;
  if (Case.exempt("each pass starts the text afresh",
                  !isCarriedOver(Code, Holder, Repeat, Rebuild.Site)) ||
      Case.exempt("the text is short", isShort(Code, String) && String->getType()->isArrayType()) ||
      Case.exempt("it is drained as fast as it is filled",
                  shrinks(Rebuild) && isAlsoFilled(Code, Rebuild, *Holder)) ||
      Case.exempt("it only strips a few characters",
                  shrinks(Rebuild) && onlyStrips(Code, Rebuild, Repeat, *Holder)) ||
      Case.exempt("the block grows by a factor", growsByFactor(Code, Rebuild, Repeat)) ||
      Case.exempt("it only pads to a width", onlyPads(Code, Repeat, *Holder)))
    return false;
  const std::string Subject = isText(Case.U, String->getType())
                                  ? Code.describe(String)
                                  : "the text in " + Code.describe(String);
  const bool InPlace =
      Rebuild.By->has(Trait::Shifts) || (shrinks(Rebuild) && Rebuild.By->has(Trait::Into));
  Report Draft = reportQuadratic(Case, Rebuild, Repeat,
                                 (InPlace ? "shifts all of " : "copies all of ") + Subject, String);
  if (Rebuild.If.Label == Cost::Rebuilds && isLentToOther(Code, Rebuild, Repeat, *Holder))
    Draft.unless("it is drained as fast as it is filled", Rebuild.If.Of, Cost::Shrinks);
  Draft.sharesCause(mix(Case.Out.siteOf(Repeat.statement()), contentHash(Subject)))
      .fix(appendInPlace(Code, Rebuild))
      .file(shrinks(Rebuild) ? "leave the text as it is, and move a position or a view through it"
                             : "append to a buffer that has room to grow; to build a text from the "
                               "back, reverse it once at the end");
  return true;
}

static void checkRebuild(const Call &Invocation, Suspect &Case) {
  judgeRepeated(Case, Invocation, Cost::Rebuilds, judgeRebuild);
  judgeStaticGrowth(Case, Invocation, Cost::Rebuilds, "copies all of a static text",
                    "append to a buffer that has room to grow");
}

/// `text.substr(i)` for each i, or as the argument of a recursion on that text.
static bool judgeTailCopy(const Work &Copy, Loop &Repeat, Suspect &Case) {
  Function &Code = Case.Code;
  const Path *Holder = Code.paths().of(Copy.Text);
  const auto TakesItsPlace = [&](const Change *Given) {
    return Repeat.isRecursion() && Code.valueOf(stringOf(Code, Given->Value)) == Copy.Site;
  };
  const bool Recurses = Holder && !isLocal(Holder->variable()) &&
                        llvm::any_of(Repeat.changesOfShape(*Holder), TakesItsPlace);
  if (!Recurses &&
      (Case.lacks("that each pass copies the rest of the same text",
                  Repeat.varies(Copy.Text) || (Holder && !Repeat.changesOfShape(*Holder).empty()) ||
                      !tracksLoop(Code, Copy.By->argument(0), Repeat)) ||
       Case.exempt("only some passes copy the rest", !Repeat.alwaysRuns(Copy.Site))))
    return false;
  reportQuadratic(Case, Copy, Repeat, "copies the rest of " + Code.describe(Copy.Text), Copy.Text)
      .file("pass a view or a position in place of a copy");
  return true;
}

static void checkSlice(const Call &Slice, Suspect &Case) {
  for (const Expr *Copied : copiedBy(Case.Code, Slice))
    judgeRepeated(Case, {Cost::Joins, Slice.Site, &Slice, Slice.Described, "", Copied},
                  judgeTailCopy);
}

/// A parameter that is a string by value, given the whole text for each of its positions.
static void checkArgument(const Call &Invocation, Suspect &Case) {
  Function &Code = Case.Code;
  for (const Expr *Argument : Invocation.Arguments) {
    const Call *Copy = Code.callAt(strip(Argument));
    const auto *Constructor = Copy ? dyn_cast_or_null<CXXConstructorDecl>(Copy->Callee) : nullptr;
    // A string with no buffer of its own shares its text with its copies.
    if (!Constructor || !Constructor->isCopyConstructor() ||
        smallBufferOf(Case.U, Copy->Site->getType()).value_or(0) == 0)
      continue;
    judgeRepeated(
        Case,
        {Cost::Joins, Invocation.Site, &Invocation, Invocation.Described, "", Copy->argument(0)},
        [&](const Work &Given, Loop &Repeat, Suspect &) {
          if (Case.lacks("that the loop goes through this text",
                         Repeat.varies(Given.Text) || !goesThrough(Code, Given.Text, Repeat)))
            return false;
          reportQuadratic(Case, Given, Repeat,
                          "is given a copy of all of " + Code.describe(Given.Text), Given.Text)
              .file("make the parameter a reference to const, or a view");
          return true;
        });
  }
}

static bool judgeSearch(const Work &Search, Loop &Repeat, Suspect &Case) {
  Function &Code = Case.Code;
  const Path *Holder = holderOfText(Code, Search.Text);
  const auto IsResult = [&](const Expr *Part) { return Part == Search.Site; };
  const auto EndsLoop = [&](const Guard &GoesOn) {
    return Repeat.alwaysRuns(GoesOn.Test) && Code.values().dependsOn(GoesOn.Test, IsResult);
  };
  const auto EditsAtMatch = [&](const Stmt *S) {
    return llvm::any_of(Code.paths().changesAt(S), [&](const Change *Edit) {
      const bool IsStore = Edit->How == Change::Kind::Set && !Edit->Target->Named &&
                           integerValue(Edit->Value, Code.context()) != 0;
      const bool IsEdit = Edit->How == Change::Kind::Edit && Edit->By->size() > 1 &&
                          (!Edit->By->Object || Edit->Target == Holder);
      // A store to another string or list is no edit of this text, whatever it has to do with it.
      const VarDecl *Root = Edit->Target->variable();
      const bool MayBeInText = Edit->Target->startsWith(*Holder) ||
                               (isLocal(Root) && Root->getType()->isPointerType()) ||
                               (Root && isHandle(Case.U, Root->getType()));
      return ((IsStore && MayBeInText) || IsEdit) &&
             Code.values().dependsOn(IsStore ? assignmentOf(S).Target : Edit->By->argument(0),
                                     IsResult);
    });
  };
  if (!Holder || Repeat.driver() || Repeat.varies(stringOf(Code, Search.Text)) ||
      !Code.spend(Repeat.steps().size()) ||
      Case.lacks("that the loop goes from match to match",
                 llvm::none_of(Repeat.conditions(), EndsLoop) ||
                     llvm::none_of(Repeat.steps(), EditsAtMatch)) ||
      Case.exempt("each pass starts the text afresh",
                  !isCarriedOver(Code, Holder, Repeat, Search.Site) ||
                      isRefilled(Code, Search.Text, Repeat)) ||
      Case.exempt("the text is short", isShort(Code, stringOf(Code, Search.Text))))
    return false;
  reportQuadratic(Case, Search, Repeat,
                  "searches " + Code.describe(stringOf(Code, Search.Text)) + " from its start",
                  Search.Text)
      .file("go on from the last match");
  return true;
}

static void checkSearch(const Call &Search, Suspect &Case) {
  const Expr *Start = Search.Object ? Search.argument(Trait::Finds) : nullptr;
  if (Search.source() && (!Start || Case.Code.numberOf(Start) == 0))
    judgeRepeated(Case, {Cost::Scans, Search.Site, &Search, Search.Described, "", Search.source()},
                  judgeSearch);
}

/// `std::accumulate` of strings, with a sum that copies what has been gathered so far.
static void checkFold(const Call &Fold, Suspect &Case) {
  Function &Code = Case.Code;
  const auto *Lambda = as<LambdaExpr>(Code.valueOf(Fold.Arguments.back()));
  const auto CopiesSum = [&](const Call &Join) {
    return llvm::any_of(
        Join.has(Trait::Joins) ? copiedBy(Code, Join) : llvm::SmallVector<const Expr *, 4>(),
        [&](const Expr *Copied) {
          const auto *Parameter = dyn_cast_or_null<ParmVarDecl>(variableOf(Copied));
          return Parameter && Parameter->getFunctionScopeIndex() == 0 && Code.isInClosure(Copied) &&
                 Code.callableOf(Copied).Owner ==
                     Decl::castFromDeclContext(Parameter->getDeclContext());
        });
  };
  // From C++20 the library moves the sum along itself.
  const bool HasNoOperation = Fold.argument(Trait::Folds) == Fold.Arguments.back();
  if (smallBufferOf(Case.U, Fold.Site->getType()).value_or(0) == 0 ||
      Case.lacks("that each step copies the text so far",
                 HasNoOperation ? Case.U.language().CPlusPlus20
                                : !Lambda || llvm::none_of(Code.callsWithin(Lambda), CopiesSum)))
    return;
  rankBySize(Case.report(Fold.Site, Impact::Medium,
                         Fold.name() + " copies all the text so far for each element, so it is "
                                       "quadratic in the length of its result"),
             Case, Fold.Site, stringOf(Code, Fold.argument(0)))
      .file("append to one string in a loop");
}

void registerCopyInLoop(Matchers &M) {
  M.addRepeated(
      expr(anyOf(isOwnCall(), hasModel(Trait::Joins), hasModel(Trait::Slices),
                 hasModel(Trait::Shifts), hasModel(Trait::Into), hasModel(Trait::Duplicates)),
           isEvaluated()),
      checkRebuild);
  M.addRepeated(expr(hasModel(Trait::Slices), isEvaluated()), checkSlice);
  M.addRepeated(expr(isOwnCall(), isEvaluated()), checkArgument);
  M.addRepeated(expr(hasModel(Trait::Finds), isEvaluated()), checkSearch);
  M.add(expr(hasModel(Trait::Folds), isEvaluated()), checkFold);
}

} // namespace stringent
