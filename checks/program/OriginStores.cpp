// Records where a function puts strings: in variables, fields, containers, parameters and results.
#include "checks/program/Making.h"
#include "checks/program/Origins.h"
#include "checks/program/Summarise.h"
#include "checks/semantic/Strings.h"
#include "checks/semantic/Values.h"

namespace stringent {
namespace {

class StoreLister {
public:
  StoreLister(Function &Code, Facts &Out)
      : Code(Code), U(Code.unit()), Out(Out), Sources(Code, Out) {}

  void run() {
    for (const Expr *E : Code.all<Expr>()) {
      if (const ValueDecl *Target = Code.initialised(E); Target && hasNode(Target))
        store(Target, E);
      if (const auto *List = dyn_cast<InitListExpr>(E))
        forEachField(*List, [this](const FieldDecl &Field, const Expr *Value) {
          if (hasNode(&Field) && !isa<CXXDefaultInitExpr>(Value))
            store(&Field, Value);
        });
      else if (const Call *Invocation = Code.callAt(E))
        pass(*Invocation);
      else if (const Assignment Store = assignmentOf(E))
        assign(Store);
      else if (E == bare(E) && addressedBy(E))
        expose(addressedBy(E));
    }
    for (const Callable &Part : Code.callables())
      recordResults(Part);
    if (const FunctionDecl *Main = Code.function();
        Main && Main->isMain() && Main->getNumParams() > 1)
      Out.add(Sources.of(Main->getParamDecl(1)), Origin::External, 0,
              Out.because(U.placeOf(Main->getParamDecl(1)),
                          "the program's arguments are strings of their own"));
  }

private:
  /// A local pointer or reference needs none, since each use is followed to its value.
  bool hasNode(const ValueDecl *Holder) {
    const QualType Type = Holder->getType();
    const bool IsFollowed =
        isAutomatic(Holder) &&
        (Holder->isImplicit() || Type->isReferenceType() || isStringPointer(U, Type));
    return !IsFollowed && Sources.carries(Type) && !U.Models.owns(Holder);
  }

  void store(const ValueDecl *Holder, const Expr *Value, std::optional<std::int64_t> Variant = {}) {
    const bool Lasting = !isAutomatic(Holder);
    Node<Origin> To = Sources.of(Holder);
    const auto *Field = dyn_cast<FieldDecl>(Holder);
    const Path Member{.Named = Field};
    if (variantFieldBeside(&Member)) {
      Out.flow(Sources.of(*Field, Variant), To);
      To = Sources.of(*Field, Variant);
    }
    Sources.pour(Value, To, Lasting,
                 Lasting ? Out.because(Value, "it is stored in " + quoted(Holder) + " here")
                         : Evidence());
  }

  /// The value that the function gives the enumeration of the same record, if it gives just one.
  std::optional<std::int64_t> variantSetBeside(const Expr *Target) {
    const Path *Member =
        isa_and_nonnull<MemberExpr>(bare(Target)) ? Code.paths().of(Target) : nullptr;
    const FieldDecl *Variant = variantFieldBeside(Member);
    std::optional<std::int64_t> Value;
    for (const Expr *Name : Code.references(Variant)) {
      const Assignment Store = assignmentOf(Code.consumer(Name));
      const Path *Beside = Code.spend() && Store.Plain && bare(Store.Target) == Name
                               ? Code.paths().of(Name)
                               : nullptr;
      if (!Beside || Beside->Parent != Member->Parent ||
          !(Code.graph().dominates(Name, Target) || Code.graph().dominates(Target, Name)))
        continue;
      if (Value)
        return std::nullopt;
      Value = integerValue(Store.Value, U.Context);
      if (!Value)
        return std::nullopt;
    }
    return Value;
  }

  void assign(const Assignment &Store) {
    const ValueDecl *Holder =
        Sources.carries(Store.Target->getType()) ? holderOf(Store.Target) : nullptr;
    if (!Holder || !hasNode(Holder))
      return;
    if (Store.Plain)
      store(Holder, Store.Value, variantSetBeside(Store.Target));
    else if (isCharacters(Store.Target->getType()))
      Out.add(Sources.of(Holder), Origin::Position);
  }

