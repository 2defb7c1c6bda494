// A header defines a variable of which every source gets its own copy.
#include "checks/core/Matchers.h"
#include "checks/static/HeaderVariables.h"
#include "checks/support/Sorted.h"

namespace stringent {

namespace {

constexpr Flags<Link> AnyChange = Link::Writes | Link::FillsLazily;

struct HasSeveralCopies {
  Key Variable = 0;
  /// Whether each source builds it, even one that has no use for it.
  bool IsBuilt = false;
  /// Whether unwritten copies are worth a finding.
  bool IsCostly = false;
  /// Whether a source that fills it and then reads it is probably content.
  bool MayBeScratch = false;
  /// Whether each copy may start with another value.
  bool IsComputed = false;
  /// For a fix that leaves only a declaration in the header: what a source must gain.
  std::string Definition;

  void transfer(auto &Stream) {
    Stream(Variable, IsBuilt, IsCostly, MayBeScratch, IsComputed, Definition);
  }

  /// The sources whose code does that to the variable, itself or through a header's functions.
  std::vector<StringRef> sourcesThat(Flags<Link> What, Ruling &Verdict) const {
    Program &Facts = Verdict.Facts;
    constexpr unsigned ThroughHelpers = 3;
    std::vector<StringRef> Sources;
    llvm::SmallDenseSet<Key> Seen;
    std::vector<Key> Level{Variable};
    for (unsigned Depth = 0; Depth < ThroughHelpers; ++Depth)
      for (const Key Used : std::exchange(Level, {}))
        for (const CallGraph::Arc *Step : Facts.calls().into(Used)) {
          if (!Step->File || !Step->What.has(Depth == 0 ? What : AnyCall))
            continue;
          if (Step->File->Texts[Step->Where.File] == Step->File->Source ||
              !Facts.symbols().rolesOf(Step->From).has(Role::InHeader))
            Sources.push_back(Step->File->Source);
          else if (Seen.insert(Step->From).second)
            Level.push_back(Step->From);
        }
    sortUnique(Sources);
    // The others only call a function that the header defines in some includer.
    const llvm::ArrayRef<StringRef> Includers = Facts.sourcesSeeing(Verdict.Result.Where.File);
    const llvm::DenseSet<StringRef> Sees(Includers.begin(), Includers.end());
    std::erase_if(Sources, [&](StringRef Source) { return !Sees.contains(Source); });
    return Sources;
  }

  /// Whether a function that every includer shares uses it, in a library whose users are out of
  /// sight.
  bool isSeenFromOutside(Program &Facts) const {
    return llvm::any_of(Facts.calls().into(Variable), [&](const CallGraph::Arc *Step) {
      const auto Versions = Facts.symbols().definitionsOf(Step->From);
      return !Versions.empty() && Versions.front()->Name != 0 &&
             Versions.front()->Roles.has(Role::InHeader) &&
             !Versions.front()->Roles.has(Role::StartsUp | Role::Single);
    });
  }

  void placeDefinition(Ruling &Verdict, llvm::ArrayRef<StringRef> Users) const {
    Finding &Result = Verdict.Result;
    const auto Rank = [&](StringRef Source) {
      const bool ServesAll = llvm::all_of(Users, [&](StringRef User) {
        return Verdict.Facts.linkage().isAlwaysWith(Source, User);
      });
      return std::tuple(!ServesAll,
                        llvm::sys::path::stem(Source) != llvm::sys::path::stem(Result.Where.File),
                        Source);
    };
    const StringRef Home =
        std::ranges::min(Verdict.Facts.sourcesSeeing(Result.Where.File), {}, Rank);
    const SeenFile *Listed = Verdict.Facts.mainFileOf(Home);
    if (std::get<0>(Rank(Home)) || !Verdict.Facts.isWhole() || !Listed || !Listed->Own)
      return Result.Remedy.reset();
    Result.Remedy->Edits.push_back({Listed->Name, Listed->Size, 0, Definition});
    llvm::sort(Result.Remedy->Edits);
  }

