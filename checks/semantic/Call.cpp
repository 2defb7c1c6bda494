#include "checks/semantic/Call.h"

#include "clang/AST/Attr.h"

namespace stringent {

std::optional<Call> Call::from(const Stmt *S, Library &Models) {
  Call Result;
  if (const auto *Plain = dyn_cast<CallExpr>(S)) {
    Result.Callee = dyn_cast_or_null<NamedDecl>(Plain->getCalleeDecl());
    Result.Arguments = {Plain->getArgs(), Plain->getNumArgs()};
    const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Result.Callee);
    if (const auto *Member = dyn_cast<CXXMemberCallExpr>(S)) {
      Result.Object = Member->getImplicitObjectArgument();
    } else if (Method && isa<CXXOperatorCallExpr>(S) && !Method->isExplicitObjectMemberFunction() &&
               !Result.Arguments.empty()) {
      Result.Object = Result.Arguments.front();
      Result.Arguments = Result.Arguments.drop_front();
    } else if (!Result.Callee) {
      Result.Callee = holderOf(Plain->getCallee());
    }
  } else if (const auto *Construct = dyn_cast<CXXConstructExpr>(S);
             Construct && !Construct->isElidable()) {
    Result.Callee = Construct->getConstructor();
    Result.Arguments = {Construct->getArgs(), Construct->getNumArgs()};
  } else if (const auto *Message = dyn_cast<ObjCMessageExpr>(S)) {
    Result.Callee = Message->getMethodDecl();
    Result.Object = Message->getInstanceReceiver();
    Result.Arguments = {Message->getArgs(), Message->getNumArgs()};
  } else {
    return std::nullopt;
  }
  Result.Site = cast<Expr>(S);
  Result.describe(Models);
  Result.Reaches = Result.target(Models);
  return Result;
}

void Call::describe(Library &Models) {
  if (const auto *Message = dyn_cast<ObjCMessageExpr>(Site)) {
    Described = &Models.of(*Message);
  } else if (const VarDecl *Functor = isOperator(OO_Call) ? variableOf(Object) : nullptr;
             isStatic(Functor) && Models.owns(Functor)) {
    // An algorithm of std::ranges is an object. Given two iterators, it is the classic one.
    std::string Name = modelName(Functor);
    const bool Iterators = size() >= 2 && Functor->getASTContext().hasSameUnqualifiedType(
                                              Arguments[0]->getType(), Arguments[1]->getType());
    if (const std::size_t At = Name.find("ranges::"); Iterators && At != std::string::npos)
      Name.erase(At, std::strlen("ranges::"));
    Described = &Models.named(Name);
    Callee = Functor;
    Object = nullptr;
  } else {
    Described = &Models.of(isAutomatic(dyn_cast_or_null<ValueDecl>(Callee)) ? nullptr : Callee);
  }
  if (!meetsConditions(Models))
    Described = &Models.nothing();
}

bool Call::meetsConditions(Library &Models) const {
  if (const Expr *Output = argument(Trait::MeasuresIfNull);
      Output && Callee && !isNull(Output, Callee->getASTContext()))
    return false;
  if (!has(Trait::IfClass))
    return true;
  const Expr *Walked = argument(Trait::Walks);
  const CXXRecordDecl *Class = Walked ? Walked->getType()->getAsCXXRecordDecl() : nullptr;
  return Class && Models.owns(Class) && modelName(Class) == Described->text(Trait::IfClass);
}

Call::Target Call::target(Library &Models) const {
  if (!Callee)
    return Target::Computed;
  if (!Described->empty() || Models.owns(Callee))
    return Target::Library;
  if (!isa<FunctionDecl, ObjCMethodDecl>(Callee))
    return Target::Indirect;
  const auto *Method = dyn_cast<CXXMethodDecl>(Callee);
  if (!Method || !Method->isVirtual() || Method->hasAttr<FinalAttr>())
    return Target::Direct;
  const auto *Member = dyn_cast<CXXMemberCallExpr>(Site);
  const auto *Named = Member ? as<MemberExpr>(Member->getCallee()) : nullptr;
  return Named && Named->hasQualifier() ? Target::Direct : Target::Indirect;
}

bool Call::isOperator(OverloadedOperatorKind Which) const {
  const auto *Operator = dyn_cast<CXXOperatorCallExpr>(Site);
  return Operator && Operator->getOperator() == Which;
}