  /// Whoever gets the address of a pointer may aim it anywhere.
  void expose(const Expr *Lvalue) {
    const QualType Type = Lvalue->getType();
    const ValueDecl *Holder =
        isStringPointer(U, Type) && !Type->isArrayType() && !Type.isConstQualified()
            ? holderOf(Lvalue)
            : nullptr;
    if (Holder && hasNode(Holder))
      Out.add(Sources.of(Holder),
              isCharacters(Type) ? Origin::Position | Origin::Redirected : Origin::Unknown);
  }

  void useContainer(const Call &Access) {
    const Expr *Container =
        Access.has(Trait::Container) ? Access.argument(Trait::Container) : Access.Object;
    const ValueDecl *Holder = holderOf(Container);
    if (isLocal(Holder) && Holder->getType()->isReferenceType())
      Holder = holderOf(cast<VarDecl>(Holder)->getInit());
    const bool IsTyped =
        Container && !Container->getType()->isObjCObjectPointerType() && Access.Object;
    if (!Holder || U.Models.owns(Holder) ||
        (IsTyped && !Sources.carries(bare(Container)->getType())))
      return;
    for (const Trait Role : {Trait::Stores, Trait::Looks}) {
      const Expr *Value = Access.argument(Role);
      if (!Value)
        continue;
      const Node<Origin> To =
          Role == Trait::Looks ? Out.node<Origin>(Holder, part::Sought) : Sources.of(Holder);
      if (IsTyped || isStringPointer(U, bare(Value)->getType()))
        Sources.pour(Value, To, Role == Trait::Stores && !isAutomatic(Holder));
      else
        Out.add(To, Origin::Memory);
    }
  }

  void pass(const Call &Invocation) {
    if (Invocation.has(Trait::Stores) || Invocation.has(Trait::Looks))
      return useContainer(Invocation);
    if (!Invocation.isOwn())
      return;
    const auto *Method = dyn_cast<ObjCMethodDecl>(Invocation.Callee);
    const ObjCPropertyDecl *Property =
        Method && Method->isPropertyAccessor() && Invocation.size() == 1
            ? Method->findPropertyDecl()
            : nullptr;
    for (const auto &[Number, Argument] :
         llvm::enumerate(Invocation.Arguments.take_front(part::MaxParameters - 1))) {
      const QualType Type = Invocation.parameterType(static_cast<int>(Number));
      if (Type.isNull() || !Sources.carries(Type))
        continue;
      if (Type->isLValueReferenceType())
        expose(Argument);
      Sources.pour(Argument,
                   Property ? Out.node<Origin>(Property)
                            : Out.node<Origin>(Code, Invocation, static_cast<int>(Number)),
                   Property != nullptr,
                   Out.because(Argument, "it is passed to " + Invocation.name() + " here"));
    }
  }

  /// Handing an argument back would otherwise give each caller the strings of all the others.
  bool handsBack(const Expr *Value) {
    const auto IsParameter = [&](const DeclRefExpr *Name) {
      return isCharacters(Name->getType()) &&
             llvm::any_of(Code.values().sourcesOf(Name), [](const Expr *Source) {
               return isa_and_nonnull<ParmVarDecl>(namedBy(Source));
             });
    };
    return !Code.callOf(Code.valueOf(Value)) &&
           llvm::any_of(Code.all<DeclRefExpr>(Value), IsParameter);
  }

  void recordResults(const Callable &Part) {
    if (Part.Results.empty() || !Sources.carries(Part.Results.front()->getType()))
      return;
    const Node<Origin> Result = Out.node<Origin>(Part.Owner, part::Result);
    const TextFactory Factory = Part.Creation ? TextFactory() : inspectFactory(Code);
    if (Factory.Search)
      return Out.add(
          Result, Factory.Table ? Origin::Pool : Origin::OwnPool,
          Halves::of(contentHash(""), Factory.Table ? Out.identityOf(Factory.Table) : 0).detail(),
          Out.because(Factory.Search,
                      quoted(Code.owner()) +
                          " looks for equal text here, and keeps one copy of each"));
    for (const Expr *Value : Part.Results) {
      if (Factory.Copied)
        Out.add(Result, Origin::New, 0,
                Out.because(Value, quoted(Code.owner()) + " makes a new copy each time"));
      else if (handsBack(Value))
        Out.add(Result, Origin::Position);
      else
        Sources.pour(Value, Result);
    }
  }

  Function &Code;
  Unit &U;
  Facts &Out;
  Origins Sources;
};

} // namespace

void summariseOrigins(Function &Code, Facts &Out) { StoreLister(Code, Out).run(); }

} // namespace stringent
