#pragma once

#include "rules/rule.h"

// Reads rules from YAML, and checks their keys, names and types. These are pure functions, and may be called
// from any thread.

namespace etcdlint {

// Returns the rules in a file, which has one YAML document for each. An invalid rule is left out and added to
// `problems`.
std::vector<Rule> readRules(const TextPtr& text, Problems& problems);

// Reads a built-in rule without checking it; see Reading.
std::optional<Rule> readQuickly(const Value& document, Problems& problems);

// Returns the rule as a full reading gives it, with its tests. Throws std::logic_error if a built-in rule is
// invalid.
Rule inFull(const Rule& rule);

}  // namespace etcdlint
