#include "ruletest/test_runner.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/strings.h"
#include "distribution/evidence_kinds.h"
#include "engine/judge.h"
#include "engine/run.h"
#include "evidence/overlay.h"
#include "ruletest/test_input.h"
#include "scan/gather.h"

namespace etcdlint {
namespace {

bool meets(const Finding& finding, const ExpectedFinding& expected) {
  const auto showsText = [&expected](const Location& location) {
    return contains(location.snippet.before + location.snippet.marked + location.snippet.after, expected.at);
  };
  return (expected.subject.empty() || finding.subject == expected.subject) &&
         (expected.check.empty() || finding.check == expected.check) &&
         contains(finding.message, expected.message) && contains(finding.fix, expected.fix) &&
         expected.severity.value_or(finding.severity) == finding.severity &&
         (expected.at.empty() || std::ranges::any_of(finding.locations, showsText));
}

std::string summaryOf(const std::vector<Finding>& findings) {
  std::vector<std::string> lines;
  lines.reserve(findings.size());
  for (const Finding& f : findings)
    lines.push_back(
        fmt::format("{} on {} (check {}): {}", nameOf(f.severity), f.subject, f.check, f.message));
  return lines.empty() ? "nothing" : join(lines, "; ");
}

std::optional<Problem> compare(const Verdict& verdict, const RuleTest& test) {
  const RuleResult& result = verdict.result;
  if (result.status != RuleStatus::Failed && nameOf(result.status) != test.status) {
    const std::string reason =
        result.missing.empty() ? "" : "; missing: " + join(namesOfEvidence(result.missing), " and ");
    return problemAt(test.span, fmt::format("expected the status {}, but it is {}{}", test.status,
                                            nameOf(result.status), reason));
  }
  std::vector<Finding> unmatched = verdict.findings;
  for (const ExpectedFinding& expected : test.expect) {
    const auto found = std::ranges::find_if(
        unmatched, [&expected](const Finding& finding) { return meets(finding, expected); });
    if (found == unmatched.end())
      return problemAt(expected.span,
                       "no finding matches this expectation; the rule found " + summaryOf(verdict.findings));
    unmatched.erase(found);
  }
  if (unmatched.empty()) return std::nullopt;
  return problemAt(test.span, "the rule also found " + summaryOf(unmatched));
}

}  // namespace

std::optional<Problem> runRuleTest(const Rule& rule, const RuleTest& test) {
  SharedState state;
  try {
    state = gather(inputOf(test), rule.inputPlan);
  } catch (const SyntaxError& error) {
    return problemAt(error);
  }
  const Overlay overlay(state);
  const Cluster cluster(overlay);
  const GlobalScope global(cluster, test.now.value_or(referenceTimeOf(cluster, std::nullopt).time),
                           test.target);
  const Verdict verdict = judge(rule, global);
  if (!verdict.errors.empty()) return verdict.errors.front();
  if (overlay.problems().empty()) return compare(verdict, test);
  const Problem& first = overlay.problems().front();
  return problemAt(test.span, fmt::format("the test's input is invalid: {}:{}: {}", first.file, first.line,
                                          first.message));
}

}  // namespace etcdlint
