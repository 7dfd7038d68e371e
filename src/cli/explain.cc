#include "console.h"
#include "etcdlint/authoring.h"

namespace etcdlint::cli {

int runExplain(const Options& options) {
  const RuleSet rules = RuleSet::load(options.rules);
  Problems problems = rules.problems();
  if (const auto text = explainRule(rules, options.topic, problems)) print(*text, problems);
  return finish(problems);
}

}  // namespace etcdlint::cli
