#include "checks/semantic/Actions.h"

#include "checks/semantic/Strings.h"

#include "clang/AST/StmtOpenMP.h"

namespace stringent {

const VarDecl *ownerOf(Function &Code, const Path *Storage) {
  if (!Storage || Storage->isAutomatic())
    return Storage ? Storage->variable() : nullptr;
  const Path *Block = Storage;
  while (Block->Parent && Block->Parent->Indirect) {
    if (Block->Last == Path::Step::Pointee || !isa_and_nonnull<FieldDecl>(Block->Named))
      return nullptr;
    Block = Block->Parent;
  }
  const VarDecl *Pointer =
      Block->Last == Path::Step::Pointee && !Block->Parent->Parent ? Block->variable() : nullptr;
  if (!isLocal(Pointer) || !Code.paths().isFixed(Pointer))
    return nullptr;
  const Call *Maker = Code.callOf(Pointer->getInit());
  const auto *New = as<CXXNewExpr>(Pointer->getInit());
  const bool IsNew = Maker ? (Maker->has(Trait::Allocates) && !Maker->has(Trait::Writes)) ||
                                 Maker->has(Trait::Duplicates)
                           : New && New->getNumPlacementArgs() == 0;
  return IsNew ? Pointer : nullptr;
}

namespace {

class ActionLister {
public:
  ActionLister(Function &Code, llvm::function_ref<void(const Action &)> Visit)
      : Code(Code), Models(Code.unit().Models), Visit(Visit) {}

  void list(const Stmt *S) {
    Site = S;
    const Assignment Store = assignmentOf(S);
    if (const Call *Invocation = Code.callAt(S))
      call(*Invocation);
    else if (Store)
      write(Code.paths().of(Store.Target), Store.Target->getType());
    else if (const auto *Group = dyn_cast<DeclStmt>(S))
      llvm::for_each(Group->decls(), [this](const Decl *Declared) { declare(Declared); });
    else if (const auto *Temporary = dyn_cast<CXXBindTemporaryExpr>(S))
      destroy(Temporary->getType());
    else if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(S))
      useDefault(Default->getExpr());
    else if (const auto *Default = dyn_cast<CXXDefaultInitExpr>(S))
      useDefault(Default->getExpr());
    else if (const auto *New = dyn_cast<CXXNewExpr>(S))
      does(New->getNumPlacementArgs() == 0 ? Effect::Acts : Effect::Unknown);
    else if (isa<AsmStmt, CXXDeleteExpr, CoroutineSuspendExpr, AtomicExpr, OMPExecutableDirective,
                 ObjCForCollectionStmt, CXXInheritedCtorInitExpr>(S))
      does(Effect::Unknown);
    else if (isa<CXXThrowExpr, ObjCAtThrowStmt, VAArgExpr>(S))
      does(Effect::Acts);
    else if (const auto *E = dyn_cast<Expr>(S))
      read(*E);
  }

private:
  void does(Flags<Effect> What) { Visit({Site, What}); }

  void read(const Expr &E) {
    const ValueDecl *Named = isa<DeclRefExpr, MemberExpr>(E) ? namedBy(&E) : nullptr;
    if (E.isTypeDependent() || (E.isGLValue() && E.getType().isVolatileQualified()))
      does(Effect::Unknown);
    else if (isStatic(Named) && !isConstObject(Named->getType()))
      does(Effect::ReadsState);
  }

  void useDefault(const Expr *Value) {
    const auto *Construct = as<CXXConstructExpr>(Value);
    const bool IsEmptyObject =
        Construct && Construct->getNumArgs() == 0 && !Models.involvesProject(Construct->getType());
    if (!IsEmptyObject && Value->HasSideEffects(Code.context()))
      does(Effect::Unknown);
  }

