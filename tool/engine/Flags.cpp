#include "tool/engine/Flags.h"

#include "checks/support/Compat.h"
#include "checks/support/Files.h"

#include "clang/Driver/Driver.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Option/OptTable.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace stringent {

using namespace compat::options;

static bool isLauncher(StringRef Word) {
  return is_contained({"ccache", "sccache", "distcc", "icecc", "buildcache", "env", "time", "nice"},
                      sys::path::filename(Word)) ||
         Word.split('/').first.contains('=');
}

static bool runsCompiler(ArrayRef<std::string> Words) {
  const std::string Name = sys::path::filename(Words.front(), sys::path::Style::windows).lower();
  const StringRef Stem = StringRef(Name).split(".exe").first.rtrim("0123456789.-");
  const bool IsShell = is_contained({"sh", "bash", "python"}, Stem);
  return Stem.ends_with("cc") || Stem.ends_with("++") || Stem.ends_with("cl") ||
         Stem.starts_with("clang") ||
         (any_of(Words,
                 [](StringRef Word) {
                   return Word == "-c" || Word == "/c" || Word.starts_with("@");
                 }) &&
          !(IsShell && Words.size() > 1 && Words[1] == "-c"));
}

ArrayRef<std::string> compilerCommand(ArrayRef<std::string> Words) {
  while (!Words.empty()) {
    ArrayRef<std::string> Part =
        Words.take_until([](StringRef Word) { return Word == "&&" || Word == ";"; });
    Words = Words.drop_front(std::min(Part.size() + 1, Words.size()));
    // CMake puts this in front of the compiler to run a linter.
    if (is_contained(Part, "__run_co_compile") && is_contained(Part, "--"))
      Part = Part.drop_until([](StringRef Word) { return Word == "--"; }).drop_front();
    while (Part.size() > 1 && isLauncher(Part.front()) && !StringRef(Part[1]).starts_with("-"))
      Part = Part.drop_front();
    if (!Part.empty() && runsCompiler(Part))
      return Part;
  }
  return {};
}

/// A glob may match the flag alone, or with its value in either spelling.
static bool isRemoved(ArrayRef<const char *> Rendered, ArrayRef<GlobPattern> Removed) {
  const std::vector<StringRef> Words(Rendered.begin(), Rendered.end());
  return any_of(Removed, [&](const GlobPattern &Glob) {
    return Glob.match(Words.front()) || Glob.match(join(Words, "")) || Glob.match(join(Words, " "));
  });
}

static bool isUnwanted(const opt::Arg &Flag) {
  const opt::Option &Option = Flag.getOption();
  for (const unsigned Kind : {OPT_INPUT,
                              OPT_UNKNOWN,
                              OPT__DASH_DASH,
                              OPT_o,
                              OPT_x,
                              OPT__SLASH_Tc,
                              OPT__SLASH_TC,
                              OPT__SLASH_Tp,
                              OPT__SLASH_TP,
                              OPT_Action_Group,
                              OPT_M_Group,
                              OPT__serialize_diags,
                              OPT_save_temps_EQ,
                              OPT_save_stats_EQ,
                              OPT_gen_cdb_fragment_path,
                              OPT_fmodules,
                              OPT_fcxx_modules,
                              OPT_gmodules,
                              OPT_fmodules_cache_path,
                              OPT_fmodule_output,
                              OPT_fmodule_output_EQ,
                              OPT_fbuild_session_file,
                              OPT_fmodules_validate_once_per_build_session,
                              OPT_fplugin_EQ,
                              OPT_v,
                              OPT_H,
                              OPT__HASH_HASH_HASH,
                              OPT_pedantic_errors,
                              OPT_Wl_COMMA,
                              OPT__SLASH_Fo,
                              OPT__SLASH_Yu,
                              OPT__SLASH_Yc,
                              OPT__SLASH_showIncludes,
                              OPT_frandom_seed_EQ})
    if (Option.matches(Kind))
      return true;
  const StringRef Value = Flag.getNumValues() != 0 ? Flag.getValue() : "";
  return Option.hasFlag(Unsupported) ||
         (Option.matches(OPT_W_Joined) &&
          (Value.starts_with("error") || Value.starts_with("fatal-errors")));
}

