#include "checks/identity/CompareFix.h"

#include "checks/analysis/Constants.h"

#include "llvm/ADT/StringExtras.h"

namespace stringent {
namespace {

bool isNeverNull(Unit &U, const Body &Code, const Expr *E, int Depth = 0) {
  E = Code.valueOf(E);
  if (literalOf(Code, E) || isa<PredefinedExpr>(E) || E->getType()->isArrayType())
    return true;
  if (const auto *Choice = dyn_cast<ConditionalOperator>(E))
    return isNeverNull(U, Code, Choice->getTrueExpr(), Depth) &&
           isNeverNull(U, Code, Choice->getFalseExpr(), Depth);
  const Call *Made = Code.callAt(E);
  if (!Made)
    return false;
  if (const Body *Callee = Made->summarised() && Depth < 2 ? U.definitionOf(Made->Callee) : nullptr)
    return llvm::all_of(Callee->results(), [&](const Expr *Value) {
      return isNeverNull(U, *Callee, Value, Depth + 1);
    });
  return (Made->returns("characters") && !isa<ObjCMessageExpr>(E)) || Made->returns("unpooled") ||
         Made->returns("constant") ||
         (isa<ObjCMessageExpr>(E) && !Made->Object && (*Made)->has(Trait::Format));
}

/// Whether it may be written twice.
bool isRepeatable(Unit &U, const Body &Code, const Expr *E) {
  return !E->HasSideEffects(U.Context) && Code.callsWithin(E).empty();
}

/// The string or view of which E is the characters, or null.
const Expr *objectBehind(Unit &U, const Body &Code, const Expr *E) {
  const Call *Made = Code.callAt(strip(E));
  const auto *Member = Made && isa<CXXMemberCallExpr>(Made->Site)
                           ? as<MemberExpr>(cast<CallExpr>(Made->Site)->getCallee())
                           : nullptr;
  const Kind What = Member ? U.kindOf(Made->Object->getType()) : Kind::None;
  return (What == Kind::String || What == Kind::View) && Made->size() == 0 ? Made->Object : nullptr;
}

class Comparer {
public:
  Comparer(Unit &U, const Body &Code, const BinaryOperator &Comparison)
      : U(U), Code(Code), Comparison(Comparison), Equal(Comparison.getOpcode() == BO_EQ),
        Edits(U, "compare the text", Safety::Unsafe), Left(Comparison.getLHS()),
        Right(Comparison.getRHS()) {}

  std::optional<Fix> build() {
    if (objectBehind(U, Code, Left) || objectBehind(U, Code, Right))
      if (compareObjects())
        return Edits.finish();
    if (!choosePattern())
      return std::nullopt;
    // A message to nil answers no, so the receiver should be the side that cannot be nil.
    const bool Messages = StringRef(Pattern).starts_with("[");
    if (Messages && !isNeverNull(U, Code, Left) && isNeverNull(U, Code, Right))
      std::swap(Left, Right);
    llvm::SmallVector<const Expr *, 2> Nullable;
    for (const Expr *Side : {Left, Right})
      if (!isNeverNull(U, Code, Side) && !(Messages && isNeverNull(U, Code, Left)))
        Nullable.push_back(Side);
    if (llvm::all_of(Nullable, [&](const Expr *Side) { return isRepeatable(U, Code, Side); }) &&
        (Nullable.empty() || (isRepeatable(U, Code, Left) && isRepeatable(U, Code, Right)) ||
         Nullable.size() == 1))
      return Edits.replace(&Comparison, guarded(Nullable, Messages)).finish();
    if (!U.language().CPlusPlus11 || !isCharacters(Left->getType()))
      return std::nullopt;
    const std::string Type = U.Context.getPointerType(Left->getType()->getPointeeType().withConst())
                                 .getAsString(U.Context.getPrintingPolicy());
    return Edits
        .replace(&Comparison,
                 llvm::Twine(Equal ? "" : "!") + "[](" + Type + "lhs_text, " + Type +
                     "rhs_text) { return lhs_text == rhs_text || (lhs_text && rhs_text && " +
                     fillIn(Pattern, "lhs_text", "rhs_text") + "); }(" + Edits.text(Left) + ", " +
                     Edits.text(Right) + ")")
        .finish();
  }

private:
  bool compareObjects() {
    const auto Usable = [&](const Expr *Side) {
      return objectBehind(U, Code, Side) || isNeverNull(U, Code, Side);
    };
    if (!Usable(Left) || !Usable(Right)) {
      // A view's characters have no terminator, so no other comparison will do.
      for (const Expr *Side : {Left, Right})
        if (const Expr *Object = objectBehind(U, Code, Side);
            Object && U.kindOf(Object->getType()) == Kind::View)
          Edits.abandon();
      return false;
    }
    for (const Expr *Side : {Left, Right})
      if (const Expr *Object = objectBehind(U, Code, Side))
        Edits.replace(Side, Edits.text(Object));
    return true;
  }

