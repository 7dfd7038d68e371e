#pragma once

#include <vector>

#include "rules/rule.h"

// Links each symptom to the findings that explain it. The function keeps no state, and may be called from any
// thread.

namespace etcdlint {

// Fills in each finding's `causedBy` from the rules' `explains`, which must have no cycle. Then sorts the
// findings, so that each comes after all its causes, and otherwise the most severe comes first.
void linkCauses(std::vector<Finding>& findings, const std::vector<Rule>& rules);

}  // namespace etcdlint
