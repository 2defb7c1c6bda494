// Follows an expression back to where its string comes from.
#include "checks/program/Origins.h"

#include "checks/semantic/Strings.h"
#include "checks/semantic/Values.h"

namespace stringent {

bool Origins::carries(QualType Type, bool InList) {
  Type = Type.getNonReferenceType();
  if (isStringPointer(U, Type) || Type->isObjCIdType())
    return !Type->isArrayType();
  if (InList)
    return false;
  if (Type->isPointerType() && !Type->getPointeeType()->isRecordType())
    return carries(Type->getPointeeType(), true);
  if (Type->isArrayType())
    return carries(U.Context.getBaseElementType(Type), true);
  // A container is the same one behind a pointer.
  if (Type->isPointerType() || U.kindOf(Type) == Kind::Owner)
    Type = elementOf(Type, U.Context);
  return (isContainer(U.kindOf(Type)) || U.kindOf(Type) == Kind::Array) &&
         carries(typeArgument(Type, 0, U.Context), true);
}

Node<Origin> Origins::of(const ValueDecl *Holder) {
  const auto *Parameter = dyn_cast<ParmVarDecl>(Holder);
  return Parameter ? Out.parameter<Origin>(*Parameter) : Out.node<Origin>(Holder);
}

Node<Origin> Origins::of(const FieldDecl &Field, std::optional<std::int64_t> Variant) {
  return Node<Origin>::of(mix(Out.symbolOf(&Field), Variant.has_value(), Variant.value_or(0)));
}

/// A static whose address or value is the same for good, so that it can serve as a tag.
static bool isNamedConstant(const ValueDecl *Named) {
  return isStatic(Named) && isConstObject(Named->getType());
}

const FieldDecl *variantFieldBeside(const Path *Member) {
  const auto *Field = Member ? dyn_cast_or_null<FieldDecl>(Member->Named) : nullptr;
  if (!Field || isa<ObjCIvarDecl>(Field))
    return nullptr;
  const auto Fields = Field->getParent()->fields();
  const auto Variant = llvm::find_if(
      Fields, [](const FieldDecl *Other) { return Other->getType()->isEnumeralType(); });
  return Variant == Fields.end() ? nullptr : *Variant;
}

/// The value that a test has shown the record's enumeration to have.
std::optional<std::int64_t> Origins::knownVariantOf(const Expr *Member) {
  const Path *Whole =
      isa<MemberExpr>(Member) && !Code.isStraight() ? Code.paths().of(Member) : nullptr;
  const FieldDecl *Variant = variantFieldBeside(Whole);
  std::optional<std::int64_t> Value;
  const auto Says = [&](const Relation &Holds) {
    const Path *Tested = Code.paths().of(Holds.Left);
    if (Holds.Operator == BO_EQ && Tested && Tested->Named == Variant &&
        Tested->Parent == Whole->Parent)
      Value = Holds.Right ? integerValue(Holds.Right, U.Context) : 0;
    return Value.has_value();
  };
  if (Variant)
    Code.graph().anyGuard(Member, [&](const Guard &Known) {
      return Says(relationOf(Known)) || Says(relationOf(Known).mirrored());
    });
  return Value;
}

Node<Origin> Origins::of(const Expr *E) {
  const Expr *Value = Code.valueOf(E);
  const ValueDecl *Named =
      isStringPointer(U, Value->getType()) && Value->isGLValue() ? holderOf(Value) : nullptr;
  const Node<Origin> Own = Out.node<Origin>(Code, E);
  if (const auto Variant =
          isa_and_nonnull<FieldDecl>(Named) ? knownVariantOf(Value) : std::nullopt) {
    Out.add(of(*cast<FieldDecl>(Named), std::nullopt));
    Out.flow(of(*cast<FieldDecl>(Named), std::nullopt), Own);
    Out.flow(of(*cast<FieldDecl>(Named), Variant), Own);
    return Own;
  }
  const bool IsHeld = Named && !isNamedConstant(Named) && !Value->getType()->isArrayType() &&
                      !U.Models.owns(Named) && !Named->isImplicit();
  const bool IsGiven = isa_and_nonnull<ParmVarDecl>(Named) && Code.paths().isFixed(Named) &&
                       !U.Models.of(Value->getType()).has(Trait::Returns);
  if (IsGiven || (IsHeld && !isAutomatic(Named) && !isa<BindingDecl>(Named)))
    return of(Named);
  pour(E, Own);
  return Own;
}

void Origins::pour(const Expr *E, Node<Origin> To, bool Lasting, Evidence Why) {
  pour(E, {To, Lasting, Why});
}

void Origins::label(const Expr *E, const Sink &Into, Flags<Origin> Labels, std::uint64_t Detail,
                    const llvm::Twine &Text) {
  Out.add(Into.To, Into.Lasting && Labels == Origin::New ? Origin::Stored : Labels, Detail,
          Text.isTriviallyEmpty() ? Evidence() : Out.because(E, Text));
}

void Origins::pourNode(Node<Origin> From, const Sink &Into) {
  Out.flow(From, Into.To,
           {.Only = ~Flags<Origin>().addIf(Into.Lasting, Origin::New), .Why = Into.Why});
  if (Into.Lasting)
    Out.flow(From, Into.To, {.Only = Origin::New, .Becomes = Origin::Stored, .Why = Into.Why});
}

/// For a pointer that is a local or a parameter, and whose value no one expression gives.
void Origins::pourLocal(const Expr *Name, const Sink &Into) {
  const Definitions Last = Code.values().reaching(Name);
  if (Last.Unknown)
    return label(Name, Into, Origin::Position | Origin::Unknown);
  for (const Change *Listed : Last.Changes) {
    if (!Listed)
      pourNode(of(namedBy(Name)), Into);
    else if (Listed->By && Listed->By->has(Trait::Interns))
      label(Listed->By->Site, Into, Origin::Pool, poolOf(*Listed->By),
            Listed->By->name() + " interns it");
    else if (Listed->How == Change::Kind::Step)
      label(Name, Into, Origin::Position);
    else if (Listed->How != Change::Kind::Set)
      label(Name, Into,
            isCharacters(Name->getType()) ? Origin::Position | Origin::Redirected
                                          : Origin::Unknown);
  }
}

void Origins::pourNamed(const Expr *E, const ValueDecl *Named, const Sink &Into) {
  const auto *Variable = dyn_cast<VarDecl>(Named);
  if (isNamedConstant(Named)) {
    const bool IsPerSource = !Variable->isExternallyVisible() && !Variable->isStaticLocal() &&
                             !U.isPrivate(Variable) && U.isInMainFile(Code.owner());
    if (IsPerSource)
      label(E, Into, Origin::PerSource,
            Halves::of(Out.symbolOf(Named), contentHash(Out.summary().Source)).detail(),
            "each source has its own " + quoted(Named) + ", and this is the one of " +
                Out.summary().Source);
    return label(E, Into, Origin::Tag, Out.identityOf(Named), quoted(Named) + " is a constant");
  }
  if (Named->getType()->isArrayType() &&
      isCharacter(U.Context.getBaseElementType(Named->getType())))
    return label(E, Into, Origin::Array, Out.identityOf(Named),
                 quoted(Named) + " is an array of its own");
  if (U.Models.owns(Named)) {
    const Model &Described = U.Models.of(Named);
    if (Described.text(Trait::Returns) == "interned")
      return label(E, Into, Origin::Pool,
                   Halves::of(contentHash(Described.text(Trait::Pool)), 0).detail(),
                   quoted(Named) + " is interned");
    return Described.text(Trait::Returns) == "external"
               ? label(E, Into, Origin::External, 0,
                       "this comes from the caller's data, interned or not")
               : label(E, Into, Origin::Unknown);
  }
  if (const Expr *Range = rangeOf(Code, Named))
    return pour(Range, Into);
  if (isLocal(Variable) && Variable->getType()->isReferenceType())
    return pour(Variable->getInit(), Into);
  if (isAutomatic(Variable) && isStringPointer(U, Named->getType()))
    return pourLocal(E, Into);
  pourNode(of(Named), Into);
}

/// The pool object, if the call names one that is certainly no other's alias.
static const VarDecl *poolObject(Function &Code, const Expr *Argument) {
  const VarDecl *Variable = variableOf(addressedBy(Argument) ? addressedBy(Argument) : Argument);
  if (!Variable || isa<ParmVarDecl>(Variable))
    return nullptr;
  const Call *Maker = Code.callOf(Code.valueOf(Argument));
  const bool IsNew = Variable->getType()->isPointerType() && Maker && Maker->has(Trait::Allocates);
  return IsNew || Variable->getType()->isRecordType() ? Variable : nullptr;
}

std::uint64_t Origins::poolOf(const Call &Maker) {
  const VarDecl *Object =
      poolObject(Code, Maker.isOwn() ? Maker.argument(Maker.Object ? Receiver : 0)
                                     : Maker.argument(Trait::PoolArgument));
  return Halves::of(contentHash(Maker.model().text(Trait::Pool)),
                    Object ? Out.identityOf(Object) | Key{1} << 32 : 0)
      .detail();
}

void Origins::pourSummary(const Call &Maker, const Sink &Into) {
  const auto *Method = dyn_cast<ObjCMethodDecl>(Maker.Callee);
  if (const ObjCPropertyDecl *Property =
          Method && Method->isPropertyAccessor() ? Method->findPropertyDecl() : nullptr)
    return pourNode(Out.node<Origin>(Property), Into);
  const Node<Origin> Result = Out.node<Origin>(Code, Maker, part::Result);
  const Evidence Why = Out.because(Maker.Site, "this is what " + Maker.name() + " returns");
  Out.flow(Result, Into.To, {.Only = ~(Origin::New | Origin::OwnPool), .Why = Why});
  // Each call makes a string of its own.
  Out.flow(Result, Into.To,
           {.Only = Origin::New,
            .Becomes = Into.Lasting ? Origin::Stored : Origin::New,
            .Detail = Out.siteOf(Maker.Site),
            .Why = Why});
  Out.flow(Result, Into.To,
           {.Only = Origin::OwnPool, .Becomes = Origin::Pool, .Detail = poolOf(Maker), .Why = Why});
  // An override out of sight may return anything.
  if (!Maker.isDirect())
    label(Maker.Site, Into, Origin::Unknown);
}

/// The call on a set or a map that gave this element or iterator, or null.
static const Call *entryOf(Function &Code, const Expr *Element) {
  llvm::SmallPtrSet<const Expr *, 4> Seen;
  while (Element && Seen.insert(Element).second) {
    for (const Call &Access : Code.callsWithin(Element))
      if (Access.Object &&
          llvm::is_contained({Kind::Set, Kind::Map}, Code.kindOf(Access.Object->getType())))
        return &Access;
    const ValueDecl *Named = namedBy(baseOf(Element));
    if (const auto *Part = dyn_cast_or_null<BindingDecl>(Named))
      Named = Part->getDecomposedDecl();
    const bool IsCopy = Named && !Named->getType()->isReferenceType() &&
                        Code.kindOf(Named->getType()) == Kind::String;
    Element = isLocal(Named) && !IsCopy ? cast<VarDecl>(Named)->getInit() : nullptr;
  }
  return nullptr;
}

void Origins::pourCharacters(const Call &Access, const Sink &Into) {
  const Call *Entry = entryOf(Code, Access.Object);
  const ValueDecl *Owner = holderOf(Access.Object);
  if (Entry && U.kindOf(Entry->Object->getType()) == Kind::Set)
    label(Access.Site, Into, Origin::Pool, Halves::of(contentHash(""), 0).detail(),
          "a set keeps one copy of each text");
  else if (Entry)
    label(Access.Site, Into, Origin::Unknown);
  else
    label(Access.Site, Into, Origin::Characters,
          Owner ? Out.identityOf(Owner) : Out.siteOf(Access.Site),
          "this is the address of one string object's own characters");
}

void Origins::pourCall(const Call &Maker, const Sink &Into) {
  const Expr *E = Maker.Site;
  if (Maker.isConstruction() || Maker.returns("tuple")) {
    // Of a pair, it is the key that counts.
    const bool IsPair = U.kindOf(E->getType()) == Kind::Pair;
    for (const Expr *Argument : Maker.Arguments.take_front(IsPair ? 1 : Maker.written()))
      pour(Argument, Into);
    return Out.add(Into.To);
  }
  if (Maker.isOwn())
    return pourSummary(Maker, Into);
  if (Maker.returns("interned"))
    return label(E, Into, Origin::Pool, poolOf(Maker),
                 Maker.name() + " returns a string of its pool");
  if (Maker.has(Trait::Duplicates) && E->getType()->isRecordType())
    return Out.add(Into.To);
  if (Maker.returns("fresh") || Maker.has(Trait::Duplicates))
    return label(E, Into, Origin::New, Out.siteOf(E), Maker.name() + " makes a new string");
  if (Maker.returns("external") || Maker.has(Trait::Buffer)) {
    const StringLiteral *Asked = as<StringLiteral>(Maker.argument(0));
    return label(E, Into, Origin::External,
                 mix(contentHash(Maker.name()), contentHash(Asked ? Asked->getBytes() : "")),
                 Maker.name() + " returns text at an address of its own");
  }
  if (Maker.returns("unpooled"))
    return label(E, Into, Origin::Unpooled, Out.siteOf(E),
                 Maker.name() + " need not return one address for one text");
  if (Maker.returns("constant") && Maker.size() != 0)
    return pour(Maker.Arguments.back(), Into);
  if (Maker.returns("characters"))
    return pourCharacters(Maker, Into);
  if (Maker.has(Trait::Allocates))
    return label(E, Into, Origin::Memory);
  // A token is cut out of writable text, so it is no constant.
  if (Maker.returns("position") && Maker.has(Trait::Writes))
    label(E, Into, Origin::External, 0, Maker.name() + " returns a part of a buffer");
  else if (Maker.returns("position") && Maker.argument(Trait::From))
    pour(Maker.argument(Trait::From), Into);
  const Expr *Whole = Maker.source();
  const bool IsElement = Whole && (Maker.returns("element") || isa<CXXOperatorCallExpr>(E)) &&
                         U.kindOf(Whole->getType()) != Kind::Map;
  if (IsElement || (Whole && Maker.returns("argument")))
    return pour(Whole, Into);
  const bool IsGivenText =
      Maker.Object || llvm::any_of(Maker.Arguments, [](const Expr *Argument) {
        return isCharacters(Argument->getType()) && !as<StringLiteral>(Argument);
      });
  label(E, Into,
        isCharacters(E->getType()) && (Maker.returns("position") || IsGivenText) ? Origin::Position
                                                                                 : Origin::Unknown);
}

void Origins::pourValue(const Expr *E, const Sink &Into) {
  if (isa<ImplicitValueInitExpr, CXXScalarValueInitExpr>(E) || isNull(E, U.Context))
    return Out.add(Into.To);
  if (const auto *Object = dyn_cast<ObjCStringLiteral>(E))
    E = Object->getString();
  if (const auto *Literal = dyn_cast<StringLiteral>(E))
    return label(E, Into, Origin::Literal,
                 Halves::of(contentHash(Literal->getBytes()), Out.siteOf(E)).detail(),
                 "equal literals need not share an address");
  if (isa<PredefinedExpr>(E))
    return label(E, Into, Origin::Unpooled, Out.siteOf(E),
                 "a function's name need not share the address of equal text");
  if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(E))
    return as<StringLiteral>(Default->getExpr()) || isNull(Default->getExpr(), U.Context)
               ? pour(Default->getExpr(), Into)
               : label(E, Into, Origin::Unknown);
  if (isa<InitListExpr, CXXStdInitializerListExpr, ObjCArrayLiteral>(E)) {
    for (const Stmt *Part : E->children())
      pour(cast_or_null<Expr>(Part), Into);
    return Out.add(Into.To);
  }
  if (const Call *Maker = Code.callAt(E))
    return pourCall(*Maker, Into);
  if (const ValueDecl *Named = namedBy(E))
    return pourNamed(E, Named, Into);
  const QualType Type = E->getType();
  if (const auto *New = dyn_cast<CXXNewExpr>(E);
      New && isContainer(U.kindOf(New->getAllocatedType())))
    return pour(New->getInitializer(), Into);
  if (isa<CXXNewExpr>(E) ||
      !(Type->isAnyPointerType() || Type->isArrayType() || Type->isRecordType()))
    return label(E, Into, Origin::Memory);
  if (isCharacters(Type) && (!E->isGLValue() || assignmentOf(E)))
    return label(E, Into, Origin::Position);
  innerOf(E) ? pour(innerOf(E), Into) : label(E, Into, Origin::Unknown);
}

