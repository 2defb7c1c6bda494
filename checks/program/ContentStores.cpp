// Records what text a function puts in fields, statics, parameters and results.
#include "checks/program/Contents.h"
#include "checks/program/Summarise.h"
#include "checks/semantic/Strings.h"

namespace stringent {
namespace {

class TextStoreLister {
public:
  TextStoreLister(Function &Code, Facts &Out)
      : Code(Code), U(Code.unit()), Out(Out), Texts(Code, Out) {}

  void run() {
    bool TouchesText = false;
    for (const Expr *E : Code.all<Expr>()) {
      if (const ValueDecl *Target = Code.initialised(E); Target && !isLocal(Target))
        initialise(*Target, E);
      if (const auto *List = dyn_cast<InitListExpr>(E))
        forEachField(
            *List, [this](const FieldDecl &Field, const Expr *Value) { initialise(Field, Value); });
      else if (const Call *Invocation = Code.callAt(E))
        pass(*Invocation);
      else if (const auto *Name = dyn_cast<DeclRefExpr>(E);
               Name && isa<FunctionDecl>(Name->getDecl()))
        expose(*Name);
      TouchesText = TouchesText || (isa<DeclRefExpr, MemberExpr, ObjCIvarRefExpr>(E) &&
                                    !isLocal(namedBy(E)) && Texts.carries(E->getType()));
    }
    llvm::for_each(Code.locals(), [this](const VarDecl *Local) { hold(*Local); });
    if (TouchesText)
      llvm::for_each(Code.paths().changes(), [this](const Change &Edit) { change(Edit); });
    for (const Callable &Part : Code.callables())
      for (const Expr *Value : Part.Results)
        if (Texts.carries(Value->getType()))
          Texts.pour(Value, {Out.node<Content>(Part.Owner, part::Result)});
    if (const FunctionDecl *Main = Code.function();
        Main && Main->isMain() && Main->getNumParams() > 1) {
      const Node<Content> Words = Out.parameter<Content>(*Main->getParamDecl(1));
      Out.add(Words, Content::Short, 0,
              Out.because(U.placeOf(Main->getParamDecl(1)), "it is a word of the command line"));
      Out.add(Words, Content::UnknownScript);
    }
  }

private:
  /// Notes a local of a record that may be the project's own string type: text, and numbers.
  void hold(const VarDecl &Local) {
    const RecordDecl *Record = Local.getType()->getAsRecordDecl();
    if (!Record || U.Models.owns(Record))
      return;
    llvm::SmallVector<const FieldDecl *, 2> Others;
    const auto AddFields = [&](const RecordDecl *Part) {
      llvm::copy_if(Part->fields(), std::back_inserter(Others), [](const FieldDecl *Field) {
        return !Field->getType()->isArithmeticType() && !Field->getType()->isArrayType();
      });
      return true;
    };
    AddFields(Record);
    if (const auto *Class = dyn_cast<CXXRecordDecl>(Record); Class && Class->hasDefinition())
      Class->forallBases(AddFields);
    if (Others.size() == 1 && isText(U, Others.front()->getType()))
      Out.add(holdersOf(Out.symbolOf(Others.front())), Content::Held, Out.symbolOf(Code.owner()));
  }

  void initialise(const ValueDecl &Target, const Expr *Value) {
    if (!Texts.carries(Target.getType()) || isa<CXXDefaultInitExpr>(Value) ||
        U.Models.owns(&Target))
      return;
    const auto *Parameter = dyn_cast<ParmVarDecl>(&Target);
    Texts.pour(Value,
               {.To = Parameter ? Out.parameter<Content>(*Parameter) : Out.node<Content>(&Target),
                .Calls = {Brackets::Stored}});
  }

  void change(const Change &Edit) {
    const Path *Holder = Edit.Target;
    while (Holder->Parent && !Holder->Named)
      Holder = Holder->Parent;
    const auto *Named = dyn_cast_or_null<ValueDecl>(Holder->Named);
    if (!isa_and_nonnull<VarDecl, FieldDecl>(Named) || isLocal(Named) ||
        !Texts.carries(Named->getType()) || U.Models.owns(Named))
      return;
    const auto *Parameter = dyn_cast<ParmVarDecl>(Named);
    if (!Parameter)
      Texts.pour(Edit,
                 {.To = Out.node<Content>(Named),
                  .Why = Edit.How == Change::Kind::Set
                             ? Out.because(Edit.Site, "it is stored in " + quoted(Named) + " here")
                             : Evidence(),
                  .Calls = {Brackets::Stored}});
    else if (Edit.Target->Indirect && Parameter->getFunctionScopeIndex() < part::MaxParameters - 1)
      Texts.pour(Edit, {Out.node<Content>(
                           cast<Decl>(Parameter->getDeclContext()),
                           part::output(static_cast<int>(Parameter->getFunctionScopeIndex())))});
  }

  /// A function whose address is taken may be given anything.
  void expose(const DeclRefExpr &Name) {
    const auto *Outer = dyn_cast_or_null<CallExpr>(Code.consumer(&Name));
    if ((Outer && Code.contains(Outer->getCallee(), &Name)) || U.Models.owns(Name.getDecl()))
      return;
    for (const ParmVarDecl *Parameter : parametersOf(Name.getDecl()))
      if (Texts.carries(Parameter->getType()))
        Out.add(Out.parameter<Content>(*Parameter), Content::Unknown);
  }

  void pass(const Call &Invocation) {
    for (const auto &[Index, Argument] :
         llvm::enumerate(Invocation.Arguments.take_front(part::MaxParameters - 1))) {
      const int Number = static_cast<int>(Index);
      const bool IsDecoded =
          Invocation.lists(Trait::TakesUtf8, Number) ||
          (Invocation.lists(Trait::Widens, Number) &&
           !U.Context.hasSameUnqualifiedType(Argument->getType(), Invocation.Site->getType()));
      if (IsDecoded && Texts.carries(Argument->getType()) && !as<StringLiteral>(Argument))
        Out.flow(Texts.of(Argument), DecodedAsUtf8,
                 {.Only = Content::Latin1,
                  .Why = Out.because(Invocation.Site, Invocation.name() + " reads it as UTF-8")});
      const QualType Type = Invocation.isOwn() ? Invocation.parameterType(Number) : QualType();
      if (!Type.isNull() && Texts.carries(Type))
        Texts.pour(Argument, {.To = Out.node<Content>(Code, Invocation, Number),
                              .Why = as<StringLiteral>(Argument)
                                         ? Evidence()
                                         : Out.because(Argument, "it is passed to " +
                                                                     Invocation.name() + " here"),
                              .Calls = {Out.bracketOf(Code, Invocation)}});
    }
  }

  Function &Code;
  Unit &U;
  Facts &Out;
  Contents Texts;
};

} // namespace

void summariseContents(Function &Code, Facts &Out) { TextStoreLister(Code, Out).run(); }

} // namespace stringent
