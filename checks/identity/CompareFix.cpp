#include "checks/identity/CompareFix.h"

#include "checks/semantic/Constants.h"
#include "checks/semantic/Values.h"

namespace stringent {
namespace {

/// Whether a test has shown the pointer not to be null.
bool isKnownToPoint(Function &Code, const Expr *Pointer) {
  const auto Shows = [&](const Guard &Known) {
    const Relation Holds = relationOf(Known);
    return Holds.Operator == BO_NE && (!Holds.Right || isNull(Holds.Right, Code.context())) &&
           Code.values().areEqual(Holds.Left, Pointer);
  };
  return !Code.isStraight() && Code.graph().anyGuard(Pointer, Shows);
}

bool isNeverNull(Function &Code, const Expr *E, bool InCallee = false) {
  const auto IsSure = [&](const Expr *Value) {
    if (literalOf(Code, Value) || Value->getType()->isArrayType())
      return true;
    const Call *Maker = Code.callAt(Value);
    const FunctionDecl *Callee = Maker && Maker->isDirect() && Maker->function()
                                     ? Maker->function()->getDefinition()
                                     : nullptr;
    if (Callee && Callee->getBody() && !InCallee && Code.unit().isInMainFile(Callee) &&
        Code.unit().isInMainFile(Code.owner())) {
      Function &Inner = Code.unit().functionOf(Callee);
      return llvm::all_of(Inner.results(),
                          [&](const Expr *Result) { return isNeverNull(Inner, Result, true); });
    }
    const bool IsMessage = isa<ObjCMessageExpr>(Value);
    return Maker && ((Maker->returns("characters") && !IsMessage) || Maker->returns("unpooled") ||
                     Maker->returns("constant") ||
                     (IsMessage && !Maker->Object && Maker->has(Trait::Format)));
  };
  const bool IsConstantObject = isStatic(namedBy(E)) && E->getType()->isObjCObjectPointerType() &&
                                isConstObject(namedBy(E)->getType());
  return IsConstantObject || llvm::all_of(Code.values().sourcesOf(E), IsSure) ||
         isKnownToPoint(Code, E);
}

/// Whether it may be written twice.
bool isRepeatable(const Function &Code, const Expr *E) {
  return !E->HasSideEffects(Code.context()) && Code.callsWithin(E).empty();
}

/// The string or view of which E is the characters, or null.
const Expr *objectBehind(const Function &Code, const Expr *E) {
  const Call *Access = Code.callAt(strip(E));
  const Kind What = Access && isa<CXXMemberCallExpr>(Access->Site)
                        ? Code.kindOf(Access->Object->getType())
                        : Kind::None;
  return (What == Kind::String || What == Kind::View) && Access->size() == 0 ? Access->Object
                                                                             : nullptr;
}

/// Whether it is bytes, such as a hardware address, in which a zero ends nothing.
bool mayBeBinary(const Expr *E) {
  const QualType Type = bare(E)->getType();
  return Type->isArrayType() && isCharacters(Type) && !as<StringLiteral>(E) &&
         !Type->getPointeeOrArrayElementType()->isSpecificBuiltinType(BuiltinType::Char_S) &&
         !Type->getPointeeOrArrayElementType()->isSpecificBuiltinType(BuiltinType::Char_U) &&
         Type->getPointeeOrArrayElementType()->isCharType();
}

/// Whether it is an array with room for the letters of the literal, but not for a terminator.
bool isUnterminated(const ASTContext &Context, const Expr *E, const Expr *Other) {
  const ConstantArrayType *Array = Context.getAsConstantArrayType(bare(E)->getType());
  const auto *Literal = as<StringLiteral>(Other);
  return Array && Literal && !as<StringLiteral>(E) && Array->getSize() == Literal->getLength() &&
         Literal->getLength() > 1;
}

class Comparer {
public:
  Comparer(Function &Code, const BinaryOperator &Comparison)
      : Code(Code), U(Code.unit()), Comparison(Comparison), Equal(Comparison.getOpcode() == BO_EQ),
        Plan(Code, "compare the text"), Left(Comparison.getLHS()), Right(Comparison.getRHS()) {
    Plan.unsafeBecause("equal text will compare equal");
  }

  std::optional<FixPlan> build() {
    if ((objectBehind(Code, Left) || objectBehind(Code, Right)) && compareObjects())
      return Plan;
    if (!choosePattern())
      return std::nullopt;
    // A message to nil answers no, so the receiver should be the side that cannot be nil.
    const bool IsMessage = StringRef(Pattern).starts_with("[");
    if (IsMessage && !isNeverNull(Code, Left) && isNeverNull(Code, Right))
      std::swap(Left, Right);
    llvm::SmallVector<const Expr *, 2> Nullable;
    for (const Expr *Side : {Left, Right})
      if (!isNeverNull(Code, Side) && !(IsMessage && isNeverNull(Code, Left)))
        Nullable.push_back(Side);
    if (llvm::all_of(Nullable, [&](const Expr *Side) { return isRepeatable(Code, Side); }))
      return Plan.replace(&Comparison, guarded(Nullable, IsMessage));
    if (!U.language().CPlusPlus11 || !isCharacters(Left->getType()))
      return std::nullopt;
    const std::string Type = U.Context.getPointerType(Left->getType()->getPointeeType().withConst())
                                 .getAsString(U.Context.getPrintingPolicy());
    return Plan.replace(&Comparison,
                        llvm::Twine(Equal ? "" : "!") + "[](" + Type + "lhs_text, " + Type +
                            "rhs_text) { return lhs_text == rhs_text || (lhs_text && rhs_text && " +
                            fillIn(Pattern, "lhs_text", "rhs_text") + "); }(" + Plan.text(Left) +
                            ", " + Plan.text(Right) + ")");
  }

private:
  bool compareObjects() {
    const auto IsUsable = [&](const Expr *Side) {
      return objectBehind(Code, Side) || isNeverNull(Code, Side);
    };
    const bool AreUsable = IsUsable(Left) && IsUsable(Right);
    for (const Expr *Side : {Left, Right}) {
      const Expr *Object = objectBehind(Code, Side);
      // A view's characters have no terminator, so no other comparison will do.
      Plan.ruleOutIf(Object && !AreUsable && U.kindOf(Object->getType()) == Kind::View);
      if (Object && AreUsable)
        Plan.replace(Side, Plan.text(Object));
    }
    return AreUsable;
  }

