#include "checks/semantic/Paths.h"

namespace stringent {

bool Path::startsWith(const Path &Outer) const {
  for (const Path *Part = Shape; Part; Part = Part->Parent)
    if (Part == Outer.Shape)
      return true;
  return false;
}

const FieldDecl *Path::field() const {
  for (const Path *Part = this; Part; Part = Part->Parent)
    if (const auto *Field = dyn_cast_or_null<FieldDecl>(Part->Named))
      return Field;
  return nullptr;
}

const Path *Paths::extend(const Path *Parent, Path::Step Last, const NamedDecl *Named,
                          const Expr *Index) {
  if (!Parent && Last != Path::Step::Variable && Last != Path::Step::This)
    return nullptr;
  std::uint64_t Subscript = 0;
  if (const auto Constant = integerValue(Index, Code.context())) {
    Subscript = *Constant;
    Index = *Constant == 0 ? nullptr : Index;
  } else if (Index) {
    llvm::FoldingSetNodeID Profile;
    bare(Index)->Profile(Profile, Code.context(), /*Canonical=*/true);
    Subscript = std::uint64_t{Profile.ComputeHash()} << 16;
  }
  const auto Key = std::tuple(Parent, Named, Subscript << 3 | static_cast<unsigned>(Last));
  if (const Path *Old = Known.lookup(Key))
    return Old;
  Path &New = All.emplace_back(Path{Last, Parent, Named, Index});
  Known[Key] = &New;
  const auto *Declared = dyn_cast_or_null<ValueDecl>(Named);
  New.Root = Parent ? Parent->Root : &New;
  New.Indirect = (Parent && Parent->Indirect) || Last == Path::Step::This ||
                 Last == Path::Step::Pointee ||
                 isa_and_nonnull<FunctionDecl, ObjCMethodDecl>(Named) ||
                 (Declared && Declared->getType()->isReferenceType());
  New.Shape =
      Index || (Parent && Parent->Shape != Parent) ? extend(Parent->Shape, Last, Named) : &New;
  return &New;
}

const Path *Paths::of(const ValueDecl *Variable) {
  if (!isa_and_nonnull<VarDecl, BindingDecl>(Variable))
    return nullptr;
  if (const auto *Part = dyn_cast<BindingDecl>(Variable))
    return extend(of(Part->getDecomposedDecl()), Path::Step::Member, Part);
  const auto *Declared = cast<VarDecl>(Variable)->getCanonicalDecl();
  const Path *Referred = Declared->getType()->isReferenceType() ? aliasOf(Declared) : nullptr;
  return Referred ? Referred : extend(nullptr, Path::Step::Variable, Declared);
}

const Path *Paths::aliasOf(const VarDecl *Pointer) {
  if (!isLocal(Pointer) || !Pointer->hasInit())
    return nullptr;
  // The entry comes first, since a variable may be initialised from itself.
  if (const auto [Entry, New] = Aliases.try_emplace(Pointer); !New)
    return Entry->second;
  const auto IsOnlyRead = [&](const Expr *Use) { return Code.wrapped(Use)->isPRValue(); };
  const Expr *Target = nullptr;
  if (Pointer->getType()->isReferenceType())
    Target = strip(Pointer->getInit())->isGLValue() ? Pointer->getInit() : nullptr;
  else if (addressedBy(Pointer->getInit()) && llvm::all_of(Code.references(Pointer), IsOnlyRead))
    Target = addressedBy(Pointer->getInit());
  const auto *Sum = as<BinaryOperator>(Pointer->getInit());
  const bool IsEntry = Sum && innerOf(Sum) && bare(innerOf(Sum))->getType()->isArrayType() &&
                       Pointer->getType()->isPointerType() &&
                       Pointer->getType()->getPointeeType()->isRecordType() &&
                       llvm::all_of(Code.references(Pointer), IsOnlyRead);
  const Path *Referred = IsEntry ? pointee(Sum) : of(Target);
  return Aliases[Pointer] = Referred;
}

const Path *Paths::elementAt(const Expr *Iterator) {
  const VarDecl *Hidden = variableOf(Iterator);
  const auto *For = Hidden && Hidden->isImplicit()
                        ? dyn_cast_or_null<CXXForRangeStmt>(Code.parent(Code.declarationOf(Hidden)))
                        : nullptr;
  const Expr *Range = For ? For->getRangeInit() : nullptr;
  if (!Range)
    return nullptr;
  const bool Holds = Range->getType()->isArrayType() || isValue(Code.kindOf(Range->getType()));
  return extend(of(Range), Holds ? Path::Step::Element : Path::Step::Pointee, nullptr, Iterator);
}

const Path *Paths::ofCall(const Call &Access) {
  if (Access.returns("argument") && Access.isLibrary())
    return of(Access.source());
  if (!Access.Object)
    return nullptr;
  const Kind What = Code.kindOf(Access.Object->getType());
  if (Access.isOperator(OO_Subscript) || (Access.returns("element") && Access.Site->isGLValue()))
    return extend(referent(Access.Object),
                  isValue(What) ? Path::Step::Element : Path::Step::Pointee, nullptr,
                  Access.argument(0));
  if (Access.size() != 0)
    return nullptr;
  if (Access.isOperator(OO_Star))
    return elementAt(Access.Object) ? elementAt(Access.Object)
                                    : extend(of(Access.Object), Path::Step::Pointee, nullptr);
  const bool IsGetter = Access.leavesObject() || isa<ObjCMessageExpr>(Access.Site);
  return IsGetter && Access.Callee ? extend(referent(Access.Object), Path::Step::Member,
                                            cast<NamedDecl>(Access.Callee->getCanonicalDecl()))
                                   : nullptr;
}

const Path *Paths::of(const Expr *E) {
  E = bare(E);
  if (!E || !Code.spend())
    return nullptr;
  const ValueDecl *Named = namedBy(E);
  if (isa_and_nonnull<VarDecl, BindingDecl>(Named))
    return of(Named);
  if (const auto *Member = dyn_cast<MemberExpr>(E); Member && Named)
    return extend(referent(Member->getBase()), Path::Step::Member, Named);
  if (const auto *Variable = dyn_cast<ObjCIvarRefExpr>(E))
    return extend(pointee(Variable->getBase()), Path::Step::Member, Named);
  if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(E)) {
    const Path *First = pointee(Subscript->getBase());
    return First && First->Parent && !First->Named
               ? extend(First->Parent, First->Last, nullptr, Subscript->getIdx())
               : First;
  }
  if (const auto *Unary = dyn_cast<UnaryOperator>(E); Unary && Unary->getOpcode() == UO_Deref)
    return pointee(Unary->getSubExpr());
  if (const Assignment Store = assignmentOf(E))
    return of(Store.Target);
  const Call *Access = Code.callAt(E);
  return Access ? ofCall(*Access) : nullptr;
}

