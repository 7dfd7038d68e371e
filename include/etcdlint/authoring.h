#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "etcdlint/check.h"

// For those who read and write rules. Every string that is returned is safe to print on a terminal.
namespace etcdlint {

// One line for each rule, or a JSON array.
std::string listRules(const RuleSet& rules, bool asJson);

// One rule's why and fix. Nothing if there is no such rule; `problems` then says so.
std::optional<std::string> explainRule(const RuleSet& rules, std::string_view id, Problems& problems);

// The reference pages, in Markdown.
std::string ruleReference(const RuleSet& rules);
std::string modelReference();

// The value of a CEL expression on the input, as JSON. Nothing if it has an error.
std::optional<std::string> evaluateExpression(std::string_view expression, const Input& input,
                                              Problems& problems);

struct RuleTestResult {
  std::string rule;
  std::string name;
  std::optional<Problem> failure;
};

// Runs the tests in each rule's file.
std::vector<RuleTestResult> runRuleTests(const RuleSet& rules);

// The ids of the rules that lack a test that fires or a near miss that does not.
std::vector<std::string> undertestedRules(const RuleSet& rules);

}  // namespace etcdlint
