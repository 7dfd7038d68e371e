#include <fmt/core.h>

#include "console.h"
#include "etcdlint/authoring.h"

namespace etcdlint::cli {

int runTest(const Options& options) {
  RuleOptions ruleOptions = options.rules;
  ruleOptions.withBuiltIns = ruleOptions.folders.empty();
  const RuleSet rules = RuleSet::load(ruleOptions);
  const std::vector<RuleTestResult> results = runRuleTests(rules);

  std::string text;
  size_t failed = 0;
  for (const RuleTestResult& result : results) {
    if (!result.failure) continue;
    ++failed;
    text += fmt::format("FAIL {}: {}\n     {}\n", result.rule, result.name, describe(*result.failure));
  }
  for (const Notice& notice : rules.notices())
    text += fmt::format("note: {}\n", describe(Problem{notice.file, notice.line, 0, notice.message}));
  for (const std::string& id : undertestedRules(rules))
    text +=
        fmt::format("note: {} should have both a test that expects a finding and a test that passes\n", id);
  text += fmt::format("{} passed, {} failed\n", results.size() - failed, failed);

  Problems problems = rules.problems();
  if (results.empty() && problems.empty())
    problems.push_back({"", 0, 0, "no test ran, because the rules have no tests"});
  print(text, problems);
  const int code = finish(problems);
  return failed > 0 ? 1 : code;
}

}  // namespace etcdlint::cli
