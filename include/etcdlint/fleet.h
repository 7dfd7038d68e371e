#pragma once

#include <functional>
#include <map>
#include <string>

#include "etcdlint/check.h"

namespace etcdlint {

// Takes each of the input's paths as a cluster of its own, `jobs` of them at a time. `judge` runs on any
// thread; whatever it throws becomes that cluster's problem. `take` runs on this one, in the order of the
// paths, and returns false to stop. Only a few reports wait for their turn, however many paths there are.
void judgeEach(const Input& fleet, const std::function<Report(const Input&)>& judge,
               const std::function<bool(const Report&)>& take);

// Counts, for each rule, the clusters that it fails on.
class FleetSummary {
 public:
  void add(const Report& report);
  // A table of those rules, the commonest first, and the totals. Safe to print on a terminal.
  std::string text(bool withColor = false) const;

 private:
  struct Tally {
    int failed = 0;
    int skipped = 0;
    Severity gravest = Severity::Note;
    std::string firstInput;
  };

  std::map<std::string, Tally> rules_;
  int clusters_ = 0;
  int withErrors_ = 0;
  int incomplete_ = 0;
};

}  // namespace etcdlint
