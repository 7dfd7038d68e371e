#pragma once

#include <optional>

#include "rules/rule.h"

// Runs the tests that are written in a rule's file. Each test builds its own cluster, so several threads may
// run tests at once.
namespace etcdlint {

// Returns the reason why the test fails, or nothing if it passes.
std::optional<Problem> runRuleTest(const Rule& rule, const RuleTest& test);

}  // namespace etcdlint
