// Records where a body puts strings: in variables, fields, containers, parameters and its result.

#include "checks/analysis/Origins.h"
#include "checks/analysis/Passes.h"

#include "clang/AST/DeclObjC.h"

namespace stringent {
namespace {

class Recorder {
public:
  Recorder(Unit &U, const Body &Code) : U(U), Code(Code), Values(U, Code) {}

  void run() {
    for (const Stmt *S : Code.nodes()) {
      if (const ValueDecl *Target = isa<Expr>(S) ? Code.initialised(cast<Expr>(S)) : nullptr;
          Target && !isInlined(Target))
        store(Target, cast<Expr>(S));
      if (const auto *List = dyn_cast<InitListExpr>(S))
        initialiseFields(*List);
      else if (const Call *Made = Code.callAt(S))
        pass(*Made);
      else if (const Assignment Change = assignmentOf(S))
        assign(Change);
      else if (const auto *Address = dyn_cast<UnaryOperator>(S);
               Address && Address->getOpcode() == UO_AddrOf)
        expose(Address->getSubExpr());
    }
    if (Code.isFunction())
      recordFunction();
  }

private:
  bool carries(QualType Type, int Depth = 0) {
    Type = Type.getNonReferenceType();
    if (isStringPointer(U, Type) || Type->isObjCIdType())
      return !Type->isArrayType();
    if (Depth == 1)
      return false;
    if (Type->isPointerType() || Type->isArrayType())
      return carries(
          Type->isPointerType() ? Type->getPointeeType() : U.Context.getBaseElementType(Type), 1);
    return (isContainer(U.kindOf(Type)) || U.kindOf(Type) == Kind::Array) &&
           carries(typeArgument(Type, 0, U.Context), 1);
  }

  /// A local with one value is looked through where it is used.
  bool isInlined(const ValueDecl *Target) {
    return isAutomatic(Target) && (Target->isImplicit() || (isStringPointer(U, Target->getType()) &&
                                                            Code.changes(Target).empty()));
  }

  void store(const ValueDecl *Holder, const Expr *Value) {
    if (Holder && carries(Holder->getType()) && !U.Models.owns(Holder))
      pourInto(Holder, Value);
  }

  void pourInto(const ValueDecl *Holder, const Expr *Value) {
    const bool Lasting = !isAutomatic(Holder);
    Values.pour(Value, Values.of(Holder), Lasting,
                Lasting ? U.because(Value, "it is stored in " + quoted(Holder) + " here")
                        : Evidence());
  }

  void assign(const Assignment &Change) {
    const ValueDecl *Holder = holderOf(Change.Target);
    if (!Holder || !carries(Change.Target->getType()) || U.Models.owns(Holder))
      return;
    if (Change.Plain)
      store(Holder, Change.Value);
    else if (isCharacters(Change.Target->getType()))
      U.fact(Values.of(Holder), origin::Position);
  }

  /// Whoever gets the address of a pointer may aim it anywhere.
  void expose(const Expr *Lvalue) {
    const ValueDecl *Holder = holderOf(Lvalue);
    if (Holder && isStringPointer(U, Lvalue->getType()) && !Lvalue->getType()->isArrayType() &&
        !Lvalue->getType().isConstQualified() && !U.Models.owns(Holder))
      U.fact(Values.of(Holder), isCharacters(Lvalue->getType()) ? origin::Position : Unknown);
  }

  void initialiseFields(const InitListExpr &List) {
    const RecordDecl *Record = List.getType()->getAsRecordDecl();
    if (!Record || List.isTransparent() || U.Models.owns(Record))
      return;
    const auto *Class = dyn_cast<CXXRecordDecl>(Record);
    unsigned Index = Class ? Class->getNumBases() : 0;
    for (const FieldDecl *Field : Record->fields())
      if (!Field->isUnnamedBitField() &&
          (!Record->isUnion() || Field == List.getInitializedFieldInUnion()) &&
          Index < List.getNumInits())
        if (const Expr *Value = List.getInit(Index++); Value && !isa<CXXDefaultInitExpr>(Value))
          store(Field, Value);
  }

