// The part of Usage that follows a value into a call, and the passes that record uses.

#include "checks/analysis/Passes.h"
#include "checks/analysis/Uses.h"

#include "clang/AST/Attr.h"
#include "clang/AST/DeclObjC.h"

namespace stringent {

/// An iterator, a view, or anything else that can only refer to what it gives access to.
static bool isHandleLike(Unit &U, QualType Type) {
  const CXXRecordDecl *Class = Type.getNonReferenceType()->getAsCXXRecordDecl();
  const Kind What = U.kindOf(Type);
  return Class && Class->hasDefinition() &&
         (What == Kind::View || ((What == Kind::None || What == Kind::Pair) &&
                                 Class->hasTrivialDestructor() && U.Models.owns(Class)));
}

void Usage::followResult(const Value &V, const Call &Taker, Key Gate) {
  const QualType Type = Taker.Site->getType();
  const Value Result{Taker.Site, V.How, isReadOnly(V), V.Gate != 0 ? V.Gate : Gate,
                     V.Guessed || (Gate == 0 && !Taker->has(Trait::Returns))};
  const bool SameType = U.Context.hasSameUnqualifiedType(Type, V.E->getType());
  if (Taker.Site->isGLValue())
    next(Result, Taker.Site, SameType ? V.How : Via::Object);
  else if (Type->isAnyPointerType() || isHandleLike(U, Type))
    next(Result, Taker.Site, Via::Pointer);
}

static bool onlyPrints(const Call &Taker) {
  const auto *Format = Taker.Callee ? Taker.Callee->getAttr<FormatAttr>() : nullptr;
  return Taker->has(Trait::Format) || (Format && !Format->getType()->getName().contains("scanf"));
}

void Usage::passToLibrary(const Value &V, const Call &Taker, int Number) {
  const bool Reads = Taker->lists(Trait::Reads, Number) || Taker->has(Trait::Pure) ||
                     Taker->lists(Trait::Compares, Number) || Taker->has(Trait::TakesView) ||
                     Taker->number(Trait::Looks) == Number;
  const bool IsHandle = V.How == Via::Pointer && V.E->getType()->isRecordType();
  if (Number == Receiver) {
    if (const auto *Method = dyn_cast<ObjCMethodDecl>(Taker.Callee)) {
      const ObjCInterfaceDecl *Class = Method->getClassInterface();
      if (Class && U.Models.of(Class).text(Trait::Class) == "mutable-handle")
        mark(V, use::Written);
      else if (Taker.returns("argument"))
        followResult(V, Taker);
      return;
    }
    if (!IsHandle && !Taker.leavesObject() && U.kindOf(V.E->getType()) != Kind::Owner)
      mark(V, Taker.returns("element") && Taker->has(Trait::Looks) ? use::Inserted : use::Written);
    return followResult(V, Taker);
  }

  const auto *Constructor = dyn_cast<CXXConstructorDecl>(Taker.Callee);
  const bool Refers = (Constructor || isa<CXXOperatorCallExpr>(Taker.Site)) &&
                      (IsHandle || (Constructor && isHandleLike(U, Taker.Site->getType())));
  const bool Forwards = Taker->number(Trait::From) == Number && !Taker.returns("fresh");
  if (Taker.parameterType(Number).isNull() ? !onlyPrints(Taker) : !Reads && !Refers && !Forwards)
    lose(V, 0);
  if (V.How == Via::Object && !Reads && !Refers && !Forwards && V.E->getType()->isRecordType() &&
      !(Constructor && Constructor->isCopyConstructor() &&
        isAutomatic(Code.initialised(Code.wrapped(Taker.Site)))))
    mark(V, use::Copied);
  if (V.E->getType()->isObjCObjectPointerType() && !Reads && !onlyPrints(Taker))
    mark(V, use::Kept);
  if (const Assignment Change = assignmentOf(Taker.Site);
      Change.Value == V.E && IsHandle && isHandleLike(U, Change.Target->getType()))
    return store(V, namedBy(Change.Target), Change.Target);
  const QualType Result = Taker.Site->getType();
  if (Refers || Forwards ||
      (!Taker->has(Trait::Returns) && !Taker->has(Trait::Duplicates) && V.How == Via::Pointer &&
       (U.Context.hasSameUnqualifiedType(Result, V.E->getType()) ||
        (isCharacters(Result) && isCharacters(V.E->getType())))))
    if (U.kindOf(Result) != Kind::Stream)
      followResult(V, Taker);
}

void Usage::pass(const Value &V, const Call &Taker, int Number) {
  const int Last = static_cast<int>(parametersOf(Taker.Callee).size());
  if (V.How == Via::Object)
    mark(V, use::Addressed);
  if (Taker->lists(Trait::Frees, Number)) {
    Frees.push_back(Taker.Site);
    mark(V, use::Freed);
    return Taker.returns("argument") ? followResult(V, Taker) : void();
  }
  if (Taker->lists(Trait::Writes, Number) || (Number > Last && Taker->lists(Trait::Writes, Last)))
    return mark(V, use::Written);
  if (Taker->lists(Trait::Keeps, Number) ||
      (Taker->number(Trait::Stores) == Number && !V.E->getType()->isRecordType()))
    return lose(V, use::Kept);
  if (Taker.InLibrary || !Taker->empty())
    return passToLibrary(V, Taker, Number);

  if (Number == Receiver) {
    if (!Taker.leavesObject())
      mark(V, use::Written);
    return followResult(V, Taker);
  }
  const QualType Type = Taker.parameterType(Number);
  if (Type.isNull() && onlyPrints(Taker))
    return;
  // The parameter's summary is about what a pointer points to, not about the pointer.
  const bool IsPointerItself = V.How == Via::Object && V.E->getType()->isPointerType();
  const auto *Constructor = dyn_cast_or_null<CXXConstructorDecl>(Taker.Callee);
  if (IsPointerItself || (Constructor && Constructor->isDefaulted()))
    return lose(V, 0);
  if (!Taker.summarised() || Type.isNull())
    return lose(V, Unknown);
  if (!isReadOnly(V))
    mark(V, use::Mutable);
  const Key Parameter = U.node(Question::Use, Taker.Callee, Number);
  Callees.push_back({Parameter, V.Gate, isReadOnly(V), V.Guessed || V.Gate != 0});
  followResult(V, Taker, Parameter);
}

void summariseParameters(Unit &U, const Body &Code) {
  for (const auto &[Number, Parameter] : llvm::enumerate(parametersOf(Code.owner()))) {
    const QualType Type = Parameter->getType().getNonReferenceType();
    const bool Points = Type->isAnyPointerType() || isHandleLike(U, Type);
    if (!Type->isFunctionPointerType() && (Points || Parameter->getType()->isReferenceType()))
      Usage(U, Code)
          .follow(Parameter, Points ? Via::Pointer : Via::Object)
          .record(U.node(Question::Use, Code.owner(), static_cast<int>(Number)));
  }
}

bool isTableLike(Unit &U, QualType Type) {
  const Kind What = U.kindOf(Type);
  return Type->isArrayType() ||
         (!Type->isReferenceType() && (isContainer(What) || What == Kind::Array ||
                                       What == Kind::String || What == Kind::Pattern));
}

void recordObjectUses(Unit &U, const Body &Code) {
  llvm::SmallPtrSet<const ValueDecl *, 8> Done;
  for (const Stmt *S : Code.nodes()) {
    const ValueDecl *Named = isa<DeclRefExpr, MemberExpr>(S) ? namedBy(cast<Expr>(S)) : nullptr;
    if (const auto *Dependent = dyn_cast<CXXDependentScopeMemberExpr>(S);
        Dependent && Dependent->getMember().isIdentifier())
      U.fact(nodeNamed(Question::Hidden, Dependent->getMember().getAsIdentifierInfo()->getName()),
             Yes);
    if (!Named || !(isStatic(Named) || isa<FieldDecl>(Named)) || Named->isTemplated() ||
        !Done.insert(Named).second || !isTableLike(U, Named->getType()) || U.Models.owns(Named))
      continue;
    Usage Uses(U, Code);
    const Key Node = Uses.follow(Named, Via::Object).record(U.node(Question::Use, Named));
    // What callers do with a result is not followed, so one that is not const may be written.
    if ((Uses.labels() & use::Mutable) != 0)
      U.flow({.From = Node, .To = Node, .Kinds = use::Returned, .Becomes = use::Written});
    if (Code.hasErrors())
      U.fact(Node, Unknown | use::Written);
  }
}

} // namespace stringent