/// A -Wp list less the flags that write dependencies, each as a list of its own.
static opt::ArgStringList preprocessorFlags(const opt::Arg &List, const opt::ArgList &Storage) {
  opt::ArgStringList Kept;
  for (ArrayRef<const char *> Rest = List.getValues(); !Rest.empty(); Rest = Rest.drop_front()) {
    const StringRef Flag = Rest.front();
    if (!Flag.starts_with("-M"))
      Kept.push_back(Storage.MakeArgString("-Wp," + Flag));
    else if (Rest.size() > 1 && is_contained({"-MD", "-MMD", "-MF", "-MT", "-MQ"}, Flag))
      Rest = Rest.drop_front();
  }
  return Kept;
}

/// The flags that set the language of Source. -x holds for the inputs after it.
static std::vector<std::string> languageFlags(const opt::InputArgList &Parsed, StringRef Source) {
  StringRef Language;
  for (const opt::Arg *Flag : Parsed) {
    const opt::Option &Option = Flag->getOption();
    const bool NamesSource = Flag->getNumValues() == 1 && !Source.empty() &&
                             sys::path::filename(Flag->getValue()) == sys::path::filename(Source);
    if (Option.matches(OPT_x))
      Language = Flag->getValue();
    else if (NamesSource && Option.matches(OPT__SLASH_Tp))
      return {"-TP"};
    else if (NamesSource && Option.matches(OPT__SLASH_Tc))
      return {"-TC"};
    else if (NamesSource && Option.matches(OPT_INPUT))
      break;
  }
  if (const opt::Arg *All = Parsed.getLastArg(OPT__SLASH_TP, OPT__SLASH_TC))
    return {All->getOption().matches(OPT__SLASH_TP) ? "-TP" : "-TC"};
  if (Language.empty() || Language == "none")
    return {};
  return {"-x", Language.str()};
}

Expected<std::vector<std::string>> cleanFlags(ArrayRef<std::string> Words, StringRef Directory,
                                              StringRef Source, ArrayRef<GlobPattern> Removed) {
  SmallVector<const char *> Expanded;
  for (const std::string &Word : Words.drop_front()) {
    const StringRef Name = StringRef(Word).substr(1);
    if (!Word.starts_with('@') || sys::fs::exists(joinPath(Directory, Name)))
      Expanded.push_back(Word.c_str());
    else if (!Name.ends_with(".modmap")) // CMake writes those only during the build.
      return failure("the response file " + joinPath(Directory, Name) + " is missing");
  }
  BumpPtrAllocator Storage;
  cl::ExpansionContext Responses(Storage, cl::TokenizeGNUCommandLine);
  if (Error Problem = Responses.setCurrentDir(Directory).expandResponseFiles(Expanded))
    return Problem;

  const StringRef Compiler = sys::path::filename(Words.front(), sys::path::Style::windows);
  const bool Microsoft =
      clang::driver::IsClangCL(clang::driver::getDriverMode(Compiler.lower(), Expanded));
  unsigned MissingIndex = 0;
  unsigned MissingCount = 0;
  const opt::InputArgList Parsed = compat::getDriverOptTable().ParseArgs(
      Expanded, MissingIndex, MissingCount, opt::Visibility(Microsoft ? CLOption : ClangOption));
  std::vector<std::string> Flags{Microsoft ? "clang-cl" : Words.front()};
  // GCC builds code that Clang rejects by default.
  if (!Compiler.contains("clang") && !Microsoft)
    for (const char *Name :
         {"implicit-function-declaration", "implicit-int", "int-conversion", "register",
          "incompatible-pointer-types", "incompatible-function-pointer-types", "return-mismatch",
          "c++11-narrowing", "reserved-user-defined-literal"})
      Flags.push_back(std::string("-Wno-error=") + Name);
  for (const opt::Arg *Flag : Parsed) {
    if (isUnwanted(*Flag))
      continue;
    opt::ArgStringList Rendered;
    if (Flag->getOption().matches(OPT_Wp_COMMA))
      Rendered = preprocessorFlags(*Flag, Parsed);
    else
      (Flag->getAlias() ? Flag->getAlias() : Flag)->render(Parsed, Rendered);
    if (!Rendered.empty() && !isRemoved(Rendered, Removed))
      append_range(Flags, Rendered);
  }
  append_range(Flags, languageFlags(Parsed, Source));
  return Flags;
}

StringRef forcedLanguage(ArrayRef<std::string> Flags) {
  if (Flags.size() > 2 && Flags.end()[-2] == "-x")
    return Flags.back();
  if (Flags.back() == "-TP")
    return "c++";
  return Flags.back() == "-TC" ? "c" : "";
}

} // namespace stringent