  /// The name by which this file can call a function of the C library, adding a header if it must.
  std::string cFunction(StringRef Name, StringRef Stem) {
    const SourceLocation Where = Comparison.getOperatorLoc();
    const bool IsCxx = U.language().CPlusPlus;
    const auto Uses =
        U.Text.placesOf(Name, {U.Sources.getLocForStartOfFile(U.Sources.getFileID(Where)), Where});
    const RawToken *Qualifier = Uses.empty() ? nullptr : U.Text.before(Uses.front());
    if (includes(U, Stem.str() + ".h", Where) ||
        (Qualifier && Qualifier->Directive.empty() && Qualifier->Text != "::" &&
         !U.Hidden.liesWithin(Uses.front())))
      return Name.str();
    Plan.include(IsCxx ? "c" + Stem.str() : Stem.str() + ".h", Where);
    return (IsCxx ? "std::" : "") + Name.str();
  }

  bool choosePattern() {
    const QualType Type = Left->getType();
    if (!isCharacters(Type)) {
      const bool AreAlike = U.kindOf(strip(Left)->getType()) == U.kindOf(strip(Right)->getType());
      Pattern = (AreAlike ? U.Models.of(strip(Left)->getType()) : U.Models.named("NSObject"))
                    .text(Trait::Equal);
      return !Pattern.empty() && (AreAlike || Type->isObjCObjectPointerType());
    }
    const QualType Element = Type->getPointeeType();
    if (sizeOf(Element, U.Context) == 1) {
      const bool IsPlain = U.Context.hasSameUnqualifiedType(Element, U.Context.CharTy);
      const char *Open =
          U.language().CPlusPlus ? "reinterpret_cast<const char *>(" : "(const char *)(";
      Pattern = cFunction("strcmp", "string") +
                (IsPlain ? "({0}, {1}) == 0"
                         : ("(" + llvm::Twine(Open) + "{0}), " + Open + "{1})) == 0").str());
    } else if (U.Context.hasSameUnqualifiedType(Element, U.Context.getWideCharType())) {
      Pattern = cFunction("wcscmp", "wchar") + "({0}, {1}) == 0";
    } else if (U.language().CPlusPlus17) {
      Pattern =
          std::string(Element->isChar16Type() ? "std::u16string_view" : "std::u32string_view") +
          "({0}).compare({1}) == 0";
      Plan.include("string_view", Comparison.getOperatorLoc());
    }
    return !Pattern.empty();
  }

  std::string guarded(llvm::ArrayRef<const Expr *> Nullable, bool IsMessage) {
    std::string Test = fillIn(Pattern, Plan.text(IsMessage ? Left : Left->IgnoreParenImpCasts()),
                              Plan.text(IsMessage ? Right : Right->IgnoreParenImpCasts()));
    if (!Equal)
      Test = Test.ends_with("== 0") ? Test.substr(0, Test.size() - 4) + "!= 0" : "!" + Test;
    if (Nullable.empty())
      return Test;
    std::vector<std::string> Parts;
    for (const Expr *Side : IsMessage ? llvm::ArrayRef<const Expr *>() : Nullable)
      Parts.push_back((Equal ? "" : "!") + Plan.operand(Side));
    Parts.push_back(Test);
    Test = llvm::join(Parts, Equal ? " && " : " || ");
    if (Nullable.size() == 2)
      Test = Plan.text(&Comparison) + (Equal ? " || " : " && ") +
             (Parts.size() > 1 ? "(" + Test + ")" : Test);
    const Stmt *Outer = Code.parent(&Comparison);
    while (isa_and_nonnull<ImplicitCastExpr, FullExpr>(Outer))
      Outer = Code.parent(Outer);
    return isa_and_nonnull<Expr>(Outer) && !isa<ParenExpr>(Outer) ? "(" + Test + ")" : Test;
  }

  Function &Code;
  Unit &U;
  const BinaryOperator &Comparison;
  bool Equal;
  FixPlan Plan;
  const Expr *Left;
  const Expr *Right;
  /// A test for equal text, with {0} and {1} for the operands.
  std::string Pattern;
};

} // namespace

std::optional<FixPlan> compareText(Function &Code, const BinaryOperator &Comparison) {
  if (Code.isInstantiation(&Comparison) || !Code.isFunction() ||
      (Code.function() && Code.function()->isConstexpr()) ||
      Comparison.getOperatorLoc().isMacroID() || mayBeBinary(Comparison.getLHS()) ||
      mayBeBinary(Comparison.getRHS()) ||
      isUnterminated(Code.context(), Comparison.getLHS(), Comparison.getRHS()) ||
      isUnterminated(Code.context(), Comparison.getRHS(), Comparison.getLHS()))
    return std::nullopt;
  return Comparer(Code, Comparison).build();
}

} // namespace stringent