int Call::written() const {
  return static_cast<int>(llvm::find_if(Arguments, llvm::IsaPred<CXXDefaultArgExpr>) -
                          Arguments.begin());
}

const Expr *Call::argument(std::optional<int> Number) const {
  if (Number == Receiver)
    return Object;
  return Number && *Number >= 0 && *Number < size() && !isa<CXXDefaultArgExpr>(Arguments[*Number])
             ? Arguments[*Number]
             : nullptr;
}

bool Call::lists(Trait Which, int Number) const {
  if (!has(Which))
    return false;
  const int Variadic = function() ? static_cast<int>(function()->getNumParams()) : size();
  return Described->lists(Which, std::min(Number, Variadic)) || Described->lists(Which, Number);
}

QualType Call::parameterType(int Number) const {
  if (Number < 0)
    return {};
  if (isa_and_nonnull<FunctionDecl, ObjCMethodDecl>(Callee) || isOperator(OO_Call)) {
    const auto Parameters =
        parametersOf(isOperator(OO_Call) ? cast<CallExpr>(Site)->getCalleeDecl() : Callee);
    return std::cmp_less(Number, Parameters.size()) ? Parameters[Number]->getType() : QualType();
  }
  const auto *Plain = dyn_cast<CallExpr>(Site);
  const QualType Pointee = Plain ? Plain->getCallee()->getType()->getPointeeType() : QualType();
  const auto *Prototype = Pointee.isNull() ? nullptr : Pointee->getAs<FunctionProtoType>();
  return Prototype && std::cmp_less(Number, Prototype->getNumParams())
             ? Prototype->getParamType(Number)
             : QualType();
}

std::optional<int> Call::numberOf(const Stmt *Child) const {
  if (Child == Object)
    return Receiver;
  const auto *Position = llvm::find(Arguments, Child);
  return Position == Arguments.end()
             ? std::nullopt
             : std::optional(static_cast<int>(Position - Arguments.begin()));
}

bool Call::leavesObject() const {
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Callee);
  if (!Method || Method->isConst() || Method->isStatic())
    return Method != nullptr;
  const auto IsConstTwin = [&](const NamedDecl *Other) {
    const auto *Twin = dyn_cast_or_null<CXXMethodDecl>(Other->getUnderlyingDecl()->getAsFunction());
    return Twin && Twin->isConst() && Twin->getNumParams() == Method->getNumParams();
  };
  return isLibrary() && !Method->getReturnType()->isVoidType() &&
         llvm::any_of(Method->getParent()->lookup(Method->getDeclName()), IsConstTwin);
}

bool Call::isPure() const {
  return has(Trait::Pure) || has(Trait::Counts) ||
         (Callee && (Callee->hasAttr<PureAttr>() || Callee->hasAttr<ConstAttr>()));
}

bool Call::prints() const {
  const auto *Format = Callee ? Callee->getAttr<FormatAttr>() : nullptr;
  return has(Trait::Format) || (Format && !Format->getType()->getName().contains("scanf"));
}

bool Call::mayWrite(int Number) const {
  for (const Trait Changes : {Trait::Writes, Trait::Into, Trait::Appends, Trait::Clears,
                              Trait::Moves, Trait::Interns, Trait::EndPointer})
    if (lists(Changes, Number))
      return true;
  if (isPure() || lists(Trait::Reads, Number) || lists(Trait::Compares, Number) ||
      lists(Trait::Frees, Number) || (has(Trait::From) && argument(Number) == source()))
    return false;
  if (Number == Receiver)
    return isa_and_nonnull<CXXMethodDecl>(Callee) && !leavesObject();
  const QualType Type = parameterType(Number);
  if (Type.isNull())
    return !prints() && givesWriteAccess(Arguments[Number]->getType());
  return givesWriteAccess(Type);
}

std::string Call::name() const {
  if (!Callee)
    return "this call";
  if (const VarDecl *Functor = isOperator(OO_Call) ? variableOf(Object) : nullptr)
    return quoted(Functor);
  if (!isLibrary() || !Callee->getIdentifier())
    return quoted(Callee);
  const std::string Whole = modelName(Callee);
  return quoted(StringRef(Whole).substr(StringRef(Whole).rfind(':') + 1));
}

} // namespace stringent
