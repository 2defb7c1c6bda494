#include "tool/engine/Parser.h"

#include "checks/Compat.h"
#include "checks/Sorted.h"
#include "tool/engine/Pruner.h"

#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/MultiplexConsumer.h"
#include "clang/Frontend/TextDiagnosticPrinter.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/SemaConsumer.h"
#include "clang/Serialization/ASTWriter.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;
using namespace llvm;

namespace stringent {
namespace {

/// The state of one run of Clang.
struct Run {
  const Project &Owner;
  const EngineOptions &Options;
  GuardLessons &Lessons;
  const Layer *Base = nullptr;
  bool FullParse = false;
  bool Precompile = false;
  Parsed Out;
  Misfit Verdict;
  /// The lines of the main file that led to errors.
  std::set<unsigned> FailedLines;
  Timings Clock;
};

Complaint complaintOf(const Project &Owner, DiagnosticsEngine::Level Level,
                      const Diagnostic &Info) {
  SmallString<128> Message;
  Info.FormatDiagnostic(Message);
  Complaint Result{Info.getID(), Level >= DiagnosticsEngine::Error, "", 0, Message.str().str()};
  if (Info.getLocation().isValid()) {
    const SourceManager &Sources = Info.getSourceManager();
    Result.File = FileOwners(Owner, Sources).of(Info.getLocation()).Name;
    Result.Offset = Sources.getDecomposedExpansionLoc(Info.getLocation()).second;
  }
  return Result;
}

class Reporter : public TextDiagnosticPrinter {
public:
  Reporter(raw_ostream &Text, compat::DiagnosticSettings &Settings, Run &State)
      : TextDiagnosticPrinter(Text, Settings.get()), State(State) {}

  void HandleDiagnostic(DiagnosticsEngine::Level Level, const Diagnostic &Info) override {
    if (State.Options.Complaints && Level >= DiagnosticsEngine::Warning)
      State.Out.Complaints.push_back(complaintOf(State.Owner, Level, Info));
    if (Level != DiagnosticsEngine::Note)
      InError = Level >= DiagnosticsEngine::Error;
    if (!InError)
      return;
    TextDiagnosticPrinter::HandleDiagnostic(Level, Info);
    if (Level == DiagnosticsEngine::Note || Info.getLocation().isInvalid())
      return;
    const SourceManager &Sources = Info.getSourceManager();
    SourceLocation At = Sources.getExpansionLoc(Info.getLocation());
    while (At.isValid() && !Sources.isWrittenInMainFile(At))
      At = Sources.getIncludeLoc(Sources.getFileID(At));
    if (At.isValid())
      State.FailedLines.insert(Sources.getExpansionLineNumber(At));
  }

private:
  Run &State;
  bool InError = false;
};

class Consumer : public SemaConsumer {
public:
  Consumer(Run &State, Preprocessor &PP)
      : State(State), Checks(State.Owner, PP), Owners(State.Owner, PP.getSourceManager()),
        Shortcuts(Owners) {
    if (!State.Base && !State.Precompile)
      return;
    auto Owned = std::make_unique<LayerGuard>(PP, Owners, State.Base, State.Lessons, State.Verdict);
    Guard = Owned.get();
    PP.addPPCallbacks(std::move(Owned));
  }

  void InitializeSema(Sema &Given) override { Semantics = &Given; }
  bool shouldSkipFunctionBody(Decl *Function) override { return Shortcuts.canSkipBody(Function); }
  void HandleInterestingDecl(DeclGroupRef /*FromLayer*/) override {}
  void HandleCXXStaticMemberVarInstantiation(VarDecl *Variable) override {
    Roots.push_back(Variable);
  }

  void HandleCXXImplicitFunctionInstantiation(FunctionDecl *Function) override {
    auto &Pending = Semantics->PendingInstantiations;
    if (!State.FullParse && !Pending.empty() && Pending.back().first == Function &&
        Shortcuts.canSkipInstantiation(Function)) {
      Pending.pop_back();
      Function->setHasSkippedBody(); // Otherwise it would be used but never defined.
    }
  }

