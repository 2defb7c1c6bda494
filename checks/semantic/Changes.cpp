// The part of Paths that lists what a function does to storage.
#include "checks/semantic/Paths.h"

namespace stringent {

bool Change::bearsOn(const Path &Inner) const {
  if (Target->Shape == Inner.Shape || How == Kind::Set || How == Kind::Step)
    return true;
  return Target->Last != Path::Step::Pointee && Target->Last != Path::Step::This;
}

Paths::Paths(Function &Code) : Code(Code) {
  for (const Stmt *S : Code.nodes()) {
    if (!Code.isEvaluated(S))
      continue;
    if (const auto *Group = dyn_cast<DeclStmt>(S)) {
      for (const Decl *Declared : Group->decls())
        if (const auto *Local = dyn_cast<VarDecl>(Declared); isLocal(Local) && !Local->hasInit())
          add(Change::Kind::Set, Group, of(Local));
      continue;
    }
    const auto *E = dyn_cast<Expr>(S);
    if (!E)
      continue;
    if (const Assignment Store = assignmentOf(E))
      addAssignment(E, Store);
    else if (const Call *Invocation = Code.callAt(E))
      addCall(*Invocation);
    else if (addressedBy(E) && E == bare(E))
      addExposure(E);
    if (const ValueDecl *Local = Code.initialised(E); isLocal(Local) && of(Local)->Named == Local)
      add(Change::Kind::Set, E, of(Local), E);
  }
  for (Change &Listed : Changes) {
    const auto *Value = dyn_cast<Expr>(Listed.Site);
    Listed.Declares = Listed.How == Change::Kind::Set && (!Value || Value == Listed.Value);
    ByShape[Listed.Target->Shape].push_back(&Listed);
    BySite[Listed.Site].push_back(&Listed);
  }
}

void Paths::add(Change::Kind How, const Stmt *Site, const Path *Target, const Expr *Value) {
  if (Target)
    Changes.push_back({How, Site, Target, Value, Code.callAt(Site)});
}

void Paths::addAssignment(const Expr *Site, const Assignment &Store) {
  const bool Owns = destructorOf(Store.Target->getType()) != nullptr;
  const auto Otherwise = Owns ? Change::Kind::Edit : Change::Kind::Step;
  add(Store.Plain ? Change::Kind::Set : Otherwise, Site, of(Store.Target), Store.Value);
}

void Paths::addCall(const Call &Invocation) {
  for (const int Number : Invocation.operands())
    if (const Expr *Operand = Invocation.argument(Number); Operand && Invocation.mayWrite(Number))
      add(Invocation.isLibrary() ? Change::Kind::Edit : Change::Kind::Lend, Invocation.Site,
          referent(Operand));
}

void Paths::addExposure(const Expr *Address) {
  const Expr *Whole = Code.wrapped(Code.withCasts(Address));
  const auto *Pointer = dyn_cast_or_null<VarDecl>(Code.initialised(Whole));
  if (!Code.operandOf(Whole).Of && givesWriteAccess(Whole->getType()) &&
      !(Pointer && aliasOf(Pointer)))
    add(Change::Kind::Lend, Address, pointee(Address));
}

llvm::ArrayRef<const Change *> Paths::changesAt(const Stmt *Site) const {
  const auto Entry = BySite.find(Site);
  return Entry == BySite.end() ? llvm::ArrayRef<const Change *>() : Entry->second;
}

llvm::ArrayRef<const Change *> Paths::changesOfShape(const Path &Shape) const {
  const auto Entry = ByShape.find(Shape.Shape);
  return Entry == ByShape.end() ? llvm::ArrayRef<const Change *>() : Entry->second;
}

llvm::SmallVector<const Change *> Paths::changesOf(const Path &Storage) {
  llvm::SmallVector<const Change *> Bearing;
  for (const Path *Part = &Storage; Part; Part = Part->Parent)
    for (const Change *Listed : changesOfShape(*Part))
      if (Code.spend() && Listed->bearsOn(Storage))
        Bearing.push_back(Listed);
  return Bearing;
}

bool Paths::isFixed(const ValueDecl *Variable) {
  const Path *Storage = of(Variable);
  if (!Storage)
    return false;
  const auto Listed = changesOfShape(*Storage);
  return Listed.empty() || (Listed.size() == 1 && Listed.front()->Declares);
}

bool Paths::restores(const Change &Edit, const Path &Storage) {
  const VarDecl *Saved = Edit.How == Change::Kind::Set ? variableOf(Edit.Value) : nullptr;
  return isLocal(Saved) && of(Saved->getInit()) == &Storage;
}

} // namespace stringent
