#include "tool/engine/Parser.h"

#include "tool/engine/Attempt.h"
#include "tool/engine/Pruner.h"
#include "tool/engine/TwinWatch.h"
#include "tool/engine/layers/Guard.h"
#include "tool/engine/layers/Headroom.h"
#include "tool/engine/layers/Restart.h"

#include "clang/AST/ASTMutationListener.h"
#include "clang/Sema/SemaConsumer.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;
using namespace llvm;

namespace stringent {
namespace {

/// The main file of a worker that parses layers. It holds only EndOfLayer.
constexpr StringRef EmptyLayer = "/.stringent-layers";

/// C23 allows that, and keeps the first definition even if the second has another layout.
bool isDefinedAgain(const TagDecl &Tag) {
  const auto IsEarlier = [&](const NamedDecl *Found) {
    const auto *Other = dyn_cast<TagDecl>(Found);
    return Other && Other->getDefinition() && Other->getDefinition() != &Tag;
  };
  return Tag.getLangOpts().C23 && Tag.getIdentifier() && !Tag.getParentFunctionOrMethod() &&
         llvm::any_of(Tag.getTranslationUnitDecl()->lookup(Tag.getDeclName()), IsEarlier);
}

class Consumer : public SemaConsumer, ASTMutationListener {
public:
  Consumer(Attempt &State, CompilerInstance &Instance)
      : State(State), Instance(Instance), PP(Instance.getPreprocessor()),
        Sources(PP.getSourceManager()), Checks(State.Setting.Owner, PP),
        Owners(State.Setting.Owner, Sources) {}

  void InitializeSema(Sema &Semantics) override {
    if (!State.command().Disputed.empty()) {
      auto Owned = std::make_unique<TwinWatch>(PP, State.command().Disputed);
      Twins = Owned.get();
      PP.addPPCallbacks(std::move(Owned));
    }
    if (State.isFull())
      return;
    Shortcuts.emplace(Semantics, Owners);
    if (State.isLayer()) {
      auto Owned = std::make_unique<LayerGuard>(
          Semantics, Owners, [this](const Objection &Misfit) { reject(Misfit); });
      Fit = Owned.get();
      PP.addPPCallbacks(std::move(Owned));
      End = Sources.getLocForStartOfFile(Sources.getMainFileID());
    }
    PP.setTokenWatcher([this](const Token &Next) {
      Shortcuts->see(Next);
      if (Fit)
        Fit->see(Next);
    });
  }

  bool shouldSkipFunctionBody(Decl *Function) override { return Shortcuts->canSkipBody(Function); }
  void HandleCXXImplicitFunctionInstantiation(FunctionDecl *Function) override {
    if (Shortcuts)
      Shortcuts->postpone(Function);
  }

  // What is instantiated from a layer's templates is not under this source's declarations.
  ASTMutationListener *GetASTMutationListener() override { return this; }
  void DefaultMemberInitializerInstantiated(const FieldDecl *Field) override {
    Roots.push_back(const_cast<FieldDecl *>(Field));
  }
  void HandleCXXStaticMemberVarInstantiation(VarDecl *Variable) override {
    Roots.push_back(Variable);
  }
  void HandleTagDeclDefinition(TagDecl *Tag) override {
    if (Fit && isDefinedAgain(*Tag))
      State.leave(false, Tag->getNameAsString() + " is defined again");
    if (const auto *Class = dyn_cast<CXXRecordDecl>(Tag);
        Class && Class->getTemplateInstantiationPattern() && !Class->getParentFunctionOrMethod())
      Roots.push_back(Tag);
  }

  bool HandleTopLevelDecl(DeclGroupRef Group) override {
    for (Decl *Top : Group) {
      if (Fit && isa<EmptyDecl>(Top) && Top->getLocation() == End) {
        endLayer();
        return true;
      }
      Roots.push_back(Top);
      if (Shortcuts)
        Shortcuts->see(Top);
      if (Fit)
        Fit->see(Top);
    }
    return State.isLayer() || (!tellsTwinsApart() && (State.isFull() || !hasErrors()));
  }

  void HandleTranslationUnit(ASTContext &Context) override {
    if (State.isLayer())
      State.leave(false, hasErrors() ? "" : "its headers leave a declaration open");
    if (tellsTwinsApart() || hasErrors())
      return;
    if (Fit)
      Fit->endSource();
    else
      Roots = {Context.getTranslationUnitDecl()};
    if (Shortcuts && Shortcuts->mayHaveMissed()) {
      DiagnosticsEngine &Engine = Context.getDiagnostics();
      Engine.Report(Engine.getCustomDiagID(DiagnosticsEngine::Error,
                                           "a macro gives a library a template of the project"));
      return;
    }
    analyse(Analyser::Source);
    if (!tellsTwinsApart() && Fit)
      State.leave(true);
  }

private:
  bool hasErrors() const { return PP.getDiagnostics().hasErrorOccurred(); }