  bool choosePattern() {
    const QualType Type = Left->getType();
    if (!isCharacters(Type)) {
      const bool Alike = U.kindOf(strip(Left)->getType()) == U.kindOf(strip(Right)->getType());
      Pattern = (Alike ? U.Models.of(strip(Left)->getType()) : U.Models.named("NSObject"))
                    .text(Trait::Equal);
      return !Pattern.empty() && (Alike || Type->isObjCObjectPointerType());
    }
    const QualType Element = Type->getPointeeType();
    const bool Cxx = U.language().CPlusPlus;
    const std::string Space = Cxx ? "std::" : "";
    const SourceLocation Where = Comparison.getOperatorLoc();
    if (sizeOf(Element, U.Context) == 1) {
      const bool Plain = U.Context.hasSameUnqualifiedType(Element, U.Context.CharTy);
      const auto Argument = [&](const std::string &Slot) {
        if (Plain)
          return Slot;
        return Cxx ? "reinterpret_cast<const char *>(" + Slot + ")"
                   : "(const char *)(" + Slot + ")";
      };
      Pattern = Space + "strcmp(" + Argument("{0}") + ", " + Argument("{1}") + ") == 0";
      Edits.include(Cxx ? "cstring" : "string.h", Where);
    } else if (U.Context.hasSameUnqualifiedType(Element, U.Context.getWideCharType())) {
      Pattern = Space + "wcscmp({0}, {1}) == 0";
      Edits.include(Cxx ? "cwchar" : "wchar.h", Where);
    } else if (U.language().CPlusPlus17) {
      const StringRef View =
          Element->isChar16Type() ? "std::u16string_view" : "std::u32string_view";
      Pattern = View.str() + "({0}).compare({1}) == 0";
      Edits.include("string_view", Where);
    }
    return !Pattern.empty();
  }

  std::string guarded(llvm::ArrayRef<const Expr *> Nullable, bool Messages) {
    std::string Test = fillIn(Pattern, Edits.text(Messages ? Left : Left->IgnoreParenImpCasts()),
                              Edits.text(Messages ? Right : Right->IgnoreParenImpCasts()));
    if (!Equal)
      Test = Test.ends_with("== 0") ? Test.substr(0, Test.size() - 4) + "!= 0" : "!" + Test;
    if (Nullable.empty())
      return Test;
    std::vector<std::string> Parts;
    for (const Expr *Side : Messages ? llvm::ArrayRef<const Expr *>() : Nullable)
      Parts.push_back((Equal ? "" : "!") + Edits.operand(Side));
    Parts.push_back(Test);
    Test = llvm::join(Parts, Equal ? " && " : " || ");
    if (Nullable.size() == 2)
      Test = Edits.text(&Comparison) + (Equal ? " || " : " && ") +
             (Parts.size() > 1 ? "(" + Test + ")" : Test);
    const Stmt *Outer = Code.parent(&Comparison);
    while (isa_and_nonnull<ImplicitCastExpr, FullExpr>(Outer))
      Outer = Code.parent(Outer);
    return isa_and_nonnull<Expr>(Outer) && !isa<ParenExpr>(Outer) ? "(" + Test + ")" : Test;
  }

  Unit &U;
  const Body &Code;
  const BinaryOperator &Comparison;
  bool Equal;
  Rewrite Edits;
  const Expr *Left;
  const Expr *Right;
  /// A test for equal text, with {0} and {1} for the operands.
  std::string Pattern;
};

} // namespace

std::optional<Fix> compareText(Unit &U, const Body &Code, const BinaryOperator &Comparison) {
  if (Code.isInstantiation() || (Code.function() && Code.function()->isConstexpr()) ||
      !Code.isFunction() || Comparison.getOperatorLoc().isMacroID())
    return std::nullopt;
  return Comparer(U, Code, Comparison).build();
}

} // namespace stringent
