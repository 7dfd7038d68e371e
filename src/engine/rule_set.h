#pragma once

#include <set>
#include <string>
#include <vector>

#include "engine/baseline.h"
#include "engine/rule.h"
#include "engine/waiver.h"
#include "etcdlint/check.h"

namespace etcdlint {

struct LoadedRules {
  std::vector<Rule> rules;  // The selected ones, by id.
  std::set<std::string> required;
  std::vector<Waiver> waivers;
  Baseline baseline;
  Problems problems;
};

LoadedRules loadRules(const RuleOptions& options);

// What these rules could ask of the input.
Needs needsOf(const std::vector<Rule>& rules);

std::vector<std::string> idsOf(const std::vector<Rule>& rules);

}  // namespace etcdlint
