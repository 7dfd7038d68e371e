#pragma once

#include <vector>

#include "rules/rule.h"

namespace etcdlint {

// Fills in each finding's `causedBy` from the rules' `explains`, which must have no cycle. Then sorts:
// every finding comes after all its causes, and among equals the gravest comes first.
void linkCauses(std::vector<Finding>& findings, const std::vector<Rule>& rules);

}  // namespace etcdlint