const Path *Paths::pointee(const Expr *Pointer) {
  Pointer = bare(Pointer);
  if (!Pointer)
    return nullptr;
  if (isa<CXXThisExpr>(Pointer))
    return extend(nullptr, Path::Step::This, nullptr);
  if (const Expr *Target = addressedBy(Pointer))
    return of(Target);
  if (Pointer->getType()->isArrayType())
    return extend(of(Pointer), Path::Step::Element, nullptr);
  if (const auto *Sum = dyn_cast<BinaryOperator>(Pointer); Sum && innerOf(Sum)) {
    const Path *First = pointee(innerOf(Sum));
    return First && First->Parent && !First->Named
               ? extend(First->Parent, First->Last, nullptr,
                        innerOf(Sum) == Sum->getLHS() ? Sum->getRHS() : Sum->getLHS())
               : First;
  }
  if (const Call *Access = Code.callAt(Pointer); Access && Access->Object && Access->isLibrary() &&
                                                 Access->size() == 0 && Access->leavesObject())
    return extend(referent(Access->Object),
                  isValue(Code.kindOf(Access->Object->getType())) ? Path::Step::Element
                                                                  : Path::Step::Pointee,
                  nullptr);
  if (const Path *Element = elementAt(Pointer))
    return Element;
  const VarDecl *Variable = variableOf(Pointer);
  const Path *Referred =
      Variable && Variable->getType()->isPointerType() ? aliasOf(Variable) : nullptr;
  return Referred ? Referred : extend(of(Pointer), Path::Step::Pointee, nullptr);
}

const Path *Paths::referent(const Expr *Operand) {
  return Operand->isPRValue() && Operand->getType()->isAnyPointerType() ? pointee(Operand)
                                                                        : of(Operand);
}

llvm::SmallVector<const Path *, 3> Paths::contentsOf(const Path &Holder) {
  return {&Holder, extend(&Holder, Path::Step::Element, nullptr),
          extend(&Holder, Path::Step::Pointee, nullptr)};
}

} // namespace stringent
