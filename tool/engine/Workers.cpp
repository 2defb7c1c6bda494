#include "tool/engine/Workers.h"

#include "tool/engine/Process.h"

#include "clang/Basic/Stack.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Errno.h"

#include <csignal>
#include <cstring>

#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;

namespace stringent {

using Clock = std::chrono::steady_clock;

Workers::~Workers() {
  Idle.clear();
  for (const pid_t Process : Children)
    sys::RetryAfterSignal(-1, ::waitpid, Process, nullptr, 0);
}

void Workers::add(Job Next) { Waiting.emplace(Next.Priority, std::move(Next)); }

std::optional<Worker> Workers::spawn() {
  erase_if(Children, [&](pid_t Process) {
    const auto IsIt = [&](const Running &One) { return One.Doer.Process == Process; };
    return none_of(Busy, IsIt) && waitpid(Process, nullptr, WNOHANG) == Process;
  });
  auto Ends = Channel::open();
  const pid_t Process = Ends ? fork() : -1;
  if (Process < 0)
    return std::nullopt;
  if (Process > 0) {
    Children.push_back(Process);
    return Worker{std::move(Ends->first), Process};
  }
  // A worker ends when its channel closes, so no other may hold that open.
  Ends->first = Channel();
  Idle.clear();
  for (Running &One : Busy)
    One.Doer.Link = Channel();
  for (const auto &Weak : Hosts)
    if (const Host Other = Weak.lock())
      close(Other->Link.descriptor());
  confineWorker();
  useLargePages();
  clang::noteBottomOfStack();
  Channel &Link = Ends->second;
  while (std::optional<std::string> Request = Link.receive())
    Link.send(Work(Link, std::move(*Request)));
  _exit(0);
}

std::optional<Worker> Workers::workerFor(const Job &Next) {
  if (Next.On) {
    auto Ends = Channel::open();
    if (!Ends || !Next.On->Link.pass(Ends->second))
      return std::nullopt;
    return Worker{std::move(Ends->first), 0};
  }
  // A host is copied for each job, so it should hold nothing of earlier ones.
  if (Next.MayStay || Idle.empty())
    return spawn();
  Worker Free = std::move(Idle.back());
  Idle.pop_back();
  return Free;
}

void Workers::startJobs() {
  while (!Waiting.empty() && Busy.size() < Limits.Processes) {
    std::optional<Worker> Doer = workerFor(Waiting.begin()->second);
    const std::string Cause = Doer ? "" : sys::StrError();
    if (!Doer && !Busy.empty())
      return;
    Job Next = std::move(Waiting.extract(Waiting.begin()).mapped());
    if (!Doer) {
      Next.Done({.Failure = "cannot start a worker: " + Cause});
      continue;
    }
    Doer->Link.send(Next.Request);
    Busy.push_back({std::move(Next), std::move(*Doer), Clock::now() + Limits.PerJob});
  }
}

Reply Workers::bury(Running &One, bool TimedOut) {
  if (TimedOut && One.Doer.Process > 0)
    kill(One.Doer.Process, SIGKILL);
  int Status = 0;
  if (!One.Task.On) {
    sys::RetryAfterSignal(-1, ::waitpid, One.Doer.Process, &Status, 0);
    erase(Children, One.Doer.Process);
  }
  if (TimedOut)
    return {.Failure = "it took longer than the time limit of " + itostr(Limits.PerJob.count()) +
                       " s (see --time-limit)",
            .TimedOut = true};
  return {.Failure = std::string("the parser crashed or ran out of memory (") +
                     (WIFSIGNALED(Status) ? strsignal(WTERMSIG(Status)) : "it exited") + ")"};
}

std::optional<Reply> Workers::attend(Running &One, bool Ready) {
  if (!Ready)
    return Clock::now() < One.Deadline ? std::nullopt : std::optional(bury(One, true));
  Reply Answer{One.Doer.Link.receive()};
  if (!Answer.Result)
    return bury(One, false);
  // A copy of a host first says which process it is.
  if (One.Doer.Process == 0 && to_integer(*Answer.Result, One.Doer.Process))
    return std::nullopt;
  if (One.Task.MayStay)
    Hosts.push_back(Answer.Stayed = std::make_shared<Worker>(std::move(One.Doer)));
  else if (!One.Task.On)
    Idle.push_back(std::move(One.Doer));
  return Answer;
}

void Workers::run() {
  for (startJobs(); !Busy.empty(); startJobs()) {
    std::vector<pollfd> Watched;
    for (const Running &One : Busy)
      Watched.push_back({One.Doer.Link.descriptor(), POLLIN, 0});
    constexpr int Milliseconds = 200;
    poll(Watched.data(), Watched.size(), Milliseconds);
    auto One = Busy.begin();
    for (const pollfd &Event : Watched) {
      std::optional<Reply> Answer = attend(*One, Event.revents != 0);
      if (!Answer) {
        ++One;
        continue;
      }
      const Job Ended = std::move(One->Task);
      One = Busy.erase(One);
      Ended.Done(std::move(*Answer));
    }
  }
}

} // namespace stringent
