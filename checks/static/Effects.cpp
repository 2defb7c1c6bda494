#include "checks/static/Effects.h"

#include "checks/analysis/Flow.h"
#include "checks/analysis/Passes.h"
#include "checks/analysis/Uses.h"

namespace stringent {

llvm::SmallVector<std::uint64_t, 2> overwrittenBy(const Call &Made) {
  llvm::SmallVector<std::uint64_t, 2> Buffers;
  for (const Trait Which : {Trait::Buffer, Trait::Overwrites})
    for (const std::string &Name : Made->words(Which))
      Buffers.push_back(contentHash(Name));
  return Buffers;
}

static bool runsWithBody(const Body &Code, const Stmt *S) {
  const Expr *Closure = Code.closureAround(S);
  if (!Closure)
    return Code.isEvaluated(S);
  const auto [Taker, Number] = Code.callTaking(Closure);
  return Taker && Number == Receiver && isa<CXXOperatorCallExpr>(Taker->Site) &&
         runsWithBody(Code, Closure);
}

/// Whether only some calls of the function run S. The caller's arguments may rule it out.
static bool isOccasional(const Body &Code, const Stmt *S) {
  return Code.isFunction() && (guardOf(Code, S) || isErrorPath(Code, S));
}

/// Whether the object must have been built: anything but taking its address or binding a reference.
static bool needsValue(const Body &Code, const Expr *Use) {
  const Expr *Whole = Code.wrapped(Use);
  const Stmt *Outer = Code.parent(Whole);
  if (const auto [Taker, Number] = Code.callTaking(Whole); Taker)
    return Number == Receiver || (Whole->isPRValue() && !Use->getType()->isArrayType()) ||
           (Taker->InLibrary && !Taker->returns("argument")) ||
           (isa_and_nonnull<CXXConstructorDecl>(Taker->Callee) &&
            cast<CXXConstructorDecl>(Taker->Callee)->isCopyConstructor());
  if (isa_and_nonnull<MemberExpr, ArraySubscriptExpr>(Outer))
    return needsValue(Code, cast<Expr>(Outer));
  if (const ValueDecl *Range = Code.initialised(Whole); Range && Range->isImplicit())
    return true;
  return Whole->isPRValue() ? !Use->getType()->isArrayType() : Outer && assignmentOf(Outer);
}

Key readersOf(std::uint64_t Static) { return nodeOf(Question::Access, Static); }

bool readsPointer(const Body &Code, const Expr *Use) {
  const VarDecl *Static = variableOf(Use);
  if (!isStatic(Static) || isConstObject(Static->getType(), Code.context()) ||
      Code.context().getBaseElementType(Static->getType())->isArithmeticType())
    return false;
  const Stmt *Outer = Code.consumer(Use);
  while (isa_and_nonnull<MemberExpr, ArraySubscriptExpr>(Outer) && storageOf(cast<Expr>(Outer)))
    Outer = Code.consumer(Use = cast<Expr>(Outer));
  return !Outer || !assignmentOf(Outer).Plain || bare(assignmentOf(Outer).Target) != Use;
}

/// These flows carry no label. They let Program::reaches tell which calls lead to a read.
static void recordReads(Unit &U, const Body &Code, Key Node) {
  if (llvm::any_of(Code.calls(), [](const Call &One) {
        return !One.InLibrary && One->empty() && !One.summarised() &&
               !isa<CXXConstructExpr>(One.Site);
      }))
    U.flow({.From = IndirectCalls, .To = Node});
  for (const DeclRefExpr *Use : Code.all<DeclRefExpr>()) {
    const auto *Callback = dyn_cast<FunctionDecl>(Use->getDecl());
    if (Callback && Code.callTaking(Code.withCasts(Use)).first && !U.Models.owns(Callback))
      U.flow({.From = U.node(Question::Effects, Callback), .To = Node});
    else if (readsPointer(Code, Use) && !U.Models.owns(Use->getDecl()))
      U.flow({.From = readersOf(detailFor(Use->getDecl())), .To = Node});
  }
}

void recordEffects(Unit &U, const Body &Code, Key Node) {
  llvm::SmallPtrSet<const Decl *, 16> Done;
  for (const Call &One : Code.calls()) {
    if ((!One.summarised() && overwrittenBy(One).empty()) || Done.contains(One.Callee) ||
        !runsWithBody(Code, One.Site) || (One.function() && One.function()->isNoReturn()))
      continue;
    const bool Occasional = One.summarised() && isOccasional(Code, One.Site);
    if (!Occasional)
      Done.insert(One.Callee);
    for (const std::uint64_t Buffer : overwrittenBy(One))
      U.fact(Node, effect::Overwrites, Buffer,
             U.because(One.Site, One.name() + " writes the same storage here"));
    // Templates seldom touch statics, and following all of their instantiations would be slow.
    if (One.summarised() &&
        !(One.function() && One.function()->isTemplateInstantiation() && Code.isInstantiation()))
      U.flow(
          {.From = U.node(Question::Effects, One.Callee),
           .To = Node,
           .Kinds = Occasional ? effect::Resets : ~Unknown,
           .Why = Occasional ? Evidence() : U.because(One.Site, One.name() + " is called here")});
  }
  for (const Expr *Use : Code.all<Expr>()) {
    const VarDecl *Global = isa<DeclRefExpr, MemberExpr>(Use) ? variableOf(Use) : nullptr;
    const Assignment Change = assignmentOf(Use);
    if (const VarDecl *Home = Change.Plain ? storageOf(Change.Target) : nullptr;
        isStatic(Home) && !Change.Target->getType()->isArithmeticType())
      U.fact(Node, effect::Resets, detailFor(Home));
    if (!isStatic(Global) || Global->isStaticLocal() || !U.language().CPlusPlus ||
        Done.contains(Global) || U.Models.owns(Global) ||
        (Global->getDefinition() && Global->getDefinition()->hasConstantInitialization()) ||
        !needsValue(Code, Use) || !runsWithBody(Code, Use) || isOccasional(Code, Use))
      continue;
    Done.insert(Global);
    U.flow({.From = U.node(Question::Dynamic, Global),
            .To = Node,
            .Kinds = Yes,
            .Becomes = effect::Needs,
            .Why = U.because(Use, quoted(Global) + " is used here")});
  }
}

/// The mutable static that a result points or refers to as a whole; null for one slot of a ring.
static const VarDecl *bufferBehind(Unit &U, const Body &Code, const Expr *Value) {
  Value = Code.valueOf(Value);
  // A cursor into the buffer, unless another static says where: that makes it a ring.
  if (const VarDecl *Cursor = variableOf(Value);
      isAutomatic(Cursor) && !isa<ParmVarDecl>(Cursor) && Cursor->hasInit() &&
      isCharacters(Cursor->getType()) &&
      llvm::none_of(Code.changes(Cursor),
                    [](const Expr *Change) { return assignmentOf(Change).Plain; }))
    Value = bare(Cursor->getInit());
  if (const ValueDecl *Array = holderOf(Value);
      Array && isCharacters(Value->getType()) && isCharacters(Array->getType()) &&
      isStatic(Array) && llvm::all_of(Code.all<DeclRefExpr>(), [&](const DeclRefExpr *Use) {
        return !isStatic(namedBy(Use)) || !Use->getType()->isIntegerType() ||
               Code.changes(namedBy(Use)).empty();
      }))
    Value = baseOf(Value);
  if (const Call *Made = Code.callAt(Value))
    return (Made->returns("characters") || Made->returns("argument")) &&
                   (Made->Object || Made->argument(Trait::From))
               ? bufferBehind(U, Code, Made->Object ? Made->Object : Made->argument(Trait::From))
               : nullptr;
  if (const auto *Address = dyn_cast<UnaryOperator>(Value);
      Address && Address->getOpcode() == UO_AddrOf)
    Value = bare(Address->getSubExpr());
  const VarDecl *Variable = variableOf(Value);
  return isStatic(Variable) && !Variable->getType()->isPointerType() &&
                 !isConstObject(Variable->getType(), U.Context) &&
                 !isContainer(U.kindOf(Variable->getType()))
             ? Variable
             : nullptr;
}

/// A write that every call may make anew, from what it is given; or null.
static const Expr *refill(Unit &U, const Body &Code, const VarDecl *Buffer) {
  Usage Uses(U, Code);
  for (const Expr *Write : Uses.follow(Buffer, Via::Object).writes()) {
    // A call that is merely given the address need not write there.
    if (const Call *Taker = Code.callTaking(Write).first;
        Taker && !Taker->InLibrary && (*Taker)->empty() && Taker->Object != Code.wrapped(Write))
      continue;
    const Stmt *Statement = Write;
    while (isa_and_nonnull<Expr>(Code.parent(Statement)))
      Statement = Code.parent(Statement);
    const Expr *Guard = guardOf(Code, Write);
    const bool Once = Guard &&
                      llvm::any_of(Code.all<DeclRefExpr>(Guard),
                                   [](const DeclRefExpr *Use) { return isStatic(namedBy(Use)); }) &&
                      !inputOf(Code, Guard, /*CountThis=*/true);
    if (!Once && inputOf(Code, cast<Expr>(Statement), /*CountThis=*/true))
      return Write;
  }
  return nullptr;
}

/// Whether a buffer is only its last resort, when it has no stored text to return. Whether two
/// calls both come to that depends on the program's data.
static bool mostlyReturnsStored(Unit &U, const Body &Code, llvm::ArrayRef<const Expr *> Results) {
  const auto IsBuffer = [&](const Expr *Value) { return bufferBehind(U, Code, Value) != nullptr; };
  const auto IsStored = [&](const Expr *Value) {
    const ValueDecl *Holder = holderOf(Code.valueOf(Value));
    const Call *Inner = Code.callOf(Code.valueOf(Value));
    return !IsBuffer(Value) && (Inner ? Inner->summarised() != nullptr
                                      : isa_and_nonnull<FieldDecl>(Holder) ||
                                            (isAutomatic(Holder) && !isa<ParmVarDecl>(Holder)));
  };
  return llvm::any_of(Results, IsBuffer) && llvm::any_of(Results, IsStored);
}

void summariseEffects(Unit &U, const Body &Code) {
  const Key Effects = U.node(Question::Effects, Code.owner());
  recordEffects(U, Code, Effects);
  recordReads(U, Code, Effects);
  const auto Results = Code.results();
  if (Results.empty() ||
      (!Results.front()->isGLValue() && !Results.front()->getType()->isPointerType()) ||
      mostlyReturnsStored(U, Code, Results))
    return;
  for (const Expr *Value : Results) {
    const Key Node = U.node(Question::Buffer, Code.owner());
    const Call *Inner = Code.callOf(Code.valueOf(Value));
    const VarDecl *Buffer = bufferBehind(U, Code, Value);
    if (const Expr *Write = Buffer ? refill(U, Code, Buffer) : nullptr) {
      U.fact(Node, Yes, U.symbolOf(Buffer),
             U.because(Value, quoted(Code.owner()) + " returns its static " + quoted(Buffer)));
      U.fact(Effects, effect::Overwrites, U.symbolOf(Buffer),
             U.because(Write, "each call writes " + quoted(Buffer) + " here"));
    } else if (Inner && (*Inner)->has(Trait::Buffer)) {
      U.fact(Node, Yes, contentHash((*Inner)->text(Trait::Buffer)),
             U.because(Value, Inner->name() + " returns static storage"));
    } else if (Inner && Inner->summarised()) {
      U.flow({.From = U.node(Question::Buffer, Inner->Callee),
              .To = Node,
              .Kinds = Yes,
              .Why = U.because(Value,
                               quoted(Code.owner()) + " returns what " + Inner->name() + " does")});
    }
  }
}

} // namespace stringent
