#pragma once

#include <set>
#include <string>
#include <vector>

#include "etcdlint/check.h"
#include "rules/baseline.h"
#include "rules/rule.h"
#include "rules/waiver.h"

// Loads the built-in rules, the user's rules, the configuration and the baseline. LoadedRules does not change
// afterwards, so threads may share it.

namespace etcdlint {

struct LoadedRules {
  std::vector<Rule> rules;           // The selected rules, sorted by id.
  std::vector<std::string> leftOut;  // The ids of the other rules.
  std::set<std::string> required;
  std::vector<Waiver> waivers;
  Baseline baseline;
  std::string distribution;  // From the configuration; it may be empty.
  Problems problems;
  std::vector<Notice> notices;  // The type errors in the selected rules of format 1.
};

LoadedRules loadRules(const RuleOptions& options);

// Returns the objects and log messages that these rules may need from the input.
InputPlan inputPlanOf(const std::vector<Rule>& rules);

std::vector<std::string> idsOf(const std::vector<Rule>& rules);

}  // namespace etcdlint