  void useContainer(const Call &Made) {
    const Expr *Container =
        Made->has(Trait::Container) ? Made.argument(Trait::Container) : Made.Object;
    const ValueDecl *Holder = holderOf(Container);
    if (!Holder || U.Models.owns(Holder) ||
        (Container->getType()->isRecordType() && !carries(Container->getType())))
      return;
    for (const Trait Role : {Trait::Stores, Trait::Looks}) {
      const Expr *Value = Made.argument(Role);
      const Key Node =
          Value && Role == Trait::Looks ? U.node(Question::Sought, Holder) : Values.of(Holder);
      if (Value && !carries(Container->getType()) && !isStringPointer(U, bare(Value)->getType()))
        U.fact(Node, origin::Memory);
      else if (Value)
        Values.pour(Value, Node, Role == Trait::Stores && !isAutomatic(Holder));
    }
  }

  void pass(const Call &Made) {
    if (Made->has(Trait::Stores) || Made->has(Trait::Looks))
      return useContainer(Made);
    const auto *Method = dyn_cast_or_null<ObjCMethodDecl>(Made.Callee);
    const ObjCPropertyDecl *Property = Method && Method->isPropertyAccessor() && Made.size() == 1
                                           ? Method->findPropertyDecl()
                                           : nullptr;
    for (int Number = 0; Number < Made.size(); ++Number) {
      const Expr *Argument = Made.argument(Number);
      const QualType Type = Made.parameterType(Number);
      if (Type.isNull() || !carries(Type))
        continue;
      if (Type->isLValueReferenceType() && !Made.InLibrary)
        expose(Argument);
      if (Made.summarised())
        Values.pour(Argument,
                    Property ? U.node(Question::Origin, Property)
                             : U.node(Question::Origin, Made.Callee, Number),
                    Property != nullptr,
                    U.because(Argument, "it is passed to " + Made.name() + " here"));
    }
  }

  void recordFunction() {
    const FunctionDecl *Function = Code.function();
    for (const auto &[Number, Parameter] : llvm::enumerate(parametersOf(Code.owner()))) {
      if (!carries(Parameter->getType()))
        continue;
      const Key Given = U.node(Question::Origin, Code.owner(), static_cast<int>(Number));
      if (Function && Function->isMain())
        U.fact(Given, origin::External, 0,
               U.because(U.placeOf(Parameter->getLocation()),
                         "the program's arguments are strings of their own"));
      if (Values.of(Parameter) != Given)
        U.flow({Given, Values.of(Parameter), AnyLabel});
    }
    const auto Results = Code.results();
    if (Results.empty() || !carries(Results.front()->getType()))
      return;
    const Key Node = U.node(Question::Origin, Code.owner(), Result);
    const TextFactory Factory = inspectFactory(U, Code);
    if (Factory.Search)
      return U.fact(
          Node, Factory.Table ? origin::Pool : origin::OwnPool,
          halves(contentHash(""), Factory.Table ? detailFor(Factory.Table) : 0),
          U.because(Factory.Search, quoted(Code.owner()) +
                                        " looks for equal text here, and keeps one copy of each"));
    for (const Expr *Value : Results) {
      const auto IsParameter = [&](const DeclRefExpr *Use) {
        return isa_and_nonnull<ParmVarDecl>(namedBy(Code.valueOf(Use))) &&
               isCharacters(Use->getType());
      };
      if (Factory.Copied)
        U.fact(Node, origin::New, 0,
               U.because(Value, quoted(Code.owner()) + " makes a new copy each time"));
      // Handing an argument back would otherwise give each caller the strings of all the others.
      else if (!Code.callOf(Code.valueOf(Value)) &&
               llvm::any_of(Code.all<DeclRefExpr>(Value), IsParameter))
        U.fact(Node, origin::Position);
      else
        Values.pour(Value, Node);
    }
  }

  Unit &U;
  const Body &Code;
  Origins Values;
};

} // namespace

void recordOrigins(Unit &U, const Body &Code) { Recorder(U, Code).run(); }

} // namespace stringent
