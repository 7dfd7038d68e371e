#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "etcdlint/check.h"

// Functions for people who read and write rules. Every returned string is safe to print on a terminal.
// Several threads may call these functions at once, and may share a RuleSet.
namespace etcdlint {

// Returns the rules as text with one line for each, or as a JSON array.
std::string listRules(const RuleSet& rules, bool asJson);

// Returns a rule's explanation and fix. If there is no such rule, adds a problem and returns nullopt.
std::optional<std::string> explainRule(const RuleSet& rules, std::string_view id, Problems& problems);

// These return the reference pages, in Markdown.
std::string ruleReference(const RuleSet& rules);
std::string modelReference();

// Evaluates a CEL expression on the input. Returns the value as JSON, or nullopt on an error.
std::optional<std::string> evaluateExpression(std::string_view expression, const Input& input,
                                              Problems& problems);

struct RuleTestResult {
  std::string rule;
  std::string name;
  std::optional<Problem> failure;
};

// Runs the tests in each rule's file.
std::vector<RuleTestResult> runRuleTests(const RuleSet& rules);

// Returns the ids of the rules that lack a test with a finding, or a test without one.
std::vector<std::string> undertestedRules(const RuleSet& rules);

}  // namespace etcdlint
