#include "tool/engine/Commands.h"

#include "checks/support/Files.h"
#include "checks/support/Sorted.h"
#include "tool/engine/Database.h"
#include "tool/engine/FileKinds.h"
#include "tool/engine/Flags.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
namespace tooling = clang::tooling;

namespace stringent {

std::string Command::configuration() const {
  return Directory + '\0' + sys::path::extension(Spelling).str() + '\0' +
         join(Flags, StringRef("\0", 1)) + '\0' + join(Disputed, " ");
}

bool Selection::contains(StringRef RealPath) const {
  return Paths.empty() || any_of(Paths, [&](StringRef Named) { return isWithin(RealPath, Named); });
}

static Expected<Command> toCommand(const tooling::CompileCommand &Entry,
                                   ArrayRef<std::string> Words, StringRef Base) {
  const std::string Directory = realPath(Entry.Directory, Base);
  auto Flags = cleanFlags(Words, Directory, Entry.Filename);
  if (!Flags)
    return createFileError(Entry.Filename, Flags.takeError());
  return Command{realPath(Entry.Filename, Directory), Entry.Filename, Directory, std::move(*Flags)};
}

/// Whether an entry's command is told to take its file for C or the like, whatever its name. Bazel
/// repeats a source's command for each of its headers, and Ninja lists links too.
static bool forcesLanguage(ArrayRef<std::string> Words, StringRef File) {
  const auto SetsLanguage = [&](StringRef Word) {
    // What a response file says shows once the flags are cleaned.
    return (Word.starts_with("@") && is_contained(Words, "-c")) || Word.starts_with("-x") ||
           Word.starts_with("--language") || Word.starts_with_insensitive("/T") ||
           Word.starts_with_insensitive("-T");
  };
  return any_of(Words, SetsLanguage) &&
         any_of(Words, [&](StringRef Word) { return Word.ends_with(sys::path::filename(File)); });
}

static Error readAll(ArrayRef<tooling::CompileCommand> Entries, Workload &Work) {
  std::vector<Command> Headers;
  StringSet<> Uncompiled;
  const auto PathOf = [&](const tooling::CompileCommand &Entry) {
    return realPath(Entry.Filename, realPath(Entry.Directory, Work.databaseDirectory()));
  };
  std::optional<StringSet<>> Compiled;
  const auto HasCompiler = [&](const tooling::CompileCommand &Entry) {
    if (!Compiled)
      for (Compiled.emplace(); const tooling::CompileCommand &Other : Entries)
        if (!compilerCommand(Other.CommandLine).empty())
          Compiled->insert(PathOf(Other));
    return Compiled->contains(PathOf(Entry));
  };
  for (const tooling::CompileCommand &Entry : Entries) {
    ArrayRef<std::string> Words = compilerCommand(Entry.CommandLine);
    const StringRef File = Entry.Filename;
    // The only command for a source is taken for a compiler's, whatever it looks like.
    if (Words.empty() && Entry.CommandLine.size() > 1 && isSource(File) && !HasCompiler(Entry))
      Words = Entry.CommandLine;
    if (Words.empty() || !(isSource(File) || isHeader(File) || forcesLanguage(Words, File))) {
      if (isCodeOfOtherLanguage(File))
        Uncompiled.insert(PathOf(Entry));
      continue;
    }
    auto One = toCommand(Entry, Words, Work.databaseDirectory());
    if (!One)
      return One.takeError();
    const StringRef Language = forcedLanguage(One->Flags);
    if (Language.ends_with("-header") ||
        (isHeader(File) && (Language.empty() || !forcesLanguage(Words, File))))
      Headers.push_back(std::move(*One));
    else if (Language.empty() ? isSource(File) : !Language.starts_with("assembler"))
      Work.Commands.push_back(std::move(*One));
    else if (isSource(File) || isCodeOfOtherLanguage(File))
      Uncompiled.insert(One->Source);
  }
  // Meson forces its precompiled header in by name, and only that header's entry says where it is.
  for (Command &One : Work.Commands) {
    const auto At = find(One.Flags, "-include");
    const auto IsForcedIn = [&](const Command &Header) {
      return At[1] == sys::path::filename(Header.Source);
    };
    if (const auto Header =
            std::distance(At, One.Flags.end()) > 1 ? find_if(Headers, IsForcedIn) : Headers.end();
        Header != Headers.end())
      One.Flags.insert(At, ("-idirafter" + sys::path::parent_path(Header->Source)).str());
  }
  if (Work.Commands.empty())
    Work.Commands = std::move(Headers);
  sortUnique(Work.Commands);
  for (const Command &One : Work.Commands) {
    Work.Listed.push_back(One.Source);
    Uncompiled.erase(One.Source);
  }
  for (const StringRef File : Uncompiled.keys())
    Work.Skipped.push_back(File.str());
  sort(Work.Skipped);
  return Error::success();
}

/// For a source that has no entry. Database infers one from its neighbours.
static Error borrowFlags(const std::string &Source, const tooling::CompilationDatabase &Database,
                         Workload &Work) {
  const StringRef Shown = shorten(Source, realPath("."));
  const auto Borrowed = Database.getCompileCommands(Source);
  if (Borrowed.empty() || compilerCommand(Borrowed.front().CommandLine).empty())
    return failure("no source in the compilation database matches " + Shown);
  auto One = toCommand(Borrowed.front(), compilerCommand(Borrowed.front().CommandLine),
                       Work.databaseDirectory());
  if (!One)
    return One.takeError();
  Work.Commands.push_back(std::move(*One));
  Work.Remarks.push_back(
      (Shown + " is not in the compilation database; its flags are " + Borrowed.front().Heuristic)
          .str());
  return Error::success();
}

static Error select(const std::string &Typed, const tooling::CompilationDatabase &Database,
                    Workload &Work) {
  const std::string Path = realPath(Typed);
  Work.Wanted.Paths.push_back(Path);
  if (any_of(Work.Listed, [&](StringRef Source) { return isWithin(Source, Path); }))
    return Error::success();
  const std::vector<std::string> Files =
      sys::fs::is_directory(Path) ? codeUnder(Path) : std::vector{Path};
  if (none_of(Files, isHeader) && none_of(Files, isSource))
    return failure("no source in the compilation database matches " + Typed);
  Work.Wanted.HasHeader |= any_of(Files, isHeader);
  for (const std::string &Source : make_filter_range(Files, isSource))
    if (Error Problem = borrowFlags(Source, Database, Work))
      return Problem;
  return Error::success();
}

static Expected<Workload> fromFlags(const std::vector<std::string> &Paths,
                                    std::vector<std::string> Words) {
  if (Paths.empty())
    return failure("name the files to check before --");
  Words.insert(Words.begin(), "clang");
  const std::string Here = realPath(".");
  auto Flags = cleanFlags(Words, Here);
  if (!Flags)
    return Flags.takeError();
  Workload Work;
  for (const std::string &Path : Paths) {
    std::vector<std::string> Files{Path};
    if (sys::fs::is_directory(Path)) {
      Files = codeUnder(Path);
      erase_if(Files, std::not_fn(isSource));
    }
    if (Files.empty())
      return failure("there is no C, C++ or Objective-C source in " + Path);
    for (const std::string &File : Files)
      Work.Commands.push_back({realPath(File), File, Here, *Flags});
  }
  sortUnique(Work.Commands);
  return Work;
}

Expected<Workload> loadCommands(const CommandRequest &Request) {
  for (const std::string &Path : Request.Paths)
    if (!sys::fs::exists(Path))
      return failure(Path + ": no such file or directory");
  if (Request.Flags)
    return fromFlags(Request.Paths, *Request.Flags);

  auto Path = locateDatabase(Request);
  auto Database = Path ? readDatabase(*Path) : Path.takeError();
  if (!Database)
    return Database.takeError();
  Workload Work;
  Work.Database = realPath(*Path);
  std::vector<tooling::CompileCommand> Entries = (*Database)->getAllCompileCommands();
  if (sys::path::filename(*Path) == FlagsFileName) {
    const std::vector<std::string> Files = codeUnder(Work.databaseDirectory().str());
    for (const std::string &Source : make_filter_range(Files, isSource))
      append_range(Entries, (*Database)->getCompileCommands(Source));
  }
  if (Error Problem = readAll(Entries, Work))
    return createFileError(*Path, std::move(Problem));
  if (Work.Commands.empty())
    return failure(*Path + " lists no C, C++ or Objective-C source");
  if (!Request.Paths.empty())
    *Database = tooling::inferMissingCompileCommands(std::move(*Database));
  for (const std::string &Typed : Request.Paths)
    if (Error Problem = select(Typed, **Database, Work))
      return Problem;
  erase_if(Work.Skipped, [&](StringRef File) { return !Work.Wanted.contains(File); });
  sortUnique(Work.Commands);
  return Work;
}

} // namespace stringent