  bool tellsTwinsApart() {
    if (!Twins || !Twins->twinsDiffer())
      return false;
    State.Out.Result.TwinsDiffer = true;
    if (State.isOnLayer())
      State.leave(true);
    return true;
  }

  void analyse(Analyser::Subject What) {
    const EngineOptions &Options = State.Setting.Options;
    State.Out.Result.Facts =
        Checks.run(Instance.getASTContext(), std::exchange(Roots, {}),
                   {Options.Checks, What, Options.Clock ? &State.Clock : nullptr, Options.WhyNot});
  }

  [[noreturn]] void reject(const Objection &Misfit) {
    State.Out.Misfit = Misfit.Layer;
    State.Out.ParseAgain = Misfit.ParseAgain;
    State.Out.Lines = Misfit.File ? Fit->linesIncluding(*Misfit.File) : std::vector<unsigned>();
    State.leave(false, Misfit.Reason);
  }

  /// The first is the empty one, which the layer that was asked for builds on.
  void endLayer() {
    const bool IsEmpty = State.LayerText.isInvalid();
    if (!IsEmpty) {
      if (!hasErrors())
        Shortcuts->catchUp();
      if (hasErrors())
        State.leave(false);
      Fit->endLayer();
      analyse(Analyser::Headers);
      if (Twins)
        Twins->endLayer();
    }
    forgetFiles(PP);
    Checks.restart();
    if (!IsEmpty) {
      makeHeadroom(Instance.getASTContext());
      State.host();
    }
    begin();
  }

  FileID addText(StringRef Text) {
    return Sources.createFileID(MemoryBuffer::getMemBufferCopy(Text, "<shared headers>"),
                                SrcMgr::C_User, 0, 0, End);
  }

  void begin() {
    Command How = State.command();
    append_range(How.Flags, State.Request.MoreFlags);
    auto Prepared = expectedToOptional(State.Setting.Clang.prepare(How, How.Spelling));
    const OptionalFileEntryRef Source =
        State.isLayer() ? std::nullopt
                        : Instance.getFileManager().getOptionalFileRef(How.Spelling, true);
    if (!Prepared || (!State.isLayer() && !Source))
      State.leave(false, "it cannot be read");
    CompilerInvocation &Settings = *Invocations.emplace_back(std::move(*Prepared));
    const SourceLocation Where = End;
    if (Source) {
      Sources.setMainFileID(Sources.createFileID(*Source, Where, SrcMgr::C_User));
      Fit->beginSource(State.Request.ParseAgain);
      return restart(Instance, Settings, Sources.getMainFileID(), Where);
    }
    State.LayerText = addText(join(State.Request.Directives, "\n") + "\n");
    const FileID Ending = addText(EndOfLayer);
    End = Sources.getLocForStartOfFile(Ending);
    Fit->beginLayer(State.LayerText);
    PP.EnterSourceFile(Ending, nullptr, Where);
    restart(Instance, Settings, State.LayerText, Where);
  }

  Attempt &State;
  CompilerInstance &Instance;
  Preprocessor &PP;
  SourceManager &Sources;
  Analyser Checks;
  FileOwners Owners;
  std::optional<Pruner> Shortcuts;
  LayerGuard *Fit = nullptr;
  TwinWatch *Twins = nullptr;
  /// Where the latest layer ends.
  SourceLocation End;
  std::vector<Decl *> Roots;
  std::vector<std::shared_ptr<CompilerInvocation>> Invocations;
};

class Action : public ASTFrontendAction {
public:
  explicit Action(Attempt &State) : State(State) {}

protected:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Instance,
                                                 StringRef /*File*/) override {
    return std::make_unique<Consumer>(State, Instance);
  }

private:
  Attempt &State;
};

} // namespace

Parsed parse(ParseSetting &Setting, Channel &Link, ParseRequest Request) {
  Attempt State(Setting, Link, std::move(Request));
  const Command &How = State.command();
  auto Prepared = Setting.Clang.prepare(How, State.isLayer() ? EmptyLayer : How.Spelling);
  if (!Prepared) {
    State.Out.Errors = toString(Prepared.takeError());
    return State.conclude(false);
  }
  CompilerInvocation &Settings = **Prepared;
  Settings.getDiagnosticOpts().IgnoreWarnings = !Setting.Options.Complaints;
  if (Setting.Options.Complaints)
    Settings.getDiagnosticOpts().ErrorLimit = 0;
  Settings.getFrontendOpts().SkipFunctionBodies = !State.isFull();
  Settings.getLangOpts().SpellChecking = State.isFull();
  if (State.isLayer()) {
    if (!allowsLayers(Settings))
      return State.conclude(false, "its flags rule it out");
    Settings.getPreprocessorOpts().Includes.clear();
    Setting.Clang.files().provide(EmptyLayer, EndOfLayer);
  }
  return State.conclude(
      Setting.Clang.run(*Prepared, std::make_unique<Action>(State), State.diagnostics()));
}

} // namespace stringent
