// Several threads write one static buffer, or fill one static on first use, with no lock.
#include "checks/core/Matchers.h"
#include "checks/program/Buffers.h"
#include "checks/program/Calls.h"
#include "checks/static/OwnBuffer.h"
#include "checks/static/Threads.h"

namespace stringent {

static std::optional<FixPlan> makeThreadLocal(Function &Code, const VarDecl &Static) {
  const LangOptions &Language = Code.unit().language();
  if ((!Language.CPlusPlus11 && !Language.C11) || !Static.isStaticLocal() ||
      Code.unit().Text.sharesDeclaration(Static))
    return std::nullopt;
  // The flag that guards it would have to go with it.
  const auto IsFilledOnce = [&](const Expr *Name) { return isGuardedByFlag(Code, Name); };
  return FixPlan(Code, "give each thread its own")
      .insertAfter(Code.unit().Text.findSpecifier(Static, "static"),
                   Language.CPlusPlus || Language.C23 ? " thread_local" : " _Thread_local")
      .ruleOutIf(llvm::any_of(Code.references(&Static), IsFilledOnce))
      .unsafeBecause("a thread no longer sees what another has left there");
}

static void checkStatic(const VarDecl &Static, Suspect &Case) {
  const QualType Type = Static.getType();
  const QualType Element = Case.U.Context.getBaseElementType(Type);
  const CXXRecordDecl *Class = classOf(Type);
  const bool IsScratch =
      Type->isArrayType() ? isCharacter(Element)
                          : Case.U.kindOf(Type) == Kind::String ||
                                (Static.isStaticLocal() && Case.U.kindOf(Type) == Kind::Sequence);
  const bool HoldsData = Class && Case.U.Models.owns(Class)
                             ? isValue(Case.U.kindOf(Element))
                             : Type->isArrayType() || Type->isPointerType();
  if (isConstObject(Type) || !HoldsData || Element->isAtomicType() ||
      Element.isVolatileQualified() || Static.hasExternalStorage())
    return;
  // Threads may each have their own element of a global array.
  const Link Refills = Static.isStaticLocal() || Class ? Link::Writes : Link::Resets;
  Case.report(Static, Impact::High,
              "several threads " + llvm::Twine(IsScratch ? "write" : "may fill") + " the static " +
                  quoted(&Static) + " at once, with no lock")
      .ask(IsWrittenByThreads{Case.Out.symbolOf(&Static),
                              Flags(Link::FillsLazily).addIf(IsScratch, Refills)})
      .fix(makeThreadLocal(Case.Code, Static))
      .file(IsScratch ? "make it a local or thread_local, or hold a lock"
                      : "fill it before the threads start, or under call_once or a lock");
}

static void checkLibraryCall(const Call &Maker, Suspect &Case) {
  const auto Storage = buffersWrittenBy(Maker);
  const bool Resumes = Maker.has(Trait::Resumes);
  if (Storage.empty() || (!Maker.has(Trait::Buffer) && !Resumes) ||
      Case.exempt("the library keeps a buffer for each thread", Maker.has(Trait::PerThread)))
    return;
  const Key Writer = callerAt(Case.Code, Maker.Site, Case.Out);
  Case.report(Maker.Site, Impact::High,
              "several threads call " + Maker.name() + " at once, and share its static " +
                  (Resumes ? "place" : "result"))
      .sharesCause(mix(Writer, Storage.front()))
      .ask(IsWrittenByThreads{Storage.front(), Link::Writes, Writer})
      .fix(Maker.has(Trait::Instead) ? giveOwnBuffer(Case.Code, Maker) : std::nullopt)
      .file("use the variant that takes storage of yours");
}

void registerThreadRace(Matchers &M) {
  M.add(varDecl(hasStaticStorageDuration(), isOwnCode(), unless(hasType(referenceType()))),
        checkStatic);
  M.add(expr(anyOf(hasModel(Trait::Buffer), hasModel(Trait::Resumes)), isEvaluated()),
        checkLibraryCall);
}

} // namespace stringent