  bool HandleTopLevelDecl(DeclGroupRef Group) override {
    for (Decl *Top : Group) {
      Roots.push_back(Top);
      const FunctionDecl *Function = Top->getAsFunction();
      if (Guard && !Owners.isLibrary(Top->getLocation()) &&
          !(Function && Function->isTemplateInstantiation()))
        Guard->checkDeclaration(Top);
    }
    // Only a full parse reports errors, and only a layer needs to know all of its own.
    return State.Verdict.Reason.empty() &&
           (State.FullParse || State.Precompile || !Semantics->getDiagnostics().hasErrorOccurred());
  }

  void HandleTranslationUnit(ASTContext &Context) override {
    if (Guard && !State.Precompile)
      Guard->checkAllIncluded();
    if (Context.getDiagnostics().hasErrorOccurred())
      return;
    if (State.Precompile)
      State.Out.Contents = Guard->contents();
    if (!State.Base)
      Roots = {Context.getTranslationUnitDecl()};
    State.Out.Result.Facts = Checks.run(Context, Roots, State.Options.Checks,
                                        State.Precompile ? Analyser::Headers : Analyser::Source,
                                        State.Options.Clock ? &State.Clock : nullptr);
    if (!State.Base)
      return;
    std::vector<SeenFile> &Files = State.Out.Result.Facts.Files;
    append_range(Files, State.Base->Result.files());
    sortUnique(Files, &SeenFile::Name);
  }

private:
  Run &State;
  Analyser Checks;
  FileOwners Owners;
  Pruner Shortcuts;
  LayerGuard *Guard = nullptr;
  Sema *Semantics = nullptr;
  std::vector<Decl *> Roots;
};

class Action : public ASTFrontendAction {
public:
  explicit Action(Run &State) : State(State) {}

protected:
  TranslationUnitKind getTranslationUnitKind() override {
    return State.Precompile ? TU_Prefix : TU_Complete;
  }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Instance,
                                                 StringRef /*File*/) override {
    auto Checks = std::make_unique<Consumer>(State, Instance.getPreprocessor());
    if (!State.Precompile)
      return Checks;
    std::vector<std::unique_ptr<ASTConsumer>> Both;
    Both.push_back(std::move(Checks));
    Both.push_back(compat::precompiler<PCHGenerator>(Instance, Compiled));
    return std::make_unique<MultiplexConsumer>(std::move(Both));
  }

  void EndSourceFileAction() override {
    if (Compiled->IsComplete)
      State.Out.Compiled.assign(Compiled->Data.begin(), Compiled->Data.end());
  }

private:
  Run &State;
  std::shared_ptr<PCHBuffer> Compiled = std::make_shared<PCHBuffer>();
};

const Layer *firstBuilt(const Layer *Top) {
  while (Top && !Top->built())
    Top = Top->Base;
  return Top;
}

} // namespace

struct Parser::Attempt : Run {};

Parser::Parser(const Project &Owner, const EngineOptions &Options)
    : Owner(Owner), Options(Options), Clang(makeIntrusiveRefCnt<Disk>(Owner, Options.Overlay)) {}

