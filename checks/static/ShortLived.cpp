#include "checks/static/ShortLived.h"

#include "checks/semantic/Values.h"

namespace stringent {

static ShortLived storageAt(Function &Code, const Path *Place, const Expr *Object) {
  if (Place && Place->isAutomatic()) {
    const VarDecl *Local = Place->variable();
    const Stmt *Declaration = Code.declarationOf(Local);
    return {Local, Declaration ? Code.parent(Declaration) : Code.callableOf(Object).Root};
  }
  const Expr *Inner = Object;
  while (unwrap(Inner) && !isa<MaterializeTemporaryExpr>(Inner))
    Inner = unwrap(Inner);
  const auto *Temporary = dyn_cast<MaterializeTemporaryExpr>(Inner);
  const bool IsText = Temporary && Code.kindOf(Temporary->getType()) == Kind::String;
  return IsText && Temporary->getStorageDuration() == SD_FullExpression
             ? ShortLived{nullptr, Code.statementOf(Object)}
             : ShortLived();
}

ShortLived shortLivedBehind(Function &Code, const Expr *Address) {
  const QualType Type = Address->getType();
  const bool IsView = Code.kindOf(Type) == Kind::View;
  if (!Type->isPointerType() && !IsView)
    return Address->isGLValue() ? storageAt(Code, Code.paths().of(Address), Address) : ShortLived();
  for (const Expr *Source : Code.values().sourcesOf(Address)) {
    const Call *Access = Code.callAt(Source);
    ShortLived Storage;
    if (Access && Access->isConstruction())
      Storage = IsView && Access->size() != 0 && Code.spend()
                    ? shortLivedBehind(Code, Access->Arguments.front())
                    : ShortLived();
    else if (Access && Access->isLibrary() && Access->Object && Access->size() == 0 &&
             isValue(Code.kindOf(Access->Object->getType())))
      Storage = Access->Site->isPRValue() ? shortLivedBehind(Code, Access->Object) : ShortLived();
    else if (!Access)
      Storage = storageAt(Code, Code.paths().pointee(Source), Source);
    const auto RulesItOut = [&](const Guard &Known) {
      const auto IsNot = [&](const Relation &Holds) {
        return Holds.Operator == BO_NE && Holds.Left && Holds.Right &&
               isSame(Holds.Left, Address, Code.context()) &&
               isSame(Holds.Right, Source, Code.context());
      };
      return IsNot(relationOf(Known)) || IsNot(relationOf(Known).mirrored());
    };
    if (Storage && (Source == bare(Address) || !Code.graph().anyGuard(Address, RulesItOut)))
      return Storage;
  }
  return {};
}

/// Whether the return is taken on the result of the call that stored the address, which may say
/// that it kept nothing.
static bool followsFailure(Function &Code, const Expr *Store, const Stmt *Return) {
  return Code.callAt(Store) && Code.graph().anyGuard(Return, [&](const Guard &Known) {
    const auto IsResult = [&](const Expr *Part) {
      return Part == Store || (isa<DeclRefExpr>(Part) && Code.valueOf(Part) == Store);
    };
    return Code.contains(Code.parent(Code.statementOf(Known.Test)), Return) &&
           llvm::any_of(Code.all<Expr>(Known.Test), IsResult);
  });
}

const Stmt *bareExitAfter(Function &Code, const Expr *Store,
                          const llvm::SmallPtrSetImpl<const Stmt *> &Restorers) {
  const Stmt *Exit = nullptr;
  const auto Visit = [&](const Stmt *S) {
    if (Restorers.contains(S) || (isa<ReturnStmt>(S) && followsFailure(Code, Store, S)))
      return Walk::EndPath;
    Exit = isa<ReturnStmt>(S) ? S : nullptr;
    return Exit ? Walk::Stop : Walk::GoOn;
  };
  const auto IsFeasible = [&](const Block &From, const Block &To) {
    return Restorers.empty() || Code.values().agreesWithGuardsOf(Store, From, To);
  };
  const bool Ends = Code.graph().walkAfter(Store, Visit, IsFeasible);
  return Exit || !Ends ? Exit : Code.callableOf(Store).Root;
}

namespace {

struct GuardObjects {
  explicit GuardObjects(Function &Code) {
    Any = llvm::any_of(Code.locals(), [&](const VarDecl *Local) {
      const CXXRecordDecl *Class =
          Local->getType()->isReferenceType() ? nullptr : classOf(Local->getType());
      const auto NamesStatic = [](const DeclRefExpr *Name) { return isStatic(namedBy(Name)); };
      if (!Class || !Class->hasUserDeclaredDestructor())
        return Local->hasAttr<CleanupAttr>();
      // A library's guard is given a lambda, or the variable that it is to restore.
      return !Code.unit().Models.owns(Class) || !Code.all<LambdaExpr>(Local->getInit()).empty() ||
             (!isValue(Code.kindOf(Local->getType())) &&
              llvm::any_of(Code.all<DeclRefExpr>(Local->getInit()), NamesStatic));
    });
  }

  bool Any = false;
};

} // namespace

bool hasGuardObject(Function &Code) { return Code.indexed<GuardObjects>().Any; }

} // namespace stringent