  bool decide(Ruling &Verdict) const {
    Program &Facts = Verdict.Facts;
    Finding &Result = Verdict.Result;
    const std::vector<StringRef> Writers = sourcesThat(AnyChange, Verdict);
    const std::vector<StringRef> Users = sourcesThat(AnyChange | Link::Reads, Verdict);
    // The compiler drops a plain variable that a source does not use.
    const llvm::ArrayRef<StringRef> Holders =
        IsBuilt && IsCostly ? Facts.sourcesSeeing(Result.Where.File) : llvm::ArrayRef(Users);
    const std::size_t Copies = Facts.linkage().mostInOneProgram(Holders);
    if (Copies < 2 && (!Writers.empty() || IsComputed) && isSeenFromOutside(Facts)) {
      Result.Message += ", although the header's inline functions take it for one";
      Result.Level = Impact::Medium;
      Result.Remedy = Definition.empty() ? Result.Remedy : std::nullopt;
      return true;
    }
    if (Verdict.lacks("two sources of one program that have a copy", Copies < 2) ||
        Verdict.exempt("it is small, and nothing writes it",
                       !IsCostly && Writers.empty() && !(IsComputed && isSeenFromOutside(Facts))))
      return false;
    Result.Cost = {Result.Cost.Allocations * Copies, Result.Cost.Bytes * Copies};
    Result.Message += ": " + std::to_string(Copies) + " copies, " +
                      std::to_string(Result.Cost.Bytes) + " bytes" +
                      (IsBuilt ? ", each built at start-up" : "");
    if (!Writers.empty() && Facts.linkage().mostInOneProgram(Users) > 1) {
      const bool IsContent = MayBeScratch && Writers.size() == Users.size();
      Result.Message += IsContent ? "" : ", and none sees what is written to another";
      // Where each source writes its own, it may well mean to.
      const Impact Worst = Writers.size() == Users.size() ? Impact::Medium : Impact::High;
      Result.Level = IsContent ? (IsBuilt ? Impact::Medium : Impact::Low) : Worst;
      if (IsContent)
        Result.Remedy.reset();
    }
    if (Result.Remedy && !Definition.empty())
      placeDefinition(Verdict, Holders);
    return true;
  }
};

} // namespace

static constexpr StringRef BecomesExternal =
    "the name becomes an external one, which another file may also have";

static FixPlan makeInline(Function &Code, const VarDecl &Variable) {
  FixPlan Plan(Code, "keep one copy for the program");
  Plan.unsafeBecause(BecomesExternal)
      .ruleOutIf(Variable.isInline() || Variable.isInExternCContext());
  return Variable.getStorageClass() == SC_Static
             ? Plan.replace(Code.unit().Text.findSpecifier(Variable, "static"), "inline")
             : Plan.insertBefore(Variable.getBeginLoc(), "inline ");
}

/// Leaves a declaration in the header, and says what one source must gain.
static FixPlan makeExtern(Function &Code, const VarDecl &Variable, std::string &Definition) {
  Unit &U = Code.unit();
  FixPlan Plan(Code, "declare it here, and define it in one source");
  const TagDecl *Tag = Variable.getType()->getBaseElementTypeUnsafe()->getAsTagDecl();
  const bool DefinesType = Tag && U.Sources.isBeforeInTranslationUnit(
                                      Variable.getBeginLoc(), Tag->getBraceRange().getEnd());
  Plan.unsafeBecause(BecomesExternal)
      .ruleOutIf(DefinesType || Variable.isConstexpr() || Variable.hasAttrs() ||
                 Variable.getType()->getContainedAutoType() ||
                 Variable.getTLSKind() != VarDecl::TLS_None ||
                 !Variable.getDeclContext()->getRedeclContext()->isTranslationUnit() ||
                 U.Hidden.liesWithin(Variable.getSourceRange()));

  const std::string Whole = Plan.text(Variable.getSourceRange());
  StringRef Rest = Whole;
  Plan.ruleOutIf(Variable.getStorageClass() == SC_Static && !Rest.consume_front("static"));
  Definition = ("\n" + Rest.ltrim() + ";\n").str();
  // The type is printed, since the header must give the bound of an array.
  std::string Declaration = "extern ";
  llvm::raw_string_ostream Out(Declaration);
  Variable.getType().print(Out, U.Context.getPrintingPolicy(), Variable.getName());
  return Plan.replace(Variable.getSourceRange(), Declaration);
}

static void checkVariable(const VarDecl &Variable, Suspect &Case) {
  // Smaller tables cost less than the trouble of sharing them.
  constexpr std::uint64_t BigTable = 256;
  Unit &U = Case.U;
  const QualType Type = Variable.getType();
  if (!isCopiedPerSource(U, Variable) ||
      Case.exempt("a macro makes it", Variable.getLocation().isMacroID()))
    return;
  const std::uint64_t Bytes = sizeOf(Type, U.Context);
  const bool IsBuilt = destructorOf(Type) != nullptr;
  const bool IsCostly =
      IsBuilt ? U.kindOf(U.Context.getBaseElementType(Type)) != Kind::None : Bytes >= BigTable;
  if (!IsCostly && isConstObject(Type))
    return;
  HasSeveralCopies Question{Case.Out.symbolOf(&Variable), IsBuilt, IsCostly,
                            isCharacters(Type) ? Type->isArrayType()
                                               : U.kindOf(Type) == Kind::String,
                            Type->isScalarType() && Variable.hasInit() &&
                                !Variable.hasConstantInitialization() && U.language().CPlusPlus};
  FixPlan Plan = U.language().CPlusPlus17 ? makeInline(Case.Code, Variable)
                                          : makeExtern(Case.Code, Variable, Question.Definition);
  Case.report(Variable, Impact::Medium,
              quoted(&Variable) + " is defined in a header, so each source has its own")
      .costs(IsBuilt, Bytes)
      .fix(Plan.ruleOutIf(Variable.isInAnonymousNamespace() || U.Text.sharesDeclaration(Variable) ||
                          !llvm::hasSingleElement(Variable.redecls())))
      .ask(Question)
      .file(U.language().CPlusPlus17
                ? "make it inline, or define it in one source and declare it extern here"
                : "define it in one source, and declare it extern here");
}

void registerHeaderCopy(Matchers &M) {
  M.add(varDecl(hasGlobalStorage(), unless(anyOf(isStaticLocal(), hasExternalFormalLinkage(),
                                                 isExpansionInMainFile()))),
        checkVariable);
}

} // namespace stringent
