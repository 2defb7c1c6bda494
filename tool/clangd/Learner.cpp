#include "tool/clangd/Learner.h"

#include "checks/program/SavedSummaries.h"
#include "checks/support/Files.h"
#include "checks/support/Installation.h"
#include "checks/support/Subprocess.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"

#include <csignal>
#include <sys/resource.h>
#include <thread>

using namespace llvm;

namespace stringent {

// clangd parses the options that exist before main.
static cl::opt<bool>
    Learns("learn", cl::init(true), // NOLINT(bugprone-throwing-static-initialization)
           cl::desc("Run `stringent infer` in the background, to know the other sources"));

void Learner::start(std::function<void(const std::string &)> Refresh) {
  std::thread([this, Refresh = std::move(Refresh)] { work(Refresh); }).detach();
}

void Learner::stop() const {
  if (const int Running = Child)
    kill(Running, SIGTERM);
}

void Learner::noteAnalysis(HostedAnalysis Latest) {
  const Shown Kept = std::make_shared<HostedAnalysis>(std::move(Latest));
  const std::string Root = Kept->Known.Owner.root().str();
  const std::size_t Stale =
      Kept->Known.Saved->empty() ? ~0ULL : Kept->Known.Saved->size() - Kept->Valid;
  const std::scoped_lock Guard(Lock);
  Open[Kept->Source] = Kept;
  // Files also change behind the editor's back, as when a branch is checked out.
  const auto [Before, IsFirst] = Outdated.try_emplace(Root, Stale);
  if (IsFirst || std::exchange(Before->second, Stale) < Stale)
    Wanted[Root] = Kept;
  HasNews = true;
  Woken.notify_one();
}

void Learner::noteSave(const std::string &Path) {
  const std::scoped_lock Guard(Lock);
  for (const Shown &Other : make_second_range(Open))
    if (isWithin(Path, Other->Known.Owner.root()))
      Wanted[Other->Known.Owner.root().str()] = Other;
  HasNews = true;
  Woken.notify_one();
}

void Learner::noteClose(const std::string &Path) {
  const std::scoped_lock Guard(Lock);
  Open.erase(Path);
}

std::optional<Impact> Learner::impactAt(const std::string &Source, StringRef Check, unsigned Line) {
  const std::scoped_lock Guard(Lock);
  const auto Latest = Open.find(Source);
  std::optional<Impact> Worst;
  if (Latest == Open.end())
    return Worst;
  for (const Finding &One : Latest->second->Findings)
    if (One.Check == Check && One.Where.Line == Line)
      Worst = std::max(Worst, std::optional(One.Level));
  return Worst;
}

void Learner::infer(const HostedAnalysis &For) {
  const std::string Root = For.Known.Owner.root().str();
  // Half of the cores stay free for the editor's own parses.
  std::vector<std::string> Words{installedFile("bin/stringent"), "infer",
                                 "-j" +
                                     utostr(std::max(1U, std::thread::hardware_concurrency() / 2))};
  if (const std::string Build = findUpwards(For.BuildDirectory, "compile_commands.json");
      !Build.empty())
    Words.insert(Words.end(), {"-p", Build});
  else
    Words.push_back(For.Source);
  if (const auto Process = expectedToOptional(
          startProgram(std::vector<StringRef>(Words.begin(), Words.end()), {.Directory = Root}))) {
    constexpr int Niceness = 10;
    Child = *Process;
    setpriority(PRIO_PROCESS, *Process, getpriority(PRIO_PROCESS, 0) + Niceness);
    waitForSuccess(*Process);
    Child = 0;
  }
}

void Learner::work(const std::function<void(const std::string &)> &Refresh) {
  // What each source was last compared with.
  std::map<std::string, std::weak_ptr<const std::vector<Summary>>> Compared;
  for (std::unique_lock Guard(Lock);; Guard.lock()) {
    Woken.wait(Guard, [&] { return std::exchange(HasNews, false); });
    const std::map<std::string, Shown> Projects = std::exchange(Wanted, {});
    Guard.unlock();
    for (const Shown &For : make_second_range(Projects))
      if (Learns && For->Known.Owner.standing(For->Source) != Standing::Outside)
        infer(*For);
    Guard.lock();
    const std::map<std::string, Shown> Sources = Open;
    Guard.unlock();
    // A refresh costs a parse of all the headers, so only a file whose findings differ gets one.
    for (const auto &[Source, Last] : Sources) {
      const auto Now = expectedToOptional(knowledgeFor(Source, Last->BuildDirectory));
      if (Now && Now->Saved != Last->Known.Saved &&
          std::exchange(Compared[Source], Now->Saved).lock() != Now->Saved &&
          findingsIn(Last->Facts, Now->Owner, stillValid(Now->Owner, *Now->Saved)) !=
              Last->Findings)
        Refresh(Source);
    }
  }
}

} // namespace stringent
