#include "tool/engine/layers/Kinship.h"

#include "clang/Basic/DiagnosticIDs.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace stringent {

static bool setsMacro(StringRef Flag) { return Flag == "-D" || Flag == "-U"; }
static bool addsDirectory(StringRef Flag) {
  return is_contained({"-I", "-isystem", "-iquote"}, Flag);
}

/// Visits each flag, with its value if it sets a macro or adds a directory.
static void forEachFlag(const Command &How, function_ref<void(StringRef, StringRef)> Visit) {
  for (std::size_t At = 0; At < How.Flags.size(); ++At) {
    const StringRef Flag = How.Flags[At];
    const bool HasValue = Flag.starts_with("-X") || setsMacro(Flag) || addsDirectory(Flag);
    Visit(Flag, HasValue && At + 1 < How.Flags.size() ? StringRef(How.Flags[++At]) : "");
  }
}

bool choosesRelocation(StringRef Flag) {
  return (Flag.consume_front("-fno-") || Flag.consume_front("-f")) &&
         (Flag.equals_insensitive("pic") || Flag.equals_insensitive("pie"));
}

/// Whether it can have nothing to do with the working directory.
static bool namesNoRelativePath(StringRef Flag, StringRef Value) {
  if (addsDirectory(Flag))
    return sys::path::is_absolute(Value);
  return setsMacro(Flag) || sys::path::is_absolute(Flag) ||
         (!Flag.contains('/') && Flag.size() > 1 && Flag[0] == '-' &&
          (StringRef("fmgOWp").contains(Flag[1]) || Flag.starts_with("-std=")));
}

/// Warnings are ignored, but turning one off may let code through that is otherwise an error.
static bool onlyChoosesWarnings(StringRef Flag) {
  if (!Flag.consume_front("-W") || Flag.contains(','))
    return false;
  if (!Flag.consume_front("no-"))
    return true;
  Flag.consume_front("error=");
  static const clang::DiagnosticIDs Known;
  SmallVector<clang::diag::kind> Members;
  Known.getDiagnosticsInGroup(clang::diag::Flavor::WarningOrError, Flag, Members);
  return Flag != "everything" &&
         none_of(Members, [](unsigned Id) { return Known.isDefaultMappingAsError(Id); });
}

std::string kindOf(const Command &How) {
  Command Kind{"", How.Spelling, How.Directory, {}, How.Disputed};
  bool GoesAnywhere = sys::path::is_absolute(How.Spelling);
  forEachFlag(How, [&](StringRef Flag, StringRef Value) {
    GoesAnywhere &= Kind.Flags.empty() || namesNoRelativePath(Flag, Value);
    const bool IsForProject = setsMacro(Flag) && !Value.starts_with("_") && Value != "NDEBUG";
    if (!onlyChoosesWarnings(Flag) && !IsForProject && !addsDirectory(Flag) &&
        !choosesRelocation(Flag))
      Kind.Flags.insert(Kind.Flags.end(), {Flag.str(), Value.str()});
  });
  // Clang remembers files by the names that it was given.
  if (GoesAnywhere)
    Kind.Directory.clear();
  return Kind.configuration();
}

std::vector<StringRef> macrosOf(const Command &How) {
  std::vector<StringRef> Definitions;
  forEachFlag(How, [&](StringRef Flag, StringRef Value) {
    if (setsMacro(Flag))
      Definitions.push_back(Value);
  });
  return Definitions;
}

std::vector<std::string> missingSearchFlags(const Command &How, ArrayRef<const Command *> Others) {
  StringSet<> Searched;
  forEachFlag(How, [&](StringRef Flag, StringRef Value) {
    if (addsDirectory(Flag))
      Searched.insert(Value);
  });
  std::vector<std::string> Missing;
  for (const Command *Other : Others)
    forEachFlag(*Other, [&](StringRef Flag, StringRef Value) {
      // Last in the search, such a directory hides nothing.
      if (addsDirectory(Flag) && Searched.insert(Value).second)
        Missing.insert(Missing.end(), {"-idirafter", Value.str()});
    });
  return Missing;
}

} // namespace stringent
