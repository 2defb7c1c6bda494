// The part of Usage that follows a value into a call.
#include "checks/semantic/Occasions.h"
#include "checks/semantic/Strings.h"
#include "checks/semantic/Usage.h"

namespace stringent {

void Usage::followResult(const Value &V, const Call &Callee, Body::Operand Gate) {
  const QualType Type = Callee.Site->getType();
  Value Result = V;
  Result.ReadOnly = isReadOnly(V);
  Result.Gate = V.Gate.Of ? V.Gate : Gate;
  const bool IsViewed = Callee.Object == V.E && Code.kindOf(V.E->getType()) == Kind::View;
  Result.Guessed |= !Gate.Of && !Callee.has(Trait::Returns) && !IsViewed;
  if (Callee.Site->isGLValue())
    next(Result, Callee.Site,
         Code.context().hasSameUnqualifiedType(Type, V.E->getType()) ? V.How : Via::Object);
  else if (Type->isAnyPointerType() || isHandle(Code.unit(), Type) || Callee.returns("borrower"))
    next(Result, Callee.Site, Via::Pointer);
}

/// Whether a library certainly does no more with the argument than its declaration says.
bool Usage::isUnderstood(const Value &V, const Call &Callee, int Number) const {
  // The project's function may do more than the library's of the same name.
  if (!Callee.model().isUsers() && Callee.Callee && !Code.unit().Models.owns(Callee.Callee))
    return false;
  if (Callee.isPure() || Callee.prints() || Callee.has(Trait::Leaf) || Callee.has(Trait::TakesView))
    return true;
  for (const Trait Role : {Trait::Reads, Trait::Compares, Trait::Looks, Trait::Copies,
                           Trait::Duplicates, Trait::Builds, Trait::From, Trait::Searches})
    if (Callee.lists(Role, Number))
      return true;
  const auto CopiesWhatItTakes = [&](QualType Type) {
    const Kind What = Code.kindOf(Type);
    return What == Kind::String || What == Kind::Stream || What == Kind::Pattern;
  };
  const bool IsMember = Callee.Object || Callee.isConstruction();
  const Expr *Owner = Callee.Object ? Callee.Object : Callee.Site;
  return (V.How == Via::Object && isValue(Code.kindOf(V.E->getType()))) ||
         ((IsMember || isa<CXXOperatorCallExpr>(Callee.Site)) &&
          CopiesWhatItTakes(Owner->getType())) ||
         (IsMember && isHandle(Code.unit(), Owner->getType())) ||
         (isa<CXXOperatorCallExpr>(Callee.Site) && isHandle(Code.unit(), V.E->getType()));
}

/// Whether a library may leave the text's terminator behind, since it is told how much to read.
static bool readsBySize(const Call &Callee) {
  const auto IsSize = [](const Expr *Argument) {
    return Argument->getType()->isIntegerType() && !isCharacter(bare(Argument)->getType()) &&
           !isa<CXXDefaultArgExpr>(Argument);
  };
  return !Callee.prints() && llvm::any_of(Callee.Arguments, IsSize);
}

/// Whether the library hands what it is given to a function that may cast const away.
static bool mayCallWriter(Unit &U, const Call &Callee) {
  const auto DropsConst = [](const ExplicitCastExpr *Cast) {
    return givesWriteAccess(Cast->getTypeAsWritten());
  };
  return llvm::any_of(Callee.Arguments, [&](const Expr *Argument) {
    if (!Argument->getType()->isFunctionPointerType() || isNull(Argument, U.Context))
      return false;
    const auto *Name = as<DeclRefExpr>(addressedBy(Argument) ? addressedBy(Argument) : Argument);
    const auto *Named = Name ? dyn_cast<FunctionDecl>(Name->getDecl()) : nullptr;
    if (Named && U.Models.owns(Named))
      return false;
    const FunctionDecl *Defined = Named ? Named->getDefinition() : nullptr;
    return !Defined || Argument->IgnoreParenImpCasts() != bare(Argument) ||
           llvm::any_of(U.functionOf(Defined).all<ExplicitCastExpr>(), DropsConst);
  });
}

/// Whether a result of the type could refer to an argument, as an inserter or a tuple does.
static bool mayRefer(Unit &U, QualType Result) {
  const Kind What = U.kindOf(Result);
  return Result->isRecordType() && What != Kind::String && What != Kind::Stream &&
         !isContainer(What);
}

/// Whether the project's function of a format only passes its arguments on, as a list.
static bool onlyPrints(Unit &U, const Call &Printer) {
  const FunctionDecl *Defined = Printer.function() ? Printer.function()->getDefinition() : nullptr;
  return Defined && U.functionOf(Defined).all<VAArgExpr>().empty();
}

/// Whether a linker, or another configuration, may put another function in the callee's place.
static bool hasRival(Unit &U, const FunctionDecl &Callee) {
  return Callee.isWeak() ||
         (Callee.getIdentifier() &&
          U.Hidden.mentionsInFileOf(Callee.getName(), Callee.getLocation()).has(Hiding::Defined));
}

void Usage::callLibraryMethod(const Value &V, const Call &Method) {
  if (const auto *Message = dyn_cast_or_null<ObjCMethodDecl>(Method.Callee)) {
    const ObjCInterfaceDecl *Class = Message->getClassInterface();
    if (Class && Code.unit().Models.of(Class).text(Trait::Class) == "mutable-handle")
      mark(V, Use::Written);
    else if (Method.returns("argument"))
      followResult(V, Method);
    return;
  }
  const bool MovesHandle = V.How == Via::Pointer && V.E->getType()->isRecordType();
  const Kind What = Code.kindOf(V.E->getType());
  if (!MovesHandle && !Method.leavesObject() && What != Kind::Owner)
    mark(V, Method.returns("element") && Method.has(Trait::Looks) ? Use::Inserted : Use::Written);
  // A class of which nothing is known may have mutable members.
  else if (!MovesHandle && What == Kind::None && Method.model().empty())
    mark(V, Use::Doubted);
  followResult(V, Method);
}

void Usage::passToLibrary(const Value &V, const Call &Callee, int Number) {
  const QualType Given = V.E->getType();
  const QualType Result = Callee.Site->getType();
  const bool IsHandle = V.How == Via::Pointer && Given->isRecordType();
  const bool Reads = Callee.lists(Trait::Reads, Number) || Callee.has(Trait::Pure) ||
                     Callee.lists(Trait::Compares, Number) || Callee.has(Trait::TakesView) ||
                     Callee.lists(Trait::Looks, Number);
  const bool Refers = Callee.isConstruction() ? IsHandle || isHandle(Code.unit(), Result)
                                              : IsHandle && isa<CXXOperatorCallExpr>(Callee.Site);
  const bool Forwards = Callee.lists(Trait::From, Number) && !Callee.returns("fresh");
  const bool OnlyLooks = Reads || Refers || Forwards;
  if (Callee.parameterType(Number).isNull() ? !Callee.prints() : !OnlyLooks)
    lose(V, {});
  const FunctionDecl *Target = Callee.function();
  // Some libraries only read what they do not declare const.
  const bool NeedsWritable =
      OnlyLooks && Target && !isReadOnly(V) && !Callee.parameterType(Number).isNull() &&
      givesWriteAccess(Callee.parameterType(Number)) && !Target->isTemplateInstantiation() &&
      Target->getDeclContext()->getRedeclContext()->lookup(Target->getDeclName()).isSingleResult();
  const bool MayBeBorrowed =
      V.How == Via::Object && !isReadOnly(V) && mayRefer(Code.unit(), Result) &&
      (Callee.returns("tuple") || (!OnlyLooks && !Callee.has(Trait::Returns)));
  mark(V, Flags<Use>()
              .addIf(Callee.lists(Trait::Looks, Number) && Given->isPointerType(), Use::Identified)
              .addIf(MayBeBorrowed ||
                         (Given->isVoidPointerType() && mayCallWriter(Code.unit(), Callee)),
                     Use::Doubted)
              .addIf(NeedsWritable, Use::Mutable)
              .addIf(!isUnderstood(V, Callee, Number), Use::Doubted)
              .addIf(readsBySize(Callee), Use::Overread)
              .addIf(Given->isObjCObjectPointerType() && !Reads && !Callee.prints(), Use::Kept));
  const auto *Constructor = dyn_cast_or_null<CXXConstructorDecl>(Callee.Callee);
  const bool MakesLocalCopy = Constructor && Constructor->isCopyConstructor() &&
                              isAutomatic(Code.initialised(Code.wrapped(Callee.Site)));
  // A copy for an exception is made only on failure, and could be made from a view.
  if (V.How == Via::Object && !OnlyLooks && Given->isRecordType() && !MakesLocalCopy &&
      !isOnErrorPath(Code, V.E))
    mark(V, Use::Copied);
  if (const Assignment Store = assignmentOf(Callee.Site);
      Store.Value == V.E && IsHandle && isHandle(Code.unit(), Store.Target->getType()))
    return store(V, namedBy(Store.Target), Store.Target);
  const bool MayPointInto =
      Code.context().hasSameUnqualifiedType(Result, Given) ||
      (isCharacters(Result) && isCharacters(Given)) || Result->isVoidPointerType() ||
      (Callee.isPure() && (Result->isPointerType() || Callee.Site->isGLValue()));
  const bool MayPointAtElement = Given->isArrayType() && Result->isPointerType();
  const bool MayReturnIt =
      !Callee.has(Trait::Returns) && !Callee.has(Trait::Duplicates) &&
      (((V.How == Via::Pointer || Callee.isPure()) && MayPointInto) || MayPointAtElement);
  if ((Refers || Forwards || MayReturnIt) && Code.kindOf(Result) != Kind::Stream)
    followResult(V, Callee);
}

/// Returns whether the model says all that there is to say.
bool Usage::passByModel(const Value &V, const Call &Callee, int Number) {
  // SQLite keeps the text if it is given no destructor, and frees it if it is given one.
  const Expr *CopyFlag =
      Callee.lists(Trait::Copies, Number) ? Callee.argument(Trait::CopyFlag) : nullptr;
  const bool Borrows = isNull(CopyFlag, Code.context());
  if (CopyFlag && !Borrows && !integerValue(bare(CopyFlag), Code.context())) {
    mark(V, Use::Kept | Use::Freed, Callee.Site);
    return true;
  }
  if (Callee.lists(Trait::Frees, Number)) {
    mark(V, Flags(Use::Freed).addIf(!isUnderstood(V, Callee, Number), Use::Doubted), Callee.Site);
    if (Callee.returns("argument"))
      followResult(V, Callee);
    return true;
  }
  if (const Expr *End = Callee.lists(Trait::From, Number) || Callee.lists(Trait::Writes, Number)
                            ? Callee.argument(Trait::EndPointer)
                            : nullptr;
      End && !isNull(End, Code.context())) {
    const VarDecl *Position = variableOf(addressedBy(End));
    // The library writes the pointer through this address, and does no more with it.
    Met.insert(bare(addressedBy(End)));
    isLocal(Position) ? alias(V, Position) : mark(V, Use::Kept);
  }
  if (Callee.lists(Trait::Writes, Number)) {
    // One that resumes has kept the address, and writes there again.
    mark(V, Flags(Use::Written).addIf(Callee.has(Trait::Resumes), Use::Doubted));
    const bool MayReturnIt = Callee.Site->getType()->isPointerType() &&
                             !Callee.has(Trait::Returns) && !Callee.has(Trait::Allocates);
    if (Callee.lists(Trait::From, Number) || Callee.returns("position") || MayReturnIt)
      followResult(V, Callee);
    return true;
  }
  if (Callee.lists(Trait::Keeps, Number) && Callee.returns("borrower")) {
    followResult(V, Callee);
    return true;
  }
  const bool IsStored = Callee.lists(Trait::Stores, Number) && !V.E->getType()->isRecordType();
  if (!Borrows && !IsStored && !Callee.lists(Trait::Keeps, Number))
    return false;
  lose(V, Use::Kept);
  if (Callee.lists(Trait::Keeps, Number) && !Callee.has(Trait::KeptIn) && !V.Gate.Of && !V.Guessed)
    Stashes.push_back({V.E, nullptr, &Callee});
  return true;
}

void Usage::pass(const Value &V, const Call &Callee, int Number) {
  if (V.How == Via::Object)
    mark(V, Use::Addressed);
  if (Callee.isLibrary()) {
    if (!passByModel(V, Callee, Number))
      Number == Receiver ? callLibraryMethod(V, Callee) : passToLibrary(V, Callee, Number);
    return;
  }
  const bool IsVariadic = Number != Receiver && Callee.parameterType(Number).isNull();
  if (IsVariadic && Callee.prints())
    return mark(
        V, Flags<Use>().addIf(!isReadOnly(V) && !onlyPrints(Code.unit(), Callee), Use::Doubted));
  // A parameter's summary is about what a pointer points to, not about the pointer.
  const bool IsPointerItself = V.How == Via::Object && V.E->getType()->isPointerType();
  const FunctionDecl *Target = Callee.function();
  if (Target && hasRival(Code.unit(), *Target))
    mark(V, Use::Doubted);
  if (Number == Receiver && !Callee.leavesObject())
    mark(V, Use::Written);
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Target);
  const auto *Constructor = dyn_cast_or_null<CXXConstructorDecl>(Target);
  const bool Copies = Constructor
                          ? Constructor->isCopyConstructor() &&
                                !isAutomatic(Code.initialised(Code.wrapped(Callee.Site)))
                          : Method && Method->isCopyAssignmentOperator() && Number != Receiver;
  if (Copies && !isOnErrorPath(Code, V.E))
    mark(V, Use::Copied);
  if (IsPointerItself || (Target && Target->isDefaulted()))
    return Number == Receiver ? void() : lose(V, IsPointerItself ? Use::Doubted : Flags<Use>());
  if (Number == Receiver && !Callee.isDirect()) {
    mark(V, Use::Doubted);
    return followResult(V, Callee);
  }
  if (!Callee.isDirect() || IsVariadic)
    return lose(V, Use::Unknown);
  if (!isReadOnly(V) && Number != Receiver)
    mark(V, Use::Mutable);
  if (Pointers != Loaded::Subject || V.Inner)
    Handoffs.push_back({&Code, {&Callee, Number}, V.Gate, isReadOnly(V), V.Guessed || V.Gate.Of});
  followResult(V, Callee, {&Callee, Number});
}

} // namespace stringent
