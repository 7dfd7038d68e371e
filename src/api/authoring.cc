#include "etcdlint/authoring.h"

#include <fmt/core.h>

#include <algorithm>

#include "api/gathering.h"
#include "distribution/evidence_kinds.h"
#include "engine/run.h"
#include "engine/scopes.h"
#include "evidence/overlay.h"
#include "model/refusal.h"
#include "report/safe_text.h"
#include "rules/rule_reader.h"
#include "ruletest/test_runner.h"
#include "value/print.h"

namespace etcdlint {
namespace {

std::optional<std::string> evaluateOn(const Expression& expression, const Overlay& overlay,
                                      const Input& input) {
  const Cluster cluster(overlay);
  if (const auto refusal = findRefusal(cluster)) {
    overlay.problems().push_back(*refusal);
    return std::nullopt;
  }
  const GlobalScope scope(cluster, referenceTimeOf(cluster, input.now).time);
  cel::Budget budget(input.limits.ruleSteps);
  try {
    const Value value = cel::evaluate(expression.tree.get(), scope, budget);
    budget.spendOnWhole(value);
    if (!value.isError()) return safeLines(toJson(value, Secrets::Masked, namesOfEvidence)) + "\n";
    overlay.problems().push_back(problemAt(expression.span, value.str()));
  } catch (const cel::CostExceeded& excess) {
    overlay.problems().push_back(problemAt(expression.span, excess.message()));
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> evaluateExpression(std::string_view expression, const Input& input,
                                              Problems& problems) {
  InputPlan inputPlan;
  Expression parsed;
  try {
    parsed = ExpressionReader(inputPlan.collections)
                 .read(spanOf(Text::file("<expression>", std::string(expression))));
  } catch (const SyntaxError& error) {
    problems.push_back(problemAt(error));
    return std::nullopt;
  }
  const Overlay overlay(gatherInput(input, inputPlan));
  auto result = evaluateOn(parsed, overlay, input);
  problems.insert(problems.end(), overlay.problems().begin(), overlay.problems().end());
  return result;
}

std::vector<RuleTestResult> runRuleTests(const RuleSet& rules) {
  std::vector<RuleTestResult> results;
  for (const Rule& rule : rules.loaded().rules) {
    for (const RuleTest& test : inFull(rule).tests)
      results.push_back({rule.id, safeLine(test.name), runRuleTest(rule, test)});
  }
  return results;
}

std::vector<std::string> undertestedRules(const RuleSet& rules) {
  std::vector<std::string> ids;
  for (const Rule& rule : rules.loaded().rules) {
    const std::vector<RuleTest> tests = inFull(rule).tests;
    const auto has = [&tests](std::string_view status) {
      return std::ranges::count(tests, status, &RuleTest::status) > 0;
    };
    if (!has("failed") || !has("passed")) ids.push_back(rule.id);
  }
  return ids;
}

}  // namespace etcdlint
