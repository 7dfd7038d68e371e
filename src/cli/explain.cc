#include "console.h"
#include "etcdlint/authoring.h"
#include "loading.h"

namespace etcdlint::cli {

int runExplain(const Options& options) {
  const RuleSet rules = loadRules(options);
  Problems problems = rules.problems();
  if (const auto text = explainRule(rules, options.topic, problems)) print(*text, problems);
  return finish(problems);
}

}  // namespace etcdlint::cli