  /// Whether no text can share the bytes of a number or a pointer, short of a cast in some caller.
  bool isApartFromText(const Path &Target, QualType Type) {
    if (!Type->isScalarType() || (isCharacter(Type) && Target.Last != Path::Step::Variable))
      return false;
    if (Target.Last == Path::Step::Variable)
      return !Target.Indirect;
    const auto IsCast = [](const CastExpr *Cast) {
      return Cast->getCastKind() == CK_BitCast || Cast->getCastKind() == CK_IntegralToPointer ||
             Cast->getCastKind() == CK_LValueBitCast;
    };
    const auto SetsFromCast = [&](const Change *Listed) {
      return llvm::any_of(Code.all<CastExpr>(Listed->Value), IsCast);
    };
    for (const Path *Part = &Target; Part; Part = Part->Parent)
      if (const auto *Field = dyn_cast_or_null<FieldDecl>(Part->Named);
          Field && Field->getParent() && Field->getParent()->isUnion())
        return false;
    const Expr *Written = assignmentOf(Site).Target;
    return Target.Last == Path::Step::Member &&
           llvm::none_of(Code.all<CastExpr>(Written), IsCast) &&
           llvm::none_of(Code.paths().changesOfShape(*Target.Root), SetsFromCast) &&
           (!variableOf(baseOf(Written)) || variableOf(baseOf(Written)) == Target.variable());
  }

  void write(const Path *Target, QualType Type) {
    const VarDecl *Own = ownerOf(Code, Target);
    const bool IsCaptured =
        Own && Own->getDeclContext() != dyn_cast<DeclContext>(Code.callableOf(Site).Owner);
    if (Own && !IsCaptured)
      return Visit({Site, {}, nullptr, Target, Own});
    const bool IsScalar = Target && !IsCaptured && isApartFromText(*Target, Type);
    Visit({Site, IsScalar ? Effect::WritesScalar : Effect::WritesText, nullptr, Target});
  }

  void declare(const Decl *Declared) {
    const auto *Local = dyn_cast<VarDecl>(Declared);
    if (Local && Local->hasAttr<CleanupAttr>())
      does(Effect::Unknown);
    else if (isLocal(Local))
      destroy(Local->getType());
  }

  /// Whether a library can copy and destroy objects of the type with no code of the project.
  bool isInert(QualType Type) {
    const CXXRecordDecl *Class = classOf(Type);
    if (!Class || (Class->isTriviallyCopyable() && !Class->isLambda()))
      return !Type->isFunctionPointerType() && !Type->isFunctionType();
    if (Models.owns(Class) && !Models.involvesProject(Type))
      return Code.kindOf(Type) != Kind::None;
    const Kind What = Code.kindOf(Type);
    return Models.owns(Class) && (What == Kind::Sequence || What == Kind::Array) &&
           isInert(typeArgument(Type, 0, Code.context()));
  }

  void destroy(QualType Type) {
    if (destructorOf(Type) && !isInert(Type))
      does(Effect::Unknown);
  }

  /// A stream that the function is given may be of a class of the project.
  bool isPlainStream(const Expr *Stream) {
    while (const auto *Chained = as<CXXOperatorCallExpr>(Stream))
      Stream = Chained->getArg(0);
    const VarDecl *Named = variableOf(Stream);
    if (!Named || Named->getType()->isReferenceType())
      return false;
    // One that is given its buffer writes wherever that does.
    const auto IsBuffer = [](const Expr *Given) {
      return Given->getType()->isPointerType() && !isCharacters(Given->getType());
    };
    const Call *Maker = isLocal(Named) ? Code.callOf(Named->getInit()) : nullptr;
    return Maker ? llvm::none_of(Maker->Arguments, IsBuffer) : Models.owns(Named);
  }

  /// Whether a library function touches nothing but its arguments.
  bool isLeaf(const Call &Invocation) {
    const bool IsNamesake =
        Invocation.Callee && !Models.owns(Invocation.Callee) && !Invocation.model().isUsers();
    if (IsNamesake || Invocation.has(Trait::Repeats) || Invocation.has(Trait::Resumes))
      return false;
    const auto IsInert = [&](int Number) {
      const Expr *Operand = Invocation.argument(Number);
      if (!Operand)
        return true;
      if (Code.kindOf(Operand->getType()) == Kind::Stream)
        return isPlainStream(Operand);
      // A manipulator such as std::endl is the library's own.
      const auto *Named = as<DeclRefExpr>(Operand);
      return (Named && isa<FunctionDecl>(Named->getDecl()) && Models.owns(Named->getDecl())) ||
             isInert(Operand->getType());
    };
    if (!llvm::all_of(Invocation.operands(), IsInert))
      return false;
    if (Invocation.isPure() || Invocation.has(Trait::Leaf) || Invocation.returns("argument"))
      return true;
    const Expr *Subject = Invocation.isConstruction() ? Invocation.Site : Invocation.Object;
    if (!Subject && isa<CXXOperatorCallExpr>(Invocation.Site))
      Subject = Invocation.argument(0);
    if (!Subject || Invocation.isOperator(OO_Call) || isa<ObjCMessageExpr>(Invocation.Site))
      return false;
    const QualType Type = Subject->getType()->isPointerType() ? Subject->getType()->getPointeeType()
                                                              : Subject->getType();
    const Kind What = Code.kindOf(Type);
    return isInert(Type) &&
           (isValue(What) || What == Kind::View || What == Kind::Stream ||
            (isHandle(Code.unit(), Type) && !Invocation.function()->isVirtualAsWritten()));
  }