void Parser::attempt(Attempt &One, const Command &How, StringRef File) {
  const auto Start = std::chrono::steady_clock::now();
  auto Prepared = Clang.prepare(How, File);
  if (!Prepared) {
    One.Out.Errors = toString(Prepared.takeError());
    return;
  }
  CompilerInvocation &Settings = **Prepared;
  Settings.getDiagnosticOpts().IgnoreWarnings = !Options.Complaints;
  if (Options.Complaints)
    Settings.getDiagnosticOpts().ErrorLimit = 0;
  Settings.getFrontendOpts().SkipFunctionBodies = !One.FullParse;
  Settings.getLangOpts().PCHInstantiateTemplates = true;
  Settings.getLangOpts().CompilingPCH = One.Precompile;
  Settings.getLangOpts().SpellChecking = !One.Base && !One.Precompile;
  if (One.Base) {
    One.Out.Base = One.Base->Path;
    Settings.getPreprocessorOpts().ImplicitPCHInclude = One.Base->Path;
    Settings.getPreprocessorOpts().DisablePCHOrModuleValidation =
        DisableValidationForModuleKind::PCH;
  }
  for (const Layer *Below = One.Base; Below; Below = firstBuilt(Below->Base)) {
    Clang.files().provide(Below->Path, Below->Compiled);
    Clang.files().provide(Below->Path + ".h", Below->Source);
  }

  raw_string_ostream Errors(One.Out.Errors);
  compat::DiagnosticSettings Printing;
  Reporter Diagnostics(Errors, Printing, One);
  One.Out.Succeeded = Clang.run(*Prepared, std::make_unique<Action>(One), Diagnostics);
  One.Out.Result.Inputs = Clang.files().takeInputs();

  if (!Options.Clock)
    return;
  double Rest = std::chrono::duration<double>(std::chrono::steady_clock::now() - Start).count();
  for (const auto &[Name, Seconds] : One.Clock)
    Rest -= Seconds;
  const StringRef Stage = One.Precompile ? "precompiling headers" : "parsing";
  const std::string Cause =
      One.Verdict.Reason.empty() ? firstError(One.Out.Errors) : One.Verdict.Reason;
  One.Clock[One.Out.Succeeded ? Stage.str() + (One.Base || One.Precompile ? "" : " alone")
                              : Stage.str() + ", abandoned: " + Cause] += Rest;
  for (const auto &[Name, Seconds] : One.Clock)
    One.Out.Laps.push_back({Name, static_cast<std::uint64_t>(std::max(Seconds, 0.0) * 1e9)});
}

Parsed Parser::parse(const Command &How, const Layer *Top, bool MayWait) {
  std::vector<Lap> Earlier;
  bool FullParse = Options.FullParse;
  for (const Layer *Base = firstBuilt(Top);;) {
    Attempt One{{Owner, Options, Lessons, Base, FullParse}};
    One.Out.Laps = std::move(Earlier);
    const std::size_t Intruders = Lessons.Intruders.size();
    attempt(One, How, How.Spelling);
    if (MayWait && Base && !firstBuilt(Base->Base))
      One.Out.Culprits = One.Verdict.Culprits;
    if (One.Out.Succeeded || FullParse || !One.Out.Culprits.empty())
      return std::move(One.Out);
    Earlier = std::move(One.Out.Laps);
    if (!Base)
      FullParse = true;
    else if (Lessons.Intruders.size() == Intruders)
      Base = One.Verdict.Reason.empty() ? nullptr : firstBuilt(Base->Base);
  }
}

Parsed Parser::build(const Layer &Planned) {
  constexpr int MaxAttempts = 3;
  std::vector<std::string> Lines = Planned.Directives;
  std::vector<Lap> Earlier;
  for (int Count = 1;; ++Count) {
    Attempt One{{Owner, Options, Lessons, firstBuilt(Planned.Base), /*FullParse=*/false,
                 /*Precompile=*/true}};
    One.Out.Laps = std::move(Earlier);
    One.Out.Source = LayerSources.emplace_back(join(Lines, "\n") + "\n");
    Clang.files().provide(Planned.Path + ".h", LayerSources.back());
    attempt(One, *Planned.Flags, Planned.Path + ".h");
    if (One.Out.Succeeded || One.FailedLines.empty() || Count == MaxAttempts)
      return std::move(One.Out);
    Earlier = std::move(One.Out.Laps);
    for (const unsigned Line : One.FailedLines)
      if (Line <= Lines.size())
        Lines[Line - 1].clear();
  }
}

} // namespace stringent
