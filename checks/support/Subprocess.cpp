#include "checks/support/Subprocess.h"

#include "checks/support/Files.h"

#include "llvm/Support/Errno.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;

namespace stringent {

static std::vector<std::string> environmentWith(ArrayRef<StringRef> Settings) {
  std::vector<std::string> Variables;
  for (const StringRef Set : Settings)
    if (Set.contains('='))
      Variables.push_back(Set.str());
  for (char **At = environ; *At; ++At)
    if (none_of(Settings, [&](StringRef Set) {
          return Set.split('=').first == StringRef(*At).split('=').first;
        }))
      Variables.emplace_back(*At);
  return Variables;
}

static std::vector<char *> pointersTo(std::vector<std::string> &Words) {
  std::vector<char *> Pointers(Words.size() + 1);
  transform(Words, Pointers.begin(), [](std::string &Word) { return Word.data(); });
  return Pointers;
}

Expected<int> startProgram(ArrayRef<StringRef> Words, const ProgramSetup &Setup) {
  std::vector<std::string> Arguments(Words.begin(), Words.end());
  std::vector<std::string> Variables = environmentWith(Setup.Settings);
  posix_spawn_file_actions_t Actions;
  posix_spawn_file_actions_init(&Actions);
  if (!Setup.Directory.empty())
    posix_spawn_file_actions_addchdir_np(&Actions, Setup.Directory.c_str());
  posix_spawn_file_actions_addopen(&Actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_adddup2(&Actions, Setup.Output, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&Actions, Setup.Errors, STDERR_FILENO);
  pid_t Process = 0;
  const int Problem = posix_spawn(&Process, Arguments.front().c_str(), &Actions, nullptr,
                                  pointersTo(Arguments).data(), pointersTo(Variables).data());
  posix_spawn_file_actions_destroy(&Actions);
  if (Problem != 0)
    return failure("cannot run " + Words.front() + ": " + sys::StrError(Problem));
  return Process;
}

bool waitForSuccess(int Process) {
  int Status = 1;
  sys::RetryAfterSignal(-1, ::waitpid, Process, &Status, 0);
  return Status == 0;
}

/// Until both are closed, which a wrapper's own children may do after it has ended.
static void drain(std::array<pollfd, 2> Pipes, std::array<std::string *, 2> Texts) {
  std::array<char, 1 << 16> Chunk{};
  while (Pipes[0].fd >= 0 || Pipes[1].fd >= 0) {
    poll(Pipes.data(), Pipes.size(), -1);
    for (auto [Pipe, Text] : zip(Pipes, Texts)) {
      if (Pipe.revents == 0)
        continue;
      if (const ssize_t Size =
              sys::RetryAfterSignal(-1, ::read, Pipe.fd, Chunk.data(), Chunk.size());
          Size > 0)
        Text->append(Chunk.data(), Size);
      else
        close(std::exchange(Pipe.fd, -1));
    }
  }
}

Expected<ProgramResult> runProgram(ArrayRef<StringRef> Words, ArrayRef<StringRef> Settings) {
  std::array<int, 2> Output{};
  std::array<int, 2> Errors{};
  if (pipe(Output.data()) != 0 || pipe(Errors.data()) != 0)
    return failure("cannot run " + Words.front() + ": " + sys::StrError());
  for (const int End : concat<int>(Output, Errors))
    fcntl(End, F_SETFD, FD_CLOEXEC);
  auto Process = startProgram(Words, {Settings, "", Output[1], Errors[1]});
  close(Output[1]);
  close(Errors[1]);
  ProgramResult Result;
  drain({{{Output[0], POLLIN, 0}, {Errors[0], POLLIN, 0}}}, {&Result.Output, &Result.Errors});
  if (!Process)
    return Process.takeError();
  Result.Succeeded = waitForSuccess(*Process);
  return Result;
}

} // namespace stringent
