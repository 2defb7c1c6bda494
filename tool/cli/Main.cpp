#include "checks/core/Catalogue.h"
#include "checks/support/Files.h"
#include "checks/support/Installation.h"
#include "tool/cli/Tasks.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/Path.h"

#include <csignal>

using namespace llvm;
using namespace stringent;

static Status list() {
  constexpr unsigned NameWidth = 36;
  for (const CatalogueEntry &One : catalogue())
    outs() << left_justify(One.Name, NameWidth) << One.Reports << '\n';
  return Status::Clean;
}

static Expected<Status> explain(const std::string &Name) {
  const CatalogueEntry *Found =
      findCheck(Name.starts_with("stringent-") ? Name : "stringent-" + Name);
  if (!Found)
    return failure(noSuchCheck(Name));
  outs() << Found->page();
  return Status::Clean;
}

static Expected<Status> printPlugin() {
  const std::string Path = installedFile("lib/libstringent.so");
  if (!sys::fs::exists(Path))
    return failure("the plugin should be at " + Path + ", but is not there");
  outs() << Path << '\n';
  return Status::Clean;
}

static Expected<Status> run(ArrayRef<const char *> Words) {
  auto Given = parseOptions(Words);
  if (!Given)
    return Given.takeError();
  switch (Given->What) {
  case Task::Check:
    return check(*Given);
  case Task::Merge:
    return merge(*Given);
  case Task::Infer:
    return infer(*Given);
  case Task::Init:
    return init();
  case Task::List:
    return list();
  case Task::Explain:
    return explain(Given->Request.Paths.front());
  case Task::PrintPlugin:
    break;
  }
  return printPlugin();
}

int main(int Count, const char **Words) {
  // A full disk or quota must come back as an error from the write, not end the program.
  std::signal(SIGXFSZ, SIG_IGN);
  Expected<Status> Result = run(ArrayRef(Words, Count));
  outs().flush();
  if (Result && outs().has_error())
    Result = failure("cannot write the report: " + outs().error().message());
  outs().clear_error();
  if (Result)
    return static_cast<int>(*Result);
  const std::string Message = toString(Result.takeError());
  errs() << (Message.starts_with("stringent: ") ? "" : "stringent: error: ") << Message << '\n';
  return static_cast<int>(Status::Incomplete);
}
