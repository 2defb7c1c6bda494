// Runs jobs in forked processes, so that a crash or a hang costs one job.
#pragma once

#include "tool/engine/Channel.h"

#include "llvm/Support/Error.h"

#include <chrono>
#include <functional>
#include <list>
#include <map>
#include <memory>

#include <sys/types.h>

namespace stringent {

struct WorkerLimits {
  unsigned Processes = 1;
  std::chrono::seconds PerJob{};
};

struct Worker {
  Channel Link;
  pid_t Process = 0;
};

/// A worker that stays after its job, for others to start from; see Channel::host. It ends when the
/// last of these is dropped.
using Host = std::shared_ptr<const Worker>;

struct Reply {
  /// The worker's message. Nothing if it died or was stopped.
  std::optional<std::string> Result;
  /// Why there is none.
  std::string Failure;
  bool TimedOut = false;
  /// Set if the job was meant to become one, and replied.
  Host Stayed;
};

struct Job {
  std::string Request;
  /// The host to start from. Without one, the worker sees this process's memory as it was when the
  /// worker began.
  Host On;
  bool MayStay = false;
  /// The highest goes first.
  std::uint64_t Priority = 0;
  /// Called in this process. It may add jobs.
  std::function<void(Reply)> Done;
};

class Workers {
public:
  /// Work is called in a worker with each request that has no host.
  Workers(WorkerLimits Limits, std::function<std::string(Channel &, std::string)> Work)
      : Limits(Limits), Work(std::move(Work)) {}
  /// Waits for every process. No Host may be left.
  ~Workers();

  void add(Job Next);
  /// Until no job is left.
  void run();

private:
  struct Running {
    Job Task;
    Worker Doer;
    std::chrono::steady_clock::time_point Deadline;
  };

  std::optional<Worker> spawn();
  std::optional<Worker> workerFor(const Job &Next);
  void startJobs();
  /// Nothing if the job goes on.
  std::optional<Reply> attend(Running &One, bool Ready);
  Reply bury(Running &One, bool TimedOut);

  WorkerLimits Limits;
  std::function<std::string(Channel &, std::string)> Work;
  std::multimap<std::uint64_t, Job, std::greater<>> Waiting;
  std::list<Running> Busy;
  std::vector<Worker> Idle;
  std::vector<std::weak_ptr<const Worker>> Hosts;
  /// The processes that this one has started, and not yet waited for.
  std::vector<pid_t> Children;
};

} // namespace stringent
