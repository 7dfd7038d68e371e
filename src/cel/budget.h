#pragma once

#include <cstdint>

#include "etcdlint/limits.h"
#include "value/value.h"

namespace etcdlint::cel {

// Thrown, not returned, so that `||` and `exists` cannot absorb it.
struct CostExceeded {
  uint64_t limit = 0;

  std::string message() const {
    return "it costs more than the limit of " + std::to_string(limit) + " steps (--max-rule-cost)";
  }
};

// Limits the time and memory of evaluation. One step is one node evaluated, one item touched, or
// eight bytes of text.
class Budget {
 public:
  explicit Budget(uint64_t steps = Limits().ruleSteps) : limit_(steps), left_(steps) {}

  void spend(uint64_t steps) {
    if (steps > left_) throw CostExceeded{limit_};
    left_ -= steps;
  }

  void spendOnText(uint64_t bytes) { spend(bytes / 8); }

  // Pays for a walk over all of `value`. Shared parts are paid for each time, as a walk meets them.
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
