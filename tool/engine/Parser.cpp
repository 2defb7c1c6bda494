#include "tool/engine/Parser.h"

#include "tool/engine/Attempt.h"
#include "tool/engine/Pruner.h"
#include "tool/engine/TwinWatch.h"
#include "tool/engine/layers/Guard.h"
#include "tool/engine/layers/Headroom.h"
#include "tool/engine/layers/Opening.h"
#include "tool/engine/layers/Restart.h"

#include "clang/AST/ASTMutationListener.h"
#include "clang/Sema/SemaConsumer.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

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
      End = firstSemicolonOf(Sources.getMainFileID());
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
        State.isOpening() ? endOpening() : endLayer();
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

  SourceLocation firstSemicolonOf(FileID Ending) const {
    return Sources.getComposedLoc(Ending, EndOfLayer.find(';'));
  }

  FileID addText(StringRef Text) {
    return Sources.createFileID(MemoryBuffer::getMemBufferCopy(Text, "<shared headers>"),
                                SrcMgr::C_User, 0, 0, End);
  }

  /// It lies beside the source, since names in quotes are looked for there.
  FileID addOpening(StringRef Text) {
    if (PP.getLangOpts().MSVCCompat)
      State.leave(false, "Microsoft's search for headers depends on the source");
    SmallString<256> Name = sys::path::parent_path(State.command().Spelling);
    sys::path::append(Name, MadeUpFile);
    const FileEntryRef Entry = Instance.getFileManager().getVirtualFileRef(Name, 0, 0);
    Sources.overrideFileContents(Entry, MemoryBuffer::getMemBufferCopy(Text));
    PP.markIncluded(Entry);
    return Sources.createFileID(Entry, End, SrcMgr::C_User);
  }

  FileID addSource() {
    const OptionalFileEntryRef Source =
        Instance.getFileManager().getOptionalFileRef(State.command().Spelling, true);
    if (!Source)
      State.leave(false, "it cannot be read");
    Sources.setMainFileID(Sources.createFileID(*Source, End, SrcMgr::C_User));
    if (!PP.markIncluded(*Source))
      State.leave(false, "its own headers include it");
    Fit->parseAgain(State.Request.ParseAgain);
    return Sources.getMainFileID();
  }

  void begin() {
    Command How = State.command();
    append_range(How.Flags, State.Request.MoreFlags);
    auto Prepared = expectedToOptional(State.Setting.Clang.prepare(How, How.Spelling));
    if (!Prepared)
      State.leave(false, "it cannot be read");
    CompilerInvocation &Settings = *Invocations.emplace_back(std::move(*Prepared));
    useSearchPath(PP, Settings);
    const SourceLocation Where = End;
    if (!State.isLayer()) {
      Fit->beginSource();
      return restart(Instance, Settings, addSource(), Where);
    }
    const std::string Text = join(State.Request.Directives, "\n") + "\n";
    // The header search needs a record of each includer, and text with no file counts as the main
    // one's.
    PP.markIncluded(*Sources.getFileEntryRefForID(Sources.getMainFileID()));
    State.LayerText = State.isOpening() ? addOpening(Text) : addText(Text);
    const FileID Ending = addText(EndOfLayer);
    End = firstSemicolonOf(Ending);
    State.isOpening() ? Fit->beginSource() : Fit->beginLayer(State.LayerText);
    PP.EnterSourceFile(Ending, nullptr, Where);
    restart(Instance, Settings, State.LayerText, Where);
  }

  /// Each copy goes on after those lines of its source, and forgets nothing.
  void endOpening() {
    if (hasErrors())
      State.leave(false);
    const std::vector<std::string> Read = State.Request.Directives;
    State.host();
    const FileID Source = addSource();
    const auto Lines = openingOf(Sources.getBufferData(Source), PP.getLangOpts());
    if (!std::ranges::equal(ArrayRef(Lines).take_front(Read.size()), Read, {},
                            &OpeningLine::Directive))
      State.leave(false, "it starts with other lines");
    PP.EnterSourceFile(Source, nullptr, End);
    if (!Read.empty())
      static_cast<Lexer *>(PP.getCurrentLexer())
          ->seek(Lines[Read.size() - 1].End, /*IsAtStartOfLine=*/true);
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
