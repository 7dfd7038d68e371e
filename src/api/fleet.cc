#include <deque>
#include <new>

#include "base/workers.h"
#include "etcdlint/fleet.h"

namespace etcdlint {
namespace {

// Returns the report for one cluster. An exception becomes a problem, so that the other clusters are still
// checked.
Report judgeCatchingErrors(const Input& input, const std::function<Report(const Input&)>& judge) {
  Report report;
  try {
    report = judge(input);
  } catch (const std::bad_alloc&) {
    report.problems.push_back({input.paths.front(), 0, 0, "could not be checked: out of memory"});
  } catch (const std::exception& error) {
    report.problems.push_back(
        {input.paths.front(), 0, 0, std::string("could not be checked: ") + error.what()});
  }
  report.input = input.paths.front();
  return report;
}

}  // namespace

void judgeEach(const Input& fleet, const std::function<Report(const Input&)>& judge,
               const std::function<bool(const Report&)>& take) {
  // Each thread has several reports queued, so that one slow dump does not leave the other threads idle.
  constexpr int kReportsPerJob = 4;
  Workers workers(fleet.jobs);
  Input one = fleet;
  one.jobs = std::max(1, workers.jobs() / static_cast<int>(std::max<size_t>(fleet.paths.size(), 1)));
  std::deque<Later<Report>> waiting;
  for (size_t next = 0; next < fleet.paths.size() || !waiting.empty(); waiting.pop_front()) {
    for (; next < fleet.paths.size() && std::ssize(waiting) / kReportsPerJob < workers.jobs(); ++next) {
      one.paths = {fleet.paths[next]};
      waiting.emplace_back(workers, [one, &judge] { return judgeCatchingErrors(one, judge); });
    }
    if (!take(waiting.front().take())) return;
  }
}

}  // namespace etcdlint
