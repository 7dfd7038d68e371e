#pragma once

#include <map>
#include <string>
#include <vector>

#include "engine/scopes.h"

// Evaluates one rule against one cluster. It runs on the thread that owns the cluster; the rule may be
// shared.

namespace etcdlint {

struct Verdict {
  RuleResult result;
  std::vector<Finding> findings;  // One for each fingerprint.
  std::map<std::string, RuleStatus> statusByNode;
  NodeColumn column = NodeColumn::None;
  Problems errors;  // Errors in the rule itself, found during evaluation.
};

// Runs all of a rule's checks. An error in the rule, or too high a cost, skips the rule and is returned in
// `errors`.
Verdict judge(const Rule& rule, const GlobalScope& global);

}  // namespace etcdlint
