#pragma once

#include <cstdint>

#include "etcdlint/limits.h"
#include "value/value.h"

// The cost limit on evaluation, which stops a rule that would take too much time or memory. A Budget belongs
// to one thread.

namespace etcdlint::cel {

// This is thrown instead of returned, so that `||` and `exists` cannot hide it.
struct CostExceeded {
  uint64_t limit = 0;

  std::string message() const {
    return "it costs more than the limit of " + std::to_string(limit) + " steps (--max-rule-cost)";
  }
};

// Counts the steps of evaluation. One step is one node evaluated, one item read, or eight bytes of text.
class Budget {
 public:
  explicit Budget(uint64_t steps = Limits().ruleSteps) : limit_(steps), left_(steps) {}

  void spend(uint64_t steps) {
    if (steps > left_) throw CostExceeded{limit_};
    left_ -= steps;
  }

  void spendOnText(uint64_t bytes) { spend(bytes / 8); }

  // Spends the cost of reading all of `value`. A shared part is counted each time it appears.
  void spendOnWhole(const Value& value) {
    spend(1);
    spendOnText(value.str().size());
    for (const Value& item : value.items()) spendOnWhole(item);
    for (const Entry& entry : value.entries()) spendOnWhole(entry.second);
  }

 private:
  uint64_t limit_;
  uint64_t left_;
};

}  // namespace etcdlint::cel
