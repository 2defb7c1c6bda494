#include "tool/engine/Workers.h"

#include "checks/Files.h"

#include "clang/Basic/Stack.h"
#include "llvm/Support/Compiler.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/raw_ostream.h"

#include <array>
#include <csignal>
#include <cstring>
#include <list>

#include <poll.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#include <sys/prctl.h>
#endif

using namespace llvm;

namespace stringent {
namespace {

using Clock = std::chrono::steady_clock;

struct Worker {
  pid_t Process = -1;
  int Socket = -1;
  std::size_t Job = 0;
  Clock::time_point Deadline;
};

bool sendAll(int Socket, const void *Data, std::size_t Size) {
  for (const auto *At = static_cast<const char *>(Data); Size != 0;) {
    const ssize_t Sent = sys::RetryAfterSignal(-1, ::send, Socket, At, Size, MSG_NOSIGNAL);
    if (Sent <= 0)
      return false;
    At += Sent;
    Size -= Sent;
  }
  return true;
}

bool receiveAll(int Socket, void *Data, std::size_t Size) {
  for (auto *At = static_cast<char *>(Data); Size != 0;) {
    const ssize_t Received = sys::RetryAfterSignal(-1, ::read, Socket, At, Size);
    if (Received <= 0)
      return false;
    At += Received;
    Size -= Received;
  }
  return true;
}

void confineWorker() {
  const rlimit NoCore{0, 0};
  setrlimit(RLIMIT_CORE, &NoCore);
#if !LLVM_ADDRESS_SANITIZER_BUILD
  constexpr rlim_t MaxMemory = rlim_t{12} << 30;
  const rlimit Memory{MaxMemory, MaxMemory};
  setrlimit(RLIMIT_DATA, &Memory);
#endif
#ifdef __GLIBC__
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  // The next parse needs the same memory again; handing it back costs a fault for each page.
  mallopt(M_TRIM_THRESHOLD, 1 << 30);
  mallopt(M_MMAP_THRESHOLD, 1 << 24);
#endif
  // Standard output is the report's alone.
  dup2(STDERR_FILENO, STDOUT_FILENO);
  clang::noteBottomOfStack();
}

[[noreturn]] void serve(int Socket, function_ref<std::string(std::size_t)> Work) {
  confineWorker();
  for (std::size_t Job = 0; receiveAll(Socket, &Job, sizeof Job);) {
    const std::string Result = Work(Job);
    const std::size_t Size = Result.size();
    if (!sendAll(Socket, &Size, sizeof Size) || !sendAll(Socket, Result.data(), Size))
      break;
  }
  _exit(0);
}

Expected<Worker> spawn(const std::list<Worker> &Others,
                       function_ref<std::string(std::size_t)> Work) {
  std::array<int, 2> Ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, Ends.data()) != 0)
    return failure("cannot start a worker: " + sys::StrError());
  const pid_t Process = fork();
  if (Process == 0) {
    close(Ends[0]);
    for (const Worker &Other : Others)
      close(Other.Socket);
    serve(Ends[1], Work);
  }
  const std::string Cause = Process < 0 ? sys::StrError() : "";
  close(Ends[1]);
  if (Process < 0) {
    close(Ends[0]);
    return failure("cannot start a worker: " + Cause);
  }
  return Worker{Process, Ends[0], 0, {}};
}

/// Waits for the process, and returns its status.
int retire(const Worker &One) {
  close(One.Socket);
  int Status = 0;
  sys::RetryAfterSignal(-1, ::waitpid, One.Process, &Status, 0);
  return Status;
}

std::optional<std::string> receiveResult(const Worker &One) {
  std::size_t Size = 0;
  if (!receiveAll(One.Socket, &Size, sizeof Size))
    return std::nullopt;
  std::string Result(Size, '\0');
  return receiveAll(One.Socket, Result.data(), Size) ? std::optional(std::move(Result))
                                                     : std::nullopt;
}

} // namespace

void runInWorkers(std::size_t Count, WorkerLimits Limits,
                  function_ref<std::string(std::size_t)> Work,
                  function_ref<void(std::size_t, Expected<std::string>)> Done) {
  std::list<Worker> Busy;
  std::size_t Next = 0;
  const auto Assign = [&](Worker &One) {
    One.Job = Next++;
    One.Deadline = Clock::now() + Limits.PerJob;
    sendAll(One.Socket, &One.Job, sizeof One.Job);
  };
  /// Whether the worker is still at work afterwards.
  const auto Attend = [&](Worker &One, bool Ready) {
    if (!Ready && Clock::now() < One.Deadline)
      return true;
    const std::size_t Job = One.Job;
    if (auto Result = Ready ? receiveResult(One) : std::nullopt) {
      const bool More = Next < Count;
      More ? Assign(One) : static_cast<void>(retire(One));
      Done(Job, std::move(*Result));
      return More;
    }
    if (!Ready)
      kill(One.Process, SIGKILL);
    const int Status = retire(One);
    if (!Ready)
      Done(Job, failure("it took longer than the time limit of " + Twine(Limits.PerJob.count()) +
                        " s (see --time-limit)"));
    else
      Done(Job, failure(Twine("the parser crashed or ran out of memory (") +
                        (WIFSIGNALED(Status) ? strsignal(WTERMSIG(Status)) : "it exited") + ")"));
    return false;
  };

  while (Next < Count || !Busy.empty()) {
    while (Next < Count && Busy.size() < Limits.Processes) {
      auto Fresh = spawn(Busy, Work);
      if (Fresh) {
        Assign(Busy.emplace_back(*Fresh));
      } else if (Busy.empty()) {
        Done(Next++, Fresh.takeError());
      } else {
        consumeError(Fresh.takeError());
        Limits.Processes = Busy.size();
      }
    }
    std::vector<pollfd> Watched;
    for (const Worker &One : Busy)
      Watched.push_back({One.Socket, POLLIN, 0});
    constexpr int Milliseconds = 200;
    if (!Watched.empty())
      poll(Watched.data(), Watched.size(), Milliseconds);
    auto Event = Watched.begin();
    for (auto One = Busy.begin(); One != Busy.end(); ++Event)
      One = Attend(*One, Event->revents != 0) ? std::next(One) : Busy.erase(One);
  }
}

} // namespace stringent