/// Whether one of the values is what a test of the variable has led the function to intern, which
/// shows that the others were interned already.
static const Change *internedOnDemand(Function &Code, const Expr *Name) {
  if (!isAutomatic(variableOf(Name)) || Code.isStraight())
    return nullptr;
  const auto Tests = [&](const Guard &Known) {
    return Code.mentions(Known.Test, variableOf(Name));
  };
  for (const Change *Listed : Code.values().reaching(Name).Changes)
    if (Listed && Listed->By && Listed->By->has(Trait::Interns) &&
        Code.graph().anyGuard(Listed->Site, Tests))
      return Listed;
  return nullptr;
}

void Origins::pour(const Expr *E, const Sink &Into) {
  if (!E)
    return Out.add(Into.To);
  if (const Change *Interning = internedOnDemand(Code, E))
    return label(Interning->By->Site, Into, Origin::Pool, poolOf(*Interning->By),
                 Interning->By->name() + " interns it");
  const bool IsList = namedBy(E) && !isStringPointer(U, bare(E)->getType()) &&
                      !bare(E)->getType()->isAnyPointerType();
  const bool IsElement = rangeOf(Code, namedBy(E)) != nullptr;
  for (const Expr *Value : IsList || IsElement ? llvm::SmallVector<const Expr *, 2>{bare(E)}
                                               : Code.values().sourcesOf(E))
    if (Poured.insert({Value, Into.To.Id}).second)
      Code.spend() ? pourValue(Value, Into) : label(Value, Into, Origin::Unknown);
}

} // namespace stringent
