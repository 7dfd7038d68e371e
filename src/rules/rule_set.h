#pragma once

#include <set>
#include <string>
#include <vector>

#include "etcdlint/check.h"
#include "rules/baseline.h"
#include "rules/rule.h"
#include "rules/waiver.h"

namespace etcdlint {

struct LoadedRules {
  std::vector<Rule> rules;  // The selected ones, by id.
  std::set<std::string> required;
  std::vector<Waiver> waivers;
  Baseline baseline;
  Problems problems;
  std::vector<Notice> notices;  // The type errors in the selected rules of format 1.
};

LoadedRules loadRules(const RuleOptions& options);

// What these rules could ask of the input.
InputPlan inputPlanOf(const std::vector<Rule>& rules);

std::vector<std::string> idsOf(const std::vector<Rule>& rules);

}  // namespace etcdlint
