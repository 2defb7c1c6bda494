// Records which functions a function pointer or a virtual method may stand for.
#include "checks/program/Calls.h"

namespace stringent {

/// The variable, field or parameter in which the value of E is put; or null.
static const NamedDecl *destinationOf(const Function &Code, const Expr *E) {
  for (;;) {
    E = Code.wrapped(E);
    if (const ValueDecl *Initialised = Code.initialised(E))
      return Initialised;
    const auto *Outer = dyn_cast_or_null<Expr>(Code.parent(E));
    if (const Assignment Store = assignmentOf(Outer))
      return Store.Plain && Store.Value == E ? holderOf(Store.Target) : nullptr;
    if (const Body::Operand Given = Code.operandOf(E); Given.Of) {
      const auto Parameters = parametersOf(Given.Of->isDirect() ? Given.Of->Callee : nullptr);
      return Given.Number >= 0 && std::cmp_less(Given.Number, Parameters.size())
                 ? Parameters[Given.Number]
                 : nullptr;
    }
    const auto *List = dyn_cast_or_null<InitListExpr>(Outer);
    if (List && List->getType()->isRecordType())
      return fieldInitialisedBy(*List, E);
    if (!List && !addressedBy(Outer) &&
        !isa_and_nonnull<ExplicitCastExpr, ConditionalOperator>(Outer))
      return nullptr;
    E = Outer;
  }
}

static void bindOverrides(const CXXMethodDecl &Method, Facts &Out) {
  std::vector<Binding> &Bindings = Out.summary().Bindings;
  Bindings.push_back({Out.slotOf(&Method), Out.symbolOf(&Method)});
  for (llvm::SmallVector<const CXXMethodDecl *> Pending{&Method}; !Pending.empty();)
    for (const CXXMethodDecl *Base : Pending.pop_back_val()->overridden_methods()) {
      Pending.push_back(Base);
      Bindings.push_back({Out.slotOf(Base), Out.symbolOf(&Method)});
    }
}

void addBindings(Function &Code, Facts &Out) {
  if (const auto *Method = dyn_cast<CXXMethodDecl>(Code.owner()); Method && Method->isVirtual())
    bindOverrides(*Method, Out);
  for (const Stmt *S : Code.nodes()) {
    const auto *Name = dyn_cast<DeclRefExpr>(S);
    const auto *Named = Name ? dyn_cast<FunctionDecl>(Name->getDecl()) : nullptr;
    const ValueDecl *Slot =
        isa<DeclRefExpr, MemberExpr>(S) && cast<Expr>(S)->getType()->isFunctionPointerType()
            ? namedBy(cast<Expr>(S))
            : nullptr;
    const NamedDecl *Holder = Named || Slot ? destinationOf(Code, cast<Expr>(S)) : nullptr;
    if (Holder && !Code.unit().Models.owns(Holder))
      Out.summary().Bindings.push_back(
          {Out.slotOf(Holder), Named ? Out.symbolOf(Named) : Out.slotOf(Slot)});
  }
}

} // namespace stringent
