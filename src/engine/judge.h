#pragma once

#include <map>
#include <string>
#include <vector>

#include "engine/scopes.h"

namespace etcdlint {

struct Verdict {
  RuleResult result;
  std::vector<Finding> findings;  // One for each fingerprint.
  std::map<std::string, RuleStatus> statusByNode;
  NodeColumn column = NodeColumn::None;
  Problems errors;  // Faults of the rule itself, found as it ran.
};

Verdict judge(const Rule& rule, const GlobalScope& global);

}  // namespace etcdlint
