#include "checks/analysis/Draft.h"
#include "checks/analysis/Flow.h"
#include "checks/analysis/Passes.h"
#include "checks/analysis/Uses.h"

#include "clang/AST/DeclObjC.h"

namespace stringent {

static bool constructs(const Decl *Owner) {
  const auto *Method = dyn_cast<ObjCMethodDecl>(Owner);
  return isa<CXXConstructorDecl>(Owner) || (Method && Method->getMethodFamily() == OMF_init);
}

static Key accessOf(const Body &Code, const VarDecl *Static) {
  const auto *Method = dyn_cast<ObjCMethodDecl>(Code.owner());
  const NamedDecl *Class =
      Method ? Method->getClassInterface() : cast<NamedDecl>(Code.owner()->getDeclContext());
  return nodeOf(Question::Access, mix(detailFor(Static), Class ? detailFor(Class) : 0));
}

void recordAccesses(Unit &U, const Body &Code) {
  const auto *Method = dyn_cast<CXXMethodDecl>(Code.owner());
  const auto *Message = dyn_cast<ObjCMethodDecl>(Code.owner());
  if (!(Method ? Method->isInstance() : Message && Message->isInstanceMethod()) ||
      constructs(Code.owner()))
    return;
  for (const Expr *Use : Code.all<Expr>()) {
    const VarDecl *Static = isa<DeclRefExpr, MemberExpr>(Use) ? variableOf(Use) : nullptr;
    if (!isStatic(Static) || Static->isStaticLocal() ||
        isConstObject(Static->getType(), U.Context) || U.Models.owns(Static))
      continue;
    if (!isa<CXXDestructorDecl>(Code.owner()))
      U.fact(accessOf(Code, Static), access::ReadByMethod, 0,
             U.because(Use, quoted(Code.owner()) + " reads it as if it were this object's"));
    else if (!Code.changes(Static).empty())
      U.fact(accessOf(Code, Static), access::WrittenByDestructor);
  }
}

/// The static that a statement replaces with data from the constructor's arguments, or null.
static const VarDecl *overwritten(const Body &Code, const Expr *E) {
  const Call *Made = Code.callAt(E);
  const Assignment Change = assignmentOf(E);
  const Expr *Target = Change.Plain ? Change.Target : nullptr;
  if (Made && !Change && (*Made)->has(Trait::Into))
    Target = Made->argument(Trait::Into);
  const VarDecl *Static = Target ? variableOf(Target) : nullptr;
  if (!isStatic(Static) || guardOf(Code, E) || Code.closureAround(E) ||
      (Change && Code.mentions(Change.Value, Static)))
    return nullptr;
  return inputOf(Code, E, /*CountThis=*/false) ? Static : nullptr;
}

static void run(Unit &U, const Body &Code) {
  if (!constructs(Code.owner()))
    return;
  for (const Expr *Write : Code.all<Expr>()) {
    const VarDecl *Static = overwritten(Code, Write);
    if (!Static || U.Models.owns(Static))
      continue;
    // A class with one object may keep its data where it likes.
    const auto *Constructor = dyn_cast<CXXConstructorDecl>(Code.owner());
    const bool Registers = llvm::any_of(Code.all<CXXThisExpr>(), [&](const CXXThisExpr *This) {
      const Stmt *Outer = Code.consumer(This);
      return Outer && assignmentOf(Outer).Plain && isStatic(namedBy(assignmentOf(Outer).Target));
    });
    if (Registers || (Constructor && Constructor->getAccess() == AS_private))
      return;
    Draft Found(U, Code.owner(), Write, Impact::High,
                "each new object overwrites the static " + quoted(Static) +
                    " with its own data, so all of them see the last one's");
    Found.note(Static, "there is one " + quoted(Static) + " for the whole program");
    if ((Usage(U, Code).follow(Static, Via::Object).labels() & use::Kept) == 0)
      Found.ifShows(accessOf(Code, Static), access::ReadByMethod);
    Found.ifLacks(accessOf(Code, Static), access::WrittenByDestructor)
        .advise("make it an ordinary member");
  }
}

extern const Check SharedState{.OnBody = run};

} // namespace stringent
