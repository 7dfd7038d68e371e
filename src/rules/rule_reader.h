#pragma once

#include "rules/rule.h"

namespace etcdlint {

// The rules in one file, a YAML document each. A rule with a fault is left out.
std::vector<Rule> readRules(const TextPtr& text, Problems& problems);

// For a built-in rule; see Reading.
std::optional<Rule> readQuickly(const Value& document, Problems& problems);

// The rule with its tests and its expressions' types. Throws std::logic_error if a built-in one has a fault.
Rule inFull(const Rule& rule);

}  // namespace etcdlint
