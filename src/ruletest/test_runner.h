#pragma once

#include <optional>

#include "rules/rule.h"

namespace etcdlint {

// Why the test fails; nothing if it passes.
std::optional<Problem> runRuleTest(const Rule& rule, const RuleTest& test);

}  // namespace etcdlint