  void writeOperands(const Call &Invocation) {
    for (const int Number : Invocation.operands()) {
      const Expr *Operand = Invocation.argument(Number);
      if (!Operand || isNull(Operand, Code.context()) ||
          Code.kindOf(Operand->getType()) == Kind::Stream)
        continue;
      const bool IsTemporary = Operand->isXValue() && strip(Operand)->isPRValue();
      const bool WritesThrough =
          isHandle(Code.unit(), Operand->getType()) && Invocation.lists(Trait::Writes, Number);
      if (WritesThrough)
        write(nullptr, Operand->getType());
      else if (!IsTemporary &&
               (Invocation.mayWrite(Number) || Invocation.lists(Trait::Frees, Number)) &&
               !isFile(Operand))
        write(Code.paths().referent(Operand), Code.context().VoidTy);
    }
  }

  /// A FILE that is opened on a buffer is none.
  bool isFile(const Expr *Stream) const {
    const QualType Type = Stream->getType();
    const QualType File = Code.context().getFILEType();
    if (File.isNull() || !Type->isPointerType() ||
        !Code.context().hasSameUnqualifiedType(Type->getPointeeType(), File))
      return false;
    const VarDecl *Named = variableOf(Stream);
    return !Named || llvm::none_of(Code.paths().changesOfShape(*Code.paths().of(Named)),
                                   [&](const Change *Store) {
                                     const Call *Opener = Code.spend() && Store->Value
                                                              ? Code.callOf(Store->Value)
                                                              : nullptr;
                                     return Opener && Opener->has(Trait::Keeps);
                                   });
  }

  void call(const Call &Invocation) {
    const FunctionDecl *Target = Invocation.function();
    const bool IsTrivial = Target && Target->isTrivial();
    if (Invocation.isDirect() && Target && Target->isWeak())
      return does(Effect::Unknown);
    if (Invocation.isDirect() && !IsTrivial && !Invocation.isPure())
      return Visit({Site, {}, Invocation.Callee});
    if (!IsTrivial && !(Invocation.isLibrary() ? isLeaf(Invocation) : Invocation.isPure()))
      return does(Effect::Unknown);
    writeOperands(Invocation);
    const auto IsStream = [&](int Number) {
      const Expr *Operand = Invocation.argument(Number);
      return Operand && Code.kindOf(Operand->getType()) == Kind::Stream;
    };
    if ((Invocation.has(Trait::Leaf) && !Invocation.isPure() && !Invocation.has(Trait::Decodes)) ||
        llvm::any_of(Invocation.operands(), IsStream))
      does(Effect::Acts);
  }

  Function &Code;
  Library &Models;
  llvm::function_ref<void(const Action &)> Visit;
  const Stmt *Site = nullptr;
};

} // namespace

void forEachAction(Function &Code, const Stmt *Region,
                   llvm::function_ref<void(const Action &)> Visit) {
  ActionLister Lister(Code, Visit);
  const Callable &Home = Code.callableOf(Region);
  // A constructor's initialisers lie outside its body.
  const bool IsWhole = Region == Code.callables().front().Root;
  for (const Stmt *S : IsWhole ? Code.nodes() : Code.within(Region))
    if (Code.spend() && Code.isEvaluated(S) && &Code.callableOf(S) == &Home)
      Lister.list(S);
  if (Code.isExhausted() || Code.hasErrors() ||
      Code.unit().Hidden.liesWithin(Region->getSourceRange()))
    Visit({nullptr, Effect::Unknown});
}

} // namespace stringent
