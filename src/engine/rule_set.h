#pragma once

#include <set>
#include <string>
#include <vector>

#include "engine/rule.h"
#include "etcdlint/check.h"

namespace etcdlint {

struct LoadedRules {
  std::vector<Rule> rules;  // The selected ones, by id.
  std::set<std::string> required;
  Problems problems;
};

LoadedRules loadRules(const RuleOptions& options);

// What these rules could ask of the input.
Needs needsOf(const std::vector<Rule>& rules);

std::vector<std::string> idsOf(const std::vector<Rule>& rules);

}  // namespace etcdlint
