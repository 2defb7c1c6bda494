#include "tool/engine/Compiler.h"

#include "checks/support/Compat.h"
#include "checks/support/Files.h"
#include "checks/support/Installation.h"
#include "tool/engine/CrossCompilers.h"
#include "tool/engine/Flags.h"

#include "clang/Basic/TargetInfo.h"
#include "clang/Frontend/TextDiagnosticBuffer.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Tooling/Tooling.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace clang;
using namespace llvm;

namespace stringent {

static void disableOutputs(CompilerInvocation &Settings) {
  Settings.getDependencyOutputOpts() = DependencyOutputOptions();
  DiagnosticOptions &Diagnostics = Settings.getDiagnosticOpts();
  Diagnostics.DiagnosticSerializationFile.clear();
  Diagnostics.DiagnosticLogFile.clear();
  Diagnostics.VerifyDiagnostics = false;
  Diagnostics.ShowCarets = false; // Also keeps the count of errors off standard error.
  FrontendOptions &Frontend = Settings.getFrontendOpts();
  Frontend.StatsFile.clear();
  Frontend.TimeTracePath.clear();
  Frontend.Plugins.clear();
  Frontend.AddPluginActions.clear();
  Frontend.ShowStats = false;
  Frontend.DisableFree = false;
  Settings.getCodeGenOpts().DisableFree = false;
  Settings.getCodeGenOpts().TimePasses = false;
  Settings.getLangOpts().ImplicitModules =
      StringRef(Settings.getHeaderSearchOpts().ModuleCachePath).contains(ModuleCacheName);
}

/// Another compiler made the build's precompiled header, so its source is read instead.
static void replacePrecompiledHeader(PreprocessorOptions &Options) {
  const std::string Compiled = std::exchange(Options.ImplicitPCHInclude, {});
  const StringRef Header = StringRef(Compiled).rsplit('.').first;
  if (Options.Includes.empty() && sys::path::has_extension(Header))
    Options.Includes.push_back(Header.str());
}

/// GCC takes some values that Clang rejects. They choose code, and matter little to a parse.
static void dropRejectedTargetOptions(CompilerInvocation &Settings, DiagnosticsEngine &Silent) {
  clang::TargetOptions &Options = Settings.getTargetOpts();
  for (std::string *Value : {&Options.FPMath, &Options.TuneCPU, &Options.ABI, &Options.CPU}) {
    if (compat::acceptsTarget(Silent, Options))
      return;
    Value->clear();
  }
}

/// Such as omp.h and objc/objc.h. Clang finds GCC's installation, but leaves that directory out.
static void addHeadersOfGcc(HeaderSearchOptions &Search) {
  for (const HeaderSearchOptions::Entry &Listed : Search.UserEntries)
    if (const std::size_t At = Listed.Path.find(GccDirectory);
        At != std::string::npos && Listed.Path.find("/../", At) != std::string::npos)
      return Search.AddPath(Listed.Path.substr(0, Listed.Path.find("/../", At)) + "/include",
                            frontend::After, false, true);
}

static Expected<std::unique_ptr<CompilerInvocation>>
runDriver(const Command &How, std::vector<std::string> *FrontEnd = nullptr) {
  auto FileSystem = IntrusiveRefCntPtr<vfs::FileSystem>(vfs::createPhysicalFileSystem());
  if (const std::error_code Problem = FileSystem->setCurrentWorkingDirectory(How.Directory))
    return failure("its directory " + How.Directory + " cannot be used: " + Problem.message());
  const std::string Target = "--target=" + impliedTarget(How.Flags.front());
  std::vector<const char *> Words{How.Flags.front().c_str()};
  if (!Target.ends_with('='))
    Words.push_back(Target.c_str());
  for (const std::string &Flag : drop_begin(How.Flags))
    Words.push_back(Flag.c_str());
  const std::string Headers = "-resource-dir=" + builtinHeaders();
  Words.insert(Words.end(), {Headers.c_str(), "--", How.Spelling.c_str()});

  // What the driver objects to concerns code generation, or shows again when the file is parsed.
  TextDiagnosticBuffer Objections;
  compat::DiagnosticSettings Options;
  CreateInvocationOptions Creation;
  Creation.Diags = makeIntrusiveRefCnt<DiagnosticsEngine>(makeIntrusiveRefCnt<DiagnosticIDs>(),
                                                          Options.get(), &Objections, false);
  Creation.VFS = FileSystem;
  Creation.RecoverOnError = true;
  Creation.CC1Args = FrontEnd;
  auto Settings = createInvocation(Words, Creation);
  if (!Settings || Settings->getFrontendOpts().Inputs.empty())
    return failure("Clang cannot use its command" + (Objections.err_begin() == Objections.err_end()
                                                         ? ""
                                                         : ": " + Objections.err_begin()->second));
  disableOutputs(*Settings);
  if (!FrontEnd)
    dropRejectedTargetOptions(*Settings, *Creation.Diags);
  if (!sys::path::filename(How.Flags.front()).contains("clang"))
    addHeadersOfGcc(Settings->getHeaderSearchOpts());
  replacePrecompiledHeader(Settings->getPreprocessorOpts());
  return Settings;
}

Command toolchainOf(const Command &How) {
  Command Bare{"", ("input" + sys::path::extension(How.Spelling)).str(), How.Directory, {}};
  for (auto Flag = How.Flags.begin(); Flag != How.Flags.end(); ++Flag) {
    const bool IsValue =
        !Bare.Flags.empty() && Bare.Flags.back().starts_with("-X") && Bare.Flags.back() == Flag[-1];
    if (!IsValue && is_contained({"-D", "-U", "-I"}, *Flag) && Flag + 1 != How.Flags.end())
      ++Flag;
    else if (IsValue || !Flag->starts_with("-W") || StringRef(*Flag).contains(','))
      Bare.Flags.push_back(*Flag);
  }
  return Bare;
}

std::string frontEndFlags(const Command &How) {
  std::vector<std::string> Flags;
  consumeError(runDriver(How, &Flags).takeError());
  // These follow the terminal.
  erase_if(Flags, [](StringRef Flag) { return Flag.contains("color-diagnostics"); });
  return join(Flags, StringRef("\0", 1));
}

Expected<std::shared_ptr<CompilerInvocation>> Compiler::prepare(const Command &How,
                                                                StringRef File) {
  std::unique_ptr<CompilerInvocation> &Shared = Prepared[How.configuration()];
  if (!Shared)
    if (Error Problem = runDriver(How).moveInto(Shared))
      return Problem;
  if (const std::error_code Problem = Files->setCurrentWorkingDirectory(How.Directory))
    return createFileError(How.Directory, Problem);
  auto Settings = std::make_shared<CompilerInvocation>(*Shared);
  auto &Inputs = Settings->getFrontendOpts().Inputs;
  Inputs = {FrontendInputFile(File, Inputs.front().getKind())};
  return Settings;
}

bool Compiler::run(std::shared_ptr<CompilerInvocation> Settings,
                   std::unique_ptr<FrontendAction> Action, DiagnosticConsumer &Diagnostics) {
  struct Once : tooling::FrontendActionFactory {
    std::unique_ptr<FrontendAction> Action;
    std::unique_ptr<FrontendAction> create() override { return std::move(Action); }
  } Factory;
  Factory.Action = std::move(Action);
  // A manager that outlived the parse would hide the next one's lookups from the disk's record.
  const auto Manager = makeIntrusiveRefCnt<FileManager>(FileSystemOptions(), Files);
  return Factory.runInvocation(std::move(Settings), Manager.get(),
                               std::make_shared<PCHContainerOperations>(), &Diagnostics) &&
         Diagnostics.getNumErrors() == 0;
}

} // namespace stringent
