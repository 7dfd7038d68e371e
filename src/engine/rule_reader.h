#pragma once

#include "engine/rule.h"

namespace etcdlint {

inline constexpr int64_t kRuleFormatVersion = 1;

// The rules in one file, a YAML document each. A rule with a fault is left out.
std::vector<Rule> readRules(const TextPtr& text, Problems& problems);

}  // namespace etcdlint
