#include "checks/analysis/Call.h"

#include "clang/AST/DeclObjC.h"

namespace stringent {

std::optional<Call> Call::from(const Stmt *S, Library &Models) {
  Call Result;
  if (const auto *Plain = dyn_cast<CallExpr>(S)) {
    Result.Callee = dyn_cast_or_null<NamedDecl>(Plain->getCalleeDecl());
    Result.Arguments = {Plain->getArgs(), Plain->getNumArgs()};
    if (const auto *Member = dyn_cast<CXXMemberCallExpr>(S)) {
      Result.Object = Member->getImplicitObjectArgument();
    } else if (const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Result.Callee);
               Method && isa<CXXOperatorCallExpr>(S) && !Method->isExplicitObjectMemberFunction()) {
      Result.Object = Result.Arguments.front();
      Result.Arguments = Result.Arguments.drop_front();
    }
  } else if (const auto *Construct = dyn_cast<CXXConstructExpr>(S);
             Construct && !Construct->isElidable()) {
    Result.Callee = Construct->getConstructor();
    Result.Arguments = {Construct->getArgs(), Construct->getNumArgs()};
  } else if (const auto *Message = dyn_cast<ObjCMessageExpr>(S)) {
    Result.Callee = Message->getMethodDecl();
    Result.Object = Message->getInstanceReceiver();
    Result.Arguments = {Message->getArgs(), Message->getNumArgs()};
    Result.Known = &Models.of(*Message);
  } else {
    return std::nullopt;
  }
  Result.Site = cast<Expr>(S);
  if (!Result.Known)
    Result.Known = &Models.of(
        isAutomatic(dyn_cast_or_null<ValueDecl>(Result.Callee)) ? nullptr : Result.Callee);
  if (!Result.meetsConditions(Models))
    Result.Known = &Models.named("");
  Result.InLibrary = Result.Callee && Models.owns(Result.Callee);
  return Result;
}

bool Call::meetsConditions(Library &Models) const {
  if (const Expr *Output = argument(Trait::MeasuresIfNull);
      Output && !isNull(Output, Callee->getASTContext()))
    return false;
  if (!Known->has(Trait::IfClass))
    return true;
  const Expr *Walked = argument(Trait::Walks);
  const CXXRecordDecl *Class = Walked ? Walked->getType()->getAsCXXRecordDecl() : nullptr;
  return Class && Models.owns(Class) && modelName(Class) == Known->text(Trait::IfClass);
}

const NamedDecl *Call::summarised() const {
  if (InLibrary || !Known->empty() || !isa_and_nonnull<FunctionDecl, ObjCMethodDecl>(Callee))
    return nullptr;
  const auto *Method = dyn_cast<CXXMethodDecl>(Callee);
  return Method && ((Method->isVirtual() && !Method->hasAttr<FinalAttr>()) || Method->isImplicit())
             ? nullptr
             : Callee;
}

const Expr *Call::argument(std::optional<int> Number) const {
  if (Number == Receiver)
    return Object;
  return Number && *Number >= 0 && *Number < size() ? Arguments[*Number] : nullptr;
}

llvm::ArrayRef<const ParmVarDecl *> parametersOf(const Decl *Function) {
  if (const auto *Plain = dyn_cast_or_null<FunctionDecl>(Function))
    return Plain->parameters();
  if (const auto *Method = dyn_cast_or_null<ObjCMethodDecl>(Function))
    return Method->parameters();
  if (const auto *Block = dyn_cast_or_null<BlockDecl>(Function))
    return Block->parameters();
  return {};
}

QualType Call::parameterType(int Number) const {
  if (isa_and_nonnull<FunctionDecl, ObjCMethodDecl>(Callee)) {
    const auto Parameters = parametersOf(Callee);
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
  const auto *Found = llvm::find(Arguments, Child);
  return Found == Arguments.end() ? std::nullopt
                                  : std::optional(static_cast<int>(Found - Arguments.begin()));
}

bool Call::leavesObject() const {
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Callee);
  if (!Method || Method->isConst() || Method->isStatic())
    return Method != nullptr;
  return InLibrary &&
         llvm::any_of(
             Method->getParent()->lookup(Method->getDeclName()), [&](const NamedDecl *Other) {
               const auto *Twin =
                   dyn_cast_or_null<CXXMethodDecl>(Other->getUnderlyingDecl()->getAsFunction());
               return Twin && Twin->isConst() && Twin->getNumParams() == Method->getNumParams() &&
                      !Method->getReturnType()->isVoidType();
             });
}

bool Call::isPure() const {
  return Known->has(Trait::Pure) || Known->has(Trait::Counts) ||
         (Callee && (Callee->hasAttr<PureAttr>() || Callee->hasAttr<ConstAttr>()));
}

std::string Call::name() const {
  if (const auto *Constructor = dyn_cast_or_null<CXXConstructorDecl>(Callee))
    return quoted(Constructor->getParent());
  if (!Callee)
    return "this call";
  return InLibrary && Callee->getIdentifier()
             ? quoted(StringRef(modelName(Callee)).rsplit("::").second.empty()
                          ? modelName(Callee)
                          : Callee->getName().str())
             : quoted(Callee);
}

} // namespace stringent
