#include "checks/support/Files.h"
#include "checks/support/Root.h"
#include "tool/cli/Tasks.h"
#include "tool/engine/Database.h"
#include "tool/engine/FileKinds.h"

#include "llvm/ADT/StringExtras.h"

#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace stringent {

/// The folders below Here whose names say that they hold other people's code, as a YAML list.
static std::string vendoredFolders(const std::string &Here) {
  std::set<std::string> Folders;
  for (const std::string &File : codeUnder(Here)) {
    std::string Folder;
    for (const StringRef Part : split(sys::path::parent_path(shorten(File, Here)), '/')) {
      Folder += (Folder.empty() ? "" : "/") + Part.str();
      std::string Name = Part.lower();
      std::erase_if(Name, [](char Letter) { return !isAlnum(Letter); });
      if (isBuildDirectory(joinPath(Here, Folder)))
        break;
      if (is_contained({"thirdparty", "3rdparty", "vendor", "vendored", "external", "externals",
                        "extern", "deps", "subprojects", "pods", "gnulib"},
                       Name)) {
        Folders.insert(Folder);
        break;
      }
    }
  }
  std::string List;
  for (const std::string &Folder : Folders) {
    std::string Glob;
    for (const char Next : Folder)
      Glob += (StringRef("*?[{\\").contains(Next) ? "\\" : "") + std::string(1, Next);
    List += formatv("\n  - {0}", json::Value(validText(Glob)));
  }
  return List.empty() ? " []" : List;
}

static constexpr const char *Configuration =
    R"(# This file marks the root of the project for stringent.

# Findings below this impact are hidden everywhere: low, medium or high.
# min-impact: medium

# Code that is neither reported on nor edited.
exclude:{0}

# What your libraries' functions do, where their source is not part of the build.
models: []
)";

Expected<Status> init() {
  const std::string Here = realPath(".");
  if (sys::fs::exists("stringent.yaml")) {
    outs() << "kept stringent.yaml, which exists already\n";
  } else if (Error Problem =
                 writeFile("stringent.yaml", formatv(Configuration, vendoredFolders(Here)).str())) {
    return Problem;
  } else {
    outs() << "wrote stringent.yaml\n";
  }
  if (!findUpwards(Here, ".clang-tidy").empty())
    outs() << "kept .clang-tidy; stringent's checks are on unless it says otherwise\n";
  if (findDatabase(Here).empty())
    outs() << "found no compile_commands.json; " << databaseAdvice(Here) << '\n';
  outs() << "\nsee the findings:  stringent check\n"
            "accept them:       stringent check --write-baseline stringent-baseline.json\n"
            "gate new ones:     stringent check --baseline stringent-baseline.json\n";
  return Status::Clean;
}

} // namespace stringent
