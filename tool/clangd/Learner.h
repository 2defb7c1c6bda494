// Keeps what is known of the rest of a project up to date, by running `stringent infer` in the
// background, and says which open files then have other findings.
#pragma once

#include "tool/plugin/Module.h"

#include <atomic>
#include <condition_variable>
#include <map>
#include <mutex>

namespace stringent {

/// Any thread may call its methods.
class Learner {
public:
  /// Works on a thread that lasts as long as the process.
  void start(std::function<void(const std::string &Source)> Refresh);
  /// Ends the run that is under way, if any.
  void stop() const;

  void noteAnalysis(HostedAnalysis Latest);
  void noteSave(const std::string &Path);
  void noteClose(const std::string &Path);

  /// That of the latest finding of a check at a line, which counts from 1.
  std::optional<Impact> impactAt(const std::string &Source, llvm::StringRef Check, unsigned Line);

private:
  using Shown = std::shared_ptr<const HostedAnalysis>;

  void work(const std::function<void(const std::string &)> &Refresh);
  void infer(const HostedAnalysis &For);

  std::mutex Lock;
  std::condition_variable Woken;
  bool HasNews = false;
  /// By source.
  std::map<std::string, Shown> Open;
  /// By root: a source of each project that is to be learnt again.
  std::map<std::string, Shown> Wanted;
  /// By root: how many saved summaries were out of date when that was last asked for.
  std::map<std::string, std::size_t> Outdated;
  std::atomic<int> Child = 0;
};

} // namespace stringent
