// Infers from a function's own loops whether it walks to an offset in a string, or scans all of it.
#include "checks/program/Bounds.h"
#include "checks/program/CostInference.h"
#include "checks/semantic/Strings.h"

namespace stringent {

llvm::SmallVector<const Expr *, 2> CostInference::textArguments(const Call &Invocation) {
  llvm::SmallVector<const Expr *, 2> Texts;
  llvm::copy_if(Invocation.Arguments, std::back_inserter(Texts), [](const Expr *Argument) {
    const QualType Type = bare(Argument)->getType();
    return isCharacter(Type) || isCharacters(Type) ||
           (Type->isPointerType() && isCharacters(Type->getPointeeType())) ||
           (Type->isRecordType() && Argument->isGLValue());
  });
  if (Texts.empty() && as<CXXThisExpr>(Invocation.Object) && Invocation.size() != 0 &&
      Invocation.Site->getType()->isIntegerType())
    Texts.push_back(Invocation.Object);
  return Texts;
}

/// The operand whose bytes the loop goes through.
std::optional<int> CostInference::stringRead(Loop &Repeat) const {
  if (Repeat.range())
    return mayHoldText(Code.unit(), stringOf(Code, Repeat.range())->getType())
               ? sourceOf(Repeat.range())
               : std::nullopt;
  for (const Expr *E : Body::only<Expr>(Repeat.steps())) {
    llvm::SmallVector<const Expr *, 2> Read;
    if (const Call *Decoder = Code.callAt(E); Decoder && !innerOf(E)) {
      if (Decoder->isDirect() || Decoder->has(Trait::Decodes))
        Read = textArguments(*Decoder);
      // With no position beside it, a pointer that stays put is given the same text each time.
      const auto MayBePosition = [](const Expr *Argument) {
        const QualType Type = bare(Argument)->getType();
        return !isCharacters(Type) && !Type->isRecordType();
      };
      if (llvm::none_of(Decoder->Arguments, MayBePosition))
        llvm::erase_if(Read, [&](const Expr *Text) {
          return isCharacters(bare(Text)->getType()) && !Repeat.varies(Text);
        });
    } else if (isCharacter(E->getType()) && E->isGLValue() && E == bare(E)) {
      // Decoded text may be an array of records, one for each character.
      const auto *Member = dyn_cast<MemberExpr>(E);
      Read = {innerOf(Member && as<ArraySubscriptExpr>(Member->getBase()) ? Member->getBase() : E)};
    }
    for (const Expr *From : Read) {
      while (innerOf(From))
        From = innerOf(From);
      // A static that a loop indexes is a table, unless a local cursor sets out from it.
      if (const auto String = sourceOf(From);
          String && (String != part::Statics || isLocal(namedBy(From))))
        return String;
    }
  }
  return std::nullopt;
}

/// Whether it moves through two strings that it only reads, and so stops where they differ.
bool CostInference::compares(Loop &Repeat) const {
  std::set<int> Strings;
  for (const DeclRefExpr *Name : Body::only<DeclRefExpr>(Repeat.steps())) {
    const auto String = isCharacters(Name->getType()) ? sourceOf(Name) : std::nullopt;
    const QualType Type = String >= 0 ? Parameters[*String]->getType() : QualType();
    if (String >= 0 && isCharacters(Type) && !givesWriteAccess(Type) && Repeat.varies(Name))
      Strings.insert(*String);
  }
  return Strings.size() > 1;
}

/// Whether the loop does little but count. One that makes something of all the text must read it.
bool CostInference::onlyCounts(Loop &Repeat) const {
  return llvm::none_of(Repeat.steps(), [&](const Stmt *S) {
    const Assignment Store = assignmentOf(S);
    const Call *Invocation = Code.callAt(S);
    const bool SetsFlag =
        Store.Plain && as<UnaryOperator>(Store.Target) && !isCharacter(Store.Target->getType()) &&
        !Repeat.varies(innerOf(Store.Target)) && integerValue(Store.Value, Code.context());
    return (Store && !namedBy(Store.Target) && !SetsFlag) ||
           (Invocation && Invocation != Repeat.driver() &&
            Invocation->Site->getType()->isVoidType());
  });
}

/// Whether the loop only adds constants up, as a count of lines or the size of a conversion does.
bool CostInference::tallies(Loop &Repeat) const {
  const auto IsConstant = [&](const Expr *Value) {
    return llvm::all_of(Code.values().sourcesOf(Value), [&](const Expr *Choice) {
      return integerValue(Choice, Code.context()).has_value();
    });
  };
  const auto IsByte = [](const Expr *Part) { return isCharacter(bare(Part)->getType()); };
  const auto DoesMore = [&](const Stmt *S) {
    // A call may ask about one character. The C library does that by macros, with no argument.
    if (const Call *Invocation = Code.callAt(S))
      return Invocation->isOwn() ? Invocation->size() != 1 || !IsByte(Invocation->Arguments.front())
                                 : Invocation->size() != 0 && !Invocation->isPure();
    if (const auto *Step = dyn_cast<CompoundAssignOperator>(S))
      return Step->getOpcode() != BO_AddAssign || !IsConstant(Step->getRHS());
    const Assignment Store = assignmentOf(S);
    return Store.Plain && Code.mentions(Store.Value, namedBy(Store.Target)) &&
           llvm::any_of(Code.all<Expr>(Store.Value), IsByte);
  };
  return !Repeat.driver() && !Repeat.range() && llvm::none_of(Repeat.steps(), DoesMore);
}

void CostInference::classify(Loop &Repeat, int String) {
  const Bounds Limits = boundsOf(*this, Repeat, String);
  Cost Kind = Cost::Scans;
  std::uint64_t Detail = 0;
  StringRef Action = " goes through the whole string here";
  const auto IsInText = [&](const Expr *Value) {
    return isCharacters(Value->getType()) && sourceOf(Value) == String;
  };
  // One that returns a position has walked there, whatever it counts on the way.
  const auto Amount =
      !Limits.Characters && Limits.Bytes && Parameters[*Limits.Bytes]->getType()->isIntegerType() &&
              !Limits.Searches && onlyCounts(Repeat) && llvm::any_of(Code.results(), IsInText)
          ? Limits.Bytes
          : Limits.Characters;
  if (Limits.Start &&
      (!Amount ? !Limits.Bytes || Limits.Bytes <= Limits.Start : Amount <= Limits.Start))
    return;
  if (Amount || (Limits.CharactersField && operandOf(Limits.CharactersField) == String)) {
    Kind = Amount ? Cost::WalksTo : Cost::WalksToField;
    Detail = Amount ? amountDetail(*Amount, Limits.Start) : detailOf(*Limits.CharactersField);
    Action = " walks from the first byte to the offset here";
  } else if ((Limits.Searches && !Repeat.isRecursion()) ||
             !(returnsMeasure() ||
               (resultTypeOf(Code.owner())->isIntegerType() && isDecoder(Code, Repeat))) ||
             !onlyCounts(Repeat) || (!Limits.Bytes && !Limits.Ends && !Repeat.range())) {
    return;
  } else if (Limits.Bytes) {
    Kind = Cost::CountsTo;
    Detail = amountDetail(*Limits.Bytes, Limits.Start);
    Action = " counts from the first byte here";
  }
  const Evidence Why =
      Out.because(Repeat.isRecursion() ? Repeat.driver()->Site : Repeat.statement(),
                  quoted(Code.owner()) + Action);
  // With another parameter, such as the byte to count, each call asks something new.
  const auto AsksMore = [&](const DeclRefExpr *Name) {
    const auto Number = numberOf(Name->getDecl());
    return Number && Number != String && Number != Amount && Number != Limits.Bytes &&
           Number != Limits.Start &&
           (isText(Code.unit(), Name->getType()) ||
            isa_and_nonnull<BinaryOperator, ArraySubscriptExpr>(Code.consumer(Name)));
  };
  const bool IsPlainCount =
      tallies(Repeat) && (llvm::none_of(Body::only<DeclRefExpr>(Repeat.steps()), AsksMore) ||
                          (Kind == Cost::Scans && llvm::all_of(Repeat.steps(), [&](const Stmt *S) {
                             return !assignmentOf(S) || Repeat.alwaysRuns(S);
                           })));
  if (IsPlainCount || llvm::any_of(Repeat.steps(), [&](const Stmt *S) { return decodes(Code, S); }))
    return Out.add(costOf(String), Kind, Detail, Why);
  for (const Stmt *S : Repeat.steps())
    if (const Call *Step = Code.callAt(S);
        Step && Step->isDirect() && !textArguments(*Step).empty() && Step != Repeat.driver()) {
      const Node<Cost> Decoder = Out.node<Cost>(Step->Callee, part::Result);
      Out.flow(Decoder, costOf(String),
               {.Only = Cost::Decodes, .Becomes = Kind, .Detail = Detail, .Why = Why});
      Out.flow(Decoder, costOf(part::Result), {.Only = Cost::Decodes});
    }
}

/// Whether the loop only moves a cursor to the terminator, for code that then writes there.
bool CostInference::seeksEnd(Loop &Repeat, int String) {
  if (String < 0 || !isCharacters(Parameters[String]->getType()))
    return false;
  const Path *Cursor = nullptr;
  for (const Expr *Name : Body::only<Expr>(Repeat.steps()))
    if (namedBy(Name) && isCharacters(Name->getType()) && sourceOf(Name) == String &&
        Repeat.motionOf(Name).Up)
      Cursor = Code.paths().of(Name);
  const auto WritesThere = [&](const Change &Write) {
    return Write.Target != Cursor && Write.Target->startsWith(*Cursor) &&
           Write.How != Change::Kind::Lend && !Repeat.contains(Write.Site) &&
           Code.graph().canFollow(Repeat.conditions().front().Test, Write.Site);
  };
  const auto DoesMore = [&](const Stmt *S) {
    return Code.callAt(S) || isa<CompoundAssignOperator>(S);
  };
  if (!Cursor || Repeat.conditions().empty() || !onlyCounts(Repeat) ||
      llvm::any_of(Repeat.steps(), DoesMore))
    return false;
  const Bounds Limits = boundsOf(*this, Repeat, String);
  return Limits.Ends && !Limits.Searches && llvm::any_of(Code.paths().changes(), WritesThere) &&
         llvm::none_of(Code.paths().changes(),
                       [&](const Change &Write) {
                         return Write.Target != Cursor && Write.Target->startsWith(*Cursor) &&
                                Code.graph().canFollow(Write.Site,
                                                       Repeat.conditions().front().Test);
                       }) &&
         llvm::count_if(Parameters, [](const ParmVarDecl *Given) {
           return isCharacters(Given->getType());
         }) > 1;
}

void CostInference::inferFromLoops() {
  for (Loop &Repeat : Code.loops().all()) {
    if (Repeat.isShort() || Repeat.isNested())
      continue;
    const auto String = stringRead(Repeat);
    if (String && seeksEnd(Repeat, *String))
      Out.add(costOf(*String), Cost::Appends, 0,
              Out.because(Repeat.statement(), quoted(Code.owner()) + " looks for the end here"));
    else if (String && !compares(Repeat))
      classify(Repeat, *String);
  }
}

} // namespace stringent
