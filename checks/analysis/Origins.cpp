// Follows an expression back to where its string comes from.

#include "checks/analysis/Origins.h"

#include "clang/AST/DeclObjC.h"

namespace stringent {

bool isStringPointer(Unit &U, QualType Type) {
  const Kind What = U.kindOf(Type);
  return isCharacters(Type) || What == Kind::Handle || What == Kind::MutableHandle ||
         What == Kind::Object;
}

Key Origins::of(const ValueDecl *Holder) {
  const auto *Parameter = dyn_cast<ParmVarDecl>(Holder);
  if (Parameter && Code.changes(Parameter).empty() &&
      llvm::is_contained(parametersOf(Code.owner()), Parameter))
    return U.node(Question::Origin, Code.owner(),
                  static_cast<int>(Parameter->getFunctionScopeIndex()));
  return U.node(Question::Origin, Holder);
}

/// A static whose address or value is the same for good, so that it can serve as a tag.
static bool isNamedConstant(Unit &U, const ValueDecl *Named) {
  return isStatic(Named) && isConstObject(Named->getType(), U.Context);
}

Key Origins::of(const Expr *E) {
  const Expr *Value = Code.valueOf(E);
  const ValueDecl *Named =
      isStringPointer(U, Value->getType()) && Value->isGLValue() ? holderOf(Value) : nullptr;
  if (Named && !isNamedConstant(U, Named) && !Value->getType()->isArrayType() &&
      !U.Models.owns(Named) && !Named->isImplicit() && !isAutomatic(Named))
    return of(Named);
  if (isa_and_nonnull<ParmVarDecl>(Named) && Code.changes(Named).empty() &&
      !U.Models.of(Value->getType()).has(Trait::Returns))
    return of(Named);
  const Key Node = U.node(Question::Origin, Code, E);
  pour(E, Node);
  return Node;
}

void Origins::pour(const Expr *E, Key To, bool Lasting, Evidence Why) {
  pour(E, {To, Lasting, Why});
}

void Origins::label(const Expr *E, const Sink &To, LabelSet Kind, std::uint64_t Detail,
                    const llvm::Twine &Text) {
  const Evidence Why = Text.isTriviallyEmpty() ? Evidence() : U.because(E, Text);
  U.fact(To.Node, To.Lasting && Kind == origin::New ? origin::Stored : Kind, Detail, Why);
}

void Origins::pourNode(Key From, const Sink &To) {
  U.flow(
      {.From = From, .To = To.Node, .Kinds = To.Lasting ? ~origin::New : AnyLabel, .Why = To.Why});
  if (To.Lasting)
    U.flow({.From = From,
            .To = To.Node,
            .Kinds = origin::New,
            .Becomes = origin::Stored,
            .Why = To.Why});
}

void Origins::pourNamed(const Expr *E, const ValueDecl *Named, const Sink &To) {
  const auto *Variable = dyn_cast<VarDecl>(Named);
  if (isNamedConstant(U, Named)) {
    const VarDecl *Definition = Variable->getDefinition();
    const bool PerSource =
        Definition && !Variable->isExternallyVisible() && !Variable->isStaticLocal() &&
        !U.isPrivate(Variable) &&
        U.Sources.isWrittenInMainFile(U.Sources.getExpansionLoc(E->getExprLoc()));
    if (PerSource)
      label(E, To, origin::PerSource, halves(U.symbolOf(Named), contentHash(U.Out.Source)),
            "each source has its own " + quoted(Named) + ", and this is the one of " +
                U.Out.Source);
    return label(E, To, origin::Tag, detailFor(Named), quoted(Named) + " is a constant");
  }
  if (Named->getType()->isArrayType() &&
      isCharacter(U.Context.getBaseElementType(Named->getType())))
    return label(E, To, origin::Buffer, detailFor(Named),
                 quoted(Named) + " is an array of its own");
  if (U.Models.owns(Named)) {
    const Model &Known = U.Models.of(Named);
    if (Known.text(Trait::Returns) == "interned")
      return label(E, To, origin::Pool, halves(contentHash(Known.text(Trait::Pool)), 0),
                   quoted(Named) + " is interned");
    return Known.text(Trait::Returns) == "external"
               ? label(E, To, origin::External, 0,
                       "this comes from the caller's data, interned or not")
               : label(E, To, Unknown);
  }
  if (Variable && Variable->isImplicit() && Variable->hasInit())
    return pour(Variable->getInit(), To);
  const auto Change = E == bare(E) && namedBy(E) == Named &&
                              Named->getType().getNonReferenceType()->isAnyPointerType() &&
                              isStringPointer(U, Named->getType())
                          ? Code.lastChange(E)
                          : std::nullopt;
  if (Change && Code.valueOf(E) != E)
    return pour(Code.valueOf(E), To);
  if (const Call *Setter = Change && *Change ? Code.callTaking(*Change).first : nullptr;
      Setter && (*Setter)->has(Trait::Interns))
    return label(Setter->Site, To, origin::Pool, poolOf(*Setter), Setter->name() + " interns it");
  if (const auto *Parameter = dyn_cast<ParmVarDecl>(Named);
      Parameter && Change && !*Change && llvm::is_contained(parametersOf(Code.owner()), Parameter))
    return pourNode(U.node(Question::Origin, Code.owner(),
                           static_cast<int>(Parameter->getFunctionScopeIndex())),
                    To);
  pourNode(of(Named), To);
}

/// The pool object, if the call names one that is certainly no other's alias.
static const VarDecl *poolObject(const Body &Code, const Expr *Argument) {
  const auto *Address = as<UnaryOperator>(Argument);
  const VarDecl *Variable =
      variableOf(Address && Address->getOpcode() == UO_AddrOf ? Address->getSubExpr() : Argument);
  if (!Variable || isa<ParmVarDecl>(Variable) || !Variable->getType()->isPointerType())
    return Variable && Variable->getType()->isRecordType() && !isa<ParmVarDecl>(Variable) ? Variable
                                                                                          : nullptr;
  const Call *Made = Code.callOf(Code.valueOf(Argument));
  return Made && (*Made)->has(Trait::Allocates) ? Variable : nullptr;
}

std::uint64_t Origins::poolOf(const Call &Made) {
  const VarDecl *Object =
      poolObject(Code, Made.summarised() ? Made.argument(Made.Object ? Receiver : 0)
                                         : Made.argument(Trait::PoolArgument));
  return halves(contentHash(Made->text(Trait::Pool)),
                Object ? detailFor(Object) | Key{1} << 32 : 0);
}

void Origins::pourSummary(const Call &Made, const Sink &To) {
  const auto *Method = dyn_cast<ObjCMethodDecl>(Made.Callee);
  if (const ObjCPropertyDecl *Property =
          Method && Method->isPropertyAccessor() ? Method->findPropertyDecl() : nullptr)
    return pourNode(U.node(Question::Origin, Property), To);
  const Key From = U.node(Question::Origin, Made.Callee, Result);
  const Evidence Why = U.because(Made.Site, "this is what " + Made.name() + " returns");
  U.flow({.From = From, .To = To.Node, .Kinds = ~(origin::New | origin::OwnPool), .Why = Why});
  // Each call makes a string of its own.
  U.flow({.From = From,
          .To = To.Node,
          .Kinds = origin::New,
          .Becomes = To.Lasting ? origin::Stored : origin::New,
          .Detail = U.siteOf(Made.Site),
          .Why = Why});
  U.flow({.From = From,
          .To = To.Node,
          .Kinds = origin::OwnPool,
          .Becomes = origin::Pool,
          .Detail = poolOf(Made),
          .Why = Why});
}

/// The call on a set or a map that gave this element or iterator, or null.
static const Call *entryOf(Unit &U, const Body &Code, const Expr *Element, int Depth = 0) {
  constexpr int MaxDepth = 3;
  for (const Call &One : Code.callsWithin(Element))
    if (One.Object && (U.kindOf(One.Object->getType()) == Kind::Set ||
                       U.kindOf(One.Object->getType()) == Kind::Map))
      return &One;
  const ValueDecl *Named = namedBy(baseOf(Element));
  if (const auto *Part = dyn_cast_or_null<BindingDecl>(Named))
    Named = Part->getDecomposedDecl();
  const auto *Local = dyn_cast_or_null<VarDecl>(Named);
  return isAutomatic(Local) && !isa<ParmVarDecl>(Local) && Local->hasInit() && Depth < MaxDepth &&
                 (Local->getType()->isReferenceType() || U.kindOf(Local->getType()) != Kind::String)
             ? entryOf(U, Code, Local->getInit(), Depth + 1)
             : nullptr;
}

void Origins::pourCall(const Call &Made, const Sink &To) {
  const Expr *E = Made.Site;
  if (Made.summarised() && !isa<CXXConstructExpr>(E))
    return pourSummary(Made, To);
  if (isa<CXXConstructExpr>(E)) {
    const Kind What = U.kindOf(E->getType());
    for (const Expr *Argument : What == Kind::Pair ? Made.Arguments.take_front() : Made.Arguments)
      if (!isa<CXXDefaultArgExpr>(Argument))
        pour(Argument, To);
    return;
  }
  if (Made.returns("interned"))
    return label(E, To, origin::Pool, poolOf(Made), Made.name() + " returns a string of its pool");
  if (Made.returns("fresh") || Made->has(Trait::Duplicates))
    return label(E, To, origin::New, U.siteOf(E), Made.name() + " makes a new string");
  if (Made.returns("external") || Made->has(Trait::Buffer))
    return label(E, To, origin::External, U.siteOf(E),
                 Made.name() + " returns text at an address of its own");
  if (Made.returns("unpooled"))
    return label(E, To, origin::Unpooled, U.siteOf(E),
                 Made.name() + " need not return one address for one text");
  if (Made.returns("constant"))
    return Made.size() != 0 ? pour(Made.Arguments.back(), To) : label(E, To, Unknown);
  if (Made.returns("characters")) {
    const ValueDecl *Owner = holderOf(Made.Object);
    if (const Call *Entry = Made.Object ? entryOf(U, Code, Made.Object) : nullptr)
      return U.kindOf(Entry->Object->getType()) == Kind::Set
                 ? label(E, To, origin::Pool, halves(contentHash(""), 0),
                         "a set keeps one copy of each text")
                 : label(E, To, Unknown);
    return label(E, To, origin::Characters, Owner ? U.symbolOf(Owner) : U.siteOf(E),
                 "this is the address of one string object's own characters");
  }
  if (Made->has(Trait::Allocates))
    return label(E, To, origin::Memory);
  // A token is cut out of writable text, so it is no constant.
  if (Made.returns("position") && Made->has(Trait::Writes))
    label(E, To, origin::External, 0, Made.name() + " returns a part of a buffer");
  else if (Made.returns("position") && Made.argument(Trait::From))
    pour(Made.argument(Trait::From), To);
  const Expr *Whole = Made->has(Trait::From) ? Made.argument(Trait::From) : Made.Object;
  if (Whole &&
      (Made.returns("argument") || ((Made.returns("element") || isa<CXXOperatorCallExpr>(E)) &&
                                    U.kindOf(Whole->getType()) != Kind::Map)))
    return pour(Whole, To);
  const bool GivenText = Made.Object || llvm::any_of(Made.Arguments, [](const Expr *One) {
                           return isCharacters(One->getType()) && !as<StringLiteral>(One);
                         });
  label(E, To,
        isCharacters(E->getType()) && (Made.returns("position") || GivenText) ? origin::Position
                                                                              : Unknown);
}

void Origins::pour(const Expr *E, Sink To) {
  constexpr int MaxDepth = 24;
  E = bare(E);
  if (!E || isa<ImplicitValueInitExpr, CXXScalarValueInitExpr>(E) || isNull(E, U.Context))
    return U.fact(To.Node);
  if (++To.Depth > MaxDepth)
    return label(E, To, Unknown);
  if (const auto *Object = dyn_cast<ObjCStringLiteral>(E))
    E = Object->getString();
  if (const auto *Literal = dyn_cast<StringLiteral>(E))
    return label(E, To, origin::Literal, halves(contentHash(Literal->getBytes()), U.siteOf(E)),
                 "equal literals need not share an address");
  if (isa<PredefinedExpr>(E))
    return label(E, To, origin::Unpooled, U.siteOf(E),
                 "a function's name need not share the address of equal text");
  if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(E))
    return as<StringLiteral>(Default->getExpr()) || isNull(Default->getExpr(), U.Context)
               ? pour(Default->getExpr(), To)
               : label(E, To, Unknown);
  if (const auto *Choice = dyn_cast<AbstractConditionalOperator>(E)) {
    pour(Choice->getTrueExpr(), To);
    return pour(Choice->getFalseExpr(), To);
  }
  if (isa<InitListExpr, CXXStdInitializerListExpr>(E)) {
    for (const Stmt *Part : E->children())
      pour(cast_or_null<Expr>(Part), To);
    return;
  }
  if (const Assignment Change = assignmentOf(E); Change.Plain)
    return pour(Change.Value, To);
  if (const Call *Made = Code.callAt(E))
    return pourCall(*Made, To);
  if (const ValueDecl *Named = namedBy(E))
    return pourNamed(E, Named, To);
  if (isa<CXXNewExpr>(E) || (!E->getType()->isAnyPointerType() && !E->getType()->isArrayType() &&
                             !E->getType()->isRecordType()))
    return label(E, To, origin::Memory);
  if (isCharacters(E->getType()) && !E->isGLValue())
    return label(E, To, origin::Position);
  const Expr *Inner = innerOf(E);
  if (isCharacters(E->getType()) && isa<UnaryOperator>(E) &&
      cast<UnaryOperator>(E)->isIncrementDecrementOp())
    return label(E, To, origin::Position);
  Inner ? pour(Inner, To) : label(E, To, Unknown);
}

} // namespace stringent
