#pragma once

#include <functional>
#include <map>
#include <string>

#include "etcdlint/check.h"

// Checks many clusters in one run. `judgeEach` starts its own threads, and joins them before it returns. A
// FleetSummary is not synchronised, so use it from one thread.
namespace etcdlint {

// Checks each of the input's paths as a separate cluster, `jobs` at a time. `judge` may run on any thread; an
// exception from it becomes a problem in that cluster's report. `take` runs on the calling thread, in the
// order of the paths, and returns false to stop. Only a few reports are held in memory at a time.
void judgeEach(const Input& fleet, const std::function<Report(const Input&)>& judge,
               const std::function<bool(const Report&)>& take);

// Counts, for each rule, the clusters on which it fails.
class FleetSummary {
 public:
  void add(const Report& report);
  // Returns the totals and a table of the failed rules, most frequent first. It is safe to print on a
  // terminal.
  std::string text(bool withColor = false) const;

 private:
  struct Tally {
    int failed = 0;
    int skipped = 0;
    Severity mostSevere = Severity::Note;
    std::string firstInput;
  };

  std::map<std::string, Tally> rules_;
  int clusters_ = 0;
  int withErrors_ = 0;
  int incomplete_ = 0;
};

}  // namespace etcdlint
